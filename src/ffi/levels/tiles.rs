//! The palette, locks, and adopting loaded tiles.

use crate::ffi::Handle;
use crate::ffi::args::{put_list, with_handle, with_output};
use crate::grid::{Palette, Point, Rect};
use crate::memory;

/// Sets the tile values that level calls write. Each call checks them against the open threshold.
/// NULL means the default.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_set_palette(drunk: Option<&mut Handle>, palette: Option<&Palette>) -> i32 {
    with_handle(drunk, |drunk| {
        drunk.set_palette(palette.copied().unwrap_or_default());
        Ok(())
    })
}

/// Reads the palette.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_get_palette(drunk: Option<&Handle>, palette: *mut Palette) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    unsafe { with_output(drunk, palette, |drunk| Ok(drunk.palette())) }
}

/// Keeps level calls from changing a rectangle's tiles. Classic calls ignore locks.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_lock(drunk: Option<&mut Handle>, rect: Rect) -> i32 {
    with_handle(drunk, |drunk| drunk.lock(rect))
}

/// Lets level calls change a rectangle's tiles again.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_unlock(drunk: Option<&mut Handle>, rect: Rect) -> i32 {
    with_handle(drunk, |drunk| drunk.unlock(rect))
}

/// Counts the locked tiles of a rectangle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_count_locked(drunk: Option<&Handle>, rect: Rect, count: *mut u32) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    unsafe { with_output(drunk, count, |drunk| drunk.count_locked(rect)) }
}

/// Whether a tile is locked. False off the map.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_is_locked(drunk: Option<&Handle>, x: i32, y: i32) -> bool {
    drunk.is_some_and(|drunk| drunk.is_locked(Point::new(x, y)))
}

/// Lists width x height tiles, row by row: the map's own, but with wall in place of furniture that blocks the way.
/// Make collision shapes of these. The handle's paths, distances, regions and surveys use them already.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_get_walking_tiles(
    drunk: Option<&mut Handle>,
    tiles: *mut u32,
    len: usize,
    count: *mut usize,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    with_handle(drunk, |drunk| unsafe {
        put_list(drunk.walking_tiles()?.view().tiles(), tiles, len, count, drunk.tiles())
    })
}

/// Lists the tiles that furniture blocks, in order, each as y * width + x. Most levels have none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_get_blocked_tiles(
    drunk: Option<&mut Handle>,
    places: *mut u32,
    len: usize,
    count: *mut usize,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    with_handle(drunk, |drunk| unsafe {
        put_list(&memory::collect(drunk.walking_tiles()?.blocked())?, places, len, count, drunk.tiles())
    })
}

/// Makes the opened tiles exactly the walkable ones, row by row, and drops the marks, so that classic calls see a
/// map that you loaded or edited. Rooms, doors and stairs that are gone leave their lists.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_adopt_tiles(drunk: Option<&mut Handle>) -> i32 {
    with_handle(drunk, |drunk| {
        drunk.adopt_tiles();
        Ok(())
    })
}
