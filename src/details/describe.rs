//! The fields of things, rooms and doors, as bindings and files name them. docs/reference/levels.md lists them for users.

use crate::analysis::{DoorInfo, RoomInfo, RoomOrigin, Rooms, WayIn};
use crate::error::Result;
use crate::grid::{Furniture, Record, Rect, RoomShape, Things, Value};
use crate::world::{WorldPoint, WorldThings};

pub fn things(things: &Things) -> Result<Value> {
    let described = things.iter().zip(things.props()).zip(things.furniture()).map(|((placed, props), furniture)| {
        let at = WorldPoint::new(placed.at.x.into(), placed.at.y.into());
        thing(placed.kind, placed.id, at, props, furniture)
    });
    Value::list(described)
}

impl WorldThings {
    /// A list with a record for each thing, with the same fields as a level's.
    pub fn describe(&self) -> Result<Value> {
        let things = self.iter().zip(self.props()).zip(self.furniture());
        Value::list(things.map(|((placed, props), piece)| thing(placed.kind, placed.id, placed.at, props, piece)))
    }
}

fn thing(kind: &str, id: u64, at: WorldPoint, props: &Record, furniture: Option<Furniture>) -> Result<Value> {
    let mut record = Record::of([
        (c"kind", Value::text(kind)?),
        (c"id", Value::Whole(id as i64)),
        (c"x", Value::Whole(at.x)),
        (c"y", Value::Whole(at.y)),
        (c"props", Value::Record(props.try_clone()?)),
    ])?;
    if let Some(Furniture { width, height, facing, blocks }) = furniture {
        record.add(c"width", whole(width))?;
        record.add(c"height", whole(height))?;
        record.add(c"facing", Value::text(facing.name())?)?;
        record.add(c"blocks", Value::Flag(blocks))?;
    }
    Ok(Value::Record(record))
}

impl Rooms {
    /// A list with a record for each room.
    pub fn describe_rooms(&self) -> Result<Value> {
        Value::list(self.list.iter().map(room))
    }

    /// A list with a record for each door.
    pub fn describe_doors(&self) -> Result<Value> {
        Value::list(self.doors.iter().map(door))
    }
}

fn room(room: &RoomInfo) -> Result<Value> {
    let (origin, shape, is_minor) = match room.origin {
        RoomOrigin::Listed(listed) if listed.shape == RoomShape::Disc => ("listed", "disc", listed.is_minor),
        RoomOrigin::Listed(listed) => ("listed", "rectangle", listed.is_minor),
        RoomOrigin::Vault => ("vault", "irregular", false),
        RoomOrigin::Chamber => ("chamber", "irregular", false),
    };
    let mut record = Record::of([
        (c"x", whole(room.bounds.x)),
        (c"y", whole(room.bounds.y)),
        (c"width", whole(room.bounds.width)),
        (c"height", whole(room.bounds.height)),
        (c"shape", Value::text(shape)?),
        (c"minor", Value::Flag(is_minor)),
        (c"origin", Value::text(origin)?),
        (c"extent", rect(room.extent)?),
        (c"size", whole(room.size)),
        (c"centre", Value::Record(Record::of([(c"x", whole(room.centre.x)), (c"y", whole(room.centre.y))])?)),
        (c"ways_in", Value::list(room.ways_in.iter().map(way_in))?),
        (c"neighbours", Value::list(room.neighbours.iter().map(|&other| Ok(whole(other))))?),
        (c"tags", Value::list(room.tags().map(Value::text))?),
        (c"props", Value::Record(room.props().try_clone()?)),
    ])?;
    if let Some(name) = room.name() {
        record.add(c"name", Value::text(name)?)?;
    }
    if let Some(turn) = room.turn() {
        record.add(c"mirror", Value::Flag(turn.mirror))?;
        record.add(c"quarter_turns", whole(turn.quarter_turns))?;
    }
    Ok(Value::Record(record))
}

fn rect(Rect { x, y, width, height }: Rect) -> Result<Value> {
    Record::of([(c"x", whole(x)), (c"y", whole(y)), (c"width", whole(width)), (c"height", whole(height))])
        .map(Value::Record)
}

fn way_in(way: &WayIn) -> Result<Value> {
    Record::of([(c"x", whole(way.at.x)), (c"y", whole(way.at.y)), (c"width", whole(way.width))]).map(Value::Record)
}

fn door(door: &DoorInfo) -> Result<Value> {
    Ok(Value::Record(Record::of([
        (c"x", whole(door.at.x)),
        (c"y", whole(door.at.y)),
        (c"rooms", Value::list(door.rooms.into_iter().flatten().map(|room| Ok(whole(room))))?),
        (c"facing", Value::text(door.facing.name())?),
    ])?))
}

fn whole(number: impl Into<i64>) -> Value {
    Value::Whole(number.into())
}
