//! Rooms, their links and their doors.

use crate::analysis::spanning_tree;
use crate::ffi::Handle;
use crate::ffi::args::{input, put_list, status, with_handle, with_output};
use crate::ffi::options::{init, read, released};
use crate::grid::{Door, Link, Rect, Room, RoomShape, Vec2};
use crate::stages::{BspOptions, Choice, DoorOptions, LinkOptions, LinkReport, PlaceOptions, ScatterOptions};

released!(PlaceOptions with 7 fields);
released!(ScatterOptions with 8 fields);
released!(BspOptions with 7 fields);
released!(LinkOptions with 3 fields);
released!(DoorOptions with 1 fields);

/// Fills the options with their defaults. Pass `sizeof options` as `size`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_place_options_init(options: *mut PlaceOptions, size: usize) -> i32 {
    // SAFETY: `options` is NULL or has `size` bytes.
    unsafe { init(options, size) }
}

/// Carves rooms that keep clear of each other, of existing floor and of locks, and adds them to the handle's list;
/// `placed` is how many fitted. They are not joined: see drunkard_link_rooms.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_place_rooms(
    drunk: Option<&mut Handle>,
    options: *const PlaceOptions,
    placed: *mut u32,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    unsafe { with_output(drunk, placed, |drunk| drunk.place_rooms(&read(options)?)) }
}

/// Fills the options with their defaults. Pass `sizeof options` as `size`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_scatter_options_init(options: *mut ScatterOptions, size: usize) -> i32 {
    // SAFETY: `options` is NULL or has `size` bytes.
    unsafe { init(options, size) }
}

/// Drops rooms in an ellipse and pushes them clear of each other, of existing floor and of locks; any pushed out of
/// the area are lost. Carves the larger ones and adds them to the handle's list; `placed` is how many those are.
/// drunkard_link_rooms then joins them, and brings back the small ones that its corridors cross.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_scatter_rooms(
    drunk: Option<&mut Handle>,
    options: *const ScatterOptions,
    placed: *mut u32,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    unsafe { with_output(drunk, placed, |drunk| drunk.scatter_rooms(&read(options)?)) }
}

/// Fills the options with their defaults. Pass `sizeof options` as `size`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_bsp_options_init(options: *mut BspOptions, size: usize) -> i32 {
    // SAFETY: `options` is NULL or has `size` bytes.
    unsafe { init(options, size) }
}

/// Carves BSP rooms, and adds them and their links to the handle's lists; `placed` is how many there are. They are
/// connected, unless locks or content took a room or cut a corridor.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_carve_bsp(
    drunk: Option<&mut Handle>,
    options: *const BspOptions,
    placed: *mut u32,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    unsafe { with_output(drunk, placed, |drunk| drunk.carve_bsp(&read(options)?)) }
}

/// Adds a room of your own, with a DRUNKARD_ROOM_SHAPE_, to the handle's list at `index`, and turns its unwalkable
/// tiles into floor.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_add_room(
    drunk: Option<&mut Handle>,
    bounds: Rect,
    shape: u32,
    index: *mut u32,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    unsafe {
        with_output(drunk, index, |drunk| {
            drunk.add_room(Room { bounds, shape: RoomShape::from_number(shape)?, is_minor: false })
        })
    }
}

/// Forgets the rooms, links, doors and stairs. The tiles stay.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_clear_rooms(drunk: Option<&mut Handle>) -> i32 {
    with_handle(drunk, |drunk| {
        drunk.clear_rooms();
        Ok(())
    })
}

/// Fills the options with their defaults. Pass `sizeof options` as `size`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_link_options_init(options: *mut LinkOptions, size: usize) -> i32 {
    // SAFETY: `options` is NULL or has `size` bytes.
    unsafe { init(options, size) }
}

/// Digs corridors along the spanning tree of the rooms' centres, and some loops. Earlier links count until they are cut,
/// so rooms can be added and linked in stages. drunkard_place_doors adds the doors.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_link_rooms(
    drunk: Option<&mut Handle>,
    options: *const LinkOptions,
    report: *mut LinkReport,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    unsafe { with_output(drunk, report, |drunk| drunk.link_rooms(&read(options)?)) }
}

/// Fills the options with their defaults. Pass `sizeof options` as `size`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_door_options_init(options: *mut DoorOptions, size: usize) -> i32 {
    // SAFETY: `options` is NULL or has `size` bytes.
    unsafe { init(options, size) }
}

/// Puts doors where a tunnel enters one of the rooms: on floor with wall on two opposite sides and walkable tiles on
/// the other two, and never next to another door. Doors that this handle placed before are chosen afresh.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_place_doors(
    drunk: Option<&mut Handle>,
    options: *const DoorOptions,
    placed: *mut u32,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    unsafe { with_output(drunk, placed, |drunk| drunk.place_doors(&read(options)?)) }
}

/// Lists the rooms, in the order that they were made.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_get_rooms(
    drunk: Option<&Handle>,
    rooms: *mut Room,
    len: usize,
    count: *mut usize,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    with_handle(drunk, |drunk| unsafe { put_list(drunk.rooms(), rooms, len, count, drunk.tiles()) })
}

/// Lists the pairs of rooms that corridors were dug between.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_get_links(
    drunk: Option<&Handle>,
    links: *mut Link,
    len: usize,
    count: *mut usize,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    with_handle(drunk, |drunk| unsafe { put_list(drunk.links(), links, len, count, drunk.tiles()) })
}

/// Lists the doors, row by row.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_get_doors(
    drunk: Option<&Handle>,
    doors: *mut Door,
    len: usize,
    count: *mut usize,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    with_handle(drunk, |drunk| unsafe { put_list(drunk.doors(), doors, len, count, drunk.tiles()) })
}

/// Picks a uniformly random point of the circle around the origin.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_point_in_circle(drunk: Option<&mut Handle>, radius: f64, point: *mut Vec2) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    unsafe { with_output(drunk, point, |drunk| drunk.rng().point_in_circle(radius)) }
}

/// Picks a uniformly random point of the ellipse around the origin.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_point_in_ellipse(
    drunk: Option<&mut Handle>,
    radius_x: f64,
    radius_y: f64,
    point: *mut Vec2,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    unsafe { with_output(drunk, point, |drunk| drunk.rng().point_in_ellipse(radius_x, radius_y)) }
}

/// Lists the Euclidean minimum spanning tree of any points, shortest link first: one link fewer than there are
/// points. Duplicate and collinear points are fine. Lengths are compared to 12 digits of the points' extent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_spanning_tree(
    points: *const Vec2,
    point_count: usize,
    links: *mut Link,
    len: usize,
    count: *mut usize,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    status(|| unsafe {
        let points = input(points, point_count)?;
        put_list(&spanning_tree(points)?, links, len, count, points)
    })
}
