//! Where stairs and spawns may stand.

use crate::error::Result;
use crate::grid::{BitGrid, Layout, Map, Palette, Point, Rect};

pub struct Vacancies {
    /// Plain floor, or on a map that has none, whatever is walkable; but never a door, stairs or a thing.
    pub tiles: BitGrid,
    /// Whether the palette's door and stairs values mean those things on this map.
    pub follows_palette: bool,
}

pub fn vacancies(map: &Map, layout: &Layout) -> Result<Vacancies> {
    let Palette { floor, door, stairs_up, stairs_down, .. } = map.palette;
    let (whole, threshold) = (map.whole(), map.threshold);
    let own_floor = map.own_floor.unwrap_or(floor);
    let mut vacant = Vacancies {
        tiles: map.view().bits_where(whole, |tile| ((tile == floor) | (tile == own_floor)) & (tile >= threshold))?,
        follows_palette: true,
    };
    let has_floor_under_stairs = layout.stairs.iter().flatten().any(|stair| stair.covered == Some(floor));
    if !has_floor_under_stairs && vacant.tiles.is_empty() {
        let is_fitting = |tile: u32| (tile == door) | (tile == stairs_up) | (tile == stairs_down);
        vacant.tiles = map.view().bits_where(whole, |tile| (tile >= threshold) & !is_fitting(tile))?;
        // No level is mostly doors and stairs, so those values must be the caller's floor.
        if 2 * vacant.tiles.count() < map.view().count_walkable() {
            vacant = Vacancies { tiles: map.view().walkable()?, follows_palette: false };
        }
    }
    // A palette may give these the floor's own value.
    let doors = layout.doors().iter().map(|door| door.at).filter(|&at| map.tile(at) == layout.door_tile());
    let stairs = layout.stairs.iter().flatten().filter(|stair| stair.is_on(map)).map(|stair| stair.at);
    doors.chain(stairs).for_each(|at| vacant.tiles.clear_rect(Rect::tile(at)));
    layout.things.remove_from(&mut vacant.tiles, Point::default());
    Ok(vacant)
}
