//! The options of paths and distance maps, against a plain Dijkstra search from the `pathfinding` crate.

use crate::common::*;
use drunkard::*;
use pathfinding::prelude::dijkstra_all;
use proptest::prelude::*;
use std::collections::HashMap;
use std::f64::consts::SQRT_2;

/// The model's units to a tile: far finer than the library's.
const UNIT: f64 = 1e11;
const MUD: u32 = 2;
const COSTS: [TileCost; 2] = [TileCost { tile: MUD, cost: 3 }, TileCost { tile: 3, cost: 0 }];
const MILD_COSTS: [TileCost; 2] = [TileCost { tile: MUD, cost: 2 }, COSTS[1]];
const DEAR_COSTS: [TileCost; 3] = [TileCost { tile: FLOOR, cost: 5 }, TileCost { tile: MUD, cost: 10_000 }, COSTS[1]];

fn step_cost(map: &Drunkard, options: &PathOptions, from: Point, to: Point) -> Option<f64> {
    let entering = |at: Point| {
        let tile = map.tile(at)?;
        let listed = options.costs.iter().find(|entry| entry.tile == tile).map(|entry| entry.cost);
        Some(listed.unwrap_or(u32::from(tile > WALL))).filter(|&cost| cost > 0)
    };
    let is_diagonal = options.neighbours == Neighbours::Eight && from.x != to.x && from.y != to.y;
    if is_diagonal && !options.cut_corners {
        entering(Point::new(from.x, to.y))?;
        entering(Point::new(to.x, from.y))?;
    }
    let length = if is_diagonal && options.true_diagonals { SQRT_2 } else { 1.0 };
    around(from, options.neighbours).contains(&to).then_some(f64::from(entering(to)?) * length)
}

fn costs_from(map: &Drunkard, options: &PathOptions, start: Point) -> HashMap<Point, f64> {
    let steps = |&at: &Point| {
        let priced = move |next| Some((next, (step_cost(map, options, at, next)? * UNIT) as u64));
        around(at, options.neighbours).into_iter().filter_map(priced)
    };
    let reached = dijkstra_all(&start, steps).into_iter();
    reached.map(|(at, (_, cost))| (at, cost as f64 / UNIT)).chain([(start, 0.0)]).collect()
}

fn is_near(found: f64, expected: f64) -> bool {
    found == expected || (found / expected - 1.0).abs() < 1e-10
}

fn any_options() -> impl Strategy<Value = PathOptions<'static>> {
    let neighbours =
        prop::sample::select(&[Neighbours::Four, Neighbours::Eight, Neighbours::Eight, Neighbours::Hex][..]);
    (neighbours, any::<[bool; 3]>(), 0..6usize).prop_map(|(neighbours, [cut_corners, true_diagonals, quick], turn)| {
        let costs = [&COSTS[..], &MILD_COSTS, &DEAR_COSTS].get(turn).copied().unwrap_or_default();
        PathOptions { neighbours, costs, cut_corners, true_diagonals, quick }
    })
}

/// From bare floor to a maze of specks, with no outer wall. Some are longer than a search looks at once.
fn any_map() -> impl Strategy<Value = (usize, Vec<u32>)> {
    let size =
        prop_oneof![4 => (1..40usize, 1..40usize), 1 => (260..600usize, 1..5usize), 1 => (1..5usize, 260..600usize)];
    let walls = prop::sample::select(&[0, 1, 10, 25, 45][..]);
    let eighths_of_mud = prop::sample::select(&[1, 5][..]);
    (size, walls, eighths_of_mud).prop_flat_map(|((width, height), walls, eighths_of_mud)| {
        let tile = (0..100u32, 0..8u32).prop_map(move |(roll, kind)| match (roll < walls, kind) {
            (true, _) => WALL,
            (_, 0) if walls > 1 => 3,
            _ if kind >= 8 - eighths_of_mud => MUD,
            _ => FLOOR,
        });
        (Just(width), prop::collection::vec(tile, width * height))
    })
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn paths_are_legal_and_cheapest((width, tiles) in any_map(), options in any_options(), picks in any::<[usize; 9]>()) {
        let map = map_of(width as _, &tiles);
        let places = points(&map);
        let [start, goals @ ..] = picks.map(|pick| places[pick % places.len()]);
        let expected = costs_from(&map, &options, start);
        for goal in goals {
            let found = map.cheapest_path(start, goal, &options);
            let Some(&least) = expected.get(&goal) else {
                prop_assert_eq!(found, Err(Error::NoPath));
                continue;
            };
            let route = found?;
            prop_assert_eq!((route.points[0], route.points[route.points.len() - 1]), (start, goal));
            let steps = route.points.windows(2).map(|step| step_cost(&map, &options, step[0], step[1]));
            let walked = steps.sum::<Option<f64>>().expect("every step is legal");
            prop_assert!(is_near(walked, least) && is_near(route.exact_cost(), least), "{walked}, not {least}");
            prop_assert_eq!(route.cost, least.round() as u64);
        }
    }

    #[test]
    fn distances_are_those_of_paths((width, tiles) in any_map(), options in any_options(), picks in any::<[usize; 2]>(), limit in prop_oneof![Just(f64::INFINITY), (0..30u32).prop_map(f64::from)]) {
        let map = map_of(width as _, &tiles);
        let places = points(&map);
        let sources = picks.map(|pick| places[pick % places.len()]);
        let can_enter = |at: &&Point| map.tile(**at).is_some_and(|tile| tile > WALL && (tile != 3 || options.costs.is_empty()));
        let from_each: Vec<_> = sources.iter().filter(can_enter).map(|&source| costs_from(&map, &options, source)).collect();
        let mut distances = vec![7.0; tiles.len()];
        map.weighted_distance_map(&options, &sources, limit, &mut distances)?;
        for (at, found) in places.iter().zip(distances) {
            let within = from_each.iter().filter_map(|costs| costs.get(at).copied()).filter(|&cost| cost <= limit);
            let least = within.fold(f64::INFINITY, f64::min);
            prop_assert!(is_near(found, least), "{found}, not {least}, at {at:?}");
        }
    }
}

#[test]
fn a_limit_must_be_a_distance() {
    let map = map_of(1, &[FLOOR]);
    for limit in [-1.0, f64::NAN] {
        assert_eq!(map.weighted_distance_map(&Default::default(), &[], limit, &mut [0.0]), Err(Error::DistanceLimit));
    }
}

#[test]
fn a_limit_keeps_what_is_at_it_and_nothing_beyond() {
    let map = map_of(2, &[FLOOR; 4]);
    let options = PathOptions { neighbours: Neighbours::Eight, true_diagonals: true, ..Default::default() };
    let within = |limit: f64| {
        let mut distances = [0.0; 4];
        map.weighted_distance_map(&options, &[Point::new(0, 0)], limit, &mut distances).unwrap();
        distances
    };
    let [_, beside, _, across] = within(f64::INFINITY);
    for (place, distance) in [(1, beside), (3, across)] {
        assert_eq!((within(distance)[place], within(distance - 1e-9)[place]), (distance, f64::INFINITY));
    }
}

/// A diagonal out of mud costs less than the same one into it, so the line is cheaper only from the far end.
#[test]
fn straightening_does_not_make_a_path_dearer() {
    let map = map_of(3, &[MUD, WALL, FLOOR, MUD, MUD, MUD, FLOOR, MUD, MUD, FLOOR, MUD, WALL, MUD, FLOOR, FLOOR]);
    let options =
        PathOptions { neighbours: Neighbours::Eight, costs: &MILD_COSTS, true_diagonals: true, ..Default::default() };
    let route = map.cheapest_path(Point::new(2, 1), Point::new(1, 4), &options).unwrap();
    assert!(is_near(route.exact_cost(), 4.0 * SQRT_2), "{route:?}");
}

/// The ends are close, so the first tries allow too few detours.
#[test]
fn a_quick_path_goes_far_round_a_wall() {
    let quick = PathOptions { quick: true, ..Default::default() };
    let (width, height) = (5, 700);
    for gap in [1, 7, 8, 9, 10, 63, 64, 65, 66, 699] {
        let is_wall = |place: usize| place % width == 2 && place / width != gap;
        let tiles: Vec<_> = (0..width * height).map(|place| if is_wall(place) { WALL } else { FLOOR }).collect();
        let route = map_of(width as _, &tiles).cheapest_path(Point::new(1, 0), Point::new(3, 0), &quick).unwrap();
        assert_eq!(route.cost, 2 + 2 * gap as u64);
    }
}

/// The search that suits corridors gives way to one that jumps, part way through.
#[test]
fn a_quick_path_crosses_open_ground() {
    let quick = PathOptions { quick: true, ..Default::default() };
    let side = 200;
    let beside_the_start = 20 * side + 151;
    let is_wall = |place: usize| place / side == side / 2 && !place.is_multiple_of(side) || place == beside_the_start;
    let tiles: Vec<_> = (0..side * side).map(|place| if is_wall(place) { WALL } else { FLOOR }).collect();
    let route = map_of(side as _, &tiles).cheapest_path(Point::new(150, 20), Point::new(170, 180), &quick).unwrap();
    assert_eq!(route.cost, 150 + 160 + 170);
}
