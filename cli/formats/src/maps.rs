//! A finished map.

use crate::fields::Fields;
use crate::kinds::{self, Kind, Kinds};
use anyhow::{Result, ensure};
use drunkard::{Error, Link, MAX_TILES, Palette, Point, Rect, Stairs, WorldPoint};
use std::borrow::Cow;
use std::fmt::{self, Display};

/// All that a format may write. It keeps no handle, which would take several times the memory of the tiles.
pub struct Map {
    pub width: u32,
    pub height: u32,
    /// Row by row. Each is an index into `kinds`.
    pub tiles: Vec<u32>,
    pub kinds: Kinds,
    pub rooms: Vec<Room>,
    /// For each tile, row by row, its room's index plus one, or 0. A world and a drawing have none.
    pub room_map: Option<Vec<u32>>,
    pub links: Vec<Link>,
    pub doors: Doors,
    pub stairs: Option<Stairs>,
    /// Stairs beyond that pair, which only a drawing, a vault or a world has.
    pub other_stairs: Vec<Point>,
    pub things: Vec<Thing>,
    /// The places in `tiles` that furniture blocks.
    pub blocked: Vec<u32>,
    pub notes: Vec<String>,
    pub biomes: Option<Biomes>,
    pub origin: Option<Origin>,
    pub frame: Option<Frame>,
}

/// Of a world from a recipe.
pub struct Biomes {
    pub kinds: Vec<Kind>,
    /// For each tile, row by row, an index into `kinds`.
    pub indices: Vec<u32>,
}

pub enum Doors {
    Listed(Vec<Door>),
    /// Every tile of this kind. They are looked for only by a format that lists them.
    Tiles(u32),
    /// Both. Only the listed ones have fields of their own.
    ListedAndTiles(Vec<Door>, u32),
}

pub struct Room {
    pub bounds: Rect,
    pub fields: Fields,
}

#[derive(Clone)]
pub struct Door {
    pub at: Point,
    pub fields: Fields,
}

#[derive(Clone)]
pub struct Thing {
    pub kind: String,
    pub id: u64,
    pub at: Point,
    pub fields: Fields,
}

impl Room {
    /// What JSON calls the parts that are not in `fields`.
    pub const KEYS: [&str; 4] = ["x", "y", "width", "height"];
}

impl Door {
    /// What JSON calls the parts that are not in `fields`.
    pub const KEYS: [&str; 2] = ["x", "y"];
}

impl Thing {
    /// What JSON calls the parts that are not in `fields`.
    pub const KEYS: [&str; 4] = ["kind", "id", "x", "y"];
}

impl From<drunkard::Thing<'_>> for Thing {
    fn from(thing: drunkard::Thing) -> Self {
        Self { kind: thing.kind.into(), id: thing.id, at: thing.at, fields: Fields::OF_PLAIN_THING }
    }
}

/// How far its recipe had got with a map.
pub struct Frame {
    /// From 1.
    pub number: usize,
    pub stage: String,
}

impl Display for Frame {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}. {}", self.number, self.stage)
    }
}

/// How to make the map again.
pub struct Origin {
    pub style: Cow<'static, str>,
    pub seed: u64,
    /// For a world: the top left tile, and the chunk size.
    pub region: Option<(WorldPoint, u32)>,
}

impl Map {
    /// Solid wall, with the standard kinds.
    pub fn new(width: u32, height: u32) -> Result<Self> {
        let area = u64::from(width) * u64::from(height);
        ensure!(width.max(height) <= MAX_TILES && area <= MAX_TILES.into(), Error::MapSize);
        Ok(Self::of_tiles(width, height, vec![0; area as usize]))
    }

    pub fn of_tiles(width: u32, height: u32, tiles: Vec<u32>) -> Self {
        Self {
            width,
            height,
            tiles,
            kinds: Cow::Borrowed(&kinds::STANDARD),
            rooms: Vec::new(),
            room_map: None,
            links: Vec::new(),
            doors: Doors::Tiles(Palette::default().door),
            stairs: None,
            other_stairs: Vec::new(),
            things: Vec::new(),
            blocked: Vec::new(),
            notes: Vec::new(),
            biomes: None,
            origin: None,
            frame: None,
        }
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u32]> {
        self.tiles.chunks(self.width as usize)
    }

    pub fn index(&self, point: Point) -> usize {
        point.y as usize * self.width as usize + point.x as usize
    }

    pub fn point(&self, index: usize) -> Point {
        let width = self.width as usize;
        Point::new((index % width) as i32, (index / width) as i32)
    }

    /// Its index.
    pub fn kind_named(&self, name: &str) -> Option<u32> {
        self.kinds.iter().position(|kind| kind.name == name).map(|index| index as u32)
    }

    pub fn kind_name(&self, point: Point) -> &str {
        &self.kinds[self.tiles[self.index(point)] as usize].name
    }

    pub fn is_paired_stair(&self, at: Point) -> bool {
        self.stairs.is_some_and(|pair| at == pair.up || at == pair.down)
    }

    /// Where the tiles of one kind are, row by row.
    pub fn find(&self, kind: u32) -> impl Iterator<Item = Point> {
        self.tiles.iter().enumerate().filter(move |&(_, &tile)| tile == kind).map(|(index, _)| self.point(index))
    }

    pub fn all_doors(&self) -> Cow<'_, [Door]> {
        let on_tiles = |kind| self.find(kind).map(|at| Door { at, fields: Fields::OF_DOOR_WITH_NO_ROOM });
        match &self.doors {
            Doors::Listed(doors) => doors.into(),
            Doors::Tiles(door) => on_tiles(*door).collect(),
            Doors::ListedAndTiles(listed, door) => {
                let mut doors: Vec<_> = listed.iter().cloned().chain(on_tiles(*door)).collect();
                // The sort is stable, so of two on one tile the listed one stays.
                doors.sort_by_key(|door| self.index(door.at));
                doors.dedup_by_key(|door| door.at);
                doors.into()
            }
        }
    }
}
