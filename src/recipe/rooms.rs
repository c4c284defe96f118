//! Reading the rooms of a designer's graph.

use super::mistake::{Checked, Word, refuse};
use super::numbers::Limits;
use super::props::read_room_blueprint;
use super::setting::Scope;
use super::tree::{Node, Table, check_name};
use super::vaults::read_piece;
use crate::analysis::{GATE, KEY};
use crate::memory::Grow;
use crate::stages::PlannedRoom;
use crate::stages::rooms::arrange::room_art::{ArtFault, RoomArt};
use crate::text::Text;
use alloc::vec::Vec;

const KEYS: [&str; 9] = ["name", "size", "art", "legend", "things", "stairs", "holds", "tags", "props"];
/// Testing whether links must cross takes time that grows with the square of this.
const MOST_ROOMS: usize = 500;
const LONGEST_SIDE: u32 = 128;
/// Any narrower would be a corridor.
const SHORTEST_SIDE: u32 = 2;

pub fn read_rooms(node: &Node, key: &str, scope: Scope) -> Checked<Vec<PlannedRoom>> {
    let Some(items) = node.as_list().filter(|items| (1..=MOST_ROOMS).contains(&items.len())) else {
        return node
            .wrong(key, format_args!("a list of 1 to {MOST_ROOMS} tables like {{ name = \"hall\", size = [9, 7] }}"));
    };
    let mut rooms = Vec::<PlannedRoom>::new();
    for item in items {
        let room = read_room(item, scope)?;
        for earlier in &rooms {
            if earlier.name == room.name {
                refuse!(item.place, "two rooms are named {}", Word(&room.name));
            }
            if let Some(way) = (0..2).find(|&way| earlier.stairs[way] && room.stairs[way]) {
                let (first, second) = (Word(&earlier.name), Word(&room.name));
                refuse!(item.place, "{first} and {second} both have the {} stairs", ["up", "down"][way]);
            }
        }
        rooms.try_push(room)?;
    }
    Ok(rooms)
}

fn read_room(node: &Node, scope: Scope) -> Checked<PlannedRoom> {
    let table = node.table("each room")?;
    table.allow_only(KEYS.into_iter(), &"a room")?;
    let Some(name) = table.get("name") else { refuse!(node.place, "a room needs a name") };
    let name = name.name("name")?;
    let (art, [least, most]) = match (table.get("size"), table.get("art")) {
        (Some(size), None) => {
            if let Some(stray) = table.get("legend").or(table.get("things")) {
                refuse!(stray.place, "legend and things explain art; a room with a size lists what it holds in holds");
            }
            (None, read_size(size, scope)?)
        }
        (None, Some(art)) => {
            let art = read_room_art(table, art, scope)?;
            let size = art.piece.size.into();
            (Some(art), [size; 2])
        }
        _ => refuse!(node.place, "{} needs exactly one of size and art", Word(name)),
    };
    let asked = table.get("stairs").map_or(Ok([false; 2]), read_stairs)?;
    let stairs = [0, 1].map(|way| asked[way] || art.as_ref().is_some_and(|art| art.stairs[way].is_some()));
    let holds = table.get("holds").map_or(Ok(Vec::new()), |holds| read_holds(holds, scope))?;
    Ok(PlannedRoom {
        name: Text::new(name)?,
        room: read_room_blueprint(table, scope)?,
        least,
        most,
        art,
        stairs,
        holds,
    })
}

/// The least width and height, and the most.
fn read_size(node: &Node, scope: Scope) -> Checked<[[u32; 2]; 2]> {
    let [width, height] = node.items("size", "[width, height], where each may be a range like [5, 9]")?;
    let side =
        |node: &Node| scope.params.amount(node, "each side of a room", Limits::whole(SHORTEST_SIDE, LONGEST_SIDE));
    let sides = [side(width)?, side(height)?];
    let (most, body) = (sides.map(|side| side.high as u32), scope.body);
    if most[0].min(most[1]) < body {
        refuse!(node.place, "a room of {}x{} is too narrow for a body of {body}", most[0], most[1]);
    }
    Ok([sides.map(|side| body.max(side.low as u32)), most])
}

fn read_room_art(table: &Table, node: &Node, scope: Scope) -> Checked<RoomArt> {
    let piece = read_piece(table, node, scope, "a room's art", LONGEST_SIDE)?;
    let fault = match RoomArt::new(piece, scope.tiles.palette, scope.tiles.threshold, scope.body)? {
        Ok(art) => return Ok(art),
        Err(ArtFault::NoFloor) => "has no floor",
        Err(ArtFault::Split) => "has floor that cannot be reached from the rest",
        Err(ArtFault::TooNarrow) => "is too narrow in places for the recipe's body",
        Err(ArtFault::SpotsCross) => "has door spots in a recess whose ways out would touch: remove one",
        Err(ArtFault::StairsTwice) => "has the same stairs twice",
    };
    refuse!(node.place, "this room's art {fault}")
}

fn read_stairs(node: &Node) -> Checked<[bool; 2]> {
    match node.text("stairs")? {
        "up" => Ok([true, false]),
        "down" => Ok([false, true]),
        "both" => Ok([true, true]),
        _ => node.wrong("stairs", "\"up\", \"down\" or \"both\""),
    }
}

fn read_holds(node: &Node, scope: Scope) -> Checked<Vec<(Text, [u32; 2])>> {
    let mut holds = Vec::new();
    for entry in &node.table("holds")?.entries {
        check_name(&entry.key, entry.place)?;
        if [KEY, GATE].contains(&&*entry.key) {
            refuse!(
                entry.place,
                "a {} comes from a link, as in {{ rooms = [...], kind = \"gate\", key = \"crypt\" }}",
                &*entry.key
            );
        }
        let count = scope.params.amount(&entry.node, "a count", Limits::whole(0, LONGEST_SIDE * LONGEST_SIDE))?;
        holds.try_push((Text::new(&entry.key)?, [count.low as u32, count.high as u32]))?;
    }
    // The order of a table's keys plays no part in a level.
    holds.sort_unstable_by(|a, b| str::cmp(&a.0, &b.0));
    Ok(holds)
}
