//! Telling the spaces around a drawing from those inside it.

use super::drawing::BLANK;
use drunkard::{Point, Rect};
use drunkard_formats::maps::Map;
use std::collections::VecDeque;

/// Writes `filling` on the blanks that reach the edge. Steps are four-way, so a diagonal line of wall holds them back.
///
/// Returns the first of them that touches a tile to walk on, which may be a room's spaces let out by a gap in its wall.
/// Doors do not count, since they belong in an outline.
pub fn fill_outside(map: &mut Map, filling: u32) -> Option<Point> {
    let whole = Rect::new(0, 0, map.width, map.height);
    let (right, bottom) = (map.width as i32 - 1, map.height as i32 - 1);
    let top_and_bottom = (0..=right).flat_map(|x| [Point::new(x, 0), Point::new(x, bottom)]);
    let sides = (0..=bottom).flat_map(|y| [Point::new(0, y), Point::new(right, y)]);
    let is_exposed: Vec<_> = map.kinds.iter().map(|kind| kind.is_walkable && kind.name != "door").collect();

    let mut first_gap: Option<usize> = None;
    let mut frontier: VecDeque<_> = top_and_bottom.chain(sides).filter(|&edge| fill(map, edge, filling)).collect();
    while let Some(blank) = frontier.pop_front() {
        let Point { x, y } = blank;
        let neighbours = [Point::new(x - 1, y), Point::new(x + 1, y), Point::new(x, y - 1), Point::new(x, y + 1)];
        for next in neighbours.into_iter().filter(|&next| whole.contains(next)) {
            let tile = map.tiles[map.index(next)];
            if fill(map, next, filling) {
                frontier.push_back(next);
            } else if is_exposed.get(tile as usize) == Some(&true) {
                let gap = map.index(blank);
                first_gap = Some(first_gap.map_or(gap, |first| first.min(gap)));
            }
        }
    }
    first_gap.map(|index| map.point(index))
}

/// Whether the tile was blank until now.
fn fill(map: &mut Map, point: Point, tile: u32) -> bool {
    let index = map.index(point);
    let is_blank = map.tiles[index] == BLANK;
    if is_blank {
        map.tiles[index] = tile;
    }
    is_blank
}
