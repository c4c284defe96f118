//! Stairs and spawns.

use crate::ffi::Handle;
use crate::ffi::args::{check_apart, output, put, with_handle};
use crate::ffi::options::{fields, init, read};
use crate::{Error, Point, SpawnOptions, Stairs, StairsOptions};

fields!(StairsOptions { neighbours, avoid_locked });
fields!(SpawnOptions { spacing, avoid_locked });

/// Fills the options with their defaults. Pass `sizeof options` as `size`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_stairs_options_init(options: *mut StairsOptions, size: usize) -> i32 {
    // SAFETY: `options` is NULL or has `size` bytes.
    unsafe { init(options, size) }
}

/// Finds two distinct walkable tiles, at least half the longest walk between allowed tiles apart, and writes
/// nothing. Doors, and the tiles beside them, are not allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_find_stairs(
    drunk: Option<&mut Handle>,
    options: *const StairsOptions,
    stairs: *mut Stairs,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    with_handle(drunk, |drunk| unsafe { drunk.find_stairs(&read(options)?).map(|found| put(stairs, found)) })
}

/// Writes the palette's stairs where drunkard_find_stairs says, never on locked tiles. Stairs that this handle
/// placed before become floor.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_place_stairs(
    drunk: Option<&mut Handle>,
    options: *const StairsOptions,
    stairs: *mut Stairs,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    with_handle(drunk, |drunk| unsafe { drunk.place_stairs(&read(options)?).map(|placed| put(stairs, placed)) })
}

/// Reads the stairs that this handle last placed, or returns DRUNKARD_ERROR_NO_STAIRS.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_get_stairs(drunk: Option<&Handle>, stairs: *mut Stairs) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    with_handle(drunk, |drunk| unsafe { drunk.stairs().map(|placed| put(stairs, placed)).ok_or(Error::NoStairs) })
}

/// Fills the options with their defaults. Pass `sizeof options` as `size`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_spawn_options_init(options: *mut SpawnOptions, size: usize) -> i32 {
    // SAFETY: `options` is NULL or has `size` bytes.
    unsafe { init(options, size) }
}

/// Picks `len` random walkable tiles, spaced apart. `count` is lower only if every other tile is too near one of
/// them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_pick_spawns(
    drunk: Option<&mut Handle>,
    options: *const SpawnOptions,
    spawns: *mut Point,
    len: usize,
    count: *mut usize,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    with_handle(drunk, |drunk| unsafe {
        let options = read(options)?;
        check_apart(spawns, len, drunk.tiles())?;
        drunk.pick_spawns(&options, output(spawns, len, len)?).map(|found| put(count, found))
    })
}
