//! What a map's tilesets say about each tile.

use super::model::{Tile, TiledSet};
use super::{is_xml, xml};
use crate::reading::meanings::Mark;
use crate::reading::tileset::Tileset;
use crate::reading::{Files, Options};
use anyhow::{Context, Result};
use drunkard_formats::kinds::{self, Description};
use drunkard_formats::tiled::TILESET_NAME;
use std::path::Path;

/// Each may be a file to read.
pub const MOST_TILESETS: usize = 1024;

/// In order of first id, each with its tiles in order of id.
pub struct Tilesets(Vec<TiledSet>);

impl Tilesets {
    /// Reads those that are in files of their own, which are named from `folder`.
    pub fn load(mut sets: Vec<TiledSet>, folder: &Path, files: &Files) -> Result<Self> {
        anyhow::ensure!(sets.len() <= MOST_TILESETS, "it has over {MOST_TILESETS} tilesets");
        for set in &mut sets {
            if let Some(source) = &set.source {
                let path = folder.join(source);
                let external = read_tileset(&path, files).with_context(|| format!("its tileset {path:?}"))?;
                *set = TiledSet { firstgid: set.firstgid, ..external };
            }
            set.tiles.sort_by_key(|tile| tile.id);
        }
        sets.sort_by_key(|set| set.firstgid);
        Ok(Self(sets))
    }

    /// The map's own kinds and values if we wrote its tileset, or else those that any file starts with.
    pub fn kinds(&self, options: &Options) -> Result<Tileset> {
        let usual = Tileset::standard_or(options.tiles.as_deref());
        let Some(ours) = self.ours() else { return Ok(usual) };
        let with_value = |tile: &Tile| Some((tile.properties.get("value").unwrap_or(tile.id), describe(tile)?));
        let listed = ours.tiles.iter().filter_map(with_value).filter(|(_, tile)| usual.can_place(tile));
        Tileset::listed(listed.collect(), options.tiles.as_deref())
    }

    /// The tileset that every map of ours has.
    pub fn ours(&self) -> Option<&TiledSet> {
        self.0.iter().find(|set| set.name == TILESET_NAME)
    }

    pub fn mark(&self, gid: u32) -> Mark {
        let Some((set, id)) = self.locate(gid) else { return Mark { label: gid.to_string(), ..Mark::default() } };
        let tile = set.tile(id);
        let (bare, qualified) = (id.to_string(), format!("{}:{id}", set.name));
        let kind = tile.map(|tile| tile.kind.clone()).filter(|kind| !kind.is_empty());
        Mark {
            label: if self.0.len() == 1 { bare.clone() } else { qualified.clone() },
            narrower_keys: vec![qualified, bare],
            wider_keys: kind.into_iter().collect(),
            id: Some((set.name.clone(), id)),
            default: tile.and_then(describe),
            is_blank: false,
        }
    }

    /// The tileset, and the id within it.
    pub fn locate(&self, gid: u32) -> Option<(&TiledSet, u32)> {
        let set = self.0[..self.0.partition_point(|set| set.firstgid <= gid)].last()?;
        Some((set, gid - set.firstgid))
    }
}

/// Its tiles come in order of id.
pub fn read_tileset(path: &Path, files: &Files) -> Result<TiledSet> {
    parse_tileset(&files.read_text(path)?)
}

pub fn parse_tileset(text: &str) -> Result<TiledSet> {
    let mut set: TiledSet = if is_xml(text) { xml::read_tileset(text)? } else { serde_json::from_str(text)? };
    set.tiles.sort_by_key(|tile| tile.id);
    Ok(set)
}

fn describe(Tile { kind, properties, .. }: &Tile) -> Option<Description> {
    let walkable = properties.get("walkable");
    if kind.is_empty() {
        return walkable.map(|walkable| Description::named(if walkable { "floor" } else { "wall" }));
    }
    let rgb = properties.get::<String>("colour").and_then(|colour| kinds::parse_colour(&colour));
    Some(Description { name: kind.clone(), walkable, symbol: properties.get("symbol"), rgb })
}
