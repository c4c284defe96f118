//! Rooms, doors, stairs and things, from the objects that have a type.

use super::layers::{Placed, Window};
use super::model::{Object, TiledMap};
use super::tilesets::Tilesets;
use crate::reading::drawing::{Drawing, ListedStairs};
use crate::reading::tileset::check_name;
use anyhow::Result;
use drunkard::{Door, NO_ROOM, Point, Rect, Room, RoomShape};
use drunkard_formats::maps::{Doors, Thing};

pub fn add(drawing: &mut Drawing, tiled: &TiledMap, layers: &[Placed], sets: &Tilesets, window: Window) -> Result<()> {
    let map = &mut drawing.map;
    let (mut doors, mut up, mut down) = (Vec::new(), None, None);
    let (mut off_map, mut from_templates) = (0, 0);
    for (object, offset) in layers.iter().flat_map(|each| each.layer.objects.iter().map(|object| (object, each.offset)))
    {
        let kind = match object.gid {
            Some(gid) if object.kind.is_empty() => sets.kind_of(gid),
            _ => &object.kind,
        };
        if kind.is_empty() {
            from_templates += usize::from(object.template.is_some());
            continue;
        }
        let extent = Extent::of(object, offset, tiled, window);
        let Some(at) = extent.centre(window) else {
            off_map += 1;
            continue;
        };
        // Our things all have an id, so one may be called "door".
        match (kind, object.properties.get("id")) {
            ("room", None) => {
                let shape = if object.ellipse { RoomShape::Disc } else { RoomShape::Rectangle };
                map.rooms.push(Room { bounds: extent.tiles(window), shape, is_minor: false });
                let name = Some(&*object.name).filter(|name| !name.is_empty());
                name.map(check_name).transpose()?;
                map.room_names.push(name.map(String::from));
            }
            ("door", None) => doors.push(Door { at, room: NO_ROOM, other_room: NO_ROOM }),
            ("stairs_up", None) => up = up.or(Some(at)),
            ("stairs_down", None) => down = down.or(Some(at)),
            (_, id) => {
                check_name(kind)?;
                map.things.push(Thing { kind: kind.into(), id: id.unwrap_or(object.id), at });
            }
        }
    }
    // A door that has been painted over leaves its object behind.
    doors.retain(|door| map.kinds.get(map.tiles[map.index(door.at)] as usize).is_some_and(|kind| kind.is_walkable));
    map.doors = match map.kind_named("door") {
        Some(door) => Doors::ListedAndTiles(doors, door),
        None => Doors::Listed(doors),
    };
    if let (Some(up), Some(down)) = (up, down) {
        drawing.listed_stairs = ListedStairs::Pair(up, down);
    }
    for (count, reason) in [(off_map, "are off the map"), (from_templates, "have a template and no type of their own")]
    {
        if count > 0 {
            drawing.warnings.push(format!("objects that {reason} are left out: {count}"));
        }
    }
    Ok(())
}

/// An object's box, in tiles from the window's top left.
struct Extent {
    left: f64,
    top: f64,
    width: f64,
    height: f64,
}

impl Extent {
    fn of(object: &Object, offset: (f64, f64), tiled: &TiledMap, window: Window) -> Self {
        let is_isometric = tiled.orientation == "isometric";
        // An isometric map measures both of its axes in tile heights.
        let (across, down) = (if is_isometric { tiled.tileheight } else { tiled.tilewidth }, tiled.tileheight);
        let (x, y) = ((object.x + offset.0) / across, (object.y + offset.1) / down);
        let (width, height) = (object.width / across, object.height / down);
        // A tile object is placed by its foot: the bottom left of its picture, or the near corner of its tile.
        let (left, top, width, height) = match object.gid {
            Some(_) if is_isometric => (x - 1.0, y - 1.0, 1.0, 1.0),
            Some(_) => (x, y - height, width, height),
            None => (x, y, width, height),
        };
        Self { left: left - window.left as f64, top: top - window.top as f64, width, height }
    }

    /// `None` if it is off the map.
    fn centre(&self, window: Window) -> Option<Point> {
        let tile = |middle: f64, side: u32| (0.0..f64::from(side)).contains(&middle).then_some(middle as i32);
        let x = tile(self.left + self.width / 2.0, window.size.0)?;
        Some(Point::new(x, tile(self.top + self.height / 2.0, window.size.1)?))
    }

    /// The nearest whole tiles on the map: at least one.
    fn tiles(&self, window: Window) -> Rect {
        let span = |start: f64, length: f64, side: u32| {
            let first = (start.round() as u32).min(side - 1);
            (first as i32, ((start + length).round() as u32).clamp(first + 1, side) - first)
        };
        let (x, width) = span(self.left, self.width, window.size.0);
        let (y, height) = span(self.top, self.height, window.size.1);
        Rect::new(x, y, width, height)
    }
}
