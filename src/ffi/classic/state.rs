//! The handle and its state.

use crate::classic::Place;
use crate::ffi::{Handle, put};
use crate::grid::{Point, Tiles, checked_area};
use crate::sys::try_box;
use alloc::boxed::Box;
use core::ptr::NonNull;

/// Makes a handle that carves `tiles`: width x height values, row by row, which stay yours. Nothing counts as opened
/// yet, whatever they hold. The handle picks its own seed.
///
/// Returns NULL when out of memory, for NULL tiles with an area, and for an area or a side above 2^30.
/// Every other function in this header does nothing with a NULL handle, and returns 0 or false.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_create(tiles: *mut u32, width: u32, height: u32) -> Option<Box<Handle>> {
    let area = checked_area(width, height).ok()?;
    let start = if area == 0 { NonNull::dangling() } else { NonNull::new(tiles)? };
    // SAFETY: the caller keeps the tiles alive, and leaves them alone, during every call that uses them.
    let tiles = unsafe { Tiles::shared(start, area) };
    try_box(Handle::with_tiles(tiles, width, height).ok()?)
}

/// Frees the handle. It does not touch the tiles, which may be freed first.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_destroy(drunk: Option<Box<Handle>>) {
    drop(drunk);
}

/// Sets the lowest tile value that is open, for later calls. It is 1 at first.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_set_open_threshold(drunk: Option<&mut Handle>, threshold: u32) {
    if let Some(drunk) = drunk {
        drunk.set_open_threshold(threshold);
    }
}

/// Puts the outermost tiles out of bounds for later calls, or back in. They are in bounds at first.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_set_border(drunk: Option<&mut Handle>, border: bool) {
    if let Some(drunk) = drunk {
        drunk.set_border(border);
    }
}

/// Whether the tile has been marked and flushed, and not closed since. False off the map.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_is_opened(drunk: Option<&mut Handle>, x: i32, y: i32) -> bool {
    drunk.is_some_and(|drunk| drunk.is_opened(Point::new(x, y)))
}

/// Whether the tile has been marked since the last flush. False off the map.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_is_marked(drunk: Option<&mut Handle>, x: i32, y: i32) -> bool {
    drunk.is_some_and(|drunk| drunk.is_marked(Point::new(x, y)))
}

/// Writes the tile, if it is in bounds. A value at or above the threshold marks it; a lower one leaves it neither
/// marked nor opened.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_mark(drunk: Option<&mut Handle>, x: i32, y: i32, tile: u32) {
    if let Some(drunk) = drunk {
        drunk.mark(Point::new(x, y), tile);
    }
}

/// Turns the marked tiles into opened ones.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_flush_marks(drunk: Option<&mut Handle>) {
    if let Some(drunk) = drunk {
        drunk.flush_marks();
    }
}

/// The number of opened tiles.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_count_opened(drunk: Option<&mut Handle>) -> u32 {
    drunk.map_or(0, |drunk| drunk.with_opened(|drunk| drunk.count_opened()))
}

/// The opened share of the whole map, border included, from 0 to 1. NaN if the map has no tiles.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_percent_opened(drunk: Option<&mut Handle>) -> f64 {
    drunk.map_or(0.0, |drunk| drunk.with_opened(|drunk| drunk.share_opened()))
}

/// Picks a random opened tile, or (0, 0) if there is none. A NULL output is skipped.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_random_opened(drunk: Option<&mut Handle>, x: *mut u32, y: *mut u32) {
    if let Some(drunk) = drunk {
        let point = drunk.random_point(Place::Opened);
        // SAFETY: each output is NULL or writable.
        unsafe {
            put(x, point.x as u32);
            put(y, point.y as u32);
        }
    }
}

/// The walker's column; -1 at first.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_get_x(drunk: Option<&mut Handle>) -> i32 {
    drunk.map_or(0, |drunk| drunk.position().x)
}

/// The walker's row; -1 at first.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_get_y(drunk: Option<&mut Handle>) -> i32 {
    drunk.map_or(0, |drunk| drunk.position().y)
}

/// The target's column; -1 at first.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_get_target_x(drunk: Option<&mut Handle>) -> i32 {
    drunk.map_or(0, |drunk| drunk.target().x)
}

/// The target's row; -1 at first.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_get_target_y(drunk: Option<&mut Handle>) -> i32 {
    drunk.map_or(0, |drunk| drunk.target().y)
}

/// The target's column minus the walker's.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_get_dx_to_target(drunk: Option<&mut Handle>) -> i32 {
    drunk.map_or(0, |drunk| (drunk.target() - drunk.position()).x)
}

/// The target's row minus the walker's.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_get_dy_to_target(drunk: Option<&mut Handle>) -> i32 {
    drunk.map_or(0, |drunk| (drunk.target() - drunk.position()).y)
}
