//! A recipe's tiles: what each value means.

use super::numbers::Limits;
use super::tilesets::{KnownTile, STANDARD, Tileset};
use super::tree::{Entry, Node, Table, check_name};
use crate::grid::Palette;
use crate::memory::{self, Grow};
use crate::mistake::{Checked, Hint, Place, Word, refuse};
use crate::stages::TileNames;
use crate::text::Text;
use alloc::vec::Vec;

/// So that a picture's palette holds them.
const MOST_TILES: usize = 256;
const HIGHEST_VALUE: u32 = 65535;
const KEYS: [&str; 5] = ["symbol", "colour", "walkable", "value", "blocks_sight"];
/// For a tile that is given no colour: shades that stand out a little from wall, and from floor.
const BLOCKING_COLOUR: u32 = 0x50_5a_78;
const WALKABLE_COLOUR: u32 = 0xaa_b4_8c;

/// What one tile value means.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileKind {
    pub(crate) name: Text,
    /// What is written to the map.
    pub value: u32,
    /// How it looks in text, and in a vault's art.
    pub symbol: char,
    /// 0xRRGGBB.
    pub colour: u32,
    /// Whether its value is at or above the open threshold.
    pub walkable: bool,
    /// Whether it hides what is behind it, for `seen_from_start`.
    pub blocks_sight: bool,
}

impl TileKind {
    fn of(known: &KnownTile) -> Checked<Self> {
        let (name, KnownTile { symbol, colour, .. }) = (Text::new(known.name)?, *known);
        Ok(Self { name, value: 0, symbol, colour, walkable: known.is_walkable(), blocks_sight: known.blocks_sight() })
    }

    /// Its name in the recipe.
    pub fn name(&self) -> &str {
        &self.name
    }
}

#[derive(Clone, Debug)]
pub struct Tiles {
    /// In order of value.
    pub kinds: Vec<TileKind>,
    pub threshold: u32,
    pub palette: Palette,
    /// The unwalkable ones that do not block sight.
    pub see_through: Vec<u32>,
}

struct Declared {
    kind: TileKind,
    has_value: bool,
    is_numbered_by_us: bool,
    place: Place,
}

impl Tiles {
    pub fn read(table: &Table, tileset: Option<&Node>) -> Checked<Self> {
        let tileset = Tileset::read(tileset)?;
        let mut tiles = Vec::new();
        for known in tileset.tiles() {
            tiles.try_push(Declared {
                kind: TileKind::of(known)?,
                has_value: false,
                is_numbered_by_us: false,
                place: Place::Nowhere,
            })?;
        }
        for entry in &table.entries {
            declare(&mut tiles, entry)?;
        }
        let threshold = number(&mut tiles, tileset)?;
        check_distinct(&tiles)?;

        let [wall, floor, door, stairs_up, stairs_down] = core::array::from_fn(|place| tiles[place].kind.value);
        let mut kinds = memory::collect(tiles.into_iter().map(|tile| tile.kind))?;
        kinds.sort_unstable_by_key(|kind| kind.value);
        let see_through = kinds.iter().filter(|kind| !kind.walkable && !kind.blocks_sight).map(|kind| kind.value);
        let see_through = memory::collect(see_through)?;
        Ok(Self { kinds, threshold, palette: Palette { wall, floor, door, stairs_up, stairs_down }, see_through })
    }

    /// These, but written with another recipe's symbols wherever it has the tile. A tile whose symbol that takes has none.
    pub fn with_symbols_of(&self, other: &Self) -> Checked<Self> {
        let kinds = self.kinds.iter().map(|kind| {
            let symbol = match other.find(kind.name()) {
                Some(own) => own.symbol,
                None if other.kinds.iter().any(|own| own.symbol == kind.symbol) => ' ',
                None => kind.symbol,
            };
            Ok(TileKind { name: Text::new(kind.name())?, symbol, ..*kind })
        });
        Ok(Self { kinds: memory::collect_results(kinds)?, see_through: memory::copied(&self.see_through)?, ..*self })
    }

    /// A value that the recipe does not know, on a tile that the game locked, does if it is unwalkable.
    pub fn blocks_sight(&self, value: u32) -> bool {
        let known = self.kinds.binary_search_by_key(&value, |kind| kind.value);
        known.map_or(value < self.threshold, |place| self.kinds[place].blocks_sight)
    }

    pub fn find(&self, name: &str) -> Option<&TileKind> {
        self.kinds.iter().find(|kind| kind.name() == name)
    }

    pub fn named(&self, name: &str, place: Place) -> Checked<&TileKind> {
        let Some(kind) = self.find(name) else {
            if let Some((tileset, _)) = Tileset::with_tile(name) {
                let (name, tileset) = (Word(name), tileset.name());
                refuse!(place, "there is no tile {name}; add it to [tiles], or say tileset = \"{tileset}\"");
            }
            refuse!(place, "there is no tile {}; {}", Word(name), Hint(name, self.kinds.iter().map(TileKind::name)));
        };
        Ok(kind)
    }
}

impl TileNames for Tiles {
    fn name_of(&self, value: u32) -> Option<&str> {
        self.kinds.iter().find(|kind| kind.value == value).map(TileKind::name)
    }

    fn with_symbol(&self, symbol: char) -> Option<u32> {
        // A tile may be shown as a space, but in art that always leaves the map as it is.
        self.kinds.iter().find(|kind| kind.symbol == symbol && symbol != ' ').map(|kind| kind.value)
    }
}

fn declare(tiles: &mut Vec<Declared>, Entry { key: name, place, node }: &Entry) -> Checked<()> {
    check_name(name, *place)?;
    let table = node.table("a tile")?;
    table.allow_only(KEYS.into_iter(), &"a tile")?;
    let walkable = table.get("walkable").map(|node| node.flag("walkable")).transpose()?;
    let symbol = table.get("symbol").map(|node| read_symbol(node.text("symbol")?, node.place)).transpose()?;

    let known = tiles.iter().position(|tile| *tile.kind.name == **name);
    if known.is_none() {
        let kind = match (symbol, Tileset::with_tile(name)) {
            (Some(symbol), _) => {
                let walkable = walkable.unwrap_or(true);
                let colour = if walkable { WALKABLE_COLOUR } else { BLOCKING_COLOUR };
                TileKind { name: Text::new(name)?, value: 0, symbol, colour, walkable, blocks_sight: !walkable }
            }
            // This lets a room bring one tile to any level, and not a whole tileset.
            (None, Some((_, known))) => TileKind::of(known)?,
            (None, None) => {
                let hint = Hint(name, STANDARD.iter().map(|tile| tile.name));
                refuse!(*place, "the new tile {} needs a symbol; of the standard tiles, {hint}", Word(name));
            }
        };
        if tiles.len() == MOST_TILES {
            refuse!(*place, "a recipe may have only {MOST_TILES} tiles");
        }
        tiles.try_push(Declared { kind, has_value: false, is_numbered_by_us: false, place: *place })?;
    }
    let position = known.unwrap_or(tiles.len() - 1);
    let tile = &mut tiles[position];
    if walkable.is_some_and(|walkable| walkable != tile.kind.walkable) {
        refuse!(*place, "{} is a standard tile, so walkable must stay {}", Word(name), tile.kind.walkable);
    }
    tile.place = *place;
    tile.kind.symbol = symbol.unwrap_or(tile.kind.symbol);
    if let Some(colour) = table.get("colour") {
        tile.kind.colour = read_colour(colour)?;
    }
    if let Some(blocks_sight) = table.get("blocks_sight") {
        tile.kind.blocks_sight = blocks_sight.flag("blocks_sight")?;
    }
    if let Some(value) = table.get("value") {
        tile.kind.value = Limits::whole(0, HIGHEST_VALUE).read(value, "value")? as u32;
        tile.has_value = true;
    }
    Ok(())
}

pub fn read_symbol(text: &str, place: Place) -> Checked<char> {
    let mut symbols = text.chars();
    match (symbols.next(), symbols.next()) {
        (Some(symbol), None) if !symbol.is_control() => Ok(symbol),
        _ => refuse!(place, "a symbol must be one character, not {}", Word(text)),
    }
}

fn read_colour(node: &Node) -> Checked<u32> {
    let digits = node.text("colour")?.strip_prefix('#');
    let digits = digits.filter(|digits| digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit()));
    digits
        .and_then(|digits| u32::from_str_radix(digits, 16).ok())
        .map_or_else(|| node.wrong("colour", "like \"#2b6cb0\""), Ok)
}

/// Gives values to the tiles that have none, and returns the threshold. An unwalkable tile takes the lowest that is
/// free, and a walkable one the next above all the others.
fn number(tiles: &mut [Declared], tileset: Tileset) -> Checked<u32> {
    let first_own = tileset.tiles().count();
    for walkable in [false, true] {
        for place in 0..tiles.len() {
            if tiles[place].has_value || tiles[place].kind.walkable != walkable {
                continue;
            }
            let taken = tiles.iter().filter(|tile| tile.has_value).map(|tile| tile.kind.value);
            let highest_so_far = if walkable { taken.clone().max().unwrap_or(0) } else { 0 };
            let lowest = highest_so_far.max(tileset.lowest_value(walkable, place >= first_own));
            tiles[place].kind.value = (lowest..).find(|&value| !taken.clone().any(|taken| taken == value)).unwrap_or(0);
            tiles[place].has_value = true;
            tiles[place].is_numbered_by_us = true;
        }
    }
    let by_value = |tile: &&Declared| tile.kind.value;
    let highest_blocking = tiles.iter().filter(|tile| !tile.kind.walkable).max_by_key(by_value).unwrap_or(&tiles[0]);
    let lowest_walkable = tiles.iter().filter(|tile| tile.kind.walkable).min_by_key(by_value).unwrap_or(&tiles[1]);
    if highest_blocking.kind.value > lowest_walkable.kind.value {
        let [blocking, walkable] =
            [highest_blocking, lowest_walkable].map(|tile| (Word(tile.kind.name()), tile.kind.value));
        if highest_blocking.is_numbered_by_us {
            refuse!(
                lowest_walkable.place,
                "{} is {}, which leaves too few lower values for the unwalkable tiles, such as {}; raise your walkable values, say by 100, to make room for those of any tileset or inner recipe",
                walkable.0,
                walkable.1,
                blocking.0
            );
        }
        refuse!(
            place_of_either(highest_blocking, lowest_walkable),
            "unwalkable tiles need lower values than walkable ones, but {} is {} and {} is {}",
            blocking.0,
            blocking.1,
            walkable.0,
            walkable.1
        );
    }
    Ok(lowest_walkable.kind.value)
}

fn check_distinct(tiles: &[Declared]) -> Checked<()> {
    for (position, later) in tiles.iter().enumerate() {
        for earlier in &tiles[..position] {
            let shared = match (earlier.kind.value == later.kind.value, earlier.kind.symbol == later.kind.symbol) {
                (true, _) => "value",
                (_, true) => "symbol",
                _ => continue,
            };
            let names = [earlier, later].map(|tile| Word(tile.kind.name()));
            refuse!(
                place_of_either(later, earlier),
                "the tiles {} and {} have the same {shared}; give one of them another in [tiles], even if it comes from a tileset or an inner recipe",
                names[0],
                names[1]
            );
        }
    }
    Ok(())
}

/// A standard tile that the recipe leaves alone has no place.
fn place_of_either(first: &Declared, second: &Declared) -> Place {
    if first.place == Place::Nowhere { second.place } else { first.place }
}
