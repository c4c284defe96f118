//! Where to put spawns.

use super::vacant::vacancies;
use crate::error::Result;
use crate::grid::{Point, disc_reach};
use crate::memory;
use crate::stages::{Canvas, StageInfo, options, stage};

pub const STAGE: StageInfo = stage!(
    "pick_spawns",
    "Puts things of one kind on random plain floor: fewer than asked only if no more fit.",
    |canvas, things: SpawnThings, options: SpawnOptions| spawn_things(canvas, things, options)
);

options! {
    /// How to choose spawn points.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    #[repr(C)]
    pub struct SpawnOptions {
        /// The least straight-line distance between two of them, in tiles. At 1 they are merely distinct.
        #[option(default = 1)]
        pub spacing: u32,
        /// Keep off locked tiles.
        #[option(default = true)]
        pub avoid_locked: bool,
    }
}

options! {
    struct SpawnThings<'a> {
        /// What they are, for the game to read.
        #[option(default = "spawn")]
        kind: &'a str,
        /// How many.
        #[option(default = 1)]
        count: u32,
    }
}

fn spawn_things(canvas: &mut Canvas, things: &SpawnThings, options: &SpawnOptions) -> Result<()> {
    let most = canvas.map.tiles.len().min(things.count as usize);
    let mut spawns = memory::collect(core::iter::repeat_n(Point::default(), most))?;
    let found = pick_spawns(canvas, options, &mut spawns)?;
    spawns[..found].iter().try_for_each(|&at| canvas.add_thing(things.kind, at).map(drop))
}

pub fn pick_spawns(canvas: &mut Canvas, options: &SpawnOptions, spawns: &mut [Point]) -> Result<usize> {
    // Every walkable tile is drawn from, and content then passed over: stored seeds depend on the draws.
    let mut free = canvas.map.view().walkable()?;
    if options.avoid_locked {
        canvas.map.locks.remove_from(&mut free, Point::default());
    }
    let mut candidates = memory::with_capacity(free.count())?;
    let width = canvas.map.whole().width as usize;
    free.for_each_run(|y, columns| candidates.extend(columns.map(|x| (y as usize * width + x) as u32)));
    free.combine(&vacancies(canvas.map, canvas.layout)?.tiles, |free, vacant| free & vacant);
    let (whole, spacing, mut found) = (free.whole(), options.spacing.max(1), 0);
    while found < spawns.len() && !candidates.is_empty() {
        let pick = canvas.rng.below(candidates.len() as u32);
        let spawn = canvas.map.point(candidates.swap_remove(pick as usize));
        if free.get(spawn) {
            spawns[found] = spawn;
            found += 1;
            for y in whole.near(spawn, 0, spacing - 1).rows() {
                let dy = y.abs_diff(spawn.y);
                let (reach, square) = (disc_reach(spacing, dy), |length: u32| u64::from(length).pow(2));
                let ends_on_the_circle = square(reach) + square(dy) == square(spacing);
                free.clear_rect(whole.near(Point::new(spawn.x, y), reach - u32::from(ends_on_the_circle), 0));
            }
        }
    }
    Ok(found)
}
