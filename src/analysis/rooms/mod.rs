//! Every room of a level, whatever made it: those that stages listed, vaults, and the chambers in the rest of the floor.
//!
//! Stages aim at these, so stored recipes depend on all of it. `claims` gives each tile its room, and `ways` finds how
//! the rooms are joined.

mod claims;
mod ways;

use crate::error::Result;
use crate::grid::{BitGrid, Facing, Layout, Map, Point, Record, Rect, Room, RoomLabel, Turn};
use crate::memory;
use alloc::vec::Vec;
use claims::Claims;

/// What made a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RoomOrigin {
    /// A stage dug it and listed it, as this. It has the same place in [`Drunkard::rooms`](crate::Drunkard::rooms).
    Listed(Room),
    /// It is a vault.
    Vault,
    /// It is a wide space in the rest of the floor, such as a cavern.
    Chamber,
}

/// A stretch of walkable tiles that lie just outside a room, such as a doorway.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WayIn {
    /// The tile in its middle.
    pub at: Point,
    /// How many tiles it has.
    pub width: u32,
}

/// A room, with all that is known of it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RoomInfo {
    /// What made it.
    pub origin: RoomOrigin,
    /// For a listed room, the box that was listed. For any other, the same as `extent`.
    pub bounds: Rect,
    /// A box that holds all its tiles. For a room that is a designer's art, it is the box of that whole art.
    pub extent: Rect,
    /// Its tile that is nearest to the middle of `bounds`, or the middle itself if it has no tiles.
    pub centre: Point,
    /// How many tiles it has. All are walkable.
    pub size: u32,
    /// Row by row.
    pub ways_in: Vec<WayIn>,
    /// The rooms that touch it, or that come next along a corridor, by their places in the list.
    pub neighbours: Vec<u32>,
    pub(crate) label: RoomLabel,
    /// Its place among the layout's outlined rooms, if it is one.
    pub(crate) outline: Option<usize>,
}

impl RoomInfo {
    /// The name of a vault, or of a graph's room.
    pub fn name(&self) -> Option<&str> {
        self.label.name.as_deref()
    }

    /// What it is for, as the recipe said.
    pub fn tags(&self) -> impl ExactSizeIterator<Item = &str> {
        self.label.tags.iter().map(|tag| &**tag)
    }

    /// Whether it has this tag.
    pub fn has_tag(&self, tag: &str) -> bool {
        self.label.has_tag(tag)
    }

    /// Its properties.
    pub fn props(&self) -> &Record {
        &self.label.props
    }

    /// How its art was turned, if it was drawn by a designer.
    pub fn turn(&self) -> Option<Turn> {
        self.label.turn
    }

    fn new(origin: RoomOrigin, bounds: Rect, label: RoomLabel, outline: Option<usize>) -> Self {
        let (ways_in, neighbours) = (Vec::new(), Vec::new());
        let extent = label.art_box.unwrap_or(bounds.joined(label.wing.unwrap_or(bounds)));
        Self { origin, bounds, extent, centre: bounds.centre(), size: 0, ways_in, neighbours, label, outline }
    }
}

/// A door tile, with the rooms on its sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DoorInfo {
    /// Its tile.
    pub at: Point,
    /// The room behind it, and the room in front. A corridor is none, and a door with only one room has that first.
    pub rooms: [Option<u32>; 2],
    /// The way through it, out of its first room. It is east or south for a door with no room.
    pub facing: Facing,
}

/// All of a level's rooms. It is a copy, so it does not follow later changes.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Rooms {
    /// First those that stages listed, in their order.
    pub list: Vec<RoomInfo>,
    /// For each tile, row by row, its room's place in the list plus one. It is 0 for walls, corridors and doorways.
    pub map: Vec<u32>,
    /// Row by row. Gates and secret doors are not among them.
    pub doors: Vec<DoorInfo>,
    whole: Rect,
}

/// What a level's rooms depend on, of its tiles.
pub struct Floor {
    pub open: BitGrid,
    /// Doors, gates and secret doors.
    pub doorways: BitGrid,
    /// Only the doors.
    pub doors: BitGrid,
}

impl Floor {
    pub fn of(map: &Map, layout: &Layout) -> Result<Self> {
        let door = map.palette.door;
        let [secret_door, gate] = layout.barrier_tiles.map(|tile| tile.unwrap_or(door));
        let is_doorway = |tile| (tile == door) | (tile == secret_door) | (tile == gate);
        let (open, has_doorways) = map.view().walkable_noting(map.whole(), is_doorway)?;
        let mut doors = BitGrid::new(map.whole().width, map.whole().height)?;
        // A caller's palette may have doors that are floor, or that the threshold makes unwalkable.
        if !has_doorways || door == map.palette.floor || door < map.threshold {
            return Ok(Self { open, doorways: doors.try_clone()?, doors });
        }
        let doorways = map.view().bits_where(map.whole(), is_doorway)?;
        doorways.points().filter(|&at| map.tile(at) == door).for_each(|at| doors.set(at));
        Ok(Self { open, doorways, doors })
    }
}

impl Rooms {
    pub(crate) fn of(floor: &Floor, layout: &Layout) -> Result<Self> {
        let (claims, mut list) = Claims::of(floor, layout)?;
        ways::join_rooms(&claims, &mut list)?;
        let mut rooms = Self { map: claims.room_map()?, list, doors: Vec::new(), whole: floor.open.whole() };
        rooms.measure(&claims.stretches()?);
        rooms.doors = memory::collect(floor.doors.points().map(|at| ways::door_at(at, &rooms, floor, layout)))?;
        Ok(rooms)
    }

    /// The place in the list of a tile's room. `None` off the map.
    pub fn room_at(&self, at: Point) -> Option<u32> {
        self.whole.contains(at).then(|| self.map[self.whole.place_of(at)].checked_sub(1)).flatten()
    }

    /// The tiles of the room at this place in the list, row by row.
    pub fn tiles_of(&self, room: u32) -> impl Iterator<Item = Point> {
        let bounds = self.list.get(room as usize).map_or(Rect::default(), |room| room.extent);
        bounds.points().filter(move |&at| self.room_at(at) == Some(room))
    }

    /// Fills in each room's size and centre, and the box of each chamber.
    fn measure(&mut self, stretches: &[(usize, Rect)]) {
        for &(room, stretch) in stretches {
            let room = &mut self.list[room];
            if room.origin == RoomOrigin::Chamber {
                room.bounds = if room.size == 0 { stretch } else { room.bounds.joined(stretch) };
                room.extent = room.bounds;
            }
            room.centre = stretch.corner();
            room.size += stretch.width;
        }
        for &(room, stretch) in stretches {
            let room = &mut self.list[room];
            let middle = room.bounds.centre();
            let steps_to_middle = |at: Point| at.x.abs_diff(middle.x) + at.y.abs_diff(middle.y);
            if steps_to_middle(stretch.nearest(middle)) < steps_to_middle(room.centre) {
                room.centre = stretch.nearest(middle);
            }
        }
    }
}
