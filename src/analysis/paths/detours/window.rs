//! The part of a map that a search may reach, as a byte for each tile, so that a step is one load and one store.

use crate::error::Result;
use crate::grid::{FOUR_WAYS, Point, Rect, TileView};
use crate::memory;
use alloc::vec::Vec;
use core::hint::select_unpredictable;

/// Tiles are read from the map in blocks of this size, when first needed. It trades time only.
const BLOCK: Rect = Rect::new(0, 0, 16, 8);

// What a cell holds.
const UNREAD: u8 = 0;
const OPEN: u8 = 1;
const WALL: u8 = 2;
/// This, plus the place in `FOUR_WAYS` of the step into it.
const ENTERED: u8 = 3;

/// The cells are kept apart from it, since the compiler must assume that writing a byte may change any field.
pub struct Window<'a> {
    pub view: TileView<'a>,
    /// In whole blocks. What is off the map reads as wall, so a step needs no check of the map's edges.
    pub bounds: Rect,
}

impl<'a> Window<'a> {
    pub fn covering(view: TileView<'a>, area: Rect) -> Self {
        let (width, height) = (area.width.next_multiple_of(BLOCK.width), area.height.next_multiple_of(BLOCK.height));
        Self { view, bounds: Rect { width, height, ..area } }
    }

    /// Cells in which only the start has been entered.
    pub fn new_cells(&self, start: Point) -> Result<Vec<u8>> {
        let mut cells = memory::zeroed(self.bounds.area())?;
        self.read_block(&mut cells, self.bounds.place_of(start));
        cells[self.bounds.place_of(start)] = ENTERED;
        Ok(cells)
    }

    /// Notes the way into a tile, if it is walkable and new, which no branch could predict.
    #[inline(always)]
    pub fn enter(&self, cells: &mut [u8], place: usize, way: u8) -> bool {
        let mut cell = cells[place];
        if cell == UNREAD {
            cell = self.read_block(cells, place);
        }
        cells[place] = select_unpredictable(cell == OPEN, ENTERED + way, cell);
        cell == OPEN
    }

    pub fn has_entered(&self, cells: &[u8], at: Point) -> bool {
        self.bounds.contains(at) && cells[self.bounds.place_of(at)] >= ENTERED
    }

    /// The tile from which this one was entered.
    pub fn before(&self, cells: &[u8], at: Point) -> Point {
        at - FOUR_WAYS[usize::from(cells[self.bounds.place_of(at)] - ENTERED)]
    }

    /// Fills the block that holds a cell, and returns that cell.
    #[cold]
    #[inline(never)]
    fn read_block(&self, cells: &mut [u8], place: usize) -> u8 {
        let (bounds, view) = (self.bounds, self.view);
        let (x, y) = (place % bounds.width as usize, place / bounds.width as usize);
        let corner = Point::new(x as i32 & -(BLOCK.width as i32), y as i32 & -(BLOCK.height as i32));
        let block = BLOCK.moved(bounds.corner() + corner);
        let firsts = |rect: Rect| rect.rows().map(move |y| Point::new(rect.x, y));

        // Spelled out, so that a whole block's rows have a known length, and take a few vector instructions.
        if view.whole().encloses(block) {
            firsts(block).for_each(|first| self.read_row(cells, first, BLOCK.width));
        } else {
            firsts(block).for_each(|first| cells[bounds.place_of(first)..][..BLOCK.width as usize].fill(WALL));
            let on_map = view.whole().overlap(block);
            if !on_map.is_empty() {
                firsts(on_map).for_each(|first| self.read_row(cells, first, on_map.width));
            }
        }
        cells[place]
    }

    #[inline(always)]
    fn read_row(&self, cells: &mut [u8], first: Point, len: u32) {
        let (tiles, threshold) = (&self.view.tiles()[self.view.index(first)..][..len as usize], self.view.threshold);
        for (cell, &tile) in cells[self.bounds.place_of(first)..][..len as usize].iter_mut().zip(tiles) {
            *cell = if tile >= threshold { OPEN } else { WALL };
        }
    }
}
