//! The tilesets that a user paints with, from their own files or from maps that use them.

use super::model::{TiledMap, TiledSet};
use super::tilesets::{MOST_TILESETS, parse_tileset};
use super::{is_xml, xml};
use crate::reading::Files;
use anyhow::{Context, Result, ensure};
use drunkard_formats::tiled::TILESET_NAME;
use serde::Deserialize;
use serde_json::value::RawValue;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Artwork {
    pub tilesets: Vec<TilesetFile>,
    /// That of the first map, if any file was one.
    pub cell_of_map: Option<CellShape>,
}

pub struct TilesetFile {
    pub set: TiledSet,
    /// Its own file, or the map that holds it. It names its images from that file's folder.
    pub path: PathBuf,
    pub is_embedded: bool,
    /// Its XML or its JSON.
    pub text: String,
}

#[derive(Clone, Copy)]
pub struct CellShape {
    /// In pixels.
    pub size: (u32, u32),
    pub is_isometric: bool,
}

/// What tells a map's JSON from a tileset's.
#[derive(Deserialize)]
struct JsonFile<'a> {
    #[serde(borrow)]
    tilesets: Option<Vec<&'a RawValue>>,
}

impl Artwork {
    pub fn read(paths: &[PathBuf], files: &Files) -> Result<Self> {
        let mut artwork = Self::default();
        for path in paths {
            artwork.add_file(path, files).with_context(|| format!("the tileset {path:?}"))?;
        }
        Ok(artwork)
    }

    fn add_file(&mut self, path: &Path, files: &Files) -> Result<()> {
        let text = files.read_text(path)?;
        let Some(entries) = tilesets_of_map(&text)? else { return self.add_tileset(&text, path, false) };
        let map: TiledMap = if is_xml(&text) { xml::read_map(&text)? } else { serde_json::from_str(&text)? };
        let is_isometric = map.orientation == "isometric";
        ensure!(is_isometric || map.orientation == "orthogonal", "it is a map, but not an orthogonal or isometric one");
        self.cell_of_map.get_or_insert(CellShape { size: (map.tilewidth as u32, map.tileheight as u32), is_isometric });

        let count_before = self.tilesets.len();
        for (set, entry) in map.tilesets.iter().zip(entries).filter(|(set, _)| set.name != TILESET_NAME) {
            match &set.source {
                None => self.add_tileset(entry, path, true)?,
                Some(source) => {
                    let own_file = path.with_file_name(source);
                    let added = files.read_text(&own_file).and_then(|text| self.add_tileset(&text, &own_file, false));
                    added.with_context(|| format!("its tileset {own_file:?}"))?;
                }
            }
        }
        ensure!(self.tilesets.len() > count_before, "it is a map, with no tileset of your own");
        Ok(())
    }

    fn add_tileset(&mut self, text: &str, path: &Path, is_embedded: bool) -> Result<()> {
        ensure!(self.tilesets.len() < MOST_TILESETS, "there are over {MOST_TILESETS} tilesets");
        let set = parse_tileset(text)?;
        ensure!(set.tilewidth > 0 && set.tileheight > 0, "it needs a tilewidth and a tileheight");
        let is_cut_up = set.image.is_none() || set.tilecount > 0;
        ensure!(is_cut_up, "it does not say how many tiles it has: save it again in Tiled 1.5 or later");
        let grid = &set.grid;
        ensure!(
            grid.orientation != "isometric" || grid.width.min(grid.height) > 0,
            "its grid needs a width and a height"
        );
        ensure!(set.tiles.iter().all(|tile| !set.size_of(tile.id).contains(&0)), "one of its images has no size");
        self.tilesets.push(TilesetFile { set, path: path.into(), is_embedded, text: text.into() });
        Ok(())
    }
}

/// The text of each, or `None` if the file is no map.
fn tilesets_of_map(text: &str) -> Result<Option<Vec<&str>>> {
    if is_xml(text) {
        return (xml::root_name(text)? == "map").then(|| xml::tileset_elements(text)).transpose();
    }
    let file: JsonFile = serde_json::from_str(text)?;
    Ok(file.tilesets.map(|entries| entries.into_iter().map(RawValue::get).collect()))
}
