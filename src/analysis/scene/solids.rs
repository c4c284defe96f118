//! Which tiles are solid, with a ring of what lies beyond them.

use crate::error::{Error, Result};
use crate::grid::{BitGrid, Ones, Point, Rect, TileView};
use crate::memory;
use core::ops::Range;

/// Up to this many values, a vectorised pass for each is faster than one pass that searches them.
const MOST_PASSES: usize = 16;

/// What lies beyond the edge of the tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub enum Beyond {
    /// Solid tiles, so that a level's outer wall has no rim.
    #[default]
    Solid = 0,
    /// Open tiles.
    Open = 1,
    /// More of the nearest tile.
    Nearest = 2,
    /// The outermost tiles are only there to say. Results leave them out, and count from the first tile inside them.
    Margin = 3,
}

/// Which tiles are solid.
#[derive(Clone, Copy, Debug, Default)]
pub struct SceneOptions<'a> {
    /// The solid values. By default, the unwalkable ones.
    pub solid: Option<&'a [u32]>,
    /// What lies beyond the edge.
    pub beyond: Beyond,
}

/// The solid tiles of a map, to draw or to collide with.
///
/// ```
/// use drunkard::{Autotile, Rect, SceneOptions, Solids, TileView};
///
/// let view = TileView::new(&[0, 0, 1, 0, 0, 1], 3, 2, 1)?;
/// let solids = Solids::new(view, &SceneOptions::default())?;
/// assert_eq!(solids.wall_rects()?, [Rect::new(0, 0, 2, 2)]);
/// assert_eq!(solids.autotile(Autotile::Edge16)?, [15, 13, 255, 15, 13, 255]);
/// # Ok::<(), drunkard::Error>(())
/// ```
pub struct Solids {
    /// With the ring, so the map's tile (x, y) is at (x + 1, y + 1).
    pub(super) bits: BitGrid,
}

/// The tiles round each of 64 corners in a line. Corner (x, y) is the top left of the map's tile (x, y).
#[derive(Clone, Copy)]
pub(super) struct Corners {
    pub north_west: u64,
    pub north_east: u64,
    pub south_west: u64,
    pub south_east: u64,
}

impl Solids {
    /// Finds the solid tiles. There must be at least one tile, inside the margin if there is one.
    pub fn new(view: TileView, options: &SceneOptions) -> Result<Self> {
        let has_margin = options.beyond == Beyond::Margin;
        let shortest_side = if has_margin { 3 } else { 1 };
        Error::SceneSize.unless(view.whole().width.min(view.whole().height) >= shortest_side)?;

        let ringed = if has_margin { view.whole() } else { view.whole().grown(1) };
        let threshold = view.threshold;
        let bits = match options.solid {
            None => view.bits_where(ringed, move |tile| tile < threshold)?,
            Some(values) => bits_among(view, ringed, values)?,
        };
        let mut solids = Self { bits };
        match options.beyond {
            Beyond::Solid => solids.ring().into_iter().for_each(|side| solids.bits.set_rect(side)),
            Beyond::Nearest => solids.repeat_edges(),
            Beyond::Open | Beyond::Margin => {}
        }
        Ok(solids)
    }

    /// The width and height of the map, less any margin.
    pub fn size(&self) -> (u32, u32) {
        let ringed = self.bits.whole();
        (ringed.width - 2, ringed.height - 2)
    }

    /// The same with nothing beyond the edge, where shapes end.
    pub(super) fn alone(&self) -> Result<Self> {
        let mut bits = self.bits.try_clone()?;
        self.ring().into_iter().for_each(|side| bits.clear_rect(side));
        Ok(Self { bits })
    }

    /// The corners of line `y`, 64 at a time, each lot with its first column.
    #[inline(always)]
    pub(super) fn corners(&self, y: i32) -> impl Iterator<Item = (usize, Corners)> {
        let (above, below) = (self.bits.row(y), self.bits.row(y + 1));
        let shifted = |row: &[u64], word: usize| row[word] >> 1 | row.get(word + 1).map_or(0, |next| next << 63);
        (0..above.len()).map(move |word| {
            let corners = Corners {
                north_west: above[word],
                north_east: shifted(above, word),
                south_west: below[word],
                south_east: shifted(below, word),
            };
            (word * 64, corners)
        })
    }

    /// The lines of corners, from the top of the first row to the bottom of the last.
    pub(super) fn lines(&self) -> Range<i32> {
        0..self.size().1 as i32 + 1
    }

    fn ring(&self) -> [Rect; 4] {
        let Rect { width, height, .. } = self.bits.whole();
        let last = self.bits.whole().last();
        [
            Rect::new(0, 0, width, 1),
            Rect::new(0, last.y, width, 1),
            Rect::new(0, 0, 1, height),
            Rect::new(last.x, 0, 1, height),
        ]
    }

    fn repeat_edges(&mut self) {
        let last = self.bits.whole().last();
        for y in 1..last.y {
            for (edge, beyond) in [(1, 0), (last.x - 1, last.x)] {
                if self.bits.get(Point::new(edge, y)) {
                    self.bits.set(Point::new(beyond, y));
                }
            }
        }
        let stride = self.bits.stride();
        for (edge, beyond) in [(1, 0), (last.y as usize - 1, last.y as usize)] {
            self.bits.words.copy_within(edge * stride..(edge + 1) * stride, beyond * stride);
        }
    }
}

impl Corners {
    /// Those with just three solid tiles round them.
    #[inline(always)]
    pub fn concave(self) -> u64 {
        let Self { north_west, north_east, south_west, south_east } = self;
        (north_west & north_east & (south_west ^ south_east)) | (south_west & south_east & (north_west ^ north_east))
    }
}

fn bits_among(view: TileView, rect: Rect, values: &[u32]) -> Result<BitGrid> {
    if values.len() > MOST_PASSES {
        let mut sorted = memory::copied(values)?;
        sorted.sort_unstable();
        return view.bits_where(rect, |tile| sorted.binary_search(&tile).is_ok());
    }
    let mut bits = BitGrid::new(rect.width, rect.height)?;
    for &value in values {
        bits.combine(&view.bits_where(rect, move |tile| tile == value)?, |found, more| found | more);
    }
    Ok(bits)
}

/// Calls `visit` with each set bit of a row that is in `columns`.
#[inline(always)]
pub(super) fn for_each_one(row: &[u64], columns: Range<usize>, mut visit: impl FnMut(usize)) {
    BitGrid::for_each_word(row.len(), Rect::run(0, columns), |word, mask| {
        Ones(row[word] & mask).for_each(|bit| visit(word * 64 + bit as usize));
    });
}
