//! Turning a file's marks into tiles, and listing those that mean nothing yet.

use super::drawing::{BLANK, Drawing, Places};
use super::legend::{Legend, Meaning};
use super::tileset::Tileset;
use super::{Options, quoted};
use anyhow::{Context, Result, bail, ensure};
use drunkard_formats::kinds::{self, Description, MOST_KINDS};
use drunkard_formats::maps::Map;
use fnv::FnvHashMap;
use std::collections::{HashMap, HashSet};

/// A tile that leaves the layer under it as it is.
pub const SEE_THROUGH: u32 = BLANK - 1;
/// Tiles from here on stand for unknown marks. They are a fault only if no later layer covers them.
const FIRST_UNKNOWN: u32 = MOST_KINDS as u32;
/// More than any tileset has. A photograph gets there in its first rows.
const MOST_MARKS: usize = 1 << 16;
/// Enough to write most legends from one message.
const MOST_LISTED: usize = 64;
/// Codes below this, which are nearly all symbols and ids, are looked up with no hashing.
const SMALL_CODES: usize = 1024;

/// One symbol, colour or id of a file.
#[derive(Default)]
pub struct Mark {
    /// What a message calls it. It is also a key for it in a legend.
    pub label: String,
    /// Keys that a legend may use for it, and that win over the label.
    pub narrower_keys: Vec<String>,
    /// Keys that lose to the label, and to a range.
    pub wider_keys: Vec<String>,
    /// For ranges: its tileset's name, and its id.
    pub id: Option<(String, u32)>,
    /// What it is unless the legend says.
    pub default: Option<Description>,
    /// It is blank unless the legend says.
    pub is_blank: bool,
}

impl Mark {
    pub fn symbol(symbol: char, tileset: &Tileset) -> Self {
        Self {
            label: symbol.into(),
            wider_keys: vec![Legend::key_of_symbol(symbol.encode_utf8(&mut [0; 4]))],
            default: tileset.name_where(|kind| kind.symbol == symbol),
            ..Self::default()
        }
    }

    pub fn colour(rgb: [u8; 3], tileset: &Tileset) -> Self {
        Self { label: kinds::spell_colour(rgb), default: tileset.name_where(|kind| kind.rgb == rgb), ..Self::default() }
    }

    /// One of our tile values.
    pub fn value(value: u32, tileset: &Tileset) -> Self {
        let name = tileset.0.iter().find(|kind| kind.value == value).map(|kind| &*kind.name);
        Self {
            label: value.to_string(),
            wider_keys: name.map(String::from).into_iter().collect(),
            id: Some((String::new(), value)),
            default: name.map(Description::named),
            ..Self::default()
        }
    }
}

pub struct Meanings<'a> {
    legend: &'a Legend,
    /// As it was before the legend added to it: a value or symbol that is made up here means nothing in the file.
    original: Tileset,
    tileset: Tileset,
    /// What the marks are, in the plural.
    noun: &'static str,
    small: Vec<Option<u32>>,
    large: FnvHashMap<u64, u32>,
    unknown: Vec<String>,
    /// What the file has said so far of each name.
    walkable: HashMap<String, bool>,
}

impl<'a> Meanings<'a> {
    pub fn new(noun: &'static str, options: &'a Options) -> Result<Self> {
        Self::over(Tileset::standard_or(options.tiles.as_deref()), noun, options)
    }

    pub fn over(original: Tileset, noun: &'static str, options: &'a Options) -> Result<Self> {
        let mut tileset = Tileset(original.0.clone());
        let mut named: Vec<_> = options.legend.meanings().filter_map(Meaning::tile).collect();
        // One entry may declare a tile that the others only name.
        named.sort_by_key(|tile| tile.walkable.is_none());
        for tile in named {
            tileset.find_or_add(tile).context("in the legend")?;
        }
        let (small, large) = (vec![None; SMALL_CODES], FnvHashMap::default());
        Ok(Self {
            legend: &options.legend,
            original,
            tileset,
            noun,
            small,
            large,
            unknown: Vec::new(),
            walkable: HashMap::new(),
        })
    }

    /// `code` is any number that tells the file's marks apart. `describe` is called once for each.
    #[inline]
    pub fn tile(&mut self, code: u64, describe: impl FnOnce(&Tileset) -> Mark) -> Result<u32> {
        let known = if code < SMALL_CODES as u64 { self.small[code as usize] } else { self.large.get(&code).copied() };
        match known {
            Some(tile) => Ok(tile),
            None => self.learn(code, describe(&self.original)),
        }
    }

    /// Whether `tile` has been given this code, which must be a small one.
    pub fn has_met(&self, code: u32) -> bool {
        self.small.get(code as usize).is_some_and(Option::is_some)
    }

    /// The kinds so far, which the tiles are indices into.
    pub fn tileset(&self) -> &Tileset {
        &self.tileset
    }

    pub fn says_what_empty_is(&self) -> bool {
        self.legend.get("empty").is_some()
    }

    /// For a standard tile.
    pub fn tile_named(&mut self, name: &str) -> Result<u32> {
        self.tileset.position(name).map_or_else(|| self.tileset.find_or_add(&Description::named(name)), Ok)
    }

    /// The tile that the legend gives for the first of these names that it has.
    pub fn said_of(&mut self, names: &[&str]) -> Result<Option<u32>> {
        let legend = self.legend;
        let mut keys = names.iter().filter(|&&name| !matches!(name, "empty" | "other" | "space"));
        keys.find_map(|key| legend.get(key)).map(|meaning| self.tile_for(meaning)).transpose()
    }

    #[cold]
    fn learn(&mut self, code: u64, mark: Mark) -> Result<u32> {
        ensure!(self.large.len() < MOST_MARKS, "it has over {MOST_MARKS} different {}", self.noun);
        let tile = self.look_up(mark)?;
        if code < SMALL_CODES as u64 {
            self.small[code as usize] = Some(tile);
        } else {
            self.large.insert(code, tile);
        }
        Ok(tile)
    }

    fn look_up(&mut self, mark: Mark) -> Result<u32> {
        let legend = self.legend;
        let said = (mark.narrower_keys.iter().chain([&mark.label]).find_map(|key| legend.get(key)))
            .or_else(|| mark.id.as_ref().and_then(|(tileset, id)| legend.get_in_range(tileset, *id)))
            .or_else(|| mark.wider_keys.iter().find_map(|key| legend.get(key)));
        let default = mark.default.filter(|tile| self.tileset.can_place(tile));
        match (said, default, legend.get("other")) {
            (None, ..) if mark.is_blank => Ok(BLANK),
            (None, Some(tile), _) => {
                if let Some(walkable) = tile.walkable {
                    let agrees = *self.walkable.entry(tile.name.clone()).or_insert(walkable) == walkable;
                    ensure!(agrees, "only some {} tiles are walkable: tell them apart in a legend", quoted(&tile.name));
                }
                self.tileset.find_or_add(&tile)
            }
            (Some(meaning), ..) | (None, None, Some(meaning)) => self.tile_for(meaning),
            (None, None, None) => {
                self.unknown.push(mark.label);
                Ok(FIRST_UNKNOWN + self.unknown.len() as u32 - 1)
            }
        }
    }

    fn tile_for(&mut self, meaning: &Meaning) -> Result<u32> {
        meaning.tile().map_or(Ok(SEE_THROUGH), |tile| self.tileset.find_or_add(tile))
    }

    /// `tiles` are those that `tile` gave, or `BLANK`, row by row.
    pub fn finish(mut self, (width, height): (u32, u32), tiles: Vec<u32>, places: Places) -> Result<Drawing> {
        let mut map = Map::of_tiles(width, height, tiles);
        if !self.unknown.is_empty() {
            self.refuse_unknown(&map, places)?;
        }
        let said = self.legend.get("empty").map(|meaning| self.tile_for(meaning)).transpose()?;
        let empty = said.filter(|&tile| tile != SEE_THROUGH).unwrap_or(BLANK);
        map.tiles.iter_mut().for_each(|tile| *tile = if *tile >= SEE_THROUGH { empty } else { *tile });
        ensure!(map.tiles.iter().any(|&tile| tile != BLANK), "nothing is drawn in it");
        map.kinds = self.tileset.0.into();
        Ok(Drawing::new(map, places))
    }

    fn refuse_unknown(&self, map: &Map, places: Places) -> Result<()> {
        let mut is_met = vec![false; self.unknown.len()];
        let mut labels = HashSet::new();
        let mut firsts = Vec::new();
        for (index, tile) in map.tiles.iter().enumerate() {
            let number = tile.wrapping_sub(FIRST_UNKNOWN) as usize;
            let is_new = is_met.get_mut(number).is_some_and(|is_met| !std::mem::replace(is_met, true));
            if is_new && labels.insert(&self.unknown[number]) {
                firsts.push((&self.unknown[number], map.point(index)));
            }
        }
        let Some(&(example, _)) = firsts.first() else { return Ok(()) };
        let show = |&(label, at): &(&String, _)| format!("{} ({})", quoted(label), places.name(at));
        let mut list: Vec<_> = firsts.iter().take(MOST_LISTED).map(show).collect();
        if firsts.len() > MOST_LISTED {
            list.push(format!("and {} more", firsts.len() - MOST_LISTED));
        }
        bail!(Unknown { noun: self.noun, list: list.join(", "), example: example.clone() })
    }
}

/// Marks that need a legend. A recipe takes one in another way than a command line, so it words its own advice.
#[derive(Debug)]
pub struct Unknown {
    noun: &'static str,
    list: String,
    example: String,
}

impl Unknown {
    pub fn for_recipe(&self) -> String {
        let Self { noun, list, example } = self;
        format!(
            "unknown {noun}: {list}; say what each is beside file, as in legend = {{ {} = \"wall\" }}",
            quoted(example)
        )
    }
}

impl std::fmt::Display for Unknown {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { noun, list, example } = self;
        let flag = quoted(&format!("{example}=wall"));
        write!(out, "unknown {noun}: {list}; say what each is, as in --legend {flag}, or give --legend-file or --tiles")
    }
}
