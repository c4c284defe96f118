//! Finding where a pattern of tiles fits, for 64 places at a time.

use super::{BitGrid, Point};

/// One tile of a pattern.
#[derive(Clone, Copy)]
pub struct Wanted<'a> {
    /// From the place where the pattern is tried.
    pub offset: Point,
    /// The tiles that would do there. Nothing does beyond this grid.
    pub tiles: &'a BitGrid,
}

/// `candidates` has a bit for each of the 64 places in a row from `first` on. Keeps those at which the pattern fits.
#[inline(always)]
pub fn places_that_fit(pattern: &[Wanted], first: Point, mut candidates: u64) -> u64 {
    for wanted in pattern {
        if candidates == 0 {
            break;
        }
        let at = first + wanted.offset;
        candidates &= wanted.tiles.bits_at(at.x, at.y);
    }
    candidates
}
