//! Our own JSON, with all that it lists.

use super::drawing::{Drawing, ListedStairs, Places};
use super::grid::{self, Cells};
use super::tileset::{Tileset, check_name};
use super::{Options, limits, pick_one};
use anyhow::{Context, Result, bail, ensure};
use drunkard::{Link, NO_ROOM, Point, Rect, RoomShape, WorldPoint};
use drunkard_formats::kinds::{Description, is_printable};
use drunkard_formats::maps::{self, Doors, Map, Origin};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

/// Only `tiles` is needed, so that a game can write one too.
#[derive(Default, Deserialize)]
#[serde(default, expecting = "a map")]
struct Level {
    style: Option<String>,
    seed: Option<u64>,
    x: Option<i64>,
    y: Option<i64>,
    chunk_size: Option<u32>,
    width: Option<i64>,
    height: Option<i64>,
    legend: Vec<Option<String>>,
    walkable: Vec<bool>,
    rooms: Vec<Room>,
    links: Vec<[u32; 2]>,
    doors: Option<Vec<Door>>,
    stairs: Option<Stairs>,
    other_stairs: Vec<Tile>,
    things: Vec<Thing>,
    tiles: Vec<Vec<u32>>,
}

#[derive(Deserialize)]
struct Room {
    name: Option<String>,
    x: i32,
    y: i32,
    width: u32,
    height: u32,
    #[serde(default)]
    shape: Shape,
    #[serde(default)]
    minor: bool,
}

#[derive(Clone, Copy, Default, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
enum Shape {
    #[default]
    Rectangle,
    Disc,
}

#[derive(Deserialize)]
struct Door {
    x: i32,
    y: i32,
    #[serde(default)]
    rooms: Vec<u32>,
}

#[derive(Deserialize)]
struct Stairs {
    up: Tile,
    down: Tile,
    distance: u32,
}

#[derive(Deserialize)]
struct Tile {
    x: i32,
    y: i32,
}

#[derive(Deserialize)]
struct Thing {
    kind: String,
    id: u64,
    x: i32,
    y: i32,
}

/// Whether the JSON is Tiled's and not ours.
pub fn is_tileds(text: &str) -> bool {
    #[derive(Deserialize)]
    struct Keys {
        tilewidth: Option<IgnoredAny>,
    }
    // The search spares our own files a pass of the parser. A damaged file with the word is most likely Tiled's.
    let has_word = text.contains("\"tilewidth\"") || text.contains("\"tilelayer\"");
    has_word && serde_json::from_str(text).ok().is_none_or(|keys: Keys| keys.tilewidth.is_some())
}

pub fn read(text: &str, options: &Options) -> Result<Drawing> {
    let is_array = text.trim_start().starts_with('[');
    let maps = match is_array {
        true => serde_json::from_str::<Vec<&RawValue>>(text)?.into_iter().map(RawValue::get).collect(),
        false => vec![text],
    };
    let level: Level = serde_json::from_str(pick_one(maps, options.pick)?)?;
    let mut drawing = read_tiles(&level, options)?;
    if level.stairs.is_some() || !level.other_stairs.is_empty() {
        drawing.listed_stairs = ListedStairs::All;
    }
    drawing.map.origin = origin(&level)?;
    add_rooms(&mut drawing.map, &level)?;
    add_points(&mut drawing.map, level)?;
    Ok(drawing)
}

fn read_tiles(level: &Level, options: &Options) -> Result<Drawing> {
    let first_row = level.tiles.first().context("it has no \"tiles\", so it is neither our JSON nor a Tiled map")?;
    let rows = level.tiles.len();
    let size =
        limits::checked_size(level.width.unwrap_or(first_row.len() as i64), level.height.unwrap_or(rows as i64))?;
    ensure!(rows == size.1 as usize, "\"tiles\" has {rows} rows, but the height is {}", size.1);

    if let Some((y, row)) = level.tiles.iter().enumerate().find(|(_, row)| row.len() != size.0 as usize) {
        bail!("the row at y {y} has {} tiles, but the width is {}", row.len(), size.0);
    }
    let read_with = |mut cells: Cells| {
        let mut tiles = Vec::with_capacity(size.0 as usize * rows);
        for &value in level.tiles.iter().flatten() {
            tiles.push(cells.value(value)?);
        }
        cells.finish(size, tiles, Places::FROM_ZERO)
    };
    if level.legend.is_empty() {
        return grid::read(options, read_with);
    }
    read_with(Cells::new(listed_tiles(level, options)?, options)?)
}

fn listed_tiles(level: &Level, options: &Options) -> Result<Tileset> {
    let listed = level.legend.iter().enumerate().filter_map(|(value, name)| {
        let walkable = level.walkable.get(value).copied();
        Some((value as u32, Description { walkable, ..Description::named(name.as_ref()?) }))
    });
    Tileset::listed(listed.collect(), options.tiles.as_deref())
}

fn origin(level: &Level) -> Result<Option<Origin>> {
    let (Some(style), Some(seed)) = (&level.style, level.seed) else { return Ok(None) };
    ensure!(style.chars().all(is_printable), "its style is not printable");
    let corner = level.x.zip(level.y).map(|(x, y)| WorldPoint::new(x, y));
    Ok(Some(Origin { style: style.clone().into(), seed, region: corner.zip(level.chunk_size) }))
}

fn add_rooms(map: &mut Map, level: &Level) -> Result<()> {
    for &Room { ref name, x, y, width, height, shape, minor } in &level.rooms {
        let fits = |start: i32, length: u32, side: u32| start >= 0 && start as u64 + u64::from(length) <= side.into();
        ensure!(fits(x, width, map.width) && fits(y, height, map.height), "the room at x {x}, y {y} is off the map");
        let shape = if shape == Shape::Disc { RoomShape::Disc } else { RoomShape::Rectangle };
        map.rooms.push(drunkard::Room { bounds: Rect::new(x, y, width, height), shape, is_minor: minor });
        name.as_deref().map(check_name).transpose()?;
        map.room_names.push(name.clone());
    }
    let of_doors = level.doors.iter().flatten().flat_map(|door| &door.rooms);
    for &room in level.links.as_flattened().iter().chain(of_doors) {
        ensure!((room as usize) < map.rooms.len(), "a link or a door names room {room}, which is not in \"rooms\"");
    }
    map.links = level.links.iter().map(|&[from, to]| Link { from, to }).collect();
    Ok(())
}

fn add_points(map: &mut Map, level: Level) -> Result<()> {
    let whole = Rect::new(0, 0, map.width, map.height);
    let point = |what: &str, x: i32, y: i32| {
        ensure!(whole.contains(Point::new(x, y)), "the {what} at x {x}, y {y} is off the map");
        Ok(Point::new(x, y))
    };
    let stair = |tile: Tile| point("stair", tile.x, tile.y);
    let door = |door: Door| {
        let [room, other_room] = [0, 1].map(|side| door.rooms.get(side).copied().unwrap_or(NO_ROOM));
        Ok(drunkard::Door { at: point("door", door.x, door.y)?, room, other_room })
    };
    if let Some(doors) = level.doors {
        map.doors = Doors::Listed(doors.into_iter().map(door).collect::<Result<_>>()?);
    }
    if let Some(Stairs { up, down, distance }) = level.stairs {
        map.stairs = Some(drunkard::Stairs { up: stair(up)?, down: stair(down)?, distance });
    }
    map.other_stairs = level.other_stairs.into_iter().map(stair).collect::<Result<_>>()?;
    for Thing { kind, id, x, y } in level.things {
        check_name(&kind)?;
        map.things.push(maps::Thing { kind, id, at: point("thing", x, y)? });
    }
    Ok(())
}
