//! The tiles that a recipe has without declaring them.

use super::tree::Node;
use crate::mistake::Checked;

/// A tile that the library names.
#[derive(Clone, Copy)]
pub struct KnownTile {
    pub name: &'static str,
    pub symbol: char,
    pub colour: u32,
    pub sort: Sort,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sort {
    /// It stops a walker, and hides what is behind it.
    Wall,
    /// It stops a walker, but can be seen across.
    Obstacle,
    Floor,
    /// It is walkable, but hides what is behind it.
    Door,
}

impl KnownTile {
    pub fn is_walkable(&self) -> bool {
        matches!(self.sort, Floor | Door)
    }

    pub fn blocks_sight(&self) -> bool {
        matches!(self.sort, Wall | Door)
    }
}

use Sort::{Door, Floor, Obstacle, Wall};

const fn tile(name: &'static str, symbol: char, colour: u32, sort: Sort) -> KnownTile {
    KnownTile { name, symbol, colour, sort }
}

/// Every recipe has these. They are in the order of their values, which makes the first five the default palette.
pub const STANDARD: &[KnownTile] = &[
    tile("wall", '#', 0x22_20_2c, Wall),
    tile("floor", '.', 0xda_d0_b8, Floor),
    tile("door", '+', 0xe2_5c_24, Door),
    tile("stairs_up", '<', 0x18_b0_48, Floor),
    tile("stairs_down", '>', 0xc8_28_be, Floor),
    tile("secret_door", 'S', 0x78_64_96, Door),
    tile("gate", 'G', 0xdc_1e_28, Door),
];

/// What `tileset = "common"` adds. It can never grow, since that would change the values of users' own tiles.
const COMMON: &[KnownTile] = &[
    tile("water", '~', 0x2b_6c_b0, Obstacle),
    tile("lava", '^', 0xe8_4a_14, Obstacle),
    tile("chasm", ':', 0x05_04_0a, Obstacle),
    tile("tree", 'T', 0x1e_5a_34, Wall),
    tile("bridge", '=', 0x96_60_30, Floor),
    tile("shallows", '-', 0x86_b8_d8, Floor),
    tile("grass", '"', 0x8c_b8_5c, Floor),
    tile("rubble", ',', 0x9c_92_84, Floor),
    tile("sand", '_', 0xe6_d2_8c, Floor),
    tile("moss", '`', 0x5c_96_78, Floor),
];

/// What `tileset = "extended"` adds to those. A tile's value comes from its place, so add new ones only at the end.
///
/// None has an ASCII symbol, since users' own tiles may have taken any of those.
const EXTENDED: &[KnownTile] = &[
    tile("bars", '╫', 0x5a_5e_6a, Obstacle),
    tile("sewage", '≈', 0x2c_54_42, Obstacle),
    tile("window", '□', 0x5c_a8_d0, Obstacle),
    tile("hull", '█', 0x38_42_58, Wall),
    tile("space", '˙', 0x08_0a_1a, Obstacle),
    tile("brick", '▓', 0x4a_30_2a, Wall),
    tile("planks", '≡', 0xc4_9c_6c, Floor),
    tile("carpet", '▒', 0xb4_58_58, Floor),
    tile("marble", '°', 0xec_ec_f0, Floor),
    tile("flagstones", '·', 0xb4_b2_ac, Floor),
    tile("straw", '¨', 0xd8_c4_78, Floor),
    tile("dirt", '¸', 0xa8_8c_6c, Floor),
    tile("blood", '¤', 0x9c_40_40, Floor),
    tile("plating", '∙', 0xa8_b2_c0, Floor),
    tile("grating", '░', 0x84_92_94, Floor),
    tile("white_tiles", '¬', 0xe4_f0_f0, Floor),
    tile("hazard", '÷', 0xd8_b8_40, Floor),
    tile("blue_carpet", '±', 0x78_90_c0, Floor),
    tile("slime", '§', 0xa0_ac_50, Floor),
    tile("walkway", '═', 0x7c_7a_70, Floor),
];

/// Where each sort of tile starts in the extended tileset. The gaps let it grow without renumbering anything.
const FIRST_OWN_UNWALKABLE: u32 = 24;
const FIRST_WALKABLE: u32 = 64;
const FIRST_OWN_WALKABLE: u32 = 128;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tileset {
    Standard,
    Common,
    Extended,
}

impl Tileset {
    pub fn read(node: Option<&Node>) -> Checked<Self> {
        let Some(node) = node else { return Ok(Self::Standard) };
        match node.text("tileset")? {
            "common" => Ok(Self::Common),
            "extended" => Ok(Self::Extended),
            _ => node.wrong("tileset", "\"common\" or \"extended\""),
        }
    }

    pub fn name(self) -> &'static str {
        ["standard", "common", "extended"][self as usize]
    }

    pub fn tiles(self) -> impl Iterator<Item = &'static KnownTile> + Clone {
        [STANDARD, COMMON, EXTENDED].into_iter().take(self as usize + 1).flatten()
    }

    /// The smallest that has a tile of this name, and the tile.
    pub fn with_tile(name: &str) -> Option<(Self, &'static KnownTile)> {
        let find = |tileset: Self| Some((tileset, tileset.tiles().find(|tile| tile.name == name)?));
        [Self::Standard, Self::Common, Self::Extended].into_iter().find_map(find)
    }

    /// The lowest value for a tile that has none. `is_own` says that it is the recipe's, and not the tileset's.
    pub fn lowest_value(self, is_walkable: bool, is_own: bool) -> u32 {
        match (self, is_walkable, is_own) {
            (Self::Extended, false, true) => FIRST_OWN_UNWALKABLE,
            (Self::Extended, true, false) => FIRST_WALKABLE,
            (Self::Extended, true, true) => FIRST_OWN_WALKABLE,
            _ => 0,
        }
    }
}
