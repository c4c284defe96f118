//! Stairs that are far apart, out of the way, and not always in a corner.
//!
//! Each stands in the middle of a landing of open floor, so it is never in a corridor and never the only way past.

use super::stairs::take_back_stairs;
use crate::analysis::{LevelView, UNREACHABLE, are_near, count_regions};
use crate::error::{Error, Result};
use crate::grid::{BitGrid, Neighbours, Palette, Point, Rect, Stair};
use crate::memory;
use crate::stages::ground::Ground;
use crate::stages::shape::widen::{make_room_on, widen};
use crate::stages::{Breach, Canvas, Design, StageInfo, options, stage};

pub const STAGE: StageInfo = stage!(
    "add_stairs",
    "Puts the two stairs in open floor, a long walk apart and out of sight of each other. If the recipe has `up`, it digs that place out and joins it to the level. Stairs in a vault stay where they are, and so do any others unless `up` is elsewhere. It runs `widen` first.",
    |canvas, options: FarStairs| add_stairs(canvas, options)
);

const UP_STAIRS_ARE_ELSEWHERE: &str = "the up stairs must be at the recipe's `up`, but they are elsewhere and cannot be moved, because they are in a vault or were fixed by lock or clear_rooms; remove that step, or remove `up`";

options! {
    pub struct FarStairs {
        /// The walk between them is at least this share of the level's longest walk. A lower value gives more varied
        /// places.
        #[option(default = 0.75, from = 0, to = 1)]
        apart: f64,
    }
}

pub fn add_stairs(canvas: &mut Canvas, options: &FarStairs) -> Result<()> {
    let Design { up: wanted_up, body, .. } = canvas.design;
    if canvas.stairs().is_some_and(|stairs| wanted_up.is_none_or(|up| up == stairs.up)) {
        // Gates may follow, and no doorway can be widened once it has one.
        return widen(canvas);
    }
    take_back_stairs(canvas);
    canvas.layout.stairs = [None; 2];
    widen(canvas)?;
    // Any that are left were drawn by a vault, or are locked.
    let LevelView { up: drawn_up, down: drawn_down, .. } = canvas.design.level_view(&canvas.map, canvas.layout);
    let drawn = [drawn_up, drawn_down];
    let mut ground = Ground::of(canvas)?;
    if let Some(up) = wanted_up.filter(|&up| drawn_up != Some(up)) {
        if drawn_up.is_some() {
            return Err(canvas.failure(Error::UpTaken, UP_STAIRS_ARE_ELSEWHERE));
        }
        Error::UpTaken.unless(drawn_down != Some(up) && ground.free.get(up))?;
        dig_landing(canvas, &mut ground, up)?;
    }

    let fixed = [wanted_up.or(drawn_up), drawn_down];
    let mut landings = ground.in_the_open()?;
    landings.and(&floor_for_stairs(canvas, &mut ground, fixed, body)?);
    let stairs = match choose(canvas, fixed, &landings, options)? {
        Some(stairs) => stairs,
        // A maze has no landings, so it gets them dug.
        None => {
            let floor = floor_for_stairs(canvas, &mut ground, fixed, 1)?;
            let Some(stairs) = choose(canvas, fixed, &floor, options)? else {
                return Err(canvas.failure(Error::NoFloor, why_no_stairs(canvas)?));
            };
            for (stair, _) in stairs.into_iter().zip(fixed).filter(|(_, fixed)| fixed.is_none()) {
                dig_landing(canvas, &mut ground, stair)?;
            }
            stairs
        }
    };
    let Palette { floor, stairs_up, stairs_down, .. } = canvas.map.palette;
    for (way, (at, tile)) in stairs.into_iter().zip([stairs_up, stairs_down]).enumerate() {
        canvas.list_stair(way, Stair { at, tile, covered: drawn[way].is_none().then_some(floor) }, Neighbours::Four);
        canvas.fill(Rect::tile(at), tile);
    }
    Ok(())
}

/// The clear floor that a creature can reach from a stair that is fixed, or else where it has most room.
fn floor_for_stairs(canvas: &Canvas, ground: &mut Ground, fixed: [Option<Point>; 2], body: u32) -> Result<BitGrid> {
    let start = fixed[0].or(fixed[1]);
    if !canvas.promises.was_broken(Breach::WayDownIsShut) {
        return ground.clear_floor(start, body);
    }
    let barriers = canvas.unintended_barriers()?;
    ground.open.and_not(&barriers);
    let floor = ground.clear_floor(start, body);
    ground.open.or(&barriers);
    floor
}

fn why_no_stairs(canvas: &Canvas) -> Result<&'static str> {
    Ok(match count_regions(canvas.view(), Neighbours::Four)? {
        0 => "the level has no floor yet; add a stage that digs some before it",
        1 => "the stairs need two tiles of plain floor that are over 12 tiles apart; give the level more floor",
        _ if canvas.rooms().len() > 1 => "the rooms are not joined; add link_rooms or connect before it",
        _ => "the level's floor is in separate pieces; add connect before it",
    })
}

/// The up stairs and the down, of which either may be fixed.
fn choose(
    canvas: &mut Canvas,
    fixed: [Option<Point>; 2],
    sites: &BitGrid,
    options: &FarStairs,
) -> Result<Option<[Point; 2]>> {
    let first = match fixed {
        [Some(up), Some(down)] => return Ok(Some([up, down])),
        [Some(stair), None] | [None, Some(stair)] => stair,
        [None, None] => {
            // Far from any tile is near one end of the level.
            let Some(anywhere) = sites.nth(canvas.rng.below(sites.count() as u32) as usize) else { return Ok(None) };
            far_site(canvas, anywhere, sites.points(), options)?.unwrap_or(anywhere)
        }
    };
    let out_of_sight = sites.points().filter(|&other| !are_near(first, other));
    let second = far_site(canvas, first, out_of_sight, options)?;
    Ok(second.map(|second| if fixed[1].is_some() { [second, first] } else { [first, second] }))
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
