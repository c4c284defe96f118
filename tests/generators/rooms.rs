//! Rooms, their links and their doors.

use crate::common::*;
use drunkard::*;
use proptest::prelude::*;

fn gap_between(a: Rect, b: Rect) -> i32 {
    let along = |a: i32, a_length: u32, b: i32, b_length: u32| (b - a - a_length as i32).max(a - b - b_length as i32);
    along(a.x, a.width, b.x, b.width).max(along(a.y, a.height, b.y, b.height))
}

fn rooms_by(generator: usize, seed: u32, gap: u32) -> Drunkard<'static> {
    let mut map = blank(90, 60, seed);
    let count = match generator {
        0 => map.place_rooms(&PlaceOptions { gap, ..Default::default() }),
        1 => map.scatter_rooms(&ScatterOptions { gap, count: 70, radius_x: 12.0, radius_y: 6.0, ..Default::default() }),
        _ => map.carve_bsp(&BspOptions { gap, corridors: false, ..Default::default() }),
    };
    assert!(
        count == Ok(map.rooms().len() as u32) && count == map.count_regions(Neighbours::Four) && map.rooms().len() > 8
    );
    map
}

fn length(a: Vec2, b: Vec2) -> f64 {
    (a.x - b.x).hypot(a.y - b.y)
}

fn prim(points: &[Vec2]) -> f64 {
    let (mut outside, mut total): (Vec<_>, _) =
        (points.iter().map(|&point| (length(point, points[0]), point)).collect(), 0.0);
    while let Some(nearest) = (0..outside.len()).min_by(|&a, &b| outside[a].0.total_cmp(&outside[b].0)) {
        let (cost, joined) = outside.swap_remove(nearest);
        outside.iter_mut().for_each(|(best, point)| *best = best.min(length(*point, joined)));
        total += cost;
    }
    total
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn linked_rooms_are_connected(generator in 0..3usize, seed: u32, gap in 1..5u32, a_star: bool, loop_share in prop_oneof![Just(0.0), 0.0..1.0]) {
        let mut map = rooms_by(generator, seed, gap);
        let mains = map.rooms().len();
        let corridors = if a_star { Corridors::AStar } else { Corridors::LShaped };
        let report = map.link_rooms(&LinkOptions { loop_share, corridors, ..Default::default() })?;
        prop_assert_eq!((report.groups, map.count_regions(Neighbours::Four)?, report.links as usize), (1, 1, map.links().len()));
        prop_assert!(loop_share > 0.0 || map.links().len() == mains - 1);
        prop_assert!(map.rooms().iter().enumerate().all(|(index, room)| room.is_minor == (index >= mains)));
        for (index, a) in map.rooms().iter().enumerate() {
            prop_assert!(map.rooms()[..index].iter().all(|b| gap_between(a.bounds, b.bounds) >= gap as i32));
        }
        prop_assert!(map.place_doors(&DoorOptions::default())? > 0);
        assert_doors_are_sound(&map);
        prop_assert_eq!(map.link_rooms(&LinkOptions { loop_share: 0.0, ..Default::default() })?.links, 0);
    }

    #[test]
    fn corridors_cross_walls_only_at_doors_and_never_run_side_by_side(generator in prop::sample::select(&[0, 2]), seed: u32) {
        let mut map = rooms_by(generator, seed, 3);
        map.link_rooms(&LinkOptions::default())?;
        map.place_doors(&DoorOptions::default())?;
        let in_room = |point: Point| map.rooms().iter().any(|room| room.contains(point));
        let is_corridor = |point: Point| map.is_opened(point) && !in_room(point);
        for point in points(&map).into_iter().filter(|&point| is_corridor(point)) {
            prop_assert!(!Rect::new(point.x, point.y, 2, 2).points().all(is_corridor), "{:?}\n{}", point, rows(&map).join("\n"));
            let is_in_wall = around(point, Neighbours::Eight).into_iter().any(in_room);
            prop_assert_eq!(is_in_wall, map.tile(point) == Some(DOOR), "{:?}\n{}", point, rows(&map).join("\n"));
        }
    }

    #[test]
    fn bsp_connects_itself((width, height) in (6..120u32, 6..80u32), seed: u32, gap in 1..5u32, min_room in 1..5u32, fill in 0.0..1.0) {
        let mut map = blank(width, height, seed);
        let rooms = map.carve_bsp(&BspOptions { gap, min_room, fill, ..Default::default() })?;
        prop_assert!(map.count_regions(Neighbours::Four)? == 1 && map.links().len() as u32 >= rooms - 1);
        prop_assert!(map.rooms().iter().flat_map(|room| [room.bounds.width, room.bounds.height]).all(|side| (min_room..=13).contains(&side)));
    }

    #[test]
    fn spanning_trees_are_minimal(
        raw in prop::collection::vec((0.0..1.0f64, 0.0..1.0f64), 0..120), shape in 0..7,
        scale in prop::sample::select(&[1.0, 1e-200, 1e200]),
    ) {
        let points: Vec<_> = raw.iter().map(|&(a, b)| match shape {
            0 => (a, b),
            1 => ((a * 6.0).floor(), (b * 6.0).floor()),
            2 => (3.0, (a * 40.0).floor()),
            3 => (a, 0.1 * a + 7.0),
            4 => ((a * 6.3).cos(), (a * 6.3).sin()),
            5 => (a.round() + a * 1e-9, b * 1e-9),
            _ => (a, b.round()),
        }).map(|(x, y)| Vec2 { x: x * scale, y: y * scale }).collect();
        let tree = spanning_tree(&points)?;
        let joined = |&point: &u32| tree.iter().filter_map(move |link| [(link.from, link.to), (link.to, link.from)].into_iter().find(|ends| ends.0 == point)).map(|ends| ends.1);
        prop_assert_eq!(tree.len(), points.len().saturating_sub(1));
        prop_assert_eq!(pathfinding::prelude::bfs_reach(0, joined).count(), points.len().max(1));
        let total: f64 = tree.iter().map(|link| length(points[link.from as usize], points[link.to as usize])).sum();
        prop_assert!((total - prim(&points)).abs() <= 1e-9 * scale);
    }

    #[test]
    fn spanning_trees_break_ties_by_index(raw in prop::collection::vec((-12..=12i32, -12..=12i32), 0..150), shape in 0..5) {
        let tiles: Vec<(i32, i32)> = raw.iter().map(|&(a, b)| match shape {
            0 => (a, b),
            1 => (a / 3, b / 3),
            2 => if b < 0 { (a, 0) } else { (0, a) },
            3 => (a, a * b.signum()),
            _ => (a, 3 * (b % 2)),
        }).collect();
        let squared = |a: usize, b: usize| (tiles[a].0 - tiles[b].0).pow(2) + (tiles[a].1 - tiles[b].1).pow(2);
        let mut pairs: Vec<_> = (0..tiles.len()).flat_map(|b| (0..b).map(move |a| (squared(a, b), a, b))).collect();
        pairs.sort_unstable();
        let (mut groups, mut expected): (Vec<_>, _) = ((0..tiles.len()).collect(), Vec::new());
        for (_, a, b) in pairs {
            let (kept, merged) = (groups[a], groups[b]);
            if kept != merged {
                groups.iter_mut().filter(|group| **group == merged).for_each(|group| *group = kept);
                expected.push(Link { from: a as u32, to: b as u32 });
            }
        }
        let points: Vec<_> = tiles.iter().map(|&(x, y)| Vec2 { x: x.into(), y: y.into() }).collect();
        prop_assert_eq!(spanning_tree(&points)?, expected);
    }
}

#[test]
fn points_are_uniform_in_an_ellipse() {
    let (mut map, mut rings) = (blank(0, 0, 1), [[0; 4]; 4]);
    for _ in 0..64_000 {
        let Vec2 { x, y } = map.rng().point_in_ellipse(10.0, 2.0).unwrap();
        rings[(4.0 * (x * x / 100.0 + y * y / 4.0)) as usize][usize::from(x < 0.0) + 2 * usize::from(y < 0.0)] += 1;
    }
    assert!(rings.as_flattened().iter().all(|count| (3750..4250).contains(count)), "{rings:?}");
    assert_eq!(map.rng().point_in_circle(f64::NAN), Err(Error::Radius));
}

#[test]
fn scattering_keeps_every_room_that_has_space() {
    let mut map = blank(400, 400, 1);
    let options = ScatterOptions { count: 150, radius_x: 1.0, radius_y: 1.0, main_share: 1.0, ..Default::default() };
    assert_eq!(map.scatter_rooms(&options), Ok(150));
    let mut map = rooms_by(1, 1, 1);
    map.link_rooms(&LinkOptions::default()).unwrap();
    let areas = |minor: bool| {
        map.rooms().iter().filter(move |room| room.is_minor == minor).map(|room| room.bounds.width * room.bounds.height)
    };
    assert!(areas(true).max().unwrap() <= areas(false).min().unwrap());
}

#[test]
fn a_room_that_is_locked_in_is_reported() {
    let mut map = blank(40, 12, 1);
    map.lock(Rect::new(28, 0, 1, 12)).unwrap();
    for x in [2, 14, 32] {
        map.add_room(Room::rectangle(Rect::new(x, 3, 5, 5))).unwrap();
    }
    assert_eq!(map.link_rooms(&LinkOptions::default()), Ok(LinkReport { links: 1, groups: 2 }));
    assert_eq!(map.links(), [Link { from: 0, to: 1 }]);
}

#[test]
fn rooms_are_joined_round_a_long_locked_wall() {
    let mut map = blank(700, 700, 1);
    map.lock(Rect::new(350, 0, 1, 660)).unwrap();
    map.place_rooms(&PlaceOptions::default()).unwrap();
    assert_eq!(map.link_rooms(&LinkOptions::default()).unwrap().groups, 1);
    assert_eq!(map.count_regions(Neighbours::Four), Ok(1));
}
