//! Endless worlds.

use crate::error::Error;
use crate::ffi::args::{check_apart, output, put, put_list, status, with_handle};
use crate::ffi::options::{init, read, released};
use crate::grid::{Vec2, checked_area};
use crate::stages::choice;
use crate::sys::try_box;
use crate::world::{Address, Chunk, Tracker, ViewOptions, World, WorldOptions, WorldPoint, WorldStyle};
use alloc::boxed::Box;

choice!(WorldStyle { Cave: "cave", Rooms: "rooms" } else WorldStyle);
released!(WorldOptions { seed, style, chunk_size, wall, floor, door, density } with 7 fields);
released!(ViewOptions { position, facing, angle, distance, around } with 5 fields);

/// Finds the chunk that holds a tile, and the tile's place in it. `chunk_size` is from 16 to 4096.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_tile_address(chunk_size: u32, x: i64, y: i64, address: *mut Address) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    status(|| unsafe { WorldPoint::new(x, y).address(chunk_size).map(|found| put(address, found)) })
}

/// As drunkard_tile_address, for the tile that holds a position: tile 0 spans from 0 up to 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_position_address(chunk_size: u32, x: f64, y: f64, address: *mut Address) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    status(|| unsafe { WorldPoint::containing(Vec2 { x, y })?.address(chunk_size).map(|found| put(address, found)) })
}

/// One integer that no other chunk has.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_chunk_key(chunk_x: i32, chunk_y: i32) -> u64 {
    Chunk::new(chunk_x, chunk_y).key()
}

/// Fills the options with their defaults. Pass `sizeof options` as `size`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_world_options_init(options: *mut WorldOptions, size: usize) -> i32 {
    // SAFETY: `options` is NULL or has `size` bytes.
    unsafe { init(options, size) }
}

/// Writes a chunk's chunk_size x chunk_size tiles, row by row. It needs no handle and no memory, so any thread may
/// call it at any time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_world_chunk(
    world: *const WorldOptions,
    chunk_x: i32,
    chunk_y: i32,
    tiles: *mut u32,
    len: usize,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    status(|| unsafe {
        let world = World::new(read(world)?)?;
        let area = (world.options().chunk_size as usize).pow(2);
        world.write_chunk(Chunk::new(chunk_x, chunk_y), output(tiles, len, area)?)
    })
}

/// Writes the width x height tiles from (x, y) on, row by row: the same as their chunks laid side by side.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_world_rect(
    world: *const WorldOptions,
    x: i64,
    y: i64,
    width: u32,
    height: u32,
    tiles: *mut u32,
    len: usize,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    status(|| unsafe {
        let world = World::new(read(world)?)?;
        world.write_rect(WorldPoint::new(x, y), width, height, output(tiles, len, checked_area(width, height)?)?)
    })
}

/// Finds the nearest floor tile that is joined to the rest of the world. Away from its limits, that is one of the
/// 64x64 tiles around (x, y).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_world_spawn(
    world: *const WorldOptions,
    x: i64,
    y: i64,
    spawn: *mut WorldPoint,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    status(|| unsafe { World::new(read(world)?)?.spawn_near(WorldPoint::new(x, y)).map(|found| put(spawn, found)) })
}

/// Fills the options with their defaults. Pass `sizeof options` as `size`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_view_options_init(options: *mut ViewOptions, size: usize) -> i32 {
    // SAFETY: `options` is NULL or has `size` bytes.
    unsafe { init(options, size) }
}

/// Lists the chunks that are in view or just around the viewer, however slightly, nearest first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_chunks_in_view(
    chunk_size: u32,
    view: *const ViewOptions,
    chunks: *mut Chunk,
    len: usize,
    count: *mut usize,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    status(|| unsafe { put_list(&read(view)?.chunks(chunk_size)?, chunks, len, count, &[(); 0]) })
}

/// Makes a tracker, which remembers the chunks that a game has loaded. Free it with drunkard_tracker_destroy.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_tracker_create(chunk_size: u32, tracker: *mut *mut Tracker) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    status(|| unsafe {
        Error::NullArgument.unless(!tracker.is_null())?;
        tracker.write(core::ptr::null_mut());
        tracker.write(Box::into_raw(try_box(Tracker::new(chunk_size)?).ok_or(Error::OutOfMemory)?));
        Ok(())
    })
}

/// Frees a tracker. NULL is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_tracker_destroy(tracker: Option<Box<Tracker>>) {
    drop(tracker);
}

/// Fills `load` with the nearest chunks that are needed and not loaded, and `drop` with loaded ones that are not
/// needed. Their lengths are the frame's budget; the rest wait for the next call.
///
/// A chunk is dropped only once it is a whole chunk beyond the view's reach, whichever way the viewer faces. So
/// neither pacing across an edge nor turning round loads anything twice.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_tracker_update(
    tracker: Option<&mut Tracker>,
    view: *const ViewOptions,
    load: *mut Chunk,
    load_len: usize,
    load_count: *mut usize,
    drop: *mut Chunk,
    drop_len: usize,
    drop_count: *mut usize,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    with_handle(tracker, |tracker| unsafe {
        let view = read(view)?;
        let load = output(load, load_len, load_len)?;
        check_apart(drop, drop_len, load)?;
        let (loads, drops) = tracker.update(&view, load, output(drop, drop_len, drop_len)?)?;
        put(load_count, loads);
        put(drop_count, drops);
        Ok(())
    })
}
