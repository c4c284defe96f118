//! What an example teaches: its windows, and how often each occurs.

use super::interner::Interner;
use crate::analysis::Regions;
use crate::error::{Error, Result};
use crate::grid::{BitGrid, Neighbours, Point, Rect};
use crate::memory::{self, Grow};
use crate::stages::Art;
use alloc::vec::Vec;

pub const LARGEST_SIDE: usize = 5;
/// Time and memory grow with the square of this.
pub const MOST_WINDOWS: u32 = 4096;
/// Art is mostly its tiles, but its box is what is read.
const MOST_TILES: usize = 1 << 20;

/// A square of tiles: a word for each row, and in that a byte for each tile's place in `Example::tiles`.
type Rows = [u64; LARGEST_SIDE];

pub struct Example {
    /// Of a window.
    pub side: usize,
    /// The values that it uses. The first is wall.
    pub tiles: Vec<u32>,
    pub windows: Interner,
    pub counts: Vec<Count>,
    /// Of the box around it.
    pub open_share: f64,
    /// The number of tiles in the largest of its spaces, if it has several that are not joined.
    pub largest_separate_space: Option<u32>,
}

/// How often a window occurs.
#[derive(Clone, Copy, Default)]
pub struct Count {
    pub anywhere: u32,
    /// With no tile beyond the first of its outer wall.
    pub inside: u32,
}

impl Example {
    pub fn learn(art: &Art, side: usize, turn: bool, wall: u32, threshold: u32) -> Result<Self> {
        let drawn = Rect::new(0, 0, art.width, art.height);
        Error::ExampleSize.unless(u64::from(art.width) * u64::from(art.height) <= MOST_TILES as u64)?;
        let open = art.tiles.iter().filter(|&&(_, tile)| tile >= threshold).count();
        Error::ExampleSolid.unless(open > 0)?;
        let mut example = Self {
            side,
            tiles: memory::copied(&[wall])?,
            windows: Interner::new(side)?,
            counts: Vec::new(),
            open_share: open as f64 / drawn.area() as f64,
            largest_separate_space: largest_separate_space(art, threshold)?,
        };

        let padded = drawn.grown(side as i32 - 1);
        let mut places = memory::zeroed::<u8>(padded.area())?;
        for &(at, tile) in &art.tiles {
            places[padded.place_of(at)] = example.place_for(tile)?;
        }
        // A thick outer wall is no more part of the pattern than the wall beyond it.
        let others = art.tiles.iter().filter(|&&(_, tile)| tile != wall).map(|&(at, _)| Rect::tile(at));
        let walled = drawn.overlap(others.reduce(Rect::joined).unwrap_or(drawn).grown(1));
        // Solid wall comes first, and is there even if the example has no such window.
        example.add(Rows::default(), Count { anywhere: 1, inside: 0 })?;
        for corner in padded.corners_for(side as u32, side as u32).points() {
            let mut rows = Rows::default();
            for (dy, row) in (0..).zip(&mut rows[..side]) {
                let tiles = &places[padded.place_of(corner + Point::new(0, dy))..][..side];
                *row = tiles.iter().rfold(0, |row, &tile| row << 8 | u64::from(tile));
            }
            let is_inside = walled.encloses(Rect::new(corner.x, corner.y, side as u32, side as u32));
            example.add(rows, Count { anywhere: 1, inside: is_inside.into() })?;
        }
        if turn {
            example.add_turned()?;
        }
        Ok(example)
    }

    /// A recipe has at most 256 tiles, so a byte holds it.
    fn place_for(&mut self, tile: u32) -> Result<u8> {
        if let Some(place) = self.tiles.iter().position(|&known| known == tile) {
            return Ok(place as u8);
        }
        self.tiles.try_push(tile)?;
        Ok((self.tiles.len() - 1) as u8)
    }

    fn add(&mut self, rows: Rows, count: Count) -> Result<()> {
        let window = self.windows.number_of(&rows[..self.side])?;
        Error::ExampleSize.unless(window < MOST_WINDOWS)?;
        if window as usize == self.counts.len() {
            self.counts.try_push(Count::default())?;
        }
        self.counts[window as usize].anywhere += count.anywhere;
        self.counts[window as usize].inside += count.inside;
        Ok(())
    }

    /// Transposing and flipping by turns passes through the other seven ways round.
    fn add_turned(&mut self) -> Result<()> {
        let side = self.side;
        for (window, count) in (0..).zip(memory::copied(&self.counts)?) {
            let mut rows = Rows::default();
            rows[..side].copy_from_slice(self.windows.get(window));
            for turn in 0..7 {
                if turn % 2 == 0 {
                    let column = |x| rows[..side].iter().rfold(0, |column, row| column << 8 | row >> (8 * x) & 0xff);
                    rows = core::array::from_fn(column);
                } else {
                    rows[..side].reverse();
                }
                self.add(rows, count)?;
            }
        }
        Ok(())
    }

    /// The tile that a window stands for on the map.
    pub fn middle(&self, window: u32) -> u32 {
        self.tile_in(window, self.side / 2)
    }

    /// The tile below that, in the window's last row.
    pub fn foot(&self, window: u32) -> u32 {
        self.tile_in(window, self.side - 1)
    }

    fn tile_in(&self, window: u32, row: usize) -> u32 {
        self.tiles[usize::from(self.windows.get(window)[row].to_le_bytes()[self.side / 2])]
    }

    pub fn tiles_of(&self, window: u32) -> impl Iterator<Item = u32> {
        let places = self.windows.get(window).iter().flat_map(|row| row.to_le_bytes().into_iter().take(self.side));
        places.map(|place| self.tiles[usize::from(place)])
    }

    /// Whether a window has a 2x2 square of wall.
    pub fn has_thick_wall(&self, window: u32) -> bool {
        let mut pairs = self.windows.get(window).windows(2).map(|rows| rows[0] | rows[1]);
        pairs.any(|pair| (0..self.side - 1).any(|x| pair >> (8 * x) & 0xffff == 0))
    }

    /// The tiles that a window shares with the next one, on each side: left, right, above and below.
    pub fn overlaps(&self, window: u32) -> [Rows; 4] {
        let rows = self.windows.get(window);
        let row = |y: usize| rows.get(y).copied().unwrap_or(0);
        let but_last_column = (1 << (8 * (self.side - 1))) - 1;
        [
            core::array::from_fn(|y| row(y) & but_last_column),
            core::array::from_fn(|y| row(y) >> 8),
            core::array::from_fn(|y| if y + 1 < self.side { row(y) } else { 0 }),
            core::array::from_fn(|y| row(y + 1)),
        ]
    }
}

fn largest_separate_space(art: &Art, threshold: u32) -> Result<Option<u32>> {
    let mut open = BitGrid::new(art.width, art.height)?;
    art.tiles.iter().filter(|&&(_, tile)| tile >= threshold).for_each(|&(at, _)| open.set(at));
    let spaces = Regions::of(open, Neighbours::Four)?;
    Ok(spaces.sizes()?.into_iter().max().filter(|_| spaces.count > 1))
}
