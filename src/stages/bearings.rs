//! What aimed stages need to know of the level so far. Each part is worked out when it is first needed, and kept until a
//! stage changes the tiles.

use super::Canvas;
use super::furnish::gates::need_stairs;
use crate::analysis::{Floor, Keys, PathOptions, Player, Rooms, cheapest_path};
use crate::error::{Error, Result};
use crate::grid::{BitGrid, Point, Stairs};
use alloc::vec::Vec;

#[derive(Default)]
pub struct Bearings {
    rooms: Option<Rooms>,
    route: Option<Vec<Point>>,
    steps_from_start: Option<Vec<u32>>,
}

impl Canvas<'_, '_> {
    /// The stairs, which are placed now if they were not, and which no later stage then moves.
    pub(crate) fn settled_stairs(&mut self) -> Result<Stairs> {
        let are_fixed = self.layout.stairs.iter().flatten().all(|stair| stair.covered.is_none());
        match self.stairs() {
            Some(stairs) if are_fixed && self.design.up.is_none_or(|up| up == stairs.up) => Ok(stairs),
            _ => {
                self.bearings = Bearings::default();
                need_stairs(self)
            }
        }
    }

    /// For a stage that is aimed by where the stairs are. It would be wrong if they then gave way to drawn ones.
    pub(crate) fn rely_on_stairs(&mut self) -> Result<()> {
        self.settled_stairs()?;
        self.promises.are_stairs_relied_on = true;
        Ok(())
    }

    /// The walkable tiles that this player cannot get to from the up stairs. There are none until those are placed.
    fn out_of_reach(&self, player: Player) -> Result<BitGrid> {
        let open = self.passable()?;
        let mut tiles = BitGrid::new(open.whole().width, open.whole().height)?;
        if let Some(start) = self.start() {
            let wards = self.wards()?;
            let is_reached = wards.explore(start, player)?;
            open.points().filter(|&at| !is_reached[wards.node_at(at) as usize]).for_each(|at| tiles.set(at));
        }
        Ok(tiles)
    }

    pub(crate) fn behind_gates(&self) -> Result<BitGrid> {
        self.out_of_reach(Player { finds_secrets: true, keys: Keys::None })
    }

    pub(crate) fn behind_secrets(&self) -> Result<BitGrid> {
        self.out_of_reach(Player { finds_secrets: false, keys: Keys::All })
    }

    /// Give them back with `keep_rooms`, or they are worked out again.
    pub(crate) fn take_rooms(&mut self) -> Result<Rooms> {
        self.bearings.rooms.take().map_or_else(|| self.find_rooms(), Ok)
    }

    pub(crate) fn keep_rooms(&mut self, rooms: Rooms) {
        self.bearings.rooms = Some(rooms);
    }

    /// For a stage that has put something in the way, but has changed no room.
    pub(crate) fn forget_walks(&mut self) {
        self.bearings = Bearings { rooms: self.bearings.rooms.take(), ..Bearings::default() };
        self.forget_stairs_distance();
    }

    pub(crate) fn find_rooms(&self) -> Result<Rooms> {
        Rooms::of(&Floor::of(&self.map, self.layout)?, self.layout)
    }

    /// The main route, as a survey finds it. It is empty if the stairs are not joined.
    pub(crate) fn route(&mut self) -> Result<&[Point]> {
        let Stairs { up, down, .. } = self.settled_stairs()?;
        if self.bearings.route.is_none() {
            let route = cheapest_path(self.walking_tiles()?.view(), up, down, &PathOptions::default());
            self.bearings.route = Some(match route {
                Err(Error::NoPath) => Vec::new(),
                route => route?.points,
            });
        }
        Ok(self.bearings.route.as_deref().unwrap_or_default())
    }

    /// For each tile, row by row.
    pub(crate) fn steps_from_start(&mut self) -> Result<&[u32]> {
        let up = self.settled_stairs()?.up;
        if self.bearings.steps_from_start.is_none() {
            self.bearings.steps_from_start = Some(self.distances(&[up])?);
        }
        Ok(self.bearings.steps_from_start.as_deref().unwrap_or_default())
    }
}
