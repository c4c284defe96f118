//! The things that a JSON or Tiled file lists, as symbols of art.

use crate::reading::BLANK;
use drunkard_formats::fields::PROPS;
use drunkard_formats::maps::{Map, Thing};
use serde_json::Value as Json;
use std::collections::{HashMap, HashSet};
use toml_edit::{Array, InlineTable, Item, TableLike, Value};

/// Each new symbol, with what `things` must say of it.
pub type Symbols = Vec<(char, Value)>;

/// These need their partner's id, so the library refuses them in art.
const PAIRED_KINDS: [&str; 2] = ["key", "gate"];

/// Redraws the tile of each thing, which is then a kind beyond the map's own. `symbols` gains one for each such kind, and
/// avoids those that are `taken`. Gives the new symbols, and the things that art cannot hold.
pub fn draw(map: &mut Map, symbols: &mut Vec<char>, mut taken: HashSet<char>) -> (Symbols, Vec<Thing>) {
    // The library puts floor under a thing.
    let floor = map.kind_named("floor").unwrap_or(BLANK);
    let mut spare = ('a'..='z').chain('A'..='Z').chain('\u{100}'..).filter(|symbol| symbol.is_alphabetic());
    let (mut added, mut left_out, mut tile_of) = (Symbols::new(), Vec::new(), HashMap::new());
    for thing in &std::mem::take(&mut map.things) {
        let index = map.index(thing.at);
        if map.tiles[index] != floor || PAIRED_KINDS.contains(&&*thing.kind) || thing.piece().is_some() {
            left_out.push(thing.clone());
            continue;
        }
        map.tiles[index] = *tile_of.entry((thing.kind.clone(), thing.fields.clone())).or_insert_with(|| {
            let initial = thing.kind.chars().take(1).filter(char::is_ascii_alphabetic);
            let Some(symbol) = initial.chain(&mut spare).find(|&symbol| taken.insert(symbol)) else { return floor };
            symbols.push(symbol);
            added.push((symbol, describe(thing)));
            symbols.len() as u32 - 1
        });
        left_out.extend((map.tiles[index] == floor).then(|| thing.clone()));
    }
    (added, left_out)
}

pub fn add_to(owner: &mut dyn TableLike, symbols: Symbols) {
    if symbols.is_empty() {
        return;
    }
    let things = owner.entry("things").or_insert(Item::Value(InlineTable::new().into()));
    if let Some(things) = things.as_table_like_mut() {
        symbols.into_iter().for_each(|(symbol, thing)| drop(things.insert(&symbol.to_string(), Item::Value(thing))));
    }
    if let Some(in_braces) = things.as_inline_table_mut() {
        in_braces.fmt();
    }
}

fn describe(thing: &Thing) -> Value {
    let fields = thing.fields.members();
    let props = fields.get(PROPS).and_then(Json::as_object).into_iter().flatten();
    let props: InlineTable = props.filter_map(|(name, value)| Some((name, property(value)?))).collect();
    if props.is_empty() {
        return thing.kind.as_str().into();
    }
    InlineTable::from_iter([("kind", Value::from(&thing.kind)), (PROPS, props.into())]).into()
}

fn property(value: &Json) -> Option<Value> {
    Some(match value {
        Json::Null => return None,
        Json::Bool(flag) => (*flag).into(),
        Json::Number(number) => number.as_i64().map(Value::from).or(number.as_f64().map(Value::from))?,
        // By itself, text that is also a parameter's name would be read as that number. In a list of one, it stays text.
        Json::String(text) => Array::from_iter([text]).into(),
        Json::Array(_) | Json::Object(_) => value.to_string().into(),
    })
}
