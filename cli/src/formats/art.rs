//! A map as a recipe's art, with the `[tiles]` that it needs.

use crate::reading::BLANK;
use anyhow::{Result, ensure};
use drunkard_formats::kinds::{self, Description, IN_EVERY_RECIPE, Kind};
use drunkard_formats::maps::Map;
use std::io::Write;
use toml_edit::{Array, ArrayOfTables, DocumentMut, InlineTable, Item, Table, value};

/// The library makes no smaller level.
const LEAST_SIDE: u32 = 3;

/// A whole recipe, which stamps the art where it was. A map that is open at its edge gets a wall round it.
pub fn write(map: &Map, out: &mut impl Write) -> Result<()> {
    for (Kind { name, symbol, .. }, is_used) in map.kinds.iter().zip(kinds_in_use(map)) {
        ensure!(
            !is_used || !symbol.is_whitespace(),
            "the tile {name:?} has a space as its symbol, and in art a space is no tile: give it another symbol, with \
            --set for a recipe or --legend-file for a map"
        );
    }
    let margin = u32::from(is_open_at_edge(map));
    // The library skips the blanks above and to the left of art.
    let left = map.rows().filter_map(|row| row.iter().position(|&tile| tile != BLANK)).min();
    let top = map.rows().position(|row| row.iter().any(|&tile| tile != BLANK));
    let mut stage = Table::new();
    stage["use"] = value("stamp_vault");
    stage["at"] = value(Array::from_iter([left, top].map(|edge| edge.unwrap_or(0) as i64 + i64::from(margin))));
    let [width, height] = [map.width, map.height].map(|side| i64::from((side + 2 * margin).max(LEAST_SIDE)));
    // By default an area leaves out the outermost tiles.
    stage["area"] = value(Array::from_iter([0, 0, width, height]));
    let mut recipe = recipe(map, stage, "art");
    recipe["size"] = value(Array::from_iter([width, height]));
    Ok(write!(out, "{recipe}")?)
}

/// No stage may open a level's outermost tiles.
fn is_open_at_edge(map: &Map) -> bool {
    let ends = map.rows().flat_map(|row| row.first().into_iter().chain(row.last()));
    let top_and_bottom = map.rows().next().into_iter().chain(map.rows().last()).flatten();
    ends.chain(top_and_bottom).any(|&tile| tile != BLANK && map.kinds[tile as usize].name != "wall")
}

/// A recipe of the map's tiles and one stage, which gets the art under `key`.
pub fn recipe(map: &Map, mut stage: Table, key: &str) -> DocumentMut {
    let kinds = with_visible_symbols(&map.kinds);
    let symbols: Vec<_> = kinds.iter().map(|kind| kind.symbol).collect();
    stage[key] = value(spell(map, &symbols));
    let mut recipe = DocumentMut::new();
    let tiles = tiles(&kinds, &kinds_in_use(map));
    if !tiles.is_empty() {
        recipe["tiles"] = Item::Table(tiles);
    }
    recipe["stage"] = Item::ArrayOfTables(ArrayOfTables::from_iter([stage]));
    recipe
}

/// `symbols` has one for each kind. Blanks are spaces.
pub fn spell(map: &Map, symbols: &[char]) -> String {
    let mut art = String::with_capacity(map.tiles.len() + map.height as usize);
    for row in map.rows() {
        art.extend(row.iter().map(|&tile| symbols.get(tile as usize).unwrap_or(&' ')));
        art.truncate(art.trim_end_matches(' ').len());
        art.push('\n');
    }
    art
}

/// For each kind, whether any tile is of it.
pub fn kinds_in_use(map: &Map) -> Vec<bool> {
    let mut is_used = vec![false; map.kinds.len()];
    map.tiles.iter().filter(|&&tile| tile != BLANK).for_each(|&tile| is_used[tile as usize] = true);
    is_used
}

/// A tile of an example for `imitate` may be shown as a space, but in art that is no tile.
fn with_visible_symbols(kinds: &[Kind]) -> Vec<Kind> {
    let mut spare = ('a'..='z').chain('\u{100}'..).filter(|&symbol| kinds.iter().all(|kind| kind.symbol != symbol));
    let visible = |kind: &Kind| match kind.symbol.is_whitespace() {
        true => Kind { symbol: spare.next().unwrap_or(kind.symbol), ..kind.clone() },
        false => kind.clone(),
    };
    kinds.iter().map(visible).collect()
}

/// A map that a recipe made keeps its numbering. Any other gets only the tiles that it uses.
fn tiles(kinds: &[Kind], is_used: &[bool]) -> Table {
    let standard = |kind: &Kind| IN_EVERY_RECIPE.iter().find(|standard| standard.name == kind.name);
    let is_a_recipes = kinds.iter().filter_map(standard).count() == IN_EVERY_RECIPE.len()
        && kinds.is_sorted_by_key(|kind| kind.is_walkable);
    let has_own_values = is_a_recipes && kinds != *IN_EVERY_RECIPE;
    let mut tiles = Table::new();
    for (kind, &is_used) in kinds.iter().zip(is_used) {
        let Description { name, walkable, symbol, rgb } = Description::of(kind, standard(kind));
        let mut entry = InlineTable::new();
        entry.extend(symbol.map(|symbol| ("symbol", symbol.to_string())));
        entry.extend(rgb.map(|rgb| ("colour", kinds::spell_colour(rgb))));
        entry.extend(walkable.filter(|&walkable| !walkable).map(|walkable| ("walkable", walkable)));
        entry.extend(has_own_values.then_some(("value", i64::from(kind.value))));
        // A standard tile is there even if unused, so its symbol must not be in another's way.
        let is_needed = is_used || has_own_values || standard(kind).is_some();
        if is_needed && !entry.is_empty() {
            tiles[&name] = value(entry);
        }
    }
    tiles
}
