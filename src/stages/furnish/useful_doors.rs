//! Doors only where they separate something.

use super::doorways::{DOOR_SPACING, doorways};
use crate::analysis::is_bypassed;
use crate::error::Result;
use crate::grid::{Door, FOUR_WAYS, NO_ROOM, Point, Rect};
use crate::memory::{self, Grow};
use crate::stages::ground::Ground;
use crate::stages::{Canvas, Manner, StageInfo, options, stage};

pub const STAGE: StageInfo = stage!(
    "add_doors",
    "Puts doors in doorways, but never near another door or where there is a short way round. Run it after all the digging.",
    |canvas, options: UsefulDoors| add_doors(canvas, options)
).in_manner(Manner::AT_DOORWAYS);

/// Enough round the area to see any short way round a door.
const MARGIN: u32 = 14;

options! {
    struct UsefulDoors {
        /// Where doors may be. By default, everything inside the map's outermost tiles.
        #[option(default = Rect::default())]
        area: Rect,
        /// The chance that a doorway gets a door.
        #[option(default = 0.8, from = 0, to = 1)]
        door_share: f64,
        /// Also put doors in the narrow places of caves, and of any other floor that was not dug as rooms.
        #[option(default = false)]
        in_caves: bool,
    }
}

fn add_doors(canvas: &mut Canvas, options: &UsefulDoors) -> Result<()> {
    let area = canvas.map.work_area(options.area)?;
    let mut ground = Ground::around(canvas, area, MARGIN)?;
    let own_area = ground.to_own(area);
    ground.floor.clip(own_area)?;
    let mut choices = doorways(canvas, &ground, &ground.floor, 1)?;
    ground.open.and_not(&ground.doors);

    let (door_tile, mut listed) = (canvas.map.palette.door, memory::copied(canvas.doors())?);
    while !choices.is_empty() {
        let doorway = choices.swap_remove(canvas.rng.below(choices.len() as u32) as usize);
        if !canvas.rng.chance(options.door_share)
            || ground.doors.has_any(doorway.grown(DOOR_SPACING))
            || ground.fittings.has_any(doorway.grown(1))
        {
            continue;
        }
        let door = door_at(canvas, doorway.corner() + ground.window.corner())?;
        ground.open.clear_rect(doorway);
        if !options.in_caves && door.room == NO_ROOM || is_bypassed(&ground.open, doorway.corner()) {
            ground.open.set_rect(doorway);
            continue;
        }
        ground.doors.set_rect(doorway);
        canvas.fill(Rect::tile(door.at), door_tile);
        if door.room != NO_ROOM {
            listed.try_push(door)?;
        }
    }
    listed.sort_unstable_by_key(|door| (door.at.y, door.at.x));
    canvas.layout.set_doors(listed, door_tile);
    Ok(())
}

/// With the rooms that it would open into.
fn door_at(canvas: &mut Canvas, at: Point) -> Result<Door> {
    let nearby = canvas.layout.rooms_near(Rect::tile(at).grown(1), canvas.map.whole())?;
    let is_beside = |&room: &u32| {
        let room = canvas.rooms()[room as usize];
        !room.contains(at)
            && FOUR_WAYS.iter().any(|&way| room.contains(at + way) && canvas.view().is_walkable(at + way))
    };
    let mut rooms = nearby.into_iter().filter(is_beside);
    Ok(Door { at, room: rooms.next().unwrap_or(NO_ROOM), other_room: rooms.next().unwrap_or(NO_ROOM) })
}
