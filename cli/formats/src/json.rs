//! The tiles, with the rooms, links, doors, stairs, things and seed.

use crate::kinds::{self, Kind};
use crate::maps::{self, Map};
use crate::spelling::Spelling;
use drunkard::{NO_ROOM, Point, Rect, RoomShape};
use serde::{Serialize, Serializer};
use std::io::{self, Write};

#[derive(Serialize)]
struct Room<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    x: i32,
    y: i32,
    width: u32,
    height: u32,
    shape: &'static str,
    minor: bool,
}

#[derive(Serialize)]
struct Door {
    x: i32,
    y: i32,
    rooms: Vec<u32>,
}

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

#[derive(Serialize)]
struct Thing<'a> {
    kind: &'a str,
    id: u64,
    x: i32,
    y: i32,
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
    write_field(out, "rooms", Each(map.named_rooms().map(room)))?;
    write_field(out, "links", Each(map.links.iter().map(|link| [link.from, link.to])))?;
    write_field(out, "doors", Each(map.all_doors().iter().map(door)))?;
    write_field(out, "stairs", map.stairs.map(stairs))?;
    if !map.other_stairs.is_empty() || map.biomes.is_some() {
        let stair = |&at: &Point| OtherStair { x: at.x, y: at.y, kind: map.kind_name(at) };
        write_field(out, "other_stairs", Each(map.other_stairs.iter().map(stair)))?;
    }
    write_field(out, "things", Each(map.things.iter().map(thing)))?;
    if let Some(biomes) = &map.biomes {
        write_field(out, "biome_names", Each(biomes.kinds.iter().map(|kind| &kind.name)))?;
        write_rows(out, "biomes", biomes.indices.chunks(map.width as usize), &biomes.kinds)?;
        out.write_all(b",")?;
    }
    write_rows(out, "tiles", map.rows(), &map.kinds)?;
    out.write_all(b"}")
}

/// Writes any field but the last.
pub fn write_field(out: &mut impl Write, key: &str, value: impl Serialize) -> io::Result<()> {
    write!(out, "\"{key}\":")?;
    serde_json::to_writer(&mut *out, &value)?;
    out.write_all(b",")
}

fn write_rows<'a>(
    out: &mut impl Write,
    key: &str,
    rows: impl Iterator<Item = &'a [u32]>,
    kinds: &[Kind],
) -> io::Result<()> {
    let mut numbers = Spelling::values(kinds);
    write!(out, "\"{key}\":[")?;
    for (y, row) in rows.enumerate() {
        out.write_all(if y == 0 { b"[" } else { b",[" })?;
        numbers.write(row, out)?;
        out.write_all(b"]")?;
    }
    out.write_all(b"]")
}

fn room<'a>((room, name): (&drunkard::Room, Option<&'a str>)) -> Room<'a> {
    let Rect { x, y, width, height } = room.bounds;
    let shape = if room.shape == RoomShape::Disc { "disc" } else { "rectangle" };
    Room { name, x, y, width, height, shape, minor: room.is_minor }
}

fn door(door: &drunkard::Door) -> Door {
    let rooms = [door.room, door.other_room].into_iter().filter(|&room| room != NO_ROOM).collect();
    Door { x: door.at.x, y: door.at.y, rooms }
}

fn thing(thing: &maps::Thing) -> Thing<'_> {
    Thing { kind: &thing.kind, id: thing.id, x: thing.at.x, y: thing.at.y }
}

fn stairs(stairs: drunkard::Stairs) -> Stairs {
    let tile = |Point { x, y }| Tile { x, y };
    Stairs { up: tile(stairs.up), down: tile(stairs.down), distance: stairs.distance }
}
