//! What of a map becomes entities: its rooms, its doors and stairs, and its things.

use super::Style;
use crate::reading::ldtk::TILES_AS_ENTITIES;
use crate::reading::ldtk::names::{self, identifier_for, is_identifier_of};
use drunkard::Rect;
use drunkard_formats::fields::{Members, PROPS};
use drunkard_formats::furniture::BLOCKS;
use drunkard_formats::maps::{Map, Room, Thing};

pub const ROOM: &str = "room";

pub struct Object {
    pub kind: String,
    pub tiles: Rect,
    /// By the identifiers of their fields.
    pub values: Members,
}

pub fn of_map(map: &Map, style: &Style) -> Vec<Object> {
    let mut objects: Vec<_> = map.rooms.iter().map(room).collect();
    for name in TILES_AS_ENTITIES {
        let has_entity = style.project.defs.entities.iter().any(|entity| is_identifier_of(&entity.identifier, name));
        if has_entity || style.values.entities.contains_key(name) || !style.values.names.contains(name) {
            let places = map.kind_named(name).into_iter().flat_map(|kind| map.find(kind));
            objects.extend(places.map(|at| Object {
                kind: name.into(),
                tiles: Rect::new(at.x, at.y, 1, 1),
                values: Members::new(),
            }));
        }
    }
    objects.extend(map.things.iter().map(|each| thing(each, style)));
    objects
}

fn room(room: &Room) -> Object {
    let values = values_of(room.fields.members(), [("name", names::ROOM_NAME), ("tags", names::ROOM_TAGS)]);
    Object { kind: ROOM.into(), tiles: room.bounds, values }
}

fn thing(thing: &Thing, style: &Style) -> Object {
    let mut values =
        values_of(thing.fields.members(), [("facing", names::THING_FACING), (BLOCKS, names::THING_BLOCKS)]);
    values.insert(names::THING_ID.into(), thing.id.into());
    let is_plain = identifier_for(&thing.kind).to_ascii_lowercase() == thing.kind;
    if !is_plain || style.values.entities.contains_key(&thing.kind) {
        values.insert(names::THING_KIND.into(), thing.kind.clone().into());
    }
    let (width, height) = thing.piece().map_or((1, 1), |piece| (piece.width, piece.height));
    Object { kind: thing.kind.clone(), tiles: Rect::new(thing.at.x, thing.at.y, width, height), values }
}

/// The user's own properties, and some of our fields under other names.
fn values_of(mut fields: Members, renamed: [(&str, &str); 2]) -> Members {
    let props = fields.get(PROPS).and_then(|props| props.as_object()).into_iter().flatten();
    let mut values: Members = props.map(|(name, value)| (identifier_for(name), value.clone())).collect();
    for (key, identifier) in renamed {
        values.extend(fields.remove(key).filter(|value| !value.is_null()).map(|value| (identifier.into(), value)));
    }
    values
}
