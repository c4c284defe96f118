//! What every stage works on.

use crate::analysis::walk_from;
use crate::error::{Error, Result};
use crate::grid::{Door, Layout, Map, Neighbours, Point, Rect, Room, Stairs, Thing, TileView};
use crate::rng::Rng;

/// A level in the making: its tiles, its lists and its random numbers.
pub struct Canvas<'a, 'tiles> {
    pub(crate) map: &'a mut Map<'tiles>,
    pub(crate) layout: &'a mut Layout,
    pub(crate) rng: &'a mut Rng,
}

impl Canvas<'_, '_> {
    /// The tiles, to read or to analyse.
    pub fn view(&self) -> TileView<'_> {
        self.map.view()
    }

    /// The stage's own random numbers.
    pub fn rng(&mut self) -> &mut Rng {
        self.rng
    }

    /// Writes a tile, unless it is locked. Whatever that overwrites leaves its list.
    pub fn set_tile(&mut self, at: Point, tile: u32) -> Result<()> {
        Error::OffMap.unless(self.map.whole().contains(at))?;
        self.map.put(at, tile);
        self.layout.forget_overwritten(self.map, Rect::tile(at))
    }

    /// Whether a tile is plain floor that is not locked and has nothing on it. False off the map.
    pub fn is_vacant(&self, at: Point) -> bool {
        self.view().get(at) == Some(self.map.palette.floor)
            && !self.map.locks.contains(at)
            && !self.layout.things.any_at(at)
    }

    /// Puts a thing on a tile, and returns its id.
    pub fn add_thing(&mut self, kind: &str, at: Point) -> Result<u64> {
        Error::OffMap.unless(self.map.whole().contains(at))?;
        self.layout.things.add(self.map, kind, at)
    }

    /// The rooms so far.
    pub fn rooms(&self) -> &[Room] {
        &self.layout.rooms
    }

    /// The doors so far.
    pub fn doors(&self) -> &[Door] {
        self.layout.doors()
    }

    /// The stairs, once they are placed.
    pub fn stairs(&self) -> Option<Stairs> {
        self.layout.both_stairs()
    }

    /// The steps between the stairs as the tiles are now, if they are placed and joined.
    pub(crate) fn walk_between_stairs(&self) -> Result<Option<u32>> {
        let Some(Stairs { up, down, .. }) = self.stairs() else { return Ok(None) };
        let walk = walk_from(up, &self.view().walkable()?, |point| point == down, Neighbours::Four)?;
        Ok(walk.map(|walk| walk.steps))
    }

    /// The things so far.
    pub fn things(&self) -> impl ExactSizeIterator<Item = Thing<'_>> {
        self.layout.things.iter()
    }
}
