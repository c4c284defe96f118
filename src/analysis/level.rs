//! What a survey needs to know beyond which tiles are walkable.

use crate::error::Result;
use crate::grid::{BitGrid, Point, Thing, TileView};

/// The kind of thing that opens the gates with its id.
pub const KEY: &str = "key";
/// The kind of thing that stands on a gate tile.
pub const GATE: &str = "gate";

/// Any tiles, with what some of them mean.
#[derive(Clone, Copy, Debug)]
pub struct LevelView<'a> {
    /// The tiles.
    pub view: TileView<'a>,
    /// The value of a door, if there is one.
    pub door: Option<u32>,
    /// The value of a secret door.
    pub secret_door: Option<u32>,
    /// The value of a gate. One with no gate thing on it has no key.
    pub gate: Option<u32>,
    /// Where the up stairs are.
    pub up: Option<Point>,
    /// Where the down stairs are.
    pub down: Option<Point>,
    /// What stands on the tiles.
    pub things: &'a [Thing<'a>],
}

impl<'a> LevelView<'a> {
    /// Tiles of which nothing more is known.
    pub fn new(view: TileView<'a>) -> Self {
        Self { view, door: None, secret_door: None, gate: None, up: None, down: None, things: &[] }
    }

    /// Doors, gates and secret doors.
    pub(crate) fn doors(&self) -> Result<BitGrid> {
        self.walkable_with([self.door, self.secret_door, self.gate])
    }

    /// Gates and secret doors.
    pub(crate) fn barriers(&self) -> Result<BitGrid> {
        self.walkable_with([None, self.secret_door, self.gate])
    }

    fn walkable_with(&self, values: [Option<u32>; 3]) -> Result<BitGrid> {
        let mut known = values.into_iter().flatten().filter(|&value| value >= self.view.threshold);
        let Some(first) = known.next() else { return self.view.bits_where(self.view.whole(), |_| false) };
        let [second, third] = [(); 2].map(|()| known.next().unwrap_or(first));
        self.view.bits_where(self.view.whole(), |tile| (tile == first) | (tile == second) | (tile == third))
    }
}
