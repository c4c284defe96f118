//! A borrowed look at any tiles.

use super::packing::pack_on;
use super::{BitGrid, Point, Rect, checked_area};
use crate::error::{Error, Result};
use crate::sys::fastest;

/// Any tiles, to ask questions about. It needs no handle.
///
/// ```
/// use drunkard::{Neighbours, TileView};
///
/// let view = TileView::new(&[1, 0, 1, 1, 0, 1], 3, 2, 1)?;
/// assert_eq!(drunkard::count_regions(view, Neighbours::Four)?, 2);
/// # Ok::<(), drunkard::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct TileView<'a> {
    pub(crate) tiles: &'a [u32],
    pub(super) width: u32,
    pub(super) height: u32,
    pub(crate) threshold: u32,
}

impl<'a> TileView<'a> {
    /// The tiles lie row by row. Those at or above `threshold` are walkable.
    pub fn new(tiles: &'a [u32], width: u32, height: u32, threshold: u32) -> Result<Self> {
        Error::TileCount.unless(tiles.len() == checked_area(width, height)?)?;
        Ok(Self { tiles, width, height, threshold })
    }

    /// The tiles, row by row.
    pub fn tiles(&self) -> &'a [u32] {
        self.tiles
    }

    /// The rectangle of all the tiles.
    #[inline(always)]
    pub fn whole(&self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }

    /// The tile at a point, if that is on the map.
    #[inline(always)]
    pub fn get(&self, point: Point) -> Option<u32> {
        self.whole().contains(point).then(|| self.tiles[self.index(point)])
    }

    #[inline(always)]
    pub(crate) fn index(&self, point: Point) -> usize {
        self.whole().place_of(point)
    }

    /// The tiles of `rect` that pass `test`. It may reach one tile off the map, where none do.
    pub(crate) fn bits_where(&self, rect: Rect, test: impl Fn(u32) -> bool) -> Result<BitGrid> {
        self.scan(rect, test, |_| false).map(|(bits, _)| bits)
    }

    /// The walkable tiles of `rect`, and whether any of its tiles is notable: one pass, where there is seldom any.
    pub(crate) fn walkable_noting(&self, rect: Rect, is_notable: impl Fn(u32) -> bool) -> Result<(BitGrid, bool)> {
        let threshold = self.threshold;
        self.scan(rect, move |tile| tile >= threshold, is_notable)
    }

    fn scan(
        &self,
        rect: Rect,
        test: impl Fn(u32) -> bool,
        is_notable: impl Fn(u32) -> bool,
    ) -> Result<(BitGrid, bool)> {
        let mut bits = BitGrid::new(rect.width, rect.height)?;
        let on_map = self.whole().overlap(rect);
        if on_map.is_empty() {
            return Ok((bits, false));
        }
        let stride = bits.stride();
        let bit_rows = bits.words[(on_map.y - rect.y) as usize * stride..].chunks_exact_mut(stride);
        let tiles = &self.tiles[self.index(on_map.corner())..=self.index(on_map.last())];
        let rows = bit_rows.zip(tiles.chunks(self.width as usize));
        let has_notable = fastest(
            #[inline(always)]
            move |cpu| {
                let mut notable = 0;
                for (row, tiles) in rows {
                    let tiles = &tiles[..on_map.width as usize];
                    let (whole, rest) = tiles.as_chunks::<64>();
                    for (word, tiles) in row.iter_mut().zip(whole) {
                        *word = pack_on(cpu, tiles, &test);
                        notable |= pack_on(cpu, tiles, &is_notable);
                    }
                    if !rest.is_empty() {
                        row[whole.len()] = pack_on(cpu, rest, &test);
                        notable |= pack_on(cpu, rest, &is_notable);
                    }
                    if rect.x < 0 {
                        let mut carry = 0;
                        row.iter_mut().for_each(|word| (*word, carry) = (*word << 1 | carry, *word >> 63));
                    }
                }
                notable != 0
            },
        );
        Ok((bits, has_notable))
    }

    /// Whether every tile has this value.
    pub(crate) fn is_all(&self, value: u32) -> bool {
        /// How many tiles are read between looks at the answer: enough to fill the vectors, and still stop early.
        const BATCH: usize = 512;
        fastest(
            #[inline(always)]
            |_| {
                for batch in self.tiles.chunks(BATCH) {
                    if batch.iter().fold(0, |differences, tile| differences | tile ^ value) != 0 {
                        return false;
                    }
                }
                true
            },
        )
    }

    pub(crate) fn walkable_in(&self, rect: Rect) -> Result<BitGrid> {
        let threshold = self.threshold;
        self.bits_where(rect, move |tile| tile >= threshold)
    }

    pub(crate) fn walkable(&self) -> Result<BitGrid> {
        self.walkable_in(self.whole())
    }

    /// False off the map.
    #[inline(always)]
    pub fn is_walkable(&self, point: Point) -> bool {
        self.whole().contains(point) && self.tiles[self.index(point)] >= self.threshold
    }

    pub(crate) fn count_of(&self, value: u32) -> u32 {
        fastest(
            #[inline(always)]
            |_| self.tiles.iter().fold(0, |count, &tile| count + u32::from(tile == value)),
        )
    }

    pub(crate) fn count_walkable(&self) -> usize {
        self.tiles.iter().filter(|&&tile| tile >= self.threshold).count()
    }
}
