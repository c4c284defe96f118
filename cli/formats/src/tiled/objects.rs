//! Rooms, doors, stairs, things and collision shapes, as Tiled's objects.

use super::document::{Property, Value};
use super::properties::Owner;
use crate::fields::{Members, PROPS};
use crate::furniture::{Piece, SIZE_KEYS};
use crate::maps::{Door, Map, Room, Thing};
use drunkard::{Outlines, Point, Rect};
use serde_json::Value as Json;
use std::borrow::Cow;
use std::collections::BTreeMap;

/// The property that holds a thing's id.
pub const THING_ID: &str = "thing_id";
/// Its name in older maps. pytmx refuses a map that has it, since every object has an `id` of Tiled's.
pub const OLD_THING_ID: &str = "id";
/// The property that holds a room's index, by which its doors and neighbours name it.
pub const ROOM_INDEX: &str = "room_index";

/// The part of a map that is written, and a tile's size in pixels.
#[derive(Clone, Copy)]
pub struct Grid {
    pub window: Rect,
    pub tile: (u32, u32),
    pub is_isometric: bool,
}

/// In pixels.
pub struct Object<'a> {
    /// Empty for a collision shape, which a reader would otherwise take for a thing.
    pub kind: &'a str,
    pub name: Option<String>,
    pub at: [i64; 2],
    pub size: [i64; 2],
    pub form: Form,
    pub properties: Vec<Property>,
}

pub enum Form {
    Rectangle,
    Ellipse,
    /// Corners, from the object's position.
    Polygon(Vec<[i64; 2]>),
    /// A tile's id.
    Picture(u32),
}

/// A tile to show a thing by.
#[derive(Clone, Copy)]
pub struct Picture {
    pub id: u32,
    /// In pixels.
    pub size: [u32; 2],
    /// The point of it that Tiled places, in halves of its size from its top left.
    pub anchor: [i32; 2],
}

/// By the thing's kind.
pub type Pictures<'a> = BTreeMap<&'a str, Picture>;

/// Its objects are made as they are written, since a list of them would take many times the memory of the map.
pub enum ObjectLayer<'a> {
    Features { map: &'a Map, doors: Cow<'a, [Door]>, pictures: Pictures<'a> },
    Rects(Vec<Rect>),
    Outlines(Outlines),
}

impl<'a> ObjectLayer<'a> {
    pub fn features(map: &'a Map, pictures: Pictures<'a>) -> Self {
        Self::Features { map, doors: map.all_doors(), pictures }
    }

    pub fn name(&self) -> &'static str {
        if matches!(self, Self::Features { .. }) { "objects" } else { "collision" }
    }

    pub fn count(&self, grid: Grid) -> usize {
        match self {
            Self::Features { map, doors, .. } => {
                let rooms = map.rooms.iter().map(|room| room.bounds.centre());
                let doors = doors.iter().map(|door| door.at);
                let things = map.things.iter().map(|thing| thing.at);
                let all = rooms.chain(doors).chain(stairs(map).map(|(_, at)| at)).chain(things);
                all.filter(|&at| grid.window.contains(at)).count()
            }
            Self::Rects(rects) => rects.len(),
            Self::Outlines(found) => found.outlines.len(),
        }
    }

    pub fn objects(&self, grid: Grid) -> Box<dyn Iterator<Item = Object<'_>> + '_> {
        match self {
            Self::Features { map, doors, pictures } => Box::new(features(map, doors, pictures, grid)),
            Self::Rects(rects) => Box::new(rects.iter().map(move |&rect| grid.rectangle("", rect))),
            Self::Outlines(found) => Box::new(
                found.outlines.iter().map(move |outline| grid.polygon(found.points_of(outline), outline.is_hole)),
            ),
        }
    }
}

impl Grid {
    fn pixels(self, point: Point) -> [i64; 2] {
        // An isometric map measures both of its axes in tile heights.
        let across = if self.is_isometric { self.tile.1 } else { self.tile.0 };
        [i64::from(point.x) * i64::from(across), i64::from(point.y) * i64::from(self.tile.1)]
    }

    /// `bounds` counts from the window's top left.
    fn rectangle(self, kind: &str, bounds: Rect) -> Object<'_> {
        Object {
            kind,
            name: None,
            at: self.pixels(Point::new(bounds.x, bounds.y)),
            size: self.pixels(Point::new(bounds.width as i32, bounds.height as i32)),
            form: Form::Rectangle,
            properties: Vec::new(),
        }
    }

    /// `bounds` counts from the map's top left. `None` if its middle is in the margin.
    fn place(self, kind: &str, bounds: Rect) -> Option<Object<'_>> {
        let moved = Rect { x: bounds.x - self.window.x, y: bounds.y - self.window.y, ..bounds };
        self.window.contains(bounds.centre()).then(|| self.rectangle(kind, moved))
    }

    fn on_tile(self, kind: &str, at: Point) -> Option<Object<'_>> {
        self.place(kind, Rect::new(at.x, at.y, 1, 1))
    }

    fn polygon(self, corners: &[Point], is_hole: bool) -> Object<'static> {
        Object {
            kind: "",
            name: None,
            at: self.pixels(corners[0]),
            size: [0, 0],
            form: Form::Polygon(corners.iter().map(|&corner| self.pixels(corner - corners[0])).collect()),
            properties: vec![("hole".into(), Value::Bool(is_hole))],
        }
    }

    fn room(self, index: usize, room: &Room) -> Option<Object<'static>> {
        let mut object = self.place("room", room.bounds)?;
        let mut fields = room.fields.members();
        object.name = fields.remove("name").and_then(|name| name.as_str().map(String::from));
        if fields.get("shape").is_some_and(|shape| shape == "disc") {
            object.form = Form::Ellipse;
            fields.remove("shape");
        }
        object.properties.push((ROOM_INDEX.into(), Value::Int(index as i64)));
        object.properties.extend(self.properties(Owner::Room, fields));
        Some(object)
    }

    fn door(self, door: &Door) -> Option<Object<'static>> {
        let object = self.on_tile("door", door.at)?;
        Some(Object { properties: self.properties(Owner::Door, door.fields.members()), ..object })
    }

    fn properties(self, owner: Owner, mut fields: Members) -> Vec<Property> {
        fields.iter_mut().filter(|(key, _)| *key != PROPS).for_each(|(_, value)| self.count_from_window(value));
        owner.properties(fields)
    }

    /// Moves the tiles that a field names, such as a room's centre, as the objects themselves are moved.
    fn count_from_window(self, field: &mut Json) {
        if let Json::Array(items) = field {
            items.iter_mut().for_each(|item| self.count_from_window(item));
        }
        for (axis, start) in [("x", self.window.x), ("y", self.window.y)] {
            if let Some(on_map) = field.get(axis).and_then(Json::as_i64) {
                field[axis] = on_map.saturating_sub(start.into()).into();
            }
        }
    }

    fn thing<'a>(self, thing: &'a Thing, pictures: &Pictures) -> Option<Object<'a>> {
        let mut object = self.on_tile(&thing.kind, thing.at)?;
        // Tiled's integers have 32 bits, and a world's ids have 53.
        let id = i32::try_from(thing.id).map_or_else(|_| Value::text(thing.id), |id| Value::Int(id.into()));
        object.properties.push((THING_ID.into(), id));
        let mut fields = thing.fields.members();
        let piece = Piece::in_fields(&fields);
        if let Some(picture) = pictures.get(&*thing.kind) {
            let (to_foot, to_anchor) = (piece.map_or([0, 0], |piece| self.to_foot(piece)), self.to_anchor(picture));
            object.at = [0, 1].map(|axis| object.at[axis] + to_foot[axis] + to_anchor[axis]);
            object.size = picture.size.map(i64::from);
            object.form = Form::Picture(picture.id);
        } else if let Some(piece) = piece {
            // The object alone says it, so that a designer can resize it.
            object.size = self.pixels(Point::new(piece.width as i32, piece.height as i32));
            fields.retain(|key, _| !SIZE_KEYS.contains(&&**key));
        }
        object.properties.extend(self.properties(Owner::Thing, fields));
        Some(object)
    }

    /// How far a picture moves from a piece's first tile, to stand on the middle of the piece's lowest edge, or on the
    /// lowest corner of an isometric one.
    fn to_foot(self, piece: Piece) -> [i64; 2] {
        let [across, down] = self.pixels(Point::new(piece.width as i32 - 1, piece.height as i32 - 1));
        [if self.is_isometric { across } else { across / 2 }, down]
    }

    /// From a tile's first corner to the anchor of a picture that stands on the middle of the tile's lowest edge, or on
    /// the lowest corner of an isometric tile.
    fn to_anchor(self, picture: &Picture) -> [i64; 2] {
        let (width, height) = (f64::from(self.tile.0), f64::from(self.tile.1));
        let right_of_foot = f64::from(picture.size[0]) * f64::from(picture.anchor[0] - 1) / 2.0;
        let below_foot = f64::from(picture.size[1]) * f64::from(picture.anchor[1] - 2) / 2.0;
        let down = height + below_foot;
        let pixels = if self.is_isometric {
            // A step to the right on the screen goes forward along one axis, and back along the other.
            let sideways = right_of_foot * height / width;
            [down + sideways, down - sideways]
        } else {
            [width / 2.0 + right_of_foot, down]
        };
        pixels.map(|length| length.floor() as i64)
    }
}

fn features<'a>(
    map: &'a Map,
    doors: &'a [Door],
    pictures: &'a Pictures,
    grid: Grid,
) -> impl Iterator<Item = Object<'a>> {
    let rooms = map.rooms.iter().enumerate().map(move |(index, room)| grid.room(index, room));
    let doors = doors.iter().map(move |door| grid.door(door));
    let stairs = stairs(map).map(move |(kind, at)| grid.on_tile(kind, at));
    let things = map.things.iter().map(move |thing| grid.thing(thing, pictures));
    rooms.chain(doors).chain(stairs).chain(things).flatten()
}

fn stairs(map: &Map) -> impl Iterator<Item = (&str, Point)> {
    let pair = map.stairs.into_iter().flat_map(|pair| [("stairs_up", pair.up), ("stairs_down", pair.down)]);
    pair.chain(map.other_stairs.iter().map(|&at| (map.kind_name(at), at)))
}
