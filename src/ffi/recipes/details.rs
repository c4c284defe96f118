//! A level's things, rooms, doors and notes, as values.

use super::values::{Forms, RawValue};
use crate::analysis::Rooms;
use crate::details::Details;
use crate::error::{Error, Result};
use crate::ffi::Handle;
use crate::ffi::args::{check_output, put_list, status, with_handle};
use crate::grid::Value;
use crate::memory::known_or;
use crate::sys::try_box;
use alloc::boxed::Box;
use core::ffi::c_char;
use core::ptr;

/// A part of a level's details. Each is a list.
#[derive(Clone, Copy)]
#[repr(C)]
pub enum Part {
    /// A record for each thing, in order.
    Things = 0,
    /// A text for each stage that placed fewer than its count.
    Notes = 1,
    /// A record for each room, whatever made it. Those of drunkard_get_rooms come first.
    Rooms = 2,
    /// A record for each door tile, row by row.
    Doors = 3,
}

const PARTS: [Part; 4] = [Part::Things, Part::Notes, Part::Rooms, Part::Doors];

/// All that a level holds beyond its tiles. It is a copy, so it does not follow later changes, and may outlive its
/// handle. Each part is worked out when it is first read, so use it from one thread at a time.
pub struct RawDetails {
    details: Details,
    rooms: Option<Rooms>,
    parts: [Option<(Value, Forms)>; PARTS.len()],
}

impl RawDetails {
    fn rooms(&mut self) -> Result<&mut Rooms> {
        known_or(&mut self.rooms, || self.details.rooms())
    }

    fn part(&mut self, number: u32) -> Result<&mut (Value, Forms)> {
        let Self { details, rooms, parts } = self;
        let (part, known) = PARTS.iter().zip(parts).nth(number as usize).ok_or(Error::Part)?;
        known_or(known, || {
            let value = match part {
                Part::Things => details.things(),
                Part::Notes => details.notes(),
                Part::Rooms => known_or(rooms, || details.rooms())?.describe_rooms(),
                Part::Doors => known_or(rooms, || details.rooms())?.describe_doors(),
            };
            Ok((value?, Forms::default()))
        })
    }
}

/// Writes NULL, and then what `find` gives.
pub unsafe fn give<T>(output: *mut *const T, find: impl FnOnce() -> Result<*const T>) -> i32 {
    status(|| {
        Error::NullArgument.unless(!output.is_null())?;
        // SAFETY: it is not NULL, so it is writable.
        unsafe {
            output.write(ptr::null());
            output.write(find()?);
        }
        Ok(())
    })
}

/// Copies the details of a handle's level, whatever made it. Free them with drunkard_details_destroy.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_details_create(drunk: Option<&Handle>, details: *mut *mut RawDetails) -> i32 {
    with_handle(drunk, |drunk| {
        Error::NullArgument.unless(!details.is_null())?;
        check_output(details, drunk)?;
        // SAFETY: it is not NULL, so it is writable.
        unsafe {
            details.write(ptr::null_mut());
            let made = RawDetails { details: drunk.details()?, rooms: None, parts: Default::default() };
            details.write(Box::into_raw(try_box(made).ok_or(Error::OutOfMemory)?));
        }
        Ok(())
    })
}

/// Frees details, and all that was read from them. NULL is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_details_destroy(details: Option<Box<RawDetails>>) {
    drop(details);
}

/// Gives one of enum drunkard_part as a list. docs/reference/levels.md has the keys of its records.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_details_get(
    details: Option<&mut RawDetails>,
    part: u32,
    list: *mut *const RawValue,
) -> i32 {
    let find = || details.ok_or(Error::NullArgument)?.part(part).and_then(|(value, forms)| forms.tree(value));
    // SAFETY: the exports' contract covers every pointer.
    unsafe { give(list, find) }
}

/// As drunkard_details_get, but as JSON text that ends with a NUL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_details_json(
    details: Option<&mut RawDetails>,
    part: u32,
    json: *mut *const c_char,
) -> i32 {
    let find = || details.ok_or(Error::NullArgument)?.part(part).and_then(|(value, forms)| forms.json(value));
    // SAFETY: the exports' contract covers every pointer.
    unsafe { give(json, find) }
}

/// Lists each tile's room, row by row, as its place in the list of rooms plus one. Walls, corridors and doorways get 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_details_room_map(
    details: Option<&mut RawDetails>,
    room_map: *mut u32,
    len: usize,
    count: *mut usize,
) -> i32 {
    status(|| {
        let rooms = details.ok_or(Error::NullArgument)?.rooms()?;
        // SAFETY: the exports' contract covers every pointer.
        unsafe { put_list(&rooms.map, room_map, len, count, &[(); 0]) }
    })
}
