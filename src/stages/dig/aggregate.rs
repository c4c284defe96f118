//! Diffusion-limited aggregation: particles wander until they touch the floor, and stick. Tips catch the most, so the
//! floor branches like coral.
//!
//! A particle from afar would wander for a time that grows with the map. These start a short way out from the floor,
//! and a part of it that keeps failing to launch one is walled in, and is tried no more.

use crate::error::Result;
use crate::grid::{BitGrid, FOUR_WAYS, Point, Rect};
use crate::memory::{self, Grow};
use crate::rng::Rng;
use crate::stages::sketch::{Sketch, Takes};
use crate::stages::{StageInfo, options, stage};

pub const STAGE: StageInfo = stage!(
    "aggregate",
    "Digs a cave that branches like coral, by diffusion-limited aggregation. It grows from any floor that is in the area, or else from the centre.",
    |canvas, options: Aggregate| {
        let options = Aggregate { width: options.width.max(canvas.design.body), ..*options };
        canvas.sketch(options.area, Takes::Rock, |sketch, rng| grow(sketch, rng, &options))
    }
);

// Maps depend on each of these.
/// A particle starts up to this many times `spacing` from the floor that launches it.
const LAUNCH_REACH: u32 = 2;
/// A part of the floor is given up after this many launches in a row have failed.
const PATIENCE: u32 = 32;
/// The first particle gets far more, since the whole cave dies with it.
const FIRST_PATIENCE: u32 = 2000;
/// A walk of n steps strays about the root of n tiles, so this many for each squared tile of reach nearly always
/// sticks.
const STEPS_PER_SQUARED_REACH: u32 = 4;

options! {
    struct Aggregate {
        /// Where to carve. By default, everything inside the map's outermost tiles.
        #[option(default = Rect::default())]
        area: Rect,
        /// Stop once this share of the area is open. It may stop sooner, if `spacing` leaves no room.
        #[option(default = 0.4, from = 0, to = 1)]
        open_share: f64,
        /// How wide the branches are, in tiles. They are never narrower than the recipe's `body`.
        #[option(default = 2, from = 1, to = 8)]
        width: u32,
        /// About how much rock is left between branches, in tiles.
        #[option(default = 3, from = 1, to = 16)]
        spacing: u32,
    }
}

fn grow(sketch: &mut Sketch, rng: &mut Rng, options: &Aggregate) -> Result<()> {
    let (inside, width) = (sketch.inside(), options.width);
    if width > inside.width.min(inside.height) {
        return Ok(());
    }
    let corners = inside.corners_for(width, width);
    let body = |at: Point| Rect::new(at.x, at.y, width, width);
    let mut open = sketch.open.count_in(inside);
    let mut floor = sketch.open.try_clone()?;
    floor.and(&sketch.free);
    let mut launchers = memory::collect(floor.points().map(|at| (at, PATIENCE)))?;
    if launchers.is_empty() {
        open += sketch.dig_and_count(body(corners.centre()));
        launchers.try_push((corners.centre(), FIRST_PATIENCE))?;
    }

    let reach = LAUNCH_REACH * options.spacing + width;
    let (wanted, mut contacts) = (sketch.tiles_in(options.open_share), Contacts::with(&sketch.open, options)?);
    while open < wanted && !launchers.is_empty() {
        sketch.cancel.check((reach * reach) as usize)?;
        let launcher = rng.below(launchers.len() as u32) as usize;
        let start = rng.point_in(Rect::tile(launchers[launcher].0).grown(reach as i32));
        let is_clear = corners.contains(start) && !contacts.near.get(start);
        let stuck = if is_clear { wander(&contacts.overlapping, rng, start, corners, reach) } else { None };
        match stuck.filter(|&at| sketch.is_all_free(body(at))) {
            Some(at) => {
                open += sketch.dig_and_count(body(at));
                contacts.add_floor(body(at));
                launchers[launcher].1 = launchers[launcher].1.max(PATIENCE);
                launchers.try_push((at, PATIENCE))?;
            }
            None if launchers[launcher].1 > 1 => launchers[launcher].1 -= 1,
            None => _ = launchers.swap_remove(launcher),
        }
    }
    Ok(())
}

/// Where a particle meets the floor, by its top left corner. These are asked for far more often than they change.
struct Contacts<'a> {
    overlapping: BitGrid,
    /// Within `spacing` of it.
    near: BitGrid,
    options: &'a Aggregate,
}

impl<'a> Contacts<'a> {
    fn with(open: &BitGrid, options: &'a Aggregate) -> Result<Self> {
        let empty = || BitGrid::new(open.whole().width, open.whole().height);
        let mut contacts = Self { overlapping: empty()?, near: empty()?, options };
        open.for_each_run(|y, columns| contacts.add_floor(Rect::run(y, columns)));
        Ok(contacts)
    }

    fn add_floor(&mut self, floor: Rect) {
        let (whole, overhang) = (self.near.whole(), self.options.width as i32 - 1);
        let corners = Rect::spanning(floor.corner() - Point::new(overhang, overhang), floor.last());
        self.overlapping.set_rect(whole.overlap(corners));
        self.near.set_rect(whole.overlap(corners.grown(self.options.spacing as i32)));
    }
}

/// Where the particle was when its next step would have entered the floor.
fn wander(overlapping: &BitGrid, rng: &mut Rng, mut at: Point, corners: Rect, reach: u32) -> Option<Point> {
    for _ in 0..STEPS_PER_SQUARED_REACH * reach * reach {
        let next = corners.nearest(at + FOUR_WAYS[rng.below(4) as usize]);
        if overlapping.get(next) {
            return Some(at);
        }
        at = next;
    }
    None
}
