//! Drawing a map with the user's tileset.

mod layers;
mod paints;
mod variants;
mod wang;

pub use paints::{Options, Paints};

use anyhow::{Result, bail};
use drunkard::{Beyond, Rect};
use drunkard_formats::maps::Map;
use drunkard_formats::tiled::{Painted, Picture};
use layers::Painter;
use paints::Paint;
use std::collections::BTreeMap;

/// `first_id` is what the map calls the tileset's tile 0.
pub fn paint<'a>(map: &'a Map, paints: &'a Paints, window: Rect, beyond: Beyond, first_id: u32) -> Result<Painted<'a>> {
    let mut warnings = Vec::new();
    for name in &paints.flagged {
        if map.kind_named(name).is_none() && map.things.iter().all(|thing| thing.kind != *name) {
            warnings.push(format!("--paint names {name:?}, but a map has no such tile or thing"));
        }
    }
    let of_kinds = paints_of_kinds(map, paints, &mut warnings)?;
    let floor = paints.of("floor").unwrap_or(Paint::Nothing);
    let layers = Painter { map, paints, of_kinds, floor, window, beyond, first_id }.layers(&mut warnings)?;

    let anchor = paints.tileset.anchor(paints.is_isometric());
    let mut things = BTreeMap::new();
    for thing in &map.things {
        if !things.contains_key(&*thing.kind)
            && let Some(Paint::Tiles(tiles)) = paints.of(&thing.kind)
        {
            let id = tiles[0].id;
            things.insert(&*thing.kind, Picture { id: first_id + id, size: paints.tileset.size_of(id), anchor });
        }
    }
    let (tile_size, is_isometric) = (paints.tile_size(), paints.is_isometric());
    Ok(Painted { tileset: &paints.in_map, tile_size, is_isometric, layers, things, warnings })
}

/// A kind with no paint is drawn as floor or as wall, so that a tileset of just those two is enough to start with.
fn paints_of_kinds(map: &Map, paints: &Paints, warnings: &mut Vec<String>) -> Result<Vec<Paint>> {
    let mut is_used = vec![false; map.kinds.len()];
    map.tiles.iter().for_each(|&kind| is_used[kind as usize] = true);
    let mut of_kinds = Vec::new();
    for (kind, is_used) in map.kinds.iter().zip(is_used) {
        let (name, stand_in) = (&kind.name, if kind.is_walkable { "floor" } else { "wall" });
        of_kinds.push(match (paints.of(name), paints.of(stand_in)) {
            (Some(paint), _) => paint,
            _ if !is_used => Paint::Nothing,
            (None, Some(paint)) => {
                warnings.push(format!("the tileset has nothing for {name}, so it is drawn as {stand_in}"));
                paint
            }
            (None, None) => bail!(
                "the tileset has nothing for {name}: give a Wang colour or a tile's class that name, or use --paint {name}=ID"
            ),
        });
    }
    Ok(of_kinds)
}
