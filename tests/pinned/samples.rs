//! Every style, stage and world once, up to large sizes, with the seeds at the ends of the range.

use super::fold;
use drunkard::*;

const SEEDS: [u32; 3] = [0, 1, u32::MAX];

/// Covers the tiles, the lists and the next draw.
fn carved((width, height): (u32, u32), carve: impl Fn(&mut Drunkard) -> Result<()>) -> u64 {
    SEEDS.into_iter().fold(1, |digest, seed| {
        let mut map = Drunkard::new(width, height).unwrap();
        map.set_seed(seed);
        carve(&mut map).unwrap();
        let rooms = map.rooms().iter().flat_map(|room| [room.bounds.x as u32, room.bounds.y as u32, room.bounds.width]);
        let lists = rooms
            .chain(map.links().iter().flat_map(|link| [link.from, link.to]))
            .chain(map.doors().iter().map(|door| door.room));
        let digest = fold(digest, map.tiles().iter().copied().chain(lists));
        fold(digest, [map.rng().bits()])
    })
}

type Stage = fn(&mut Drunkard) -> Result<()>;

fn pockets(map: &mut Drunkard) -> Result<()> {
    map.fill_noise(&NoiseOptions { open_share: 0.46, ..Default::default() })?;
    map.smooth(&SmoothOptions::default())
}

fn linked(map: &mut Drunkard, corridors: Corridors) -> Result<()> {
    map.link_rooms(&LinkOptions { corridors, ..Default::default() })?;
    map.place_doors(&DoorOptions { door_share: 0.8 }).map(drop)
}

const STAGES: [(&str, Stage); 13] = [
    ("cave", |map| map.carve_cave(&CaveOptions::default()).map(drop)),
    ("walker", |map| map.carve_walker(&WalkerOptions { room_chance: 0.01, ..Default::default() }, |_| {}).map(drop)),
    ("placed", |map| map.place_rooms(&PlaceOptions::default()).and_then(|_| linked(map, Corridors::AStar))),
    ("scatter", |map| map.scatter_rooms(&ScatterOptions::default()).and_then(|_| linked(map, Corridors::LShaped))),
    ("bsp", |map| map.carve_bsp(&BspOptions::default()).map(drop)),
    ("maze", |map| map.carve_maze(&MazeOptions { braid: 0.3, prune: 0.3, ..Default::default() }).map(drop)),
    ("connect", |map| pockets(map).and_then(|()| map.connect(&ConnectOptions::default())).map(drop)),
    ("stairs", |map| pockets(map).and_then(|()| map.place_stairs(&StairsOptions::default())).map(drop)),
    ("vault", |map| {
        pockets(map)?;
        map.stamp_vault("<..\n..>", &VaultOptions { placement: Placement::InRock, ..Default::default() })
            .map(drop)
            .map_err(|fault| fault.error)
    }),
    ("spawns", |map| {
        let mut spawns = [Point::default(); 30];
        pockets(map)?;
        map.pick_spawns(&SpawnOptions { spacing: 5, ..Default::default() }, &mut spawns)?;
        spawns.into_iter().for_each(|spawn| map.mark(spawn, 9));
        Ok(())
    }),
    ("path", |map| {
        pockets(map)?;
        let options = PathOptions { costs: &[TileCost { tile: 0, cost: 3 }], ..Default::default() };
        let route = map.cheapest_path(Point::new(1, 1), Point::new(88, 58), &options)?;
        route.points.into_iter().for_each(|point| map.mark(point, 9));
        Ok(())
    }),
    ("steps", |map| {
        map.start(Place::Anywhere);
        (0..900).try_for_each(|step| {
            map.aim(Place::Anywhere);
            map.mark_here(step);
            map.step_random_among(Neighbours::Eight);
            map.step_to_target_among(Neighbours::Hex, 0.8)
        })
    }),
    ("xorshift", |map| {
        map.rng().set_generator(Generator::Xorshift);
        map.set_seed(derive_seed(map.seed(), 7));
        map.generate(Style::Mixed, &GenerateOptions::default())
    }),
];

pub fn digests() -> Vec<(String, u64)> {
    let mut lines = Vec::new();
    let tuned = GenerateOptions {
        open_share: 0.5,
        loop_share: 0.6,
        weight: 0.9,
        turn_chance: 0.1,
        longest_run: 20,
        min_room: 5,
        max_room: 8,
        generations: 2,
        brush: Brush::Round,
        symmetry: Symmetry::Both,
        doors: false,
        stairs: false,
    };
    for style in Style::ALL {
        for size in [(16, 16), (80, 50), (200, 120), (16, 500), (700, 700)] {
            let digest = carved(size, |map| map.generate(style, &GenerateOptions::default()));
            lines.push((format!("style {} {}x{}", style.name(), size.0, size.1), digest));
        }
        lines.push((format!("style {} tuned", style.name()), carved((80, 50), |map| map.generate(style, &tuned))));
    }
    lines.extend(STAGES.map(|(name, stage)| (format!("stage {name}"), carved((90, 60), stage))));
    for (style, chunk_size) in
        [WorldStyle::Cave, WorldStyle::Rooms].into_iter().flat_map(|style| [16, 32, 64].map(|size| (style, size)))
    {
        let digest = SEEDS.into_iter().zip([-100, 1_000_000_000, -WORLD_LIMIT]).fold(1, |digest, (seed, at)| {
            let (world, mut tiles) =
                (World::new(WorldOptions { seed, style, chunk_size, ..Default::default() }), vec![0; 200 * 200]);
            world.unwrap().write_rect(WorldPoint::new(at, at), 200, 200, &mut tiles).unwrap();
            fold(digest, tiles)
        });
        lines.push((format!("world {style:?} {chunk_size}"), digest));
    }
    lines
}
