//! Reading a set of vaults.

use super::mistake::{Checked, refuse};
use super::numbers::Limits;
use super::odds::HIGHEST_ODDS;
use super::props::{read_room_blueprint, read_thing};
use super::setting::{Scope, read_art, read_legend};
use super::tiles::read_symbol;
use super::tree::{Node, Table};
use crate::memory::Grow;
use crate::stages::{LegendEntry, SetPiece};
use crate::text::Text;
use alloc::vec::Vec;

const KEYS: [&str; 8] = ["art", "legend", "things", "odds", "most", "name", "tags", "props"];
/// Art is mostly its tiles, but its box is what is searched.
const LONGEST_SIDE: u32 = 256;

pub fn read_vaults(node: &Node, key: &str, scope: Scope) -> Checked<Vec<SetPiece>> {
    let Some(items) = node.as_list() else {
        return node.wrong(key, "a list of tables, each headed like [[stage.vaults]]");
    };
    let mut pieces = Vec::new();
    for item in items {
        pieces.try_push(read_vault(item, scope)?)?;
    }
    Ok(pieces)
}

fn read_vault(node: &Node, scope: Scope) -> Checked<SetPiece> {
    let table = node.table("a vault")?;
    table.allow_only(KEYS.into_iter(), &"a vault")?;
    let Some(art_node) = table.get("art") else { refuse!(node.place, "a vault needs art") };
    let mut piece = read_piece(table, art_node, scope, "a vault in a set", LONGEST_SIDE)?;
    check_openings(&mut piece, art_node, scope)?;
    let number = |key: &str, limits| table.get(key).map(|node| scope.params.number_now(node, key, limits)).transpose();
    piece.name = table.get("name").map(|name| name.name("name")).transpose()?.map(Text::new).transpose()?;
    piece.room = read_room_blueprint(table, scope)?;
    piece.odds = number("odds", Limits::real(0.0, HIGHEST_ODDS))?.unwrap_or(piece.odds);
    piece.most = number("most", Limits::whole(0, u32::MAX))?.map_or(piece.most, |most| most as u32);
    Ok(piece)
}

/// Refuses art with floor that is shut in, and leaves out the things that the recipe's body could not reach.
fn check_openings(piece: &mut SetPiece, art_node: &Node, scope: Scope) -> Checked<()> {
    let threshold = scope.tiles.threshold;
    let mut floor = piece.tiles.iter().filter(|&&(_, tile)| tile >= threshold).map(|&(at, _)| at);
    if !floor.all(piece.reach(1, threshold)?) {
        refuse!(art_node.place, "some of this vault's floor cannot be reached from outside: give it an opening");
    }
    Ok(piece.drop_things_out_of_reach(scope.body, threshold)?)
}

/// Art, with the `legend` and `things` of the table that it is in. `owner` is what that is.
pub fn read_piece(table: &Table, art_node: &Node, scope: Scope, owner: &str, longest_side: u32) -> Checked<SetPiece> {
    let (mut legend, mut things) = (Vec::new(), Vec::new());
    let no_things = Table::default();
    for entry in &table.get("things").map_or(Ok(&no_things), |things| things.table("things"))?.entries {
        legend.try_push(LegendEntry::new(read_symbol(&entry.key, entry.place)?, u32::MAX - things.len() as u32))?;
        things.try_push(read_thing(&entry.node, scope)?)?;
    }
    for entry in read_legend(table.get("legend"), scope.tiles)? {
        legend.try_push(entry)?;
    }

    let art = read_art(art_node, &legend, scope.tiles)?;
    if art.width.max(art.height) > longest_side {
        refuse!(art_node.place, "{owner} may be only {longest_side} tiles on a side");
    }
    Ok(SetPiece::new(art, things, scope.tiles.palette.floor, scope.tiles.threshold)?)
}
