//! A JSON Schema of recipes. It is in draft 7, which editors know best.

mod contents;
mod lists;
mod steps;
mod worlds;

use super::values::{Freedom, Values, any_number, default_of, list_of, name, reference_to, symbol, table_of, whole};
use anyhow::Result;
use drunkard::{MAX_TILES, MEASURES, OptionInfo, OptionKind, RECIPE_VERSION, Recipe, StageInfo};
use serde_json::{Map, Value, json};

/// The library's own limits, which it does not export. The tests check each against it.
const SMALLEST_SIDE: u32 = 3;
const LARGEST_BODY: u32 = 4;
const HIGHEST_TILE_VALUE: u32 = 65_535;
const DEFAULT_ATTEMPTS: u32 = 100;
const MOST_ATTEMPTS: u32 = 1000;
const ODDS: OptionKind = OptionKind::Number { min: 0.0, max: 1e6, is_whole: false };

/// A key of a `by` table.
const NUMBER_PATTERN: &str = r"^[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?$";

pub fn of_recipes() -> Result<Value> {
    // With nothing in it, a recipe shows the library's defaults.
    let empty = Recipe::parse("stage = []")?;
    let mut definitions = Definitions::default();
    contents::define(&mut definitions);
    let entry = steps::entry(&mut definitions);
    definitions.add("entry", entry);

    let of_levels = json!({
        "version": described("The version of the format.", whole(1, RECIPE_VERSION)),
        "size": described("[width, height], unless the caller gives one.", list_of(2, whole(SMALLEST_SIDE, MAX_TILES))),
        "min_size": described("The smallest map that it accepts.", list_of(2, whole(SMALLEST_SIDE, MAX_TILES))),
        "body": with_default(1, described("The side of the largest creature, in tiles.", whole(1, LARGEST_BODY))),
        "up": described("[x, y], where the up stairs must be.", list_of(2, whole(0, MAX_TILES))),
        "tileset": described("Adds the tiles that the built-in recipes share.", json!({ "enum": ["common", "extended"] })),
        "params": described("Numbers that a game sets, and that options can follow.", table_of(name(), any_number())),
        "tiles": described("New tiles, and changes to the standard ones.", definitions.tiles(&empty)),
        "tables": described("Odds that several stages share, each under its name.", contents::tables(&mut definitions)),
        "stage": described("The stages, in order.", sequence()),
        "require": described("What a level must have. One that falls short is made again.", definitions.requirements()),
    });
    let mut level = closed_table(of_levels.clone());
    level["required"] = json!(["stage"]);
    definitions.add("level", level);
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
        if let OptionKind::List(list) = kind {
            let schema = lists::list(self, list);
            return self.add(&words, schema);
        }
        let unfollowed = match freedom {
            Freedom::Fixed => return self.add(&words, plain),
            Freedom::Follows => plain,
            Freedom::Listed => json!({ "anyOf": [plain, { "type": "array", "minItems": 1, "items": plain }] }),
            Freedom::Weighted => {
                let list = json!({ "type": "array", "minItems": 1, "items": plain });
                json!({ "anyOf": [plain, list, self.odds_of(plain.clone())] })
            }
            Freedom::Ranged => {
                let parameter = self.add("parameter", name());
                let end = json!({ "anyOf": [plain, parameter] });
                json!({ "anyOf": [plain, parameter, list_of(2, end)] })
            }
        };
        self.following(&words, unfollowed)
    }

    /// A value, or a table of such values that follows a parameter.
    fn following(&mut self, words: &str, unfollowed: Value) -> Value {
        let unfollowed = self.add(words, unfollowed);
        let mut following = closed_table(json!({ "by": self.add("parameter", name()) }));
        following["patternProperties"] = json!({ NUMBER_PATTERN: unfollowed });
        following["required"] = json!(["by"]);
        following["minProperties"] = json!(2);
        self.add(&format!("{words} or by"), json!({ "anyOf": [unfollowed, following] }))
    }

    /// `{ odds = ... }`, with its own weights or the name of some in `[tables]`.
    fn odds_of(&mut self, choice: Value) -> Value {
        let weights = json!({ "anyOf": [self.weights_of(choice), name()] });
        let help = "A weight for each choice, or the name of such a table in [tables].";
        let mut odds = closed_table(json!({ "odds": described(help, weights) }));
        odds["required"] = json!(["odds"]);
        odds
    }

    fn weights_of(&mut self, choice: Value) -> Value {
        let weight = json!({ "anyOf": [Values::of(ODDS).schema, self.add("parameter", name())] });
        table_of(choice, self.following("a weight", weight))
    }

    fn tiles(&mut self, empty: &Recipe) -> Value {
        let tile = closed_table(json!({
            "symbol": described("How it looks in text and in art.", symbol()),
            "colour": described("Like \"#2b6cb0\".", json!({ "type": "string", "pattern": "^#[0-9a-fA-F]{6}$" })),
            "walkable": described("By default, a new tile is.", json!({ "type": "boolean" })),
            "blocks_sight": described("It hides what is behind it. By default, a new tile does if it is not walkable.", json!({ "type": "boolean" })),
            "value": described("What is written to the map.", whole(0, HIGHEST_TILE_VALUE)),
        }));
        let tile = self.add("tile", tile);
        // A new tile needs a symbol, but a schema cannot tell which tiles come from a tileset or another recipe.
        let mut tiles = table_of(name(), tile.clone());
        for standard in empty.tiles() {
            let unchanged = json!({ "walkable": { "const": standard.walkable } });
            tiles["properties"][standard.name()] = json!({ "allOf": [tile], "properties": unchanged });
        }
        tiles
    }

    fn requirements(&mut self) -> Value {
        let attempts = described("The most attempts to make at a level.", whole(1, MOST_ATTEMPTS));
        let mut properties = json!({ "attempts": with_default(DEFAULT_ATTEMPTS, attempts) });
        for measure in MEASURES {
            // Only a number may vary here.
            let Values { schema: plain, freedom, .. } = Values::of(measure.kind);
            let mut schema = if freedom == Freedom::Ranged { self.option(measure.kind) } else { plain };
            if measure.counts_by_name() {
                let mut by_name = table_of(name(), schema.clone());
                by_name["not"] = json!({ "required": ["by"] });
                schema = json!({ "anyOf": [schema, by_name] });
            }
            properties[measure.name] = described(measure.help, schema);
        }
        closed_table(properties)
    }
}

/// Adds declared options to the keys of a table. `takes` gives the schema of each one's values.
fn table_of_options(
    info: &StageInfo,
    mut properties: Value,
    required: &[&str],
    mut takes: impl FnMut(&OptionInfo) -> Value,
) -> Value {
    let mut required = required.to_vec();
    for (option, default) in info.options() {
        properties[option.name] = described(option.help(), takes(option));
        if let Some(default) = default_of(option.kind, default) {
            properties[option.name]["default"] = default;
        }
        required.extend(option.kind.is_required().then_some(option.name));
    }
    let mut table = closed_table(properties);
    table["required"] = required.into();
    table
}

fn keys_of(table: &Value) -> impl Iterator<Item = &str> {
    table.as_object().into_iter().flat_map(Map::keys).map(String::as_str)
}

fn merged(mut table: Value, more: &Value) -> Value {
    keys_of(more).for_each(|key| table[key] = more[key].clone());
    table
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

/// Entries that all run, and so have no odds.
fn sequence() -> Value {
    json!({ "type": "array", "items": { "allOf": [reference_to("entry")], "not": { "required": ["odds"] } } })
}

fn with_default(default: u32, mut schema: Value) -> Value {
    schema["default"] = default.into();
    schema
}
