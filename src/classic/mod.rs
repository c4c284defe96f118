//! The drop-in for libdrunkard: a walker on a map, with its target, its path and its random numbers, and the plans that
//! drive it.

mod brush;
mod check;
mod path;
mod patterns;
mod place;
mod plans;
mod stagger;
mod step;

pub use patterns::{CavePattern, RoomPattern};
pub use place::Place;
pub use plans::{Pattern, Plans};
pub(crate) use plans::{PlanRun, pick_by_weight};
pub(crate) use stagger::Stagger;

use crate::error::{Error, Result};
use crate::grid::{Layout, Map, Point, Tiles, checked_area};
use crate::memory;
use crate::rng::Rng;
use path::Path;

/// A tile map and the walker that carves it.
///
/// Marking writes a tile at once. If the value is at or above the open threshold the tile is also *marked*, and
/// [`flush_marks`](Self::flush_marks) turns marked tiles into *opened* ones. A walk can so stop at floor that was there
/// before it began, without stopping at its own.
pub struct Drunkard<'a> {
    pub(crate) map: Map<'a>,
    pub(crate) rng: Rng,
    pub(crate) layout: Layout,
    position: Point,
    target: Point,
    /// The target is the ledger's picked tile, and `target` is stale. Most targets are never used, and fetching one
    /// from a long list misses the cache.
    target_is_unread: bool,
    path: Path,
    /// For the last weight used.
    stagger: Stagger,
}

impl<'a> Drunkard<'a> {
    /// A map of zeros, with a seed of its own choosing.
    pub fn new(width: u32, height: u32) -> Result<Self> {
        Self::with_tiles(Tiles::owned(memory::zeroed(checked_area(width, height)?)?), width, height)
    }

    /// Carves the caller's tiles, which lie row by row. None counts as opened yet.
    pub fn over(tiles: &'a mut [u32], width: u32, height: u32) -> Result<Self> {
        Error::TileCount.unless(tiles.len() == checked_area(width, height)?)?;
        Self::with_tiles(Tiles::borrowed(tiles), width, height)
    }

    pub(crate) fn with_tiles(tiles: Tiles<'a>, width: u32, height: u32) -> Result<Self> {
        let nowhere = Point::new(-1, -1);
        let map = Map::new(tiles, width, height)?;
        Ok(Self {
            map,
            rng: Rng::unseeded()?,
            layout: Layout::default(),
            position: nowhere,
            target: nowhere,
            target_is_unread: false,
            path: Path::None,
            stagger: Stagger::new(0.5),
        })
    }

    /// The number of columns.
    pub fn width(&self) -> u32 {
        self.map.whole().width
    }

    /// The number of rows.
    pub fn height(&self) -> u32 {
        self.map.whole().height
    }

    /// The tiles, row by row.
    pub fn tiles(&self) -> &[u32] {
        &self.map.tiles
    }

    /// The tiles, row by row. Writing to them neither marks nor opens anything.
    pub fn tiles_mut(&mut self) -> &mut [u32] {
        &mut self.map.tiles
    }

    /// The tile at a point, if that is on the map.
    pub fn tile(&self, point: Point) -> Option<u32> {
        self.map.view().get(point)
    }

    /// The random numbers that all carving draws from.
    #[inline]
    pub fn rng(&mut self) -> &mut Rng {
        &mut self.rng
    }

    /// The last seed.
    pub fn seed(&self) -> u32 {
        self.rng.seed()
    }

    /// Restarts the random numbers. The map and the walker stay as they are.
    pub fn set_seed(&mut self, seed: u32) {
        self.rng.set_seed(seed);
    }

    /// Sets the lowest tile value that is open, for later calls. It is 1 at first.
    pub fn set_open_threshold(&mut self, threshold: u32) {
        if threshold != self.map.threshold {
            self.map.catch_up();
            self.map.threshold = threshold;
        }
    }

    /// Puts the outermost tiles out of bounds for later calls, or back in. They are in bounds at first.
    pub fn set_border(&mut self, border: bool) {
        self.map.set_border(border);
    }

    /// Where the walker is; (-1, -1) at first.
    #[inline]
    pub fn position(&self) -> Point {
        self.position
    }

    /// Where the walker is heading; (-1, -1) at first.
    #[inline]
    pub fn target(&self) -> Point {
        if self.target_is_unread { self.map.point(self.map.ledger.picked()) } else { self.target }
    }

    /// As `target`, for a caller that will want it again.
    #[inline(always)]
    pub(crate) fn read_target(&mut self) -> Point {
        if self.target_is_unread {
            self.aim_at(self.target());
        }
        self.target
    }

    /// Runs an action that needs the opened list, out of line if that must first be brought up to date.
    #[inline(always)]
    pub(crate) fn with_opened<R>(&mut self, action: impl FnOnce(&mut Self) -> R) -> R {
        if !self.map.is_deferred() {
            return action(self);
        }
        crate::sys::rarely(move || {
            self.map.catch_up();
            action(self)
        })
    }

    /// Runs an action that takes at most `draws` numbers, out of line if the generator may have to refill.
    #[inline(always)]
    pub(crate) fn drawing<R>(&mut self, draws: usize, action: impl FnOnce(&mut Self) -> R) -> R {
        if self.rng.has_ready(draws) { action(self) } else { crate::sys::rarely(move || action(self)) }
    }
}
