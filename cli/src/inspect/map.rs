//! Surveying a map that was read from a file.

use anyhow::Result;
use drunkard::{LevelView, Survey, Thing, TileView};
use drunkard_formats::maps::Map;
use drunkard_formats::solids;

pub fn survey(map: &Map) -> Result<Survey> {
    solids::check_corners(map, |kind| !map.kinds[kind].is_walkable)?;
    // The library tells walkable tiles by a threshold, which a file's own values need not have.
    let threshold = map.furniture_tile() + 1;
    let value = |kind: u32| if map.is_walkable(kind) { threshold + kind } else { kind };
    let tiles: Vec<_> = map.walking_tiles().iter().map(|&kind| value(kind)).collect();
    let passable = map.things.iter().filter(|thing| !thing.blocks());
    let things: Vec<_> = passable.map(|thing| Thing { kind: &thing.kind, id: thing.id, at: thing.at }).collect();
    let first = |name| map.kind_named(name).and_then(|kind| map.find(kind).next());
    Ok(Survey::of(&LevelView {
        view: TileView::new(&tiles, map.width, map.height, threshold)?,
        door: map.kind_named("door").map(value),
        secret_door: map.kind_named("secret_door").map(value),
        gate: map.kind_named("gate").map(value),
        up: map.stairs.map(|pair| pair.up).or_else(|| first("stairs_up")),
        down: map.stairs.map(|pair| pair.down).or_else(|| first("stairs_down")),
        things: &things,
    })?)
}
