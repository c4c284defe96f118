//! Damaged recipes are read and run, or refused with one line. Nothing panics or hangs.

use super::common::seeded;
use drunkard::*;
use proptest::prelude::*;

const WHOLE_LANGUAGE: &str = include_str!("../pinned/language.toml");
const SCRAPS: [&str; 24] = [
    "[",
    "]",
    "[[",
    "{",
    "}",
    "=",
    ",",
    ".",
    "\"",
    "'''",
    "\n",
    "\r",
    "#",
    "-1",
    "0",
    "0.5",
    "1e999",
    "nan",
    "4294967295",
    "true",
    "\"depth\"",
    "[0, 9]",
    "\u{feff}",
    "é\0",
];

fn damaged(text: &str, edits: &[(usize, usize, usize)]) -> String {
    let mut words: Vec<&str> =
        text.split_inclusive([' ', '\n']).flat_map(|word| [word.trim_end(), &word[word.trim_end().len()..]]).collect();
    let numbers: Vec<_> = (0..words.len()).filter(|&place| words[place].parse::<f64>().is_ok()).collect();
    for &(how, place, other) in edits {
        let any = place % words.len();
        match how {
            0 => words[any] = "",
            1 => words[any] = words[other % words.len()],
            2 => words[any] = SCRAPS[other % SCRAPS.len()],
            _ => words[numbers[place % numbers.len()]] = ["0", "1", "2", "0.1", "9", "[0, 1]", "\"depth\""][other % 7],
        }
    }
    words.concat()
}

#[test]
fn damage_is_survived() {
    let levels_made = std::cell::Cell::new(0);
    let edits = prop::collection::vec((0..6usize, 0..99_999usize, 0..99_999usize), 1..4);
    proptest!(seeded(4000), |(edits in edits, width in 0..60u32, height in 0..40u32, seed in 0..MAX_SEED)| {
        let text = damaged(WHOLE_LANGUAGE, &edits);
        let mut level = Drunkard::new(width, height)?;
        let outcome = Recipe::parse(&text).and_then(|mut recipe| {
            recipe.set("require.attempts", "3")?;
            level.run(&recipe, seed).map(|()| recipe)
        });
        match outcome {
            Ok(recipe) => {
                levels_made.set(levels_made.get() + 1);
                prop_assert!(level.tiles().iter().all(|&tile| recipe.tiles().iter().any(|kind| kind.value == tile)));
            }
            Err(error) => {
                prop_assert!(!error.to_string().contains(['\n', '\r']) && error.line as usize <= text.lines().count() + 1);
                prop_assert!(error.error != Error::Recipe || error.to_string() != Error::Recipe.to_string());
                prop_assert!(level.tiles().iter().all(|&tile| tile == 0));
            }
        }
    });
    assert!(levels_made.get() > 200, "only {} damaged recipes ran", levels_made.get());
}

#[test]
fn damage_to_a_world_is_survived() {
    let worlds_made = std::cell::Cell::new(0);
    let edits = prop::collection::vec((0..6usize, 0..99_999usize, 0..99_999usize), 1..4);
    let places = [-WORLD_LIMIT, -20, WORLD_LIMIT - 40];
    proptest!(seeded(600), |(edits in edits, x in 0..3usize, y in 0..3usize, seed in 0..MAX_SEED)| {
        match Recipe::parse(&damaged(include_str!("../pinned/world.toml"), &edits)) {
            Ok(recipe) if recipe.is_world() => {
                let mut tiles = [u32::MAX; 40 * 40];
                let layers = WorldLayers { tiles: Some(&mut tiles), things: Some(&mut WorldThings::default()), biomes: None };
                RecipeWorld::new(&recipe, seed)?.write_rect(WorldPoint::new(places[x], places[y]), 40, 40, layers)?;
                prop_assert!(tiles.iter().all(|&tile| recipe.tiles().iter().any(|kind| kind.value == tile)));
                worlds_made.set(worlds_made.get() + 1);
            }
            outcome => prop_assert!(!outcome.unwrap_err().to_string().contains(['\n', '\r'])),
        }
    });
    assert!(worlds_made.get() > 60, "only {} damaged worlds were drawn", worlds_made.get());
}
