//! Cheapest paths, and six- and eight-way steps.

use crate::analysis::{PathOptions, TileCost};
use crate::error::{Error, Result};
use crate::ffi::Handle;
use crate::ffi::args::{check_apart, check_output, input, output, put, put_list, with_handle};
use crate::ffi::options::{init, read, released};
use crate::grid::{Neighbours, Point};
use crate::stages::Choice;
use core::ptr::{null, null_mut};

/// How a path may go.
#[repr(C)]
pub struct RawPathOptions {
    /// 4, 8 or 6. Default 4.
    pub neighbours: Neighbours,
    /// The cost of entering each tile value. One that is not listed costs 1 if walkable, and is otherwise impassable.
    pub costs: *const TileCost,
    /// The length of `costs`. Default 0.
    pub cost_count: usize,
    /// If not NULL, drunkard_cheapest_path writes the path's cost here, not rounded. Default NULL.
    pub exact_cost: *mut f64,
    /// Whether an eight-way path may step diagonally past an impassable tile. Default true.
    pub cut_corners: bool,
    /// Whether a diagonal step costs root two times as much as a straight one, or the same. Default false.
    pub true_diagonals: bool,
    /// Use the fastest search, which may choose another of the equally cheap paths. Default false.
    pub quick: bool,
}

impl Default for RawPathOptions {
    fn default() -> Self {
        let PathOptions { neighbours, cut_corners, true_diagonals, quick, .. } = PathOptions::default();
        Self { neighbours, costs: null(), cost_count: 0, exact_cost: null_mut(), cut_corners, true_diagonals, quick }
    }
}

released!(RawPathOptions { neighbours, costs, cost_count, exact_cost, cut_corners, true_diagonals, quick } with 3, 7 fields);

unsafe fn path_options<'a>(raw: &RawPathOptions) -> Result<PathOptions<'a>> {
    let &RawPathOptions { neighbours, cut_corners, true_diagonals, quick, .. } = raw;
    // SAFETY: the exports' contract covers every pointer.
    let costs = unsafe { input(raw.costs, raw.cost_count) }?;
    Ok(PathOptions { neighbours, costs, cut_corners, true_diagonals, quick })
}

/// Fills the options with their defaults. Pass `sizeof options` as `size`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_path_options_init(options: *mut RawPathOptions, size: usize) -> i32 {
    // SAFETY: `options` is NULL or has `size` bytes.
    unsafe { init(options, size) }
}

/// Lists a cheapest path, both ends included, or returns DRUNKARD_ERROR_NO_PATH. `cost` is that of entering each
/// tile after the first; with true diagonals, it is rounded.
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
        let raw = read(options)?;
        check_output(raw.exact_cost, drunk)?;
        let route = drunk.cheapest_path(from, to, &path_options(&raw)?)?;
        let listed = put_list(&route.points, path, len, count, drunk.tiles());
        if listed != Err(Error::BufferOverlap) {
            put(cost, route.cost);
            put(raw.exact_cost, route.exact_cost());
        }
        listed
    })
}

/// Writes width x height distances: the cost of a cheapest path from the nearest source, or infinity if there is none
/// that costs at most `limit`. Pass infinity, or HUGE_VAL, for no limit. A source that cannot be entered reaches nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_weighted_distance_map(
    drunk: Option<&mut Handle>,
    options: *const RawPathOptions,
    sources: *const Point,
    source_count: usize,
    limit: f64,
    distances: *mut f64,
    len: usize,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    with_handle(drunk, |drunk| unsafe {
        let options = path_options(&read(options)?)?;
        let (sources, area) = (input(sources, source_count)?, drunk.tiles().len());
        check_apart(distances, len.min(area), drunk.tiles())?;
        check_apart(distances, len.min(area), sources)?;
        check_apart(distances, len.min(area), options.costs)?;
        drunk.weighted_distance_map(&options, sources, limit, output(distances, len, area)?)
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
    with_handle(drunk, |drunk| unsafe { drunk.cheapest_path_to_target(&path_options(&read(options)?)?) })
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
