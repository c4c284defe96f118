//! Requests and replies: runs of 8-byte words. `../src/message.ts` is the other side.
//!
//! A number is one `f64`, and NaN stands for none. An array or a text is its length in bytes, then those bytes, padded
//! to a whole word. A list is its count, then its items. The library's descriptions, such as those of things and rooms,
//! are texts of JSON. A reply starts with a status, and if that is not 0, the rest is a line, a column and a message.

use crate::Outcome;
use bytemuck::Pod;
use drunkard::{Error, Point, Rect, Value, WorldPoint};
use std::fmt::{self, Write};

const WORD: usize = size_of::<u64>();

/// JavaScript has checked each value's type and range, so reading cannot fail.
pub struct Request<'a>(&'a [u64]);

impl<'a> Request<'a> {
    pub fn new(words: &'a [u64]) -> Self {
        Self(words)
    }

    fn take(&mut self, words: usize) -> &'a [u64] {
        let (taken, rest) = self.0.split_at(words);
        self.0 = rest;
        taken
    }

    pub fn number(&mut self) -> f64 {
        f64::from_bits(self.take(1)[0])
    }

    pub fn whole(&mut self) -> u32 {
        self.number() as u32
    }

    pub fn optional<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> Option<T> {
        (self.whole() != 0).then(|| read(self))
    }

    pub fn array<T: Pod>(&mut self) -> &'a [T] {
        let bytes = self.number() as usize;
        &bytemuck::cast_slice(self.take(bytes.div_ceil(WORD)))[..bytes / size_of::<T>()]
    }

    pub fn text(&mut self) -> &'a str {
        str::from_utf8(self.array()).unwrap_or_default()
    }

    pub fn list<T>(&mut self, mut read: impl FnMut(&mut Self) -> T) -> Vec<T> {
        (0..self.whole()).map(|_| read(self)).collect()
    }

    pub fn point(&mut self) -> Point {
        Point::new(self.number() as i32, self.number() as i32)
    }

    pub fn rect(&mut self) -> Rect {
        let corner = self.point();
        Rect::new(corner.x, corner.y, self.whole(), self.whole())
    }

    pub fn world_point(&mut self) -> WorldPoint {
        WorldPoint::new(self.number() as i64, self.number() as i64)
    }
}

/// Once memory runs out it takes no more, and ends as that error.
#[derive(Default)]
pub struct Reply {
    words: Vec<u64>,
    is_cut_short: bool,
}

impl Reply {
    pub fn start(&mut self) {
        self.words.clear();
        self.is_cut_short = false;
        self.number(0);
    }

    pub fn finish(&mut self, outcome: Outcome) -> *const u64 {
        let outcome = if self.is_cut_short { Err(Error::OutOfMemory.into()) } else { outcome };
        if let Err(failure) = outcome {
            *self = Self::default();
            self.number(failure.error as u32).number(failure.line).number(failure.column).text(failure.message());
        }
        self.words.as_ptr()
    }

    fn extend(&mut self, words: usize) -> Option<&mut [u64]> {
        let start = self.words.len();
        self.is_cut_short = self.is_cut_short || self.words.try_reserve(words).is_err();
        (!self.is_cut_short).then(|| {
            self.words.resize(start + words, 0);
            &mut self.words[start..]
        })
    }

    pub fn number(&mut self, number: impl Into<f64>) -> &mut Self {
        if let Some(words) = self.extend(1) {
            words[0] = number.into().to_bits();
        }
        self
    }

    pub fn number_or_none(&mut self, number: Option<u32>) -> &mut Self {
        self.number(number.map_or(f64::NAN, f64::from))
    }

    /// Zeros, for the caller to fill.
    pub fn blank_array<T: Pod>(&mut self, length: usize) -> Result<&mut [T], Error> {
        let bytes = length.checked_mul(size_of::<T>()).ok_or(Error::OutOfMemory)?;
        let words = self.number(bytes as f64).extend(bytes.div_ceil(WORD)).ok_or(Error::OutOfMemory)?;
        Ok(&mut bytemuck::cast_slice_mut(words)[..length])
    }

    pub fn array<T: Pod>(&mut self, items: &[T]) -> &mut Self {
        if let Ok(blank) = self.blank_array(items.len()) {
            blank.copy_from_slice(items);
        }
        self
    }

    pub fn array_from<T: Pod>(&mut self, items: impl ExactSizeIterator<Item = T>) -> &mut Self {
        if let Ok(blank) = self.blank_array(items.len()) {
            blank.iter_mut().zip(items).for_each(|(place, item)| *place = item);
        }
        self
    }

    pub fn text(&mut self, text: &str) -> &mut Self {
        self.array(text.as_bytes())
    }

    pub fn list<T, Ignored>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T) -> &mut Ignored,
    ) -> &mut Self {
        let place_of_count = self.words.len();
        self.number(0);
        let count = items.into_iter().fold(0.0, |count, item| {
            write(self, item);
            count + 1.0
        });
        if let Some(word) = self.words.get_mut(place_of_count) {
            *word = f64::to_bits(count);
        }
        self
    }

    pub fn point(&mut self, at: &Point) -> &mut Self {
        self.number(at.x).number(at.y)
    }

    pub fn world_point(&mut self, at: WorldPoint) -> &mut Self {
        self.number(at.x as f64).number(at.y as f64)
    }

    pub fn rect(&mut self, rect: &Rect) -> &mut Self {
        self.number(rect.x).number(rect.y).number(rect.width).number(rect.height)
    }

    pub fn json(&mut self, value: &Value) -> &mut Self {
        self.printed(value)
    }

    pub fn printed(&mut self, value: &dyn fmt::Display) -> &mut Self {
        let mut text = FallibleText::default();
        self.is_cut_short |= write!(text, "{value}").is_err();
        self.text(&text.0)
    }
}

/// Writing to it fails when memory runs out, where a plain `String` would stop the module.
#[derive(Default)]
struct FallibleText(String);

impl Write for FallibleText {
    fn write_str(&mut self, more: &str) -> fmt::Result {
        self.0.try_reserve(more.len()).map_err(|_| fmt::Error)?;
        self.0.push_str(more);
        Ok(())
    }
}
