//! Tiled maps: a tile layer, and an object layer of rooms, doors, stairs and things.

use super::spelling::Spelling;
use crate::kinds::{self, Description, Kind};
use crate::maps::Map;
use crate::reading::is_printable;
use drunkard::{Door, Point, Rect, RoomShape};
use fnv::FnvHasher;
use quick_xml::events::{BytesDecl, BytesText, Event};
use quick_xml::writer::{ElementWriter, Writer};
use std::fmt::Display;
use std::hash::Hasher;
use std::io::{self, Write};

pub const TILE_SIZE: u32 = 16;
pub const TILESET_NAME: &str = "drunkard";
const FORMAT_VERSION: &str = "1.8";
/// The release of Tiled that brought that format. It is optional, but some readers fail without it.
const TILED_VERSION: &str = "1.8.0";
/// Tiled keeps 0 for an empty cell.
const FIRST_TILE_ID: usize = 1;

type Attributes<'a> = [(&'a str, &'a dyn Display)];

/// An image that is there already is kept, so each legend needs a name of its own.
pub fn tileset_file(kinds: &[Kind]) -> String {
    if kinds == kinds::STANDARD {
        return "drunkard-tiles.png".into();
    }
    // Unlike the standard library's hash, this one is the same in every release.
    let mut hasher = FnvHasher::default();
    for Kind { name, rgb: [red, green, blue], .. } in kinds {
        hasher.write(format!("{red} {green} {blue} {name}\n").as_bytes());
    }
    format!("drunkard-tiles-{:016x}.png", hasher.finish())
}

fn element<'a, W>(xml: &'a mut Writer<W>, name: &'a str, attributes: &Attributes) -> ElementWriter<'a, W> {
    attributes
        .iter()
        .fold(xml.create_element(name), |element, (key, value)| element.with_attribute((*key, &*value.to_string())))
}

fn write_leaf(xml: &mut Writer<impl Write>, name: &str, attributes: &Attributes) -> io::Result<()> {
    element(xml, name, attributes).write_empty().map(drop)
}

fn write_parent<W: Write>(
    xml: &mut Writer<W>,
    name: &str,
    attributes: &Attributes,
    write_children: impl FnOnce(&mut Writer<W>) -> io::Result<()>,
) -> io::Result<()> {
    element(xml, name, attributes).write_inner_content(write_children).map(drop)
}

pub fn write(map: &Map, out: &mut impl Write) -> io::Result<()> {
    let doors = map.all_doors();
    let mut xml = Writer::new_with_indent(&mut *out, ' ', 1);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    let attributes: &Attributes = &[
        ("version", &FORMAT_VERSION),
        ("tiledversion", &TILED_VERSION),
        ("orientation", &"orthogonal"),
        ("renderorder", &"right-down"),
        ("width", &map.width),
        ("height", &map.height),
        ("tilewidth", &TILE_SIZE),
        ("tileheight", &TILE_SIZE),
        ("infinite", &0),
        ("nextlayerid", &3),
        ("nextobjectid", &(objects(map, &doors).count() + 1)),
    ];
    write_parent(&mut xml, "map", attributes, |xml| {
        write_properties(xml, map)?;
        write_tileset(xml, &map.kinds)?;
        let layer: &Attributes = &[("id", &1), ("name", &"tiles"), ("width", &map.width), ("height", &map.height)];
        write_parent(xml, "layer", layer, |xml| {
            write_parent(xml, "data", &[("encoding", &"csv")], |xml| write_tiles(xml, map))
        })?;
        write_parent(xml, "objectgroup", &[("id", &2), ("name", &"objects")], |xml| {
            (1..).zip(objects(map, &doors)).try_for_each(|(id, object)| write_object(xml, id, object))
        })
    })?;
    out.write_all(b"\n")
}

fn write_tiles(xml: &mut Writer<impl Write>, map: &Map) -> io::Result<()> {
    let mut ids = Spelling::numbers(&map.kinds, FIRST_TILE_ID);
    // Digits and commas need no escaping, so they go straight to the output.
    let out = xml.get_mut();
    for (y, row) in map.rows().enumerate() {
        out.write_all(if y == 0 { b"\n" } else { b",\n" })?;
        ids.write(row, out)?;
    }
    // As an event, so that the closing tag is not indented.
    xml.write_event(Event::Text(BytesText::new("\n")))
}

/// How to make the map again; or for a drawn map, how far apart its stairs are.
fn write_properties(xml: &mut Writer<impl Write>, map: &Map) -> io::Result<()> {
    // As text, because Tiled's integers stop at 2^31.
    let mut properties = Vec::new();
    if let Some(origin) = &map.origin {
        properties.push(("style", origin.style.to_string()));
        properties.push(("seed", origin.seed.to_string()));
        if let Some((corner, chunk_size)) = origin.region {
            properties.push(("x", corner.x.to_string()));
            properties.push(("y", corner.y.to_string()));
            properties.push(("chunk_size", chunk_size.to_string()));
        }
    } else if let Some(stairs) = map.stairs {
        properties.push(("stairs_distance", stairs.distance.to_string()));
    }
    if let Some(frame) = &map.frame {
        properties.push(("stage", frame.stage.clone()));
    }
    if properties.is_empty() {
        return Ok(());
    }
    write_parent(xml, "properties", &[], |xml| {
        properties.iter().try_for_each(|(name, value)| write_leaf(xml, "property", &[("name", name), ("value", value)]))
    })
}

fn write_tileset(xml: &mut Writer<impl Write>, kinds: &[Kind]) -> io::Result<()> {
    let count = kinds.len() as u32;
    let attributes: &Attributes = &[
        ("firstgid", &FIRST_TILE_ID),
        ("name", &TILESET_NAME),
        ("tilewidth", &TILE_SIZE),
        ("tileheight", &TILE_SIZE),
        ("tilecount", &count),
        ("columns", &count),
    ];
    write_parent(xml, "tileset", attributes, |xml| {
        write_leaf(
            xml,
            "image",
            &[("source", &tileset_file(kinds)), ("width", &(count * TILE_SIZE)), ("height", &TILE_SIZE)],
        )?;
        for (id, kind) in (0..).zip(kinds) {
            let attributes: &Attributes = &[("id", &id), ("type", &kind.name)];
            let model = if kinds == kinds::STANDARD { Some(kind) } else { kinds::usual(&kind.name) };
            let value = (kind.value != id).then_some(kind.value);
            write_tile(xml, attributes, value, Description::of(kind, model))?;
        }
        Ok(())
    })
}

/// Its properties are what a reader could not tell from its id and its name.
fn write_tile(
    xml: &mut Writer<impl Write>,
    attributes: &Attributes,
    value: Option<u32>,
    unusual: Description,
) -> io::Result<()> {
    let properties = [
        ("value", "int", value.map(|value| value.to_string())),
        ("walkable", "bool", unusual.walkable.map(|walkable| walkable.to_string())),
        ("symbol", "string", unusual.symbol.filter(|&symbol| is_printable(symbol)).map(String::from)),
        ("colour", "string", unusual.rgb.map(kinds::spell_colour)),
    ];
    let given: Vec<_> =
        properties.iter().filter_map(|(name, kind, value)| Some((name, kind, value.as_ref()?))).collect();
    if given.is_empty() {
        return write_leaf(xml, "tile", attributes);
    }
    write_parent(xml, "tile", attributes, |xml| {
        write_parent(xml, "properties", &[], |xml| {
            given.iter().try_for_each(|(name, kind, value)| {
                write_leaf(xml, "property", &[("name", name), ("type", kind), ("value", value)])
            })
        })
    })
}

fn write_number_property(xml: &mut Writer<impl Write>, name: &str, number: u64) -> io::Result<()> {
    let attributes: &Attributes = &[("name", &name), ("type", &"int"), ("value", &number)];
    write_parent(xml, "properties", &[], |xml| write_leaf(xml, "property", attributes))
}

struct Object<'a> {
    kind: &'a str,
    name: Option<&'a str>,
    bounds: Rect,
    shape: RoomShape,
    thing_id: Option<u64>,
}

impl<'a> Object<'a> {
    fn on_tile(kind: &'a str, at: Point) -> Self {
        Self { kind, name: None, bounds: Rect::new(at.x, at.y, 1, 1), shape: RoomShape::Rectangle, thing_id: None }
    }
}

fn objects<'a>(map: &'a Map, doors: &'a [Door]) -> impl Iterator<Item = Object<'a>> {
    let rooms = map.named_rooms().map(|(room, name)| Object {
        kind: "room",
        name,
        bounds: room.bounds,
        shape: room.shape,
        thing_id: None,
    });
    let doors = doors.iter().map(|door| Object::on_tile("door", door.at));
    let pair = map
        .stairs
        .iter()
        .flat_map(|pair| [Object::on_tile("stairs_up", pair.up), Object::on_tile("stairs_down", pair.down)]);
    let other_stairs = map.other_stairs.iter().map(|&at| Object::on_tile(map.kind_name(at), at));
    let things =
        map.things.iter().map(|thing| Object { thing_id: Some(thing.id), ..Object::on_tile(&thing.kind, thing.at) });
    rooms.chain(doors).chain(pair).chain(other_stairs).chain(things)
}

fn write_object(xml: &mut Writer<impl Write>, id: u32, object: Object) -> io::Result<()> {
    let Object { kind, name, bounds, shape, thing_id } = object;
    let [x, y, width, height] = [bounds.x as u32, bounds.y as u32, bounds.width, bounds.height]
        .map(|tiles| u64::from(tiles) * u64::from(TILE_SIZE));
    let attributes: &Attributes =
        &[("id", &id), ("type", &kind), ("x", &x), ("y", &y), ("width", &width), ("height", &height)];
    let name = name.as_ref().map(|name| ("name", name as _));
    let attributes: &Attributes = &attributes.iter().copied().chain(name).collect::<Vec<_>>();
    match (thing_id, shape) {
        (Some(id), _) => write_parent(xml, "object", attributes, |xml| write_number_property(xml, "id", id)),
        (None, RoomShape::Rectangle) => write_leaf(xml, "object", attributes),
        (None, RoomShape::Disc) => write_parent(xml, "object", attributes, |xml| write_leaf(xml, "ellipse", &[])),
    }
}
