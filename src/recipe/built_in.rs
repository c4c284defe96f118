//! The recipes that come with the library. They are files that users can copy, and like any released recipe they keep
//! their levels.

use core::ffi::CStr;

/// Each recipe's name and text.
pub type Shelf = &'static [(&'static CStr, &'static str)];

macro_rules! shelf {
    ($($name:literal)*) => {
        &[$((
            $crate::error::c_string(concat!($name, "\0")),
            include_str!(concat!("../../recipes/", $name, ".toml")),
        )),*]
    };
}

pub static BUILT_IN: Shelf = shelf!("dungeon" "caverns" "keep" "crypt" "forest" "town" "mines" "volcano");
pub static BUILT_IN_WORLDS: Shelf = shelf!("underworld" "wilds");

pub fn find(shelf: Shelf, name: &str) -> Option<&'static str> {
    shelf.iter().find(|(known, _)| known.to_bytes() == name.as_bytes()).map(|&(_, text)| text)
}

pub fn names(shelf: Shelf) -> impl Iterator<Item = &'static str> + Clone {
    shelf.iter().filter_map(|(name, _)| name.to_str().ok())
}
