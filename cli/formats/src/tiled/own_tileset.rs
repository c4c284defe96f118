//! The tileset that every map has: a flat colour for each kind of tile.

use super::document::{Property, Value};
use crate::kinds::{self, Description, Kind, is_printable};
use fnv::FnvHasher;
use std::hash::Hasher;

pub const TILE_SIZE: u32 = 16;
pub const TILESET_NAME: &str = "drunkard";
/// Tiled keeps 0 for an empty cell.
pub const FIRST_TILE_ID: u32 = 1;

/// An image that is there already is kept, so each legend needs a name of its own.
pub fn tileset_file(kinds: &[Kind]) -> String {
    if kinds == kinds::STANDARD {
        return "drunkard-tiles.png".into();
    }
    // Unlike the standard library's hash, this one is the same in every release.
    let mut hasher = FnvHasher::default();
    for Kind { name, rgb: [red, green, blue], .. } in kinds {
        hasher.write(format!("{red} {green} {blue} {name}\n").as_bytes());
    }
    format!("drunkard-tiles-{:016x}.png", hasher.finish())
}

/// What a reader could not tell from a tile's id and its name.
pub fn properties_of(kinds: &[Kind], id: usize) -> Vec<Property> {
    let kind = &kinds[id];
    let model = if kinds == kinds::STANDARD { Some(kind) } else { kinds::usual(&kind.name) };
    let unusual = Description::of(kind, model);
    let properties = [
        ("value", (kind.value as usize != id).then_some(Value::Int(kind.value.into()))),
        ("walkable", unusual.walkable.map(Value::Bool)),
        ("symbol", unusual.symbol.filter(|&symbol| is_printable(symbol)).map(Value::text)),
        ("colour", unusual.rgb.map(kinds::spell_colour).map(Value::Text)),
    ];
    properties.into_iter().filter_map(|(name, value)| Some((name.into(), value?))).collect()
}
