//! Choosing a map's layers, and laying their tiles over each other.

use super::model::{Data, Layer, TiledMap};
use super::projection::{Projection, Vector, sum};
use super::tilesets::Tilesets;
use super::{ID_BITS, data};
use crate::reading::drawing::BLANK;
use crate::reading::meanings::{Meanings, SEE_THROUGH};
use crate::reading::{limits, quoted};
use anyhow::{Context, Result, bail, ensure};
use drunkard::Point;

/// A longer list would bury the message.
const MOST_NAMES_LISTED: usize = 24;

pub struct Placed<'a> {
    pub layer: &'a Layer<'a>,
    /// In pixels, with those of its groups.
    pub offset: Vector,
    is_chosen: bool,
}

/// A box of tiles, in the map's own coordinates.
#[derive(Clone, Copy, PartialEq)]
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
    flatten(&map.layers, [0.0, 0.0], names.is_empty(), names, &mut all);
    if let Some(missing) = names.iter().find(|&name| all.iter().all(|placed| placed.layer.name != *name)) {
        let known: Vec<_> = all.iter().take(MOST_NAMES_LISTED).map(|placed| quoted(&placed.layer.name)).collect();
        bail!("it has no layer {}, only {}", quoted(missing), known.join(", "));
    }
    all.retain(|placed| placed.is_chosen);
    Ok(all)
}

fn flatten<'a>(layers: &'a [Layer], from: Vector, in_chosen: bool, names: &[String], all: &mut Vec<Placed<'a>>) {
    for layer in layers {
        let offset = sum(from, [layer.offsetx, layer.offsety]);
        let is_chosen = names.contains(&layer.name) || (in_chosen && layer.visible != Some(false));
        all.push(Placed { layer, offset, is_chosen });
        flatten(&layer.layers, offset, is_chosen, names, all);
    }
}

/// An infinite map is cut down to what is drawn on it. Any other grows to hold what an offset moves past its edge.
pub fn draw(map: &TiledMap, layers: &[Placed], sets: &Tilesets, meanings: &mut Meanings) -> Result<(Window, Vec<u32>)> {
    let pieces = pieces(map, layers)?;
    let declared = if map.infinite { None } else { Some(Window::declared(map)?) };
    let has_objects = layers.iter().any(|placed| !placed.layer.objects.is_empty());
    ensure!(!pieces.is_empty() || (has_objects && !map.infinite), "it shows no layer with tiles");
    limits::check_layers(pieces.iter().map(|piece| piece.window.area() as u64).sum())?;
    let windows = pieces.iter().map(|piece| piece.window).chain(declared);
    let whole = around(windows).context("its chunks or layers are too far apart")?;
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
    if declared == Some(whole) {
        return Ok((whole, tiles));
    }
    let kept = around(drawn_part(whole, &tiles).into_iter().chain(declared)).unwrap_or(whole);
    let row = |y: i64| &tiles[whole.index(kept.left, y)..][..kept.size.0 as usize];
    Ok((kept, (kept.top..).take(kept.size.1 as usize).flat_map(row).copied().collect()))
}

fn pieces<'a>(map: &TiledMap, layers: &[Placed<'a>]) -> Result<Vec<Piece<'a>>> {
    let mut pieces = Vec::new();
    let projection = Projection::of(map);
    for &Placed { layer, offset, .. } in layers {
        let [across, down] = projection.as_ref().map_or([0, 0], |projection| projection.shift(offset));
        let left = i64::from(across) + i64::from(layer.x as i32);
        let top = i64::from(down) + i64::from(layer.y as i32);
        if map.infinite {
            for chunk in &layer.chunks {
                let size = limits::checked_size(chunk.width.into(), chunk.height.into())?;
                let window = Window { left: left + i64::from(chunk.x), top: top + i64::from(chunk.y), size };
                pieces.push(Piece { window, data: &chunk.data, layer });
            }
        } else if let Some(data) = &layer.data {
            let window = Window { left, top, ..Window::declared(map)? };
            pieces.push(Piece { window, data, layer });
        }
    }
    Ok(pieces)
}

fn around(windows: impl Iterator<Item = Window>) -> Result<Window> {
    let (mut left, mut top, mut right, mut bottom) = (i64::MAX, i64::MAX, i64::MIN, i64::MIN);
    for window in windows {
        left = left.min(window.left);
        top = top.min(window.top);
        right = right.max(window.left + i64::from(window.size.0));
        bottom = bottom.max(window.top + i64::from(window.size.1));
    }
    Ok(Window { left, top, size: limits::checked_size(right.saturating_sub(left), bottom.saturating_sub(top))? })
}

fn drawn_part(whole: Window, tiles: &[u32]) -> Option<Window> {
    let rows = || tiles.chunks(whole.size.0 as usize);
    let is_drawn = |tile: &u32| *tile != BLANK;
    let is_row_drawn = |row: &[u32]| row.iter().any(is_drawn);
    let left = rows().filter_map(|row| row.iter().position(is_drawn)).min()?;
    let right = rows().filter_map(|row| row.iter().rposition(is_drawn)).max()?;
    let (top, bottom) = (rows().position(is_row_drawn)?, rows().rposition(is_row_drawn)?);
    let size = ((right + 1 - left) as u32, (bottom + 1 - top) as u32);
    Some(Window { left: whole.left + left as i64, top: whole.top + top as i64, size })
}

impl Window {
    /// Of a map that is not infinite.
    pub fn declared(map: &TiledMap) -> Result<Self> {
        Ok(Self { left: 0, top: 0, size: limits::checked_size(map.width, map.height)? })
    }

    /// For a place in tiles from the top left. `None` if it is outside.
    pub fn tile_at(self, [x, y]: Vector) -> Option<Point> {
        let tile = |place: f64, side: u32| (0.0..f64::from(side)).contains(&place).then_some(place as i32);
        Some(Point::new(tile(x, self.size.0)?, tile(y, self.size.1)?))
    }

    /// Where a tile, counted from the top left, is among them all.
    pub fn place_of(self, tile: Point) -> usize {
        tile.y as usize * self.size.0 as usize + tile.x as usize
    }

    pub fn point_at(self, place: usize) -> Point {
        let width = self.size.0 as usize;
        Point::new((place % width) as i32, (place / width) as i32)
    }

    fn area(self) -> usize {
        self.size.0 as usize * self.size.1 as usize
    }

    fn index(self, x: i64, y: i64) -> usize {
        (y - self.top) as usize * self.size.0 as usize + (x - self.left) as usize
    }
}
