//! Terrain: lakes, rivers and patches, which never cut the level apart or cover what is placed.
//!
//! Each is painted in a window round it. Whatever that parts there is then joined again by the shortest bridges, so the
//! level stays whole without a look at the rest of it.

use super::outline::{Outline, river_width};
use crate::analysis::Regions;
use crate::error::Result;
use crate::grid::{BitGrid, Neighbours, Rect};
use crate::memory;
use crate::stages::ground::Ground;
use crate::stages::mending::{mend_gaps, passages};
use crate::stages::quota::Quota;
use crate::stages::{Canvas, Manner, RequiredTile, StageInfo, choice, options, stage};

pub const STAGE: StageInfo = stage!(
    "add_terrain",
    "Adds lakes or rivers, with bridges wherever they would cut the level apart. If its tile is walkable, such as grass, it adds patches of ground instead. It keeps clear of stairs, doors and things.",
    |canvas, options: Terrain, quota: Quota| add_terrain(canvas, options, quota)
).in_manner(Manner::COUNTS_FEATURES);

// Maps depend on each of these.
/// Random tiles to try for the middle of a lake, which must be floor.
const PROBES: u32 = 64;
/// Floor that a lake leaves by itself is drowned, not bridged, if it has fewer tiles than this.
const SMALLEST_ISLAND: u32 = 12;
/// Room round a lake for its shore, and for mending the gaps that this leaves.
const MARGIN: u32 = 5;
/// Rivers that average fewer widths apart than this run into each other all along their way.
const RIVER_SPACING: u32 = 12;
/// Up to this many tiles, an area gets all the rivers that `every` asks for, however crowded they are.
const LARGE_AREA: u32 = 256 * 256;

/// Laying terrain goes over its window several times.
const WORK_PER_TILE: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Lake,
    River,
}

choice!(Form { Lake: "lake", River: "river" } else OptionValue);

options! {
    struct Terrain {
        /// What it is made of.
        #[option(default = RequiredTile(0))]
        tile: RequiredTile,
        /// Where it may be. By default, everything inside the map's outermost tiles.
        #[option(default = Rect::default())]
        area: Rect,
        /// A rounded lake or patch, or a river from one side of the area to the other. On an area of over 256x256
        /// tiles,
        /// `every` adds no more rivers than fit side by side.
        #[option(default = Form::Lake)]
        shape: Form,
        /// About how wide the largest lake is, in tiles. The smallest is half as wide, and a river is a quarter as
        /// wide.
        #[option(default = 12, from = 2, to = 500)]
        size: u32,
        /// A walkable tile to ring it with, such as shallows. By default, none.
        #[option(default = None)]
        shore: Option<u32>,
        /// What a bridge is made of. By default, floor.
        #[option(default = None)]
        bridge: Option<u32>,
        /// Let unwalkable terrain and its shore wear away the rock too. They never do once there are gates or secret
        /// doors.
        #[option(default = true)]
        erodes: bool,
    }
}

fn add_terrain(canvas: &mut Canvas, options: &Terrain, quota: &Quota) -> Result<()> {
    let area = canvas.map.work_area(options.area)?;
    let mut count = quota.for_stage(canvas, area);
    if options.shape == Form::River {
        let most = quota.count as usize + most_extra_rivers(area, options.size, quota.every);
        count = count.min(most);
        canvas.stage.wanted = canvas.stage.wanted.min(most);
    }
    // Random tiles would seldom hit a small mask.
    let aimed_at =
        canvas.stage.mask.as_ref().map(|mask| memory::collect(mask.tiles.points().filter(|&at| area.contains(at))));
    let aimed_at = aimed_at.transpose()?;
    for _ in 0..count {
        let outline = match options.shape {
            Form::River => Outline::river(area, options.size, canvas.rng),
            Form::Lake => {
                let on_floor = |_| {
                    let at = match &aimed_at {
                        Some(tiles) => *tiles.get(canvas.rng.below(tiles.len() as u32) as usize)?,
                        None => canvas.rng.point_in(area),
                    };
                    Some(at).filter(|&at| canvas.is_vacant(at))
                };
                let Some(centre) = (0..PROBES).find_map(on_floor) else { break };
                Outline::lake(centre, area, options.size, canvas.rng)
            }
        };
        canvas.stage.placed += usize::from(lay(canvas, options, &outline)?);
        canvas.cancel.check(outline.bounds.grown(MARGIN as i32).area() * WORK_PER_TILE)?;
    }
    Ok(())
}

/// The most rivers that `every` adds. Each crosses the whole area, so on a large one, a number in step with its tiles
/// would flood it.
fn most_extra_rivers(area: Rect, size: u32, every: u32) -> usize {
    let well_spaced = (area.width + area.height) / (RIVER_SPACING * river_width(size));
    well_spaced.max(LARGE_AREA.div_ceil(every.max(1))) as usize
}

/// False if it covered nothing.
fn lay(canvas: &mut Canvas, options: &Terrain, outline: &Outline) -> Result<bool> {
    let (tile, body) = (options.tile.0, canvas.design.body);
    let mut ground = Ground::around(canvas, outline.bounds, MARGIN + body)?;
    let is_walkable = tile >= canvas.map.threshold;
    let mut usable = ground.floor.try_clone()?;
    if options.erodes && !is_walkable && !canvas.layout.has_wards {
        usable.or(&ground.rock);
    }
    let spared = ground.fittings.grown(if is_walkable { 0 } else { body })?;
    usable.and_not(&spared);

    let open_before = ground.open.try_clone()?;
    let mut terrain = outline.draw(&ground)?;
    terrain.and(&usable);
    if !is_walkable && open_before.points().all(|at| terrain.get(at)) {
        // It would drown the level's last floor, or lies wholly in rock.
        return Ok(false);
    }
    if let Some(shore_tile) = options.shore {
        let mut shore = terrain.grown(1)?;
        shore.and(&usable);
        ground.paint(canvas, &shore, shore_tile);
        ground.open.or(&shore);
    }
    if is_walkable {
        ground.paint(canvas, &terrain, tile);
        return Ok(!terrain.is_empty());
    }

    ground.open.and_not(&terrain);
    terrain.or(&islets(&ground.open, &usable)?);
    ground.open.and_not(&terrain);
    ground.paint(canvas, &terrain, tile);
    // For the largest creature first, since its bridges serve the smallest too.
    for body in [body, 1].into_iter().take(body.min(2) as usize) {
        let bridges = passages(&ground.open, &terrain, body)?;
        ground.open.or(&bridges);
        ground.paint(canvas, &bridges, options.bridge.unwrap_or(canvas.map.palette.floor));
    }
    let rock = ground.diggable()?;
    let mended = mend_gaps(&mut ground.open, &[&terrain, &rock, &ground.free])?;
    ground.paint(canvas, &mended, options.shore.unwrap_or(canvas.map.palette.floor));
    if options.shore.is_some() {
        ground.paint(canvas, &stranded(&ground.open, &open_before)?, canvas.map.palette.wall);
    }
    Ok(!terrain.is_empty())
}

/// The small regions that hold nothing and lead nowhere.
fn islets(open: &BitGrid, usable: &BitGrid) -> Result<BitGrid> {
    let regions = Regions::of(open.try_clone()?, Neighbours::Four)?;
    let mut sizes = regions.sizes()?;
    // A level's last floor is no islet.
    let largest = Regions::largest(&sizes);
    regions.for_each_run(|y, columns, label| {
        if label == largest || !usable.has_all(Rect::run(y, columns)) {
            sizes[label as usize] = u32::MAX;
        }
    });
    regions.tiles_where(|label| sizes[label as usize] < SMALLEST_ISLAND)
}

/// Shore that was worn out of the rock, and joins no earlier floor.
fn stranded(open: &BitGrid, open_before: &BitGrid) -> Result<BitGrid> {
    let regions = Regions::of(open.try_clone()?, Neighbours::Four)?;
    let mut is_joined = memory::zeroed::<bool>(regions.count as usize + 1)?;
    regions.for_each_run(|y, columns, label| is_joined[label as usize] |= open_before.any_in(Rect::run(y, columns)));
    regions.tiles_where(|label| !is_joined[label as usize])
}
