//! Choosing where the walker starts and where it heads.

use crate::classic::Drunkard;
use crate::grid::Point;

/// A part of the bounds to pick a random tile from. West is low x and north is low y.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// Any tile in bounds.
    Anywhere,
    /// The left half.
    West,
    /// The right half.
    East,
    /// The top half.
    North,
    /// The bottom half.
    South,
    /// The leftmost column.
    WestEdge,
    /// The rightmost column.
    EastEdge,
    /// The top row.
    NorthEdge,
    /// The bottom row.
    SouthEdge,
    /// The leftmost or the rightmost column.
    WestOrEastEdge,
    /// The top or the bottom row.
    NorthOrSouthEdge,
    /// Any of the four edges.
    AnyEdge,
    /// An opened tile, or (0, 0) if there is none.
    Opened,
}

impl Drunkard<'_> {
    /// Puts the walker on a point, which need not be on the map.
    #[inline]
    pub fn start_at(&mut self, point: Point) {
        self.position = point;
    }

    /// Makes a point the target. It need not be on the map.
    #[inline]
    pub fn aim_at(&mut self, point: Point) {
        (self.target, self.target_is_unread) = (point, false);
    }

    /// Puts the walker on a random tile of a place.
    #[inline(always)]
    pub fn start(&mut self, place: Place) {
        self.position = self.random_point(place);
    }

    /// Makes a random tile of a place the target.
    #[inline(always)]
    pub fn aim(&mut self, place: Place) {
        if place == Place::Opened {
            self.map.catch_up();
            let rank = self.rng.below(self.map.ledger.count_opened() as u32);
            self.target_is_unread = true;
            self.map.ledger.pick(rank as usize);
        } else {
            let point = self.random_point(place);
            self.aim_at(point);
        }
    }

    /// Picks a random tile of a place.
    #[inline(always)]
    pub fn random_point(&mut self, place: Place) -> Point {
        // Only the two usual places are worth a copy in each caller.
        if matches!(place, Place::Anywhere | Place::Opened) {
            self.pick_point(place)
        } else {
            self.pick_any_point(place)
        }
    }

    #[inline(never)]
    fn pick_any_point(&mut self, place: Place) -> Point {
        self.pick_point(place)
    }

    #[inline(always)]
    fn pick_point(&mut self, mut place: Place) -> Point {
        use Place::*;
        let (Point { x: left, y: top }, Point { x: right, y: bottom }) =
            (self.map.bounds().corner(), self.map.far_corner());
        let rng = &mut self.rng;
        loop {
            let (x, y) = match place {
                Anywhere => rng.two_ranges((left, right), (top, bottom)),
                West => rng.two_ranges((left, right / 2), (top, bottom)),
                East => rng.two_ranges((right / 2, right), (top, bottom)),
                North => rng.two_ranges((left, right), (top, bottom / 2)),
                South => rng.two_ranges((left, right), (bottom / 2, bottom)),
                WestEdge => (left, rng.range(top, bottom)),
                EastEdge => (right, rng.range(top, bottom)),
                NorthEdge => (rng.range(left, right), top),
                SouthEdge => (rng.range(left, right), bottom),
                Opened => {
                    self.map.catch_up();
                    let rank = rng.below(self.map.ledger.count_opened() as u32);
                    let index = self.map.ledger.nth_opened(rank as usize);
                    return self.map.point(index);
                }
                WestOrEastEdge | NorthOrSouthEdge | AnyEdge => {
                    let (heads, tails) = match place {
                        WestOrEastEdge => (WestEdge, EastEdge),
                        NorthOrSouthEdge => (NorthEdge, SouthEdge),
                        _ => (WestOrEastEdge, NorthOrSouthEdge),
                    };
                    place = if rng.chance(0.5) { heads } else { tails };
                    continue;
                }
            };
            return Point::new(x, y);
        }
    }
}
