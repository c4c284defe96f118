//! Keys and gates on drawn maps, which C cannot set up. tests/c/surveys.c has the rest of a survey.

use drunkard::{LevelView, Point, Survey, Thing, TileView};

/// One row. A small letter is a key, its capital a gate that it opens, `?` a secret door, and `=` a gate with no key.
fn survey(row: &str) -> Survey {
    let value = |symbol| match symbol {
        '?' => 2,
        'A'..='Z' | '=' => 3,
        _ => 1,
    };
    let tiles: Vec<u32> = row.chars().map(value).collect();
    let at = |x: usize| Point::new(x as i32, 0);
    let thing = |(x, letter): (usize, char)| Thing {
        kind: if letter.is_lowercase() { "key" } else { "gate" },
        id: letter.to_ascii_lowercase().into(),
        at: at(x),
    };
    let things: Vec<_> = row.char_indices().filter(|(_, symbol)| symbol.is_alphabetic()).map(thing).collect();
    let plain = LevelView::new(TileView::new(&tiles, tiles.len() as u32, 1, 1).unwrap());
    let (up, down) = (row.find('<').map(at), row.find('>').map(at));
    Survey::of(&LevelView { secret_door: Some(2), gate: Some(3), up, down, things: &things, ..plain }).unwrap()
}

#[test]
fn keys_gates_and_secrets() {
    for (row, keys_needed, unsolvable, needs_a_secret) in [
        ("<aA.bB>", 2, 0, 0),
        ("<a>A.", 0, 0, 0),
        ("bA<aB>", 2, 0, 0),
        ("<aaA.A>", 1, 0, 0),
        ("<Aa>", 0, 1, 0),
        ("aA<>", 0, 1, 0),
        ("a?<A>", 1, 0, 1),
        (".?<aA>", 1, 0, 0),
        ("<=>", 0, 1, 0),
        ("a=<A>", 1, 1, 0),
        (".=<>", 0, 0, 0),
    ] {
        let Survey { keys_needed: found, flaws, .. } = survey(row);
        assert_eq!((found, flaws.unsolvable, flaws.needs_a_secret), (keys_needed, unsolvable, needs_a_secret), "{row}");
        assert_eq!(flaws.misplaced_things, 0, "{row}");
    }
}
