//! Tiled maps: a tile layer, and an object layer of rooms, doors and stairs.

use super::KINDS;
use crate::maps::Map;
use anyhow::Result;
use drunkard::{Point, Rect, RoomShape};
use quick_xml::events::{BytesDecl, BytesText, Event};
use quick_xml::writer::{ElementWriter, Writer};
use std::fmt::Display;
use std::io;

pub const TILESET_FILE: &str = "drunkard-tiles.png";
pub const TILE_SIZE: u32 = 16;

type Xml = Writer<Vec<u8>>;

fn element<'a>(xml: &'a mut Xml, name: &'a str, attributes: &[(&str, &dyn Display)]) -> ElementWriter<'a, Vec<u8>> {
    attributes
        .iter()
        .fold(xml.create_element(name), |element, (key, value)| element.with_attribute((*key, &*value.to_string())))
}

pub fn encode(map: &Map) -> Result<Vec<u8>> {
    // Tiled counts tiles from 1, and wants a comma at the end of every row but the last.
    let rows = String::from_utf8(super::csv::encode_from(map, b'1')?)?.trim_end().replace('\n', ",\n");
    let (objects, size) = (objects(map), [("width", &map.width() as &dyn Display), ("height", &map.height())]);
    let mut xml = Writer::new_with_indent(Vec::new(), ' ', 1);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    let attributes: [(&str, &dyn Display); 9] = [
        ("version", &"1.8"),
        ("orientation", &"orthogonal"),
        ("renderorder", &"right-down"),
        size[0],
        size[1],
        ("tilewidth", &TILE_SIZE),
        ("tileheight", &TILE_SIZE),
        ("nextlayerid", &3),
        ("nextobjectid", &(objects.len() + 1)),
    ];
    element(&mut xml, "map", &attributes).write_inner_content(|xml| {
        write_recipe(xml, map)?;
        write_tileset(xml)?;
        element(xml, "layer", &[("id", &1), ("name", &"tiles"), size[0], size[1]]).write_inner_content(|xml| {
            element(xml, "data", &[("encoding", &"csv")])
                .write_text_content(BytesText::new(&format!("\n{rows}\n")))
                .map(drop)
        })?;
        element(xml, "objectgroup", &[("id", &2), ("name", &"objects")])
            .write_inner_content(|xml| (1..).zip(&objects).try_for_each(|(id, object)| write_object(xml, id, object)))
            .map(drop)
    })?;
    Ok([xml.into_inner(), b"\n".into()].concat())
}

fn write_recipe(xml: &mut Xml, map: &Map) -> io::Result<()> {
    let Some(recipe) = map.recipe else { return Ok(()) };
    // As text, because Tiled's integers stop at 2^31.
    let mut properties = vec![("style", recipe.style.to_string()), ("seed", recipe.seed.to_string())];
    if let Some((corner, chunk_size)) = recipe.region {
        properties.extend(
            [("x", corner.x), ("y", corner.y), ("chunk_size", chunk_size.into())]
                .map(|(name, value)| (name, value.to_string())),
        );
    }
    let write = |xml: &mut Xml, (name, value): &(&str, String)| {
        element(xml, "property", &[("name", name), ("value", value)]).write_empty().map(drop)
    };
    element(xml, "properties", &[])
        .write_inner_content(|xml| properties.iter().try_for_each(|property| write(xml, property)))
        .map(drop)
}

fn write_tileset(xml: &mut Xml) -> io::Result<()> {
    let count = KINDS.len() as u32;
    let attributes: [(&str, &dyn Display); 6] = [
        ("firstgid", &1),
        ("name", &"drunkard"),
        ("tilewidth", &TILE_SIZE),
        ("tileheight", &TILE_SIZE),
        ("tilecount", &count),
        ("columns", &count),
    ];
    element(xml, "tileset", &attributes)
        .write_inner_content(|xml| {
            element(
                xml,
                "image",
                &[("source", &TILESET_FILE), ("width", &(count * TILE_SIZE)), ("height", &TILE_SIZE)],
            )
            .write_empty()?;
            (0..).zip(KINDS).try_for_each(|(id, kind)| {
                element(xml, "tile", &[("id", &id), ("type", &kind.name)]).write_empty().map(drop)
            })
        })
        .map(drop)
}

type Object = (&'static str, Rect, RoomShape);

fn objects(map: &Map) -> Vec<Object> {
    let on_tile = |kind, at: Point| (kind, Rect::new(at.x, at.y, 1, 1), RoomShape::Rectangle);
    let rooms = map.rooms().iter().map(|room| ("room", room.bounds, room.shape));
    let doors = map.all_doors().into_iter().map(|door| on_tile("door", door.at));
    let stairs = map
        .stairs()
        .into_iter()
        .flat_map(|stairs| [on_tile("stairs_up", stairs.up), on_tile("stairs_down", stairs.down)]);
    rooms.chain(doors).chain(stairs).collect()
}

fn write_object(xml: &mut Xml, id: u32, &(kind, bounds, shape): &Object) -> io::Result<()> {
    let [x, y, width, height] = [bounds.x as u32, bounds.y as u32, bounds.width, bounds.height]
        .map(|tiles| u64::from(tiles) * u64::from(TILE_SIZE));
    let object = element(
        xml,
        "object",
        &[("id", &id), ("type", &kind), ("x", &x), ("y", &y), ("width", &width), ("height", &height)],
    );
    match shape {
        RoomShape::Rectangle => object.write_empty(),
        RoomShape::Disc => object.write_inner_content(|xml| element(xml, "ellipse", &[]).write_empty().map(drop)),
    }
    .map(drop)
}
