//! A level that is a landmark keeps the promises of its stages.

use super::Region;
use crate::parsed;
use drunkard::{Neighbours, Point, Recipe, RecipeWorld, Rect, TileView, WorldPoint};
use std::collections::BTreeSet;

#[test]
fn a_landmarks_prize_can_be_won_whatever_its_last_stages_did() {
    let recipe = parsed(
        "tileset = 'common'
        biome = [{ name = 'plain', structure = 'open' }]
        [[landmark]]
        name = 'fort'
        every = 30000
        prize = 'crown'
        stage = [{ use = 'accrete_rooms' }, { use = 'add_gates', count = 2 }, { use = 'roughen_edges' }, { use = 'connect' }]",
    );
    for seed in 0..30 {
        let fort = RecipeWorld::new(&recipe, seed).unwrap().nearest("fort", WorldPoint::new(0, 0)).unwrap().unwrap().at;
        let region = Region::around(&recipe, seed, fort, 170);
        let crowns = region.things.iter().filter(|thing| thing.0 == "crown");
        let crown = crowns.min_by_key(|crown| (crown.2.x - fort.x).abs() + (crown.2.y - fort.y).abs()).unwrap();
        assert!(can_walk_to(&recipe, &region, crown.2), "seed {seed}");
    }
}

/// Whether a player who starts at the region's edge with no keys can walk to a tile.
fn can_walk_to(recipe: &Recipe, region: &Region, goal: WorldPoint) -> bool {
    let at = |place: WorldPoint| Point::new((place.x - region.corner.x) as i32, (place.y - region.corner.y) as i32);
    let id_on = |kind: &str, tile: Point| {
        region.things.iter().find(|thing| thing.0 == kind && at(thing.2) == tile).map(|thing| thing.1)
    };
    let view = TileView::new(&region.tiles, region.width, region.height, recipe.tile("floor").unwrap()).unwrap();
    let inside = Rect::new(1, 1, region.width - 2, region.height - 2);
    let mut to_visit: Vec<_> = view.whole().points().filter(|&tile| !inside.contains(tile)).collect();
    let (mut seen, mut keys, mut shut) = (BTreeSet::new(), Vec::new(), Vec::new());
    while let Some(tile) = to_visit.pop() {
        if id_on("gate", tile).is_some_and(|id| !keys.contains(&id)) {
            shut.push(tile);
        } else if view.is_walkable(tile) && seen.insert(tile) {
            if let Some(id) = id_on("key", tile) {
                keys.push(id);
                to_visit.append(&mut shut);
            }
            to_visit.extend(Neighbours::Four.steps(0).iter().map(|&step| tile + step));
        }
    }
    seen.contains(&at(goal))
}
