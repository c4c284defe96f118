//! What a map's objects are: tiles where the legend says so, or else rooms, doors, stairs and things.

use super::coverage::Coverage;
use super::fields::{self, RoomIndices};
use super::furniture;
use super::layers::{Placed, Window};
use super::projection::Projection;
use super::shapes::{Placer, Shape};
use super::templates::{Instance, Templates};
use super::tilesets::Tilesets;
use crate::reading::drawing::{Drawing, ListedStairs};
use crate::reading::meanings::{Meanings, SEE_THROUGH};
use crate::reading::quoted;
use crate::reading::tileset::check_name;
use anyhow::Result;
use drunkard::Point;
use drunkard_formats::fields::Fields;
use drunkard_formats::furniture::Piece;
use drunkard_formats::maps::{Door, Doors, Room, Thing};
use drunkard_formats::tiled::{OLD_THING_ID, THING_ID};

const STAIRS: [&str; 2] = ["stairs_up", "stairs_down"];
/// In tiles. A door object that covers more is read without its properties.
const WIDEST_DOOR: usize = 16;

/// What the objects add to a map's lists.
#[derive(Default)]
pub struct Features {
    rooms: Vec<Room>,
    room_indices: RoomIndices,
    doors: Vec<Door>,
    /// The first of each of `STAIRS`.
    stairs: [Option<Point>; 2],
    things: Vec<Thing>,
    off_map: usize,
    stale_stairs: usize,
    /// The first type of thing that was drawn as a shape over several tiles.
    sprawling: Option<String>,
}

/// Draws objects over the tiles that the layers gave.
pub struct ObjectReader<'a, 'm> {
    tiles: &'a mut [u32],
    window: Window,
    meanings: &'a mut Meanings<'m>,
    sets: &'a Tilesets,
    /// We write a door or a stair as both a tile and an object. So in our own maps, an object may have been left behind.
    is_our_map: bool,
    /// For each of `STAIRS`, whether our map has it as a tile.
    has_stair_tiles: [bool; 2],
    coverage: Coverage,
    found: Features,
}

impl<'a, 'm> ObjectReader<'a, 'm> {
    pub fn new(tiles: &'a mut [u32], window: Window, meanings: &'a mut Meanings<'m>, sets: &'a Tilesets) -> Self {
        let is_our_map = sets.ours().is_some();
        let is_drawn = |name| meanings.tileset().position(name).is_some_and(|tile| tiles.contains(&tile));
        let has_stair_tiles = STAIRS.map(|name| is_our_map && is_drawn(name));
        let (coverage, found) = (Coverage::new(window), Features::default());
        Self { tiles, window, meanings, sets, is_our_map, has_stair_tiles, coverage, found }
    }

    pub fn read(mut self, layers: &[Placed], templates: &Templates, projection: &Projection) -> Result<Features> {
        for &Placed { layer, offset, .. } in layers {
            let placer = Placer { projection, layer_offset: offset, window: self.window };
            let mut objects = layer.objects.iter().map(|object| templates.instance(object, self.sets)).peekable();
            while let Some(object) = objects.next() {
                if let Some(id) = self.our_id(&object) {
                    self.add_thing(&object, id, &placer.shape(&object, true), projection)?;
                } else if let Some(tile) = self.tile_in_legend(&object, &layer.name)? {
                    // `--collision outlines` follows each outline with its holes.
                    let holes = std::iter::from_fn(|| objects.next_if(|next| next.property("hole") == Some(true)));
                    let holes: Vec<_> = holes.map(|hole| placer.shape(&hole, false)).collect();
                    self.draw(&object, tile, &placer.shape(&object, false), &holes)?;
                } else if !object.kind().is_empty() {
                    self.add_by_type(&object, &placer.shape(&object, false), projection)?;
                }
            }
        }
        Ok(self.found)
    }

    /// Our things all have an id, so one may be called "door".
    fn our_id(&self, object: &Instance) -> Option<u64> {
        let old_id = || object.property(OLD_THING_ID).filter(|_| self.is_our_map);
        object.property(THING_ID).or_else(old_id).filter(|_| !object.kind().is_empty())
    }

    /// An object is known by its type; or if it has none, by its name or its layer's.
    fn tile_in_legend(&mut self, object: &Instance, layer: &str) -> Result<Option<u32>> {
        match object.kind() {
            "" => self.meanings.said_of(&[object.name(), layer]),
            kind => self.meanings.said_of(&[kind]),
        }
    }

    fn draw(&mut self, object: &Instance, tile: u32, shape: &Shape, holes: &[Shape]) -> Result<()> {
        if tile == SEE_THROUGH {
            return Ok(());
        }
        let runs = self.coverage.runs(shape, holes)?;
        if runs.is_empty() {
            self.found.off_map += 1;
        } else if object.kind() == "room" {
            self.add_room(object, shape)?;
        }
        runs.into_iter().for_each(|run| self.tiles[run].fill(tile));
        Ok(())
    }

    fn add_by_type(&mut self, object: &Instance, shape: &Shape, projection: &Projection) -> Result<()> {
        let Some(at) = shape.tile(self.window) else {
            self.found.off_map += 1;
            return Ok(());
        };
        match (object.kind(), STAIRS.iter().position(|&name| name == object.kind())) {
            ("room", _) => self.add_room(object, shape),
            ("door", _) => self.add_door(object, shape, at),
            (_, Some(which)) => self.add_stair(which, at),
            (kind, None) => {
                let tiles = shape.whole_tiles(self.window);
                let is_furniture = || Piece::in_fields(&fields::of_thing(object, self.is_our_map)).is_some();
                if !object.is_picture() && tiles.width.max(tiles.height) > 1 && !is_furniture() {
                    self.found.sprawling.get_or_insert_with(|| kind.into());
                }
                self.add_thing(object, object.property(OLD_THING_ID).unwrap_or(object.own.id), shape, projection)
            }
        }
    }

    fn add_room(&mut self, object: &Instance, shape: &Shape) -> Result<()> {
        let name = Some(object.name()).filter(|name| !name.is_empty());
        name.map(check_name).transpose()?;
        self.found.room_indices.add(object, self.found.rooms.len());
        let fields = fields::of_room(object, self.is_our_map);
        self.found.rooms.push(Room { bounds: shape.whole_tiles(self.window), fields });
        Ok(())
    }

    fn add_door(&mut self, object: &Instance, shape: &Shape, at: Point) -> Result<()> {
        let place = self.window.place_of(at);
        // A door's picture is often taller than its doorway.
        let places = match object.is_picture() {
            true => vec![place],
            false => self.coverage.runs(shape, &[])?.into_iter().flatten().collect(),
        };
        // A large shape would multiply its properties by its area.
        let fields = match places.len() <= WIDEST_DOOR {
            true => fields::of_door(object, self.is_our_map).or(&Fields::OF_DOOR_WITH_NO_ROOM),
            false => Fields::OF_DOOR_WITH_NO_ROOM,
        };
        for place in places {
            let kind = self.meanings.tileset().0.get(self.tiles[place] as usize);
            let is_walkable = kind.is_some_and(|kind| kind.is_walkable);
            let is_doorway = kind.is_some_and(|kind| matches!(&*kind.name, "door" | "secret_door" | "gate"));
            if !self.is_our_map && !is_doorway {
                self.tiles[place] = self.meanings.tile_named("door")?;
            }
            // We list a doorway even if it has no door, but one that has been walled up is gone.
            if is_walkable || !self.is_our_map {
                self.found.doors.push(Door { at: self.window.point_at(place), fields: fields.clone() });
            }
        }
        Ok(())
    }

    /// `which` is a place in `STAIRS`.
    fn add_stair(&mut self, which: usize, at: Point) -> Result<()> {
        let (stair, tile) = (self.meanings.tile_named(STAIRS[which])?, &mut self.tiles[self.window.place_of(at)]);
        let is_walkable = self.meanings.tileset().0.get(*tile as usize).is_some_and(|kind| kind.is_walkable);
        if *tile != stair && self.is_our_map && (self.has_stair_tiles[which] || !is_walkable) {
            self.found.stale_stairs += 1;
            return Ok(());
        }
        *tile = stair;
        self.found.stairs[which].get_or_insert(at);
        Ok(())
    }

    fn add_thing(&mut self, object: &Instance, id: u64, shape: &Shape, projection: &Projection) -> Result<()> {
        check_name(object.kind())?;
        let mut fields = fields::of_thing(object, self.is_our_map);
        let at = match Piece::in_fields(&fields) {
            None => shape.tile(self.window),
            Some(piece) if object.is_picture() => {
                furniture::of_picture(shape, self.window, piece, projection.is_isometric)
            }
            Some(_) => furniture::of_shape(shape, self.window, &mut fields),
        };
        match at {
            Some(at) => self.found.things.push(Thing { kind: object.kind().into(), id, at, fields: fields.into() }),
            None => self.found.off_map += 1,
        }
        Ok(())
    }
}

impl Features {
    pub fn add_to(mut self, drawing: &mut Drawing) {
        let map = &mut drawing.map;
        self.rooms.iter_mut().for_each(|room| self.room_indices.renumber(&mut room.fields, "neighbours"));
        let with_rooms = self.doors.iter_mut().filter(|door| door.fields != Fields::OF_DOOR_WITH_NO_ROOM);
        with_rooms.for_each(|door| self.room_indices.renumber(&mut door.fields, "rooms"));
        map.rooms = self.rooms;
        map.things = self.things;
        // A later object may have been drawn over a door.
        let is_open =
            |door: &Door| map.kinds.get(map.tiles[map.index(door.at)] as usize).is_some_and(|kind| kind.is_walkable);
        let doors = self.doors.into_iter().filter(is_open);
        map.doors = match map.kind_named("door") {
            Some(door) => Doors::ListedAndTiles(doors.collect(), door),
            None => Doors::Listed(doors.collect()),
        };
        if let [Some(up), Some(down)] = self.stairs {
            drawing.listed_stairs = ListedStairs::Pair(up, down);
        }
        let left_out = [
            (self.off_map, "objects that are off the map"),
            (self.stale_stairs, "stair objects that the tiles disagree with"),
        ];
        for (count, what) in left_out.into_iter().filter(|&(count, _)| count > 0) {
            drawing.warnings.push(format!("{what} are left out: {count}"));
        }
        if let Some(kind) = self.sprawling {
            let (shown, flag) = (quoted(&kind), quoted(&format!("{kind}=wall")));
            drawing.warnings.push(format!(
                "a {shown} object covers several tiles, but was read as one thing: --legend {flag} makes tiles of it"
            ));
        }
    }
}
