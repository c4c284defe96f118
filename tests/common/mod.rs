#![allow(dead_code, reason = "each area uses its own part")]

use proptest::test_runner::{Config, RngSeed};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

use drunkard::{Drunkard, Neighbours, Point};
use proptest::prelude::*;

pub const WALL: u32 = 0;
pub const FLOOR: u32 = 1;
pub const DOOR: u32 = 2;

pub fn map_of(width: u32, tiles: &[u32]) -> Drunkard<'static> {
    let mut map = blank(width, (tiles.len() as u32).checked_div(width).unwrap_or(0), 1);
    map.tiles_mut().copy_from_slice(tiles);
    map
}

pub fn blank(width: u32, height: u32, seed: u32) -> Drunkard<'static> {
    let mut map = Drunkard::new(width, height).unwrap();
    map.set_seed(seed);
    map
}

pub fn drawn(rows: &[&str]) -> Drunkard<'static> {
    let tiles: Vec<_> = rows.concat().chars().map(|symbol| "#.+<>".find(symbol).unwrap() as u32).collect();
    map_of(rows[0].len() as u32, &tiles)
}

pub fn rows(map: &Drunkard) -> Vec<String> {
    map.tiles()
        .chunks(map.width() as usize)
        .map(|row| row.iter().map(|&tile| b"#.+<>~=???"[tile as usize] as char).collect())
        .collect()
}

pub fn points(map: &Drunkard) -> Vec<Point> {
    (0..map.height() as i32).flat_map(|y| (0..map.width() as i32).map(move |x| Point::new(x, y))).collect()
}

/// Written out again, so that the library's tables are checked too.
pub fn around(Point { x, y }: Point, neighbours: Neighbours) -> Vec<Point> {
    let slant = if y % 2 == 0 { -1 } else { 1 };
    let diagonals: &[_] = match neighbours {
        Neighbours::Four => &[],
        Neighbours::Hex => &[(slant, -1), (slant, 1)],
        Neighbours::Eight => &[(-1, -1), (-1, 1), (1, -1), (1, 1)],
    };
    [(-1, 0), (1, 0), (0, -1), (0, 1)].iter().chain(diagonals).map(|(dx, dy)| Point::new(x + dx, y + dy)).collect()
}

pub fn any_neighbours() -> impl Strategy<Value = Neighbours> {
    prop::sample::select(vec![Neighbours::Four, Neighbours::Hex, Neighbours::Eight])
}

/// A width, and walls and floors of any density. Widths cross the 64-tile words that the library works in.
pub fn any_tiles() -> impl Strategy<Value = (u32, Vec<u32>)> {
    let size = prop_oneof![(0..4u32, 0..4u32), (1..20u32, 1..20u32), (62..67u32, 1..7u32), (126..131u32, 1..5u32)];
    (size, 0.02..0.98).prop_flat_map(|((width, height), open)| {
        (Just(width), prop::collection::vec(prop::bool::weighted(open).prop_map(u32::from), (width * height) as usize))
    })
}

pub fn assert_adopted(map: &Drunkard, threshold: u32) {
    assert_eq!(map.count_opened() as usize, map.tiles().iter().filter(|&&tile| tile >= threshold).count());
    for point in points(map) {
        assert!(map.is_opened(point) == (map.tile(point) >= Some(threshold)) && !map.is_marked(point), "{point:?}");
    }
}

pub fn assert_doors_are_sound(map: &Drunkard) {
    let tile = |at: Point, dx: i32, dy: i32| map.tile(at + Point::new(dx, dy)).unwrap();
    assert_eq!(map.tiles().iter().filter(|&&tile| tile == DOOR).count(), map.doors().len());
    for door in map.doors() {
        let sides = [(-1, 0), (1, 0), (0, -1), (0, 1)].map(|(dx, dy)| tile(door.at, dx, dy));
        assert!(sides == [WALL, WALL, FLOOR, FLOOR] || sides == [FLOOR, FLOOR, WALL, WALL], "{door:?}");
        assert_eq!(tile(door.at, 0, 0), DOOR);
        assert!(around(door.at, Neighbours::Eight).into_iter().all(|near| map.tile(near) != Some(DOOR)), "{door:?}");
        for room in [door.room, door.other_room].into_iter().filter(|&room| room != drunkard::NO_ROOM) {
            let room = map.rooms()[room as usize];
            assert!(
                !room.contains(door.at)
                    && around(door.at, Neighbours::Four).into_iter().any(|near| room.contains(near))
            );
        }
    }
}
