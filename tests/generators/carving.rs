//! Caves, walkers, automata and mazes, each on its own.

use crate::common::*;
use drunkard::*;
use proptest::prelude::*;

fn passages(map: &Drunkard, point: Point) -> usize {
    around(point, Neighbours::Four).into_iter().filter(|&near| map.is_opened(near)).count()
}

fn dead_ends(map: &Drunkard) -> usize {
    points(map).into_iter().filter(|&point| map.is_opened(point) && passages(map, point) == 1).count()
}

fn loops(map: &Drunkard) -> usize {
    let joins = points(map).into_iter().filter(|&point| map.is_opened(point)).map(|point| passages(map, point));
    joins.sum::<usize>() / 2 + map.count_regions(Neighbours::Four).unwrap() as usize - map.count_opened() as usize
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn generators_keep_to_their_area_and_off_locks(
        which in 0..8, seed: u32, (x, y, width, height) in (0..70i32, 0..9i32, 1..70u32, 1..30u32),
    ) {
        let (mut map, area, locked) = (blank(140, 39, seed), Rect::new(x, y, width, height), Rect::new(60, 10, 9, 5));
        map.fill_noise(&NoiseOptions { open_share: 0.01, ..Default::default() })?;
        map.lock(locked)?;
        map.mark(Point::new(5, 5), FLOOR);
        let before = map.tiles().to_vec();
        match which {
            0 => map.carve_cave(&CaveOptions { area, brush: Brush::Round, open_share: 1.0, ..Default::default() }).map(drop),
            1 => map.carve_walker(&WalkerOptions { area, room_chance: 0.3, ..Default::default() }, |_| {}).map(drop),
            2 => map.place_rooms(&PlaceOptions { area, gap: 1, ..Default::default() }).map(drop),
            3 => map.scatter_rooms(&ScatterOptions { area, ..Default::default() }).map(drop),
            4 => map.carve_bsp(&BspOptions { area, ..Default::default() }).map(drop),
            5 => map.fill_noise(&NoiseOptions { area, open_share: 1.0 }),
            6 => map.smooth(&SmoothOptions { area, survival: 0, ..Default::default() }),
            _ => map.carve_maze(&MazeOptions { area, braid: 0.3, prune: 0.3 }).map(drop),
        }?;
        map.link_rooms(&LinkOptions { area, ..Default::default() })?;
        for (point, was) in points(&map).into_iter().zip(before) {
            let may_change = area.contains(point) && !locked.contains(point);
            prop_assert!(may_change || map.tile(point) == Some(was));
            prop_assert!(!may_change || ![0, 5].contains(&which) || map.tile(point) == Some(FLOOR));
        }
        assert_adopted(&map, 1);
    }

    #[test]
    fn caves_are_connected_and_mirrored(
        (width, height) in (3..70u32, 3..50u32), seed: u32, open_share in 0.1..0.9, weight in 0.55..1.0,
        brush in prop::sample::select(&[Brush::Dot, Brush::Plus, Brush::Square, Brush::Round]),
        symmetry in prop::sample::select(&[Symmetry::None, Symmetry::LeftRight, Symmetry::TopBottom, Symmetry::Both]),
    ) {
        let mut map = blank(width, height, seed);
        let opened = map.carve_cave(&CaveOptions { open_share, weight, brush, symmetry, ..Default::default() })?;
        prop_assert!(f64::from(opened) + 0.5 >= open_share * f64::from((width - 2) * (height - 2)));
        prop_assert_eq!((opened, map.count_regions(Neighbours::Four)?), (map.count_opened(), opened.min(1)));
        let rows = rows(&map);
        prop_assert!(symmetry as u32 & 1 == 0 || rows.iter().all(|row| row.chars().eq(row.chars().rev())));
        prop_assert!(symmetry as u32 & 2 == 0 || rows.iter().eq(rows.iter().rev()));
    }

    #[test]
    fn the_walker_follows_its_rules((width, height) in (4..30u32, 4..30u32), seed: u32, longest_run in 1..6u32) {
        let (mut map, mut history, start) = (blank(width, height, seed), vec![], Point::new(1, 2));
        let options = WalkerOptions { start, longest_run, turn_chance: 0.0, steps: 200, ..Default::default() };
        let report = map.carve_walker(&options, |at| history.push(at))?;
        prop_assert_eq!(report, WalkerReport { steps: 200, opened: map.count_opened(), finished: true });
        prop_assert!(history[0] == start && points(&map).iter().all(|point| map.is_opened(*point) == history.contains(point)));
        let steps: Vec<_> = history.windows(2).map(|pair| (pair[1], pair[1] - pair[0])).collect();
        prop_assert!(steps.iter().all(|(_, step)| step.x.abs() + step.y.abs() == 1));
        for run in steps.chunk_by(|a, b| a.1 == b.1).rev().skip(1) {
            let (end, step) = run[run.len() - 1];
            let is_blocked = !Rect::new(1, 1, width - 2, height - 2).contains(end + step);
            prop_assert!(run.len() == longest_run as usize || run.len() < longest_run as usize && is_blocked);
        }
    }

    #[test]
    fn automata_match_counting_by_hand((width, tiles) in any_tiles(), birth in 0..512u32, survival in 0..512u32, generations in 0..4u32) {
        let (mut map, mut slow) = (map_of(width, &tiles), map_of(width, &tiles));
        let area = Rect::new(0, 0, map.width(), map.height());
        map.smooth(&SmoothOptions { area: if tiles.is_empty() { Rect::default() } else { area }, birth, survival, generations })?;
        for _ in 0..generations {
            let next = points(&slow).into_iter().map(|point| {
                let walls = around(point, Neighbours::Eight).into_iter().filter(|&near| slow.tile(near) != Some(FLOOR)).count();
                1 - ((if slow.tile(point) == Some(WALL) { survival } else { birth }) >> walls & 1)
            });
            slow = map_of(width, &next.collect::<Vec<_>>());
        }
        prop_assert_eq!(map.tiles(), slow.tiles());
    }

    #[test]
    fn mazes_are_perfect((width, height) in (3..140u32, 3..30u32), seed: u32) {
        let mut map = blank(width, height, seed);
        prop_assert_eq!(map.carve_maze(&MazeOptions::default())?, 1);
        let cells = ((width - 1) / 2) * ((height - 1) / 2);
        prop_assert_eq!((map.count_opened(), map.count_regions(Neighbours::Four)?), (2 * cells - 1, 1));
    }
}

#[test]
fn the_walker_turns_as_often_as_asked() {
    let (mut map, mut history) = (blank(2000, 2000, 1), vec![]);
    map.carve_walker(&WalkerOptions { longest_run: u32::MAX, steps: 20_000, ..Default::default() }, |at| {
        history.push(at)
    })
    .unwrap();
    let turns = history.windows(3).filter(|three| three[1] - three[0] != three[2] - three[1]).count();
    assert!(history[0] == Point::new(1000, 1000) && (3800..4200).contains(&turns));
}

#[test]
fn noise_has_its_share() {
    for open_share in [0.0, 0.03, 0.45, 0.5, 1.0] {
        let mut map = blank(500, 500, 1);
        map.fill_noise(&NoiseOptions { area: Rect::new(0, 0, 500, 500), open_share }).unwrap();
        assert!((map.share_opened() - open_share).abs() < 0.004);
    }
}

#[test]
fn dead_ends_are_braided_or_pruned() {
    let [perfect, half, braided, pruned] = [(0.0, 0.0), (0.5, 0.0), (1.0, 0.0), (0.0, 0.5)].map(|(braid, prune)| {
        let mut map = blank(151, 151, 1);
        map.carve_maze(&MazeOptions { braid, prune, ..Default::default() }).unwrap();
        assert_eq!(map.count_regions(Neighbours::Four), Ok(1));
        map
    });
    assert!((0.4..0.55).contains(&(dead_ends(&half) as f64 / dead_ends(&perfect) as f64)) && dead_ends(&braided) == 0);
    assert!(loops(&perfect) == 0 && loops(&pruned) == 0 && loops(&braided) > loops(&half));
    assert!(dead_ends(&pruned) < dead_ends(&perfect) * 7 / 10 && pruned.count_opened() < perfect.count_opened());
}

#[test]
fn a_maze_fills_the_space_between_rooms() {
    let mut map = blank(81, 51, 1);
    let rooms = map.place_rooms(&PlaceOptions { count: 8, ..Default::default() }).unwrap();
    let mazes = map.carve_maze(&MazeOptions::default()).unwrap();
    assert_eq!(map.count_regions(Neighbours::Four), Ok(rooms + mazes));
    assert_eq!(map.connect(&ConnectOptions::default()).unwrap().regions_after, 1);
    assert!(map.place_doors(&DoorOptions::default()).unwrap() >= 6 && map.share_opened() > 0.45);
    assert_doors_are_sound(&map);
}

#[test]
fn automata_match_across_the_bands_of_a_large_map() {
    let mut map = blank(200, 400, 1);
    map.fill_noise(&NoiseOptions::default()).unwrap();
    let before = map_of(200, map.tiles());
    map.smooth(&SmoothOptions { generations: 1, ..Default::default() }).unwrap();
    for point in Rect::new(1, 1, 198, 398).points() {
        let open: u32 = Rect::new(point.x - 1, point.y - 1, 3, 3).points().flat_map(|near| before.tile(near)).sum();
        assert_eq!(map.tile(point), Some(u32::from(open >= 5)));
    }
}
