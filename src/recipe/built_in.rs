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

pub static BUILT_IN: Shelf =
    shelf!("": "dungeon" "caverns" "keep" "crypt" "forest" "town" "mines" "volcano" "delve" "station" "sewers");
pub static BUILT_IN_WORLDS: Shelf = shelf!("": "underworld" "wilds");
/// Each furnishes rooms of a level that another recipe has made.
pub static BUILT_IN_ROOMS: Shelf = shelf!("rooms/":
    "airlock" "alchemy_lab" "armoury" "barracks" "bathhouse" "beast_den" "bedchamber" "belfry" "black_market" "bridge"
    "briefing_room" "brig" "butchery" "cabin" "camp" "cargo_bay" "catacomb" "cells" "cesspit" "chapel" "cistern"
    "concourse" "crew_quarters" "cryo_bay" "crystal_grotto" "cult_shrine" "dark_temple" "dart_gallery" "delve"
    "dining_hall" "distillery" "drain_room" "engine_room" "entrance" "escape_bay" "fighting_pit" "fire_shrine" "fishery"
    "flooded_hall" "forge" "foundry" "fountain_court" "fungus_grove" "gallery" "galley" "garden" "graveyard" "guardroom"
    "gun_room" "gym" "hall_of_mirrors" "hangar" "hive" "hoard" "hydroponics" "infirmary" "kennels" "kitchen"
    "laboratory" "latrines" "library" "life_support" "lounge" "manhole" "medical_bay" "mess_hall" "midden" "mill" "mine"
    "mushroom_farm" "music_room" "observatory" "ossuary" "oubliette" "pantry" "portal_room" "power_plant" "pump_room"
    "quarantine" "quay" "radio_room" "rat_king" "rat_nest" "ratcatcher" "reactor_room" "reliquary" "robot_bay"
    "scriptorium" "security_post" "server_room" "sewers" "shanty" "shop" "shrine" "slime_pit" "sluice_room"
    "smugglers_dock" "spider_lair" "spike_hall" "stable" "stash" "station" "storeroom" "study" "summoning_room"
    "supply_room" "tavern" "teleporter_room" "thieves_den" "throne_room" "tomb" "tool_store" "torture_chamber"
    "training_hall" "treasury" "trophy_room" "valve_room" "war_room" "washroom" "weaving_room" "well_room" "wine_cellar"
    "workshop" "wreck"
);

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
