//! BSP rooms: the area is cut in two again and again, with a room in each cell and a corridor across each cut.

use super::dogleg::{Span, dogleg, oriented, rect_of, spans_of};
use super::sizes::RoomSizes;
use crate::error::{Error, Result};
use crate::grid::{Link, NO_ROOM, Rect, RectUnion, Room};
use crate::memory::{self, Grow};
use crate::rng::Rng;
use crate::stages::sketch::{Sketch, Takes};
use crate::stages::{Canvas, Options, StageInfo, options, stage};
use alloc::vec::Vec;

pub const STAGE: StageInfo = stage!(
    "carve_bsp",
    "Makes a building by cutting the area in two, again and again. Each piece gets a room, and each cut gets a corridor across it.",
    |canvas, options: BspOptions| carve_bsp(canvas, options)
);

options! {
    /// How to cut an area into rooms.
    #[derive(Clone, Copy, Debug, PartialEq)]
    #[repr(C)]
    pub struct BspOptions {
        /// What to cut up. By default, everything inside the map's outermost tiles.
        #[option(default = Rect::default())]
        pub area: Rect,
        /// A room's shortest side, in tiles.
        #[option(default = 4, from = 1, to = 4096, refusal = RoomSize)]
        pub min_room: u32,
        /// A room's longest side, in tiles. Cells are cut until they are no longer.
        #[option(default = 13, from = 1, to = 4096, refusal = RoomSize)]
        pub max_room: u32,
        /// The least share of each side of its cell that a room takes.
        #[option(default = 0.6, from = 0, to = 1, refusal = Fill)]
        pub fill: f64,
        /// The chance of an extra corridor across a cut, for each room's length of that cut.
        #[option(default = 0.2, from = 0, to = 1, refusal = LoopShare)]
        pub loop_share: f64,
        /// The wall between two cells. 3 leaves room for a corridor to bend.
        #[option(default = 3, from = 1, to = 4096, refusal = Gap)]
        pub gap: u32,
        /// Dig corridors across the cuts. Without them, link the rooms yourself.
        #[option(default = true)]
        pub corridors: bool,
    }

    fn check_together(&self) -> Result<()> {
        Error::RoomSize.unless(self.min_room <= self.max_room)
    }
}

pub fn carve_bsp(canvas: &mut Canvas, options: &BspOptions) -> Result<u32> {
    options.check()?;
    canvas.sketch(options.area, Takes::Rock, |sketch, rng| carve(sketch, rng, options))
}

pub fn carve(sketch: &mut Sketch, rng: &mut Rng, options: &BspOptions) -> Result<u32> {
    let (sizes, inside) = (RoomSizes { min: options.min_room, max: options.max_room }, sketch.inside());
    if sizes.min <= inside.width.min(inside.height) {
        let has_locks = !sketch.is_all_free(inside);
        let mut floor = RectUnion::new(sketch.open.whole().width, sketch.open.whole().height)?;
        let cuts = memory::with_capacity(USUAL_ROOMS)?;
        sketch.layout.rooms.make_room(USUAL_ROOMS)?;
        sketch.layout.links.make_room(USUAL_ROOMS)?;
        Bsp { sketch, floor: &mut floor, rng, options, sizes, has_locks, cuts }.divide(spans_of(inside))?;
        floor.draw(&mut sketch.open, &sketch.free);
    }
    Ok(sketch.layout.rooms.len() as u32)
}

/// Enough for a map of one screen, on which growing the lists would be a fair part of the work.
const USUAL_ROOMS: usize = 64;

/// A room's index, or with this flag a cut's.
const CUT: u32 = 1 << 30;

struct Cut {
    axis: usize,
    middle: i32,
    halves: [u32; 2],
}

struct Bsp<'a, 'c> {
    sketch: &'a mut Sketch<'c>,
    /// The rooms and corridors, which are dug together at the end.
    floor: &'a mut RectUnion,
    rng: &'a mut Rng,
    options: &'a BspOptions,
    sizes: RoomSizes,
    has_locks: bool,
    cuts: Vec<Cut>,
}

impl Bsp<'_, '_> {
    #[inline(always)]
    fn divide(&mut self, cell: [Span; 2]) -> Result<u32> {
        let [x, y] = cell;
        let longest = x.length.max(y.length);
        if longest <= self.sizes.max || longest < 2 * self.sizes.min + self.options.gap {
            self.furnish(cell)
        } else if y.length > x.length {
            self.cut::<1>(y, x)
        } else {
            self.cut::<0>(x, y)
        }
    }

    /// Cuts fall in the middle third, so the depth is logarithmic. With a copy for each axis, the compiler knows which
    /// side of each leg of a corridor is one tile.
    #[inline(never)]
    fn cut<const AXIS: usize>(&mut self, Span { start, length }: Span, across: Span) -> Result<u32> {
        let gap = self.options.gap;
        let shortest = self.sizes.min.max((length - gap) / 3);
        let first = shortest + self.rng.below(length - gap - 2 * shortest + 1);
        let low = self.divide(oriented(AXIS, Span { start, length: first }, across))?;
        let high = Span { start: start + (first + gap) as i32, length: length - first - gap };
        let high = self.divide(oriented(AXIS, high, across))?;
        let cut = Cut { axis: AXIS, middle: start + (first + gap / 2) as i32, halves: [low, high] };
        if self.options.corridors {
            self.bridge(&cut, across)?;
        }
        self.cuts.try_push(cut)?;
        Ok(CUT | (self.cuts.len() as u32 - 1))
    }

    #[inline(always)]
    fn furnish(&mut self, cell: [Span; 2]) -> Result<u32> {
        let RoomSizes { min, max } = self.sizes;
        let ([x, y], fill) = (cell, self.options.fill);
        // Not `map`, which is left out of line.
        let x = x.part(fill, min, max, |count| self.rng.below(count));
        let y = y.part(fill, min, max, |count| self.rng.below(count));
        let bounds = rect_of([x, y]);
        if self.has_locks && !self.sketch.is_all_free(bounds) {
            return Ok(NO_ROOM);
        }
        self.floor.add(bounds);
        self.sketch.layout.rooms.try_push(Room::rectangle(bounds))?;
        Ok(self.sketch.layout.rooms.len() as u32 - 1)
    }

    /// Digs one corridor across a cut, and by chance more.
    #[inline(always)]
    fn bridge(&mut self, cut: &Cut, along: Span) -> Result<()> {
        let stretches = (along.length / (self.sizes.max + self.options.gap)).max(1);
        let (length, certain) = (along.length / stretches, self.rng.below(stretches));
        for stretch in 0..stretches {
            if stretch == certain || self.rng.chance(self.options.loop_share) {
                let at =
                    oriented(cut.axis, cut.middle, along.start + (stretch * length + self.rng.below(length)) as i32);
                let [low, high] = cut.halves.map(|half| self.room_nearest(half, at));
                if low.max(high) != NO_ROOM && self.sketch.layout.links.last() != Some(&Link::between(low, high)) {
                    let [from, to] = [low, high].map(|room| self.sketch.layout.rooms[room as usize].bounds);
                    let [from_low, jog, to_high] =
                        dogleg(cut.axis, from, to, cut.middle, |count| self.rng.below(count));
                    self.floor.add(from_low);
                    self.floor.add(jog);
                    self.floor.add(to_high);
                    self.sketch.layout.links.try_push(Link::between(low, high))?;
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn room_nearest(&self, mut node: u32, at: [i32; 2]) -> u32 {
        while let Some(cut) = self.cuts.get((node ^ CUT) as usize) {
            node = cut.halves[usize::from(at[cut.axis] > cut.middle)];
        }
        node
    }
}
