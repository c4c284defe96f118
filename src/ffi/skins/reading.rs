//! Getting a skin, and reading what it says.

use crate::error::Error;
use crate::ffi::args::{hand_over, input, put, status};
use crate::ffi::recipes::{RawRecipeError, explained, utf8};
use crate::grid::Rect;
use crate::skin::Skin;
use alloc::boxed::Box;
use core::ffi::c_char;

/// What a game needs to know of a skin.
#[repr(C)]
pub struct RawSkinFacts {
    /// Of a cell, in pixels.
    pub tile_width: u32,
    /// Of a cell, in pixels.
    pub tile_height: u32,
    /// How far away a tile can be, and still change a cell's pictures. It is at least 1.
    pub margin: u32,
    /// Whether its cells are diamonds.
    pub isometric: bool,
}

/// Where to find a picture.
#[repr(C)]
pub struct RawPictureSource {
    /// Its sheet's image, in UTF-8. It lasts until the skin is destroyed.
    pub image: *const c_char,
    /// In pixels of that image.
    pub rect: Rect,
}

/// Reads and checks `len` bytes of TOML, which need not end with a NUL. Free the skin with drunkard_skin_destroy.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_skin_parse(
    text: *const c_char,
    len: usize,
    skin: *mut *mut Skin,
    error: *mut RawRecipeError,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    unsafe { explained(error, || hand_over(skin, || Skin::from_bytes(input(text.cast::<u8>(), len)?))) }
}

/// Frees a skin. NULL is allowed. Its paintings do not need it.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_skin_destroy(skin: Option<Box<Skin>>) {
    drop(skin);
}

/// Reads the size and the shape of its cells, and its margin.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_skin_get_facts(skin: Option<&Skin>, facts: *mut RawSkinFacts) -> i32 {
    status(|| {
        let skin = skin.ok_or(Error::NullArgument)?;
        let (tile_width, tile_height) = skin.tile_size();
        let found = RawSkinFacts { tile_width, tile_height, margin: skin.margin(), isometric: skin.is_isometric() };
        // SAFETY: the exports' contract covers every pointer.
        unsafe { put(facts, found) };
        Ok(())
    })
}

/// Finds a picture among the skin's sheets, or fails with DRUNKARD_ERROR_NO_PICTURE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_skin_locate(skin: Option<&Skin>, picture: u32, source: *mut RawPictureSource) -> i32 {
    status(|| {
        let found = skin.ok_or(Error::NullArgument)?.locate(picture).ok_or(Error::NoPicture)?;
        // SAFETY: the exports' contract covers every pointer.
        unsafe { put(source, RawPictureSource { image: found.image.as_c(), rect: found.rect }) };
        Ok(())
    })
}

/// Finds the picture for a kind of thing, or fails with DRUNKARD_ERROR_NO_PICTURE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_skin_thing_picture(
    skin: Option<&Skin>,
    kind: *const c_char,
    picture: *mut u32,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    status(|| unsafe {
        put(picture, skin.ok_or(Error::NullArgument)?.thing_picture(utf8(kind)?).ok_or(Error::NoPicture)?);
        Ok(())
    })
}
