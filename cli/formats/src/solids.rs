//! A map's solid tiles, for the library to make a scene of.

use crate::maps::Map;
use anyhow::{Context, Result, ensure};
use drunkard::{Beyond, SceneOptions, Solids, TileView};

/// Each corner costs tens of bytes as an outline or in a survey, so this many take a few hundred megabytes.
const MOST_CORNERS_IN_NOISE: usize = 1 << 23;

/// The tiles with these names, or with none, the unwalkable ones. These are for drawing, so furniture plays no part.
pub fn named(map: &Map, names: &[String], beyond: Beyond) -> Result<Solids> {
    among(map, &map.tiles, &kinds_named(map, names)?, beyond)
}

/// As `named`, for collision, in which furniture that blocks the way counts as wall.
pub fn in_the_way(map: &Map, names: &[String], beyond: Beyond) -> Result<Solids> {
    let mut solid = kinds_named(map, names)?;
    if names.is_empty() || names.iter().any(|name| name == "wall") {
        solid.push(map.furniture_tile());
    }
    among(map, &map.walking_tiles(), &solid, beyond)
}

fn kinds_named(map: &Map, names: &[String]) -> Result<Vec<u32>> {
    let index_of = |name: &String| {
        let known = || map.kinds.iter().map(|kind| &*kind.name).collect::<Vec<_>>().join(", ");
        map.kind_named(name).with_context(|| format!("--solid names {name:?}, but the tiles are {}", known()))
    };
    let chosen = names.iter().map(index_of).collect::<Result<Vec<_>>>()?;
    let is_solid =
        |kind: usize| if chosen.is_empty() { !map.kinds[kind].is_walkable } else { chosen.contains(&(kind as u32)) };
    check_corners(map, is_solid)?;
    Ok(kinds_where(map, is_solid))
}

/// Refuses a large map that has more corners than tiles, as a chequerboard has. Even random noise has fewer.
pub fn check_corners(map: &Map, is_solid: impl Fn(usize) -> bool) -> Result<()> {
    let most = MOST_CORNERS_IN_NOISE.max(map.tiles.len());
    // No more than two corners meet at a point of the grid.
    if 2 * map.tiles.len() <= most {
        return Ok(());
    }
    let solid: Vec<_> = (0..map.kinds.len()).map(is_solid).collect();
    let mut corners = 0;
    for (upper, lower) in map.rows().zip(map.rows().skip(1)) {
        // For each column, whether a side runs between the two rows, and with the solid tile above it or below.
        let side = |x: usize| i8::from(solid[upper[x] as usize]) - i8::from(solid[lower[x] as usize]);
        corners += (1..upper.len()).map(|x| usize::from(side(x).abs_diff(side(x - 1)))).sum::<usize>();
        ensure!(
            corners <= most,
            "the map's walls have over 2^23 corners, and more corners than it has tiles: it looks like a pattern or a \
            dithered picture, not a level"
        );
    }
    Ok(())
}

/// `is_solid` gets an index into the map's kinds.
pub fn of_kinds(map: &Map, is_solid: impl Fn(usize) -> bool, beyond: Beyond) -> Result<Solids> {
    among(map, &map.tiles, &kinds_where(map, is_solid), beyond)
}

fn kinds_where(map: &Map, is_solid: impl Fn(usize) -> bool) -> Vec<u32> {
    (0..map.kinds.len()).filter(|&kind| is_solid(kind)).map(|kind| kind as u32).collect()
}

fn among(map: &Map, tiles: &[u32], solid: &[u32], beyond: Beyond) -> Result<Solids> {
    let view = TileView::new(tiles, map.width, map.height, 0)?;
    Ok(Solids::new(view, &SceneOptions { solid: Some(solid), beyond })?)
}
