//! A map's solid tiles, for the library to make a scene of.

use crate::maps::Map;
use anyhow::{Context, Result};
use drunkard::{Beyond, SceneOptions, Solids, TileView};

/// The tiles with these names, or with none, the unwalkable ones.
pub fn named(map: &Map, names: &[String], beyond: Beyond) -> Result<Solids> {
    if names.is_empty() {
        return of_kinds(map, |kind| !map.kinds[kind].is_walkable, beyond);
    }
    let index_of = |name: &String| {
        let known = || map.kinds.iter().map(|kind| &*kind.name).collect::<Vec<_>>().join(", ");
        map.kind_named(name).with_context(|| format!("--solid names {name:?}, but the tiles are {}", known()))
    };
    let chosen = names.iter().map(index_of).collect::<Result<Vec<_>>>()?;
    of_kinds(map, |kind| chosen.contains(&(kind as u32)), beyond)
}

/// `is_solid` gets an index into the map's kinds.
pub fn of_kinds(map: &Map, is_solid: impl Fn(usize) -> bool, beyond: Beyond) -> Result<Solids> {
    let solid: Vec<_> = (0..map.kinds.len()).filter(|&kind| is_solid(kind)).map(|kind| kind as u32).collect();
    let view = TileView::new(&map.tiles, map.width, map.height, 0)?;
    Ok(Solids::new(view, &SceneOptions { solid: Some(&solid), beyond })?)
}
