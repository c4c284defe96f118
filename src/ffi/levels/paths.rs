//! Cheapest paths, and six- and eight-way steps.

use crate::analysis::{PathOptions, TileCost};
use crate::error::{Error, Result};
use crate::ffi::Handle;
use crate::ffi::args::{check_output, input, put, put_list, with_handle};
use crate::ffi::options::{init, read, released};
use crate::grid::{Neighbours, Point};
use crate::stages::Choice;

/// How a path may go.
#[derive(Default)]
#[repr(C)]
pub struct RawPathOptions {
    /// 4, 8 or 6. A diagonal step costs the same as any other. Default 4.
    pub neighbours: Neighbours,
    /// The cost of entering each tile value. One that is not listed costs 1 if walkable, and is otherwise impassable.
    pub costs: *const TileCost,
    /// The length of `costs`. Default 0.
    pub cost_count: usize,
}

released!(RawPathOptions { neighbours, costs, cost_count } with 3 fields);

unsafe fn path_options<'a>(options: *const RawPathOptions) -> Result<PathOptions<'a>> {
    // SAFETY: the exports' contract covers every pointer.
    unsafe {
        let raw = read(options)?;
        Ok(PathOptions { neighbours: raw.neighbours, costs: input(raw.costs, raw.cost_count)? })
    }
}

/// Fills the options with their defaults. Pass `sizeof options` as `size`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_path_options_init(options: *mut RawPathOptions, size: usize) -> i32 {
    // SAFETY: `options` is NULL or has `size` bytes.
    unsafe { init(options, size) }
}

/// Lists a cheapest path, both ends included, or returns DRUNKARD_ERROR_NO_PATH. `cost` is that of entering each
/// tile after the first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_cheapest_path(
    drunk: Option<&mut Handle>,
    from: Point,
    to: Point,
    options: *const RawPathOptions,
    path: *mut Point,
    len: usize,
    count: *mut usize,
    cost: *mut u64,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    with_handle(drunk, |drunk| unsafe {
        check_output(cost, drunk)?;
        let route = drunk.cheapest_path(from, to, &path_options(options)?)?;
        let listed = put_list(&route.points, path, len, count, drunk.tiles());
        if listed != Err(Error::BufferOverlap) {
            put(cost, route.cost);
        }
        listed
    })
}

/// Plans a cheapest path from the walker to the target, for drunkard_walk_path to follow. It runs out early if
/// something else moves the walker.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_cheapest_path_to_target(
    drunk: Option<&mut Handle>,
    options: *const RawPathOptions,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    with_handle(drunk, |drunk| unsafe { drunk.cheapest_path_to_target(&path_options(options)?) })
}

/// Plans a straight line to the target in four-way steps, so that its tiles touch by their sides.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_four_way_line_path_to_target(drunk: Option<&mut Handle>) -> i32 {
    with_handle(drunk, |drunk| {
        drunk.four_way_line_path_to_target();
        Ok(())
    })
}

/// Steps to any of 4, 8 or 6 neighbours with equal odds, staying in bounds as drunkard_step_by does.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_step_random_among(drunk: Option<&mut Handle>, neighbours: u32) -> i32 {
    with_handle(drunk, |drunk| {
        Neighbours::from_number(neighbours).map(|neighbours| drunk.step_random_among(neighbours))
    })
}

/// Steps to one of 4, 8 or 6 neighbours, biased by a weight from 0 to 1: 0.5 is unbiased, 1 takes a shortest way to
/// the target and 0 flees. On the target it stays. For 4 this is drunkard_step_to_target.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_step_to_target_among(drunk: Option<&mut Handle>, neighbours: u32, weight: f64) -> i32 {
    with_handle(drunk, |drunk| drunk.step_to_target_among(Neighbours::from_number(neighbours)?, weight))
}
