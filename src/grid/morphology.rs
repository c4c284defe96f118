//! Growing and shrinking the set tiles of a bit grid, 64 at a time.

use super::{BitGrid, Point, Rect};
use crate::error::Result;

impl BitGrid {
    /// A grid of this one's size, from the 64 tiles that `word` gives for each column and row.
    #[inline(always)]
    pub fn derive(&self, word: impl Fn(i32, i32) -> u64) -> Result<Self> {
        let whole = self.whole();
        let mut derived = Self::new(whole.width, whole.height)?;
        for y in self.rows() {
            for (x, bits) in (0..).step_by(64).zip(derived.row_mut(y)) {
                *bits = word(x, y) & !0 >> (x + 64 - whole.width as i32).max(0);
            }
        }
        Ok(derived)
    }

    /// As `bits_from`, and 0 for a row that is off the grid.
    #[inline(always)]
    pub fn bits_at(&self, x: i32, y: i32) -> u64 {
        if (y as u32) < self.whole().height { self.bits_from(x, y) } else { 0 }
    }

    /// False off the grid.
    #[inline(always)]
    pub fn has(&self, point: Point) -> bool {
        self.whole().contains(point) && self.get(point)
    }

    #[inline(always)]
    pub fn clear(&mut self, point: Point) {
        let (word, bit) = self.locate(point);
        self.words[word] &= !bit;
    }

    /// Sets tiles of row `y` from column `x` on. They must all be on the grid.
    pub fn set_bits(&mut self, x: i32, y: i32, bits: u64) {
        let (row, word, shift) = (self.row_mut(y), x as usize / 64, x % 64);
        row[word] |= bits << shift;
        if let Some(next) = row.get_mut(word + 1) {
            *next |= bits >> 1 >> (63 - shift);
        }
    }

    /// False if the rectangle runs off the grid.
    #[inline(always)]
    pub fn has_all(&self, rect: Rect) -> bool {
        let mut missing = 0;
        self.whole().encloses(rect) && {
            Self::for_each_word(self.stride(), rect, |word, mask| missing |= mask & !self.words[word]);
            missing == 0
        }
    }

    /// Of the part of a rectangle that is on the grid.
    #[inline(always)]
    pub fn has_any(&self, rect: Rect) -> bool {
        self.any_in(self.whole().overlap(rect))
    }

    /// A copy of a rectangle that is on the grid.
    pub fn cut_out(&self, rect: Rect) -> Result<Self> {
        if rect == self.whole() {
            return self.try_clone();
        }
        let mut piece = Self::new(rect.width, rect.height)?;
        let (stride, shift) = (piece.stride().max(1), rect.x as u32 % 64);
        let on_piece = !0 >> (rect.width.wrapping_neg() % 64);
        let rows = self.words[self.locate(rect.corner()).0..].chunks(self.stride().max(1));
        for (row, source) in piece.words.chunks_exact_mut(stride).zip(rows) {
            for (place, word) in row.iter_mut().enumerate() {
                let next = source.get(place + 1).copied().unwrap_or(0);
                *word = source[place] >> shift | next << 1 << (63 - shift);
            }
            // The last word may have taken tiles from beyond the rectangle, or from the next row.
            row[stride - 1] &= on_piece;
        }
        Ok(piece)
    }

    pub fn and(&mut self, other: &Self) {
        self.combine(other, |own, other| own & other);
    }

    pub fn or(&mut self, other: &Self) {
        self.combine(other, |own, other| own | other);
    }

    pub fn and_not(&mut self, other: &Self) {
        self.combine(other, |own, other| own & !other);
    }

    /// Clears all that is outside a rectangle.
    pub fn clip(&mut self, rect: Rect) -> Result<()> {
        let mut inside = Self::new(self.whole().width, self.whole().height)?;
        inside.set_rect(self.whole().overlap(rect));
        self.and(&inside);
        Ok(())
    }

    /// The top left corners of the squares of this side that are wholly set.
    pub fn corners_of_squares(&self, side: u32) -> Result<Self> {
        let mut corners = self.try_clone()?;
        for _ in 1..side {
            corners.combine_with_right(|own, right| own & right);
            corners.combine_with_below(|own, below| own & below);
        }
        Ok(corners)
    }

    /// The squares of this side whose top left corners are set.
    pub fn squares_from_corners(&self, side: u32) -> Result<Self> {
        let mut squares = self.try_clone()?;
        (1..side).for_each(|_| squares.spread_right_and_down());
        Ok(squares)
    }

    /// The tiles within `reach` of a set one, on both axes.
    pub fn grown(&self, reach: u32) -> Result<Self> {
        let mut grown = self.try_clone()?;
        for _ in 0..reach {
            grown.combine_with_right(|own, right| own | right);
            grown.combine_with_below(|own, below| own | below);
            grown.spread_right_and_down();
        }
        Ok(grown)
    }

    /// Combines each tile with the one to its right, which is clear beyond the grid.
    #[inline(always)]
    fn combine_with_right(&mut self, combine: impl Fn(u64, u64) -> u64) {
        let stride = self.stride().max(1);
        for row in self.words.chunks_exact_mut(stride) {
            let mut carry = 0;
            for word in row.iter_mut().rev() {
                let own = *word;
                *word = combine(own, own >> 1 | carry);
                carry = own << 63;
            }
        }
    }

    /// The same, with the one below.
    #[inline(always)]
    fn combine_with_below(&mut self, combine: impl Fn(u64, u64) -> u64) {
        let (stride, words) = (self.stride(), &mut self.words[..]);
        let last_row = words.len().saturating_sub(stride);
        for place in 0..last_row {
            words[place] = combine(words[place], words[place + stride]);
        }
        words[last_row..].iter_mut().for_each(|word| *word = combine(*word, 0));
    }

    fn spread_right_and_down(&mut self) {
        let stride = self.stride().max(1);
        let on_grid = !0 >> (self.whole().width.wrapping_neg() % 64);
        for row in self.words.chunks_exact_mut(stride) {
            let mut carry = 0;
            for word in row.iter_mut() {
                let own = *word;
                *word = own | own << 1 | carry;
                carry = own >> 63;
            }
            row[stride - 1] &= on_grid;
        }
        for place in (stride..self.words.len()).rev() {
            self.words[place] |= self.words[place - stride];
        }
    }

    /// Adds the tiles of `into` that are beside a set one. `spare` is a grid of the same size, whose tiles are lost.
    pub fn spread_into(&mut self, into: &Self, spare: &mut Self) {
        let (stride, words) = (self.stride(), &self.words[..]);
        let word = |place: usize| words.get(place).copied().unwrap_or(0);
        for (row, spare) in spare.words.chunks_exact_mut(stride).enumerate() {
            for (column, spare) in spare.iter_mut().enumerate() {
                let place = row * stride + column;
                let before = if column > 0 { word(place - 1) >> 63 } else { 0 };
                let after = if column + 1 < stride { word(place + 1) << 63 } else { 0 };
                let across = word(place) << 1 | before | word(place) >> 1 | after;
                *spare = word(place)
                    | (across | word(place.wrapping_sub(stride)) | word(place + stride)) & into.words[place];
            }
        }
        core::mem::swap(self, spare);
    }

    /// The top left corners of the 2x2 squares that are set on just one diagonal.
    pub fn diagonal_gaps(&self) -> Result<Self> {
        self.derive(|x, y| {
            let [a, b, c, d] = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(dx, dy)| self.bits_at(x + dx, y + dy));
            a & d & !b & !c | b & c & !a & !d
        })
    }

    /// The set tiles that have just one set tile beside them.
    pub fn tips(&self) -> Result<Self> {
        self.derive(|x, y| {
            let [a, b, c, d] = [(-1, 0), (1, 0), (0, -1), (0, 1)].map(|(dx, dy)| self.bits_at(x + dx, y + dy));
            self.bits_from(x, y) & (a ^ b ^ c ^ d) & !(a & b | c & d)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Dice;

    /// Widths on either side of a word's end.
    fn random_grids() -> impl Iterator<Item = BitGrid> {
        [1, 5, 63, 64, 65, 128, 131].into_iter().map(|width| {
            let mut dice = Dice::new(width.into());
            let mut grid = BitGrid::new(width, 7).unwrap();
            grid.whole().points().filter(|_| dice.below(9) > width % 8).for_each(|at| grid.set(at));
            grid
        })
    }

    #[track_caller]
    fn assert_has_just(grid: &BitGrid, is_set: impl Fn(Point) -> bool) {
        assert!(grid.points().eq(grid.whole().points().filter(|&at| is_set(at))));
    }

    #[test]
    fn squares_and_growth_agree_with_a_look_at_each_tile() {
        for grid in random_grids() {
            for side in 1..5 {
                let square_from = |at: Point| Rect::new(at.x, at.y, side, side);
                let to_corner = Point::new(side as i32 - 1, side as i32 - 1);
                assert_has_just(&grid.corners_of_squares(side).unwrap(), |at| grid.has_all(square_from(at)));
                assert_has_just(&grid.squares_from_corners(side).unwrap(), |at| {
                    grid.has_any(square_from(at - to_corner))
                });
                assert_has_just(&grid.grown(side).unwrap(), |at| grid.has_any(Rect::tile(at).grown(side as i32)));
            }
        }
    }

    #[test]
    fn a_piece_has_the_tiles_of_its_rectangle() {
        for grid in random_grids() {
            let width = grid.whole().width;
            for rect in (0..width).flat_map(|x| [1, width - x].map(|across| Rect::new(x as i32, 2, across, 5))) {
                assert_has_just(&grid.cut_out(rect).unwrap(), |at| grid.get(at + rect.corner()));
            }
        }
    }
}
