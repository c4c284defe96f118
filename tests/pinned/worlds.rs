//! Each option of each world style on its own, and world recipes.

use super::sweep::SEEDS;
use super::{Lines, fold};
use drunkard::*;

fn digest(options: WorldOptions) -> u64 {
    (0..SEEDS).fold(1, |digest, turn| {
        let world = World::new(WorldOptions { seed: derive_seed(3, turn), ..options }).unwrap();
        // From the origin out to some billions of tiles, on either side.
        let coordinate = |axis: u32| (i64::from(derive_seed(axis, turn) as i32) * 4) >> (turn % 32);
        let corner = WorldPoint::new(coordinate(1), coordinate(2));
        let (width, height) = (33 + turn, 90 - turn);
        let mut tiles = vec![0; (width * height) as usize];
        world.write_rect(corner, width, height, &mut tiles).unwrap();
        let spawn = world.spawn_near(corner).unwrap();
        fold(fold(digest, tiles), [spawn.x as u32, spawn.y as u32])
    })
}

/// Of every layer and every question.
fn digest_of_recipe(recipe: &Recipe) -> u64 {
    (0..SEEDS / 4).fold(1, |digest, turn| {
        let world = RecipeWorld::new(recipe, u64::from(derive_seed(3, turn)) << 21 | 5).unwrap();
        let coordinate = |axis: u32| (i64::from(derive_seed(axis, turn) as i32) * 4) >> (3 * turn).min(40);
        let position = WorldPoint::new(coordinate(1), coordinate(2));
        let names: Vec<_> = recipe.landmarks().chain(["stairs_down", "stairs_up"]).collect();
        let found = world.nearest(names[turn as usize % names.len()], position).unwrap();
        let corner = found.map_or(position, |found| found.corner);

        let (width, height) = (100 + turn, 110 - turn);
        let [mut tiles, mut biomes] = [(); 2].map(|()| vec![0; (width * height) as usize]);
        let mut things = WorldThings::default();
        let layers = WorldLayers { tiles: Some(&mut tiles), biomes: Some(&mut biomes), things: Some(&mut things) };
        world.write_rect(corner, width, height, layers).unwrap();
        let places = things.iter().map(|thing| thing.at).chain([corner, world.spawn_near(position).unwrap()]);
        let ids = things.iter().map(|thing| (fold(thing.id, thing.kind.bytes().map(u32::from)) >> 32) as u32);
        fold(digest, tiles.into_iter().chain(biomes).chain(places.flat_map(|at| [at.x as u32, at.y as u32])).chain(ids))
    })
}

pub fn digests() -> Lines {
    let mut lines = Vec::new();
    for style in [WorldStyle::Cave, WorldStyle::Rooms] {
        let variants = each_option!(WorldOptions { style, ..Default::default() };
            chunk_size: [16, 31, 32, 47, 48, 4096],
            density: [0.0, 0.23, 0.8, 1.0],
            wall: [7],
            floor: [7],
            door: [7],
        );
        lines.extend(variants.into_iter().map(|(name, options)| (format!("world {style:?} {name}"), digest(options))));
    }
    let built_in = Recipe::built_in_world_names().map(|name| (name, Recipe::built_in(name)));
    for (name, recipe) in built_in.chain([("language", Recipe::parse(include_str!("world.toml")))]) {
        let mut recipe = recipe.unwrap();
        lines.push((format!("world recipe {name}"), digest_of_recipe(&recipe)));
        for (key, value) in [("depth", "9"), ("body", "2")] {
            recipe.set(key, value).unwrap();
        }
        lines.push((format!("world recipe {name} with settings"), digest_of_recipe(&recipe)));
    }
    lines
}
