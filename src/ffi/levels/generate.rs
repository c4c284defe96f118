//! A finished level in one call.

use crate::error::Error;
use crate::ffi::Handle;
use crate::ffi::args::{put, status, text, with_handle};
use crate::ffi::options::{init, read, released};
use crate::stages::{Choice, GenerateOptions, Style};
use core::ffi::c_char;

released!(GenerateOptions with 12 fields);

/// Fills the options with their defaults. Pass `sizeof options` as `size`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_generate_options_init(options: *mut GenerateOptions, size: usize) -> i32 {
    // SAFETY: `options` is NULL or has `size` bytes.
    unsafe { init(options, size) }
}

/// Replaces all but the locked tiles with a finished level in a DRUNKARD_STYLE_, and the handle's rooms, links,
/// doors and stairs with its own. The map must be at least 8x8.
/// Locks can leave regions apart, or no place for stairs.
///
/// Without locks, the level has a solid outer wall, one four-way region, and floor in each third of any side of 48
/// or more. With the default options, 20 to 65% of a map of 48x48 or more is open.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_generate(
    drunk: Option<&mut Handle>,
    style: u32,
    options: *const GenerateOptions,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    with_handle(drunk, |drunk| unsafe { drunk.generate(Style::from_number(style)?, &read(options)?) })
}

/// The number of styles. They are numbered from 0.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_style_count() -> u32 {
    Style::ALL.len() as u32
}

/// A style's name, as static text; NULL if there is no such style.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_style_name(style: u32) -> *const c_char {
    Style::from_number(style).map_or(core::ptr::null(), |style| style.c_name().as_ptr())
}

/// Looks a style up by its name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_style_from_name(name: *const c_char, style: *mut u32) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    status(|| unsafe {
        let found: Style = text(name)?.to_str().map_err(|_| Error::Style)?.parse()?;
        put(style, found as u32);
        Ok(())
    })
}
