//! Doors: where a tunnel enters a room.

use crate::error::Result;
use crate::grid::{BitGrid, Door, FOUR_WAYS, NO_ROOM, Ones, Palette, Point, Rect};
use crate::memory::{self, Grow};
use crate::stages::{Canvas, Manner, Options, StageInfo, options, stage};
use alloc::vec::Vec;

pub const STAGE: StageInfo =
    stage!("place_doors", "Puts doors where a corridor enters a room.", |canvas, options: DoorOptions| place_doors(
        canvas, options
    ))
    .in_manner(Manner::AT_DOORWAYS);

options! {
    /// How to place doors.
    #[derive(Clone, Copy, Debug, PartialEq)]
    #[repr(C)]
    pub struct DoorOptions {
        /// The chance that a doorway gets a door.
        #[option(default = 1.0, from = 0, to = 1, refusal = DoorShare)]
        pub door_share: f64,
    }
}

pub fn place_doors(canvas: &mut Canvas, options: &DoorOptions) -> Result<u32> {
    let Palette { floor, door, .. } = canvas.map.palette;
    canvas.map.check_palette(&[door])?;
    options.check()?;
    canvas.check_lists_in(canvas.map.whole())?;
    let mut doors = find_doorways(canvas)?;
    // Doors of the caller's own, as in a vault, count as neighbours too.
    let mut taken = canvas.map.view().bits_where(canvas.map.whole(), |tile| tile == door && door != floor)?;

    let is_kept = |old: &Door| canvas.map.locks.contains(old.at) && canvas.map.tile(old.at) == door;
    let kept = memory::collect(canvas.layout.doors().iter().copied().filter(is_kept))?;
    doors.make_room(kept.len())?;

    for place in 0..canvas.doors().len() {
        let old = canvas.doors()[place].at;
        if canvas.map.tile(old) == door && !canvas.map.locks.contains(old) {
            canvas.run_to_write(Rect::tile(old)).fill(floor);
            taken.clear_rect(Rect::tile(old));
        }
    }
    doors.retain(|&Door { at, .. }| {
        let is_placed = canvas.map.tile(at) == floor
            && !canvas.map.locks.contains(at)
            && !canvas.layout.things.any_at(at)
            && !taken.any_in(Rect::around(at, 3, 3))
            && (options.door_share == 1.0 || canvas.rng.chance(options.door_share));
        if is_placed {
            canvas.run_to_write(Rect::tile(at)).fill(door);
            taken.set(at);
        }
        is_placed
    });
    if !kept.is_empty() {
        doors.extend(kept);
        doors.sort_unstable_by_key(|door| (door.at.y, door.at.x));
    }
    canvas.map.adopt();
    canvas.layout.set_doors(doors, door);
    canvas.note_lists_are_true();
    Ok(canvas.layout.doors().len() as u32)
}

/// Every gap of the right shape in a room's wall, row by row.
fn find_doorways(canvas: &Canvas) -> Result<Vec<Door>> {
    let (whole, wall) = (canvas.map.whole(), canvas.map.palette.wall);
    let (open, walls) = (canvas.map.view().walkable()?, canvas.map.view().bits_where(whole, |tile| tile == wall)?);
    let mut gaps = BitGrid::new(whole.width, whole.height)?;
    for y in whole.grown(-1).rows() {
        for (x, gap) in (0..).step_by(64).zip(gaps.row_mut(y)) {
            let across = |bits: &BitGrid| bits.bits_from(x - 1, y) & bits.bits_from(x + 1, y);
            let down = |bits: &BitGrid| bits.bits_from(x, y - 1) & bits.bits_from(x, y + 1);
            *gap = open.bits_from(x, y) & (across(&open) & down(&walls) | down(&open) & across(&walls));
        }
    }
    canvas.layout.rooms.iter().for_each(|room| room.for_each_part(|part| gaps.clear_rect(part)));

    let (mut doors, mut pushed) = (Vec::new(), Ok(()));
    for (index, room) in (0..).zip(&canvas.layout.rooms) {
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
