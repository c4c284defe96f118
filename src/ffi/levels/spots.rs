//! Stairs and spawns.

use crate::error::Error;
use crate::ffi::Handle;
use crate::ffi::args::{check_apart, check_output, output, put, with_handle, with_output};
use crate::ffi::options::{init, read, released};
use crate::grid::{Point, Stairs};
use crate::stages::{SpawnOptions, StairsOptions};

released!(StairsOptions with 2 fields);
released!(SpawnOptions with 2 fields);

/// Fills the options with their defaults. Pass `sizeof options` as `size`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_stairs_options_init(options: *mut StairsOptions, size: usize) -> i32 {
    // SAFETY: `options` is NULL or has `size` bytes.
    unsafe { init(options, size) }
}

/// Finds two tiles of plain floor, not beside a door, at least half the longest walk between such tiles apart, and
/// writes nothing. It takes one draw, to say which is the way up.
/// A stair that the map already has, locked or one of up to eight of its kind, is kept as that end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_find_stairs(
    drunk: Option<&mut Handle>,
    options: *const StairsOptions,
    stairs: *mut Stairs,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    unsafe { with_output(drunk, stairs, |drunk| drunk.find_stairs(&read(options)?)) }
}

/// Writes the palette's stairs where drunkard_find_stairs says, never on locked tiles. Stairs that this handle
/// wrote before give way to the tiles that they covered.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_place_stairs(
    drunk: Option<&mut Handle>,
    options: *const StairsOptions,
    stairs: *mut Stairs,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    unsafe { with_output(drunk, stairs, |drunk| drunk.place_stairs(&read(options)?)) }
}

/// Reads the stairs that this handle last placed, or returns DRUNKARD_ERROR_NO_STAIRS unless both are there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_get_stairs(drunk: Option<&Handle>, stairs: *mut Stairs) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    unsafe { with_output(drunk, stairs, |drunk| drunk.stairs().ok_or(Error::NoStairs)) }
}

/// Fills the options with their defaults. Pass `sizeof options` as `size`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_spawn_options_init(options: *mut SpawnOptions, size: usize) -> i32 {
    // SAFETY: `options` is NULL or has `size` bytes.
    unsafe { init(options, size) }
}

/// Picks `len` random tiles of plain floor with no thing on it, spaced apart. `count` is lower only if every other such
/// tile is too near one of them.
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
        check_output(count, drunk)?;
        drunk.pick_spawns(&options, output(spawns, len, len)?).map(|found| put(count, found))
    })
}
