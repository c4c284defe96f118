//! Each option of each world style on its own.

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
    lines
}
