//! The union of many small rectangles, each added without a loop over its rows, whose end cannot be predicted.
//!
//! A bit in layer n stands for its tile and those below it, 2^n in all. Two rows of one layer, which may overlap, so
//! cover a rectangle.

use super::{BitGrid, Rect};
use crate::error::Result;
use crate::sys::{fastest, rarely};

/// Enough for rooms of the usual sizes. Each layer costs a pass over the grid.
const LAYERS: u32 = 4;
const TALLEST: usize = 1 << LAYERS;

/// For each height, the lowest layer in which two rows cover it. A table, because logarithms are slow without LZCNT.
const LAYER_FOR: [u8; TALLEST + 1] = {
    let mut layers = [0; TALLEST + 1];
    let mut height = 2;
    while height <= TALLEST {
        layers[height] = (height - 1).ilog2() as u8;
        height += 1;
    }
    layers
};

pub struct RectUnion {
    /// One below the other.
    layers: BitGrid,
    layer_len: usize,
}

impl RectUnion {
    pub fn new(width: u32, height: u32) -> Result<Self> {
        // A spare row, since `add` touches the word after a rectangle's first.
        let rows = height + 1;
        let layers = BitGrid::new(width, rows.saturating_mul(LAYERS))?;
        Ok(Self { layer_len: layers.stride() * rows as usize, layers })
    }

    /// The rectangle must be on the grid, and not empty.
    #[inline(always)]
    pub fn add(&mut self, rect: Rect) {
        if rect.width > 64 || rect.height as usize > TALLEST {
            return rarely(move || self.layers.set_rect(rect));
        }
        let layer = LAYER_FOR[rect.height as usize];
        let top = usize::from(layer) * self.layer_len + self.layers.locate(rect.corner()).0;
        let bottom = top + (rect.height as usize - (1 << layer)) * self.layers.stride();
        let columns = u128::from(u64::MAX >> (64 - rect.width)) << (rect.x & 63);
        let words = &mut self.layers.words[..];
        for first in [bottom, top] {
            words[first + 1] |= (columns >> 64) as u64;
            words[first] |= columns as u64;
        }
    }

    /// Sets the tiles of `grid` that are in a rectangle and in `allowed`. Both must be of this one's size.
    pub fn draw(mut self, grid: &mut BitGrid, allowed: &BitGrid) {
        let (stride, len) = (self.layers.stride(), self.layer_len);
        let words = &mut self.layers.words[..];
        fastest(
            #[inline(always)]
            |_| {
                for layer in (0..LAYERS as usize - 1).rev() {
                    let (lower, higher) = words[layer * len..].split_at_mut(len);
                    for offset in [0, stride << layer] {
                        lower[offset.min(len)..].iter_mut().zip(&*higher).for_each(|(word, tall)| *word |= tall);
                    }
                }
                for (word, (covered, allowed)) in grid.words.iter_mut().zip(words.iter().zip(&allowed.words)) {
                    *word |= covered & allowed;
                }
            },
        );
    }
}
