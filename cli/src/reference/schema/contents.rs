//! What a recipe says of things and rooms: their kinds, tags and properties. Other parts refer to these by name.

use super::{Definitions, closed_table, described};
use crate::reference::values::{name, props};
use drunkard::OptionKind;
use serde_json::{Value, json};

/// The library's own limit, which it does not export. It counts bytes, and a schema can count only characters.
const LONGEST_TEXT: u32 = 4096;

pub fn define(definitions: &mut Definitions) {
    let plain = json!({ "anyOf": [{ "type": "number" }, { "type": "string", "maxLength": LONGEST_TEXT }, { "type": "boolean" }] });
    let list = json!({ "type": "array", "minItems": 1, "items": plain });
    let property = json!({ "anyOf": [plain, list, definitions.odds_of(json!({ "type": "string" }))] });
    let property = definitions.following("a value of a property", property);
    definitions.add("property", property);

    let names = definitions.option(OptionKind::Name);
    let mut with_props = closed_table(json!({
        "kind": described("What it is, for the game to read.", names.clone()),
        "props": described("Its properties, for the game to read.", props()),
    }));
    with_props["required"] = json!(["kind"]);
    definitions.add("thing", json!({ "anyOf": [names, with_props] }));
    definitions.add("tags", json!({ "anyOf": [names, { "type": "array", "items": names }] }));
}

pub fn tables(definitions: &mut Definitions) -> Value {
    let weights = definitions.weights_of(name());
    json!({ "type": "object", "additionalProperties": weights })
}
