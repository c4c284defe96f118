//! New floor that a generator left cut off from the floor that it grew from.

use crate::analysis::Regions;
use crate::error::Result;
use crate::grid::{BitGrid, Neighbours, Point, Rect};
use crate::memory::{self, Grow};
use crate::stages::sketch::Sketch;
use alloc::vec::Vec;

#[derive(Default)]
pub struct LoosePieces {
    /// A tile of each piece, on the map.
    pub samples: Vec<Point>,
    /// A tile of the largest region that is not loose, on the map.
    pub mainland: Point,
    /// All their tiles, in the sketch.
    tiles: Option<BitGrid>,
}

impl LoosePieces {
    /// `before` is what was open before the generator ran.
    pub fn of(sketch: &Sketch, before: &BitGrid) -> Result<Self> {
        let regions = Regions::of(sketch.open.try_clone()?, Neighbours::Four)?;
        let mut sizes = regions.sizes()?;
        let mut has_old_floor = memory::zeroed::<bool>(sizes.len())?;
        let mut first_tiles = memory::filled(sizes.len(), None)?;
        regions.for_each_run(|y, columns, label| {
            let run = Rect::run(y, columns);
            has_old_floor[label as usize] |= before.any_in(run);
            first_tiles[label as usize].get_or_insert(run.corner() + sketch.origin);
        });

        let mut old_free_floor = before.try_clone()?;
        old_free_floor.and(&sketch.free);
        // With no floor to grow from, the generator started afresh, and its largest piece is the mainland.
        if !old_free_floor.is_empty() {
            sizes.iter_mut().zip(&has_old_floor).for_each(|(size, &is_old)| *size *= u32::from(is_old));
        }
        let mainland = Regions::largest(&sizes);
        let is_loose = |label: u32| label != mainland && !has_old_floor[label as usize];

        let mut samples = Vec::new();
        for label in (1..=regions.count).filter(|&label| is_loose(label)) {
            samples.try_push(first_tiles[label as usize].unwrap_or_default())?;
        }
        let mainland = first_tiles[mainland as usize].unwrap_or_default();
        Ok(Self { samples, mainland, tiles: Some(regions.tiles_where(is_loose)?) })
    }

    /// Turns them back into rock.
    pub fn fill_in(self, sketch: &mut Sketch) {
        if let Some(tiles) = &self.tiles {
            sketch.open.and_not(tiles);
        }
    }
}
