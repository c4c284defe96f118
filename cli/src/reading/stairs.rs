//! Choosing a drawing's pair of stairs.

use anyhow::Result;
use drunkard::{Drunkard, Neighbours, Point, Stairs, UNREACHABLE};
use drunkard_formats::maps::Map;

/// The up and down stairs with the shortest walk between them, if any are joined. Ties go to the earlier in the lists.
pub fn nearest_pair(map: &Map, ups: &[Point], downs: &[Point]) -> Result<Option<Stairs>> {
    let mut walkable: Vec<u32> = map.walking_tiles().iter().map(|&tile| map.is_walkable(tile).into()).collect();
    let walker = Drunkard::over(&mut walkable, map.width, map.height)?;
    let mut distances = vec![0; map.tiles.len()];
    let mut nearest = |goals: &[Point], sources: &[Point]| -> Result<Option<(Point, u32)>> {
        walker.distance_map(Neighbours::Four, sources, &mut distances)?;
        let measured = goals.iter().map(|&goal| (goal, distances[map.index(goal)]));
        Ok(measured.filter(|&(_, distance)| distance != UNREACHABLE).min_by_key(|&(_, distance)| distance))
    };
    let Some((down, distance)) = nearest(downs, ups)? else { return Ok(None) };
    let up = match *ups {
        [only] => Some(only),
        _ => nearest(ups, &[down])?.map(|(up, _)| up),
    };
    Ok(up.map(|up| Stairs { up, down, distance }))
}
