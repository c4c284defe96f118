//! Maps of the styles, which need no recipe.

use anyhow::Result;
use drunkard::{Drunkard, GenerateOptions, Style, World, WorldOptions, WorldPoint, WorldStyle};
use drunkard_formats::maker;
use drunkard_formats::maps::{Map, Origin};

/// `has_details` is for a format that writes rooms and doors.
pub fn level(
    style: Style,
    (width, height): (u32, u32),
    seed: u32,
    options: &GenerateOptions,
    has_details: bool,
) -> Result<Map> {
    let mut map = Map::new(width, height)?;
    let mut tiles = std::mem::take(&mut map.tiles);
    let mut carver = Drunkard::over(&mut tiles, width, height)?;
    carver.set_seed(seed);
    carver.generate(style, options)?;
    maker::copy_lists(&carver, &mut map, has_details)?;
    drop(carver);
    map.tiles = tiles;
    map.origin = Some(Origin { style: style.name().into(), seed: seed.into(), region: None });
    Ok(map)
}

pub fn world(options: WorldOptions, (corner, width, height): (WorldPoint, u32, u32)) -> Result<Map> {
    let WorldOptions { seed, style, chunk_size, .. } = options;
    let world = World::new(options)?;
    let mut map = Map::new(width, height)?;
    world.write_rect(corner, width, height, &mut map.tiles)?;
    let style = if style == WorldStyle::Cave { "cave" } else { "rooms" };
    map.origin = Some(Origin { style: style.into(), seed: seed.into(), region: Some((corner, chunk_size)) });
    Ok(map)
}
