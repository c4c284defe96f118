//! Each style's recipe. A released seed must keep its level, so nothing here may change once released.

use super::options::{GALLERY_SPACING, cave_options, open_share, room_sizes, smooth_options, walker_options};
use crate::analysis::Regions;
use crate::error::Result;
use crate::grid::{Neighbours, Point, Rect};
use crate::rng::Rng;
use crate::stages::dig::{cave, maze, noise, walker};
use crate::stages::rooms::sizes::RoomSizes;
use crate::stages::rooms::{bsp, link, network, place, scatter};
use crate::stages::shape::smooth;
use crate::stages::sketch::Sketch;
use crate::stages::{
    BspOptions, CaveOptions, GenerateOptions, LinkOptions, MazeOptions, PlaceOptions, ScatterOptions, Style, Symmetry,
    WalkerOptions,
};

/// Each turning walker gets about this many tiles each way. One alone would take quadratic time to cross a long map.
const WALKER_PATCH: u32 = 14;
/// Pockets smaller than this are not worth a tunnel.
const SMALLEST_CAVERN: u32 = 16;

pub fn draw(style: Style, sketch: &mut Sketch, rng: &mut Rng, options: &GenerateOptions) -> Result<()> {
    let loop_share = options.loop_share;
    match style {
        Style::Cave => cave::carve(sketch, rng, &cave_options(options), cave::CLEARANCE).map(drop),
        Style::Walker => walkers(sketch, rng, &walker_options(options)),
        Style::Scatter => {
            let RoomSizes { min: min_room, max: max_room } = room_sizes(options, 3, 12);
            scatter::scatter(
                sketch,
                rng,
                &ScatterOptions { min_room, max_room, main_share: 0.45, ..Default::default() },
            )?;
            link_rooms(sketch, rng, loop_share)
        }
        // Corridors make up the rest of the share.
        Style::Rooms => rooms(sketch, rng, options, 0.85 * open_share(options, 0.32), 0.25),
        Style::Bsp => {
            let RoomSizes { min: min_room, max: max_room } = room_sizes(options, 4, 13);
            bsp::carve(sketch, rng, &BspOptions { min_room, max_room, loop_share, ..Default::default() }).map(drop)
        }
        Style::Cellular => {
            noise::scatter_floor(sketch, rng, open_share(options, 0.51));
            smooth::apply_rule(sketch, &smooth_options(options))?;
            fill_pockets(sketch)
        }
        Style::Maze => maze::carve(sketch, rng, &MazeOptions { braid: loop_share, ..Default::default() }).map(drop),
        Style::Mixed => {
            let open_share = open_share(options, 0.4);
            rooms(sketch, rng, options, 0.45 * open_share, 0.4)?;
            cave::carve(
                sketch,
                rng,
                &CaveOptions { open_share, symmetry: Symmetry::None, ..cave_options(options) },
                2 * cave::CLEARANCE,
            )
            .map(drop)
        }
    }
}

fn walkers(sketch: &mut Sketch, rng: &mut Rng, options: &WalkerOptions) -> Result<()> {
    let inside = sketch.inside();
    let (columns, rows) = (inside.width.div_ceil(WALKER_PATCH), inside.height.div_ceil(WALKER_PATCH));
    let cut = |side: u32, part: i32, parts: u32| (u64::from(side) * part as u64 / u64::from(parts)) as i32;
    let rock = sketch.free.count();
    let (mut area, mut opened) = (0, 0);
    for Point { x, y } in Rect::new(0, 0, columns, rows).points() {
        let first = Point::new(1 + cut(inside.width, x, columns), 1 + cut(inside.height, y, rows));
        let patch =
            Rect::spanning(first, Point::new(cut(inside.width, x + 1, columns), cut(inside.height, y + 1, rows)));
        area += patch.area();
        let share = |area: usize| (area as f64 * options.open_share) as usize;
        let wanted = share(area).saturating_sub(opened).min(share(patch.area()) + 1);
        let on_lattice = |at: i32| at - (at - 2) % GALLERY_SPACING as i32;
        let start = Point::new(on_lattice(patch.centre().x), on_lattice(patch.centre().y));
        let goal = walker::Goal { wanted, openable: rock - opened, stops_when_full: false };
        opened += walker::walk(sketch, rng, options, start, goal, |_| {})?.opened as usize;
    }
    Ok(())
}

fn rooms(
    sketch: &mut Sketch,
    rng: &mut Rng,
    options: &GenerateOptions,
    open_share: f64,
    disc_share: f64,
) -> Result<()> {
    let RoomSizes { min: min_room, max: max_room } = room_sizes(options, 4, 11);
    place::place(sketch, rng, &PlaceOptions { min_room, max_room, open_share, disc_share, ..Default::default() })?;
    link_rooms(sketch, rng, options.loop_share)
}

fn link_rooms(sketch: &mut Sketch, rng: &mut Rng, loop_share: f64) -> Result<()> {
    let network = network::Network::of_unlinked(&sketch.layout)?;
    let linked = link::link(sketch, rng, &LinkOptions { loop_share, ..Default::default() }, &network)?;
    sketch.layout.links = linked.links;
    sketch.layout.spare_rooms = Default::default();
    link::revive_spares(sketch, &linked.spares)
}

fn fill_pockets(sketch: &mut Sketch) -> Result<()> {
    let regions = Regions::of(sketch.open.try_clone()?, Neighbours::Four)?;
    let sizes = regions.sizes()?;
    regions.for_each_run(|y, columns, label| {
        if sizes[label as usize] < SMALLEST_CAVERN {
            sketch.open.clear_rect(Rect::run(y, columns));
        }
    });
    Ok(())
}
