//! The writers on maps with kinds of their own.

use drunkard_formats::kinds::{Kind, MOST_KINDS, STANDARD};
use drunkard_formats::maps::Map;
use drunkard_formats::marks::Marks;
use drunkard_formats::tiled::{Document, tmx};
use drunkard_formats::{csv, json, png, text};
use std::io::Cursor;

/// Odd, and more than is spelled at once.
const WIDTH: u32 = 1301;
/// Of one to four bytes.
const SYMBOLS: [char; 4] = ['a', 'é', '≈', '🌲'];

fn map_with(kinds: usize) -> Map {
    let kind = |value: usize| Kind {
        name: format!("<\"{value}\">").into(),
        value: value as u32,
        symbol: SYMBOLS[value % SYMBOLS.len()],
        rgb: [value as u8, 1, 2],
        ..STANDARD[0].clone()
    };
    let mut map = Map::new(WIDTH, 2).unwrap();
    map.kinds = (0..kinds).map(kind).collect();
    map.tiles = (0..kinds as u32).cycle().take(map.tiles.len()).collect();
    map
}

fn written(write: impl FnOnce(&mut Vec<u8>) -> std::io::Result<()>) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn spelled(map: &Map, word: impl Fn(&u32) -> String, separator: &str) -> Vec<String> {
    map.rows().map(|row| row.iter().map(&word).collect::<Vec<_>>().join(separator)).collect()
}

#[test]
fn text_has_symbols_of_any_length() {
    let map = map_with(MOST_KINDS);
    let rows = spelled(&map, |&tile| map.kinds[tile as usize].symbol.into(), "");
    assert_eq!(written(|out| text::write(&map, text::Look::default(), out)), rows.join("\n") + "\n");
}

#[test]
fn csv_has_values_of_any_length() {
    let map = map_with(MOST_KINDS);
    assert_eq!(written(|out| csv::write(&map, out)), spelled(&map, u32::to_string, ",").join("\n") + "\n");
}

#[test]
fn json_has_the_maps_legend() {
    let map = map_with(MOST_KINDS);
    let level: serde_json::Value = written(|out| json::write(&map, out)).parse().unwrap();
    assert_eq!(level["tiles"], serde_json::json!(map.rows().collect::<Vec<_>>()));
    assert_eq!(level["legend"][255], "<\"255\">");
}

#[test]
fn tmx_has_the_maps_tileset() {
    let map = map_with(MOST_KINDS);
    let xml = written(|out| tmx::write(&Document::plain(&map), out));
    let rows = spelled(&map, |tile| (tile + 1).to_string(), ",");
    assert!(xml.contains(&format!(">\n{}\n</data>", rows.join(",\n"))));
    assert!(xml.contains(r#"<tile id="255" type="&lt;&quot;255&quot;&gt;">"#));
}

/// The red of each pixel, which `map_with` makes the tile's value.
fn reds(picture: Vec<u8>) -> Vec<u32> {
    let mut decoder = ::png::Decoder::new(Cursor::new(picture));
    decoder.set_transformations(::png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    pixels.iter().step_by(3).map(|&red| red.into()).collect()
}

#[test]
fn pictures_have_the_maps_colours_at_each_depth() {
    for kinds in [15, 16, 17, 255, MOST_KINDS] {
        let map = map_with(kinds);
        let [mut single, mut pair] = [Vec::new(), Vec::new()];
        png::write((WIDTH, 2), || Ok(&map), Some(1), Marks::Never, &mut single).unwrap();
        let sheet = png::Sheet { count: 2, size: (WIDTH, 2), columns: Some(1), has_captions: false };
        png::write_sheet(&sheet, (0..2).map(|_| Ok(png::Panel::of(&map))), Some(1), Marks::Never, &mut pair).unwrap();
        for reds in [single, pair].map(reds) {
            assert!(reds.starts_with(&map.tiles) && reds.ends_with(&map.tiles), "{kinds} kinds");
        }
        let mut tileset = Vec::new();
        png::write_tileset(&map.kinds, 1, &mut tileset).unwrap();
        assert_eq!(reds(tileset), map.tiles[..kinds]);
    }
}
