//! Copying a level's rooms, doors, things and notes from the library's descriptions of them.

use crate::fields::{Fields, Members};
use crate::maps::{Door, Doors, Map, Room, Thing};
use anyhow::Result;
use drunkard::{Details, Facing, NO_ROOM, Point, Record, Rect, Rooms, Value};
use serde_json::{Value as Json, json};

/// Working out the rooms can take longer than making the level, so this is only for a format that writes them.
///
/// The map must have its things already. `doorways` are those that the level's stages listed.
pub fn add(map: &mut Map, details: &Details, doorways: &[drunkard::Door]) -> Result<()> {
    describe_things(&mut map.things, &details.things()?);
    map.notes = items(&details.notes()?).filter_map(Value::as_text).map(String::from).collect();
    let rooms = details.rooms()?;
    let described = rooms.describe_rooms()?;
    map.rooms = rooms.list.iter().zip(records(&described)).map(|(info, record)| room(info.bounds, record)).collect();
    drop(described);
    map.doors = Doors::Listed(doors(&rooms, doorways)?);
    map.room_map = Some(rooms.map);
    Ok(())
}

/// `described` has a record for each of `things`.
pub fn describe_things(things: &mut [Thing], described: &Value) {
    for (thing, record) in things.iter_mut().zip(records(described)) {
        thing.fields = members_but(record, &Thing::KEYS).into();
    }
}

fn room(bounds: Rect, record: &Record) -> Room {
    Room { bounds, fields: members_but(record, &Room::KEYS).into() }
}

/// The library describes door tiles. Our files also list each doorway that a stage listed, even if it has no door.
fn doors(rooms: &Rooms, doorways: &[drunkard::Door]) -> Result<Vec<Door>> {
    let described = rooms.describe_doors()?;
    let on_tiles = rooms.doors.iter().zip(records(&described));
    let mut doors: Vec<_> =
        on_tiles.map(|(info, record)| Door { at: info.at, fields: members_but(record, &Door::KEYS).into() }).collect();
    for doorway in doorways {
        let listed: Vec<_> = [doorway.room, doorway.other_room].into_iter().filter(|&room| room != NO_ROOM).collect();
        match rooms.doors.binary_search_by_key(&row_first(doorway.at), |door| row_first(door.at)) {
            Ok(place) if listed.iter().zip(rooms.doors[place].rooms).all(|(&one, other)| Some(one) == other) => {}
            // Games rely on a listed door naming the rooms that it was dug for, whatever later stages did beside it.
            Ok(place) => doors[place].fields = doorway_fields(doorway.at, &listed, rooms).or(&doors[place].fields),
            Err(_) => doors.push(Door { at: doorway.at, fields: doorway_fields(doorway.at, &listed, rooms) }),
        }
    }
    doors.sort_by_key(|door| row_first(door.at));
    Ok(doors)
}

fn row_first(at: Point) -> (i32, i32) {
    (at.y, at.x)
}

fn doorway_fields(at: Point, listed: &[u32], rooms: &Rooms) -> Fields {
    let first_room = listed.first().copied();
    let bounds = first_room.and_then(|room| rooms.list.get(room as usize)).map(|room| room.bounds);
    let leads_out = |facing: &Facing| {
        let behind = at - facing.step();
        (rooms.room_at(behind) == first_room, bounds.is_some_and(|bounds| bounds.contains(behind)))
    };
    let facing = [Facing::North, Facing::West, Facing::South, Facing::East].into_iter().max_by_key(leads_out);
    Members::from_iter([("rooms".into(), json!(listed)), ("facing".into(), json!(facing.map(Facing::name)))]).into()
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    if let Value::List(items) = list { items.iter() } else { [].iter() }
}

fn records(list: &Value) -> impl Iterator<Item = &Record> {
    items(list).filter_map(|item| if let Value::Record(record) = item { Some(record) } else { None })
}

fn members_but(record: &Record, left_out: &[&str]) -> Members {
    record.iter().filter(|(key, _)| !left_out.contains(key)).map(|(key, value)| (key.into(), as_json(value))).collect()
}

fn as_json(value: &Value) -> Json {
    match value {
        Value::Flag(flag) => (*flag).into(),
        Value::Whole(whole) => (*whole).into(),
        Value::Real(real) => (*real).into(),
        Value::Text(text) => (**text).into(),
        Value::List(items) => items.iter().map(as_json).collect(),
        Value::Record(record) => members_but(record, &[]).into(),
    }
}
