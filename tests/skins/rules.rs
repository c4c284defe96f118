//! Paints that have a pattern.

use super::{paint_art, paint_tiles, parsed, shown, with_paints};
use drunkard::*;
use std::collections::BTreeSet;

/// Of 200x100 tiles of floor.
fn on_a_plain(paints: &str, seed: u64) -> Vec<i32> {
    let options = PaintOptions { seed, ..Default::default() };
    paint_tiles(&with_paints(paints), &[1; 20_000], 200, options).remove(0).pictures
}

fn share_of(picture: i32, pictures: &[i32]) -> f64 {
    pictures.iter().filter(|&&found| found == picture).count() as f64 / pictures.len() as f64
}

#[test]
fn the_first_paint_that_fits_draws_a_cell() {
    let skin = with_paints(
        r#"{ pattern = "*\n#\no", legend.o.not = "wall", pictures = 2 },
        { tiles = "wall", pictures = 1 }, { tiles = "door", pictures = [] }, { pictures = 0 }"#,
    );
    assert_eq!(shown(&paint_art(&skin, &["####", "#.+#", "####"])[0]), ["1221", "10-1", "1111"]);
}

#[test]
fn a_tile_that_the_skin_does_not_name_is_drawn_as_floor_or_wall() {
    let layer =
        "layer = [{ name = 'a', paint = [{ tiles = 'wall', pictures = 1 }, { tiles = 'floor', pictures = 0 }] }]";
    assert_eq!(shown(&paint_art(&parsed(layer), &["#.~+S\""])[0]), ["101010"]);
    let swapped = parsed(&format!("same_as = {{ water = 'floor', door = 'wall' }}\n{layer}"));
    assert_eq!(shown(&paint_art(&swapped, &["#.~+S\""])[0]), ["100110"]);
}

#[test]
fn a_mirrored_pattern_flips_its_pictures_and_their_offsets() {
    let skin =
        with_paints("{ pattern = '#.*', mirror = 'x', pictures = { picture = 5, flip = 'y', offset = [3, 1] } }");
    let layer = &paint_art(&skin, &["#...#"])[0];
    assert_eq!(shown(layer), ["-5-5-"]);
    assert_eq!([layer.flips[1], layer.flips[3]], [FLIP_VERTICALLY, FLIP_VERTICALLY | FLIP_HORIZONTALLY]);
    assert_eq!([1, 3].map(|cell| (layer.nudges[cell].x, layer.nudges[cell].y)), [(3, 1), (-3, 1)]);
}

#[test]
fn what_lies_outside_is_each_paints_own_choice() {
    for (outside, expected) in [("", "1-1"), (", outside = 'water'", "--1"), (", outside = false", "--1")] {
        let skin = with_paints(&format!("{{ pattern = '#.*', pictures = 1{outside} }}"));
        assert_eq!(shown(&paint_art(&skin, &[".#."])[0]), [expected]);
    }
    let skin = with_paints("{ pattern = '..*', pictures = 1 }");
    for (beyond, expected) in [(Beyond::Solid, "-1"), (Beyond::Open, "-1"), (Beyond::Nearest, "11")] {
        assert_eq!(
            shown(&paint_tiles(&skin, &[1, 1], 2, PaintOptions { beyond, ..Default::default() })[0]),
            [expected]
        );
    }
}

#[test]
fn pictures_that_do_not_cover_are_stacked_from_the_bottom_up() {
    let skin = with_paints(
        "{ tiles = 'door', pictures = 3, covers = false, opacity = 0.2 },
        { tiles = { not = 'wall' }, pictures = 2, covers = false },
        { tiles = 'water', pictures = { picture = 4, covers = true }, covers = false },
        { pictures = 1 }",
    );
    let layers = paint_art(&skin, &["#.+~"]);
    assert_eq!(Vec::from_iter(layers.iter().flat_map(shown)), ["1114", "-222", "--3-"]);
    assert_eq!(
        Vec::from_iter(layers.iter().map(|layer| (layer.index_in_skin, layer.height_in_stack))),
        [(0, 0), (0, 1), (0, 2)]
    );
    assert_eq!([layers[0].nudges[2].opacity, layers[2].nudges[2].opacity], [255, 51]);
}

#[test]
fn too_many_pictures_in_a_cell_are_refused() {
    let skin = with_paints(&"{ pictures = 1, covers = false },".repeat(33));
    let painted = skin.for_tiles([]).unwrap().paint(TileView::new(&[0], 1, 1, 1).unwrap(), &PaintOptions::default());
    assert_eq!(painted, Err(Error::PicturesInACell));
}

#[test]
fn a_large_picture_has_a_part_in_each_cell() {
    let parts = "[1, { picture = 2, offset = [16, 0] }, { picture = 3, offset = [0, -18] }]";
    let skin = with_paints(&format!("{{ tiles = 'water', pictures = {{ parts = {parts} }} }}"));
    let layer = &paint_art(&skin, &["...", "~.~"])[0];
    assert_eq!(shown(layer), ["3-3", "121"]);
    assert_eq!((layer.nudges[0].y, skin.margin()), (-2, 1));
}

#[test]
fn a_lattice_can_be_staggered() {
    let painted =
        |keys: &str| shown(&paint_art(&with_paints(&format!("{{ pictures = 1, {keys} }}")), &["....."; 3])[0]);
    assert_eq!(painted("every = [3, 2], start = [1, 0]"), ["-1--1", "-----", "-1--1"]);
    assert_eq!(painted("every = [2, 1], stagger = 'rows'"), ["1-1-1", "-1-1-", "1-1-1"]);
    assert_eq!(painted("every = [2, 2], stagger = 'columns'"), ["1---1", "--1--", "1---1"]);
}

#[test]
fn odds_and_chances_hold_and_follow_the_seed() {
    let paints = "{ pictures = 1, chance = 0.25 }, { pictures = 2, chance = 0.2 },
        { pictures = [{ picture = 3, odds = 2 }, 4, { picture = 5, odds = 0 }] }";
    let pictures = on_a_plain(paints, 0);
    for (picture, expected) in [(1, 0.25), (2, 0.15), (3, 0.4), (4, 0.2), (5, 0.0)] {
        assert!((share_of(picture, &pictures) - expected).abs() < 0.015, "picture {picture}");
    }
    assert_ne!(pictures, on_a_plain(paints, 1));
}

#[test]
fn patches_cover_half_and_hang_together() {
    let pictures = on_a_plain("{ pictures = 1, patches = 8 }", 0);
    let edges = pictures.windows(2).filter(|pair| pair[0] != pair[1]).count();
    assert!((share_of(1, &pictures) - 0.5).abs() < 0.08 && edges < pictures.len() / 8);
    assert_ne!(pictures, on_a_plain("{ pictures = 1, patches = 8, patch_seed = 1 }", 0));
}

#[test]
fn scattered_pictures_take_every_offset_of_their_range() {
    let layers =
        paint_tiles(&with_paints("{ pictures = 1, scatter = [[-1, 2], [0, 0]] }"), &[1; 99], 11, Default::default());
    let offsets = BTreeSet::from_iter(layers[0].nudges.iter().map(|nudge| (nudge.x, nudge.y)));
    assert_eq!(Vec::from_iter(offsets), [(-1, 0), (0, 0), (1, 0), (2, 0)]);
}

#[test]
fn pictures_are_found_in_their_sheets() {
    let skin = parsed(
        "things.key = 7
        sheet = [{ image = 'a.png', columns = 3, rows = 2, margin = 1, spacing = 2 }, { image = 'b.png', columns = 2, size = [16, 32] }]
        layer = [{ name = 'a' }]",
    );
    let found = |picture| skin.locate(picture).map(|source| (source.image.to_string(), source.rect));
    assert_eq!(found(5), Some(("a.png".into(), Rect::new(37, 19, 16, 16))));
    assert_eq!(found(skin.thing_picture("key").unwrap()), Some(("b.png".into(), Rect::new(16, 0, 16, 32))));
    assert_eq!((found(8), skin.thing_picture("rat")), (None, None));
}

#[test]
fn a_listed_tile_is_neither_wall_nor_floor() {
    let layers =
        "layer = { name = 'only', paint = [{ tiles = 'wall', pictures = 1 }, { tiles = 'floor', pictures = 2 }] }";
    assert_eq!(shown(&paint_art(&super::parsed(layers), &["#~+."])[0]), ["1122"]);
    assert_eq!(
        shown(&paint_art(&super::parsed(&format!("known_tiles = ['water', 'door']\n{layers}")), &["#~+."])[0]),
        ["1--2"]
    );
}
