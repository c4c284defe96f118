//! The piece of a world that is drawn at one time.

use super::noise::STEP;
use crate::error::Result;
use crate::grid::{BitGrid, Point, Rect, paint};
use crate::sys::fastest;
use crate::world::WorldPoint;

/// Biomes, scattered tiles and things are worked out for whole squares of this side, which lie on its multiples.
pub const SQUARE: i32 = 16;
/// Rough ground grows this many steps into soft rock. Worlds depend on it.
pub const GROWTH: u32 = 6;
/// A rule that looks at a tile's neighbours is wrong at a sheet's edge, and each further rule is wrong further in. Beyond
/// growth, brushing, rounding, widening, obstacles and doors look 2 x body + 2 tiles. The margin takes all of that.
pub const MARGIN: i32 = SQUARE;

/// Whole squares, with a margin round them. Its coordinates are its own.
#[derive(Clone, Copy)]
pub struct Sheet {
    pub origin: WorldPoint,
    pub whole: Rect,
    /// The part that can make a difference to the core, for the recipe's body.
    pub live: Rect,
    /// All but the margin.
    pub core: Rect,
    /// The part of that which was asked for.
    pub wanted: Rect,
}

impl Sheet {
    pub fn around(corner: WorldPoint, width: u32, height: u32, body: u32) -> Self {
        let (first_square, offset) = corner.in_square();
        let side = |offset: i32, length: u32| (offset as u32 + length).next_multiple_of(SQUARE as u32);
        let core = Rect::new(MARGIN, MARGIN, side(offset.x, width), side(offset.y, height));
        Self {
            origin: first_square.moved(Point::new(-MARGIN, -MARGIN)),
            whole: core.grown(MARGIN),
            live: core.grown((GROWTH + 2 * body + 2).next_multiple_of(STEP as u32) as i32),
            core,
            wanted: Rect::new(MARGIN + offset.x, MARGIN + offset.y, width, height),
        }
    }

    pub fn grid(self) -> Result<BitGrid> {
        BitGrid::new(self.whole.width, self.whole.height)
    }

    #[inline(always)]
    pub fn to_world(self, at: Point) -> WorldPoint {
        self.origin.moved(at)
    }

    /// The squares of a rectangle that is made of them.
    pub fn squares(self, rect: Rect) -> impl Iterator<Item = Rect> {
        let squares = Rect::new(0, 0, rect.width / SQUARE as u32, rect.height / SQUARE as u32).points();
        squares.map(move |square| Rect::new(rect.x, rect.y, SQUARE as u32, SQUARE as u32).moved(square.times(SQUARE)))
    }
}

impl WorldPoint {
    #[inline(always)]
    pub(super) fn moved(self, by: Point) -> Self {
        Self::new(self.x + i64::from(by.x), self.y + i64::from(by.y))
    }

    /// Where it is from a tile that is near it.
    #[inline(always)]
    pub(super) fn seen_from(self, origin: Self) -> Point {
        Point::new((self.x - origin.x) as i32, (self.y - origin.y) as i32)
    }

    /// The top left tile of its square, and its place in that.
    pub(super) fn in_square(self) -> (Self, Point) {
        let corner = Self::new(self.x & -i64::from(SQUARE), self.y & -i64::from(SQUARE));
        (corner, self.seen_from(corner))
    }

    /// From the origin, in a straight line.
    #[inline(always)]
    pub(super) fn distance(self) -> f64 {
        let (x, y) = (self.x as f64, self.y as f64);
        libm::sqrt(x * x + y * y)
    }
}

/// The caller's values for the wanted part of a sheet.
pub struct Page<'a> {
    pub values: &'a mut [u32],
    /// From one of their rows to the next.
    pub stride: usize,
    pub wanted: Rect,
}

impl Page<'_> {
    /// Writes a value on each tile of a grid.
    pub fn fill(&mut self, tiles: &BitGrid, value: u32) {
        self.paint(tiles, tiles, value, value);
    }

    /// Writes one of two values on each tile of `mask`.
    #[inline(never)]
    pub fn paint(&mut self, mask: &BitGrid, choice: &BitGrid, if_set: u32, if_unset: u32) {
        let wanted = self.wanted;
        fastest(
            #[inline(always)]
            |_| {
                for (y, row) in wanted.rows().zip(self.values.chunks_mut(self.stride)) {
                    for (x, values) in (wanted.x..).step_by(64).zip(row[..wanted.width as usize].chunks_mut(64)) {
                        match mask.bits_from(x, y) {
                            0 => {}
                            mask => paint(values, mask, choice.bits_from(x, y), if_set, if_unset),
                        }
                    }
                }
            },
        );
    }

    /// Makes a wanted tile floor, unless it is walkable.
    pub fn open_up(&mut self, at: Point, threshold: u32, floor: u32) {
        let tile = &mut self.values[self.place_of(at)];
        *tile = if *tile < threshold { floor } else { *tile };
    }

    #[inline(always)]
    fn place_of(&self, at: Point) -> usize {
        (at.y - self.wanted.y) as usize * self.stride + (at.x - self.wanted.x) as usize
    }

    /// The tile may be anywhere.
    #[inline(always)]
    pub fn put(&mut self, at: Point, value: u32) {
        if self.wanted.contains(at) {
            self.values[self.place_of(at)] = value;
        }
    }
}
