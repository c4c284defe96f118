//! How rooms are joined: their ways in, their neighbours, and the sides of each door.

use super::claims::{Claims, WALL, is_passage, is_room};
use super::{DoorInfo, Floor, RoomInfo, Rooms, WayIn};
use crate::error::Result;
use crate::grid::{Facing, Layout, Point};
use crate::memory::{self, Grow};
use alloc::vec::Vec;

/// Fills in each room's ways in and neighbours.
pub fn join_rooms(claims: &Claims, rooms: &mut [RoomInfo]) -> Result<()> {
    let doorsteps = doorsteps(claims)?;
    for of_one_room in doorsteps.chunk_by(|a, b| a.room == b.room) {
        rooms[of_one_room[0].room as usize].ways_in = ways_in(claims, of_one_room)?;
    }
    for (room, other) in neighbours(claims, &doorsteps)? {
        rooms[room as usize].neighbours.try_push(other)?;
    }
    Ok(())
}

/// A walkable cell that is beside a room, and not in it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Doorstep {
    room: u32,
    cell: usize,
}

/// Sorted.
fn doorsteps(claims: &Claims) -> Result<Vec<Doorstep>> {
    let (cells, mut found) = (&claims.cells[..], Vec::new());
    for step in [1, claims.frame.width as usize] {
        for cell in claims.borders(step, |here, next| (here != WALL) & (next != WALL))? {
            let (here, next) = (cells[cell], cells[cell + step]);
            for (room, cell) in [(here, cell + step), (next, cell)] {
                if is_room(room) {
                    found.try_push(Doorstep { room, cell })?;
                }
            }
        }
    }
    found.sort_unstable();
    found.dedup();
    Ok(found)
}

/// Groups one room's doorsteps into stretches.
fn ways_in(claims: &Claims, doorsteps: &[Doorstep]) -> Result<Vec<WayIn>> {
    let mut is_taken = memory::zeroed::<bool>(doorsteps.len())?;
    let (mut ways, mut stretch) = (Vec::new(), Vec::new());
    for first in 0..doorsteps.len() {
        if core::mem::replace(&mut is_taken[first], true) {
            continue;
        }
        stretch.clear();
        stretch.try_push(doorsteps[first].cell)?;
        let mut next = 0;
        while let Some(&cell) = stretch.get(next) {
            next += 1;
            for other in one_step_from(claims, cell) {
                if let Ok(place) = doorsteps.binary_search_by_key(&other, |doorstep| doorstep.cell)
                    && !core::mem::replace(&mut is_taken[place], true)
                {
                    stretch.try_push(other)?;
                }
            }
        }
        ways.try_push(WayIn { at: claims.point(stretch[stretch.len() / 2]), width: stretch.len() as u32 })?;
    }
    Ok(ways)
}

/// The cells beside one, and those at its corners where no wall is in the way, as along a slanting border.
fn one_step_from(claims: &Claims, cell: usize) -> impl Iterator<Item = usize> {
    let sides = claims.beside(cell);
    let corners = (0..4).filter_map(move |side| {
        let (first, second) = (sides[side], sides[(side + 1) % 4]);
        (claims.cells[first] != WALL && claims.cells[second] != WALL).then(|| first + second - cell)
    });
    sides.into_iter().chain(corners)
}

/// Each pair both ways round, sorted. Every room spreads into the corridors at once, and two are neighbours where they
/// meet. Taking all the rooms along one corridor for neighbours would make far too many pairs in a maze.
fn neighbours(claims: &Claims, doorsteps: &[Doorstep]) -> Result<Vec<(u32, u32)>> {
    let mut nearest_room = memory::copied(&claims.cells)?;
    let (mut queue, mut pairs) = (memory::copied(doorsteps)?, Vec::new());
    let mut next = 0;
    while let Some(&Doorstep { room, cell }) = queue.get(next) {
        next += 1;
        let other = nearest_room[cell];
        if is_passage(other) {
            nearest_room[cell] = room;
            for cell in claims.beside(cell).into_iter().filter(|&cell| ![WALL, room].contains(&nearest_room[cell])) {
                queue.try_push(Doorstep { room, cell })?;
            }
        } else if other != room {
            pairs.try_push((room, other))?;
            pairs.try_push((other, room))?;
        }
    }
    pairs.sort_unstable();
    pairs.dedup();
    Ok(pairs)
}

pub fn door_at(at: Point, rooms: &Rooms, floor: &Floor, layout: &Layout) -> DoorInfo {
    let listed = layout.doors().binary_search_by_key(&(at.y, at.x), |door| (door.at.y, door.at.x));
    let listed_room = listed.ok().map(|place| layout.doors()[place].room);
    let seen_facing = |facing: Facing| {
        let (behind, in_front) = (at - facing.step(), at + facing.step());
        let door = DoorInfo { at, rooms: [rooms.room_at(behind), rooms.room_at(in_front)], facing };
        let can_be_walked_through = floor.open.has(behind) && floor.open.has(in_front);
        let is_as_listed = listed_room.is_some() && door.rooms[0] == listed_room;
        (door, [can_be_walked_through, is_as_listed, door.rooms[0].is_some()])
    };
    // The last of equals wins.
    let choices = [Facing::North, Facing::West, Facing::South, Facing::East].map(seen_facing);
    let (mut door, _) = choices.into_iter().max_by_key(|&(_, merits)| merits).unwrap_or(choices[0]);
    if door.rooms[0].is_none() || door.rooms[0] == door.rooms[1] {
        door.rooms = [door.rooms[0].or(door.rooms[1]), None];
    }
    door
}
