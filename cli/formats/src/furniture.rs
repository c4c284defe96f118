//! Furniture in a map, and the tiles that it blocks.

use crate::fields::{Fields, Members, PROPS};
use crate::maps::{Map, Thing};
use anyhow::{Result, ensure};
use drunkard::{Facing, Furniture, Rect};
use serde_json::{Value, json};
use std::borrow::Cow;

/// The fields that hold a piece's size.
pub const SIZE_KEYS: [&str; 2] = ["width", "height"];
/// Only furniture has this field, and it is true or false.
pub const BLOCKS: &str = "blocks";
const FACING: &str = "facing";
/// Our own pieces never overlap. This leaves room for a designer's, and bounds the work that a small file can ask for.
const MOST_PIECES_DEEP: usize = 4;

#[derive(Clone, Copy)]
pub struct Piece {
    pub width: u32,
    pub height: u32,
    pub facing: Option<Facing>,
    pub blocks: bool,
}

impl Piece {
    /// `None` for an ordinary thing, and for one whose size makes no sense: a game's file may have other uses for the keys.
    pub fn in_fields(fields: &Members) -> Option<Self> {
        let side = |given: &Value| u16::try_from(given.as_u64()?).ok().filter(|&side| side > 0);
        let [width, height] = SIZE_KEYS.map(|key| fields.get(key).map_or(Some(1), side));
        let facing = Facing::ALL.into_iter().find(|way| fields.get(FACING).is_some_and(|name| name == way.name()));
        Some(Self { width: width?.into(), height: height?.into(), facing, blocks: fields.get(BLOCKS)?.as_bool()? })
    }
}

impl Thing {
    pub fn piece(&self) -> Option<Piece> {
        // The search spares nearly every thing the parser.
        self.fields.json_members().contains(BLOCKS).then(|| Piece::in_fields(&self.fields.members()))?
    }

    pub fn blocks(&self) -> bool {
        self.piece().is_some_and(|piece| piece.blocks)
    }
}

/// A level's things, with only the fields that a picture needs. Copying all of them takes far longer.
pub fn with_footprints<'a>(
    things: impl Iterator<Item = drunkard::Thing<'a>>,
    furniture: impl Iterator<Item = Option<Furniture>>,
) -> Vec<Thing> {
    let fields = |Furniture { width, height, facing, blocks, .. }| -> Fields {
        let keys = SIZE_KEYS.into_iter().chain([FACING, BLOCKS, PROPS]).map(String::from);
        let values = [json!(width), json!(height), json!(facing.name()), json!(blocks), json!({})];
        Members::from_iter(keys.zip(values)).into()
    };
    let described = |(thing, piece): (_, Option<_>)| Thing {
        fields: piece.map_or(Fields::OF_PLAIN_THING, fields),
        ..Thing::from(thing)
    };
    things.zip(furniture).map(described).collect()
}

impl Map {
    /// Fills `blocked` from the things, for a map that was read from a file.
    pub fn find_blocked_tiles(&mut self) -> Result<()> {
        let mut blocked = Vec::new();
        for thing in &self.things {
            let Some(Piece { width, height, blocks: true, .. }) = thing.piece() else { continue };
            // At the edge of a part of a world, a piece may reach off the map.
            let (columns, rows) = (self.width - thing.at.x as u32, self.height - thing.at.y as u32);
            let tiles = Rect::new(thing.at.x, thing.at.y, width.min(columns), height.min(rows));
            blocked.extend(tiles.points().map(|at| self.index(at) as u32));
            ensure!(
                blocked.len() <= MOST_PIECES_DEEP * self.tiles.len(),
                "its furniture is enough to cover the map over {MOST_PIECES_DEEP} times"
            );
        }
        self.blocked = blocked;
        Ok(())
    }

    /// Stands for blocking furniture in `walking_tiles`. It is no kind's index, since a file need not have a wall.
    pub fn furniture_tile(&self) -> u32 {
        self.kinds.len() as u32
    }

    pub fn walking_tiles(&self) -> Cow<'_, [u32]> {
        let mut tiles = Cow::from(&self.tiles);
        self.blocked.iter().for_each(|&place| tiles.to_mut()[place as usize] = self.furniture_tile());
        tiles
    }

    /// Whether one of `walking_tiles` is.
    pub fn is_walkable(&self, tile: u32) -> bool {
        self.kinds.get(tile as usize).is_some_and(|kind| kind.is_walkable)
    }
}
