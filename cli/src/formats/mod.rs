//! One file per format, and how each tile value looks.

pub mod csv;
pub mod json;
pub mod png;
pub mod text;
pub mod tmx;

use anstyle::AnsiColor;

#[derive(Clone, Copy)]
pub struct Kind {
    pub name: &'static str,
    pub symbol: u8,
    pub rgb: [u8; 3],
    pub ansi: AnsiColor,
}

const fn kind(name: &'static str, symbol: u8, rgb: [u8; 3], ansi: AnsiColor) -> Kind {
    Kind { name, symbol, rgb, ansi }
}

/// By tile value. The first five are the library's default palette; only `convert` uses the rest.
pub const KINDS: [Kind; 8] = [
    kind("wall", b'#', [34, 32, 44], AnsiColor::BrightBlack),
    kind("floor", b'.', [218, 208, 184], AnsiColor::White),
    kind("door", b'+', [226, 92, 36], AnsiColor::BrightYellow),
    kind("stairs_up", b'<', [24, 176, 72], AnsiColor::BrightGreen),
    kind("stairs_down", b'>', [200, 40, 190], AnsiColor::BrightMagenta),
    kind("water", b'~', [58, 118, 200], AnsiColor::Blue),
    kind("bridge", b'=', [150, 96, 48], AnsiColor::Yellow),
    kind("treasure", b'$', [250, 196, 20], AnsiColor::BrightYellow),
];
