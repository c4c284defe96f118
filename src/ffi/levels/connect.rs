//! Joining regions.

use crate::analysis::TileCost;
use crate::ffi::Handle;
use crate::ffi::args::{check_output, input, put, with_handle};
use crate::ffi::options::{init, read, released};
use crate::grid::Neighbours;
use crate::stages::{ConnectOptions, ConnectReport};

/// How to join regions.
#[derive(Default)]
#[repr(C)]
pub struct RawConnectOptions {
    /// What counts as joined: 4, 8 or 6. Tunnels take four-way steps in any case. Default 4.
    pub neighbours: Neighbours,
    /// What a tunnel leaves on tiles other than the palette's wall, such as a bridge. Default 0, meaning floor.
    pub crossing_tile: u32,
    /// The cost of digging each unwalkable tile value. Unless listed, the palette's wall costs 1 and any other 4.
    /// Walkable tiles are free.
    pub costs: *const TileCost,
    /// The length of `costs`. Default 0.
    pub cost_count: usize,
    /// Where to write what was done, and what could not be joined. Default NULL.
    pub report: *mut ConnectReport,
}

released!(RawConnectOptions { neighbours, crossing_tile, costs, cost_count, report } with 5 fields);

/// Fills the options with their defaults. Pass `sizeof options` as `size`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_connect_options_init(options: *mut RawConnectOptions, size: usize) -> i32 {
    // SAFETY: `options` is NULL or has `size` bytes.
    unsafe { init(options, size) }
}

/// Joins all regions with the cheapest tunnels, which keep off the map's outermost tiles and off locked ones.
/// Regions that cannot be joined are a shortfall: see the options' `report`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_connect(drunk: Option<&mut Handle>, options: *const RawConnectOptions) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    with_handle(drunk, |drunk| unsafe {
        let raw = read(options)?;
        check_output(raw.report, drunk)?;
        let options = ConnectOptions {
            neighbours: raw.neighbours,
            costs: input(raw.costs, raw.cost_count)?,
            crossing_tile: Some(raw.crossing_tile).filter(|&tile| tile != 0),
        };
        drunk.connect(&options).map(|report| put(raw.report, report))
    })
}
