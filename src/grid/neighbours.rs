//! Which tiles are one step apart.

use crate::grid::Point;

const fn at(x: i32, y: i32) -> Point {
    Point::new(x, y)
}

/// Way `i` and way `3 - i` are opposite. The order is that of the classic random step. Maps depend on the order of all
/// these tables: it decides ties in every search.
pub const FOUR_WAYS: [Point; 4] = [at(-1, 0), at(0, -1), at(0, 1), at(1, 0)];
const EIGHT_WAYS: [Point; 8] = [at(-1, 0), at(0, -1), at(-1, -1), at(1, -1), at(-1, 1), at(1, 1), at(0, 1), at(1, 0)];
const HEX_WAYS: [[Point; 6]; 2] = [
    [at(-1, 0), at(-1, -1), at(0, -1), at(-1, 1), at(0, 1), at(1, 0)],
    [at(-1, 0), at(0, -1), at(1, -1), at(0, 1), at(1, 1), at(1, 0)],
];

/// Which tiles are one step apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub enum Neighbours {
    /// Those that share a side.
    #[default]
    Four = 4,
    /// Hexes, with the odd rows shifted right by half a tile.
    Hex = 6,
    /// Those that share a side or a corner.
    Eight = 8,
}

impl Neighbours {
    /// The steps from a tile of row `y`. Step `i` is undone by the `i`th from the end.
    #[inline(always)]
    pub fn steps(self, y: i32) -> &'static [Point] {
        match self {
            Self::Four => &FOUR_WAYS,
            Self::Hex => &HEX_WAYS[(y & 1) as usize],
            Self::Eight => &EIGHT_WAYS,
        }
    }

    /// How much a step adds to the distance to `goal`: -1, 0 or 1. All must be on a map.
    #[inline(always)]
    pub(crate) fn setback(self, at: Point, step: Point, goal: Point) -> i32 {
        match self {
            Self::Four => {
                if step.x * (goal.x - at.x) + step.y * (goal.y - at.y) > 0 {
                    -1
                } else {
                    1
                }
            }
            _ => self.distance(at + step, goal).wrapping_sub(self.distance(at, goal)) as i32,
        }
    }

    /// The fewest steps between two tiles, with nothing in the way.
    #[inline(always)]
    pub fn distance(self, a: Point, b: Point) -> u64 {
        let (dx, dy) = (i64::from(b.x) - i64::from(a.x), i64::from(b.y) - i64::from(a.y));
        let steps = match self {
            Self::Four => dx.abs() + dy.abs(),
            Self::Eight => dx.abs().max(dy.abs()),
            Self::Hex => {
                let half_tiles_across = (2 * dx + i64::from((b.y & 1) - (a.y & 1))).abs();
                dy.abs() + (half_tiles_across - dy.abs()).max(0) / 2
            }
        };
        steps as u64
    }
}
