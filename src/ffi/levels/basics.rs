//! Statuses, the version, the map's size, and seeding.

use crate::error::Error;
use crate::ffi::Handle;
use crate::ffi::args::{input, with_handle};
use crate::rng::{Generator, derive_seed};
use crate::stages::{Choice, choice};
use core::ffi::c_char;

choice!(Generator { Cmwc: "cmwc", Xorshift: "xorshift" } else Generator);

/// What a status means: the argument at fault and what it may be. The text is static and never NULL.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_status_message(status: i32) -> *const c_char {
    let error = Error::ALL.iter().find(|&&error| error as i32 == status);
    error.map_or(if status == 0 { c"no error" } else { c"unknown status" }, |error| error.message()).as_ptr()
}

/// The library's version, as static "major.minor.patch" text.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// The number of columns; 0 for a NULL handle.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_get_width(drunk: Option<&Handle>) -> u32 {
    drunk.map_or(0, Handle::width)
}

/// The number of rows; 0 for a NULL handle.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_get_height(drunk: Option<&Handle>) -> u32 {
    drunk.map_or(0, Handle::height)
}

/// Picks the handle's generator, a DRUNKARD_GENERATOR_ value, and restarts it from the last seed.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_set_generator(drunk: Option<&mut Handle>, generator: u32) -> i32 {
    with_handle(drunk, |drunk| Generator::from_number(generator).map(|generator| drunk.rng().set_generator(generator)))
}

/// Picks CMWC and restarts it from `len` = 4096 words of your own. They stand in for the outputs of rand() after
/// srand(seed), so your C library's give the maps that the original gave with that library.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_seed_words(
    drunk: Option<&mut Handle>,
    seed: u32,
    words: *const u32,
    len: usize,
) -> i32 {
    // SAFETY: `words` is NULL or holds `len` values.
    with_handle(drunk, |drunk| drunk.rng().set_seed_words(seed, unsafe { input(words, len) }?))
}

/// A seed for one floor of a game. Floors of one game never share a seed, and none depends on another being made.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_derive_seed(game_seed: u32, floor_number: u32) -> u32 {
    derive_seed(game_seed, floor_number)
}
