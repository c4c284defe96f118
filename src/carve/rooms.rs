//! The handle's list of rooms, and the checks that room generators share.

use crate::grid::Layout;
use crate::memory::Grow;
use crate::{Door, Drunkard, Error, Link, Point, Result, Rng, Room};

const MAX_SIDE: u32 = 4096;

/// The range of a room's sides.
#[derive(Clone, Copy)]
pub struct RoomSizes {
    pub min: u32,
    pub max: u32,
}

impl RoomSizes {
    pub fn new(min: u32, max: u32) -> Result<Self> {
        Error::RoomSize.unless(1 <= min && min <= max && max <= MAX_SIDE).map(|()| Self { min, max })
    }

    #[inline(always)]
    pub fn pick(self, rng: &mut Rng) -> u32 {
        self.min + rng.below(self.max - self.min + 1)
    }

    /// Those that fit in `side`, or if none does the smallest.
    pub fn within(self, side: u32) -> Self {
        Self { max: self.max.min(side).max(self.min), ..self }
    }
}

pub fn check_gap(gap: u32) -> Result<()> {
    Error::Gap.unless((1..=MAX_SIDE).contains(&gap))
}

impl Drunkard<'_> {
    /// Adds a room of the caller's own to the list, and turns its unwalkable tiles into floor. Returns its place in the
    /// list.
    pub fn add_room(&mut self, room: Room) -> Result<u32> {
        self.map.check_palette(&[])?;
        Error::RoomBounds.unless(!room.bounds.is_empty() && self.map.whole().grown(-1).encloses(room.bounds))?;
        let mut is_all_locked_wall = true;
        room.for_each_part(|part| {
            let is_locked_wall = |point: Point| self.map.locks.contains(point) && !self.map.is_walkable(point);
            is_all_locked_wall &= part.points().all(is_locked_wall);
        });
        Error::RoomLocked.unless(!is_all_locked_wall)?;
        self.layout.rooms.try_push(room)?;
        let map = &mut self.map;
        room.for_each_part(|part| {
            for point in part.points() {
                map.put(point, if map.is_walkable(point) { map.tiles[map.index(point)] } else { map.palette.floor });
            }
        });
        Ok(self.layout.rooms.len() as u32 - 1)
    }

    /// Forgets the rooms, links, doors and stairs. The tiles stay.
    pub fn clear_rooms(&mut self) {
        self.layout = Layout::default();
    }

    /// The rooms, in the order that they were made.
    pub fn rooms(&self) -> &[Room] {
        &self.layout.rooms
    }

    /// The pairs of rooms that corridors were dug between.
    pub fn links(&self) -> &[Link] {
        &self.layout.links
    }

    /// The doors, row by row.
    pub fn doors(&self) -> &[Door] {
        self.layout.doors()
    }
}
