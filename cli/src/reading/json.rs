//! Our own JSON, with all that it lists.

use super::drawing::{Drawing, ListedStairs, Places};
use super::grid::{self, Cells};
use super::tileset::{Tileset, check_name};
use super::{Options, limits, pick_one};
use anyhow::{Context, Result, bail, ensure};
use drunkard::{Link, Point, Rect, WorldPoint};
use drunkard_formats::fields::{Fields, PROPS};
use drunkard_formats::kinds::{Description, is_printable};
use drunkard_formats::maps::{self, Doors, Map, Origin};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use std::collections::HashMap;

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
    room_map: Option<Vec<Vec<u32>>>,
    links: Vec<[u32; 2]>,
    doors: Option<Vec<Door>>,
    stairs: Option<Stairs>,
    other_stairs: Vec<Tile>,
    things: Vec<Thing>,
    notes: Notes,
    tiles: Vec<Vec<u32>>,
}

/// A game's own file may have had some other use for this key.
#[derive(Deserialize)]
#[serde(untagged)]
enum Notes {
    Ours(Vec<String>),
    Other(IgnoredAny),
}

impl Default for Notes {
    fn default() -> Self {
        Self::Ours(Vec::new())
    }
}

#[derive(Deserialize)]
struct Room {
    x: i32,
    y: i32,
    width: u32,
    height: u32,
    name: Option<String>,
    #[serde(default)]
    shape: Shape,
    #[serde(default)]
    minor: bool,
    #[serde(flatten)]
    fields: Fields,
}

#[derive(Default, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
enum Shape {
    #[default]
    Rectangle,
    Disc,
    Irregular,
}

#[derive(Deserialize)]
struct Door {
    x: i32,
    y: i32,
    #[serde(default)]
    rooms: Vec<u32>,
    #[serde(flatten)]
    fields: Fields,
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
    #[serde(flatten)]
    fields: Fields,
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
    let text = pick_one(maps, options.pick)?;
    let level: Level = serde_json::from_str(text)?;
    ensure!(
        !level.tiles.is_empty() || !is_data_frame(text),
        "it has no \"tiles\", and looks like a table from pandas: save that with to_json(orient=\"values\")"
    );
    let mut drawing = read_tiles(&level, options)?;
    if level.stairs.is_some() || !level.other_stairs.is_empty() {
        drawing.listed_stairs = ListedStairs::All;
    }
    drawing.map.origin = origin(&level)?;
    add_rooms(&mut drawing.map, &level)?;
    add_room_map(&mut drawing.map, &level)?;
    add_points(&mut drawing.map, level)?;
    Ok(drawing)
}

/// By default, pandas writes an object for each column, with the rows' numbers as its keys.
fn is_data_frame(text: &str) -> bool {
    let columns = serde_json::from_str::<HashMap<String, HashMap<u32, IgnoredAny>>>(text);
    columns.is_ok_and(|columns| columns.values().any(|column| !column.is_empty()))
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
    for &Room { x, y, width, height, ref name, ref shape, minor, ref fields } in &level.rooms {
        let fits = |start: i32, length: u32, side: u32| start >= 0 && start as u64 + u64::from(length) <= side.into();
        ensure!(fits(x, width, map.width) && fits(y, height, map.height), "the room at x {x}, y {y} is off the map");
        let mut members = fields.members();
        members.insert("shape".into(), serde_json::to_value(shape)?);
        members.insert("minor".into(), minor.into());
        if let Some(name) = name {
            check_name(name)?;
            members.insert("name".into(), name.as_str().into());
        }
        map.rooms.push(maps::Room { bounds: Rect::new(x, y, width, height), fields: members.into() });
    }
    let of_doors = level.doors.iter().flatten().flat_map(|door| &door.rooms);
    for &room in level.links.as_flattened().iter().chain(of_doors) {
        ensure!((room as usize) < map.rooms.len(), "a link or a door names room {room}, which is not in \"rooms\"");
    }
    map.links = level.links.iter().map(|&[from, to]| Link { from, to }).collect();
    Ok(())
}

fn add_room_map(map: &mut Map, level: &Level) -> Result<()> {
    let Some(rows) = &level.room_map else { return Ok(()) };
    let fits = rows.len() == map.height as usize && rows.iter().all(|row| row.len() == map.width as usize);
    ensure!(fits, "\"room_map\" is not the same size as \"tiles\"");
    let room_map = rows.concat();
    if let Some(number) = room_map.iter().find(|&&number| number as usize > map.rooms.len()) {
        bail!("\"room_map\" has {number}, but \"rooms\" lists only {}", map.rooms.len());
    }
    map.room_map = Some(room_map);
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
        let mut members = door.fields.members();
        members.insert("rooms".into(), door.rooms.into());
        Ok(maps::Door { at: point("door", door.x, door.y)?, fields: members.into() })
    };
    if let Some(doors) = level.doors {
        map.doors = Doors::Listed(doors.into_iter().map(door).collect::<Result<_>>()?);
    }
    if let Some(Stairs { up, down, distance }) = level.stairs {
        map.stairs = Some(drunkard::Stairs { up: stair(up)?, down: stair(down)?, distance });
    }
    map.other_stairs = level.other_stairs.into_iter().map(stair).collect::<Result<_>>()?;
    for Thing { kind, id, x, y, fields } in level.things {
        check_name(&kind)?;
        let fields = fields.or(&Fields::OF_PLAIN_THING);
        ensure!(fields.members()[PROPS].is_object(), "the props of the thing at x {x}, y {y} are not an object");
        map.things.push(maps::Thing { kind, id, at: point("thing", x, y)?, fields });
    }
    if let Notes::Ours(notes) = level.notes {
        map.notes = notes;
    }
    Ok(())
}
