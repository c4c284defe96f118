//! Skins: their language, and what the painter makes of them.

#[path = "../common/mod.rs"]
mod common;
mod mistakes;
mod pieces;
mod rules;
mod terrains;

use drunkard::{NO_PICTURE, PaintOptions, PaintedLayer, Skin, TileView};

/// Each one's value is its place here.
const TILES: [(char, &str, bool); 6] = [
    ('#', "wall", false),
    ('.', "floor", true),
    ('~', "water", false),
    ('+', "door", true),
    ('S', "secret_door", true),
    ('"', "grass", true),
];

fn parsed(text: &str) -> Skin {
    Skin::parse(text).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

/// A skin of one layer.
fn with_paints(paints: &str) -> Skin {
    parsed(&format!("layer = [{{ name = 'only', paint = [{paints}] }}]"))
}

fn paint_tiles(skin: &Skin, tiles: &[u32], width: u32, options: PaintOptions) -> Vec<PaintedLayer> {
    let kinds = (0..).zip(TILES).map(|(value, (_, name, is_walkable))| (name, value, is_walkable));
    let view = TileView::new(tiles, width, tiles.len() as u32 / width, 1).unwrap();
    skin.for_tiles(kinds).unwrap().paint(view, &options).unwrap()
}

fn paint_art(skin: &Skin, art: &[&str]) -> Vec<PaintedLayer> {
    let value_of = |symbol| TILES.iter().position(|tile| tile.0 == symbol).unwrap() as u32;
    let tiles = Vec::from_iter(art.concat().chars().map(value_of));
    paint_tiles(skin, &tiles, art[0].len() as u32, PaintOptions::default())
}

/// A digit for each picture, and a dash for none.
fn shown(layer: &PaintedLayer) -> Vec<String> {
    let symbol =
        |&picture: &i32| if picture == NO_PICTURE { '-' } else { char::from_digit(picture as u32, 36).unwrap() };
    layer.pictures.chunks(layer.cells.width as usize).map(|row| row.iter().map(symbol).collect()).collect()
}
