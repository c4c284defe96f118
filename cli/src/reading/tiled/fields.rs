//! The fields of rooms, doors and things, from their objects' properties.

use super::templates::Instance;
use drunkard_formats::fields::{Fields, Members, PROPS};
use drunkard_formats::maps::{Door, Room, Thing};
use drunkard_formats::tiled::{OLD_THING_ID, Owner, ROOM_INDEX, THING_ID};
use serde_json::Value;
use std::collections::HashMap;

pub fn of_thing(object: &Instance, is_our_map: bool) -> Members {
    let mut properties = object.plain_properties();
    properties.retain(|name, _| ![THING_ID, OLD_THING_ID].contains(&&**name) || object.property::<u64>(name).is_none());
    let mut fields = of_object(properties, Owner::Thing, is_our_map, &Thing::KEYS);
    fields.entry(PROPS).or_insert_with(|| Members::new().into());
    fields
}

pub fn of_door(object: &Instance, is_our_map: bool) -> Fields {
    of_object(object.plain_properties(), Owner::Door, is_our_map, &Door::KEYS).into()
}

/// The object's own name and shape win, since those are what a designer edits.
pub fn of_room(object: &Instance, is_our_map: bool) -> Fields {
    let mut properties = object.plain_properties();
    // A room of an older map, or of someone else's, has only the fields that its object shows.
    let is_described = is_our_map && properties.remove(ROOM_INDEX).is_some();
    let mut fields = of_object(properties, Owner::Room, is_our_map, &Room::KEYS);
    if is_described {
        fields.entry(PROPS).or_insert_with(|| Members::new().into());
    }
    let is_irregular = fields.get("shape").is_some_and(|shape| shape == "irregular");
    let unless_round = if is_irregular { "irregular" } else { "rectangle" };
    fields.insert("shape".into(), if object.form().ellipse { "disc" } else { unless_round }.into());
    fields.entry("minor").or_insert(false.into());
    fields.remove("name");
    if !object.name().is_empty() {
        fields.insert("name".into(), object.name().into());
    }
    fields.into()
}

/// In someone else's map, every property is the user's own.
fn of_object(properties: Members, owner: Owner, is_our_map: bool, own_keys: &[&str]) -> Members {
    let mut fields = match is_our_map || properties.is_empty() {
        true => owner.fields(properties),
        false => Members::from_iter([(PROPS.into(), properties.into())]),
    };
    fields.retain(|key, _| !own_keys.contains(&&**key));
    fields
}

/// For each room's index when the map was written, its index now. A designer may have deleted or reordered rooms.
#[derive(Default)]
pub struct RoomIndices(HashMap<u64, usize>);

impl RoomIndices {
    pub fn add(&mut self, object: &Instance, index: usize) {
        if let Some(written) = object.property(ROOM_INDEX) {
            self.0.entry(written).or_insert(index);
        }
    }

    /// Brings the list of rooms under `key` up to date, and drops those that are gone.
    pub fn renumber(&self, fields: &mut Fields, key: &str) {
        let mut members = fields.members();
        let Some(rooms) = members.get_mut(key) else { return };
        let written = rooms.as_array().into_iter().flatten().filter_map(Value::as_u64);
        *rooms = written.filter_map(|room| self.0.get(&room).copied()).collect();
        *fields = members.into();
    }
}
