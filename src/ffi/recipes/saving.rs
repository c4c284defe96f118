//! What a game keeps in its save file: a seed, and what the player has changed in a world.

use super::utf8;
use super::worlds::{RawWorldThings, with_layers, world};
use crate::error::{Error, Result};
use crate::ffi::args::{hand_over, input, put, put_list, status};
use crate::grid::checked_area;
use crate::recipe::{Recipe, seed_from};
use crate::text::Text;
use crate::world::{Edits, WorldPoint};
use alloc::boxed::Box;
use core::ffi::c_char;
use core::ptr;

unsafe fn counted_text<'a>(text: *const c_char, len: usize) -> Result<&'a str> {
    // SAFETY: it is NULL or has `len` bytes.
    core::str::from_utf8(unsafe { input(text.cast::<u8>(), len) }?).map_err(|_| Error::TextEncoding)
}

/// Turns `len` bytes of any UTF-8 text into a seed, such as what a player has typed. For a whole number of any size, give
/// its decimal digits. One from 0 to 2^53 - 1 is its own seed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_seed_from(text: *const c_char, len: usize, seed: *mut u64) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    status(|| unsafe { counted_text(text, len).map(|text| put(seed, seed_from(text))) })
}

/// Starts a record of the tiles that a player changes and the things that they take, on every floor of a world. Free it
/// with drunkard_edits_destroy. Any number of threads may read it at once, so long as none is changing it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_edits_create(edits: *mut *mut Edits) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    status(|| unsafe { hand_over(edits, || Ok(Edits::default())) })
}

/// As drunkard_edits_create, from `len` bytes that drunkard_edits_save gave.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_edits_load(text: *const c_char, len: usize, edits: *mut *mut Edits) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    status(|| unsafe { hand_over(edits, || Edits::load(counted_text(text, len)?)) })
}

/// Lists the bytes of some UTF-8 text for a save file. They do not end with a NUL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_edits_save(
    edits: Option<&Edits>,
    text: *mut c_char,
    len: usize,
    count: *mut usize,
) -> i32 {
    status(|| {
        let saved = Text::formatted(format_args!("{}", edits.ok_or(Error::NullArgument)?))?;
        // SAFETY: the exports' contract covers every pointer.
        unsafe { put_list(saved.as_bytes(), text.cast(), len, count, &[(); 0]) }
    })
}

/// Frees edits. NULL is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_edits_destroy(edits: Option<Box<Edits>>) {
    drop(edits);
}

/// Changes the tile at (x, y), on the floor that a world's recipe is set to.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_edits_set_tile(
    edits: Option<&mut Edits>,
    recipe: Option<&Recipe>,
    x: i64,
    y: i64,
    tile: u32,
) -> i32 {
    status(|| {
        let recipe = recipe.ok_or(Error::NullArgument)?;
        edits.ok_or(Error::NullArgument)?.set_tile(recipe, WorldPoint::new(x, y), tile)
    })
}

/// Takes a thing out of the world.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_edits_take(edits: Option<&mut Edits>, kind: *const c_char, id: u64) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    status(|| edits.ok_or(Error::NullArgument)?.take(unsafe { utf8(kind) }?, id))
}

/// Whether a thing has been taken; false for NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_edits_is_taken(edits: Option<&Edits>, kind: *const c_char, id: u64) -> bool {
    // SAFETY: the exports' contract covers every pointer.
    edits.zip(unsafe { utf8(kind) }.ok()).is_some_and(|(edits, kind)| edits.is_taken(kind, id))
}

/// As drunkard_recipe_world_rect, with the changed tiles, and without the things that were taken. `edits` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_edits_world_rect(
    edits: Option<&Edits>,
    recipe: Option<&Recipe>,
    seed: u64,
    x: i64,
    y: i64,
    width: u32,
    height: u32,
    tiles: *mut u32,
    biomes: *mut u32,
    len: usize,
    things: *mut *mut RawWorldThings,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    status(|| unsafe {
        put(things, ptr::null_mut());
        let none = Edits::default();
        let world = world(recipe, seed)?.with_edits(edits.unwrap_or(&none));
        with_layers(checked_area(width, height)?, [tiles, biomes], len, things, |layers| {
            world.write_rect(WorldPoint::new(x, y), width, height, layers)
        })
    })
}
