//! Joining regions with the cheapest tunnels.

use crate::analysis::{CostTable, Regions, TileCost, find_tunnels};
use crate::error::{Error, Result};
use crate::grid::{Neighbours, Point, Rect};
use crate::stages::{Canvas, StageInfo, options, stage};

pub const STAGE: StageInfo = stage!(
    "connect",
    "Joins all the separate pieces of floor, digging as little as it can.",
    |canvas, options: ConnectOptions| {
        canvas.promises.joining_steps = options.neighbours;
        connect(canvas, options)
    }
);

/// Unless listed, water and the like cost more than wall, so that tunnels cross them by the shortest way. Maps depend
/// on
/// it.
const CROSSING_COST: u32 = 4;

options! {
    /// How to join regions.
    #[derive(Clone, Copy, Debug)]
    pub struct ConnectOptions<'a> {
        /// Which tiles count as joined: 4 by their sides, 8 by their corners too, or 6 as hexes. Tunnels are never
        /// diagonal.
        #[option(default = Neighbours::Four)]
        pub neighbours: Neighbours,
        /// The cost of digging each unwalkable tile, up to 10000, or 0 for impassable. By default, wall costs 1 and any
        /// other tile costs 4.
        #[option(default = &[])]
        pub costs: &'a [TileCost],
        /// What a tunnel leaves on tiles other than wall, such as a bridge. By default, floor.
        #[option(default = None)]
        pub crossing_tile: Option<u32>,
    }
}

/// What joining regions did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct ConnectReport {
    /// The number of regions there were.
    pub regions_before: u32,
    /// The number there are now. More than 1 if locks, impassable tiles or the border keep some apart.
    pub regions_after: u32,
    /// The number of tiles changed.
    pub tiles_dug: u32,
    /// A tile that could not be joined to the largest region, or (-1, -1).
    pub unjoined: Point,
}

pub fn connect(canvas: &mut Canvas, options: &ConnectOptions) -> Result<ConnectReport> {
    let palette = canvas.map.palette;
    let crossing = options.crossing_tile.unwrap_or(palette.floor);
    canvas.map.check_palette(&[])?;
    Error::CrossingTile.unless(crossing >= canvas.map.threshold)?;
    let costs = CostTable::new(options.costs, |tile| if tile == palette.wall { 1 } else { CROSSING_COST })?;

    let regions = Regions::of(canvas.map.view().walkable()?, options.neighbours)?;
    let (count, unjoined) = (regions.count, Point::new(-1, -1));
    let mut report = ConnectReport { regions_before: count, regions_after: count, tiles_dug: 0, unjoined };
    if count > 1 {
        let tunnels;
        (tunnels, report.regions_after) =
            find_tunnels(canvas.map.view(), canvas.map.locks.bits(), regions, costs, CROSSING_COST)?;
        canvas.map.note_own_floor();
        tunnels.for_each_run(|y, columns| {
            for tile in canvas.run_to_write(Rect::run(y, columns)) {
                *tile = if *tile == palette.wall { palette.floor } else { crossing };
                report.tiles_dug += 1;
            }
        });
    }
    canvas.map.adopt();
    if report.regions_after > 1 {
        let regions = Regions::of(canvas.map.view().walkable()?, options.neighbours)?;
        let largest = Regions::largest(&regions.sizes()?);
        report.regions_after = regions.count;
        regions.for_each_run(|y, columns, label| {
            if label != largest && report.unjoined == unjoined {
                report.unjoined = Point::new(columns.start as i32, y);
            }
        });
    }
    Ok(report)
}
