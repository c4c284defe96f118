//! Reading a vault's ASCII art.

use crate::error::Error;
use crate::grid::{Palette, Point};
use crate::memory::{self, Grow};
use crate::mistake::{Checked, Word, refuse};
use crate::stages::Written;
use alloc::vec::Vec;
use core::fmt;

/// What one character of a vault's art stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct LegendEntry {
    /// The character's Unicode code point.
    pub symbol: u32,
    /// The tile value to write.
    pub tile: u32,
}

impl LegendEntry {
    /// `symbol` stands for `tile`.
    pub const fn new(symbol: char, tile: u32) -> Self {
        Self { symbol: symbol as u32, tile }
    }
}

/// Why a vault was not stamped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VaultError {
    /// What went wrong.
    pub error: Error,
    /// The line of the character at fault, from 1; 0 if none is.
    pub line: u32,
    /// Its column, in characters from 1; 0 if none is at fault.
    pub column: u32,
}

impl From<Error> for VaultError {
    fn from(error: Error) -> Self {
        Self { error, line: 0, column: 0 }
    }
}

impl fmt::Display for VaultError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            0 => self.error.fmt(out),
            line => write!(out, "{} at line {line}, column {}", self.error, self.column),
        }
    }
}

impl core::error::Error for VaultError {}

/// The tiles that the art writes, and the size of the box around them.
#[derive(Default)]
pub struct Art {
    pub tiles: Vec<(Point, u32)>,
    pub width: u32,
    pub height: u32,
}

impl Art {
    /// As `parse`, for a recipe's art. A refusal names the character's own place in the recipe.
    pub fn read(art: &Written, legend: &[LegendEntry], palette: Palette) -> Checked<Self> {
        let fault = match Self::parse(art, legend, palette) {
            Ok(art) => return Ok(art),
            Err(fault) => fault,
        };
        let earlier_rows = art.split_inclusive('\n').take((fault.line as usize).saturating_sub(1));
        let row: usize = earlier_rows.map(str::len).sum();
        let column = (fault.column as usize).saturating_sub(1);
        let (offset, symbol) = art[row..].char_indices().nth(column).unwrap_or((0, ' '));
        let start = art.start.filter(|_| fault.line > 0);
        let place = start.map_or(art.place, |start| art.place.further(start + row + offset));
        match fault.error {
            Error::OutOfMemory => Err(fault.error.into()),
            Error::ArtSymbol => {
                let mut bytes = [0; 4];
                let symbol = Word(symbol.encode_utf8(&mut bytes));
                refuse!(
                    place,
                    "the art's {symbol} is no tile's symbol: give it to a tile in [tiles], or add it to legend"
                )
            }
            error => refuse!(place, "{error}"),
        }
    }

    /// As `read`, but each tile's value is its symbol, for art whose symbols may each stand for several tiles.
    pub fn of_symbols(art: &Written, is_known: impl Fn(char) -> bool, palette: Palette) -> Checked<Self> {
        let mut symbols = memory::collect(art.chars().map(u32::from))?;
        symbols.sort_unstable();
        symbols.dedup();
        symbols.retain(|&symbol| char::from_u32(symbol).is_some_and(&is_known));
        let legend = memory::collect(symbols.into_iter().map(|symbol| LegendEntry { symbol, tile: symbol }))?;
        Self::read(art, &legend, palette)
    }

    /// For art that `of_symbols` read.
    pub fn symbols(&self) -> impl Iterator<Item = (Point, char)> {
        self.tiles.iter().filter_map(|&(at, symbol)| Some((at, char::from_u32(symbol)?)))
    }

    pub fn parse(text: &str, legend: &[LegendEntry], palette: Palette) -> Result<Self, VaultError> {
        Error::Length.unless(text.len() <= crate::grid::MAX_TILES as usize)?;
        let built_in = usual_symbols(palette);
        let tile_of = |symbol: char| legend.iter().chain(&built_in).find(|entry| entry.symbol == symbol as u32);

        let mut art = Self::default();
        let (mut top, mut left) = (None, i32::MAX);
        let mut first_tabs = None;
        let rows = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.trim_end_matches('\r').split('\r'));
        for (line, row) in (1..).zip(rows) {
            let row = row.trim_end_matches(|symbol: char| symbol.is_whitespace() && tile_of(symbol).is_none());
            // A tab has no set width, so rows line up only if they all begin with the same ones.
            let tabs = if tile_of('\t').is_none() { through_last_leading_tab(row) } else { "" };
            if !row.is_empty() && *first_tabs.get_or_insert(tabs) != tabs {
                return Err(VaultError { error: Error::ArtIndent, line, column: 1 });
            }
            for (column, symbol) in (1..).zip(row.chars()).skip(tabs.len()) {
                match tile_of(symbol) {
                    Some(entry) => {
                        left = left.min(column as i32);
                        art.tiles.try_push((
                            Point::new(column as i32, (line - *top.get_or_insert(line)) as i32),
                            entry.tile,
                        ))?;
                    }
                    None if symbol == ' ' => {}
                    None => return Err(VaultError { error: Error::ArtSymbol, line, column }),
                }
            }
        }
        Error::ArtEmpty.unless(!art.tiles.is_empty())?;
        for (point, _) in &mut art.tiles {
            point.x -= left;
            (art.width, art.height) = (art.width.max(point.x as u32 + 1), point.y as u32 + 1);
        }
        Ok(art)
    }

    pub fn mirror(&mut self) {
        self.tiles.iter_mut().for_each(|(point, _)| point.x = self.width as i32 - 1 - point.x);
    }

    pub fn turn_clockwise(&mut self) {
        self.tiles.iter_mut().for_each(|(point, _)| *point = Point::new(self.height as i32 - 1 - point.y, point.x));
        (self.width, self.height) = (self.height, self.width);
    }
}

/// What art has without a legend.
pub fn usual_symbols(palette: Palette) -> [LegendEntry; 5] {
    let Palette { wall, floor, door, stairs_up, stairs_down } = palette;
    let symbols = [('#', wall), ('.', floor), ('+', door), ('<', stairs_up), ('>', stairs_down)];
    symbols.map(|(symbol, tile)| LegendEntry::new(symbol, tile))
}

fn through_last_leading_tab(row: &str) -> &str {
    let indent = &row[..row.len() - row.trim_start_matches([' ', '\t']).len()];
    indent.trim_end_matches(' ')
}
