//! Finds rooms by place and links by room, so that work in a small area need not read a large level's lists.
//!
//! Each index follows a list that mostly grows. It enters new items when it is next asked, and can take its latest
//! entries back.

use super::{Link, Rect, Room};
use crate::error::Result;
use crate::memory::{self, Grow};
use alloc::vec::Vec;

/// The side of the squares that rooms are filed under: most rooms touch one or two.
const SQUARE: u32 = 32;

/// For each key, some items' places in a list, latest first.
#[derive(Default)]
struct Chains {
    /// Each key's latest entry, counted from 1.
    latest: Vec<u32>,
    entries: Vec<Entry>,
}

struct Entry {
    key: u32,
    place: u32,
    earlier: u32,
}

impl Chains {
    fn push(&mut self, key: u32, place: u32) -> Result<()> {
        memory::lengthen(&mut self.latest, key as usize + 1)?;
        self.entries.try_push(Entry { key, place, earlier: self.latest[key as usize] })?;
        self.latest[key as usize] = self.entries.len() as u32;
        Ok(())
    }

    fn places(&self, key: u32) -> impl Iterator<Item = u32> {
        let entry = |number: u32| self.entries.get((number as usize).checked_sub(1)?);
        let latest = self.latest.get(key as usize).and_then(|&number| entry(number));
        core::iter::successors(latest, move |later| entry(later.earlier)).map(|entry| entry.place)
    }

    fn forget_from(&mut self, place: usize) {
        while let Some(entry) = self.entries.pop_if(|entry| entry.place as usize >= place) {
            self.latest[entry.key as usize] = entry.earlier;
        }
    }
}

#[derive(Default)]
pub struct RoomsByPlace {
    by_square: Chains,
    entered: usize,
}

impl RoomsByPlace {
    /// The places in `rooms` of those whose boxes overlap `area`, in order.
    pub fn overlapping(&mut self, rooms: &[Room], area: Rect, map: Rect) -> Result<Vec<u32>> {
        let overlaps = |&place: &u32| !rooms[place as usize].bounds.overlap(area).is_empty();
        // Reading the list is then a small part of any work on the area.
        if rooms.len() <= area.area() / SQUARE as usize {
            return memory::collect((0..rooms.len() as u32).filter(overlaps));
        }
        for room in &rooms[self.entered..] {
            squares(room.bounds, map).try_for_each(|square| self.by_square.push(square, self.entered as u32))?;
            self.entered += 1;
        }
        let nearby = squares(area, map).flat_map(|square| self.by_square.places(square));
        let mut places = memory::collect(nearby.filter(overlaps))?;
        places.sort_unstable();
        places.dedup();
        Ok(places)
    }

    /// Call it before the list changes from `place` on.
    pub fn forget_from(&mut self, place: usize) {
        self.by_square.forget_from(place);
        self.entered = self.entered.min(place);
    }
}

fn squares(rect: Rect, map: Rect) -> impl Iterator<Item = u32> {
    let across = map.width.div_ceil(SQUARE);
    let along = |start: i32, length: u32| start as u32 / SQUARE..(start as u32 + length).div_ceil(SQUARE);
    along(rect.y, rect.height).flat_map(move |row| along(rect.x, rect.width).map(move |column| row * across + column))
}

/// Which rooms are linked, and which are joined through others. The groups are a union-find by size, which never
/// shortens its paths, so that a join can be undone.
#[derive(Default)]
pub struct LinksByRoom {
    by_later_room: Chains,
    members: Vec<Member>,
    /// For each link entered, the leader that it put under another, if it joined two groups.
    joins: Vec<Option<u32>>,
}

#[derive(Clone, Copy, Default)]
struct Member {
    leader: Option<u32>,
    followers: u32,
}

impl LinksByRoom {
    /// Call it before asking anything.
    pub fn update(&mut self, links: &[Link], room_count: usize) -> Result<()> {
        memory::lengthen(&mut self.members, room_count)?;
        self.joins.make_room(links.len() - self.joins.len())?;
        for link in &links[self.joins.len()..] {
            self.by_later_room.push(link.to, self.joins.len() as u32)?;
            let mut leaders = [link.from, link.to].map(|room| self.group(room));
            leaders.sort_unstable_by_key(|&leader| self.members[leader as usize].followers);
            let [smaller, larger] = leaders;
            self.joins.push((smaller != larger).then_some(smaller));
            if smaller != larger {
                self.members[smaller as usize].leader = Some(larger);
                self.members[larger as usize].followers += self.members[smaller as usize].followers + 1;
            }
        }
        Ok(())
    }

    /// The same number for rooms that links join.
    pub fn group(&self, mut room: u32) -> u32 {
        while let Some(leader) = self.members[room as usize].leader {
            room = leader;
        }
        room
    }

    /// The places of the links from earlier rooms to this one.
    pub fn links_to(&self, room: u32) -> impl Iterator<Item = u32> {
        self.by_later_room.places(room)
    }

    /// Call it before the list changes from `place` on.
    pub fn forget_from(&mut self, place: usize) {
        self.by_later_room.forget_from(place);
        for follower in self.joins.drain(place..).rev().flatten() {
            let Member { leader, followers } = self.members[follower as usize];
            self.members[follower as usize].leader = None;
            if let Some(leader) = leader {
                self.members[leader as usize].followers -= followers + 1;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn forgetting_links_parts_their_rooms_again() {
        let links = [(0, 1), (2, 3), (1, 2), (0, 3), (3, 4)].map(|(from, to)| Link { from, to });
        let mut index = LinksByRoom::default();
        for (kept, joined_to_first) in [(5, 5), (4, 4), (2, 2), (3, 4), (0, 1)] {
            index.update(&links, 5).unwrap();
            index.forget_from(kept);
            assert_eq!((0..5).filter(|&room| index.group(room) == index.group(0)).count(), joined_to_first);
            assert_eq!((0..5).flat_map(|room| index.links_to(room)).count(), kept);
        }
    }
}
