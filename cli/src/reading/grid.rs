//! A bare grid of cells, as in CSV or JSON's lists, which does not say how its tiles are numbered.

use super::drawing::{BLANK, Drawing, Places};
use super::meanings::{Mark, Meanings, Unknown};
use super::tiled::ID_BITS;
use super::tileset::Tileset;
use super::{Options, numbering};
use anyhow::Result;
use drunkard_formats::kinds::{self, Description};
use drunkard_formats::maps::Map;
use std::collections::HashMap;

/// Codes from here on are words. Those below are numbers.
const FIRST_WORD: u64 = 1 << 32;

/// Turns cells into tiles.
pub struct Cells<'a> {
    meanings: Meanings<'a>,
    words: HashMap<String, u64>,
    options: &'a Options,
    is_numbering_known: bool,
}

/// Unless the user gave the numbering, it is the standard one, or else that of the built-in recipes.
pub fn read(options: &Options, read_with: impl Fn(Cells) -> Result<Drawing>) -> Result<Drawing> {
    let read_as = |tileset| read_with(Cells { is_numbering_known: false, ..Cells::new(tileset, options)? });
    let outcome = read_as(Tileset::standard_or(options.tiles.as_deref()));
    if options.tiles.is_some() || !options.legend.is_empty() {
        return outcome;
    }
    match outcome {
        Ok(mut drawing) => {
            if !is_like_a_level(&drawing.map) {
                drawing.warnings.push("few of its tiles are floor, so its values may be a recipe's own: if so, name that recipe with --tiles".into());
            }
            Ok(drawing)
        }
        Err(error) if error.is::<Unknown>() => {
            let as_built_in = read_as(Tileset(kinds::COMMON.clone())).ok();
            let mut drawing = as_built_in.filter(|drawing| is_like_a_level(&drawing.map)).ok_or(error)?;
            drawing.warnings.push("its values were read as the built-in recipes' tiles: if that is right, give --tiles dungeon to hide this warning".into());
            Ok(drawing)
        }
        Err(error) => Err(error),
    }
}

/// Whether no kind to walk on is commoner than floor. Outdoors grass may be, so one pair of stairs will do instead.
pub fn is_like_a_level(map: &Map) -> bool {
    let mut counts = vec![0_u32; map.kinds.len()];
    map.tiles.iter().filter(|&&tile| tile != BLANK).for_each(|&tile| counts[tile as usize] += 1);
    let count_of = |name| map.kind_named(name).map_or(0, |kind| counts[kind as usize]);
    let floor = count_of("floor");
    let is_mostly_floor = map.kinds.iter().zip(&counts).all(|(kind, &count)| !kind.is_walkable || count <= floor);
    is_mostly_floor || (count_of("stairs_up") == 1 && count_of("stairs_down") == 1)
}

impl<'a> Cells<'a> {
    /// For a file that says what its values are.
    pub fn new(tileset: Tileset, options: &'a Options) -> Result<Self> {
        let meanings = Meanings::over(tileset, "values", options)?;
        Ok(Self { meanings, words: HashMap::new(), options, is_numbering_known: true })
    }

    /// A cell may hold a value, a symbol, a tile's name or nothing.
    #[inline]
    pub fn tile(&mut self, cell: &[u8]) -> Result<u32> {
        match *cell {
            // Nearly every cell, and parsing it would take most of the time.
            [digit @ b'0'..=b'9'] => self.value(u32::from(digit - b'0')),
            _ => self.word(str::from_utf8(cell)?.trim()),
        }
    }

    fn word(&mut self, word: &str) -> Result<u32> {
        match whole_number(word) {
            // Tiled's export has -1 for an empty cell, and flips in the highest bits.
            Some(-1) => Ok(BLANK),
            Some(number) => self.value(number as u32 & ID_BITS),
            None if word.is_empty() => Ok(BLANK),
            None => {
                let next_code = FIRST_WORD + self.words.len() as u64;
                let code = *self.words.entry(word.into()).or_insert(next_code);
                self.meanings.tile(code, |tileset| word_mark(word, tileset))
            }
        }
    }

    #[inline]
    pub fn value(&mut self, value: u32) -> Result<u32> {
        self.meanings.tile(value.into(), |tileset| Mark::value(value, tileset))
    }

    pub fn finish(self, size: (u32, u32), tiles: Vec<u32>, places: Places) -> Result<Drawing> {
        if !self.is_numbering_known {
            numbering::check(self.options, |value| self.meanings.has_met(value))?;
        }
        self.meanings.finish(size, tiles, places)
    }
}

/// A spreadsheet may write 1 as 1.0 or 1,0, and NumPy as 1.000000000000000000e+00.
pub fn whole_number(word: &str) -> Option<i32> {
    let is_whole = |number: &f64| f64::from(*number as i32) == *number;
    // Three digits after a comma are more likely thousands.
    let with_point = || word.split_once(',').filter(|parts| parts.1.len() != 3).map(|_| word.replacen(',', ".", 1));
    let real = || word.parse().ok().or_else(|| with_point()?.parse().ok());
    word.parse().ok().or_else(|| real().filter(is_whole).map(|number| number as i32))
}

fn word_mark(word: &str, tileset: &Tileset) -> Mark {
    match word.parse() {
        Ok(symbol) => Mark::symbol(symbol, tileset),
        Err(_) => Mark { label: word.into(), default: Some(Description::named(word)), ..Mark::default() },
    }
}
