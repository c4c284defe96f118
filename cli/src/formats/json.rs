//! The tiles, with the rooms, links, doors, stairs and seed.

use super::KINDS;
use crate::maps::Map;
use anyhow::Result;
use drunkard::{NO_ROOM, Point, RoomShape};
use serde::Serialize;

#[derive(Serialize)]
struct Level<'a> {
    style: Option<&'static str>,
    seed: Option<u32>,
    #[serde(flatten)]
    region: Option<Region>,
    width: u32,
    height: u32,
    legend: Vec<&'static str>,
    rooms: Vec<Room>,
    links: Vec<[u32; 2]>,
    doors: Vec<Door>,
    stairs: Option<Stairs>,
    tiles: Vec<&'a [u32]>,
}

#[derive(Serialize)]
struct Region {
    x: i64,
    y: i64,
    chunk_size: u32,
}

#[derive(Serialize)]
struct Room {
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

pub fn encode(map: &Map) -> Result<Vec<u8>> {
    let tile = |Point { x, y }| Tile { x, y };
    let room = |&drunkard::Room { bounds: drunkard::Rect { x, y, width, height }, shape, is_minor: minor }| Room {
        x,
        y,
        width,
        height,
        minor,
        shape: if shape == RoomShape::Disc { "disc" } else { "rectangle" },
    };
    let door = |drunkard::Door { at: Point { x, y }, room, other_room }| Door {
        x,
        y,
        rooms: [room, other_room].into_iter().filter(|&room| room != NO_ROOM).collect(),
    };
    Ok(serde_json::to_vec(&Level {
        style: map.recipe.map(|recipe| recipe.style),
        seed: map.recipe.map(|recipe| recipe.seed),
        region: map.recipe.and_then(|recipe| recipe.region).map(|(at, chunk_size)| Region {
            x: at.x,
            y: at.y,
            chunk_size,
        }),
        width: map.width(),
        height: map.height(),
        legend: KINDS.iter().map(|kind| kind.name).collect(),
        rooms: map.rooms().iter().map(room).collect(),
        links: map.links().iter().map(|link| [link.from, link.to]).collect(),
        doors: map.all_doors().into_iter().map(door).collect(),
        stairs: map.stairs().map(|stairs| Stairs {
            up: tile(stairs.up),
            down: tile(stairs.down),
            distance: stairs.distance,
        }),
        tiles: map.rows().collect(),
    })?)
}
