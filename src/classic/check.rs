//! Questions about the marked and opened tiles.

use crate::classic::Drunkard;
use crate::grid::{Point, SMALL_DISC, disc_reach};

impl Drunkard<'_> {
    /// Whether a tile has been marked and flushed, and not closed since. False off the map.
    #[inline(always)]
    pub fn is_opened(&self, point: Point) -> bool {
        self.map.is_opened(point)
    }

    /// Whether a tile has been marked since the last flush. False off the map.
    #[inline(always)]
    pub fn is_marked(&self, point: Point) -> bool {
        self.map.is_marked(point)
    }

    /// Whether the walker's tile is opened.
    #[inline(always)]
    pub fn is_on_opened(&self) -> bool {
        self.is_opened(self.position)
    }

    /// Whether the walker's tile is marked.
    #[inline(always)]
    pub fn is_on_marked(&self) -> bool {
        self.is_marked(self.position)
    }

    /// Whether the walker is on its target.
    #[inline(always)]
    pub fn is_on_target(&self) -> bool {
        self.position == self.target()
    }

    /// The number of opened tiles.
    #[inline(always)]
    pub fn count_opened(&self) -> u32 {
        self.map.count_opened() as u32
    }

    /// The opened share of the whole map, from 0 to 1; NaN if it has no tiles.
    #[inline(always)]
    pub fn share_opened(&self) -> f64 {
        f64::from(self.count_opened()) / f64::from(self.map.whole().area() as u32)
    }

    /// Whether any tile of the rectangle around the walker, **grown by one on every side**, is opened or out of bounds.
    #[inline(always)]
    pub fn is_opened_on_rect(&self, half_width: u32, half_height: u32) -> bool {
        let (reach_x, reach_y) = (half_width.saturating_add(1), half_height.saturating_add(1));
        self.is_opened_on_shape(reach_x, reach_y, |reach, _| reach)
    }

    /// Whether any tile no further than `radius` from the walker is opened or out of bounds.
    #[inline(always)]
    pub fn is_opened_on_circle(&self, radius: u32) -> bool {
        self.is_opened_on_shape(radius, radius, disc_reach)
    }

    /// `reach_of_row` takes `reach_x` and a row's offset. Small shapes get their own copy, free of the loops and roots
    /// that large ones need.
    #[inline(always)]
    fn is_opened_on_shape(&self, reach_x: u32, reach_y: u32, reach_of_row: fn(u32, u32) -> u32) -> bool {
        if reach_x < SMALL_DISC {
            let any_opened_in = |start, len| self.map.ledger.opened().any_in(start, len);
            let reach_of_row = |offset| reach_of_row(reach_x, offset) % SMALL_DISC;
            let is_found = self.scan_shape(reach_x, reach_y, reach_of_row, any_opened_in);
            // A ledger that is out of date shows nothing opened, so only a miss needs a second look.
            if is_found || !self.map.is_deferred() {
                return is_found;
            }
        }
        self.scan_any_shape(reach_x, reach_y, reach_of_row)
    }

    #[cold]
    #[inline(never)]
    fn scan_any_shape(&self, reach_x: u32, reach_y: u32, reach_of_row: fn(u32, u32) -> u32) -> bool {
        let any_opened_in = |start, len| self.map.any_opened_in(start, len);
        self.scan_shape(reach_x, reach_y, |offset| reach_of_row(reach_x, offset), any_opened_in)
    }

    #[inline(always)]
    fn scan_shape(
        &self,
        reach_x: u32,
        reach_y: u32,
        reach_of_row: impl Fn(u32) -> u32,
        any_opened_in: impl Fn(usize, usize) -> bool,
    ) -> bool {
        let (clear_x, clear_y) = self.map.bounds().clearance(self.position);
        if i64::from(reach_x) > clear_x || i64::from(reach_y) > clear_y {
            return true;
        }
        let (centre, width) = (self.map.index(self.position), self.width() as usize);
        let rows_hit = |offset: u32| {
            let (reach, away) = (reach_of_row(offset) as usize, offset as usize * width);
            any_opened_in(centre - away - reach, 2 * reach + 1) | any_opened_in(centre + away - reach, 2 * reach + 1)
        };
        // Rows spread over the shape find most obstacles with one branch, which is then well predicted.
        if rows_hit(reach_y) | rows_hit(reach_y / 2) | rows_hit(0) {
            return true;
        }
        for offset in 1..reach_y {
            if rows_hit(offset) {
                return true;
            }
        }
        false
    }
}
