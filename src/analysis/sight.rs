//! What can be seen from a tile, by casting shadows.
//!
//! It errs on the side of seeing: a tile counts if a straight line reaches any part of it. So a tile that is out of sight
//! here is out of sight by a game's own rule too, such as Bresenham's lines.

use crate::error::Result;
use crate::grid::{BitGrid, FOUR_WAYS, Point, Rect};
use crate::memory::{self, Grow};

/// How far a line goes to the side for each step ahead, as a fraction.
#[derive(Clone, Copy)]
struct Slope {
    aside: i64,
    ahead: i64,
}

impl Slope {
    /// The line through the lower edge of a tile, which is so far ahead and so far to the side.
    fn through_edge(ahead: i64, aside: i64) -> Self {
        Self { aside: 2 * aside - 1, ahead: 2 * ahead }
    }

    fn is_below(self, other: Self) -> bool {
        self.aside * other.ahead < other.aside * self.ahead
    }

    /// The lowest tile that it touches, so far ahead.
    fn lowest_tile(self, ahead: i64) -> i64 {
        -Self { aside: -self.aside, ..self }.highest_tile(ahead)
    }

    fn highest_tile(self, ahead: i64) -> i64 {
        (2 * ahead * self.aside + self.ahead).div_euclid(2 * self.ahead)
    }
}

/// A wedge of light, at one row of its quarter of the map.
#[derive(Clone, Copy)]
struct Beam {
    ahead: i64,
    low: Slope,
    high: Slope,
}

/// `blocks_sight` is asked only of tiles on the map.
pub fn seen_from(eye: Point, whole: Rect, blocks_sight: impl Fn(Point) -> bool) -> Result<BitGrid> {
    let mut seen = BitGrid::new(whole.width, whole.height)?;
    seen.set(eye);
    for way in FOUR_WAYS {
        let side = Point::new(way.y, way.x);
        let [low, high] = [-1, 1].map(|aside| Slope { aside, ahead: 1 });
        let mut beams = memory::collect([Beam { ahead: 1, low, high }])?;
        while let Some(Beam { ahead, low, high }) = beams.pop() {
            let (first, last) = (low.lowest_tile(ahead), high.highest_tile(ahead));
            let mut clear_from = None;
            // One step past the last tile ends any stretch of clear ones.
            for aside in first..=last + 1 {
                let at = eye + way.times(ahead as i32) + side.times(aside as i32);
                let is_lit = aside <= last && whole.contains(at);
                if is_lit {
                    seen.set(at);
                }
                let edge = Slope::through_edge(ahead, aside);
                if is_lit && !blocks_sight(at) {
                    clear_from.get_or_insert(if edge.is_below(low) { low } else { edge });
                } else if let Some(low) = clear_from.take() {
                    beams.try_push(Beam {
                        ahead: ahead + 1,
                        low,
                        high: if edge.is_below(high) { edge } else { high },
                    })?;
                }
            }
        }
    }
    Ok(seen)
}

#[cfg(test)]
mod tests {
    use super::*;
    use alloc::string::String;

    #[test]
    fn a_wall_casts_a_shadow_and_a_gap_lets_a_beam_through() {
        let rows = ["...#...", "...#...", ".......", "...#...", "...#..."];
        let is_wall = |at: Point| rows[at.y as usize].as_bytes()[at.x as usize] == b'#';
        let seen = seen_from(Point::new(0, 2), Rect::new(0, 0, 7, 5), is_wall).unwrap();
        let row = |y| String::from_iter((0..7).map(|x| if seen.get(Point::new(x, y)) { 'o' } else { ' ' }));
        assert_eq!([0, 1, 2].map(row), ["oooo   ", "ooooooo", "ooooooo"]);
    }
}
