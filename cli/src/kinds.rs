//! What each tile value is, and how it looks.

use anstyle::{AnsiColor, Color, RgbColor};
use drunkard::TileKind;
use std::borrow::Cow;

/// The most kinds that a map may have, so that an index into them fits a byte.
pub const MOST_KINDS: usize = 256;

#[derive(Clone, PartialEq)]
pub struct Kind {
    pub name: Cow<'static, str>,
    /// What a game reads. A recipe's values may have gaps.
    pub value: u32,
    pub symbol: char,
    pub rgb: [u8; 3],
    pub on_terminal: Color,
    pub is_walkable: bool,
}

/// A map's kinds, in order of value.
pub type Kinds = Cow<'static, [Kind]>;

const fn walkable(value: u32, name: &'static str, symbol: char, rgb: [u8; 3], ansi: AnsiColor) -> Kind {
    Kind { name: Cow::Borrowed(name), value, symbol, rgb, on_terminal: Color::Ansi(ansi), is_walkable: true }
}

const fn blocking(value: u32, name: &'static str, symbol: char, rgb: [u8; 3], ansi: AnsiColor) -> Kind {
    Kind { name: Cow::Borrowed(name), value, symbol, rgb, on_terminal: Color::Ansi(ansi), is_walkable: false }
}

/// The first five are the library's default palette; only `convert` uses the rest.
pub static STANDARD: [Kind; 8] = [
    blocking(0, "wall", '#', [34, 32, 44], AnsiColor::BrightBlack),
    walkable(1, "floor", '.', [218, 208, 184], AnsiColor::White),
    walkable(2, "door", '+', [226, 92, 36], AnsiColor::BrightYellow),
    walkable(3, "stairs_up", '<', [24, 176, 72], AnsiColor::BrightGreen),
    walkable(4, "stairs_down", '>', [200, 40, 190], AnsiColor::BrightMagenta),
    blocking(5, "water", '~', [58, 118, 200], AnsiColor::Blue),
    walkable(6, "bridge", '=', [150, 96, 48], AnsiColor::Yellow),
    walkable(7, "treasure", '$', [250, 196, 20], AnsiColor::BrightYellow),
];

impl From<&TileKind> for Kind {
    fn from(tile: &TileKind) -> Self {
        let [_, red, green, blue] = tile.colour.to_be_bytes();
        let rgb = [red, green, blue];
        // The standard colours are for pictures: wall's would vanish on a dark terminal.
        let standard = STANDARD.iter().find(|kind| kind.name == tile.name() && kind.rgb == rgb);
        Self {
            name: tile.name().to_owned().into(),
            value: tile.value,
            symbol: tile.symbol,
            rgb,
            on_terminal: standard.map_or(RgbColor(red, green, blue).into(), |kind| kind.on_terminal),
            is_walkable: tile.walkable,
        }
    }
}

/// An entry for each value up to the highest.
pub fn by_value(kinds: &[Kind]) -> Vec<Option<&Kind>> {
    let mut entries = Vec::new();
    for kind in kinds {
        entries.resize(kind.value as usize, None);
        entries.push(Some(kind));
    }
    entries
}
