//! The graph that a level's tiles really have. It shares no code with the library.

use drunkard::{Drunkard, Point};
use std::collections::{BTreeMap, BTreeSet};

const FOUR: [(i32, i32); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];
const EIGHT: [(i32, i32); 8] = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];

fn around(at: Point, ways: &[(i32, i32)]) -> impl Iterator<Item = Point> {
    ways.iter().map(move |&(x, y)| at + Point::new(x, y))
}

/// Takes out of `tiles` all that are joined to one of them.
fn take_joined(tiles: &mut BTreeSet<Point>, start: Point, ways: &[(i32, i32)]) -> Vec<Point> {
    let (mut joined, mut done) = (Vec::from_iter(tiles.take(&start)), 0);
    while let Some(&at) = joined.get(done) {
        joined.extend(around(at, ways).filter(|near| tiles.remove(near)));
        done += 1;
    }
    joined
}

/// For each two named rooms with a way between them, the earlier first, the tiles of that way.
///
/// It panics if two rooms touch, if a way touches other than two rooms, even at a corner, if two ways join the same rooms,
/// or if a creature of this size could not get to every room.
pub fn ways_between_rooms(level: &Drunkard, body: i32) -> BTreeMap<(usize, usize), Vec<Point>> {
    let view = level.view();
    let is_open = |at: Point| view.get(at).is_some() && view.is_walkable(at);
    let named = level.rooms().iter().enumerate().filter(|&(place, _)| level.room_name(place).is_some());
    let floors = named.clone().flat_map(|(place, room)| room.bounds.points().map(move |at| (at, place)));
    let room_at: BTreeMap<_, _> = floors.filter(|&(at, _)| is_open(at)).collect();
    for (&at, room) in &room_at {
        assert!(around(at, &EIGHT).all(|near| room_at.get(&near).is_none_or(|other| other == room)), "{at:?}");
    }

    let mut ways = BTreeMap::new();
    let mut others: BTreeSet<_> =
        view.whole().points().filter(|&at| is_open(at) && !room_at.contains_key(&at)).collect();
    while let Some(&start) = others.first() {
        let way = take_joined(&mut others, start, &EIGHT);
        assert_eq!(take_joined(&mut way.iter().copied().collect(), start, &FOUR).len(), way.len(), "{start:?}");
        let touched = |steps| -> BTreeSet<usize> {
            way.iter().flat_map(|&at| around(at, steps)).filter_map(|near| room_at.get(&near).copied()).collect()
        };
        assert_eq!(touched(&FOUR), touched(&EIGHT), "{start:?}");
        match Vec::from_iter(touched(&EIGHT))[..] {
            // Something that an earlier stage made.
            [] => {}
            [a, b] => assert!(ways.insert((a, b), way).is_none(), "two ways join {a} and {b}"),
            ref rooms => panic!("the way at {start:?} touches {rooms:?}"),
        }
    }

    let fits = |at: &Point| (0..body * body).all(|tile| is_open(*at + Point::new(tile % body, tile / body)));
    let mut stances: BTreeSet<_> = view.whole().points().filter(fits).collect();
    let start = *room_at.keys().find(|at| stances.contains(at)).unwrap();
    let reached: BTreeSet<_> =
        take_joined(&mut stances, start, &FOUR).iter().filter_map(|at| room_at.get(at)).collect();
    assert_eq!(reached.len(), named.count());
    ways
}
