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

fn damaged(edits: &[(usize, usize, usize)]) -> String {
    let mut words: Vec<&str> = WHOLE_LANGUAGE
        .split_inclusive([' ', '\n'])
        .flat_map(|word| [word.trim_end(), &word[word.trim_end().len()..]])
        .collect();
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
        let text = damaged(&edits);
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
