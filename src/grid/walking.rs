//! A level as a walker meets it, with wall in place of the furniture that blocks the way.

use super::{Map, Rect, Things, TileView};
use crate::error::Result;
use crate::memory;
use alloc::vec::Vec;

/// Tiles in which each piece of furniture that blocks the way is wall. Paths, surveys and collision shapes use these.
///
/// They are a copy only if there is such furniture.
pub struct WalkingTiles<'a> {
    own: TileView<'a>,
    walled: Option<Vec<u32>>,
}

impl<'a> WalkingTiles<'a> {
    /// `blocked` has the tiles of each such piece. `wall` is the value that they get, which must not be walkable.
    pub fn new(tiles: TileView<'a>, blocked: impl IntoIterator<Item = Rect>, wall: u32) -> Result<Self> {
        let (whole, mut walled) = (tiles.whole(), None);
        for piece in blocked {
            let copy = memory::known_or(&mut walled, || memory::copied(tiles.tiles))?;
            whole.overlap(piece).points().for_each(|at| copy[whole.place_of(at)] = wall);
        }
        Ok(Self { own: tiles, walled })
    }

    pub(crate) fn of(map: &'a Map, things: &Things) -> Result<Self> {
        // A caller may have lowered the threshold since the level was made.
        let wall = map.palette.wall.min(map.threshold.saturating_sub(1));
        Self::new(map.view(), things.blocked_tiles(), wall)
    }

    /// For the functions that work on any tiles.
    pub fn view(&self) -> TileView<'_> {
        TileView { tiles: self.walled.as_deref().unwrap_or(self.own.tiles), ..self.own }
    }

    /// The places of the tiles that furniture has made wall, in order. The place of (x, y) is y x width + x.
    pub fn blocked(&self) -> impl Iterator<Item = u32> {
        let pairs = self.walled.iter().flatten().zip(self.own.tiles);
        (0..).zip(pairs).filter(|(_, (walled, own))| walled != own).map(|(place, _)| place)
    }
}
