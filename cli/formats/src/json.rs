//! The tiles, with the rooms, links, doors, stairs, things, notes and seed.

use crate::fields::Fields;
use crate::kinds::{self, Kind};
use crate::maps::{Door, Map, Room, Thing};
use crate::spelling::{Numerals, Spelling};
use drunkard::{Point, Rect};
use serde::{Serialize, Serializer};
use std::io::{self, Write};

#[derive(Serialize)]
struct Stairs {
    up: Tile,
    down: Tile,
    distance: u32,
}

#[derive(Serialize)]
struct Tile {
    x: i32,
    y: i32,
}

#[derive(Serialize)]
struct OtherStair<'a> {
    x: i32,
    y: i32,
    kind: &'a str,
}

/// An array that is written without being collected.
pub struct Each<I>(pub I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for Each<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}

/// The object is laid out here so that its tiles, which are nearly all of it, can bypass the serializer.
pub fn write(map: &Map, out: &mut impl Write) -> io::Result<()> {
    let origin = map.origin.as_ref();
    out.write_all(b"{")?;
    write_field(out, "style", origin.map(|origin| &origin.style))?;
    write_field(out, "seed", origin.map(|origin| origin.seed))?;
    if let Some(frame) = &map.frame {
        write_field(out, "stage", &frame.stage)?;
    }
    if let Some((corner, chunk_size)) = origin.and_then(|origin| origin.region) {
        write_field(out, "x", corner.x)?;
        write_field(out, "y", corner.y)?;
        write_field(out, "chunk_size", chunk_size)?;
    }
    write_field(out, "width", map.width)?;
    write_field(out, "height", map.height)?;
    let legend = kinds::by_value(&map.kinds);
    write_field(out, "legend", Each(legend.iter().map(|entry| entry.map(|kind| &kind.name))))?;
    write_field(out, "walkable", Each(legend.iter().map(|entry| entry.is_some_and(|kind| kind.is_walkable))))?;
    write_list(out, "rooms", &map.rooms, write_room)?;
    write_field(out, "links", Each(map.links.iter().map(|link| [link.from, link.to])))?;
    write_list(out, "doors", &map.all_doors(), write_door)?;
    write_field(out, "stairs", map.stairs.map(stairs))?;
    if !map.other_stairs.is_empty() || map.biomes.is_some() {
        let stair = |&at: &Point| OtherStair { x: at.x, y: at.y, kind: map.kind_name(at) };
        write_field(out, "other_stairs", Each(map.other_stairs.iter().map(stair)))?;
    }
    write_list(out, "things", &map.things, write_thing)?;
    write_field(out, "notes", &map.notes)?;
    if let Some(room_map) = &map.room_map {
        let mut numerals = Numerals::up_to(map.rooms.len());
        write_rows(out, "room_map", room_map.chunks(map.width as usize), |row, out| numerals.write(row, out))?;
        out.write_all(b",")?;
    }
    if let Some(biomes) = &map.biomes {
        write_field(out, "biome_names", Each(biomes.kinds.iter().map(|kind| &kind.name)))?;
        write_values(out, "biomes", biomes.indices.chunks(map.width as usize), &biomes.kinds)?;
        out.write_all(b",")?;
    }
    write_values(out, "tiles", map.rows(), &map.kinds)?;
    out.write_all(b"}")
}

/// Writes any field but the last.
pub fn write_field(out: &mut impl Write, key: &str, value: impl Serialize) -> io::Result<()> {
    write!(out, "\"{key}\":")?;
    serde_json::to_writer(&mut *out, &value)?;
    out.write_all(b",")
}

fn write_values<'a>(
    out: &mut impl Write,
    key: &str,
    rows: impl Iterator<Item = &'a [u32]>,
    kinds: &[Kind],
) -> io::Result<()> {
    let mut values = Spelling::values(kinds);
    write_rows(out, key, rows, |row, out| values.write(row, out))
}

fn write_rows<'a, W: Write>(
    out: &mut W,
    key: &str,
    rows: impl Iterator<Item = &'a [u32]>,
    mut write_row: impl FnMut(&[u32], &mut W) -> io::Result<()>,
) -> io::Result<()> {
    write!(out, "\"{key}\":[")?;
    for (y, row) in rows.enumerate() {
        out.write_all(if y == 0 { b"[" } else { b",[" })?;
        write_row(row, out)?;
        out.write_all(b"]")?;
    }
    out.write_all(b"]")
}

/// Writes a list of objects, as any field but the last.
fn write_list<T, W: Write>(
    out: &mut W,
    key: &str,
    items: &[T],
    write_members: impl Fn(&T, &mut W) -> io::Result<()>,
) -> io::Result<()> {
    write!(out, "\"{key}\":[")?;
    for (index, item) in items.iter().enumerate() {
        out.write_all(if index == 0 { b"{" } else { b",{" })?;
        write_members(item, out)?;
        out.write_all(b"}")?;
    }
    out.write_all(b"],")
}

fn write_room(room: &Room, out: &mut impl Write) -> io::Result<()> {
    let Rect { x, y, width, height } = room.bounds;
    write!(out, r#""x":{x},"y":{y},"width":{width},"height":{height}"#)?;
    write_other_members(&room.fields, out)
}

fn write_door(door: &Door, out: &mut impl Write) -> io::Result<()> {
    write!(out, r#""x":{},"y":{}"#, door.at.x, door.at.y)?;
    write_other_members(&door.fields, out)
}

fn write_thing(thing: &Thing, out: &mut impl Write) -> io::Result<()> {
    write_field(out, "kind", &thing.kind)?;
    write!(out, r#""id":{},"x":{},"y":{}"#, thing.id, thing.at.x, thing.at.y)?;
    write_other_members(&thing.fields, out)
}

fn write_other_members(fields: &Fields, out: &mut impl Write) -> io::Result<()> {
    match fields.json_members() {
        "" => Ok(()),
        members => write!(out, ",{members}"),
    }
}

fn stairs(stairs: drunkard::Stairs) -> Stairs {
    let tile = |Point { x, y }| Tile { x, y };
    Stairs { up: tile(stairs.up), down: tile(stairs.down), distance: stairs.distance }
}
