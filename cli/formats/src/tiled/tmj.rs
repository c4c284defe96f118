//! A Tiled map as JSON.

use super::document::{Document, FORMAT_VERSION, Property, TILED_VERSION, TileLayer, TilesetEntry};
use super::objects::{Form, OLD_THING_ID, Object, THING_ID};
use super::own_tileset::{FIRST_TILE_ID, TILE_SIZE, TILESET_NAME, properties_of, tileset_file};
use crate::kinds::Kind;
use serde_json::{Value as Json, json};
use std::io::{self, Write};

pub fn write(document: &Document, out: &mut impl Write) -> io::Result<()> {
    let mut tilesets = vec![tileset(&document.map.kinds)];
    for (first_id, entry) in document.user_tilesets() {
        let TilesetEntry::Json(members) = entry else { return Err(io::Error::other("TMJ needs its tilesets as JSON")) };
        let mut members = Json::Object(members.clone());
        members["firstgid"] = first_id.into();
        tilesets.push(members);
    }
    let map = json!({
        "type": "map",
        "version": FORMAT_VERSION,
        "tiledversion": TILED_VERSION,
        "orientation": document.orientation(),
        "renderorder": "right-down",
        "width": document.size.0,
        "height": document.size.1,
        "tilewidth": document.grid.tile.0,
        "tileheight": document.grid.tile.1,
        "infinite": false,
        "nextlayerid": document.next_layer_id(),
        "nextobjectid": document.next_object_id(),
        "tilesets": tilesets,
    });
    write_with_list(out, with_properties(map, &document.properties), "layers", |out| write_layers(document, out))?;
    out.write_all(b"\n")
}

/// Writes an object whose last member is a list, as it goes: a tree of a large map would take gigabytes.
fn write_with_list<W: Write>(
    out: &mut W,
    members: Json,
    key: &str,
    write_items: impl FnOnce(&mut W) -> io::Result<()>,
) -> io::Result<()> {
    let members = members.to_string();
    write!(out, "{},\"{key}\":[", members.strip_suffix('}').unwrap_or(&members))?;
    write_items(out)?;
    out.write_all(b"\n]}")
}

fn start_item(out: &mut impl Write, is_first: bool) -> io::Result<()> {
    out.write_all(if is_first { b"\n" } else { b",\n" })
}

fn write_layers(document: &Document, out: &mut impl Write) -> io::Result<()> {
    let (mut layer_ids, mut object_ids) = (1.., 1..);
    for (layer, id) in document.tile_layers.iter().zip(&mut layer_ids) {
        start_item(out, id == 1)?;
        write_with_list(out, tile_layer(document, id, layer), "data", |out| document.write_cells(&layer.cells, out))?;
    }
    for (layer, id) in document.object_layers.iter().zip(layer_ids) {
        let mut members = any_layer("objectgroup", id, layer.name(), true);
        members["draworder"] = "topdown".into();
        start_item(out, false)?;
        write_with_list(out, members, "objects", |out| {
            for ((place, each), id) in layer.objects(document.grid).enumerate().zip(&mut object_ids) {
                start_item(out, place == 0)?;
                serde_json::to_writer(&mut *out, &object(id, &each))?;
            }
            Ok(())
        })?;
    }
    Ok(())
}

fn any_layer(kind: &str, id: u32, name: &str, is_visible: bool) -> Json {
    json!({ "type": kind, "id": id, "name": name, "x": 0, "y": 0, "opacity": 1, "visible": is_visible })
}

fn tile_layer(document: &Document, id: u32, layer: &TileLayer) -> Json {
    let mut members = any_layer("tilelayer", id, &layer.name, layer.is_visible);
    members["width"] = document.size.0.into();
    members["height"] = document.size.1.into();
    if let Some((x, y)) = document.offset_of(layer) {
        members["offsetx"] = x.into();
        members["offsety"] = y.into();
    }
    members
}

fn with_properties(mut owner: Json, properties: &[Property]) -> Json {
    if !properties.is_empty() {
        let spelled = |(name, value): &Property| json!({ "name": name, "type": value.type_name(), "value": value });
        owner["properties"] = properties.iter().map(spelled).collect();
    }
    owner
}

fn tileset(kinds: &[Kind]) -> Json {
    let tile = |id: usize| with_properties(json!({ "id": id, "type": kinds[id].name }), &properties_of(kinds, id));
    json!({
        "firstgid": FIRST_TILE_ID,
        "name": TILESET_NAME,
        "tilewidth": TILE_SIZE,
        "tileheight": TILE_SIZE,
        "tilecount": kinds.len(),
        "columns": kinds.len(),
        "margin": 0,
        "spacing": 0,
        "image": tileset_file(kinds),
        "imagewidth": kinds.len() as u32 * TILE_SIZE,
        "imageheight": TILE_SIZE,
        "tiles": (0..kinds.len()).map(tile).collect::<Json>(),
    })
}

fn object(id: u32, object: &Object) -> Json {
    let Object { kind, name, at: [x, y], size: [width, height], form, properties } = object;
    let mut members = json!({
        "id": id,
        "name": name.as_deref().unwrap_or_default(),
        "type": kind,
        "x": x,
        "y": y,
        "width": width,
        "height": height,
        "rotation": 0,
        "visible": true,
    });
    match form {
        Form::Rectangle => {}
        Form::Ellipse => members["ellipse"] = true.into(),
        Form::Polygon(corners) => members["polygon"] = corners.iter().map(|[x, y]| json!({ "x": x, "y": y })).collect(),
        Form::Picture(tile) => members["gid"] = (*tile).into(),
    }
    // Games that were written for the old name go on finding it, since pytmx reads no JSON.
    let old_id = properties.iter().find(|(name, _)| *name == THING_ID).map(|(_, id)| (OLD_THING_ID.into(), id.clone()));
    with_properties(members, &old_id.into_iter().chain(properties.iter().cloned()).collect::<Vec<_>>())
}
