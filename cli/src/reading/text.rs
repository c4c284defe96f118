//! A character for each tile, read as the library reads a vault.

use super::Options;
use super::drawing::{BLANK, Drawing, Places};
use super::limits;
use super::meanings::{Mark, Meanings};
use anyhow::{Result, ensure};
use drunkard::{Drunkard, Error, LegendEntry, Placement, VaultOptions};
use drunkard_formats::maps::Map;

/// The library searches the legend for each character, so many more would be slow.
const MOST_SYMBOLS: usize = 1024;

pub fn read(text: &str, options: &Options) -> Result<Drawing> {
    let frame = Frame::around(text).ok_or(Error::ArtEmpty)?;
    // One long line over many short ones has far more tiles than bytes.
    if u64::from(frame.width) * u64::from(frame.height) > text.len() as u64 {
        limits::checked_size(frame.width.into(), frame.height.into())?;
    }
    let mut meanings = Meanings::new("symbols", options)?;
    let mut legend = Vec::new();
    for symbol in symbols_in(text)? {
        legend.push(LegendEntry::new(symbol, meanings.tile(symbol.into(), |tileset| Mark::symbol(symbol, tileset))?));
    }
    let space = meanings.tile(' '.into(), |_| Mark { label: "space".into(), is_blank: true, ..Mark::default() })?;

    let Map { mut tiles, width, height, .. } = Map::new(frame.width, frame.height)?;
    tiles.fill(BLANK);
    let vault = VaultOptions { legend: &legend, placement: Placement::AtPoint, ..Default::default() };
    Drunkard::over(&mut tiles, width, height)?.stamp_vault(text, &vault)?;
    tiles.iter_mut().filter(|tile| **tile == BLANK).for_each(|tile| *tile = space);
    let places = Places::Text { line: i64::from(frame.top) + 1, column: i64::from(frame.left) + 1 };
    meanings.finish((width, height), tiles, places)
}

/// Each once, without white space.
fn symbols_in(text: &str) -> Result<Vec<char>> {
    let mut is_met = vec![false; char::MAX as usize + 1];
    let is_new = |&symbol: &char| !std::mem::replace(&mut is_met[symbol as usize], true) && !symbol.is_whitespace();
    let symbols: Vec<_> = text.chars().filter(is_new).collect();
    ensure!(symbols.len() <= MOST_SYMBOLS, "it has over {MOST_SYMBOLS} different symbols");
    Ok(symbols)
}

/// The box around what is drawn, in characters of the text from 0.
struct Frame {
    left: u32,
    top: u32,
    width: u32,
    height: u32,
}

impl Frame {
    fn around(text: &str) -> Option<Self> {
        // As the library counts lines, so that its messages and ours agree.
        let lines = text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'));
        let mut drawn = (0..).zip(lines.map(str::trim_end)).filter(|(_, line)| !line.is_empty()).peekable();
        let top = drawn.peek()?.0;
        let (mut left, mut right, mut bottom) = (u32::MAX, 0, 0);
        for (y, line) in drawn {
            let indent = line.chars().take_while(|symbol| symbol.is_whitespace()).count();
            left = left.min(indent as u32);
            right = right.max(line.chars().count() as u32);
            bottom = y + 1;
        }
        Some(Self { left, top, width: right - left, height: bottom - top })
    }
}
