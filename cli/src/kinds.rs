//! What each tile value is, and how it looks.

use anstyle::AnsiColor;
use std::borrow::Cow;

/// The most kinds that a map may have, so that a tile value fits a byte.
pub const MOST_KINDS: usize = 256;

#[derive(Clone)]
pub struct Kind {
    pub name: Cow<'static, str>,
    pub symbol: char,
    pub rgb: [u8; 3],
    pub ansi: AnsiColor,
    pub is_walkable: bool,
}

/// A map's kinds, by tile value.
pub type Kinds = Cow<'static, [Kind]>;

const fn walkable(name: &'static str, symbol: char, rgb: [u8; 3], ansi: AnsiColor) -> Kind {
    Kind { name: Cow::Borrowed(name), symbol, rgb, ansi, is_walkable: true }
}

const fn blocking(name: &'static str, symbol: char, rgb: [u8; 3], ansi: AnsiColor) -> Kind {
    Kind { name: Cow::Borrowed(name), symbol, rgb, ansi, is_walkable: false }
}

/// The first five are the library's default palette; only `convert` uses the rest.
pub static STANDARD: [Kind; 8] = [
    blocking("wall", '#', [34, 32, 44], AnsiColor::BrightBlack),
    walkable("floor", '.', [218, 208, 184], AnsiColor::White),
    walkable("door", '+', [226, 92, 36], AnsiColor::BrightYellow),
    walkable("stairs_up", '<', [24, 176, 72], AnsiColor::BrightGreen),
    walkable("stairs_down", '>', [200, 40, 190], AnsiColor::BrightMagenta),
    blocking("water", '~', [58, 118, 200], AnsiColor::Blue),
    walkable("bridge", '=', [150, 96, 48], AnsiColor::Yellow),
    walkable("treasure", '$', [250, 196, 20], AnsiColor::BrightYellow),
];
