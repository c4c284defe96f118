//! A Tiled map as XML.

use super::document::{Document, FORMAT_VERSION, Property, TILED_VERSION, TileLayer, TilesetEntry, Value};
use super::objects::{Form, Object};
use super::own_tileset::{FIRST_TILE_ID, TILE_SIZE, TILESET_NAME, properties_of, tileset_file};
use crate::kinds::{Kind, is_printable};
use quick_xml::events::{BytesDecl, BytesText, Event};
use quick_xml::writer::{ElementWriter, Writer};
use std::fmt::Display;
use std::io::{self, Write};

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

pub fn write(document: &Document, out: &mut impl Write) -> io::Result<()> {
    let mut xml = Writer::new_with_indent(&mut *out, ' ', 1);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    let attributes: &Attributes = &[
        ("version", &FORMAT_VERSION),
        ("tiledversion", &TILED_VERSION),
        ("orientation", &document.orientation()),
        ("renderorder", &"right-down"),
        ("width", &document.size.0),
        ("height", &document.size.1),
        ("tilewidth", &document.grid.tile.0),
        ("tileheight", &document.grid.tile.1),
        ("infinite", &0),
        ("nextlayerid", &document.next_layer_id()),
        ("nextobjectid", &document.next_object_id()),
    ];
    write_parent(&mut xml, "map", attributes, |xml| {
        write_properties(xml, &document.properties)?;
        write_tileset(xml, &document.map.kinds)?;
        for (first_id, entry) in document.user_tilesets() {
            match entry {
                TilesetEntry::File(source) => {
                    write_leaf(xml, "tileset", &[("firstgid", &first_id), ("source", source)])?
                }
                TilesetEntry::Xml(rest) => write!(xml.get_mut(), "\n <tileset firstgid=\"{first_id}\"{rest}")?,
                TilesetEntry::Json(_) => return Err(io::Error::other("TMX cannot hold a tileset's JSON")),
            }
        }
        let (mut layer_ids, mut object_ids) = (1.., 1..);
        for (layer, id) in document.tile_layers.iter().zip(&mut layer_ids) {
            write_tile_layer(xml, document, id, layer)?;
        }
        for (layer, id) in document.object_layers.iter().zip(layer_ids) {
            write_parent(xml, "objectgroup", &[("id", &id), ("name", &layer.name())], |xml| {
                let mut objects = layer.objects(document.grid).zip(&mut object_ids);
                objects.try_for_each(|(object, id)| write_object(xml, id, &object))
            })?;
        }
        Ok(())
    })?;
    out.write_all(b"\n")
}

fn write_tile_layer(xml: &mut Writer<impl Write>, document: &Document, id: u32, layer: &TileLayer) -> io::Result<()> {
    let ((width, height), offset) = (document.size, document.offset_of(layer));
    let mut attributes: Vec<(_, &dyn Display)> =
        vec![("id", &id), ("name", &layer.name), ("width", &width), ("height", &height)];
    if !layer.is_visible {
        attributes.push(("visible", &0));
    }
    if let Some((x, y)) = &offset {
        attributes.push(("offsetx", x));
        attributes.push(("offsety", y));
    }
    write_parent(xml, "layer", &attributes, |xml| {
        write_parent(xml, "data", &[("encoding", &"csv")], |xml| {
            // Digits and commas need no escaping, so they go straight to the output.
            document.write_cells(&layer.cells, xml.get_mut())?;
            // As an event, so that the closing tag is not indented.
            xml.write_event(Event::Text(BytesText::new("\n")))
        })
    })
}

fn write_properties(xml: &mut Writer<impl Write>, properties: &[Property]) -> io::Result<()> {
    if properties.is_empty() {
        return Ok(());
    }
    write_parent(xml, "properties", &[], |xml| {
        properties.iter().try_for_each(|(name, value)| {
            check_writable(name)?;
            if let Value::Text(text) = value {
                check_writable(text)?;
            }
            write_leaf(xml, "property", &[("name", name), ("type", &value.type_name()), ("value", value)])
        })
    })
}

/// A recipe cannot give a property such text, but a JSON file can.
fn check_writable(text: &str) -> io::Result<()> {
    match text.chars().find(|&symbol| !is_printable(symbol) && !matches!(symbol, '\t' | '\n' | '\r')) {
        Some(symbol) => Err(io::Error::other(format!("a property has {symbol:?}, which TMX cannot hold: write TMJ"))),
        None => Ok(()),
    }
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
        let image: &Attributes =
            &[("source", &tileset_file(kinds)), ("width", &(count * TILE_SIZE)), ("height", &TILE_SIZE)];
        write_leaf(xml, "image", image)?;
        for (id, kind) in kinds.iter().enumerate() {
            let attributes: &Attributes = &[("id", &id), ("type", &kind.name)];
            match &properties_of(kinds, id)[..] {
                [] => write_leaf(xml, "tile", attributes)?,
                properties => write_parent(xml, "tile", attributes, |xml| write_properties(xml, properties))?,
            }
        }
        Ok(())
    })
}

fn write_object(xml: &mut Writer<impl Write>, id: u32, object: &Object) -> io::Result<()> {
    let Object { kind, name, at: [x, y], size: [width, height], form, properties } = object;
    let mut attributes: Vec<(_, &dyn Display)> =
        vec![("id", &id), ("type", kind), ("x", x), ("y", y), ("width", width), ("height", height)];
    if let Some(name) = name {
        attributes.push(("name", name));
    }
    if let Form::Picture(tile) = form {
        attributes.push(("gid", tile));
    }
    if properties.is_empty() && matches!(form, Form::Rectangle) {
        return write_leaf(xml, "object", &attributes);
    }
    write_parent(xml, "object", &attributes, |xml| {
        write_properties(xml, properties)?;
        match form {
            Form::Rectangle | Form::Picture(_) => Ok(()),
            Form::Ellipse => write_leaf(xml, "ellipse", &[]),
            Form::Polygon(corners) => {
                let points: Vec<_> = corners.iter().map(|[x, y]| format!("{x},{y}")).collect();
                write_leaf(xml, "polygon", &[("points", &points.join(" "))])
            }
        }
    })
}
