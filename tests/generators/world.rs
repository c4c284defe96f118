//! Endless worlds.

use crate::common::*;
use drunkard::*;
use proptest::prelude::*;
use std::collections::HashSet;

const STYLES: [WorldStyle; 2] = [WorldStyle::Cave, WorldStyle::Rooms];

fn tiles(world: &World, corner: WorldPoint, width: u32, height: u32) -> Vec<u32> {
    let mut tiles = vec![9; (width * height) as usize];
    world.write_rect(corner, width, height, &mut tiles).unwrap();
    tiles
}

fn any_world() -> impl Strategy<Value = World> {
    let chunk_size = prop::sample::select(&[16, 17, 31, 32, 45, 48, 64]);
    (any::<u32>(), prop::sample::select(&STYLES), chunk_size, prop_oneof![Just(0.0), Just(0.5), Just(1.0)]).prop_map(
        |(seed, style, chunk_size, density)| {
            World::new(WorldOptions { seed, style, chunk_size, density, ..Default::default() }).unwrap()
        },
    )
}

fn any_place() -> impl Strategy<Value = WorldPoint> {
    let along = || prop_oneof![-300..300i64, -WORLD_LIMIT + 500..WORLD_LIMIT - 500];
    (along(), along()).prop_map(|(x, y)| WorldPoint::new(x, y))
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_rectangle_is_its_chunks_side_by_side(world in any_world(), corner in any_place(), (width, height) in (1..150u32, 1..100u32)) {
        let (size, mut chunks) = (world.options().chunk_size, std::collections::HashMap::new());
        for (index, tile) in (0..).zip(tiles(&world, corner, width, height)) {
            let at = WorldPoint::new(corner.x + index % i64::from(width), corner.y + index / i64::from(width)).address(size)?;
            let chunk = chunks.entry(at.chunk.key()).or_insert_with(|| {
                let mut tiles = vec![9; (size * size) as usize];
                world.write_chunk(Chunk::from_key(at.chunk.key()), &mut tiles).unwrap();
                tiles
            });
            prop_assert_eq!(tile, chunk[(at.offset.y * size as i32 + at.offset.x) as usize]);
        }
    }

    #[test]
    fn a_window_is_joined_within_two_chunks(world in any_world(), corner in any_place(), (width, height) in (1..150u32, 1..150u32)) {
        let margin = 2 * world.options().chunk_size;
        let outer = WorldPoint::new(corner.x - i64::from(margin), corner.y - i64::from(margin));
        let map = map_of(width + 2 * margin, &tiles(&world, outer, width + 2 * margin, height + 2 * margin));
        let mut labels = vec![0; map.tiles().len()];
        map.label_regions(Neighbours::Four, &mut labels)?;
        let window = Rect::new(margin as i32, margin as i32, width, height);
        let regions: HashSet<_> = window.points().map(|at| labels[(at.y * map.width() as i32 + at.x) as usize]).filter(|&label| label > 0).collect();
        prop_assert!(regions.len() <= 1);

        for door in window.points().filter(|&at| map.tile(at) == Some(DOOR)) {
            let sides: Vec<_> = around(door, Neighbours::Four).into_iter().flat_map(|near| map.tile(near)).collect();
            prop_assert!(sides == [WALL, WALL, FLOOR, FLOOR] || sides == [FLOOR, FLOOR, WALL, WALL]);
            prop_assert!(around(door, Neighbours::Eight).into_iter().all(|near| map.tile(near) != Some(DOOR)));
        }
    }

    #[test]
    fn spawns_are_near_and_on_floor(world in any_world(), near in prop_oneof![any_place(), Just(WorldPoint::new(-WORLD_LIMIT, WORLD_LIMIT - 1))]) {
        let spawn = world.spawn_near(near)?;
        prop_assert!(tiles(&world, spawn, 1, 1) == [FLOOR] && (spawn.x - near.x).abs().max((spawn.y - near.y).abs()) < 64);
    }

    #[test]
    fn views_hold_what_can_be_seen(x in -99.0..99.0, y in -99.0..99.0, heading in 0.0..6.3f64, angle in 0.0..360.0f64, distance in 0.0..90.0) {
        let (position, facing) = (Vec2 { x, y }, Vec2 { x: 3.0 * heading.cos(), y: 3.0 * heading.sin() });
        let chunks = ViewOptions { position, facing, angle, distance, around: 0.0 }.chunks(16)?;
        let sights = (0..=200).flat_map(|ray| (0..=100).map(move |step| {
            let (turn, length) = (heading + angle.to_radians() * (f64::from(ray) / 200.0 - 0.5), distance * f64::from(step) / 100.0);
            Vec2 { x: x + length * turn.cos(), y: y + length * turn.sin() }
        }));
        let gap = |chunk: &Chunk, at: Vec2| {
            let along = |at: f64, chunk: i32| (f64::from(chunk * 16) - at).max(at - f64::from(chunk * 16 + 16)).max(0.0);
            along(at.x, chunk.x).hypot(along(at.y, chunk.y))
        };
        let seen: HashSet<_> = sights.clone().map(|at| WorldPoint::containing(at).unwrap().address(16).unwrap().chunk).collect();
        prop_assert!(seen.iter().all(|chunk| chunks.contains(chunk)));
        prop_assert!(chunks.iter().all(|chunk| seen.contains(chunk) || sights.clone().any(|at| gap(chunk, at) < 2.0)));
        prop_assert!(chunks.is_sorted_by(|a, b| gap(a, position) <= gap(b, position) + 1e-9));
    }
}

#[test]
fn seams_do_not_show_and_no_two_chunks_are_alike() {
    for (style, seed) in STYLES.into_iter().flat_map(|style| (0..40).map(move |seed| (style, seed))) {
        let world = World::new(WorldOptions { seed, style, ..Default::default() }).unwrap();
        let map = map_of(384, &tiles(&world, WorldPoint::new(-192, 64_000_000 * i64::from(seed)), 384, 384));
        let share = |on_seam: bool| {
            let part = points(&map).into_iter().filter(|at| on_seam == ((at.x + 1) % 64 < 2 || (at.y + 1) % 64 < 2));
            let (open, all) =
                part.fold((0.0, 0.0), |(open, all), at| (open + f64::from(map.tile(at) > Some(WALL)), all + 1.0));
            open / all
        };
        assert!(
            (0.2..0.55).contains(&share(false)) && (share(true) / share(false) - 1.0).abs() < 0.15,
            "{style:?} {seed}"
        );
        let chunks: HashSet<_> = Rect::new(-3, -3, 6, 6)
            .points()
            .map(|at| tiles(&world, Chunk::new(at.x, at.y).corner(64), 64, 64))
            .collect();
        assert_eq!(chunks.len(), 36);
    }
}

#[test]
fn the_world_has_an_edge() {
    let world = World::new(WorldOptions::default()).unwrap();
    let write = |x: i64, width: u32| world.write_rect(WorldPoint::new(x, 0), width, 1, &mut [0; 2]);
    assert_eq!([write(WORLD_LIMIT - 1, 1), write(-WORLD_LIMIT, 2)], [Ok(()); 2]);
    assert_eq!([write(WORLD_LIMIT - 1, 2), write(i64::MAX, 2), write(i64::MIN, 1)], [Err(Error::WorldRange); 3]);
    assert_eq!(WorldPoint::containing(Vec2 { x: -0.25, y: 1.75 }), Ok(WorldPoint::new(-1, 1)));
    assert_eq!(WorldPoint::containing(Vec2 { x: f64::NAN, y: 0.0 }), Err(Error::WorldRange));
}

#[test]
fn the_tracker_keeps_its_budget_and_does_not_thrash() {
    let (mut tracker, mut loaded) = (Tracker::new(64).unwrap(), HashSet::new());
    let mut frame = |x: f64, facing: f64| {
        let view = ViewOptions {
            position: Vec2 { x, y: 5.0 },
            facing: Vec2 { x: facing, y: 0.0 },
            angle: 90.0,
            ..Default::default()
        };
        let (mut load, mut drop) = ([Chunk::default(); 2], [Chunk::default(); 4]);
        let missing: Vec<_> =
            view.chunks(64).unwrap().into_iter().filter(|chunk| !loaded.contains(chunk)).take(2).collect();
        let (loads, drops) = tracker.update(&view, &mut load, &mut drop).unwrap();
        assert_eq!(load[..loads], missing);
        assert!(
            drop[..drops].iter().all(|chunk| loaded.remove(chunk))
                && load[..loads].iter().all(|&chunk| loaded.insert(chunk))
        );
        assert!(loaded.len() == tracker.loaded().len() && loaded.len() < 50);
        loads + drops
    };
    assert!((0..20_000).map(|step| frame(f64::from(step) * 3.2, 1.0)).sum::<usize>() > 4000);
    let mut pace = |step: i32| if step % 2 == 0 { frame(63_990.0, -1.0) } else { frame(64_010.0, 1.0) };
    (0..20).for_each(|step| _ = pace(step));
    assert_eq!((0..100).map(pace).sum::<usize>(), 0);
}
