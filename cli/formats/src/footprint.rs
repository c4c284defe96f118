//! The tiles that a piece of furniture covers.

use crate::fields::{Fields, Members, PROPS};
use crate::maps::Thing;
use drunkard::Furniture;
use serde::Deserialize;
use serde_json::json;
use std::num::NonZeroU16;

#[derive(Deserialize)]
pub struct Footprint {
    pub width: NonZeroU16,
    pub height: NonZeroU16,
    pub facing: String,
}

impl Footprint {
    /// `None` for an ordinary thing.
    pub fn of(thing: &Thing) -> Option<Self> {
        if thing.fields == Fields::OF_PLAIN_THING {
            return None;
        }
        serde_json::from_value(thing.fields.members().into()).ok()
    }
}

/// A level's things, with only the fields that a picture needs. Copying all of them takes far longer.
pub fn with_footprints<'a>(
    things: impl Iterator<Item = drunkard::Thing<'a>>,
    furniture: impl Iterator<Item = Option<Furniture>>,
) -> Vec<Thing> {
    let fields = |Furniture { width, height, facing, .. }| -> Fields {
        let members =
            [("width", json!(width)), ("height", json!(height)), ("facing", json!(facing.name())), (PROPS, json!({}))];
        Members::from_iter(members.map(|(key, value)| (key.into(), value))).into()
    };
    let described = |(thing, piece): (_, Option<_>)| Thing {
        fields: piece.map_or(Fields::OF_PLAIN_THING, fields),
        ..Thing::from(thing)
    };
    things.zip(furniture).map(described).collect()
}
