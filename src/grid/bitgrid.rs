//! One bit per tile, in rows of whole words, so that 64 tiles are filled, tested or counted at once.

use super::{Ones, Point, Rect};
use crate::error::Result;
use crate::memory;
use alloc::vec::Vec;
use core::ops::Range;

/// Bits past the end of a row are always 0. Points and rectangles must be on the grid.
pub struct BitGrid {
    pub words: Vec<u64>,
    width: u32,
    height: u32,
    stride: usize,
}

/// The bits of a row's `word`th word that lie in `columns`, which must touch that word.
#[inline(always)]
fn span_mask(word: usize, columns: &Range<i32>) -> u64 {
    let first = word as i32 * 64;
    (!0 << (columns.start - first).max(0)) & (!0 >> (first + 64 - columns.end).max(0))
}

impl BitGrid {
    pub fn new(width: u32, height: u32) -> Result<Self> {
        let stride = width.div_ceil(64) as usize;
        Ok(Self { words: memory::zeroed(stride * height as usize)?, width, height, stride })
    }

    pub fn try_clone(&self) -> Result<Self> {
        Ok(Self { words: memory::copied(&self.words)?, ..*self })
    }

    #[inline(always)]
    pub fn whole(&self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }

    /// The rows that hold any tiles.
    pub fn rows(&self) -> Range<i32> {
        if self.width == 0 { 0..0 } else { self.whole().rows() }
    }

    #[inline(always)]
    pub fn stride(&self) -> usize {
        self.stride
    }

    #[inline(always)]
    pub fn row(&self, y: i32) -> &[u64] {
        &self.words[y as usize * self.stride..][..self.stride]
    }

    #[inline(always)]
    pub fn row_mut(&mut self, y: i32) -> &mut [u64] {
        &mut self.words[y as usize * self.stride..][..self.stride]
    }

    #[inline(always)]
    pub fn locate(&self, point: Point) -> (usize, u64) {
        (point.y as usize * self.stride + point.x as usize / 64, 1 << (point.x & 63))
    }

    #[inline(always)]
    pub fn get(&self, point: Point) -> bool {
        let (word, bit) = self.locate(point);
        self.words[word] & bit != 0
    }

    #[inline(always)]
    pub fn set(&mut self, point: Point) {
        let (word, bit) = self.locate(point);
        self.words[word] |= bit;
    }

    /// Calls `visit` with each word that `rect` touches, and the mask of its part.
    #[inline(always)]
    pub fn for_each_word(stride: usize, rect: Rect, mut visit: impl FnMut(usize, u64)) {
        if rect.width > 0 {
            let columns = rect.columns();
            for word in columns.start as usize / 64..(columns.end as usize).div_ceil(64) {
                let mask = span_mask(word, &columns);
                rect.rows().for_each(|y| visit(y as usize * stride + word, mask));
            }
        }
    }

    #[inline(always)]
    pub fn set_rect(&mut self, rect: Rect) {
        let words = &mut self.words[..];
        Self::for_each_word(self.stride, rect, |word, mask| words[word] |= mask);
    }

    #[inline(always)]
    pub fn clear_rect(&mut self, rect: Rect) {
        let words = &mut self.words[..];
        Self::for_each_word(self.stride, rect, |word, mask| words[word] &= !mask);
    }

    #[inline(always)]
    pub fn any_in(&self, rect: Rect) -> bool {
        let mut found = 0;
        Self::for_each_word(self.stride, rect, |word, mask| found |= self.words[word] & mask);
        found != 0
    }

    pub fn count_in(&self, rect: Rect) -> usize {
        crate::sys::fastest(
            #[inline(always)]
            |_| {
                let mut count = 0;
                Self::for_each_word(self.stride, rect, |word, mask| {
                    count += (self.words[word] & mask).count_ones() as usize
                });
                count
            },
        )
    }

    pub fn count(&self) -> usize {
        crate::sys::fastest(
            #[inline(always)]
            |_| self.words.iter().map(|word| word.count_ones() as usize).sum(),
        )
    }

    pub fn is_empty(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }

    /// The box around the set tiles.
    pub fn bounds(&self) -> Rect {
        let mut bounds = None::<Rect>;
        self.for_each_run(|y, columns| {
            let run = Rect::run(y, columns);
            bounds = Some(bounds.map_or(run, |bounds| bounds.joined(run)));
        });
        bounds.unwrap_or_default()
    }

    /// Clears the tiles that are set in a larger grid, on which this one's top left tile is at `origin`. This one may
    /// reach one tile off that.
    pub fn subtract(&mut self, larger: &Self, origin: Point) {
        for y in larger.whole().overlap(self.whole().moved(origin)).rows() {
            let words = (origin.x..).step_by(64).zip(self.row_mut(y - origin.y));
            words.for_each(|(x, word)| *word &= !larger.bits_from(x, y));
        }
    }

    /// Replaces each word by `combine` of it and `other`'s.
    #[inline(always)]
    pub fn combine(&mut self, other: &Self, combine: impl Fn(u64, u64) -> u64) {
        self.words.iter_mut().zip(&other.words).for_each(|(word, &other)| *word = combine(*word, other));
    }

    /// The 64 tiles of row `y` from column `x` on, which may be off either end but not by 64.
    #[inline(always)]
    pub fn bits_from(&self, x: i32, y: i32) -> u64 {
        let word = |index: i32| self.row(y).get(index as usize).copied().unwrap_or(0);
        word(x >> 6) >> (x & 63) | word((x >> 6) + 1) << 1 << (63 - (x & 63))
    }

    /// The set tiles, row by row.
    pub fn points(&self) -> impl Iterator<Item = Point> {
        let (mut words, row_end) = (self.words.iter(), self.stride as i32 * 64);
        // As if at the end of a row above the first.
        let (mut ones, mut word_start) = (Ones(0), Point::new(row_end - 64, -1));
        core::iter::from_fn(move || {
            loop {
                if let Some(bit) = ones.next() {
                    return Some(Point::new(word_start.x + bit as i32, word_start.y));
                }
                ones = Ones(*words.next()?);
                word_start.x += 64;
                if word_start.x == row_end {
                    word_start = Point::new(0, word_start.y + 1);
                }
            }
        })
    }

    /// The set tile that has `rank` before it, row by row.
    pub fn nth(&self, mut rank: usize) -> Option<Point> {
        self.words.iter().enumerate().find_map(|(index, &word)| {
            let Some(rest) = rank.checked_sub(word.count_ones() as usize) else {
                let x = (index % self.stride * 64) as u32 + Ones(word).nth(rank)?;
                return Some(Point::new(x as i32, (index / self.stride) as i32));
            };
            rank = rest;
            None
        })
    }

    /// Calls `visit` with the row and columns of each unbroken run of set tiles, row by row.
    #[inline(always)]
    pub fn for_each_run(&self, mut visit: impl FnMut(i32, Range<usize>)) {
        for y in self.rows() {
            let (mut start, mut carry) = (0, 0);
            for (x, &word) in (0..).step_by(64).zip(self.row(y)) {
                let before = word << 1 | carry;
                let (mut starts, ends) = (Ones(word & !before), Ones(before & !word));
                let mut is_carried = carry != 0;
                for end in ends {
                    if !core::mem::take(&mut is_carried) {
                        start = x + starts.next().unwrap_or(0) as usize;
                    }
                    visit(y, start..x + end as usize);
                }
                start = starts.next().map_or(start, |bit| x + bit as usize);
                carry = word >> 63;
            }
            if carry != 0 {
                visit(y, start..self.width as usize);
            }
        }
    }
}
