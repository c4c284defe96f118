//! Rooms, doors, stairs, things and collision shapes, as Tiled's objects.

use super::document::{Property, Value};
use crate::maps::Map;
use anyhow::Result;
use drunkard::{Point, Rect, RoomShape, Solids};

/// The part of a map that is written, and a tile's size in pixels.
#[derive(Clone, Copy)]
pub struct Grid {
    pub window: Rect,
    pub tile: (u32, u32),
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
    /// The point of it that Tiled places, in halves of a tile from its top left.
    pub anchor: [i64; 2],
}

impl Grid {
    fn pixels(self, point: Point) -> [i64; 2] {
        [i64::from(point.x) * i64::from(self.tile.0), i64::from(point.y) * i64::from(self.tile.1)]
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
}

/// `picture_of` gets a thing's kind.
pub fn features(map: &Map, grid: Grid, picture_of: impl Fn(&str) -> Option<Picture>) -> Vec<Object<'_>> {
    let mut objects = Vec::new();
    for (room, name) in map.named_rooms() {
        let form = if room.shape == RoomShape::Disc { Form::Ellipse } else { Form::Rectangle };
        objects.extend(grid.place("room", room.bounds).map(|object| Object { name, form, ..object }));
    }
    objects.extend(map.all_doors().iter().filter_map(|door| grid.on_tile("door", door.at)));
    if let Some(pair) = map.stairs {
        objects.extend(grid.on_tile("stairs_up", pair.up));
        objects.extend(grid.on_tile("stairs_down", pair.down));
    }
    objects.extend(map.other_stairs.iter().filter_map(|&at| grid.on_tile(map.kind_name(at), at)));
    for thing in &map.things {
        let Some(mut object) = grid.on_tile(&thing.kind, thing.at) else { continue };
        // Tiled's integers have 32 bits, and a world's ids have 53.
        let id = if i32::try_from(thing.id).is_ok() { Value::Int(thing.id) } else { Value::text(thing.id) };
        object.properties.push(("id", id));
        if let Some(Picture { id, anchor }) = picture_of(&thing.kind) {
            object.form = Form::Picture(id);
            object.at = [0, 1].map(|axis| object.at[axis] + object.size[axis] * anchor[axis] / 2);
        }
        objects.push(object);
    }
    objects
}

pub fn wall_rects(solids: &Solids, grid: Grid) -> Result<Vec<Object<'static>>> {
    Ok(solids.wall_rects()?.into_iter().map(|rect| grid.rectangle("", rect)).collect())
}

pub fn wall_outlines(solids: &Solids, grid: Grid) -> Result<Vec<Object<'static>>> {
    let found = solids.outlines()?;
    let polygons = found.outlines.iter().map(|outline| {
        let corners = found.points_of(outline);
        Object {
            kind: "",
            name: None,
            at: grid.pixels(corners[0]),
            size: [0, 0],
            form: Form::Polygon(corners.iter().map(|&corner| grid.pixels(corner - corners[0])).collect()),
            properties: vec![("hole", Value::Bool(outline.is_hole))],
        }
    });
    Ok(polygons.collect())
}
