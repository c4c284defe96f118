//! Stairs that are far apart, out of the way, and not always in a corner.
//!
//! Each stands in the middle of a landing of open floor, so it is never in a corridor and never the only way past.

use super::stairs::take_back_stairs;
use crate::analysis::{UNREACHABLE, are_near};
use crate::error::{Error, Result};
use crate::grid::{BitGrid, Point, Rect, Stair};
use crate::memory;
use crate::stages::ground::Ground;
use crate::stages::shape::widen::make_room_on;
use crate::stages::{Canvas, StageInfo, options, stage};

pub const STAGE: StageInfo = stage!(
    "add_stairs",
    "Puts the two stairs in open floor, a long walk apart and out of sight of each other. With the recipe's `up`, it digs that spot out and joins it. It keeps stairs that are placed already, unless `up` is elsewhere.",
    |canvas, options: FarStairs| add_stairs(canvas, options)
);

options! {
    pub struct FarStairs {
        /// The least share of the longest possible walk between them. Lower gives more varied places.
        #[option(default = 0.75, from = 0, to = 1)]
        apart: f64,
    }
}

pub fn add_stairs(canvas: &mut Canvas, options: &FarStairs) -> Result<()> {
    if canvas.stairs().is_some_and(|stairs| canvas.design.up.is_none_or(|up| up == stairs.up)) {
        return Ok(());
    }
    take_back_stairs(canvas);
    let mut ground = Ground::of(canvas)?;
    if let Some(up) = canvas.design.up {
        dig_landing(canvas, &mut ground, up)?;
    }
    let mut floor = ground.reach(canvas.design.up, canvas.design.body)?;
    floor.and(&ground.floor);
    floor.and_not(&ground.fittings.grown(1)?);
    let squares = ground.open.corners_of_squares(3)?;
    let mut landings = floor.derive(|x, y| squares.bits_at(x - 1, y - 1))?;
    landings.and(&floor);

    // A maze has no landings, so it gets them dug.
    let (up, down) = match choose(canvas, &landings, options)? {
        Some(stairs) => stairs,
        None => {
            let (up, down) = choose(canvas, &floor, options)?.ok_or(Error::NoFloor)?;
            dig_landing(canvas, &mut ground, up)?;
            dig_landing(canvas, &mut ground, down)?;
            (up, down)
        }
    };
    let tiles = [canvas.map.palette.stairs_up, canvas.map.palette.stairs_down];
    for (way, (at, tile)) in [up, down].into_iter().zip(tiles).enumerate() {
        canvas.layout.stairs[way] = Some(Stair { at, tile, covered: Some(canvas.map.palette.floor) });
        canvas.fill(Rect::tile(at), tile);
    }
    canvas.layout.stairs_distance = 0;
    canvas.layout.forget_overwritten(canvas.map, Rect::tile(up))
}

fn choose(canvas: &mut Canvas, sites: &BitGrid, options: &FarStairs) -> Result<Option<(Point, Point)>> {
    let up = match canvas.design.up {
        Some(up) => up,
        None => {
            // Far from any tile is near one end of the level.
            let Some(anywhere) = sites.nth(canvas.rng.below(sites.count() as u32) as usize) else { return Ok(None) };
            far_site(canvas, anywhere, sites.points(), options)?.unwrap_or(anywhere)
        }
    };
    let out_of_sight = sites.points().filter(|&down| !are_near(up, down));
    Ok(far_site(canvas, up, out_of_sight, options)?.map(|down| (up, down)))
}

fn far_site(
    canvas: &mut Canvas,
    from: Point,
    sites: impl Iterator<Item = Point>,
    options: &FarStairs,
) -> Result<Option<Point>> {
    let distances = canvas.distances(&[from])?;
    let with_distances = sites.map(|at| (at, distances[canvas.map.index(at)]));
    let mut sites = memory::collect(with_distances.filter(|&(_, steps)| steps != UNREACHABLE))?;
    let longest = sites.iter().map(|&(_, steps)| steps).max().unwrap_or(0);
    sites.retain(|&(_, steps)| f64::from(steps) >= options.apart * f64::from(longest));
    Ok(sites.get(canvas.rng.below(sites.len() as u32) as usize).map(|&(at, _)| at))
}

/// Opens the tiles round a stair, whatever they are, and joins them to the rest.
fn dig_landing(canvas: &mut Canvas, ground: &mut Ground, stair: Point) -> Result<()> {
    Error::NoFloor.unless(ground.free.get(stair))?;
    let (whole, body) = (ground.window, canvas.design.body);
    canvas.keeping_wards(|canvas| {
        let mut landing = BitGrid::new(whole.width, whole.height)?;
        landing.set_rect(Rect::tile(stair).grown(1));
        landing.and(&ground.free);
        landing.and_not(&ground.open);
        ground.paint(canvas, &landing, canvas.map.palette.floor);
        ground.note_dug(&landing);
        let diggable = ground.diggable()?;
        make_room_on(canvas, ground, &diggable, stair, body);
        ground.join(canvas, &diggable, body)?;
        ground.join(canvas, &diggable, 1)
    })
}
