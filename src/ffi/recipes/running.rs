//! Running a recipe, and reading the things that it placed and the names that it gave.

use super::tokens::CancelToken;
use super::{RawRecipeError, explained};
use crate::classic::Drunkard;
use crate::error::Error;
use crate::ffi::Handle;
use crate::ffi::args::{check_apart, check_output, input, output, put, put_list, with_handle};
use crate::grid::{Point, checked_area};
use crate::memory;
use crate::recipe::{Recipe, RecipeError};
use crate::stages::Cancel;
use core::alloc::Layout;
use core::ffi::c_char;
use core::ops::ControlFlow;
use core::ptr;

/// Something that stands on a tile.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct RawThing {
    /// Counted from 1 in each level. A gate has its key's.
    pub id: u64,
    /// Its tile.
    pub at: Point,
    /// What it is, as the recipe named it, in UTF-8. It lasts until the handle makes another level or is destroyed.
    pub kind: *const c_char,
}

/// The name that a recipe gave a room.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct RawRoomName {
    /// The room's place in the list of rooms.
    pub room: u32,
    /// In UTF-8. It lasts until the room leaves that list, or the handle is destroyed.
    pub name: *const c_char,
}

/// As `explained`, for an export that runs a recipe on a handle.
unsafe fn running(
    drunk: Option<&mut Handle>,
    recipe: Option<&Recipe>,
    token: Option<&CancelToken>,
    error: *mut RawRecipeError,
    call: impl FnOnce(&mut Handle, &Recipe, &Cancel) -> Result<(), RecipeError>,
) -> i32 {
    if let Some(Err(overlap)) = drunk.as_deref().map(|drunk| check_output(error, drunk)) {
        return overlap as i32;
    }
    let should_stop = || token.is_some_and(CancelToken::should_stop);
    let run = || call(drunk.ok_or(Error::NullHandle)?, recipe.ok_or(Error::NullArgument)?, &Cancel::when(&should_stop));
    // SAFETY: it is NULL or writable.
    unsafe { explained(error, run) }
}

/// Replaces all but the locked tiles with the recipe's level for a seed from 0 to 2^53 - 1. It sets the handle's lists,
/// threshold and palette, so that every other call works on the result, and seeds the handle for those calls. If it
/// fails, the handle and its tiles are as they were.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_run(
    drunk: Option<&mut Handle>,
    recipe: Option<&Recipe>,
    seed: u64,
    error: *mut RawRecipeError,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    unsafe { drunkard_run_cancellable(drunk, recipe, seed, None, error) }
}

/// As drunkard_run, but fails with DRUNKARD_ERROR_CANCELLED soon after the token is cancelled. The token may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_run_cancellable(
    drunk: Option<&mut Handle>,
    recipe: Option<&Recipe>,
    seed: u64,
    token: Option<&CancelToken>,
    error: *mut RawRecipeError,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    unsafe { running(drunk, recipe, token, error, |drunk, recipe, cancel| drunk.run_with(recipe, seed, None, cancel)) }
}

/// As drunkard_run, but leaves the level as it was after one of its stages, counting from 0 and counting each repeat.
/// `name` is that stage's, and lasts until the recipe is changed or destroyed. After the last stage, it is NULL and the
/// level is whole.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_run_until(
    drunk: Option<&mut Handle>,
    recipe: Option<&Recipe>,
    seed: u64,
    stage: u32,
    name: *mut *const c_char,
    error: *mut RawRecipeError,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    unsafe { drunkard_run_until_cancellable(drunk, recipe, seed, stage, name, None, error) }
}

/// As drunkard_run_until, with a token as in drunkard_run_cancellable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_run_until_cancellable(
    drunk: Option<&mut Handle>,
    recipe: Option<&Recipe>,
    seed: u64,
    stage: u32,
    name: *mut *const c_char,
    token: Option<&CancelToken>,
    error: *mut RawRecipeError,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    unsafe {
        running(drunk, recipe, token, error, |drunk, recipe, cancel| {
            check_output(name, drunk)?;
            let (mut earlier_stages, mut last) = (0..stage, ptr::null());
            drunk.run_with(
                recipe,
                seed,
                Some(&mut |stage_name, _| {
                    if earlier_stages.next().is_some() {
                        return ControlFlow::Continue(());
                    }
                    last = stage_name.as_c();
                    ControlFlow::Break(())
                }),
                cancel,
            )?;
            put(name, last);
            Ok(())
        })
    }
}

/// Writes the tiles of a width x height level for each of `count` seeds, one after another, to `tiles`, which holds
/// `len` values. It needs no handle. It stops at the first seed that fails; `done` is how many came before that.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_run_many(
    recipe: Option<&Recipe>,
    seeds: *const u64,
    count: usize,
    width: u32,
    height: u32,
    tiles: *mut u32,
    len: usize,
    done: *mut usize,
    error: *mut RawRecipeError,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    unsafe { drunkard_run_many_cancellable(recipe, seeds, count, width, height, tiles, len, done, None, error) }
}

/// As drunkard_run_many, with a token as in drunkard_run_cancellable. The first `done` levels are whole, even if it is
/// cancelled.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_run_many_cancellable(
    recipe: Option<&Recipe>,
    seeds: *const u64,
    count: usize,
    width: u32,
    height: u32,
    tiles: *mut u32,
    len: usize,
    done: *mut usize,
    token: Option<&CancelToken>,
    error: *mut RawRecipeError,
) -> i32 {
    let written = len.min((width as usize).saturating_mul(height as usize).saturating_mul(count));
    if is_among(error, tiles, written) || is_among(error, seeds, count) {
        return Error::BufferOverlap as i32;
    }
    let should_stop = || token.is_some_and(CancelToken::should_stop);
    let cancel = Cancel::when(&should_stop);
    // SAFETY: the exports' contract covers every pointer.
    unsafe {
        explained(error, || {
            Error::BufferOverlap.unless(!is_among(done, tiles, written) && !is_among(done, seeds, count))?;
            put(done, 0);
            let (recipe, seeds) = (recipe.ok_or(Error::NullArgument)?, input(seeds, count)?);
            let area = checked_area(width, height)?;
            let needed = area.checked_mul(count).ok_or(Error::Length)?;
            check_apart(tiles, len.min(needed), seeds)?;
            let tiles = output(tiles, len, needed)?;
            let mut level = Drunkard::new(width, height)?;
            for (index, &seed) in seeds.iter().enumerate() {
                level.run_with(recipe, seed, None, &cancel)?;
                tiles[index * area..][..area].copy_from_slice(level.tiles());
                put(done, index + 1);
            }
            Ok(())
        })
    }
}

/// Whether a single output shares memory with an array. One that cannot exist is left for its own refusal.
fn is_among<T, U>(output: *const T, array: *const U, len: usize) -> bool {
    let Ok(bytes) = Layout::array::<U>(len).map(|layout| layout.size()) else { return false };
    let starts_before_its_end = output.addr() < array.addr().saturating_add(bytes);
    let ends_after_its_start = array.addr() < output.addr().saturating_add(size_of::<T>());
    !output.is_null() && !array.is_null() && bytes > 0 && starts_before_its_end && ends_after_its_start
}

/// Lists the things that a recipe placed, in order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_get_things(
    drunk: Option<&Handle>,
    things: *mut RawThing,
    len: usize,
    count: *mut usize,
) -> i32 {
    with_handle(drunk, |drunk| {
        let placed = drunk.layout.things.with_kinds();
        let raw =
            memory::collect(placed.map(|(thing, kind)| RawThing { id: thing.id, at: thing.at, kind: kind.as_c() }))?;
        // SAFETY: the exports' contract covers every pointer.
        unsafe { put_list(&raw, things, len, count, drunk.tiles()) }
    })
}

/// Lists the rooms that have names, in order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_get_room_names(
    drunk: Option<&Handle>,
    names: *mut RawRoomName,
    len: usize,
    count: *mut usize,
) -> i32 {
    with_handle(drunk, |drunk| {
        let named = drunk.layout.room_names();
        let raw = memory::collect(named.map(|(room, name)| RawRoomName { room, name: name.as_c() }))?;
        // SAFETY: the exports' contract covers every pointer.
        unsafe { put_list(&raw, names, len, count, drunk.tiles()) }
    })
}
