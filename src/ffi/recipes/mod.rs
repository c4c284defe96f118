//! `drunkard_recipes.h`.

mod details;
mod reading;
mod running;
mod saving;
mod scenes;
mod settings;
mod surveys;
mod tokens;
mod values;
mod worlds;

pub use reading::RawTileKind;

use crate::error::Error;
use crate::ffi::put;
use crate::recipe::RecipeError;
use core::ffi::c_char;

/// What went wrong with a recipe.
#[repr(C)]
pub struct RawRecipeError {
    /// The recipe's line, from 1; 0 if the fault is not in its text.
    pub line: u32,
    /// The column, in characters from 1; 0 if the fault is not in its text.
    pub column: u32,
    /// One line of UTF-8, with the place, that ends with a NUL. It is empty after a success.
    pub message: [c_char; 1016],
}

/// Runs the body of an export, fills the optional error, and gives the status code.
pub unsafe fn explained(error: *mut RawRecipeError, call: impl FnOnce() -> Result<(), RecipeError>) -> i32 {
    let fault = call().err();
    let mut raw = RawRecipeError { line: 0, column: 0, message: [0; 1016] };
    if let Some(fault) = &fault {
        let message = fault.message();
        let length = (0..raw.message.len()).rfind(|&length| message.is_char_boundary(length)).unwrap_or(0);
        raw.message.iter_mut().zip(&message.as_bytes()[..length]).for_each(|(to, &byte)| *to = byte as c_char);
        raw.line = fault.line;
        raw.column = fault.column;
    }
    // SAFETY: it is NULL or writable.
    unsafe { put(error, raw) };
    fault.map_or(0, |fault| fault.error as i32)
}

pub unsafe fn utf8<'a>(text: *const c_char) -> Result<&'a str, Error> {
    // SAFETY: it is NULL or ends with a NUL.
    unsafe { crate::ffi::args::text(text) }?.to_str().map_err(|_| Error::TextEncoding)
}
