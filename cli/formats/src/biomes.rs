//! A world's biomes as kinds of tile, so that every format can show them.

use crate::kinds::{Kind, spell_colour};
use anstyle::RgbColor;
use drunkard::Recipe;

/// Paul Tol's muted scheme, which colour-blind eyes tell apart too.
const COLOURS: [[u8; 3]; 9] = [
    [221, 204, 119],
    [136, 204, 238],
    [17, 119, 51],
    [51, 34, 136],
    [170, 68, 153],
    [68, 170, 153],
    [204, 102, 119],
    [153, 153, 51],
    [136, 34, 85],
];

/// Each has its number as its value, and the first letter of its name that no earlier one took.
pub fn as_kinds(recipe: &Recipe) -> Vec<Kind> {
    let mut kinds: Vec<Kind> = Vec::new();
    for (index, name) in recipe.biomes().enumerate() {
        let mut letters = name.chars().filter(char::is_ascii_alphanumeric).chain('a'..='z').chain('A'..='Z');
        let symbol = letters.find(|&letter| kinds.iter().all(|kind| kind.symbol != letter)).unwrap_or('*');
        // Each time that the colours come round again, they are darker.
        let round = (index / COLOURS.len()) as u32;
        let rgb = COLOURS[index % COLOURS.len()].map(|part| (u32::from(part) * 2 / (2 + round)) as u8);
        let on_terminal = RgbColor::from((rgb[0], rgb[1], rgb[2])).into();
        let name = name.to_owned().into();
        kinds.push(Kind { name, value: index as u32, symbol, rgb, on_terminal, is_walkable: true });
    }
    kinds
}

pub fn key(kinds: &[Kind]) -> String {
    let entry = |kind: &Kind| format!("{} {} {}", kind.symbol, spell_colour(kind.rgb), kind.name);
    format!("biomes: {}", kinds.iter().map(entry).collect::<Vec<_>>().join(", "))
}
