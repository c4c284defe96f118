//! Tiled's maps, as TMX or JSON.

mod artwork;
mod coverage;
mod data;
mod fields;
mod furniture;
mod layers;
mod model;
mod objects;
mod projection;
mod shapes;
mod templates;
mod tilesets;
mod xml;

pub use artwork::{Artwork, CellShape, TilesetFile};
pub use model::{TiledSet, WangSet};

use super::drawing::{Drawing, Places};
use super::meanings::Meanings;
use super::{Files, Options};
use anyhow::{Result, ensure};
use drunkard::WorldPoint;
use drunkard_formats::kinds::is_printable;
use drunkard_formats::maps::Origin;
use layers::Window;
use model::{Properties, TiledMap};
use objects::ObjectReader;
use projection::Projection;
use std::path::Path;
use templates::Templates;
use tilesets::Tilesets;

/// The rest of a tile's number flips or turns its picture, which does not change what it is.
pub const ID_BITS: u32 = 0x0fff_ffff;

pub fn read(text: &str, path: &Path, options: &Options, files: &Files) -> Result<Drawing> {
    let mut tiled: TiledMap = if is_xml(text) { xml::read_map(text)? } else { serde_json::from_str(text)? };
    ensure!(tiled.kind != "tileset", "it is a tileset, not a map");
    let folder = path.parent().unwrap_or(path);
    let sets = Tilesets::load(std::mem::take(&mut tiled.tilesets), folder, files)?;
    let chosen = layers::choose(&tiled, &options.layers)?;
    let mut meanings = Meanings::over(sets.kinds(options)?, "tile ids", options)?;
    let (window, mut tiles) = layers::draw(&tiled, &chosen, &sets, &mut meanings)?;

    let mut warnings = Vec::new();
    if !tiled.infinite && window != Window::declared(&tiled)? {
        let (width, height) = window.size;
        warnings.push(format!("a layer's offset moves tiles past the map's edge, so it has grown to {width}x{height}"));
    }
    let features = match Projection::of(&tiled) {
        Some(projection) => {
            let objects = chosen.iter().flat_map(|placed| &placed.layer.objects);
            let templates = Templates::load(objects, folder, files, &mut warnings)?;
            Some(ObjectReader::new(&mut tiles, window, &mut meanings, &sets).read(&chosen, &templates, &projection)?)
        }
        None => {
            warnings.push(format!("the map is {}, but was read as squares and without its objects", tiled.orientation));
            None
        }
    };

    let mut drawing = meanings.finish(window.size, tiles, Places::Grid { x: window.left, y: window.top })?;
    drawing.map.origin = origin(&tiled.properties);
    if sets.ours().is_some() {
        let notes: String = tiled.properties.get("notes").unwrap_or_default();
        drawing.map.notes = notes.lines().map(String::from).collect();
    }
    drawing.warnings = warnings;
    if let Some(features) = features {
        features.add_to(&mut drawing);
    }
    Ok(drawing)
}

fn is_xml(text: &str) -> bool {
    text.trim_start().starts_with('<')
}

fn origin(properties: &Properties) -> Option<Origin> {
    let style = properties.get::<String>("style").filter(|style| style.chars().all(is_printable))?;
    let corner = properties.get("x").zip(properties.get("y")).map(|(x, y)| WorldPoint::new(x, y));
    Some(Origin {
        style: style.into(),
        seed: properties.get("seed")?,
        region: corner.zip(properties.get("chunk_size")),
    })
}
