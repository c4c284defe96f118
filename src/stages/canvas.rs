//! What every stage works on.

use super::writing::Surface;
use super::{Bearings, Cancel, Manner, Mask, Promises, RunningStage};
use crate::analysis::{LevelView, walk_from};
use crate::error::{Error, Result};
use crate::grid::{
    BitGrid, Door, Furniture, Layout, Link, Map, Neighbours, Palette, Point, Record, Room, Stairs, Thing, TileView,
    WalkingTiles,
};
use crate::memory::{self, Grow};
use crate::rng::Rng;
use alloc::vec::Vec;

/// A level in the making: its tiles, its lists and its random numbers.
pub struct Canvas<'a, 'tiles> {
    pub(crate) map: Surface<'a, 'tiles>,
    pub(crate) layout: &'a mut Layout,
    pub(crate) rng: &'a mut Rng,
    pub(crate) design: Design,
    pub(crate) cancel: &'a Cancel<'a>,
    pub(crate) promises: Promises,
    pub(crate) bearings: Bearings,
    pub(crate) stage: RunningStage<'a>,
    /// The recipe's unwalkable tiles that do not block sight, such as water. Furniture does not take them for walls.
    pub(crate) see_through: &'a [u32],
    /// The tiles that the recipe has used in place of floor, which later stages take for plain floor too.
    pub(crate) other_floors: Vec<u32>,
}

/// What a recipe says of the whole level.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Design {
    /// The side of the largest creature.
    pub body: u32,
    /// Where the up stairs must be.
    pub up: Option<Point>,
    pub secret_door: Option<u32>,
    pub gate: Option<u32>,
}

impl Design {
    /// For calls that no recipe makes.
    pub const NONE: Self = Self { body: 1, up: None, secret_door: None, gate: None };

    /// It has no things.
    pub fn level_view<'a>(self, map: &'a Map, layout: &Layout) -> LevelView<'a> {
        let Palette { floor, door, stairs_up, stairs_down, .. } = map.palette;
        let [up, down] = [(0, stairs_up), (1, stairs_down)].map(|(way, tile)| {
            let listed = layout.stairs[way].filter(|stair| stair.is_on(map)).map(|stair| stair.at);
            let first = || map.tiles.iter().position(|&other| other == tile).filter(|_| tile != floor);
            listed.or_else(|| first().map(|index| map.point(index as u32)))
        });
        let door = Some(door).filter(|&door| door != floor);
        LevelView { view: map.view(), door, secret_door: self.secret_door, gate: self.gate, up, down, things: &[] }
    }
}

impl<'a, 'tiles> Canvas<'a, 'tiles> {
    pub(crate) fn new(
        map: &'a mut Map<'tiles>,
        layout: &'a mut Layout,
        rng: &'a mut Rng,
        design: Design,
        cancel: &'a Cancel<'a>,
    ) -> Self {
        Self {
            map: Surface::new(map),
            layout,
            rng,
            design,
            cancel,
            promises: Promises::default(),
            bearings: Bearings::default(),
            stage: RunningStage::default(),
            see_through: &[],
            other_floors: Vec::new(),
        }
    }

    /// Runs a stage so that it changes only the tiles of a mask.
    pub(crate) fn within(
        &mut self,
        mask: Mask,
        manner: Manner,
        run: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let whole = self.map.whole();
        let earlier =
            (!manner.reads_mask).then(|| self.map.locks_mut().lock_all_but(&mask.tiles, whole)).transpose()?;
        self.stage.mask = Some(mask);
        run(self)?;
        if let (Some(earlier), Some(mask)) = (earlier, &self.stage.mask) {
            self.map.locks_mut().restore_all_but(&mask.tiles, earlier);
        }
        Ok(())
    }

    /// Whether the running stage may work on a tile of the map.
    pub(crate) fn is_aimed_at(&self, at: Point) -> bool {
        self.stage.mask.as_ref().is_none_or(|mask| mask.tiles.get(at))
    }

    /// An error for a stage to return, with the words that the recipe's message is to use for it.
    pub(crate) fn failure(&mut self, error: Error, reason: &'static str) -> Error {
        self.stage.own_reason = Some((error, reason));
        error
    }

    pub(crate) fn reason_for(&self, error: Error) -> &'static str {
        match self.stage.own_reason {
            Some((explained, reason)) if explained == error => reason,
            _ => error.message().to_str().unwrap_or_default(),
        }
    }

    /// The tiles, to read or to analyse.
    pub fn view(&self) -> TileView<'_> {
        self.map.view()
    }

    /// The stage's own random numbers.
    pub fn rng(&mut self) -> &mut Rng {
        self.rng
    }

    /// The tiles, with wall in place of furniture that blocks the way.
    pub fn walking_tiles(&self) -> Result<WalkingTiles<'_>> {
        WalkingTiles::of(&self.map, &self.layout.things)
    }

    /// The tiles that a walker can stand on.
    pub(crate) fn passable(&self) -> Result<BitGrid> {
        let mut open = self.view().walkable()?;
        self.layout.things.remove_blocked_from(&mut open, Point::default());
        Ok(open)
    }

    pub(crate) fn is_plain_floor(&self, tile: u32) -> bool {
        tile == self.map.palette.floor || self.other_floors.contains(&tile)
    }

    /// Notes a walkable tile that is being laid in place of floor.
    pub(crate) fn count_as_floor(&mut self, tile: u32) -> Result<()> {
        if self.is_plain_floor(tile) { Ok(()) } else { self.other_floors.try_push(tile) }
    }

    /// Whether a tile is plain floor that is not locked and has nothing on it. False off the map.
    pub fn is_vacant(&self, at: Point) -> bool {
        self.view().get(at).is_some_and(|tile| self.is_plain_floor(tile))
            && !self.map.locks.contains(at)
            && !self.layout.things.any_at(at)
    }

    /// Puts a thing on a tile, and returns its id.
    pub fn add_thing(&mut self, kind: &str, at: Point) -> Result<u64> {
        Error::OffMap.unless(self.map.whole().contains(at))?;
        self.layout.things.add(&self.map, kind, Record::default(), at)
    }

    /// The side of the largest creature that the recipe provides for.
    pub fn body(&self) -> u32 {
        self.design.body
    }

    /// The rooms so far.
    pub fn rooms(&self) -> &[Room] {
        &self.layout.rooms
    }

    /// The name of the room at this place in the list, if it has one.
    pub fn room_name(&self, room: usize) -> Option<&str> {
        self.layout.room_name(room)
    }

    /// The doors so far.
    pub fn doors(&self) -> &[Door] {
        self.layout.doors()
    }

    /// The stairs, once they are placed.
    pub fn stairs(&self) -> Option<Stairs> {
        self.layout.both_stairs()
    }

    /// Asks a question of the level as a walker meets it, with its things.
    pub(crate) fn with_level_view<T>(&self, ask: impl FnOnce(&LevelView) -> Result<T>) -> Result<T> {
        let (things, walking) = (memory::collect(self.layout.things.passable())?, self.walking_tiles()?);
        ask(&LevelView { view: walking.view(), things: &things, ..self.design.level_view(&self.map, self.layout) })
    }

    /// The steps between the stairs as the tiles are now, if they are placed and joined.
    pub(crate) fn walk_between_stairs(&self) -> Result<Option<u32>> {
        let Some(Stairs { up, down, .. }) = self.stairs() else { return Ok(None) };
        let walk = walk_from(up, &self.passable()?, |point| point == down, Neighbours::Four)?;
        Ok(walk.map(|walk| walk.steps))
    }

    /// The links between rooms so far.
    pub fn links(&self) -> &[Link] {
        &self.layout.links
    }

    /// Fills in their distance, if a stage has left it unknown.
    pub(crate) fn measure_stairs(&mut self) -> Result<()> {
        if self.stairs().is_some_and(|stairs| stairs.distance == 0) {
            self.layout.stairs_distance = self.walk_between_stairs()?.unwrap_or(0);
        }
        Ok(())
    }

    /// The things so far.
    pub fn things(&self) -> impl ExactSizeIterator<Item = Thing<'_>> {
        self.layout.things.iter()
    }

    /// For each of the [`things`](Self::things), its size and facing if it is a piece of furniture.
    pub fn thing_furniture(&self) -> impl ExactSizeIterator<Item = Option<Furniture>> {
        self.layout.things.furniture()
    }
}
