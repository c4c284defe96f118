//! Choosing a map's layers, and laying their tiles over each other.

use super::model::{Data, Layer, TiledMap};
use super::tilesets::Tilesets;
use super::{ID_BITS, data};
use crate::reading::drawing::BLANK;
use crate::reading::meanings::{Meanings, SEE_THROUGH};
use crate::reading::{limits, quoted};
use anyhow::{Context, Result, bail, ensure};

/// A longer list would bury the message.
const MOST_NAMES_LISTED: usize = 24;

pub struct Placed<'a> {
    pub layer: &'a Layer<'a>,
    /// In pixels, with those of its groups.
    pub offset: (f64, f64),
    is_chosen: bool,
}

/// A box of tiles, in the map's own coordinates.
#[derive(Clone, Copy)]
pub struct Window {
    pub left: i64,
    pub top: i64,
    pub size: (u32, u32),
}

/// A chunk, or the whole of a finite layer.
struct Piece<'a> {
    window: Window,
    data: &'a Data<'a>,
    layer: &'a Layer<'a>,
}

/// From the bottom up: those that are named or are in a group that is, or with no names, those that are visible.
pub fn choose<'a>(map: &'a TiledMap, names: &[String]) -> Result<Vec<Placed<'a>>> {
    let mut all = Vec::new();
    flatten(&map.layers, (0.0, 0.0), names.is_empty(), names, &mut all);
    if let Some(missing) = names.iter().find(|&name| all.iter().all(|placed| placed.layer.name != *name)) {
        let known: Vec<_> = all.iter().take(MOST_NAMES_LISTED).map(|placed| quoted(&placed.layer.name)).collect();
        bail!("it has no layer {}, only {}", quoted(missing), known.join(", "));
    }
    all.retain(|placed| placed.is_chosen);
    Ok(all)
}

fn flatten<'a>(layers: &'a [Layer], from: (f64, f64), in_chosen: bool, names: &[String], all: &mut Vec<Placed<'a>>) {
    for layer in layers {
        let offset = (from.0 + layer.offsetx, from.1 + layer.offsety);
        let is_chosen = names.contains(&layer.name) || (in_chosen && layer.visible != Some(false));
        all.push(Placed { layer, offset, is_chosen });
        flatten(&layer.layers, offset, is_chosen, names, all);
    }
}

/// An infinite map is cut down to what is drawn on it.
pub fn draw(map: &TiledMap, layers: &[Placed], sets: &Tilesets, meanings: &mut Meanings) -> Result<(Window, Vec<u32>)> {
    let pieces = pieces(map, layers)?;
    ensure!(!pieces.is_empty(), "it shows no layer with tiles");
    limits::check_layers(pieces.iter().map(|piece| piece.window.area() as u64).sum())?;
    let whole = around(&pieces).context("its chunks are too far apart")?;
    let mut tiles = vec![BLANK; whole.area()];
    for Piece { window, data, layer } in pieces {
        let gids =
            data::decode(data, layer, window.area()).with_context(|| format!("layer {}", quoted(&layer.name)))?;
        for (y, row) in (window.top..).zip(gids.chunks(window.size.0 as usize)) {
            let places = &mut tiles[whole.index(window.left, y)..];
            for (place, gid) in places.iter_mut().zip(row.iter().map(|gid| gid & ID_BITS)).filter(|pair| pair.1 != 0) {
                let tile = meanings.tile(gid.into(), |_| sets.mark(gid))?;
                *place = if tile == SEE_THROUGH { *place } else { tile };
            }
        }
    }
    Ok(if map.infinite { cropped(whole, tiles) } else { (whole, tiles) })
}

fn pieces<'a>(map: &TiledMap, layers: &[Placed<'a>]) -> Result<Vec<Piece<'a>>> {
    let mut pieces = Vec::new();
    for &Placed { layer, .. } in layers {
        if map.infinite {
            for chunk in &layer.chunks {
                let size = limits::checked_size(chunk.width.into(), chunk.height.into())?;
                let window = Window { left: chunk.x.into(), top: chunk.y.into(), size };
                pieces.push(Piece { window, data: &chunk.data, layer });
            }
        } else if let Some(data) = &layer.data {
            let window = Window { left: 0, top: 0, size: limits::checked_size(map.width, map.height)? };
            pieces.push(Piece { window, data, layer });
        }
    }
    Ok(pieces)
}

fn around(pieces: &[Piece]) -> Result<Window> {
    let (mut left, mut top, mut right, mut bottom) = (i64::MAX, i64::MAX, i64::MIN, i64::MIN);
    for Piece { window, .. } in pieces {
        left = left.min(window.left);
        top = top.min(window.top);
        right = right.max(window.left + i64::from(window.size.0));
        bottom = bottom.max(window.top + i64::from(window.size.1));
    }
    Ok(Window { left, top, size: limits::checked_size(right - left, bottom - top)? })
}

fn cropped(whole: Window, tiles: Vec<u32>) -> (Window, Vec<u32>) {
    let rows = || tiles.chunks(whole.size.0 as usize);
    let is_drawn = |tile: &u32| *tile != BLANK;
    let is_row_drawn = |row: &[u32]| row.iter().any(is_drawn);
    let edges = || {
        let left = rows().filter_map(|row| row.iter().position(is_drawn)).min()?;
        let right = rows().filter_map(|row| row.iter().rposition(is_drawn)).max()?;
        Some((left..right + 1, rows().position(is_row_drawn)?..rows().rposition(is_row_drawn)? + 1))
    };
    let Some((across, down)) = edges() else { return (whole, tiles) };
    let size = (across.len() as u32, down.len() as u32);
    let window = Window { left: whole.left + across.start as i64, top: whole.top + down.start as i64, size };
    (window, rows().take(down.end).skip(down.start).flat_map(|row| &row[across.clone()]).copied().collect())
}

impl Window {
    fn area(self) -> usize {
        self.size.0 as usize * self.size.1 as usize
    }

    fn index(self, x: i64, y: i64) -> usize {
        (y - self.top) as usize * self.size.0 as usize + (x - self.left) as usize
    }
}
