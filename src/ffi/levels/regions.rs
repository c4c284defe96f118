//! Regions and distances.

use crate::ffi::Handle;
use crate::ffi::args::{check_apart, check_output, input, output, put, with_handle, with_output};
use crate::grid::{Neighbours, Point};
use crate::stages::Choice;

/// Writes width x height labels: 0 for a wall, and for a walkable tile its region, numbered from 1 to `count` in the
/// order that they are met row by row. `neighbours` is 4, 8 or 6. With NULL and 0 it only counts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_label_regions(
    drunk: Option<&mut Handle>,
    neighbours: u32,
    labels: *mut u32,
    len: usize,
    count: *mut u32,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    with_handle(drunk, |drunk| unsafe {
        let neighbours = Neighbours::from_number(neighbours)?;
        let area = drunk.tiles().len();
        check_apart(labels, len.min(area), drunk.tiles())?;
        check_output(count, drunk)?;
        let regions = match labels.is_null() && len == 0 {
            true => drunk.count_regions(neighbours)?,
            false => drunk.label_regions(neighbours, output(labels, len, area)?)?,
        };
        put(count, regions);
        Ok(())
    })
}

/// Writes width x height distances, in steps from the nearest source: UINT_MAX on walls and where none reaches. A
/// source on a wall reaches nothing. `neighbours` is 4, 8 or 6.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_distance_map(
    drunk: Option<&mut Handle>,
    neighbours: u32,
    sources: *const Point,
    source_count: usize,
    distances: *mut u32,
    len: usize,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    with_handle(drunk, |drunk| unsafe {
        let (neighbours, sources, area) =
            (Neighbours::from_number(neighbours)?, input(sources, source_count)?, drunk.tiles().len());
        check_apart(distances, len.min(area), drunk.tiles())?;
        check_apart(distances, len.min(area), sources)?;
        drunk.distance_map(neighbours, sources, output(distances, len, area)?)
    })
}

/// Turns every region but the largest into wall; `filled` is how many regions that was. Locked tiles stay.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_keep_largest_region(
    drunk: Option<&mut Handle>,
    neighbours: u32,
    filled: *mut u32,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    unsafe { with_output(drunk, filled, |drunk| drunk.keep_largest_region(Neighbours::from_number(neighbours)?)) }
}

/// Turns every region of fewer than `min_size` tiles into wall; `filled` is how many regions that was. Locked tiles
/// stay.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_fill_small_regions(
    drunk: Option<&mut Handle>,
    neighbours: u32,
    min_size: u32,
    filled: *mut u32,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    unsafe {
        with_output(drunk, filled, |drunk| drunk.fill_small_regions(Neighbours::from_number(neighbours)?, min_size))
    }
}
