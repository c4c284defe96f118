//! Painting a Tiled map with the user's tilesets.

use super::layers::Designer;
use super::paints::Paints;
use crate::formats::skin;
use anyhow::{Result, ensure};
use drunkard::{Beyond, FLIP_DIAGONALLY, FLIP_HORIZONTALLY, FLIP_VERTICALLY, NO_PICTURE, PaintedLayer};
use drunkard_formats::kinds::is_printable;
use drunkard_formats::maps::Map;
use drunkard_formats::tiled::{Cells, Painted, Picture, TileLayer, UserTileset};
use std::collections::{BTreeMap, BTreeSet};

/// Each of our flips, with its bit in Tiled's ids.
const FLIP_BITS: [(u8, u32); 3] =
    [(FLIP_HORIZONTALLY, 1 << 31), (FLIP_VERTICALLY, 1 << 30), (FLIP_DIAGONALLY, 1 << 29)];

/// `first_id` is what the map calls picture 0.
pub fn paint<'a>(
    map: &'a Map,
    paints: &Paints,
    tilesets: &'a [UserTileset],
    beyond: Beyond,
    first_id: u32,
) -> Result<Painted<'a>> {
    let mut warnings = Vec::new();
    for (name, stand_in) in skin::stand_ins(map, |kind| paints.of_tile(&kind.name, kind.is_walkable).is_some()) {
        ensure!(paints.of(stand_in).is_some(), paints.complaint(&name));
        warnings.push(format!("the tileset has nothing for {name}, so it is drawn as {stand_in}"));
    }
    let draft = Designer::new(paints, map.kinds.iter().map(|kind| (&*kind.name, kind.is_walkable)), false).draft()?;
    let skin = draft.parse()?;

    let mut layers = Vec::new();
    for layer in skin::paint(map, &skin, &skin::options_for(map, &skin, beyond))? {
        let name = &draft.layers[layer.index_in_skin as usize].name;
        if layer.has_near_misses {
            warnings.push(format!(
                "the Wang set {name:?} lacks tiles that a map needs, so the closest ones are used in their place"
            ));
        }
        if layer.pictures.iter().any(|&picture| picture != NO_PICTURE) {
            layers.push(tile_layer(name, &layer, first_id));
        }
    }
    let things = thing_pictures(map, paints, draft.is_isometric, first_id);
    Ok(Painted { tilesets, tile_size: draft.tile_size, is_isometric: draft.is_isometric, layers, things, warnings })
}

fn tile_layer(name: &str, layer: &PaintedLayer, first_id: u32) -> TileLayer {
    let id_of = |(&picture, &flips): (&i32, &u8)| {
        let bits: u32 = FLIP_BITS.iter().filter(|(flip, _)| flips & flip != 0).map(|(_, bit)| bit).sum();
        u32::try_from(picture).map_or(0, |picture| (first_id + picture) | bits)
    };
    let ids = layer.pictures.iter().zip(&layer.flips).map(id_of).collect();
    TileLayer {
        // A name from JSON may have characters that XML cannot hold.
        name: name.chars().filter(|&letter| is_printable(letter)).collect(),
        is_visible: true,
        is_dual: layer.is_on_corners,
        cells: Cells::Ids { ids, columns: layer.cells.width as usize },
    }
}

fn thing_pictures<'a>(map: &'a Map, paints: &Paints, is_isometric: bool, first_id: u32) -> BTreeMap<&'a str, Picture> {
    let kinds: BTreeSet<_> = map.things.iter().map(|thing| &*thing.kind).collect();
    let picture_of = |kind: &'a str| {
        let (tileset, ids) = paints.tiles_of(kind)?;
        let (id, set) = (first_id + tileset.picture(ids[0]) as u32, tileset.set());
        Some((kind, Picture { id, size: set.size_of(ids[0]), anchor: set.anchor(is_isometric) }))
    };
    kinds.into_iter().filter_map(picture_of).collect()
}
