//! Keeping caves from being cut flat by the map's edge.

use crate::error::Result;
use crate::grid::Rect;
use crate::stages::field::{Field, TOP};
use crate::stages::sketch::Takes;
use crate::stages::{Canvas, StageInfo, options, stage};

pub const STAGE: StageInfo = stage!(
    "roughen_edges",
    "Walls up the floor along the area's edge to an uneven depth, so that no cave ends in a straight line. Follow it with `connect`.",
    |canvas, options: Edges| roughen_edges(canvas, options)
);

/// About how far apart the bays are, in tiles. Maps depend on it.
const BAYS: u32 = 5;

options! {
    struct Edges {
        /// Whose edge to roughen. By default, everything inside the map's outermost tiles.
        #[option(default = Rect::default())]
        area: Rect,
        /// How far in the wall may reach, in tiles.
        #[option(default = 4, from = 1, to = 100)]
        depth: u32,
    }
}

fn roughen_edges(canvas: &mut Canvas, options: &Edges) -> Result<()> {
    canvas.sketch(options.area, Takes::RockAndFloor, |sketch, rng| {
        let (inside, field, depth) = (sketch.inside(), Field::new(rng, BAYS), options.depth as i32);
        let mut rim = sketch.open.try_clone()?;
        rim.and(&sketch.free);
        rim.clear_rect(inside.overlap(inside.grown(-depth)));
        for at in rim.points() {
            let (across, down) = inside.clearance(at);
            let value = field.at(at);
            // The field seldom leaves the middle half of its range, so that is stretched over the whole depth.
            let wall_depth = depth * (2 * value - TOP / 2) / TOP + i32::from(value > TOP / 3);
            if (across.min(down) as i32) < wall_depth {
                sketch.open.clear(at);
            }
        }
        Ok(())
    })
}
