//! Every level's rooms and doors, checked against its tiles.

use super::{level, level_of, rooms_of};
use drunkard::*;

const SEEDS: u64 = 12;

fn built_in_levels() -> impl Iterator<Item = (String, Recipe, Drunkard<'static>)> {
    Recipe::built_in_names().flat_map(|name| {
        (0..SEEDS).map(move |seed| {
            let recipe = Recipe::built_in(name).unwrap();
            let level = level_of(&recipe, seed);
            (format!("{name} {seed}"), recipe, level)
        })
    })
}

fn tile_at(level: &Drunkard, at: Point) -> u32 {
    level.tiles()[(at.y * level.width() as i32 + at.x) as usize]
}

/// Follows a tile of some art through the mirroring and the turns, as a game would its prefab.
fn turned(at: Point, (mut width, mut height): (i32, i32), turn: Turn) -> Point {
    let mut at = Point::new(if turn.mirror { width - 1 - at.x } else { at.x }, at.y);
    for _ in 0..turn.quarter_turns {
        at = Point::new(height - 1 - at.y, at.x);
        (width, height) = (height, width);
    }
    at
}

#[test]
fn every_level_has_rooms_that_agree_with_its_tiles() {
    for (case, recipe, level) in built_in_levels() {
        let rooms = rooms_of(&level);
        let is_walkable = |at| recipe.tiles().iter().any(|kind| kind.value == tile_at(&level, at) && kind.walkable);
        assert!(!rooms.list.is_empty(), "{case}");
        for (place, listed) in level.rooms().iter().enumerate() {
            assert_eq!(rooms.list[place].origin, RoomOrigin::Listed(*listed), "{case}");
        }
        for (place, room) in (0..).zip(&rooms.list) {
            let tiles = Vec::from_iter(rooms.tiles_of(place));
            assert_eq!(tiles.len(), room.size as usize, "{case}");
            assert_eq!(rooms.map.iter().filter(|&&number| number == place + 1).count(), tiles.len(), "{case}");
            assert!(tiles.iter().all(|&at| is_walkable(at)), "{case}");
            assert!(tiles.is_empty() || tiles.contains(&room.centre), "{case}");
            for way in &room.ways_in {
                assert!(is_walkable(way.at) && rooms.room_at(way.at) != Some(place), "{case}");
            }
            for &other in &room.neighbours {
                assert!(other != place && rooms.list[other as usize].neighbours.contains(&place), "{case}");
            }
        }
    }
}

#[test]
fn a_door_faces_out_of_its_first_room() {
    let mut doors_with_two_rooms = 0;
    for (case, recipe, level) in built_in_levels() {
        let rooms = rooms_of(&level);
        let door_tiles = level.tiles().iter().filter(|&&tile| Some(tile) == recipe.tile("door")).count();
        assert_eq!(rooms.doors.len(), door_tiles, "{case}");
        for door in rooms.doors.iter().filter(|door| door.rooms[0].is_some()) {
            let step = door.facing.step();
            let behind = Point::new(door.at.x - step.x, door.at.y - step.y);
            let ahead = Point::new(door.at.x + step.x, door.at.y + step.y);
            assert_eq!([rooms.room_at(behind), rooms.room_at(ahead)], door.rooms, "{case}");
            doors_with_two_rooms += usize::from(door.rooms[1].is_some());
        }
    }
    assert!(doors_with_two_rooms > 0);
}

#[test]
fn a_vault_says_where_it_went_and_how_it_was_turned() {
    let text = r#######"stage = [
        { use = 'accrete_rooms', open_share = 0.2 },
        { use = 'add_vaults', count = 1, required = true, vaults = [
            { name = 'crypt', tags = ['holy'], art = "######\n#x...#\n#.....\n#....#\n######", things = { x = 'urn' } },
        ] },
    ]"#######;
    let mut turns = std::collections::BTreeSet::new();
    for seed in 0..60 {
        let level = level(text, seed);
        let rooms = rooms_of(&level);
        let vault = rooms.list.iter().find(|room| room.name() == Some("crypt")).unwrap();
        assert!(vault.origin == RoomOrigin::Vault && vault.has_tag("holy"));

        let turn = vault.turn().unwrap();
        let size = if turn.quarter_turns.is_multiple_of(2) { (6, 5) } else { (5, 6) };
        assert_eq!((vault.extent, (vault.bounds.width, vault.bounds.height)), (vault.bounds, size));
        assert_eq!(
            super::spots(&level, "urn"),
            [Point::new(vault.extent.x, vault.extent.y) + turned(Point::new(1, 1), (6, 5), turn)]
        );
        turns.insert((turn.mirror, turn.quarter_turns));
    }
    assert_eq!(turns.len(), 8);
}

#[test]
fn chambers_part_at_a_narrow_passage() {
    let level = super::common::drawn(&[
        "#################",
        "#.....#####.....#",
        "#.....#####.....#",
        "#...............#",
        "#.....#####.....#",
        "#.....#####.....#",
        "#################",
    ]);
    let rooms = rooms_of(&level);
    assert_eq!(Vec::from_iter(rooms.list.iter().map(|room| room.size)), [25, 25]);
    assert_eq!(rooms.list[0].neighbours, [1]);
    assert_eq!(rooms.list[0].ways_in[0].at, Point::new(6, 3));
    assert_eq!(rooms.room_at(Point::new(8, 3)), None);
}

#[test]
fn a_cross_is_one_room() {
    let crosses = "stage = [{ use = 'accrete_rooms', rectangles = 0, rounds = 0, blobs = 0, halls = 0, min_room = 7 }]";
    for seed in 0..SEEDS {
        let level = level(crosses, seed);
        let rooms = rooms_of(&level);
        assert_eq!(rooms.list.len(), level.rooms().len(), "seed {seed}");
        assert!(rooms.list.iter().all(|room| room.size > room.bounds.width * room.bounds.height), "seed {seed}");
        assert!(rooms.list.iter().flat_map(|room| &room.ways_in).all(|way| way.width == 1), "seed {seed}");
    }
}

#[test]
fn a_graphs_drawn_room_has_the_box_of_its_whole_art() {
    let text = r#######"stage = [{ use = 'arrange_rooms', links = [['hut', 'yard']], rooms = [
        { name = 'yard', size = [5, 5] },
        { name = 'hut', art = "######\n##x..#\n##...+\n######\n######", things = { x = 'urn' } },
    ] }]"#######;
    for seed in 0..40 {
        let level = level(text, seed);
        let hut = &rooms_of(&level).list[1];
        let urn = turned(Point::new(2, 1), (6, 5), hut.turn().unwrap());
        assert_eq!(super::spots(&level, "urn"), [Point::new(hut.extent.x, hut.extent.y) + urn], "seed {seed}");
        assert_eq!(hut.extent.width * hut.extent.height, 30);
    }
}

#[test]
fn a_locked_vault_is_still_a_room_after_generate() {
    let text = "stage = [{ use = 'stamp_vault', lock = true, at = [5, 5], art = \"#####\\n#...+\\n#####\" }, { use = 'generate' }]";
    let rooms = rooms_of(&level(text, 1));
    assert_eq!(rooms.list[rooms.room_at(Point::new(7, 6)).unwrap() as usize].origin, RoomOrigin::Vault);
}

#[test]
fn no_chamber_of_a_plain_cave_is_a_sliver() {
    for seed in 0..100 {
        let rooms = rooms_of(&level("stage = [{ use = 'carve_noise' }]", seed));
        let is_a_sliver = |room: &RoomInfo| room.size < 25 && room.ways_in.iter().any(|way| way.width > 9);
        assert!(!rooms.list.iter().any(is_a_sliver), "seed {seed}");
    }
}
