//! Caves, walkers, automata and mazes.

use crate::ffi::Handle;
use crate::ffi::args::{check_apart, check_output, output, put, with_handle, with_output};
use crate::ffi::options::{init, read, released};
use crate::grid::Point;
use crate::stages::{CaveOptions, MazeOptions, NoiseOptions, SmoothOptions, WalkerOptions, WalkerReport};

released!(CaveOptions with 5 fields);
released!(WalkerOptions with 10 fields);
released!(NoiseOptions with 2 fields);
released!(SmoothOptions with 4 fields);
released!(MazeOptions with 3 fields);

/// Fills the options with their defaults. Pass `sizeof options` as `size`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_cave_options_init(options: *mut CaveOptions, size: usize) -> i32 {
    // SAFETY: `options` is NULL or has `size` bytes.
    unsafe { init(options, size) }
}

/// Carves a cave that grows from the area's floor, or from its centre if it has none; `opened` is how many tiles it
/// opened. All new floor is joined to that, unless locks, content or mirroring around uneven floor cut it off.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_carve_cave(
    drunk: Option<&mut Handle>,
    options: *const CaveOptions,
    opened: *mut u32,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    unsafe { with_output(drunk, opened, |drunk| drunk.carve_cave(&read(options)?)) }
}

/// Fills the options with their defaults. Pass `sizeof options` as `size`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_walker_options_init(options: *mut WalkerOptions, size: usize) -> i32 {
    // SAFETY: `options` is NULL or has `size` bytes.
    unsafe { init(options, size) }
}

/// Walks in straight runs, opening each tile. It turns at random, after its longest run, and when the area's edge or
/// a locked wall blocks it. `history` gets the start and each tile stepped on, as far as `len` allows; it may be
/// NULL with 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_carve_walker(
    drunk: Option<&mut Handle>,
    options: *const WalkerOptions,
    history: *mut Point,
    len: usize,
    report: *mut WalkerReport,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    with_handle(drunk, |drunk| unsafe {
        let options = read(options)?;
        check_apart(history, len, drunk.tiles())?;
        check_output(report, drunk)?;
        let mut slots = output(history, len, len)?.iter_mut();
        let walked = drunk.carve_walker(&options, |at| {
            if let Some(slot) = slots.next() {
                *slot = at
            }
        })?;
        put(report, walked);
        Ok(())
    })
}

/// Fills the options with their defaults. Pass `sizeof options` as `size`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_noise_options_init(options: *mut NoiseOptions, size: usize) -> i32 {
    // SAFETY: `options` is NULL or has `size` bytes.
    unsafe { init(options, size) }
}

/// Opens or closes each tile of plain rock or floor at random.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_fill_noise(drunk: Option<&mut Handle>, options: *const NoiseOptions) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    with_handle(drunk, |drunk| unsafe { drunk.fill_noise(&read(options)?) })
}

/// Fills the options with their defaults. Pass `sizeof options` as `size`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_smooth_options_init(options: *mut SmoothOptions, size: usize) -> i32 {
    // SAFETY: `options` is NULL or has `size` bytes.
    unsafe { init(options, size) }
}

/// Runs a cellular automaton on the tiles. Beyond the map is wall. Only plain rock and floor change.
/// The result need not be connected.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_smooth(drunk: Option<&mut Handle>, options: *const SmoothOptions) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    with_handle(drunk, |drunk| unsafe { drunk.smooth(&read(options)?) })
}

/// Fills the options with their defaults. Pass `sizeof options` as `size`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_maze_options_init(options: *mut MazeOptions, size: usize) -> i32 {
    // SAFETY: `options` is NULL or has `size` bytes.
    unsafe { init(options, size) }
}

/// Fills the area's solid rock with a maze: by default a perfect one. It keeps a wall between itself and existing
/// floor, so it can fill the space between rooms; drunkard_connect then joins them. `mazes` is the number of
/// separate mazes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_carve_maze(
    drunk: Option<&mut Handle>,
    options: *const MazeOptions,
    mazes: *mut u32,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    unsafe { with_output(drunk, mazes, |drunk| drunk.carve_maze(&read(options)?)) }
}
