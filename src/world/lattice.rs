//! The cells that a world's features hang on, and which of them are joined.
//!
//! Cells are grouped in square blocks. A block's cells are joined by a random spanning tree, and each block to each
//! of its four neighbours at least once. So any two cells are joined without leaving the blocks that lie between them.

use super::WorldPoint;
use crate::grid::Point;
use crate::rng::{Dice, mix};

#[derive(Clone, Copy)]
pub enum Purpose {
    Tree,
    JoinRight,
    JoinDown,
    Site,
    Wall,
    PassageRight,
    PassageDown,
    Chamber,
}

/// A column and row of the lattice.
pub type Cell = [i64; 2];

pub fn next_along(axis: usize, [i, j]: Cell) -> Cell {
    if axis == 0 { [i + 1, j] } else { [i, j + 1] }
}

/// The axes along which a cell is joined to the next, each with the purpose of its passage's dice.
pub fn passages(joins: [bool; 2]) -> impl Iterator<Item = (usize, Purpose)> {
    [Purpose::PassageRight, Purpose::PassageDown].into_iter().enumerate().filter(move |&(axis, _)| joins[axis])
}

/// A block is `block * (side + tilt)` tiles across, passages stray up to `slack` from their cells, and chambers
/// up to `slack + tilt - 1`. The three must add up to at most two chunks: that is what keeps the way between any two tiles near them.
#[derive(Clone, Copy, Debug)]
pub struct Lattice {
    seed: u64,
    pub side: i32,
    /// Each row of cells starts this much further right, and each column this much higher. Nothing then lines up with
    /// the chunks, whatever their size.
    pub tilt: i32,
    pub slack: i32,
    block: i64,
}

impl Lattice {
    pub fn new(seed: u32, chunk_size: u32) -> Self {
        let (side, tilt, slack, block) = match chunk_size {
            48.. => (21, 2, 8, 3),
            32.. => (15, 2, 6, 3),
            _ => (11, 1, 4, 2),
        };
        Self { seed: mix(seed.into()), side, tilt, slack, block }
    }

    /// For a recipe's world, where the slack is that of its largest clearings. Its passages stray by at most 12 tiles, and a
    /// block is 60 across, which leaves 56 of the two chunks for the way from a tile to its feature's anchor.
    pub fn for_recipes(key: u64) -> Self {
        Self { seed: key, side: 18, tilt: 2, slack: 16, block: 3 }
    }

    /// How far the way between two tiles may stray from the box around them.
    pub fn reach(&self) -> i64 {
        self.block * i64::from(self.side + self.tilt) + i64::from(2 * self.slack + self.tilt - 1)
    }

    /// Numbers that depend only on the seed, a cell and a purpose.
    pub fn dice(&self, [i, j]: Cell, purpose: Purpose) -> Dice {
        Dice::new(mix(self.seed ^ (i as u64) << 3 ^ purpose as u64) ^ j as u64)
    }

    /// A cell's top left corner, relative to a tile near it.
    pub fn corner(&self, [i, j]: Cell, origin: WorldPoint) -> Point {
        let (side, tilt) = (i64::from(self.side), i64::from(self.tilt));
        Point::new((i * side + j * tilt - origin.x) as i32, (j * side - i * tilt - origin.y) as i32)
    }

    pub fn cell_at(&self, x: i64, y: i64) -> Cell {
        let (side, tilt) = (i64::from(self.side), i64::from(self.tilt));
        [x * side - y * tilt, x * tilt + y * side].map(|scaled| scaled.div_euclid(side * side + tilt * tilt))
    }

    /// Calls `visit` with each cell whose features may reach a square of `size` tiles, and whether it is joined to
    /// the next cell along each axis.
    pub fn for_each_cell(&self, origin: WorldPoint, size: [i32; 2], mut visit: impl FnMut(Cell, [bool; 2])) {
        let (before, after) = (2 * self.side + self.slack + self.tilt, self.slack + self.tilt);
        let (left, top) = (origin.x - i64::from(before), origin.y - i64::from(before));
        let (right, bottom) = (origin.x + i64::from(size[0] + after), origin.y + i64::from(size[1] + after));
        let blocks = |first: i64, last: i64| first.div_euclid(self.block)..=last.div_euclid(self.block);
        for row in blocks(self.cell_at(left, top)[1], self.cell_at(right, bottom)[1]) {
            for column in blocks(self.cell_at(left, bottom)[0], self.cell_at(right, top)[0]) {
                let joins = self.joins([column, row]);
                for (index, &joins) in (0..self.block * self.block).zip(&joins) {
                    let cell = [column * self.block + index % self.block, row * self.block + index / self.block];
                    let Point { x, y } = self.corner(cell, origin);
                    if (-before..size[0] + after).contains(&x) && (-before..size[1] + after).contains(&y) {
                        visit(cell, joins);
                    }
                }
            }
        }
    }

    /// For each cell of a block, row by row, whether it is joined to the next along each axis.
    fn joins(&self, block: Cell) -> [[bool; 2]; 9] {
        let (n, mut joins) = (self.block as usize, [[false; 2]; 9]);
        let stride = [1, n];
        let is_last = |cell: usize, axis: usize| cell / stride[axis] % n == n - 1;

        // Kruskal's algorithm, over the pairs in a random order.
        let (mut dice, mut groups) = (self.dice(block, Purpose::Tree), [0, 1, 2, 3, 4, 5, 6, 7, 8]);
        let mut pairs: [usize; 18] = core::array::from_fn(|pair| pair);
        for left in (1..=2 * n * n).rev() {
            pairs.swap(left - 1, dice.below(left as u32) as usize);
            let (cell, axis) = (pairs[left - 1] / 2, pairs[left - 1] % 2);
            if !is_last(cell, axis) && groups[cell] != groups[cell + stride[axis]] {
                let (kept, merged) = (groups[cell], groups[cell + stride[axis]]);
                groups = groups.map(|group: u8| if group == merged { kept } else { group });
                joins[cell][axis] = true;
            }
        }
        for (axis, purpose) in [Purpose::JoinRight, Purpose::JoinDown].into_iter().enumerate() {
            let mut dice = self.dice(block, purpose);
            let certain = dice.below(n as u32) as usize;
            for along in 0..n {
                joins[(n - 1) * stride[axis] + along * stride[1 - axis]][axis] = along == certain || dice.below(5) == 0;
            }
        }
        joins
    }
}
