//! What a skin may not say.

use super::common::seeded;
use drunkard::*;
use proptest::prelude::*;

const IN_A_PAINT: [(&str, &str); 12] = [
    ("tiles = 'wall'", "a paint needs pictures, or a template"),
    ("picture = 1", "did you mean \"pictures\"?"),
    ("pictures = -1", "a picture must be a whole number from 0 to 268435455, not -1"),
    ("pictures = 64", "no sheet has a picture 64"),
    ("pictures = 1, pattern = '#.'", "each side must be 1, 3, 5, 7 or 9 tiles, not 2x1"),
    ("pictures = 1, pattern = \"###\\n#\\n###\"", "rows must be equally long"),
    ("pictures = 1, pattern = 'q'", "the pattern's \"q\" is no tile's usual symbol"),
    ("pictures = 1, offset = [900, 0]", "offset may be only 16 cells"),
    ("pictures = { picture = 1, flip = 'h' }", "any of the letters x, y and d"),
    ("tiles = 'wall', template = 'blob'", "did you mean \"blob47\"?"),
    ("tiles = 'wall', template = 'blob47', top_left = 1", "no room for 47 pictures in rows of 8 from picture 1"),
    ("terrains = 'wall', pictures = { picture = 1, around = [0, 0, 0, 0, 0, 0, 0, 2] }", "from 0 to 1, not 2"),
];

const IN_A_SKIN: [(&str, &str); 7] = [
    ("", "a skin needs at least one [[layer]]"),
    ("stage = [{ use = 'carve_cave' }]", "this is a recipe, not a skin"),
    ("version = 2", "needs a newer drunkard"),
    ("layer = [{ name = 'a' }, { name = 'a' }]", "two layers are called \"a\""),
    ("same_as = { a = 'watr' }\nlayer = { name = 'a' }", "no paint names the tile \"watr\""),
    ("same_as = { a = 'b', b = 'c' }", "\"b\" is itself in same_as"),
    (
        "layer = { name = 'a', paint = [{ pictures = 1 }, { tiles = 'wall', template = 'dual' }] }",
        "cannot share a layer",
    ),
];

#[test]
fn each_mistake_has_its_message() {
    let sheet = "sheet = { image = 'a.png', columns = 8, rows = 8 }";
    let of_paints = IN_A_PAINT
        .map(|(keys, expected)| (format!("{sheet}\nlayer = {{ name = 'a', paint = {{ {keys} }} }}"), expected));
    for (text, expected) in of_paints.into_iter().chain(IN_A_SKIN.map(|(text, expected)| (text.into(), expected))) {
        let message = Skin::parse(&text).err().map(|error| error.to_string()).unwrap_or_default();
        assert!(message.contains(expected), "{text}\n{message}");
    }
}

#[test]
fn a_file_reads_as_people_save_it() {
    let clean = "[[layer]]\nname = 'a'\n[[layer.paint]]\npictures = 1\npattern = '''\n  *#*\n  *.*\n  ***\n'''\n";
    let saved = format!("\u{feff}{}", clean.replace('\n', "\r\n\r\n"));
    assert_eq!(
        super::shown(&super::paint_art(&Skin::from_bytes(saved.as_bytes()).unwrap(), &["#.", ".."])[0]),
        ["-1", "1-"]
    );
    assert!(Skin::from_bytes(b"\xff\xfe[").err().unwrap().message().contains("save the skin as UTF-8"));
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn no_number_in_a_skin_can_crash_the_painter(
        changes in prop::collection::vec((any::<prop::sample::Index>(), prop::sample::select(vec![
            "0", "1", "2", "255", "256", "1024", "8192", "16384", "268435455", "2147483647", "99999999999",
        ])), 1..4),
    ) {
        let text = concat!("tile_size = [16, 16]\n", include_str!("../common/every_paint.skin.toml"));
        let runs = text.as_bytes().chunk_by(|one, other| one.is_ascii_digit() == other.is_ascii_digit());
        let mut runs = Vec::from_iter(runs.map(|run| std::str::from_utf8(run).unwrap()));
        let numbers = runs.len() / 2;
        changes.iter().for_each(|(place, number)| runs[2 * place.index(numbers) + 1] = number);
        match Skin::parse(&runs.concat()) {
            Ok(skin) => prop_assert!(super::paint_art(&skin, &["#.~\"", "#...", "~~#."]).len() >= 3),
            Err(error) => prop_assert!(error.line > 0, "{error}"),
        }
    }
}
