//! Where to put spawns.

use super::vacant::vacancies;
use crate::error::Result;
use crate::grid::{BitGrid, BitSet, Point, disc_reach};
use crate::rng::Rng;
use crate::stages::{Canvas, Manner, Name, PropRules, StageInfo, options, stage};
use crate::{memory, sys};
use alloc::vec::Vec;

/// How many tiles are drawn before any is looked at, so that on a large map their cache misses overlap.
const BATCH: usize = 128;
/// Once one tile in this many has been drawn, spawns that are spaced out have ruled out nearly all the rest.
const SIEVE_AFTER_ONE_IN: usize = 16;

pub const STAGE: StageInfo = stage!(
    "pick_spawns",
    "Puts things on random tiles of plain floor. If no more fit, it places fewer.",
    |canvas, things: SpawnThings, options: SpawnOptions| spawn_things(canvas, things, options)
)
.in_manner(Manner::PLACES_THINGS);

options! {
    /// How to choose spawn points.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    #[repr(C)]
    pub struct SpawnOptions {
        /// The least straight-line distance between two of them, in tiles. At 1, they may stand side by side.
        #[option(default = 1)]
        pub spacing: u32,
        /// Keep off locked tiles.
        #[option(default = true)]
        pub avoid_locked: bool,
    }
}

options! {
    struct SpawnThings<'a> {
        /// What they are, for the game to read. With a list or odds, each thing picks its own.
        #[option(default = Name::One("spawn"))]
        kind: Name<'a>,
        /// Their properties, for the game to read. Each thing picks its own from any range or list.
        #[option(default = PropRules::NONE)]
        props: &'a PropRules,
        /// How many.
        #[option(default = 1)]
        count: u32,
    }
}

fn spawn_things(canvas: &mut Canvas, things: &SpawnThings, options: &SpawnOptions) -> Result<()> {
    let most = canvas.map.tiles.len().min(things.count as usize);
    let mut spawns = memory::collect(core::iter::repeat_n(Point::default(), most))?;
    let found = pick_spawns(canvas, options, &mut spawns)?;
    canvas.stage.wanted = things.count as usize;
    canvas.stage.placed = found;
    spawns[..found].iter().try_for_each(|&at| canvas.add_drawn_thing(things.kind, things.props, at).map(drop))
}

pub fn pick_spawns(canvas: &mut Canvas, options: &SpawnOptions, spawns: &mut [Point]) -> Result<usize> {
    // Every walkable tile is drawn from, and content then passed over: stored seeds depend on the draws.
    let mut free = canvas.map.view().walkable()?;
    if options.avoid_locked {
        canvas.map.locks.remove_from(&mut free, Point::default());
    }
    if let Some(mask) = &canvas.stage.mask {
        free.and(&mask.tiles);
    }
    let mut bag = Bag::of(&free)?;
    free.combine(&vacancies(&canvas.map, canvas.layout)?.tiles, |free, vacant| free & vacant);
    let (spacing, mut found) = (options.spacing.max(1), 0);
    let mut sieve_at = Some(bag.len() - bag.len() / SIEVE_AFTER_ONE_IN);
    let mut batch = [Point::default(); BATCH];
    while found < spawns.len() && bag.len() > 0 {
        if sieve_at.take_if(|left| bag.len() < *left).is_some() {
            bag.sieve(&free);
        }
        // Each may be a spawn, and a draw beyond the last would change what the handle makes next.
        let draws = BATCH.min(spawns.len() - found).min(bag.len());
        for &spawn in bag.draw(canvas.rng, &mut batch[..draws]) {
            if free.get(spawn) {
                spawns[found] = spawn;
                found += 1;
                clear_nearer_than(&mut free, spawn, spacing);
            }
        }
    }
    Ok(found)
}

/// The tiles not yet drawn. Drawing one moves the last into its place.
struct Bag {
    /// Each is its row, and then its column in the low `column_bits`.
    tiles: Vec<u32>,
    column_bits: u32,
    /// The places whose tiles are known to be of no use. They must still be drawn, but need not be read or moved, and
    /// these bits stay in the cache long after the tiles have outgrown it.
    duds: BitSet,
}

impl Bag {
    fn of(grid: &BitGrid) -> Result<Self> {
        let column_bits = grid.whole().width.next_power_of_two().ilog2();
        let mut tiles = memory::with_capacity(grid.count())?;
        grid.for_each_run(|y, columns| tiles.extend(columns.map(|x| (y as u32) << column_bits | x as u32)));
        Ok(Self { duds: BitSet::new(tiles.len())?, tiles, column_bits })
    }

    fn len(&self) -> usize {
        self.tiles.len()
    }

    #[inline(always)]
    fn point(&self, tile: u32) -> Point {
        Point::new((tile & ((1 << self.column_bits) - 1)) as i32, (tile >> self.column_bits) as i32)
    }

    /// Notes that the tiles which are not `useful` are duds.
    fn sieve(&mut self, useful: &BitGrid) {
        for (word, tiles) in self.tiles.chunks(64).enumerate() {
            let is_dud = |tile: u32| !useful.get(self.point(tile));
            let bits = tiles.iter().rev().fold(0, |bits, &tile| bits << 1 | u64::from(is_dud(tile)));
            self.duds.words_mut()[word] = bits.to_le_bytes();
        }
    }

    /// Draws as many tiles as `batch` holds, and returns those that are not duds.
    fn draw<'a>(&mut self, rng: &mut Rng, batch: &'a mut [Point]) -> &'a [Point] {
        let places = &mut [0; BATCH][..batch.len()];
        for (earlier, place) in places.iter_mut().enumerate() {
            *place = rng.below((self.len() - earlier) as u32) as usize;
            // With no branch, which would wait for the bit.
            sys::prefetch(&self.tiles, *place * usize::from(!self.duds.contains(*place)));
        }
        let (mut left, mut kept) = (self.len(), 0);
        for &mut place in places {
            left -= 1;
            let is_dud = self.duds.contains(place);
            if !is_dud {
                batch[kept] = self.point(self.tiles[place]);
                kept += 1;
            }
            match (self.duds.contains(left), is_dud) {
                (true, true) => {}
                (true, false) => _ = self.duds.insert(place),
                (false, false) => self.tiles[place] = self.tiles[left],
                (false, true) => {
                    self.tiles[place] = self.tiles[left];
                    self.duds.remove(place);
                }
            }
        }
        self.tiles.truncate(left);
        &batch[..kept]
    }
}

fn clear_nearer_than(free: &mut BitGrid, centre: Point, spacing: u32) {
    let whole = free.whole();
    let square = |length: u32| u64::from(length).pow(2);
    for y in whole.near(centre, 0, spacing - 1).rows() {
        let dy = y.abs_diff(centre.y);
        let reach = disc_reach(spacing, dy);
        let ends_on_the_circle = square(reach) + square(dy) == square(spacing);
        free.clear_rect(whole.near(Point::new(centre.x, y), reach - u32::from(ends_on_the_circle), 0));
    }
}
