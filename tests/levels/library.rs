//! The library of rooms, and how much of it the furnished levels show.

use crate::case::{Case, FURNISHED, map_of};
use crate::furnished::Furnished;
use drunkard::Recipe;
use std::collections::BTreeSet;

const SIZE: (usize, usize) = (79, 29);
/// Enough floors to show nearly every kind of room that a depth has.
const SEEDS: u64 = 12;
const DEEP: usize = 11;
const SPRITE_INDEX: &str = include_str!("../../cli/formats/art/sheet.json");

/// Each room's tag and built-in name. The suites, which are named after the levels, are left out.
fn rooms() -> impl Iterator<Item = (&'static str, &'static str)> {
    let tagged = Recipe::built_in_room_names().map(|name| (name.strip_prefix("rooms/").unwrap(), name));
    tagged.filter(|&(tag, _)| FURNISHED.iter().all(|&(level, _)| level != tag))
}

fn cases(recipe: &'static str, depth: usize) -> impl Iterator<Item = Case> {
    (0..SEEDS).map(move |seed| Case { recipe, size: SIZE, seed, depth, body: 1, up: None })
}

fn floors(recipe: &'static str, depth: usize) -> impl Iterator<Item = Furnished> {
    cases(recipe, depth).map(|case| case.run().unwrap()).map(|(recipe, map)| Furnished::of(&recipe, &map))
}

fn tags_shown(recipe: &'static str, depth: usize) -> BTreeSet<String> {
    floors(recipe, depth).flat_map(|floor| floor.rooms).flatten().collect()
}

#[test]
fn the_library_has_eighty_kinds_of_room() {
    assert!(rooms().count() >= 80);
}

#[test]
fn every_file_of_the_library_is_built_in() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/recipes/rooms")).unwrap();
    let name_of = |file: std::path::PathBuf| format!("rooms/{}", file.file_stem().unwrap().display());
    let files = BTreeSet::from_iter(folder.map(|entry| name_of(entry.unwrap().path())));
    assert_eq!(files, Recipe::built_in_room_names().map(String::from).collect());
}

#[test]
fn every_room_furnishes_a_plain_level() {
    for (tag, name) in rooms() {
        let text = format!("stage = [{{ use = 'accrete_rooms' }}, {{ use = 'add_stairs' }}, {{ recipe = '{name}' }}]");
        let recipe = Recipe::parse(&text).unwrap_or_else(|fault| panic!("{name}: {fault}"));
        for seed in 0..3 {
            let level = Furnished::of(&recipe, &map_of(&recipe, (80, 50), seed).unwrap());
            assert_eq!(Vec::from_iter(level.rooms.iter().flatten()), [tag], "{name}, seed {seed}");
            assert!(level.furniture().count() > 0, "{name}, seed {seed}");
        }
    }
}

#[test]
fn every_kind_of_furniture_has_a_sprite() {
    let (_, sprites) = SPRITE_INDEX.split_once("\"things\"").unwrap();
    for (_, name) in rooms() {
        let recipe = Recipe::built_in(name).unwrap();
        // What follows each key is a name, or a list of names, in quotes.
        let values = Vec::from_iter(recipe.text().split("kind = ").skip(1));
        assert!(!values.is_empty(), "{name}");
        for value in values {
            let end: &[char] = if value.starts_with('[') { &[']'] } else { &[',', '}'] };
            let kinds = Vec::from_iter(value.split(end).next().unwrap().split('"').skip(1).step_by(2));
            assert!(!kinds.is_empty(), "{name} gives a kind in a way that this test cannot read");
            for kind in kinds {
                assert!(sprites.contains(&format!("\"{kind}\": [")), "{name}: {kind}");
            }
        }
    }
}

#[test]
fn the_first_floors_show_forty_kinds_of_room() {
    let tags = BTreeSet::from_iter(FURNISHED.iter().flat_map(|&(recipe, _)| tags_shown(recipe, 1)));
    assert!(tags.len() >= 40, "{tags:?}");
}

#[test]
fn every_floor_has_dozens_of_pieces() {
    for (recipe, _) in FURNISHED {
        for depth in [1, DEEP] {
            let fewest = floors(recipe, depth).map(|floor| floor.furniture().count()).min().unwrap();
            assert!(fewest >= 36, "{recipe} at depth {depth} has {fewest}");
        }
    }
}

#[test]
fn deep_floors_lose_some_kinds_of_room_and_gain_others() {
    for (recipe, _) in FURNISHED {
        let (first, deep) = (tags_shown(recipe, 1), tags_shown(recipe, DEEP));
        assert!(first.difference(&deep).count() >= 5, "{recipe}: {first:?} and {deep:?}");
        assert!(deep.difference(&first).count() >= 5, "{recipe}: {first:?} and {deep:?}");
    }
}

#[test]
fn deep_floors_have_another_structure() {
    // Each is what a river of fire, a breach or a flood leaves.
    for (recipe, tile) in [("delve", "lava"), ("station", "rubble"), ("sewers", "slime")] {
        let floors_with_it = |depth| {
            let has_it = |case: &Case| {
                let (recipe, map) = case.run().unwrap();
                let rooms = map.details().unwrap().rooms().unwrap();
                // A room may lay the same tile as part of its furniture.
                let mut outside_rooms = map.tiles().iter().zip(&rooms.map).filter(|&(_, &room)| room == 0);
                outside_rooms.any(|(&value, _)| Some(value) == recipe.tile(tile))
            };
            cases(recipe, depth).filter(has_it).count() as u64
        };
        assert_eq!(floors_with_it(1), 0, "{recipe}");
        assert!(floors_with_it(DEEP) > SEEDS / 2, "{recipe}");
    }
}
