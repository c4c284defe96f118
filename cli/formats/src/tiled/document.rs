//! What a Tiled map holds, however it is spelled.

use super::objects::{Grid, ObjectLayer, Pictures};
use super::own_tileset::{FIRST_TILE_ID, TILE_SIZE};
use crate::maps::Map;
use crate::solids;
use crate::spelling::Spelling;
use anyhow::Result;
use drunkard::{Beyond, Rect, Solids};
use serde::Serialize;
use std::borrow::Cow;
use std::fmt::{self, Display};
use std::io::{self, Write};

pub const FORMAT_VERSION: &str = "1.8";
/// The release of Tiled that brought that format. It is optional, but some readers fail without it.
pub const TILED_VERSION: &str = "1.8.0";

pub struct Document<'a> {
    pub(super) map: &'a Map,
    /// In tiles, of every layer.
    pub(super) size: (u32, u32),
    pub(super) grid: Grid,
    pub(super) properties: Vec<Property>,
    /// The user's. Their ids follow our own tileset's.
    tilesets: &'a [UserTileset],
    /// From the bottom up.
    pub(super) tile_layers: Vec<TileLayer>,
    pub(super) object_layers: Vec<ObjectLayer<'a>>,
    pub warnings: Vec<String>,
}

pub type Property = (Cow<'static, str>, Value);

#[derive(Clone, Serialize)]
#[serde(untagged)]
pub enum Value {
    Text(String),
    Int(i64),
    Float(serde_json::Number),
    Bool(bool),
}

pub struct TileLayer {
    pub name: String,
    pub is_visible: bool,
    /// Whether its cells are centred on the grid's corners.
    pub is_dual: bool,
    pub cells: Cells,
}

pub struct UserTileset {
    /// How many ids the user's earlier tilesets take.
    pub first_picture: u32,
    pub entry: TilesetEntry,
}

/// How a map names a tileset, or holds it.
pub enum TilesetEntry {
    /// Its file, from the map's folder.
    File(String),
    /// For a TMX: its element, from just after `<tileset`, with no first id.
    Xml(String),
    /// For a TMJ. Phaser reads no other file.
    Json(serde_json::Map<String, serde_json::Value>),
}

/// A map as the user's tilesets draw it.
pub struct Painted<'a> {
    pub tilesets: &'a [UserTileset],
    /// In pixels.
    pub tile_size: (u32, u32),
    pub is_isometric: bool,
    /// From the bottom up.
    pub layers: Vec<TileLayer>,
    pub things: Pictures<'a>,
    pub warnings: Vec<String>,
}

pub enum Cells {
    /// The whole map, in our tileset.
    Kinds,
    /// Rows of `columns` ids. The document's size may be larger or smaller.
    Ids { ids: Vec<u32>, columns: usize },
}

impl Value {
    pub fn text(text: impl ToString) -> Self {
        Self::Text(text.to_string())
    }

    pub fn type_name(&self) -> &'static str {
        match self {
            Self::Text(_) => "string",
            Self::Int(_) => "int",
            Self::Float(_) => "float",
            Self::Bool(_) => "bool",
        }
    }
}

impl Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => text.fmt(out),
            Self::Int(number) => number.fmt(out),
            Self::Float(number) => number.fmt(out),
            Self::Bool(flag) => flag.fmt(out),
        }
    }
}

impl<'a> Document<'a> {
    /// In our own colours.
    pub fn plain(map: &'a Map) -> Self {
        let window = Rect::new(0, 0, map.width, map.height);
        let grid = Grid { window, tile: (TILE_SIZE, TILE_SIZE), is_isometric: false };
        Self {
            map,
            size: (map.width, map.height),
            grid,
            properties: properties(map, grid.window),
            tilesets: &[],
            tile_layers: vec![TileLayer {
                name: "tiles".into(),
                is_visible: true,
                is_dual: false,
                cells: Cells::Kinds,
            }],
            object_layers: vec![ObjectLayer::features(map, Pictures::new())],
            warnings: Vec::new(),
        }
    }

    /// `paint` gets what the document calls tile 0 of the user's first tileset.
    pub fn painted(map: &'a Map, beyond: Beyond, paint: impl FnOnce(u32) -> Result<Painted<'a>>) -> Result<Self> {
        let (width, height) = solids::of_kinds(map, |_| false, beyond)?.size();
        let margin = i32::from(beyond == Beyond::Margin);
        let window = Rect::new(margin, margin, width, height);
        let painted = paint(first_user_id(map))?;
        let grid = Grid { window, tile: painted.tile_size, is_isometric: painted.is_isometric };

        // The pictures do not say what each tile is, so our own layer stays, hidden.
        let kinds = Cells::of_window(map, grid.window, |_, kind| FIRST_TILE_ID + kind as u32);
        let mut tile_layers = vec![TileLayer { name: "tiles".into(), is_visible: false, is_dual: false, cells: kinds }];
        tile_layers.extend(painted.layers);
        // A dual layer has one more column and row. With a margin, those are the next chunk's to draw.
        let extra = u32::from(beyond != Beyond::Margin && tile_layers.iter().any(|layer| layer.is_dual));
        Ok(Self {
            map,
            size: (width + extra, height + extra),
            grid,
            properties: properties(map, grid.window),
            tilesets: painted.tilesets,
            tile_layers,
            object_layers: vec![ObjectLayer::features(map, painted.things)],
            warnings: painted.warnings,
        })
    }

    pub fn add_wall_rects(&mut self, solids: &Solids) -> Result<()> {
        self.object_layers.push(ObjectLayer::Rects(solids.wall_rects()?));
        Ok(())
    }

    pub fn add_wall_outlines(&mut self, solids: &Solids) -> Result<()> {
        self.object_layers.push(ObjectLayer::Outlines(solids.outlines()?));
        Ok(())
    }

    /// Each with its first id.
    pub(super) fn user_tilesets(&self) -> impl Iterator<Item = (u32, &TilesetEntry)> {
        self.tilesets.iter().map(|tileset| (first_user_id(self.map) + tileset.first_picture, &tileset.entry))
    }

    pub(super) fn next_layer_id(&self) -> usize {
        self.tile_layers.len() + self.object_layers.len() + 1
    }

    pub(super) fn next_object_id(&self) -> usize {
        self.object_layers.iter().map(|layer| layer.count(self.grid)).sum::<usize>() + 1
    }

    pub(super) fn orientation(&self) -> &'static str {
        if self.grid.is_isometric { "isometric" } else { "orthogonal" }
    }

    /// On the screen, in whole pixels, since pytmx reads no fractions there.
    pub(super) fn offset_of(&self, layer: &TileLayer) -> Option<(i64, i64)> {
        let half_back = |side: u32| -i64::from(side / 2);
        // Half a tile back along both of an isometric map's axes is straight up.
        let across = if self.grid.is_isometric { 0 } else { half_back(self.grid.tile.0) };
        layer.is_dual.then_some((across, half_back(self.grid.tile.1)))
    }

    /// Ids with commas between, each row after a line break. Both formats take that as it is.
    pub(super) fn write_cells(&self, cells: &Cells, out: &mut impl Write) -> io::Result<()> {
        let mut spelling = Spelling::numbers(&self.map.kinds, FIRST_TILE_ID as usize);
        let width = self.size.0 as usize;
        for y in 0..self.size.1 as usize {
            out.write_all(if y == 0 { b"\n" } else { b",\n" })?;
            match cells {
                Cells::Kinds => spelling.write(&self.map.tiles[y * width..][..width], out)?,
                Cells::Ids { ids, columns } => {
                    let row = ids.chunks(*columns).nth(y).unwrap_or_default();
                    for x in 0..width {
                        out.write_all(if x == 0 { b"" } else { b"," })?;
                        serde_json::to_writer(&mut *out, row.get(x).unwrap_or(&0))?;
                    }
                }
            }
        }
        Ok(())
    }
}

impl Cells {
    /// `id_of` gets each tile's place among the cells, and its kind.
    pub fn of_window(map: &Map, window: Rect, id_of: impl Fn(usize, usize) -> u32) -> Self {
        let columns = window.width as usize;
        let rows = map.rows().skip(window.y as usize).take(window.height as usize);
        let kinds = rows.flat_map(|row| &row[window.x as usize..][..columns]);
        Self::Ids { ids: kinds.enumerate().map(|(place, &kind)| id_of(place, kind as usize)).collect(), columns }
    }
}

fn first_user_id(map: &Map) -> u32 {
    FIRST_TILE_ID + map.kinds.len() as u32
}

/// How to make the map again; or for a drawn map, how far apart its stairs are. Each note has a line.
fn properties(map: &Map, window: Rect) -> Vec<Property> {
    // As text, because Tiled's integers stop at 2^31.
    let mut properties = Vec::new();
    if let Some(origin) = &map.origin {
        properties.push(("style", Value::text(&origin.style)));
        properties.push(("seed", Value::text(origin.seed)));
        if let Some((corner, chunk_size)) = origin.region {
            properties.push(("x", Value::text(corner.x.saturating_add(window.x.into()))));
            properties.push(("y", Value::text(corner.y.saturating_add(window.y.into()))));
            properties.push(("chunk_size", Value::text(chunk_size)));
        }
    } else if let Some(stairs) = map.stairs {
        properties.push(("stairs_distance", Value::text(stairs.distance)));
    }
    if let Some(frame) = &map.frame {
        properties.push(("stage", Value::text(&frame.stage)));
    }
    if !map.notes.is_empty() {
        properties.push(("notes", Value::Text(map.notes.join("\n"))));
    }
    properties.into_iter().map(|(name, value)| (name.into(), value)).collect()
}
