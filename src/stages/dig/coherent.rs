//! Caverns and winding tunnels from coherent noise.

use crate::error::Result;
use crate::grid::Rect;
use crate::memory;
use crate::stages::field::{Field, TOP};
use crate::stages::sketch::Takes;
use crate::stages::{Canvas, StageInfo, options, stage};

pub const STAGE: StageInfo = stage!(
    "carve_noise",
    "Digs rolling caverns or winding tunnels, in the shape of the valleys of a smooth random landscape. Follow it with `connect`.",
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
        /// About how far apart the landscape's hills are, in tiles. A larger value gives larger caverns.
        #[option(default = 8, from = 2, to = 1000)]
        scale: u32,
        /// Dig a web of tunnels in place of caverns.
        #[option(default = false)]
        tunnels: bool,
        /// Caverns taper off within this many tiles of the area's edge, so that none ends in a straight line.
        #[option(default = 4, from = 0, to = 100)]
        margin: u32,
    }
}

fn carve_noise(canvas: &mut Canvas, options: &Coherent) -> Result<()> {
    canvas.sketch(options.area, Takes::Rock, |sketch, rng| {
        let (inside, field, margin) = (sketch.inside(), Field::new(rng, options.scale), options.margin as i32);
        let mut heights = memory::with_capacity(inside.area())?;
        field.for_each_in(inside, |at, value| {
            let height = if options.tunnels { (value - TOP / 2).abs() } else { value };
            let (across, down) = inside.clearance(at);
            let from_margin = (margin - across.min(down) as i32).max(0);
            // A bowl, which is half the hills' height at the very edge.
            let bowl = if from_margin > 0 { TOP / 2 * from_margin * from_margin / (margin * margin) } else { 0 };
            heights.push((height + bowl) as u16);
        });
        let wanted = sketch.tiles_in(options.open_share);
        if wanted > 0 {
            let level = *memory::copied(&heights)?.select_nth_unstable(wanted - 1).1;
            for (y, row) in inside.rows().zip(heights.chunks(inside.width as usize)) {
                for (x, heights) in inside.columns().step_by(64).zip(row.chunks(64)) {
                    let low = heights.iter().rev().fold(0, |bits, &height| bits << 1 | u64::from(height <= level));
                    sketch.open.set_bits(x, y, low & sketch.free.bits_from(x, y));
                }
            }
        }
        Ok(())
    })
}
