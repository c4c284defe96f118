//! Getting a recipe, and reading what it says.

use super::{RawRecipeError, explained, utf8};
use crate::error::Error;
use crate::ffi::args::{hand_over, input, put, put_list, status};
use crate::memory;
use crate::recipe::{BUILT_IN, Recipe};
use alloc::boxed::Box;
use core::ffi::c_char;
use core::ptr;

/// What one tile value means.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct RawTileKind {
    /// Its name in the recipe, in UTF-8. It lasts until the recipe is changed or destroyed.
    pub name: *const c_char,
    /// What is written to the map.
    pub value: u32,
    /// How it looks in text, as a Unicode code point.
    pub symbol: u32,
    /// 0xRRGGBB.
    pub colour: u32,
    /// Whether its value is at or above the open threshold.
    pub walkable: bool,
}

/// Reads and checks `len` bytes of TOML, which need not end with a NUL. Free the recipe with drunkard_recipe_destroy.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_recipe_parse(
    text: *const c_char,
    len: usize,
    recipe: *mut *mut Recipe,
    error: *mut RawRecipeError,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    unsafe { explained(error, || hand_over(recipe, || Recipe::from_bytes(input(text.cast::<u8>(), len)?))) }
}

/// As drunkard_recipe_parse, for one of the recipes that come with the library.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_recipe_built_in(
    name: *const c_char,
    recipe: *mut *mut Recipe,
    error: *mut RawRecipeError,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    unsafe { explained(error, || hand_over(recipe, || Recipe::built_in(utf8(name)?))) }
}

/// The name of a built-in recipe, counting from 0, as static text; NULL after the last.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_recipe_built_in_name(index: u32) -> *const c_char {
    BUILT_IN.get(index as usize).map_or(ptr::null(), |(name, _)| name.as_ptr())
}

/// Makes a copy, with all that has been set, which can then be changed by itself.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_recipe_copy(recipe: Option<&Recipe>, copy: *mut *mut Recipe) -> i32 {
    let make = || recipe.ok_or(Error::NullArgument)?.try_clone();
    // SAFETY: the exports' contract covers every pointer.
    status(|| unsafe { hand_over(copy, make) })
}

/// Frees a recipe. NULL is allowed. Levels that it made do not need it.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_recipe_destroy(recipe: Option<Box<Recipe>>) {
    drop(recipe);
}

/// The text that a recipe was read from, which lasts until it is changed or destroyed; NULL for NULL.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_recipe_text(recipe: Option<&Recipe>) -> *const c_char {
    recipe.map_or(ptr::null(), |recipe| recipe.text.as_c())
}

/// Reads the size that the recipe suggests: by default, 80x50. It runs on a handle of any size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_recipe_size(recipe: Option<&Recipe>, width: *mut u32, height: *mut u32) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    status(|| unsafe {
        let size = recipe.ok_or(Error::NullArgument)?.size();
        put(width, size.0);
        put(height, size.1);
        Ok(())
    })
}

/// Lists what each tile value means, in order of value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_recipe_tiles(
    recipe: Option<&Recipe>,
    kinds: *mut RawTileKind,
    len: usize,
    count: *mut usize,
) -> i32 {
    status(|| {
        let raw = memory::collect(recipe.ok_or(Error::NullArgument)?.tiles().iter().map(|kind| RawTileKind {
            name: kind.name.as_c(),
            value: kind.value,
            symbol: kind.symbol.into(),
            colour: kind.colour,
            walkable: kind.walkable,
        }))?;
        // SAFETY: the exports' contract covers every pointer.
        unsafe { put_list(&raw, kinds, len, count, &[(); 0]) }
    })
}
