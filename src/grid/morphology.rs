//! Growing and shrinking the set tiles of a bit grid, 64 at a time.

use super::{BitGrid, Point, Rect};
use crate::error::Result;

impl BitGrid {
    /// A grid of this one's size, from the 64 tiles that `word` gives for each column and row.
    #[inline(always)]
    pub fn derive(&self, word: impl Fn(i32, i32) -> u64) -> Result<Self> {
        Self::of_words(self.whole().width, self.whole().height, word)
    }

    #[inline(always)]
    fn of_words(width: u32, height: u32, word: impl Fn(i32, i32) -> u64) -> Result<Self> {
        let mut derived = Self::new(width, height)?;
        for y in derived.rows() {
            for (x, bits) in (0..).step_by(64).zip(derived.row_mut(y)) {
                *bits = word(x, y) & !0 >> (x + 64 - width as i32).max(0);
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
        Self::of_words(rect.width, rect.height, |x, y| self.bits_from(rect.x + x, rect.y + y))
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
        let across = self.derive(|x, y| (0..side as i32).fold(!0, |all, dx| all & self.bits_from(x + dx, y)))?;
        across.derive(|x, y| (0..side as i32).fold(!0, |all, dy| all & across.bits_at(x, y + dy)))
    }

    /// The squares of this side whose top left corners are set.
    pub fn squares_from_corners(&self, side: u32) -> Result<Self> {
        self.spread(1 - side as i32, 0)
    }

    /// The tiles within `reach` of a set one, on both axes.
    pub fn grown(&self, reach: u32) -> Result<Self> {
        self.spread(-(reach as i32), reach as i32)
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

    fn spread(&self, from: i32, to: i32) -> Result<Self> {
        let across = self.derive(|x, y| (from..=to).fold(0, |any, dx| any | self.bits_from(x + dx, y)))?;
        across.derive(|x, y| (from..=to).fold(0, |any, dy| any | across.bits_at(x, y + dy)))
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
