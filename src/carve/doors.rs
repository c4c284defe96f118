//! Doors: where a tunnel enters a room.

use crate::grid::{BitGrid, FOUR_WAYS, Ones};
use crate::memory::Grow;
use crate::{Door, Drunkard, Error, NO_ROOM, Palette, Point, Rect, Result};
use alloc::vec::Vec;

/// How to place doors.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct DoorOptions {
    /// The odds that a doorway gets a door, from 0 to 1. Default 1.
    pub door_share: f64,
}

impl Default for DoorOptions {
    fn default() -> Self {
        Self { door_share: 1.0 }
    }
}

impl Drunkard<'_> {
    /// Puts doors where a tunnel enters one of the rooms: on floor with wall on two opposite sides and walkable tiles
    /// on the other two, and never next to another door. Doors that this handle placed before are chosen afresh.
    /// Returns how many there are.
    pub fn place_doors(&mut self, options: &DoorOptions) -> Result<u32> {
        let Palette { floor, door, .. } = self.palette();
        self.map.check_palette(&[door])?;
        Error::DoorShare.unless_share(options.door_share)?;
        self.layout.forget_overwritten(&self.map, self.map.whole())?;
        let mut doors = self.find_doorways()?;
        // Doors of the caller's own, as in a vault, count as neighbours too.
        let mut taken = self.map.bits_where(self.map.whole(), |tile| tile == door && door != floor)?;

        let map = &mut self.map;
        for old in self.layout.doors() {
            let index = map.index(old.at);
            if map.tiles[index] == door && !map.locks.contains(old.at) {
                map.tiles[index] = floor;
                taken.clear_rect(Rect::tile(old.at));
            }
        }
        doors.retain(|&Door { at, .. }| {
            let index = map.index(at);
            let is_placed = map.tiles[index] == floor
                && !map.locks.contains(at)
                && !taken.any_in(Rect::around(at, 3, 3))
                && (options.door_share == 1.0 || self.rng.chance(options.door_share));
            if is_placed {
                map.tiles[index] = door;
                taken.set(at);
            }
            is_placed
        });
        map.adopt();
        self.layout.set_doors(doors, door);
        Ok(self.layout.doors().len() as u32)
    }

    /// Every gap of the right shape in a room's wall, row by row.
    fn find_doorways(&self) -> Result<Vec<Door>> {
        let (whole, wall) = (self.map.whole(), self.palette().wall);
        let (open, walls) = (self.map.walkable()?, self.map.bits_where(whole, |tile| tile == wall)?);
        let mut gaps = BitGrid::new(whole.width, whole.height)?;
        for y in whole.grown(-1).rows() {
            for (x, gap) in (0..).step_by(64).zip(gaps.row_mut(y)) {
                let across = |bits: &BitGrid| bits.bits_from(x - 1, y) & bits.bits_from(x + 1, y);
                let down = |bits: &BitGrid| bits.bits_from(x, y - 1) & bits.bits_from(x, y + 1);
                *gap = open.bits_from(x, y) & (across(&open) & down(&walls) | down(&open) & across(&walls));
            }
        }
        self.rooms().iter().for_each(|room| room.for_each_part(|part| gaps.clear_rect(part)));

        let (mut doors, mut pushed) = (Vec::new(), Ok(()));
        for (index, room) in (0..).zip(self.rooms()) {
            BitGrid::for_each_word(gaps.stride(), whole.overlap(room.bounds.grown(1)), |word, mask| {
                for bit in Ones(gaps.words[word] & mask) {
                    let at = Point::new((word % gaps.stride() * 64) as i32 + bit as i32, (word / gaps.stride()) as i32);
                    if FOUR_WAYS.iter().any(|&way| room.contains(at + way) && open.get(at + way)) {
                        pushed = pushed.and_then(|()| doors.try_push(Door { at, room: index, other_room: NO_ROOM }));
                    }
                }
            });
        }
        doors.sort_unstable_by_key(|door| (door.at.y, door.at.x, door.room));
        doors.dedup_by(|again, first| {
            if again.at == first.at {
                first.other_room = again.room;
            }
            again.at == first.at
        });
        pushed.map(|()| doors)
    }
}
