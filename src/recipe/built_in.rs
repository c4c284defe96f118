//! The recipes that come with the library. They are files that users can copy, and like any released recipe they keep
//! their levels.

use crate::mistake::Hint;
use core::ffi::CStr;

/// Each recipe's name and text.
pub type Shelf = &'static [(&'static CStr, &'static str)];

macro_rules! shelf {
    ($folder:literal: $($name:literal)*) => {
        &[$((
            $crate::error::c_string(concat!($folder, $name, "\0")),
            include_str!(concat!("../../recipes/", $folder, $name, ".toml")),
        )),*]
    };
}

pub static BUILT_IN: Shelf = shelf!("": "dungeon" "caverns" "keep" "crypt" "forest" "town" "mines" "volcano");
pub static BUILT_IN_WORLDS: Shelf = shelf!("": "underworld" "wilds");
/// Each furnishes rooms of a level that another recipe has made.
pub static BUILT_IN_ROOMS: Shelf = shelf!("rooms/": "library");

/// A level, a world or a room.
pub fn find_any(name: &str) -> Option<&'static str> {
    [BUILT_IN, BUILT_IN_WORLDS, BUILT_IN_ROOMS].into_iter().find_map(|shelf| find(shelf, name))
}

/// The names to offer in place of one that is not built in. The rooms are too many to list unasked.
pub fn hint_for(name: &str) -> Hint<'_, impl Iterator<Item = &'static str> + Clone> {
    let room = |known: &'static str| known.strip_prefix("rooms/");
    let means_a_room = name.starts_with("room") || names(BUILT_IN_ROOMS).any(|known| room(known) == Some(name));
    let shelves: [Shelf; 2] = if means_a_room { [BUILT_IN_ROOMS, &[]] } else { [BUILT_IN, BUILT_IN_WORLDS] };
    Hint(name, shelves.into_iter().flat_map(names))
}

pub fn find(shelf: Shelf, name: &str) -> Option<&'static str> {
    shelf.iter().find(|(known, _)| known.to_bytes() == name.as_bytes()).map(|&(_, text)| text)
}

pub fn names(shelf: Shelf) -> impl Iterator<Item = &'static str> + Clone {
    shelf.iter().filter_map(|(name, _)| name.to_str().ok())
}
