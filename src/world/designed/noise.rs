//! Smooth random fields that hold to the world's limits, and drawing them quickly. Levels have their own, whose
//! coordinates are too short for a world. Worlds depend on all of this.

use crate::grid::{BitGrid, Point, Rect, pack};
use crate::sys::fastest;
use crate::world::WorldPoint;

/// Fields are worked out at every so many tiles, and blended between.
pub const STEP: i32 = 4;
const SHARES: [f32; STEP as usize] = [0.0, 0.25, 0.5, 0.75];
/// The standard deviation of `Noise::at`, as measured.
pub const DEVIATION: f32 = 0.33;
/// The bits of a position on a lattice that lie after the point.
const FRACTION: u32 = 24;
/// Large odd numbers with no pattern in their bits.
const ACROSS: u64 = 0x9e37_79b9_7f4a_7c15;
const DOWN: u64 = 0xc2b2_ae3d_27d4_eb4f;
const SPREAD: u64 = 0xbf58_476d_1ce4_e5b9;

#[derive(Clone, Copy)]
pub struct Noise {
    key: u64,
    /// A fifth of a tile, on the lattice.
    fifth: i64,
}

impl Noise {
    /// `scale` is the distance between hills, in tiles.
    pub fn new(key: u64, scale: u32) -> Self {
        Self { key, fifth: (1 << FRACTION) / (5 * i64::from(scale)) }
    }

    /// From -1 to 1: two parts hills to one part detail. Each is laid askew, so that no lattice shows.
    #[inline(always)]
    pub fn at(self, at: WorldPoint) -> f32 {
        let WorldPoint { x, y } = at;
        let detail = lattice(!self.key, (11 * x - 4 * y) * self.fifth, (4 * x + 11 * y) * self.fifth);
        (2.0 * self.hills(at) + detail) * (1.0 / 3.0)
    }

    #[inline(always)]
    pub fn hills(self, WorldPoint { x, y }: WorldPoint) -> f32 {
        lattice(self.key, (4 * x + 3 * y) * self.fifth, (4 * y - 3 * x) * self.fifth)
    }

    /// From -1 to 1, along one of many unrelated lines, and mostly from side to side. It changes by at most 3 over the scale.
    #[inline(always)]
    pub fn meander(self, line: i64, position: i64) -> f32 {
        let (cell, share) = split((5 * position * self.fifth).wrapping_add(self.key as i32 as i64));
        let swing = |cell: i64| (0.35 + 0.65 * speck(self.key, cell, line)) * if cell & 1 == 0 { 1.0 } else { -1.0 };
        blend(swing(cell), swing(cell + 1), share)
    }
}

/// From -1 to 1, unrelated from one place to the next.
#[inline(always)]
pub fn speck(key: u64, x: i64, y: i64) -> f32 {
    let place = (x as u64).wrapping_mul(ACROSS) ^ (y as u64).wrapping_mul(DOWN) ^ key;
    (place.wrapping_mul(SPREAD) as i64 >> 48) as i32 as f32 * (1.0 / 32768.0)
}

/// A cell of a lattice, and an eased share of the way across it.
#[inline(always)]
fn split(position: i64) -> (i64, f32) {
    let share = (position as i32 & ((1 << FRACTION) - 1)) as f32 * (1.0 / (1 << FRACTION) as f32);
    (position >> FRACTION, share * share * (3.0 - 2.0 * share))
}

#[inline(always)]
fn lattice(key: u64, u: i64, v: i64) -> f32 {
    // Shifted, or every field would have a corner at the origin.
    let ((column, across), (row, down)) = (split(u + i64::from(key as i32)), split(v + (key as i64 >> 32)));
    let side = |row: i64| blend(speck(key, column, row), speck(key, column + 1, row), across);
    blend(side(row), side(row + 1), down)
}

#[inline(always)]
pub fn blend(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// Calls `visit` with each row of a field that `node` gives at every `STEP` tiles. The rectangle must lie on those, and
/// be at most 64 tiles wide.
#[inline(always)]
pub fn for_each_row(rect: Rect, mut node: impl FnMut(Point) -> f32, mut visit: impl FnMut(i32, &[f32])) {
    let width = rect.width as usize;
    let [mut above, mut below, mut row] = [[0.0; 64]; 3];
    blend_across(&mut node, rect.corner(), &mut below[..width]);
    for top in rect.rows().step_by(STEP as usize) {
        above[..width].copy_from_slice(&below[..width]);
        blend_across(&mut node, Point::new(rect.x, top + STEP), &mut below[..width]);
        for (y, share) in (top..).zip(SHARES) {
            for ((tile, &above), &below) in row[..width].iter_mut().zip(&above).zip(&below) {
                *tile = blend(above, below, share);
            }
            visit(y, &row[..width]);
        }
    }
}

#[inline(always)]
fn blend_across(node: &mut impl FnMut(Point) -> f32, start: Point, row: &mut [f32]) {
    // All the nodes come first, so that the processor can work on several at once.
    let mut nodes = [0.0; 64 / STEP as usize + 1];
    for (place, value) in (0..).zip(&mut nodes[..=row.len() / STEP as usize]) {
        *value = node(Point::new(start.x + place * STEP, start.y));
    }
    for (pair, tiles) in nodes.windows(2).zip(row.as_chunks_mut::<{ STEP as usize }>().0) {
        tiles.iter_mut().zip(SHARES).for_each(|(tile, share)| *tile = blend(pair[0], pair[1], share));
    }
}

/// Sets the tiles of a rectangle where such a field is not negative.
#[inline(always)]
pub fn set_where_positive(grid: &mut BitGrid, rect: Rect, mut node: impl FnMut(Point) -> f32) {
    let has_no_sign = |bits: u32| bits as i32 >= 0;
    for x in rect.columns().step_by(64).filter(|_| rect.height > 0) {
        let strip = rect.overlap(Rect { x, width: 64, ..rect });
        fastest(
            #[inline(always)]
            |_| {
                for_each_row(
                    strip,
                    &mut node,
                    #[inline(always)]
                    |y, row| grid.set_bits(x, y, pack(bytemuck::cast_slice(row), has_no_sign)),
                )
            },
        );
    }
}
