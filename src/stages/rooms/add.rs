//! A room of the caller's own, and forgetting rooms.

use crate::error::{Error, Result};
use crate::grid::{Point, Rect, Room, RoomShape};
use crate::memory::Grow;
use crate::stages::{Canvas, StageInfo, options, stage};

pub const STAGE: StageInfo = stage!(
    "add_room",
    "Digs one room exactly where you say. Follow it with `link_rooms`.",
    |canvas, options: AddedRoom| {
        let bounds = canvas.map.work_area(options.bounds)?;
        add_room(canvas, Room { bounds, shape: options.shape, is_minor: false })
    }
);

pub const CLEAR: StageInfo = stage!(
    "clear_rooms",
    "Forgets the rooms, links, doors and stairs, so that later stages start afresh. The tiles stay.",
    |canvas| {
        canvas.layout.clear_rooms();
        Result::Ok(())
    }
);

options! {
    struct AddedRoom {
        /// The box around its floor. By default, everything inside the map's outermost tiles.
        #[option(default = Rect::default())]
        bounds: Rect,
        /// Which tiles of the box are floor.
        #[option(default = RoomShape::Rectangle)]
        shape: RoomShape,
    }
}

pub fn add_room(canvas: &mut Canvas, room: Room) -> Result<u32> {
    canvas.map.check_palette(&[])?;
    Error::RoomBounds.unless(!room.bounds.is_empty() && canvas.map.whole().grown(-1).encloses(room.bounds))?;
    let mut is_all_locked_wall = true;
    room.for_each_part(|part| {
        let is_locked_wall = |point: Point| canvas.map.locks.contains(point) && !canvas.map.view().is_walkable(point);
        is_all_locked_wall &= part.points().all(is_locked_wall);
    });
    Error::RoomLocked.unless(!is_all_locked_wall)?;
    canvas.layout.rooms.try_push(room)?;
    room.for_each_part(|part| {
        for point in part.points() {
            let is_open = canvas.view().is_walkable(point);
            canvas.put(point, if is_open { canvas.map.tile(point) } else { canvas.map.palette.floor });
        }
    });
    Ok(canvas.layout.rooms.len() as u32 - 1)
}
