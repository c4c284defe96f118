//! Tiled maps: a tile layer, and an object layer of rooms, doors and stairs.

use super::spelling::Spelling;
use crate::kinds::Kind;
use crate::maps::Map;
use drunkard::{Door, Point, Rect, RoomShape};
use quick_xml::events::{BytesDecl, BytesText, Event};
use quick_xml::writer::{ElementWriter, Writer};
use std::fmt::Display;
use std::io::{self, Write};

pub const TILESET_FILE: &str = "drunkard-tiles.png";
pub const TILE_SIZE: u32 = 16;
const FORMAT_VERSION: &str = "1.8";
/// The release of Tiled that brought that format. It is optional, but some readers fail without it.
const TILED_VERSION: &str = "1.8.0";
/// Tiled keeps 0 for an empty cell.
const FIRST_TILE_ID: usize = 1;

type Attributes<'a> = [(&'a str, &'a dyn Display)];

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
    if let Some(recipe) = map.recipe {
        properties.push(("style", recipe.style.to_string()));
        properties.push(("seed", recipe.seed.to_string()));
        if let Some((corner, chunk_size)) = recipe.region {
            properties.push(("x", corner.x.to_string()));
            properties.push(("y", corner.y.to_string()));
            properties.push(("chunk_size", chunk_size.to_string()));
        }
    } else if let Some(stairs) = map.stairs {
        properties.push(("stairs_distance", stairs.distance.to_string()));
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
        ("name", &"drunkard"),
        ("tilewidth", &TILE_SIZE),
        ("tileheight", &TILE_SIZE),
        ("tilecount", &count),
        ("columns", &count),
    ];
    write_parent(xml, "tileset", attributes, |xml| {
        write_leaf(
            xml,
            "image",
            &[("source", &TILESET_FILE), ("width", &(count * TILE_SIZE)), ("height", &TILE_SIZE)],
        )?;
        (0..).zip(kinds).try_for_each(|(id, kind)| write_leaf(xml, "tile", &[("id", &id), ("type", &kind.name)]))
    })
}

type Object<'a> = (&'a str, Rect, RoomShape);

fn objects<'a>(map: &'a Map, doors: &'a [Door]) -> impl Iterator<Item = Object<'a>> {
    let on_tile = |kind, at: Point| (kind, Rect::new(at.x, at.y, 1, 1), RoomShape::Rectangle);
    let rooms = map.rooms.iter().map(|room| ("room", room.bounds, room.shape));
    let doors = doors.iter().map(move |door| on_tile("door", door.at));
    let pair =
        map.stairs.iter().flat_map(move |pair| [on_tile("stairs_up", pair.up), on_tile("stairs_down", pair.down)]);
    let other_stairs = map.other_stairs.iter().map(move |&at| on_tile(map.kind_name(at), at));
    rooms.chain(doors).chain(pair).chain(other_stairs)
}

fn write_object(xml: &mut Writer<impl Write>, id: u32, (kind, bounds, shape): Object) -> io::Result<()> {
    let [x, y, width, height] = [bounds.x as u32, bounds.y as u32, bounds.width, bounds.height]
        .map(|tiles| u64::from(tiles) * u64::from(TILE_SIZE));
    let attributes: &Attributes =
        &[("id", &id), ("type", &kind), ("x", &x), ("y", &y), ("width", &width), ("height", &height)];
    match shape {
        RoomShape::Rectangle => write_leaf(xml, "object", attributes),
        RoomShape::Disc => write_parent(xml, "object", attributes, |xml| write_leaf(xml, "ellipse", &[])),
    }
}
