//! A whole skin from Tiled's tilesets, for a game to paint with.

use super::layers::{Designer, wang_set_of};
use super::paints::Paints;
use super::tileset::Tileset;
use crate::formats::paint_flags::FRONT;
use crate::formats::routes;
use crate::formats::skin::{Draft, Sheet};
use anyhow::{Context, Result, ensure};
use drunkard_formats::kinds::Kind;
use std::collections::BTreeSet;
use std::path::Path;

/// With its warnings. `known` has the tiles to look for. `written` is the skin's file, from which it names its images.
pub fn skin_for_game(paints: &Paints, known: &[Kind], written: &Path) -> Result<(Draft, Vec<String>)> {
    for name in ["wall", "floor"] {
        ensure!(paints.of(name).is_some(), paints.complaint(name));
    }
    // Any other name may be a tile of the user's own, or a thing. It is written as a thing if it can be one, and as a
    // tile if it must be one, or if the user gave it.
    let is_known = |name: &str| known.iter().any(|kind| kind.name == name);
    let mut others = names_in(paints);
    others.retain(|name| !is_known(name) && !name.ends_with(FRONT));
    let is_tile = |name: &&String| paints.given.contains_key(*name) || paints.tiles_of(name).is_none();
    let own_tiles = others.iter().filter(is_tile).map(|name| (&**name, true));

    let tiles = known.iter().map(|kind| (&*kind.name, kind.is_walkable)).chain(own_tiles);
    let designer = Designer::new(paints, tiles, true);
    let mut draft = designer.draft()?;
    draft.layers.retain(|layer| !layer.paints.is_empty());
    for name in others.iter().map(String::as_str).chain(["gate"]) {
        if let Some((tileset, ids)) = paints.tiles_of(name) {
            draft.things.insert(name.into(), tileset.picture(ids[0]) as u32);
        }
    }
    for tileset in &paints.tilesets {
        let folder = routes::between_folders(written, &tileset.file.path)?;
        draft
            .sheets
            .extend(sheets_of(tileset, &folder).with_context(|| format!("the tileset {:?}", tileset.file.path))?);
    }
    let mut warnings = unused_sets(paints, &designer);
    for set in paints.tilesets.iter().map(Tileset::set).filter(|set| set.transparentcolor.is_some()) {
        warnings.push(format!(
            "a skin cannot make one colour transparent, as {:?} does: erase that colour in its image",
            set.name
        ));
    }
    Ok((draft, warnings))
}

/// A set that draws nothing most likely has colours with names of the artist's own.
fn unused_sets(paints: &Paints, designer: &Designer) -> Vec<String> {
    let mut unused = Vec::new();
    for (place, tileset) in paints.tilesets.iter().enumerate() {
        for (set_place, set) in tileset.set().wangsets.iter().enumerate() {
            if designer.kinds.iter().all(|kind| wang_set_of(&kind.paint) != Some((place, set_place))) {
                unused.push(format!("the Wang set {:?} draws no tile: to use it, give --paint TILE=COLOUR", set.name));
            }
        }
    }
    unused
}

/// Those that the user gave, and the tiles' classes.
fn names_in(paints: &Paints) -> BTreeSet<String> {
    let tiles = paints.tilesets.iter().flat_map(|tileset| &tileset.set().tiles);
    let classes = tiles.filter(|tile| !tile.kind.is_empty()).map(|tile| tile.kind.to_ascii_lowercase());
    classes.chain(paints.given.keys().cloned()).collect()
}

fn sheets_of(tileset: &Tileset, folder: &str) -> Result<Vec<Sheet>> {
    let set = tileset.set();
    let sheet = |image: &str, id: u32, margin: [u32; 2]| {
        ensure!(!image.is_empty(), "a skin needs each image in a file of its own");
        let (image, first) = (routes::named_from(folder, image), tileset.first + id);
        Ok(Sheet { image, first, columns: 1, rows: 1, size: set.size_of(id), margin, spacing: 0 })
    };
    let Some(image) = &set.image else {
        let tiles = set.tiles.iter().filter(|tile| tileset.has_tile(tile.id));
        return tiles.map(|tile| sheet(tile.image.as_deref().unwrap_or_default(), tile.id, [tile.x, tile.y])).collect();
    };
    let columns = set.columns.max(1);
    let rows = set.tilecount.div_ceil(columns).max(1);
    Ok(vec![Sheet { columns, rows, spacing: set.spacing, ..sheet(image, 0, [set.margin; 2])? }])
}
