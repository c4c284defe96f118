//! A recipe that is a step of another: what the names in its stages refer to. `compose.rs` has prepared its table.

use super::numbers::{Limits, Params};
use super::odds::{Tables, check_tables};
use super::plan::{KEYS, check_version, read_size};
use super::require::Requirements;
use super::setting::Scope;
use super::tiles::Tiles;
use super::tree::{Node, Table};
use crate::error::Error;
use crate::mistake::{Checked, Word, refuse};

pub struct InnerRecipe<'a> {
    pub stages: &'a Node,
    pub min_size: (u32, u32),
    table: &'a Table,
    /// The outer recipe's, but for those that the step sets.
    params: Params,
    /// The whole level's, but with this recipe's own symbols, which its art is drawn in.
    tiles: Tiles,
}

impl<'a> InnerRecipe<'a> {
    pub fn read(step: &'a Table, outer: Scope) -> Checked<Self> {
        let node = step.get("recipe").ok_or(Error::Recipe)?;
        let table = node.table("recipe")?;
        table.get("version").map(check_version).transpose()?;
        table.allow_only(KEYS.iter().copied(), &"a recipe")?;
        let Some(stages) = table.get("stage") else { refuse!(node.place, "this recipe needs at least one stage") };
        let min_size = table.get("min_size").map_or(Ok((0, 0)), |node| read_size(node, "min_size"))?;

        let mut params = outer.params.try_clone()?;
        for entry in &step.table_or_empty("set")?.entries {
            params.set(&entry.key, outer.params.number_now(&entry.node, &entry.key, Limits::ANY)?);
        }
        let own_tiles = Tiles::read(table.table_or_empty("tiles")?, table.get("tileset"))?;
        let disagrees =
            |own: &&super::TileKind| outer.tiles.find(own.name()).is_some_and(|kind| kind.walkable != own.walkable);
        if let Some(own) = own_tiles.kinds.iter().find(disagrees) {
            refuse!(node.place, "this recipe needs the tile {} to have walkable = {}", Word(own.name()), own.walkable);
        }
        Ok(Self { stages, min_size, table, params, tiles: outer.tiles.with_symbols_of(&own_tiles)? })
    }

    pub fn scope<'b>(&'b self, outer: &'b Scope<'b>) -> Checked<Scope<'b>> {
        let tables = Tables { own: Some(self.table.table_or_empty("tables")?), outer: Some(&outer.tables) };
        let scope = Scope { params: &self.params, tiles: &self.tiles, tables, ..*outer };
        check_tables(scope).map(|()| scope)
    }

    pub fn requirements(&self) -> Checked<Requirements> {
        Requirements::read(self.table.table_or_empty("require")?, &self.params)
    }
}
