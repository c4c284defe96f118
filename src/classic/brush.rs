//! Marking tiles around the walker. The order of a shape's tiles is part of what a seed produces.

use crate::classic::Drunkard;
use crate::grid::{Point, Rect, disc_reach};

const DOT: [Point; 1] = [Point::new(0, 0)];
const PLUS: [Point; 5] = [Point::new(0, 0), Point::new(-1, 0), Point::new(0, -1), Point::new(0, 1), Point::new(1, 0)];
const CROSS: [Point; 5] =
    [Point::new(0, 0), Point::new(-1, -1), Point::new(-1, 1), Point::new(1, -1), Point::new(1, 1)];

impl Drunkard<'_> {
    /// Writes a tile, if the point is in bounds. A value at or above the threshold marks it; a lower one leaves it
    /// neither marked nor opened.
    #[inline(always)]
    pub fn mark(&mut self, point: Point, tile: u32) {
        self.map.mark_around(point, &DOT, tile);
    }

    /// Marks the walker's tile.
    #[inline(always)]
    pub fn mark_here(&mut self, tile: u32) {
        self.mark(self.position, tile);
    }

    /// Marks the walker's tile and the four beside it.
    #[inline(always)]
    pub fn mark_plus(&mut self, tile: u32) {
        self.map.mark_around(self.position, &PLUS, tile);
    }

    /// Marks the walker's tile and the four diagonal to it.
    #[inline(always)]
    pub fn mark_x(&mut self, tile: u32) {
        self.map.mark_around(self.position, &CROSS, tile);
    }

    /// Marks everything in bounds.
    pub fn mark_all(&mut self, tile: u32) {
        self.mark_in_bounds(self.map.bounds(), tile);
    }

    /// Marks the rectangle that reaches this far from the walker on each side.
    pub fn mark_rect(&mut self, half_width: u32, half_height: u32, tile: u32) {
        self.mark_in_bounds(self.map.bounds().near(self.position, half_width, half_height), tile);
    }

    #[inline(never)]
    fn mark_in_bounds(&mut self, rect: Rect, tile: u32) {
        self.map.catch_up();
        self.map.mark_rect(rect, tile);
    }

    /// Marks the tiles no further than `radius` from the walker.
    pub fn mark_circle(&mut self, radius: u32, tile: u32) {
        let (bounds, centre) = (self.map.bounds(), self.position);
        let nearest_row = bounds.nearest(centre).y.abs_diff(centre.y);
        if bounds.is_empty() || nearest_row > radius {
            return;
        }
        self.map.catch_up();
        for x in bounds.near(centre, disc_reach(radius, nearest_row), 0).columns() {
            let reach = disc_reach(radius, x.abs_diff(centre.x));
            self.map.mark_rect(Rect { width: 1, ..bounds.near(Point::new(x, centre.y), 0, reach) }, tile);
        }
    }

    /// Turns the marked tiles into opened ones. It costs the marks, not the map.
    #[inline(always)]
    pub fn flush_marks(&mut self) {
        self.map.ledger.flush();
    }
}
