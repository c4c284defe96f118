//! A JSON Schema of recipes. It is in draft 7, which editors know best.

mod worlds;

use super::values::{self, Freedom, Values, any_number, list_of, name, symbol, table_of, whole};
use anyhow::Result;
use drunkard::{MAX_TILES, MEASURES, OptionKind, RECIPE_VERSION, Recipe, STAGES, StageInfo};
use serde_json::{Map, Value, json};

/// The library's own limits, which it does not export. The tests check each against it.
const SMALLEST_SIDE: u32 = 3;
const SMALLEST_DISTRICT: u32 = 16;
const LARGEST_BODY: u32 = 4;
const HIGHEST_TILE_VALUE: u32 = 65_535;
const DEFAULT_ATTEMPTS: u32 = 100;
const MOST_ATTEMPTS: u32 = 1000;
const REPEAT: OptionKind = OptionKind::Number { min: 0.0, max: 10_000.0, is_whole: true };
const ODDS: OptionKind = OptionKind::Number { min: 0.0, max: 1e6, is_whole: false };

/// A key of a `by` table.
const NUMBER_PATTERN: &str = r"^[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?$";
/// What an entry of a list of stages may have, whatever it does.
const COMMON_KEYS: [&str; 4] = ["name", "repeat", "districts", "odds"];

pub fn of_recipes() -> Result<Value> {
    // With nothing in it, a recipe shows the library's defaults.
    let empty = Recipe::parse("stage = []")?;
    let mut definitions = Definitions::default();
    let entry = definitions.entry();
    definitions.add("entry", entry);

    let of_levels = json!({
        "version": described("The version of the format.", whole(1, RECIPE_VERSION)),
        "size": described("[width, height], unless the caller gives one.", list_of(2, whole(SMALLEST_SIDE, MAX_TILES))),
        "min_size": described("The smallest map that it accepts.", list_of(2, whole(SMALLEST_SIDE, MAX_TILES))),
        "body": with_default(1, described("The side of the largest creature, in tiles.", whole(1, LARGEST_BODY))),
        "up": described("[x, y], where the up stairs must be.", list_of(2, whole(0, MAX_TILES))),
        "tileset": described("Adds the tiles that the built-in recipes share.", json!({ "const": "common" })),
        "params": described("Numbers that a game sets, and that options can follow.", table_of(name(), any_number())),
        "tiles": described("New tiles, and changes to the standard ones.", definitions.tiles(&empty)),
        "stage": described("The stages, in order.", sequence()),
        "require": described("What a level must satisfy, or be drawn again.", definitions.requirements()),
    });
    let of_worlds = worlds::properties(&mut definitions);
    let level_keys: Vec<_> = keys_of(&of_levels).collect();
    let world_keys: Vec<_> = worlds::SHARED_KEYS.into_iter().chain(keys_of(&of_worlds)).collect();

    // Every key is described at the top, where editors look for what to offer.
    let mut schema = closed_table(merged(of_levels.clone(), &of_worlds));
    schema["if"] = json!({ "required": ["biome"] });
    schema["then"] = json!({ "propertyNames": { "enum": world_keys } });
    schema["else"] = json!({ "propertyNames": { "enum": level_keys }, "required": ["stage"] });
    schema["$schema"] = json!("http://json-schema.org/draft-07/schema#");
    schema["title"] = json!("A drunkard recipe");
    schema["definitions"] = definitions.0.into();
    Ok(schema)
}

/// The parts that are used more than once.
#[derive(Default)]
struct Definitions(Map<String, Value>);

impl Definitions {
    fn add(&mut self, words: &str, schema: Value) -> Value {
        let is_kept = |symbol: char| symbol.is_ascii_alphanumeric() || "._-".contains(symbol);
        let key = words.split(|symbol| !is_kept(symbol)).filter(|word| !word.is_empty()).collect::<Vec<_>>().join("_");
        self.0.insert(key.clone(), schema);
        reference_to(&key)
    }

    /// Every way of writing a value of one kind.
    fn option(&mut self, kind: OptionKind) -> Value {
        let Values { words, schema: plain, freedom } = Values::of(kind);
        let unfollowed = match freedom {
            Freedom::Fixed => return self.add(&words, plain),
            Freedom::Follows => plain,
            Freedom::Listed => json!({ "anyOf": [plain, { "type": "array", "minItems": 1, "items": plain }] }),
            Freedom::Ranged => {
                let parameter = self.add("parameter", name());
                let end = json!({ "anyOf": [plain, parameter] });
                json!({ "anyOf": [plain, parameter, list_of(2, end)] })
            }
        };
        let unfollowed = self.add(&words, unfollowed);
        let mut following = closed_table(json!({ "by": self.add("parameter", name()) }));
        following["patternProperties"] = json!({ NUMBER_PATTERN: unfollowed });
        following["required"] = json!(["by"]);
        following["minProperties"] = json!(2);
        self.add(&format!("{words} or by"), json!({ "anyOf": [unfollowed, following] }))
    }

    /// A stage, a group or a choice. Conditions, unlike a list of alternatives, let an editor name the key at fault.
    fn entry(&mut self) -> Value {
        let mut conditions: Vec<_> = STAGES.iter().map(|stage| self.stage(stage)).collect();
        let area = described("Where its stages work.", self.option(OptionKind::Area));
        for key in ["stage", "one_of"] {
            let then = with_common_keys(json!({ key: {}, "area": area }));
            conditions.push(json!({ "if": { "required": [key] }, "then": then }));
        }
        let alternatives = json!({ "type": "array", "minItems": 1, "items": reference_to("entry") });
        let district = list_of(2, whole(SMALLEST_DISTRICT, MAX_TILES));
        let names: Vec<_> = STAGES.iter().map(|stage| stage.name).collect();
        json!({
            "type": "object",
            "properties": {
                "use": described("The stage to run.", json!({ "enum": names })),
                "stage": described("A group of stages, in order.", sequence()),
                "one_of": described("Stages or groups, of which one is drawn.", alternatives),
                "name": described("For setting its options, and for messages. By default, its use.", name()),
                "repeat": with_default(1, described("How many times it runs.", self.option(REPEAT))),
                "districts": described("It runs once in each piece of about this size.", district),
                "odds": with_default(1, described("Its weight against the others in a one_of.", self.option(ODDS))),
            },
            "oneOf": [{ "required": ["use"] }, { "required": ["stage"] }, { "required": ["one_of"] }],
            "allOf": conditions,
        })
    }

    fn stage(&mut self, stage: &StageInfo) -> Value {
        let mut properties = json!({ "use": { "description": stage.help } });
        let mut required = vec!["use"];
        for (option, default) in stage.options() {
            let mut schema = described(option.help(), self.option(option.kind));
            if let Some(default) = values::default_of(option.kind, default) {
                schema["default"] = default;
            }
            properties[option.name] = schema;
            required.extend(option.kind.is_required().then_some(option.name));
        }
        let mut then = with_common_keys(properties);
        then["required"] = required.into();
        json!({ "if": { "properties": { "use": { "const": stage.name } }, "required": ["use"] }, "then": then })
    }

    fn tiles(&mut self, empty: &Recipe) -> Value {
        let tile = closed_table(json!({
            "symbol": described("How it looks in text and in art.", symbol()),
            "colour": described("Like \"#2b6cb0\".", json!({ "type": "string", "pattern": "^#[0-9a-fA-F]{6}$" })),
            "walkable": described("By default, a new tile is.", json!({ "type": "boolean" })),
            "value": described("What is written to the map.", whole(0, HIGHEST_TILE_VALUE)),
        }));
        let tile = self.add("tile", tile);
        let mut tiles = table_of(name(), json!({ "allOf": [tile], "required": ["symbol"] }));
        for standard in empty.tiles() {
            let unchanged = json!({ "walkable": { "const": standard.walkable } });
            tiles["properties"][standard.name()] = json!({ "allOf": [tile], "properties": unchanged });
        }
        tiles
    }

    fn requirements(&mut self) -> Value {
        let attempts = described("The most levels to draw.", whole(1, MOST_ATTEMPTS));
        let mut properties = json!({ "attempts": with_default(DEFAULT_ATTEMPTS, attempts) });
        for measure in MEASURES {
            // Only a number may vary here.
            let Values { schema: plain, freedom, .. } = Values::of(measure.kind);
            let schema = if freedom == Freedom::Ranged { self.option(measure.kind) } else { plain };
            properties[measure.name] = described(measure.help, schema);
        }
        closed_table(properties)
    }
}

fn keys_of(table: &Value) -> impl Iterator<Item = &str> {
    table.as_object().into_iter().flat_map(Map::keys).map(String::as_str)
}

fn merged(mut table: Value, more: &Value) -> Value {
    keys_of(more).for_each(|key| table[key] = more[key].clone());
    table
}

fn reference_to(key: &str) -> Value {
    json!({ "$ref": format!("#/definitions/{key}") })
}

fn described(help: &str, schema: Value) -> Value {
    // Draft 7 ignores whatever stands beside a reference.
    let mut schema = if schema.get("$ref").is_some() { json!({ "allOf": [schema] }) } else { schema };
    schema["description"] = help.into();
    schema
}

fn closed_table(properties: Value) -> Value {
    json!({ "type": "object", "properties": properties, "additionalProperties": false })
}

fn with_common_keys(mut properties: Value) -> Value {
    COMMON_KEYS.into_iter().for_each(|key| properties[key] = json!({}));
    closed_table(properties)
}

/// Entries that all run, and so have no odds.
fn sequence() -> Value {
    json!({ "type": "array", "items": { "allOf": [reference_to("entry")], "not": { "required": ["odds"] } } })
}

fn with_default(default: u32, mut schema: Value) -> Value {
    schema["default"] = default.into();
    schema
}
