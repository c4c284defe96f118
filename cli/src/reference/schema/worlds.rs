//! The keys that only a world's recipe has.

use super::{Definitions, SMALLEST_SIDE, described, merged, sequence, table_of_options};
use crate::reference::values::{Values, art, list_of, name, symbol, table_of, things, whole};
use drunkard::{GRADUAL, OptionInfo, Recipe, WORLD_PARTS};
use serde_json::{Value, json};

/// The keys of a level's recipe that a world's has too.
pub const SHARED_KEYS: [&str; 6] = ["version", "body", "tileset", "params", "tiles", "tables"];

/// The library's own limits, which it does not export. The tests check each against it.
const SMALLEST_CHUNK: u32 = 64;
const LARGEST_CHUNK: u32 = 4096;
const MOST_BIOMES: u32 = 32;
const LARGEST_LANDMARK: u32 = 96;

pub fn properties(definitions: &mut Definitions) -> Value {
    let label = json!({ "name": described("For setting its options. By default, its tile or kind.", name()) });
    let mut contents = json!({});
    for key in ["terrain", "things"] {
        let entry = part(key, &label, &[], |option| varying(definitions, option));
        contents[key] = list(definitions.add(key, entry));
    }
    let own_keys = merged(json!({ "name": described("What a game knows it by.", name()) }), &contents);
    let mut biomes = list(part("biome", &own_keys, &["name"], |option| varying(definitions, option)));
    biomes["minItems"] = json!(1);
    biomes["maxItems"] = json!(MOST_BIOMES);
    let rest = json!({
        "chunk_size": described("A chunk's side. The tiles do not depend on it.", whole(SMALLEST_CHUNK, LARGEST_CHUNK)),
        "biome": biomes,
        "landmark": list(landmark(definitions)),
        "stairs": part("stairs", &json!({}), &[], |option| Values::of(option.kind).schema),
    });
    merged(contents, &rest)
}

fn list(entry: Value) -> Value {
    json!({ "type": "array", "items": entry })
}

/// One of `WORLD_PARTS`, with the keys that it has besides its options.
fn part(key: &str, own_keys: &Value, required: &[&str], takes: impl FnMut(&OptionInfo) -> Value) -> Value {
    let info = WORLD_PARTS.iter().find(|part| part.name == key).expect("the library declares each part");
    described(info.help, table_of_options(info, own_keys.clone(), required, takes))
}

fn varying(definitions: &mut Definitions, option: &OptionInfo) -> Value {
    let schema = definitions.option(option.kind);
    if GRADUAL.contains(&option.name) {
        return schema;
    }
    let by_distance = json!({ "type": "object", "properties": { "by": { "const": "distance" } }, "required": ["by"] });
    json!({ "allOf": [schema], "not": definitions.add("by distance", by_distance) })
}

fn landmark(definitions: &mut Definitions) -> Value {
    let levels: Vec<_> = Recipe::built_in_names().collect();
    let own_keys = json!({
        "name": described("What a game finds it by.", name()),
        "biomes": described("Where it is found. By default, everywhere.", json!({ "anyOf": [name(), list(name())] })),
        "art": described("Its tiles, as lines of symbols.", art()),
        "legend": described("Tiles for the symbols of its art.", table_of(symbol(), name())),
        "things": described("Things for the symbols of its art.", things()),
        "recipe": described("The built-in level that it is.", json!({ "enum": levels })),
        "stage": described("The stages of its own level, in order.", sequence()),
        "require": described("What its own level must satisfy.", definitions.requirements()),
        "size": described("Its level's [width, height].", list_of(2, whole(SMALLEST_SIDE, LARGEST_LANDMARK))),
        "prize": described("The kind of thing that takes the place of its level's down stairs.", name()),
    });
    let mut table = part("landmark", &own_keys, &["name"], |option| varying(definitions, option));
    let made_of =
        |key: &str, unfit: &[&str]| json!({ "required": [key], "propertyNames": { "not": { "enum": unfit } } });
    table["oneOf"] = json!([
        made_of("art", &["recipe", "stage", "require", "size", "prize"]),
        made_of("recipe", &["art", "stage", "require", "legend", "things"]),
        made_of("stage", &["art", "recipe", "legend", "things"]),
    ]);
    table
}
