//! The lists of what level calls have placed, and keeping them true to the tiles.

use super::lookup::{LinksByRoom, RoomsByPlace};
use super::{Door, Link, Map, NO_ROOM, OutlinedRoom, Point, Rect, Room, RoomLabel, Stairs, Things};
use crate::error::Result;
use crate::memory::{self, Grow};
use crate::text::Text;
use alloc::vec::Vec;

#[derive(Default)]
pub struct Layout {
    pub rooms: Vec<Room>,
    /// Of the listed rooms that have one, each with its place in the list, in order.
    room_labels: Vec<(u32, RoomLabel)>,
    /// Stages that work on the list of rooms do not see these.
    pub outlined_rooms: Vec<OutlinedRoom>,
    /// Small scattered rooms, still rock, that linking brings back if a corridor passes through. One that has had its
    /// chance is left with no tiles.
    pub spare_rooms: Vec<Room>,
    pub links: Vec<Link>,
    /// Row by row.
    doors: Vec<Door>,
    /// What they were written as.
    door_tile: u32,
    /// No door names a room from this place on.
    rooms_with_doors: usize,
    /// The way up and the way down. One can be overwritten without the other.
    pub stairs: [Option<Stair>; 2],
    /// Whether each has left the list because its tile changed.
    was_stair_overwritten: [bool; 2],
    pub stairs_distance: u32,
    pub things: Things,
    /// What the run has to say of stages that fell short.
    pub notes: Vec<Text>,
    /// The values of a secret door and of a gate, if a recipe made the level.
    pub barrier_tiles: [Option<u32>; 2],
    /// A stage has placed a gate or a secret door, which later digging must not open a way round.
    pub has_wards: bool,
    rooms_by_place: RoomsByPlace,
    spares_by_place: RoomsByPlace,
    links_by_room: LinksByRoom,
}

#[derive(Clone, Copy)]
pub struct Stair {
    pub at: Point,
    pub tile: u32,
    /// The tile that it replaced, or `None` if the stair was there already.
    pub covered: Option<u32>,
}

impl Stair {
    pub fn is_on(&self, map: &Map) -> bool {
        map.tile(self.at) == self.tile
    }
}

impl Layout {
    /// Adds the rooms and links of a layout that was drawn with its own numbering, at `origin`.
    pub fn append(&mut self, drawn: Self, origin: Point) -> Result<()> {
        let first = self.rooms.len() as u32;
        self.rooms.make_room(drawn.rooms.len())?;
        self.spare_rooms.make_room(drawn.spare_rooms.len())?;
        self.links.make_room(drawn.links.len())?;
        self.room_labels.make_room(drawn.room_labels.len())?;
        self.room_labels.extend(drawn.room_labels.into_iter().map(|(room, label)| {
            (first + room, RoomLabel { wing: label.wing.map(|wing| wing.moved(origin)), ..label })
        }));
        self.rooms.extend(drawn.rooms.iter().map(|room| room.moved(origin)));
        self.spare_rooms.extend(drawn.spare_rooms.iter().map(|room| room.moved(origin)));
        self.links.extend(drawn.links.iter().map(|link| Link::between(first + link.from, first + link.to)));
        Ok(())
    }

    pub fn add_labelled_room(&mut self, room: Room, label: RoomLabel) -> Result<()> {
        self.rooms.make_room(1)?;
        self.room_labels.try_push((self.rooms.len() as u32, label))?;
        self.rooms.push(room);
        Ok(())
    }

    /// Of the listed rooms that have one, each with its place in the list.
    pub fn room_names(&self) -> impl Iterator<Item = (u32, &Text)> {
        self.room_labels.iter().filter_map(|(room, label)| Some((*room, label.name.as_ref()?)))
    }

    pub fn room_label(&self, room: usize) -> Option<&RoomLabel> {
        let place = self.room_labels.binary_search_by_key(&room, |&(room, _)| room as usize).ok()?;
        Some(&self.room_labels[place].1)
    }

    /// Gives a listed room an empty label, if it has none.
    pub fn room_label_mut(&mut self, room: u32) -> Result<&mut RoomLabel> {
        let place = self.room_labels.partition_point(|&(other, _)| other < room);
        if self.room_labels.get(place).is_none_or(|&(other, _)| other != room) {
            self.room_labels.make_room(1)?;
            self.room_labels.insert(place, (room, RoomLabel::default()));
        }
        Ok(&mut self.room_labels[place].1)
    }

    pub fn room_name(&self, room: usize) -> Option<&str> {
        self.room_label(room)?.name.as_deref()
    }

    /// A layout with only what a level's details describe: the rooms of every kind, the doors, things and notes.
    pub fn copy_for_details(&self) -> Result<Self> {
        let labels = self.room_labels.iter().map(|(room, label)| Ok((*room, label.try_clone()?)));
        Ok(Self {
            rooms: memory::copied(&self.rooms)?,
            room_labels: memory::collect_results(labels)?,
            outlined_rooms: memory::collect_results(self.outlined_rooms.iter().map(OutlinedRoom::try_clone))?,
            doors: memory::copied(&self.doors)?,
            things: self.things.copy_of_list()?,
            notes: memory::collect_results(self.notes.iter().map(|note| Text::new(note)))?,
            ..Self::default()
        })
    }

    /// Forgets the rooms, links, doors and stairs.
    pub fn clear_rooms(&mut self) {
        let Self { things, notes, barrier_tiles, has_wards, .. } = core::mem::take(self);
        *self = Self { things, notes, barrier_tiles, has_wards, ..Self::default() };
    }

    pub fn doors(&self) -> &[Door] {
        &self.doors
    }

    pub fn door_tile(&self) -> u32 {
        self.door_tile
    }

    pub fn set_doors(&mut self, doors: Vec<Door>, tile: u32) {
        self.doors = doors;
        self.door_tile = tile;
        self.rooms_with_doors = self.rooms.len();
    }

    /// The caller has written its own stair or door over the same one of ours, so that is no longer ours to move.
    pub fn give_up(&mut self, at: Point, map: &Map) {
        let tile = map.tile(at);
        if tile == map.palette.floor {
            return;
        }
        self.stairs.iter_mut().flatten().filter(|stair| stair.at == at).for_each(|stair| stair.covered = None);
        if tile == self.door_tile
            && let Ok(place) = self.doors.binary_search_by_key(&(at.y, at.x), |door| (door.at.y, door.at.x))
        {
            self.doors.remove(place);
        }
    }

    /// Whether the way up (0) or down (1) has been placed, even if it is gone now.
    pub fn has_had_stair(&self, way: usize) -> bool {
        self.stairs[way].is_some() || self.was_stair_overwritten[way]
    }

    pub fn both_stairs(&self) -> Option<Stairs> {
        let [up, down] = self.stairs;
        Some(Stairs { up: up?.at, down: down?.at, distance: self.stairs_distance })
    }

    /// The places of the rooms that lie wholly in an area, in order.
    pub fn rooms_in(&mut self, area: Rect, map: Rect) -> Result<Vec<u32>> {
        enclosed(&mut self.rooms_by_place, &self.rooms, area, map)
    }

    /// The places of the rooms whose boxes overlap an area, in order.
    pub fn rooms_near(&mut self, area: Rect, map: Rect) -> Result<Vec<u32>> {
        self.rooms_by_place.overlapping(&self.rooms, area, map)
    }

    /// As `rooms_in`, for the spare rooms.
    pub fn spares_in(&mut self, area: Rect, map: Rect) -> Result<Vec<u32>> {
        enclosed(&mut self.spares_by_place, &self.spare_rooms, area, map)
    }

    pub fn drop_spares(&mut self, places: &[u32]) {
        places.iter().for_each(|&place| self.spare_rooms[place as usize] = Room::default());
        while self.spare_rooms.pop_if(|spare| spare.bounds.is_empty()).is_some() {}
        self.spares_by_place.forget_from(self.spare_rooms.len());
    }

    /// The links, and their index.
    pub fn indexed_links(&mut self) -> Result<(&[Link], &LinksByRoom)> {
        self.links_by_room.update(&self.links, self.rooms.len())?;
        Ok((&self.links, &self.links_by_room))
    }

    /// Drops what is no longer there in an area: stairs, doors and things whose tiles have changed, and rooms with no
    /// floor left.
    pub fn forget_overwritten(&mut self, map: &Map, area: Rect) -> Result<()> {
        self.things.forget_overwritten(map, area);
        self.forget_structure(map, area)
    }

    /// The same, for all but things.
    pub fn forget_structure(&mut self, map: &Map, area: Rect) -> Result<()> {
        for (stair, was_overwritten) in self.stairs.iter_mut().zip(&mut self.was_stair_overwritten) {
            *was_overwritten |= stair.take_if(|stair| !stair.is_on(map)).is_some();
        }
        self.forget_doors(map, area);
        let mut gone = self.rooms_by_place.overlapping(&self.rooms, area, map.whole())?;
        gone.retain(|&place| !has_floor(map, self.rooms[place as usize]));
        self.remove_rooms(&gone)
    }

    fn forget_doors(&mut self, map: &Map, area: Rect) {
        if self.doors.is_empty() {
            return;
        }
        let is_gone = |door: &Door| map.tile(door.at) != self.door_tile;
        let mut later = &self.doors[..];
        let any_is_gone = area.rows().any(|y| {
            later = &later[leading(later, |door| (door.at.y, door.at.x) < (y, area.x))..];
            later.iter().take_while(|door| door.at.y == y && area.contains(door.at)).any(is_gone)
        });
        if any_is_gone {
            self.doors.retain(|door| !is_gone(door));
        }
    }

    /// `gone` is in order. Later rooms move down the list, so this costs the part of each list that follows.
    pub fn remove_rooms(&mut self, gone: &[u32]) -> Result<()> {
        let Some(&first) = gone.first() else { return Ok(()) };
        let renumbered = |room: u32| gone.binary_search(&room).err().map(|before| room - before as u32);

        self.links_by_room.update(&self.links, self.rooms.len())?;
        let moved_links = (first..self.rooms.len() as u32).flat_map(|room| self.links_by_room.links_to(room));
        let first_link = moved_links.min().map_or(self.links.len(), |place| place as usize);
        self.links_by_room.forget_from(first_link);
        rewrite_from(&mut self.links, first_link, |_, link| {
            Some(Link::between(renumbered(link.from)?, renumbered(link.to)?))
        });

        if (first as usize) < self.rooms_with_doors {
            rewrite_from(&mut self.doors, 0, |_, door| {
                let sides = [door.room, door.other_room].into_iter().filter(|&room| room != NO_ROOM);
                let mut rooms = sides.filter_map(renumbered);
                Some(Door { room: rooms.next()?, other_room: rooms.next().unwrap_or(NO_ROOM), ..door })
            });
            self.rooms_with_doors -= gone.partition_point(|&room| (room as usize) < self.rooms_with_doors);
        }

        self.room_labels.retain_mut(|(room, _)| renumbered(*room).map(|place| *room = place).is_some());
        self.rooms_by_place.forget_from(first as usize);
        rewrite_from(&mut self.rooms, first as usize, |place, room| renumbered(place as u32).map(|_| room));
        Ok(())
    }
}

fn enclosed(index: &mut RoomsByPlace, rooms: &[Room], area: Rect, map: Rect) -> Result<Vec<u32>> {
    let overlapping = index.overlapping(rooms, area, map)?;
    memory::collect(overlapping.into_iter().filter(|&place| area.encloses(rooms[place as usize].bounds)))
}

/// The palette's floor counts even while a caller has raised the threshold above it.
fn has_floor(map: &Map, room: Room) -> bool {
    let lowest_floor = map.threshold.min(map.palette.floor.max(map.palette.wall.saturating_add(1)));
    let mut is_found = false;
    room.for_each_part(|part| is_found = is_found || map.rows_of(part).flatten().any(|&tile| tile >= lowest_floor));
    is_found
}

/// As `partition_point`, in time that follows the answer and not the list.
fn leading<T>(items: &[T], is_before: impl Fn(&T) -> bool) -> usize {
    let mut reach = 1;
    while items.get(reach).is_some_and(&is_before) {
        reach *= 4;
    }
    items[..reach.min(items.len())].partition_point(is_before)
}

/// Replaces each item from `first` on by what `rewrite` makes of its place and it, or drops it.
fn rewrite_from<T: Copy>(items: &mut Vec<T>, first: usize, rewrite: impl Fn(usize, T) -> Option<T>) {
    let mut kept = first;
    for place in first..items.len() {
        if let Some(item) = rewrite(place, items[place]) {
            items[kept] = item;
            kept += 1;
        }
    }
    items.truncate(kept);
}
