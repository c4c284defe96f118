//! Reading a map that someone drew as text.

mod spaces;
mod stairs;

use crate::maps::Map;
use anyhow::{Context, Result, bail, ensure};
use drunkard::{Drunkard, Error, LegendEntry, MAX_TILES, Palette, Placement, Point, VaultOptions};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

pub struct Drawing {
    pub map: Map,
    /// What the author may not have meant.
    pub warnings: Vec<String>,
    frame: Frame,
}

/// Reads a text map as the library reads a vault. `space` is the tile for spaces inside its outline.
pub fn read(path: &Path, space: Option<u32>) -> Result<Drawing> {
    let read = || {
        let mut drawing = Drawing::parse(&read_text(path)?)?;
        drawing.fill_spaces(space)?;
        anyhow::Ok(drawing)
    };
    read().with_context(|| format!("cannot read {path:?}"))
}

fn read_text(path: &Path) -> Result<String> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    // The library reads no more than this, and the source may be endless.
    let text = io::read_to_string(source.take(u64::from(MAX_TILES) + 1))?;
    ensure!(text.len() <= MAX_TILES as usize, "it is over 2^30 bytes");
    Ok(text)
}

impl Drawing {
    /// Leaves `spaces::BLANK` wherever nothing is drawn.
    fn parse(text: &str) -> Result<Self> {
        let frame = Frame::around(text).ok_or(Error::ArtEmpty)?;
        let mut map = Map::new(frame.width, frame.height)?;
        map.tiles.fill(spaces::BLANK);
        let legend: Vec<_> = (0..).zip(&*map.kinds).map(|(tile, kind)| LegendEntry::new(kind.symbol, tile)).collect();
        let options = VaultOptions { legend: &legend, placement: Placement::AtPoint, ..Default::default() };
        Drunkard::over(&mut map.tiles, map.width, map.height)?.stamp_vault(text, &options)?;
        Ok(Self { map, warnings: Vec::new(), frame })
    }

    fn fill_spaces(&mut self, space: Option<u32>) -> Result<()> {
        let wall = Palette::default().wall;
        let beside_floor = spaces::fill_outside(&mut self.map, wall);
        if let Some(gap) = beside_floor.filter(|_| space != Some(wall)) {
            let place = self.frame.place(gap);
            self.warnings
                .push(format!("the outline is open at {place}, so spaces there are wall: --space wall agrees"));
        }
        let Some(enclosed) = self.map.find(spaces::BLANK).next() else { return Ok(()) };
        let Some(space) = space else {
            let place = self.frame.place(enclosed);
            bail!("the space at {place} is inside the map: say what it is, with --space floor or --space wall");
        };
        self.map.tiles.iter_mut().filter(|tile| **tile == spaces::BLANK).for_each(|tile| *tile = space);
        Ok(())
    }

    /// Fills the map's lists of stairs, which takes a search of the whole map.
    pub fn list_stairs(&mut self) -> Result<()> {
        let Palette { stairs_up, stairs_down, .. } = Palette::default();
        let ups: Vec<_> = self.map.find(stairs_up).collect();
        let downs: Vec<_> = self.map.find(stairs_down).collect();
        if let (Some(&up), Some(&down)) = (ups.first(), downs.first()) {
            self.map.stairs = stairs::nearest_pair(&self.map, &ups, &downs)?;
            if self.map.stairs.is_none() {
                let (up, down) = (self.frame.place(up), self.frame.place(down));
                self.warnings.push(format!("no walk joins the stairs at {up} and {down}, so they have no distance"));
            }
        }
        self.map.other_stairs = ups.into_iter().chain(downs).filter(|&at| !self.map.is_paired_stair(at)).collect();
        Ok(())
    }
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
        let lines =
            text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.trim_end_matches('\r').split('\r'));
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

    /// Where a tile is, as an editor shows it.
    fn place(&self, tile: Point) -> String {
        format!("line {}, column {}", self.top + tile.y as u32 + 1, self.left + tile.x as u32 + 1)
    }
}
