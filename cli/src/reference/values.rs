//! What each kind of option takes, in words and as a schema. A new kind needs only its arm in `Values::of`.

use crate::reading::InputFormat;
use drunkard::{MAX_TILES, OptionKind, OptionValue};
use serde_json::{Value, json};

/// The library's own limits, which it does not export. The tests check each against it.
const LARGEST_NUMBER: f64 = 1e15;
const LONGEST_NAME: u32 = 64;
const MOST_PROPS: u32 = 64;
const HIGHEST_COST: u32 = 10_000;

pub struct Values {
    /// Kinds that take different values must differ here, since it also names the kind in the schema.
    pub words: String,
    /// For one plain value.
    pub schema: Value,
    pub freedom: Freedom,
}

/// What a recipe may write besides one plain value.
#[derive(Clone, Copy, PartialEq)]
pub enum Freedom {
    Fixed,
    /// A table that follows a parameter.
    Follows,
    /// That, or a list to draw from.
    Listed,
    /// Those, or a table of odds.
    Weighted,
    /// That table, a parameter's name, or a range.
    Ranged,
}

impl Values {
    pub fn of(kind: OptionKind) -> Self {
        use Freedom::*;
        let values = |words: &str, schema, freedom| Self { words: words.into(), schema, freedom };
        match kind {
            OptionKind::Number { min, max, is_whole } => {
                values(&number_in_words(min, max, is_whole), number(min, max, is_whole), Ranged)
            }
            OptionKind::Flag => values("true or false", json!({ "type": "boolean" }), Listed),
            OptionKind::Choice(choices) => {
                let names: Vec<_> = choices.iter().map(|choice| choice.0).collect();
                values(&format!("one of {}", names.join(", ")), choice(&names), Weighted)
            }
            OptionKind::Area => values("[x, y, width, height], in tiles or as shares like \"50%\"", area(), Follows),
            OptionKind::Point => values("[x, y]", list_of(2, whole(0, MAX_TILES)), Follows),
            OptionKind::Tile | OptionKind::RequiredTile => values("a tile's name", name(), Weighted),
            OptionKind::WalkableTile => values("a walkable tile's name", name(), Weighted),
            OptionKind::Name | OptionKind::RequiredName => values("a name", name(), Weighted),
            OptionKind::Props => values("a table of name = value", props(), Fixed),
            OptionKind::Art | OptionKind::OptionalArt => values("lines of symbols", art(), Fixed),
            OptionKind::Legend => values("a table of symbol = tile", table_of(symbol(), name()), Fixed),
            OptionKind::TileChoices => {
                let tiles = json!({ "type": ["string", "array", "object"] });
                values("a table of symbol = a tile, a list of tiles, or odds", table_of(symbol(), tiles), Fixed)
            }
            OptionKind::Costs => values("a table of tile = cost", table_of(name(), whole(0, HIGHEST_COST)), Fixed),
            OptionKind::Label | OptionKind::RequiredLabel => values("one name", name(), Fixed),
            OptionKind::LabelPair => values("two names", list_of(2, name()), Fixed),
            OptionKind::Things => values("a table of symbol = thing", things(), Fixed),
            OptionKind::Tags => values("a name, or a list of them", reference_to("tags"), Fixed),
            OptionKind::Size { min, max } => {
                let words = format!("[width, height], each a number or a range from {min} to {max}");
                values(&words, list_of(2, any_amount()), Fixed)
            }
            OptionKind::Range { min, max } => {
                let words = format!("{}, or a range of them", number_in_words(min.into(), max.into(), true));
                values(&words, any_amount(), Fixed)
            }
            OptionKind::Counts { min, max } => {
                let words = format!("a table of kind = a number or a range from {min} to {max}");
                values(&words, table_of(name(), any_amount()), Fixed)
            }
            OptionKind::List(list) => {
                let plural_ending = if list.table.name.ends_with("ch") { "es" } else { "s" };
                values(&format!("a list of {}{plural_ending}", list.table.name), json!({ "type": "array" }), Fixed)
            }
        }
    }
}

/// A default as a recipe would write it. `None` where there is no such value, and the option's help says what happens.
pub fn default_of(kind: OptionKind, default: OptionValue) -> Option<Value> {
    match (kind, default) {
        (OptionKind::Flag, OptionValue::Number(number)) => Some(json!(number != 0.0)),
        (OptionKind::Choice(choices), OptionValue::Number(number)) => {
            let (name, _) = choices.iter().find(|choice| f64::from(choice.1) == number)?;
            Some(name.parse::<u32>().map_or(json!(name), Value::from))
        }
        // The highest of all stands for no limit.
        (OptionKind::Number { .. }, OptionValue::Number(number)) if number != f64::from(u32::MAX) => {
            Some(plain(number))
        }
        (_, OptionValue::Point(at)) if at.x >= 0 && at.y >= 0 => Some(json!([at.x, at.y])),
        (_, OptionValue::Text(text)) if !text.is_empty() => Some(json!(text)),
        _ => None,
    }
}

fn number_in_words(min: f64, max: f64, is_whole: bool) -> String {
    let noun = if is_whole { "a whole number" } else { "a number" };
    // These are only the limits of its type.
    let has_max = if is_whole { max != f64::from(u32::MAX) } else { max < LARGEST_NUMBER };
    match (min > -LARGEST_NUMBER, has_max) {
        (true, true) => format!("{noun} from {min} to {max}"),
        (true, false) => format!("{noun} from {min}"),
        (false, true) => format!("{noun} up to {max}"),
        (false, false) => noun.into(),
    }
}

/// With no decimal point, if it needs none.
fn plain(number: f64) -> Value {
    if number.fract() == 0.0 { json!(number as i64) } else { json!(number) }
}

fn number(min: f64, max: f64, is_whole: bool) -> Value {
    json!({
        "type": if is_whole { "integer" } else { "number" },
        "minimum": plain(min.max(-LARGEST_NUMBER)),
        "maximum": plain(max.min(LARGEST_NUMBER)),
    })
}

pub fn any_number() -> Value {
    number(f64::MIN, f64::MAX, false)
}

pub fn whole(min: u32, max: u32) -> Value {
    number(min.into(), max.into(), true)
}

pub fn name() -> Value {
    json!({ "type": "string", "minLength": 1, "maxLength": LONGEST_NAME })
}

pub fn symbol() -> Value {
    json!({ "type": "string", "minLength": 1, "maxLength": 1 })
}

pub fn list_of(length: usize, item: Value) -> Value {
    json!({ "type": "array", "minItems": length, "maxItems": length, "items": item })
}

pub fn table_of(key: Value, value: Value) -> Value {
    json!({ "type": "object", "propertyNames": key, "additionalProperties": value })
}

pub fn reference_to(key: &str) -> Value {
    json!({ "$ref": format!("#/definitions/{key}") })
}

pub fn props() -> Value {
    let mut props = table_of(name(), reference_to("property"));
    props["maxProperties"] = MOST_PROPS.into();
    props
}

/// What the symbols of some art stand for.
pub fn things() -> Value {
    table_of(symbol(), reference_to("thing"))
}

fn choice(names: &[&str]) -> Value {
    // A name such as "8" needs no quotes.
    let unquoted = names.iter().filter_map(|name| name.parse::<u32>().ok()).map(Value::from);
    json!({ "enum": names.iter().copied().map(Value::from).chain(unquoted).collect::<Vec<_>>() })
}

/// Text, or a file for the command to read in its place.
pub fn art() -> Value {
    let formats = InputFormat::ALL.map(InputFormat::name);
    let properties = json!({
        "file": { "type": "string" },
        "legend": { "type": ["object", "string"] },
        "space": { "type": "string" },
        "layers": { "type": "array", "items": { "type": ["string", "integer"] } },
        "block": whole(1, u32::MAX),
        "pick": whole(1, u32::MAX),
        "header": { "type": "boolean" },
        "from": { "enum": formats },
    });
    // The keywords after `type` apply only to a table.
    json!({ "type": ["string", "object"], "properties": properties, "required": ["file"], "additionalProperties": false })
}

/// A number, a parameter's name, a range, or a table that follows a parameter.
fn any_amount() -> Value {
    json!({ "type": ["integer", "string", "array", "object"] })
}

fn area() -> Value {
    let percentage = json!({ "type": "string", "pattern": r"^0*(100(\.0*)?|[0-9]{1,2}(\.[0-9]*)?|\.[0-9]+) *%$" });
    let share = json!({ "anyOf": [percentage, { "const": 0 }] });
    // Each keyword applies only to its own type: one to a number, and the other to a percentage.
    let (place, extent) = (json!({}), json!({ "exclusiveMinimum": 0, "pattern": "[1-9]" }));
    json!({
        "anyOf": [list_of(4, whole(0, MAX_TILES)), list_of(4, share), list_of(4, number(0.0, 1.0, false))],
        "items": [place, place, extent, extent],
    })
}
