//! The four directions that doors and furniture face.

use super::{Point, Rect};

/// One of the four directions on the map, whose top is north.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "their names say it")]
pub enum Facing {
    North,
    East,
    South,
    West,
}

impl Facing {
    /// Clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// One tile in that direction.
    #[inline]
    pub fn step(self) -> Point {
        [Point::new(0, -1), Point::new(1, 0), Point::new(0, 1), Point::new(-1, 0)][self as usize]
    }

    /// In lower case.
    pub fn name(self) -> &'static str {
        ["north", "east", "south", "west"][self as usize]
    }

    /// After so many quarter turns clockwise.
    #[inline]
    pub(crate) fn turned(self, quarter_turns: u32) -> Self {
        Self::ALL[(self as usize + quarter_turns as usize) % 4]
    }

    #[inline]
    pub(crate) fn opposite(self) -> Self {
        self.turned(2)
    }

    #[inline]
    pub(crate) fn is_north_or_south(self) -> bool {
        matches!(self, Self::North | Self::South)
    }

    /// The tiles that touch this side of a rectangle from outside.
    #[inline]
    pub(crate) fn beyond(self, rect: Rect) -> Rect {
        match self {
            Self::North => Rect { y: rect.y - 1, height: 1, ..rect },
            Self::East => Rect { x: rect.columns().end, width: 1, ..rect },
            Self::South => Rect { y: rect.rows().end, height: 1, ..rect },
            Self::West => Rect { x: rect.x - 1, width: 1, ..rect },
        }
    }
}
