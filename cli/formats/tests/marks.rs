//! The colours of things in pictures.

use drunkard::{Recipe, Thing, ThingColours, WorldPoint};
use drunkard_formats::maker::Maker;
use drunkard_formats::maps::Map;
use drunkard_formats::marks::{Marks, kinds_of, rgb_of};
use drunkard_formats::png;
use std::collections::BTreeSet;
use std::io::Cursor;

/// A row of tiles, with a thing of each kind.
fn map_of(kinds: &[&str]) -> Map {
    let mut map = Map::new(kinds.len() as u32, 1).unwrap();
    let thing = |(x, &kind)| Thing { kind, id: x as u64, at: drunkard::Point::new(x as i32, 0) }.into();
    map.things = kinds.iter().enumerate().map(thing).collect();
    map
}

fn pixels(picture: Vec<u8>) -> Vec<[u8; 3]> {
    let mut decoder = ::png::Decoder::new(Cursor::new(picture));
    decoder.set_transformations(::png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut bytes).unwrap();
    bytes.as_chunks().0.to_vec()
}

fn dots(kinds: &[&str]) -> Vec<[u8; 3]> {
    let map = map_of(kinds);
    let mut picture = Vec::new();
    png::write((map.width, 1), || Ok(&map), Some(1), Marks::Always, &mut picture).unwrap();
    pixels(picture)
}

/// Two names that want the same colour.
fn rivals() -> [String; 2] {
    let mut names = (0..).map(|number| format!("kind {number}"));
    let rival = names.find(|name| dots(&[name]) == dots(&["rat"])).unwrap();
    ["rat".into(), rival]
}

#[test]
fn a_kind_has_the_same_colour_in_any_company() {
    assert_eq!(dots(&["monster", "rat"])[1], dots(&["rat", "key", "treasure"])[0]);
    assert_eq!(dots(&["key", "gate", "monster"])[2], dots(&["monster"])[0]);
}

#[test]
fn twenty_kinds_and_the_four_commonest_all_differ() {
    let names: Vec<_> = (0..20).map(|number| format!("kind {number}")).collect();
    let kinds: Vec<_> = names.iter().map(String::as_str).chain(["key", "gate", "monster", "treasure"]).collect();
    assert_eq!(BTreeSet::from_iter(dots(&kinds)).len(), kinds.len());
}

#[test]
fn rivals_differ_across_the_maps_of_a_sheet() {
    let [rat, rival] = rivals();
    let panels = [[&*rat, &*rat], [&*rival, &*rat]].map(|kinds| Ok(png::Panel::of(&map_of(&kinds))));
    let sheet = png::Sheet { count: 2, size: (2, 1), columns: Some(2), has_captions: false };
    let mut picture = Vec::new();
    png::write_sheet(&sheet, panels.into_iter(), Some(1), Marks::Always, &mut picture).unwrap();
    let [first_rat, _, _gutter, rival, last_rat] = pixels(picture)[..] else { panic!("the sheet has five pixels") };
    assert_eq!(first_rat, last_rat);
    assert_ne!(first_rat, rival);
}

#[test]
fn the_built_in_recipes_kinds_never_give_way_to_each_other() {
    let mut kinds = BTreeSet::new();
    for name in Recipe::built_in_names().chain(Recipe::built_in_world_names()) {
        let recipe = Recipe::built_in(name).unwrap();
        let map = if recipe.is_world() {
            Maker::new(&recipe, name, Some((600, 600)), true).region(7, WorldPoint::new(-300, -300), false)
        } else {
            Maker::new(&recipe, name, None, true).level(7)
        };
        kinds.extend(kinds_of(&map.unwrap().things).map(String::from));
    }
    let kinds: Vec<_> = kinds.iter().map(String::as_str).collect();
    assert!(kinds.len() > 12, "{kinds:?}");
    let alone: Vec<_> = kinds.iter().map(|kind| rgb_of(ThingColours::default().of(kind))).collect();
    assert_eq!(dots(&kinds), alone, "{kinds:?}");
}

#[test]
fn a_piece_that_reaches_off_the_map_is_cut_and_not_squeezed() {
    let drawn = |kind: &str, width: u32| {
        let mut map = Map::new(width, 1).unwrap();
        map.things = map_of(&[kind]).things;
        map.things[0].fields =
            serde_json::from_str(r#"{"width": 3, "height": 3, "facing": "east", "blocks": true}"#).unwrap();
        let mut picture = Vec::new();
        png::write((width, 1), || Ok(&map), None, Marks::Always, &mut picture).unwrap();
        pixels(picture).chunks(width as usize * 16).map(|line| line[..16].to_vec()).collect::<Vec<_>>()
    };
    for kind in ["shuttle", "contraption"] {
        assert_eq!(drawn(kind, 1), drawn(kind, 3));
    }
}
