//! Regions, distances, paths, stairs and spawns, against the `pathfinding` crate.

use crate::common::*;
use drunkard::*;
use pathfinding::prelude::{dijkstra, dijkstra_all};
use proptest::prelude::*;
use std::collections::HashMap;

fn steps_from(map: &Drunkard, start: Point, neighbours: Neighbours) -> HashMap<Point, u32> {
    let walkable = |point: &Point| map.tile(*point) > Some(WALL);
    let reached = dijkstra_all(&start, |&at| around(at, neighbours).into_iter().filter(walkable).map(|next| (next, 1)));
    reached
        .into_iter()
        .map(|(point, (_, steps))| (point, steps))
        .chain([(start, 0)])
        .filter(|_| walkable(&start))
        .collect()
}

fn expected_labels(map: &Drunkard, neighbours: Neighbours) -> Vec<u32> {
    let (mut labels, mut count) = (HashMap::new(), 0);
    for point in points(map).into_iter().filter(|&point| map.tile(point) > Some(WALL)) {
        if !labels.contains_key(&point) {
            count += 1;
            labels.extend(steps_from(map, point, neighbours).into_keys().map(|reached| (reached, count)));
        }
    }
    points(map).iter().map(|point| labels.get(point).copied().unwrap_or(0)).collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn labels_and_filling((width, tiles) in any_tiles(), neighbours in any_neighbours(), min_size in 0..6u32) {
        let mut map = map_of(width, &tiles);
        let (expected, mut labels) = (expected_labels(&map, neighbours), vec![9; tiles.len()]);
        let count = map.label_regions(neighbours, &mut labels)?;
        prop_assert_eq!((&labels, count), (&expected, expected.iter().copied().max().unwrap_or(0)));

        let size = |label: u32| labels.iter().filter(|&&other| other == label && label > 0).count() as u32;
        let filled = map.fill_small_regions(neighbours, min_size)?;
        prop_assert_eq!(filled as usize, (1..=count).filter(|&label| size(label) < min_size).count());
        prop_assert!(map.tiles().iter().zip(&labels).all(|(&tile, &label)| (tile == FLOOR) == (size(label) >= min_size.max(1))));

        let mut map = map_of(width, &tiles);
        prop_assert_eq!(map.keep_largest_region(neighbours)?, count.saturating_sub(1));
        prop_assert_eq!(map.count_opened(), (0..=count).map(size).max().unwrap());
        assert_adopted(&map, 1);
    }

    #[test]
    fn distances((width, tiles) in any_tiles(), neighbours in any_neighbours(), picks in prop::collection::vec(0..999usize, 0..4)) {
        let map = map_of(width, &tiles);
        let sources: Vec<_> = picks.iter().filter_map(|pick| Some(points(&map)[pick.checked_rem(tiles.len())?])).collect();
        let from_each: Vec<_> = sources.iter().map(|&source| steps_from(&map, source, neighbours)).collect();
        let nearest = |point: &Point| from_each.iter().filter_map(|steps| steps.get(point).copied()).min().unwrap_or(UNREACHABLE);
        let mut distances = vec![7; tiles.len()];
        map.distance_map(neighbours, &sources, &mut distances)?;
        prop_assert_eq!(distances, points(&map).iter().map(nearest).collect::<Vec<_>>());
    }

    #[test]
    fn paths_are_cheapest(
        (width, height) in (1..40u32, 1..30u32), seed: u32, neighbours in any_neighbours(),
        scale in prop::sample::select(vec![1, 1111]), first_tile in prop::sample::select(vec![0, 250, 4_000_000_000]),
    ) {
        let mut map = blank(width, height, seed);
        let tiles: Vec<_> = (0..width * height).map(|_| first_tile + map.rng().below(12)).collect();
        map.tiles_mut().copy_from_slice(&tiles);
        let cost_of = |tile: u32| (tile - first_tile).saturating_sub(2) * scale;
        let costs: Vec<_> = (first_tile..first_tile + 12).rev().map(|tile| TileCost { tile, cost: cost_of(tile) }).collect();
        let (from, to) = (map.random_point(Place::Anywhere), map.random_point(Place::Anywhere));
        let entries = |&at: &Point| {
            let priced = around(at, neighbours).into_iter().filter_map(|next| Some((next, u64::from(cost_of(map.tile(next)?)))));
            priced.filter(|&(_, cost)| cost > 0).collect::<Vec<_>>()
        };
        let options = PathOptions { neighbours, costs: &costs, ..Default::default() };
        let found = map.cheapest_path(from, to, &options);
        let expected = dijkstra(&from, entries, |&at| at == to).map(|(_, cost)| cost).ok_or(Error::NoPath);
        prop_assert_eq!(found.clone().map(|route| route.cost), expected);
        if let Ok(route) = found {
            prop_assert!(route.points.windows(2).all(|pair| entries(&pair[0]).iter().any(|entry| entry.0 == pair[1])));
            map.start_at(from);
            map.aim_at(to);
            map.cheapest_path_to_target(&options)?;
            for &point in route.points[1..].iter().chain([&to]) {
                prop_assert!(map.walk_path() && map.position() == point);
            }
            prop_assert!(!map.walk_path());
        }
    }

    #[test]
    fn spawns_are_spaced_and_leave_no_gap((width, tiles) in any_tiles(), spacing in 0..7u32, wanted in 0..60usize) {
        let mut map = map_of(width, &tiles);
        map.lock(Rect::new(0, 0, map.width() / 3, map.height()))?;
        let mut spawns = vec![Point::default(); wanted];
        let found = map.pick_spawns(&SpawnOptions { spacing, avoid_locked: true }, &mut spawns)?;
        let near = |a: Point| spawns[..found].iter().filter(|b| (a.x - b.x).pow(2) + (a.y - b.y).pow(2) < spacing.max(1).pow(2) as i32).count();
        let allowed = |point: Point| map.tile(point) == Some(FLOOR) && !map.is_locked(point);
        prop_assert!(spawns[..found].iter().all(|&spawn| allowed(spawn) && near(spawn) == 1));
        prop_assert!(found == wanted || points(&map).into_iter().all(|point| !allowed(point) || near(point) > 0));
    }

    #[test]
    fn spawns_take_one_draw_for_each_tile_tried(seed: u32, spacing in 1..5i32, wanted in 0..700usize) {
        let [mut map, mut twin] = [(); 2].map(|()| map_of(30, &[FLOOR; 600]));
        map.set_seed(seed);
        twin.set_seed(seed);
        let (mut untried, mut expected) = (points(&twin), Vec::<Point>::new());
        while expected.len() < wanted && !untried.is_empty() {
            let tile = untried.swap_remove(twin.rng().below(untried.len() as u32) as usize);
            if expected.iter().all(|other| (tile.x - other.x).pow(2) + (tile.y - other.y).pow(2) >= spacing.pow(2)) {
                expected.push(tile);
            }
        }
        let mut spawns = vec![Point::default(); wanted];
        let found = map.pick_spawns(&SpawnOptions { spacing: spacing as u32, avoid_locked: true }, &mut spawns)?;
        prop_assert_eq!(&spawns[..found], expected);
        prop_assert_eq!(map.rng().bits(), twin.rng().bits());
    }

    #[test]
    fn four_way_lines_stay_near_the_true_line(x in -30..30i32, y in -30..30i32) {
        let mut map = blank(1, 1, 1);
        map.start_at(Point::new(0, 0));
        map.aim_at(Point::new(x, y));
        map.four_way_line_path_to_target();
        for _ in 0..x.abs() + y.abs() {
            let before = map.position();
            prop_assert!(map.walk_path() && around(before, Neighbours::Four).contains(&map.position()));
            prop_assert!((map.position().x * y - map.position().y * x).abs() <= x.abs().max(y.abs()));
        }
        prop_assert!(map.is_on_target() && map.walk_path() && !map.walk_path());
    }

    #[test]
    fn full_weight_takes_a_shortest_way(seed: u32, neighbours in prop::sample::select(vec![Neighbours::Hex, Neighbours::Eight])) {
        let mut map = map_of(15, &[FLOOR; 225]);
        map.set_seed(seed);
        map.start(Place::Anywhere);
        map.aim(Place::Anywhere);
        for _ in 0..steps_from(&map, map.position(), neighbours)[&map.target()] + seed % 2 {
            map.step_to_target_among(neighbours, 1.0)?;
        }
        prop_assert!(map.is_on_target());
    }
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn stairs_are_half_the_longest_walk_apart((width, tiles) in any_tiles(), neighbours in any_neighbours(), locked in 0..3u32) {
        let mut map = map_of(width, &tiles);
        map.lock(Rect::new(0, 0, map.width() * locked / 4, map.height()))?;
        let free: Vec<_> = points(&map).into_iter().filter(|&point| !map.is_locked(point)).collect();
        let walks = free.iter().flat_map(|&from| steps_from(&map, from, neighbours));
        let longest = walks.filter(|&(to, _)| !map.is_locked(to)).map(|(_, steps)| steps).max().unwrap_or(0);
        let options = StairsOptions { neighbours, avoid_locked: true };
        let Ok(stairs) = map.place_stairs(&options).and_then(|_| map.place_stairs(&options)) else {
            prop_assert_eq!((longest, map.tiles()), (0, &tiles[..]));
            return Ok(());
        };
        prop_assert_eq!(steps_from(&map, stairs.up, neighbours)[&stairs.down], stairs.distance);
        prop_assert!(stairs.distance > 0 && 2 * stairs.distance >= longest);
        prop_assert_eq!((map.tile(stairs.up), map.tile(stairs.down)), (Some(3), Some(4)));
        prop_assert_eq!(map.tiles().iter().filter(|&&tile| tile > FLOOR).count(), 2);
    }
}

#[test]
fn unbiased_steps_reach_each_neighbour_equally() {
    let mut map = blank(9, 9, 1);
    map.aim_at(Point::new(0, 0));
    for (neighbours, y) in [(Neighbours::Hex, 3), (Neighbours::Hex, 4), (Neighbours::Eight, 4)] {
        let (start, mut counts) = (Point::new(4, y), HashMap::<Point, usize>::new());
        for turn in 0..24_000 {
            map.start_at(start);
            if turn % 2 == 0 {
                map.step_random_among(neighbours)
            } else {
                map.step_to_target_among(neighbours, 0.5).unwrap()
            }
            *counts.entry(map.position()).or_default() += 1;
        }
        let expected = around(start, neighbours);
        assert!(expected.iter().all(|point| counts[point].abs_diff(24_000 / expected.len()) < 200), "{counts:?}");
    }
}

#[test]
fn classic_calls_see_adopted_tiles_row_by_row() {
    let mut map = drawn(&["#..", ".#.", "..#"]);
    map.adopt_tiles();
    map.mark(Point::new(2, 0), WALL);
    map.mark(Point::new(0, 0), FLOOR);
    map.flush_marks();
    let order = [(1, 0), (0, 1), (2, 1), (0, 2), (1, 2), (0, 0)].map(|(x, y)| Point::new(x, y));
    let mut twin = blank(0, 0, 1);
    (0..50).for_each(|_| assert_eq!(map.random_point(Place::Opened), order[twin.rng().below(6) as usize]));
}
