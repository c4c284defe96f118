//! What each tile value is, and how it looks.

use anstyle::{AnsiColor, Color, RgbColor};
use drunkard::{Recipe, TileKind};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::sync::LazyLock;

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

/// The first five are the library's default palette; only maps that are read use the rest.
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

/// The tiles that every recipe has.
pub static IN_EVERY_RECIPE: LazyLock<Vec<Kind>> = LazyLock::new(|| of_recipe(""));
/// Those of `tileset = "common"`, as the built-in recipes number them.
pub static COMMON: LazyLock<Vec<Kind>> = LazyLock::new(|| of_recipe("tileset = 'common'"));
/// Those of `tileset = "extended"`. They are not among the usual ones, since a user's tiles may have the same names.
pub static EXTENDED: LazyLock<Vec<Kind>> = LazyLock::new(|| of_recipe("tileset = 'extended'"));
/// The least that makes a recipe of some tiles.
const ANY_STAGE: &str = "stage = [{ use = 'carve_cave' }]\n";

fn of_recipe(tiles: &str) -> Vec<Kind> {
    let recipe = Recipe::parse(&format!("{ANY_STAGE}{tiles}")).expect("the library reads its own tiles");
    recipe.tiles().iter().map(Kind::from).collect()
}

/// The kinds that a name alone is enough for. Where a name comes twice, the first counts.
pub fn all_usual() -> impl Iterator<Item = &'static Kind> {
    COMMON.iter().chain(&STANDARD)
}

pub fn usual(name: &str) -> Option<&'static Kind> {
    all_usual().find(|kind| kind.name == name)
}

/// What a file or a legend says about a kind. The rest follows from its name.
#[derive(Clone, Default, Deserialize, Serialize)]
pub struct Description {
    pub name: String,
    pub walkable: Option<bool>,
    pub symbol: Option<char>,
    pub rgb: Option<[u8; 3]>,
}

impl Description {
    pub fn named(name: &str) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    /// Only what sets `kind` apart from `model`.
    pub fn of(kind: &Kind, model: Option<&Kind>) -> Self {
        let differs = |same: fn(&Kind, &Kind) -> bool| !model.is_some_and(|model| same(kind, model));
        Self {
            name: kind.name.to_string(),
            walkable: differs(|a, b| a.is_walkable == b.is_walkable).then_some(kind.is_walkable),
            symbol: differs(|a, b| a.symbol == b.symbol).then_some(kind.symbol),
            rgb: differs(|a, b| a.rgb == b.rgb).then_some(kind.rgb),
        }
    }
}

/// XML cannot hold the others, even escaped.
pub fn is_printable(symbol: char) -> bool {
    !symbol.is_control() && !matches!(symbol, '\u{fffe}' | '\u{ffff}')
}

/// From `#rrggbb`.
pub fn parse_colour(text: &str) -> Option<[u8; 3]> {
    let is_six_digits = |digits: &&str| digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    let [_, rgb @ ..] = u32::from_str_radix(text.strip_prefix('#').filter(is_six_digits)?, 16).ok()?.to_be_bytes();
    Some(rgb)
}

pub fn spell_colour([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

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
