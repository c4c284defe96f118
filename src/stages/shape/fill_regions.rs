//! Filling in unwanted regions.

use crate::analysis::Regions;
use crate::error::Result;
use crate::grid::{Neighbours, Point};
use crate::stages::{Canvas, StageInfo, options, stage};

pub const KEEP_LARGEST: StageInfo = stage!(
    "keep_largest_region",
    "Keeps the largest piece of joined floor, and fills in the others.",
    |canvas, regions: RegionRule| {
        canvas.promises.joining_steps = regions.neighbours;
        keep_largest_region(canvas, regions.neighbours)
    }
);

pub const FILL_SMALL: StageInfo = stage!(
    "fill_small_regions",
    "Fills in any small piece of floor that is not joined to the rest.",
    |canvas, regions: RegionRule, small: SmallRegions| fill_small_regions(canvas, regions.neighbours, small.min_size)
);

options! {
    struct RegionRule {
        /// Which tiles count as joined: 4 by their sides, 8 by their corners too, or 6 as hexes.
        #[option(default = Neighbours::Four)]
        neighbours: Neighbours,
    }
}

options! {
    struct SmallRegions {
        /// Pieces with fewer tiles than this are filled in.
        #[option(default = 16)]
        min_size: u32,
    }
}

pub fn keep_largest_region(canvas: &mut Canvas, neighbours: Neighbours) -> Result<u32> {
    fill_regions(canvas, neighbours, |sizes| {
        let largest = Regions::largest(sizes);
        move |label, _| label != largest
    })
}

pub fn fill_small_regions(canvas: &mut Canvas, neighbours: Neighbours, min_size: u32) -> Result<u32> {
    fill_regions(canvas, neighbours, |_| move |_, size| size < min_size)
}

/// `choose` sees all the sizes, and gives the test of a label and its size.
fn fill_regions<F: Fn(u32, u32) -> bool>(
    canvas: &mut Canvas,
    neighbours: Neighbours,
    choose: impl Fn(&[u32]) -> F,
) -> Result<u32> {
    canvas.map.check_palette(&[])?;
    let regions = Regions::of(canvas.map.view().walkable()?, neighbours)?;
    let sizes = regions.sizes()?;
    let is_unwanted = choose(&sizes);
    let is_unwanted = |label: u32| is_unwanted(label, sizes[label as usize]);
    let mut unwanted = regions.tiles_where(is_unwanted)?;
    canvas.map.locks.remove_from(&mut unwanted, Point::default());
    canvas.paint(&unwanted, Point::default(), canvas.map.palette.wall);
    canvas.map.adopt();
    canvas.check_lists_in(canvas.map.whole())?;
    Ok((1..=regions.count).filter(|&label| is_unwanted(label)).count() as u32)
}
