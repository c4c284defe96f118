//! Reading art, and the legend and things that explain its symbols.

use super::odds::read_odds;
use super::props::read_thing;
use super::setting::Scope;
use super::tiles::{Tiles, read_symbol};
use super::tree::{Node, Value};
use crate::memory::Grow;
use crate::mistake::{Checked, refuse};
use crate::stages::{LegendEntry, Odds, ThingBlueprint, Written};
use crate::text::Text;
use alloc::vec::Vec;

/// Of a table that stands in for art. Only the command reads one, but a slip in `file` leaves it to the library.
const FILE_KEYS: [&str; 7] = ["file", "legend", "space", "layers", "block", "pick", "from"];

pub fn read_art(node: &Node, key: &str) -> Checked<Written> {
    match &node.value {
        Value::Text(art, start) => Ok(Written { text: Text::new(art)?, place: node.place, start: *start }),
        Value::Table(table) if table.get("file").is_some() => {
            refuse!(
                node.place,
                "only the command reads files: `drunkard inline FILE` prints a recipe with its art inline"
            )
        }
        Value::Table(table) => {
            table.allow_only(FILE_KEYS.into_iter(), &key)?;
            refuse!(node.place, "{key} must be text in quotes, or name a file, as in {{ file = \"sketch.txt\" }}")
        }
        _ => node.wrong(key, "text in quotes"),
    }
}

/// A legend's own entries, if there is one, and then every tile's symbol.
pub fn read_legend(node: Option<&Node>, tiles: &Tiles) -> Checked<Vec<LegendEntry>> {
    let mut legend = Vec::new();
    let table = node.map(|node| node.table("legend")).transpose()?;
    for entry in table.iter().flat_map(|table| &table.entries) {
        let tile = tiles.named(entry.node.text("a legend's tile")?, entry.node.place)?;
        legend.try_push(LegendEntry::new(read_symbol(&entry.key, entry.place)?, tile.value))?;
    }
    // A tile may be shown as a space, but in art that always leaves the map as it is.
    for kind in tiles.kinds.iter().filter(|kind| kind.symbol != ' ') {
        legend.try_push(LegendEntry::new(kind.symbol, kind.value))?;
    }
    Ok(legend)
}

pub fn read_thing_symbols(node: Option<&Node>, scope: Scope) -> Checked<Vec<(char, ThingBlueprint)>> {
    let mut things = Vec::new();
    let table = node.map(|node| node.table("things")).transpose()?;
    for entry in table.iter().flat_map(|table| &table.entries) {
        things.try_push((read_symbol(&entry.key, entry.place)?, read_thing(&entry.node, scope)?))?;
    }
    Ok(things)
}

pub fn read_tile_choices(node: &Node, scope: Scope) -> Checked<Vec<(char, Odds<u32>)>> {
    let read_tile = |node: &Node| Ok(scope.tiles.named(node.text("a legend's tile")?, node.place)?.value);
    let mut choices = Vec::new();
    for entry in &node.table("legend")?.entries {
        let tiles =
            scope.params.follow(&entry.node, &entry.key, |node| read_odds(node, &entry.key, scope, read_tile))?;
        choices.try_push((read_symbol(&entry.key, entry.place)?, tiles.before))?;
    }
    Ok(choices)
}
