//! A room of the caller's own.

use crate::error::{Error, Result};
use crate::grid::{Point, Room};
use crate::memory::Grow;
use crate::stages::Canvas;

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
    let map = &mut *canvas.map;
    room.for_each_part(|part| {
        for point in part.points() {
            map.put(point, if map.view().is_walkable(point) { map.tiles[map.index(point)] } else { map.palette.floor });
        }
    });
    Ok(canvas.layout.rooms.len() as u32 - 1)
}
