//! What a level's entities are: tiles where their names or the legend say so, or else rooms and things.

use super::layers::{Canvas, Chosen};
use super::model::{Entity, EntityDef, Project};
use super::names::{ROOM_NAME, ROOM_TAGS, THING_BLOCKS, THING_FACING, THING_ID, THING_KIND, name_for};
use crate::reading::limits::check_layers;
use crate::reading::meanings::Meanings;
use crate::reading::quoted;
use crate::reading::tileset::check_name;
use anyhow::Result;
use drunkard::{Point, Rect};
use drunkard_formats::fields::{Fields, Members, PROPS};
use drunkard_formats::furniture::{BLOCKS, SIZE_KEYS};
use drunkard_formats::maps::{Door, Room, Thing};
use serde_json::{Value, json};
use std::collections::HashMap;

/// The tiles that games often draw as entities.
pub const TILES_AS_ENTITIES: [&str; 3] = ["door", "stairs_up", "stairs_down"];

/// In tiles. A door that covers more is read without its properties.
const WIDEST_DOOR: u32 = 16;

#[derive(Default)]
pub struct Features {
    pub rooms: Vec<Room>,
    pub doors: Vec<Door>,
    pub things: Vec<Thing>,
}

pub fn read(
    project: &Project,
    chosen: &Chosen,
    canvas: &mut Canvas,
    meanings: &mut Meanings,
    warnings: &mut Vec<String>,
) -> Result<Features> {
    let defs: HashMap<_, _> = project.defs.entities.iter().map(|def| (def.uid, def)).collect();
    let (mut found, mut off_map, mut tiles_drawn) = (Features::default(), 0, 0);
    let mut sprawling = None;
    for entity in chosen.iter().flat_map(|(_, layer)| &layer.entity_instances) {
        let Some(def) = defs.get(&entity.def_uid) else { continue };
        let Some(bounds) = tiles_of(entity, def, canvas) else {
            off_map += 1;
            continue;
        };
        let mut values: Members =
            entity.field_instances.iter().map(|field| (field.identifier.clone(), field.value.clone())).collect();
        let kind = name_for(&def.identifier);
        let mut tile = meanings.said_of(&[&def.identifier, &kind])?;
        if tile.is_none() && TILES_AS_ENTITIES.contains(&&*kind) && !values.contains_key(THING_ID) {
            tile = Some(meanings.tile_named(&kind)?);
        }
        if let Some(tile) = tile {
            tiles_drawn += u64::from(bounds.width) * u64::from(bounds.height);
            check_layers(tiles_drawn)?;
            bounds.points().for_each(|at| canvas.put(at, tile));
            if tile == meanings.tile_named("door")? {
                found.doors.extend(doors(bounds, values));
            }
        } else if kind == "room" && !values.contains_key(THING_ID) {
            found.rooms.push(room(bounds, values)?);
        } else {
            let kind = values.remove(THING_KIND).and_then(|kind| kind.as_str().map(String::from)).unwrap_or(kind);
            let thing = thing(kind, found.things.len() as u64, bounds, values)?;
            if bounds.width.max(bounds.height) > 1 && thing.piece().is_none() {
                sprawling.get_or_insert(&def.identifier);
            }
            found.things.push(thing);
        }
    }
    if off_map > 0 {
        warnings.push(format!("entities that are off the map are left out: {off_map}"));
    }
    if let Some(name) = sprawling.map(|identifier| quoted(identifier)) {
        warnings.push(format!(
            "a {name} entity covers several tiles, but was read as one thing: a legend can make tiles of it"
        ));
    }
    Ok(found)
}

/// Along a side that a designer can resize, the nearest whole tiles. Along any other, its size is only its picture's,
/// and it has the one tile that its pivot is snapped to.
fn tiles_of(entity: &Entity, def: &EntityDef, canvas: &Canvas) -> Option<Rect> {
    let side = f64::from(canvas.side);
    let along = |pixel: i32, length: u32, pivot: f64, is_resizable: bool, tiles: u32| {
        let length = if is_resizable { f64::from(length).max(side) } else { side };
        let start = (f64::from(pixel) - pivot * length) / side;
        let [first, end] =
            [start, start + length / side].map(|edge| (edge + 0.5).floor().clamp(0.0, tiles.into()) as u32);
        (first < end).then(|| (first as i32, end - first))
    };
    let (x, width) = along(entity.px[0], entity.width, def.pivot_x, def.resizable_x, canvas.size.0)?;
    let (y, height) = along(entity.px[1], entity.height, def.pivot_y, def.resizable_y, canvas.size.1)?;
    Some(Rect::new(x, y, width, height))
}

fn doors(bounds: Rect, values: Members) -> impl Iterator<Item = Door> {
    let mut fields = Fields::OF_DOOR_WITH_NO_ROOM.members();
    // A large entity would multiply its properties by its area.
    let props = Some(plain(values)).filter(|props| *props != json!({}) && bounds.width * bounds.height <= WIDEST_DOOR);
    fields.extend(props.map(|props| (PROPS.into(), props)));
    let fields = Fields::from(fields);
    bounds.points().map(move |at| Door { at, fields: fields.clone() })
}

fn room(bounds: Rect, mut values: Members) -> Result<Room> {
    let mut fields = Members::from_iter([("shape".into(), "rectangle".into()), ("minor".into(), false.into())]);
    if let Some(Value::String(name)) = values.remove(ROOM_NAME) {
        check_name(&name)?;
        fields.insert("name".into(), name.into());
    }
    fields.extend(values.remove(ROOM_TAGS).filter(Value::is_array).map(|tags| ("tags".into(), tags)));
    fields.insert(PROPS.into(), plain(values));
    Ok(Room { bounds, fields: fields.into() })
}

/// `number` is its id, unless it has a field for that.
fn thing(kind: String, number: u64, bounds: Rect, mut values: Members) -> Result<Thing> {
    check_name(&kind)?;
    // LDtk's integers have 32 bits, so a larger id is text.
    let id = values.remove(THING_ID).and_then(|id| id.as_u64().or_else(|| id.as_str()?.parse().ok()));
    let (mut fields, mut at) = (Members::new(), bounds.centre());
    let facing = values.remove(THING_FACING).and_then(|facing| facing.as_str().map(str::to_ascii_lowercase));
    let blocks = values.remove(THING_BLOCKS).filter(Value::is_boolean);
    // LDtk has no way to leave a flag unset, so only a thing that faces some way, or blocks, is furniture.
    if let Some(blocks) = blocks.filter(|blocks| facing.is_some() || *blocks == true) {
        fields.insert(BLOCKS.into(), blocks);
        fields.extend(
            SIZE_KEYS.into_iter().zip([bounds.width, bounds.height]).map(|(key, side)| (key.into(), side.into())),
        );
        at = Point::new(bounds.x, bounds.y);
    }
    fields.extend(facing.map(|facing| ("facing".into(), facing.into())));
    fields.insert(PROPS.into(), plain(values));
    Ok(Thing { kind, id: id.unwrap_or(number), at, fields: fields.into() })
}

/// A property is a number, text, or true or false.
fn plain(mut values: Members) -> Value {
    values.retain(|_, value| matches!(value, Value::Bool(_) | Value::Number(_) | Value::String(_)));
    values.into()
}
