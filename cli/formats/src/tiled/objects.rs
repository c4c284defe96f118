//! Rooms, doors, stairs, things and collision shapes, as Tiled's objects.

use super::document::{Property, Value};
use crate::maps::{Map, Thing};
use drunkard::{Door, Outlines, Point, Rect, RoomShape};
use std::borrow::Cow;
use std::collections::BTreeMap;

/// The property that holds a thing's id.
pub const THING_ID: &str = "thing_id";
/// Its name in older maps. pytmx refuses a map that has it, since every object has an `id` of Tiled's.
pub const OLD_THING_ID: &str = "id";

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
    pub name: Option<&'a str>,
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
            Self::Features { .. } => self.objects(grid).count(),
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
            properties: vec![("hole", Value::Bool(is_hole))],
        }
    }

    fn thing<'a>(self, thing: &'a Thing, pictures: &Pictures) -> Option<Object<'a>> {
        let mut object = self.on_tile(&thing.kind, thing.at)?;
        // Tiled's integers have 32 bits, and a world's ids have 53.
        let id = if i32::try_from(thing.id).is_ok() { Value::Int(thing.id) } else { Value::text(thing.id) };
        object.properties.push((THING_ID, id));
        if let Some(picture) = pictures.get(&*thing.kind) {
            let [across, down] = self.to_anchor(picture);
            object.at = [object.at[0] + across, object.at[1] + down];
            object.size = picture.size.map(i64::from);
            object.form = Form::Picture(picture.id);
        }
        Some(object)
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
    let rooms = map.named_rooms().map(move |(room, name)| {
        let form = if room.shape == RoomShape::Disc { Form::Ellipse } else { Form::Rectangle };
        grid.place("room", room.bounds).map(|object| Object { name, form, ..object })
    });
    let doors = doors.iter().map(move |door| grid.on_tile("door", door.at));
    let pair = map.stairs.into_iter().flat_map(|pair| [("stairs_up", pair.up), ("stairs_down", pair.down)]);
    let other_stairs = map.other_stairs.iter().map(|&at| (map.kind_name(at), at));
    let stairs = pair.chain(other_stairs).map(move |(kind, at)| grid.on_tile(kind, at));
    let things = map.things.iter().map(move |thing| grid.thing(thing, pictures));
    rooms.chain(doors).chain(stairs).chain(things).flatten()
}
