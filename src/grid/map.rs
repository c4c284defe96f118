//! The tiles with their bounds and threshold: what marking means.

use super::adopting::Deferred;
use super::ledger::Ledger;
use super::{Locks, Palette, Point, Rect, TileView, Tiles};
use crate::error::{Error, Result};
use crate::sys;

/// The most tiles that a map, or one of its sides, may have.
pub const MAX_TILES: u32 = 1 << 30;

pub fn checked_area(width: u32, height: u32) -> Result<usize> {
    let area = width.checked_mul(height).filter(|&area| area.max(width).max(height) <= MAX_TILES);
    area.map(|area| area as usize).ok_or(Error::MapSize)
}

pub struct Map<'a> {
    pub tiles: Tiles<'a>,
    pub ledger: Ledger,
    pub threshold: u32,
    pub palette: Palette,
    /// The floor of a map in the caller's own tiles, once `connect` has dug the palette's floor into it.
    pub own_floor: Option<u32>,
    pub locks: Locks,
    pub(super) deferred: Deferred,
    width: u32,
    height: u32,
    bounds: Rect,
    /// The tiles whose eight neighbours are all in bounds.
    interior: Rect,
}

impl<'a> Map<'a> {
    pub fn new(tiles: Tiles<'a>, width: u32, height: u32) -> Result<Self> {
        let ledger = Ledger::new(checked_area(width, height)?)?;
        let bounds = Rect::new(0, 0, width, height);
        Ok(Self {
            tiles,
            ledger,
            threshold: 1,
            palette: Palette::default(),
            own_floor: None,
            locks: Locks::default(),
            deferred: Deferred::default(),
            width,
            height,
            bounds,
            interior: bounds.grown(-1),
        })
    }

    #[inline(always)]
    pub fn whole(&self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }

    #[inline(always)]
    pub fn view(&self) -> TileView<'_> {
        TileView { tiles: &self.tiles, width: self.width, height: self.height, threshold: self.threshold }
    }

    #[inline(always)]
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// The rightmost column and bottom row in bounds. On a tiny map they lie before the first.
    #[inline(always)]
    pub fn far_corner(&self) -> Point {
        Point::new(self.width as i32 - 1, self.height as i32 - 1) - self.bounds.corner()
    }

    pub fn set_border(&mut self, border: bool) {
        self.bounds = self.whole().grown(-i32::from(border));
        self.interior = self.bounds.grown(-1);
    }

    /// The rectangle that a level call works in: the caller's, or for all zeros everything inside the outermost tiles.
    pub fn work_area(&self, area: Rect) -> Result<Rect> {
        if area == Rect::default() {
            return Ok(self.whole().grown(-1));
        }
        Error::Area.unless(!area.is_empty() && self.bounds.encloses(area)).map(|()| area)
    }

    /// Writes one value to every tile that is not locked. The caller must then adopt the tiles.
    pub fn fill_unlocked(&mut self, tile: u32) {
        let Some(locks) = self.locks.bits() else { return self.tiles.fill(tile) };
        for (y, row) in locks.rows().zip(self.tiles.chunks_mut(self.width.max(1) as usize)) {
            row.chunks_mut(64)
                .zip(locks.row(y))
                .for_each(|(tiles, &locked)| super::paint(tiles, !locked, 0, tile, tile));
        }
    }

    #[inline(always)]
    pub fn index(&self, point: Point) -> usize {
        (point.y as u32).wrapping_mul(self.width).wrapping_add(point.x as u32) as usize
    }

    /// The point must be on the map.
    #[inline(always)]
    pub fn tile(&self, point: Point) -> u32 {
        self.tiles[self.index(point)]
    }

    #[inline(always)]
    pub fn point(&self, index: u32) -> Point {
        let width = self.width.max(1);
        Point::new((index % width) as i32, (index / width) as i32)
    }

    #[inline(always)]
    pub fn is_opened(&self, point: Point) -> bool {
        let index = self.index(point);
        self.whole().contains(point) && self.ledger.opened().get(index).unwrap_or_else(|| self.any_opened_in(index, 1))
    }

    /// For a run of tiles that is on the map.
    #[cold]
    #[inline(never)]
    pub fn any_opened_in(&self, start: usize, len: usize) -> bool {
        if self.is_deferred() {
            self.tiles[start..][..len].iter().any(|&tile| tile >= self.threshold)
        } else {
            self.ledger.opened().any_in(start, len)
        }
    }

    #[inline(always)]
    pub fn count_opened(&self) -> usize {
        if self.is_deferred() { sys::rarely(|| self.view().count_walkable()) } else { self.ledger.count_opened() }
    }

    #[inline(always)]
    pub fn is_marked(&self, point: Point) -> bool {
        self.whole().contains(point) && self.ledger.is_marked(self.index(point))
    }

    /// Marks the tiles at `offsets` from `centre`, none of which is more than one tile away.
    #[inline(always)]
    pub fn mark_around<const N: usize>(&mut self, centre: Point, offsets: &'static [Point; N], tile: u32) {
        let all_in_bounds = if N == 1 { self.bounds } else { self.interior }.contains(centre);
        if all_in_bounds && self.ledger.has_room_to_mark(N) {
            // Counted from the top left, so that one check of the last index covers them all.
            let (reach, width) = (i32::from(N > 1), self.width as usize);
            let first = self.index(centre - Point::new(reach, reach));
            let index = |offset: Point| first + (offset.y + reach) as usize * width + (offset.x + reach) as usize;
            let (last, tiles) = (index(Point::new(reach, reach)), &mut *self.tiles);
            if last < tiles.len() && self.ledger.covers(last) && tile >= self.threshold {
                offsets.iter().for_each(|&offset| tiles[index(offset)] = tile);
                return self.ledger.mark_few(offsets.map(index));
            }
        }
        self.mark_each(centre, offsets, tile)
    }

    #[cold]
    #[inline(never)]
    fn mark_each(&mut self, centre: Point, offsets: &[Point], tile: u32) {
        self.catch_up();
        for &offset in offsets {
            if self.bounds.contains(centre + offset) {
                let index = self.index(centre + offset);
                self.tiles[index] = tile;
                if tile >= self.threshold { self.ledger.mark_line(index, 1, 1) } else { self.ledger.close(index) }
            }
        }
    }

    /// Marks a rectangle that is in bounds, by column. The ledger must be up to date.
    #[inline(always)]
    pub fn mark_rect(&mut self, rect: Rect, tile: u32) {
        if rect.is_empty() {
            return;
        }
        let (first, stride) = (self.index(rect.corner()), self.width as usize);
        let (width, height) = (rect.width as usize, rect.height as usize);
        for start in (0..height).map(|row| first + row * stride) {
            self.tiles[start..start + width].fill(tile);
        }
        if tile >= self.threshold {
            self.ledger.mark_columns(first, width, stride, height);
        } else {
            sys::rarely(|| self.ledger.close_rows(first, width, stride, height));
        }
    }
}
