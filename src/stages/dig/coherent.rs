//! Caverns and winding tunnels from coherent noise.

use crate::error::Result;
use crate::grid::{Point, Rect};
use crate::memory;
use crate::stages::field::{Field, TOP};
use crate::stages::sketch::Takes;
use crate::stages::{Canvas, StageInfo, options, stage};

pub const STAGE: StageInfo = stage!(
    "carve_noise",
    "Opens the valleys of a smooth random landscape: rolling caverns, or winding tunnels. Follow it with `connect`.",
    |canvas, options: Coherent| carve_noise(canvas, options)
);

options! {
    struct Coherent {
        /// Where to carve. By default, everything inside the map's outermost tiles.
        #[option(default = Rect::default())]
        area: Rect,
        /// The share of the area to open.
        #[option(default = 0.45, from = 0, to = 1)]
        open_share: f64,
        /// About how far apart the hills are, in tiles.
        #[option(default = 8, from = 2, to = 1000)]
        scale: u32,
        /// Open the contour halfway up the hills instead, which makes a web of tunnels.
        #[option(default = false)]
        tunnels: bool,
        /// How far in from the area's edge the ground starts to rise, so that the edge cuts nothing flat.
        #[option(default = 4, from = 0, to = 100)]
        margin: u32,
    }
}

fn carve_noise(canvas: &mut Canvas, options: &Coherent) -> Result<()> {
    canvas.sketch(options.area, Takes::Rock, |sketch, rng| {
        let (inside, field, margin) = (sketch.inside(), Field::new(rng, options.scale), options.margin as i32);
        let height_at = |at: Point| {
            let height = if options.tunnels { (field.at(at) - TOP / 2).abs() } else { field.at(at) };
            let (across, down) = inside.clearance(at);
            let from_margin = (margin - across.min(down) as i32).max(0);
            // A bowl, which is half the hills' height at the very edge.
            (height + TOP / 2 * from_margin * from_margin / (margin * margin).max(1)) as u16
        };
        let heights = memory::collect(inside.points().map(height_at))?;
        let wanted = sketch.tiles_in(options.open_share);
        if wanted > 0 {
            let level = *memory::copied(&heights)?.select_nth_unstable(wanted - 1).1;
            inside.points().zip(heights).filter(|&(_, height)| height <= level).for_each(|(at, _)| sketch.dig_tile(at));
        }
        Ok(())
    })
}
