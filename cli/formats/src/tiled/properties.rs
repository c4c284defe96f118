//! The fields of a room, a door or a thing, as the properties of a Tiled object, and back.
//!
//! Our fields have a prefix, as in `room_size`. A user's properties have their own names, unless those are taken.

use super::document::{Property, Value};
use crate::fields::{Members, PROPS};
use serde_json::Value as Json;

/// Goes before the name of a user's property that could not be written as it is.
const ESCAPE: &str = "prop_";
/// Ends the name of a list or a record. Most readers of Tiled's maps take only plain values, so those are JSON text.
const JSON_SUFFIX: &str = "_json";
/// pytmx refuses a map if a property is named like an attribute of its objects. `hole` is ours, for collision shapes.
const TAKEN_NAMES: [&str; 26] = [
    "allow_duplicate_names",
    "apply_transformations",
    "as_points",
    "class",
    "closed",
    "custom_types",
    "from_xml_string",
    "gid",
    "height",
    "hole",
    "id",
    "image",
    "name",
    "object_type",
    "opacity",
    "parent",
    "parse_xml",
    "points",
    "properties",
    "rotation",
    "template",
    "type",
    "visible",
    "width",
    "x",
    "y",
];

/// What an object stands for.
#[derive(Clone, Copy)]
pub enum Owner {
    Room,
    Door,
    Thing,
}

impl Owner {
    fn prefix(self) -> &'static str {
        match self {
            Self::Room => "room_",
            Self::Door => "door_",
            Self::Thing => "thing_",
        }
    }

    pub(super) fn properties(self, mut fields: Members) -> Vec<Property> {
        let Json::Object(props) = fields.remove(PROPS).unwrap_or_default() else {
            return self.of_fields(fields).collect();
        };
        let of_user = props.into_iter().map(|(name, value)| {
            let name = if is_taken(&name) { format!("{ESCAPE}{name}") } else { name };
            (name.into(), plain(&value).unwrap_or_else(|| Value::text(value)))
        });
        self.of_fields(fields).chain(of_user).collect()
    }

    fn of_fields(self, fields: Members) -> impl Iterator<Item = Property> {
        let prefix = self.prefix();
        fields.into_iter().map(move |(name, value)| match plain(&value) {
            Some(value) => (format!("{prefix}{name}").into(), value),
            None => (format!("{prefix}{name}{JSON_SUFFIX}").into(), Value::text(value)),
        })
    }

    /// The fields that an object of one of our own maps was written from. They include `props` if it has any.
    pub fn fields(self, properties: Members) -> Members {
        let (mut fields, mut props) = (Members::new(), Members::new());
        for (name, value) in properties {
            match name.strip_prefix(self.prefix()).and_then(|name| field(name, &value)) {
                Some((name, value)) => fields.insert(name.into(), value),
                None => {
                    props.insert(name.strip_prefix(ESCAPE).filter(|own| is_taken(own)).unwrap_or(&name).into(), value)
                }
            };
        }
        if !props.is_empty() {
            fields.insert(PROPS.into(), props.into());
        }
        fields
    }
}

/// `None` for a property that we cannot have written, which is then the user's.
fn field<'a>(name: &'a str, value: &Json) -> Option<(&'a str, Json)> {
    let (name, value) = match name.strip_suffix(JSON_SUFFIX) {
        // Inside a list, so that it is still within the parser's limit on depth when it is inside its object.
        Some(name) => (name, serde_json::from_str::<[Json; 1]>(&format!("[{}]", value.as_str()?)).ok()?[0].take()),
        None => (name, value.clone()),
    };
    (name != PROPS).then_some((name, value))
}

fn is_taken(name: &str) -> bool {
    // Python's own attributes begin with an underscore.
    let prefixes = [Owner::Room.prefix(), Owner::Door.prefix(), Owner::Thing.prefix(), ESCAPE, "_"];
    TAKEN_NAMES.contains(&name) || prefixes.iter().any(|prefix| name.starts_with(prefix))
}

fn plain(value: &Json) -> Option<Value> {
    match value {
        Json::Bool(flag) => Some(Value::Bool(*flag)),
        Json::String(text) => Some(Value::text(text)),
        // Tiled's integers have 32 bits, but its floats hold any whole number that a recipe can give.
        Json::Number(number) => {
            let small = number.as_i64().filter(|&whole| i32::try_from(whole).is_ok());
            Some(small.map_or_else(|| Value::Float(number.clone()), Value::Int))
        }
        _ => None,
    }
}
