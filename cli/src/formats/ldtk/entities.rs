//! Entities for a level's objects, and definitions for the kinds that the project lacks.

use super::fields;
use super::ids::Ids;
use super::objects::{Object, ROOM};
use crate::reading::ldtk::model::{Definitions, EntityDef, LayerDef, LayerType, Uid};
use crate::reading::ldtk::names::{THING_ID, identifier_for, is_identifier_of};
use drunkard::ThingColours;
use drunkard_formats::kinds::spell_colour;
use drunkard_formats::marks::rgb_of;
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};

/// A game needs the ids of these, to tell which key opens which gate.
const PAIRED_KINDS: [&str; 2] = ["key", "gate"];

/// `chosen` has the identifiers that the user gave for some kinds.
pub fn definition_for<'a>(
    kind: &str,
    chosen: &BTreeMap<String, String>,
    defs: &'a Definitions,
) -> Option<&'a EntityDef> {
    let name = chosen.get(kind).map_or(kind, String::as_str);
    defs.entities.iter().find(|def| def.identifier == name || is_identifier_of(&def.identifier, name))
}

/// One for each kind of these objects, with a field for each value that they have. `side` is a tile's, in pixels.
pub fn new_definitions<'a>(objects: impl Iterator<Item = &'a Object>, side: u32, ids: &mut Ids) -> Vec<Value> {
    let mut kinds: BTreeMap<String, BTreeMap<&str, Vec<&Value>>> = BTreeMap::new();
    for object in objects {
        let values = kinds.entry(identifier_for(&object.kind).to_ascii_lowercase()).or_default();
        object.values.iter().for_each(|(key, value)| values.entry(key).or_default().push(value));
    }
    let mut colours = ThingColours::default();
    colours.add(kinds.keys().map(String::as_str));
    let definition = |(kind, values): (&String, &BTreeMap<&str, Vec<&Value>>)| {
        let field_defs: Vec<_> =
            values.iter().map(|(key, values)| fields::definition(key, ids.uid(), values)).collect();
        json!({
            "identifier": ids.identifier(kind), "uid": ids.uid(), "tags": [], "doc": null, "fieldDefs": field_defs,
            "width": side, "height": side, "pivotX": 0, "pivotY": 0, "resizableX": true, "resizableY": true,
            "minWidth": null, "maxWidth": null, "minHeight": null, "maxHeight": null, "keepAspectRatio": false,
            "color": spell_colour(rgb_of(colours.of(kind))), "renderMode": "Rectangle", "hollow": kind == ROOM,
            "showName": kind != ROOM, "fillOpacity": if kind == ROOM { 0 } else { 1 }, "lineOpacity": 1, "tileOpacity": 1,
            "tilesetId": null, "tileRenderMode": "FitInside", "tileRect": null, "uiTileRect": null, "nineSliceBorders": [],
            "maxCount": 0, "limitScope": "PerLevel", "limitBehavior": "MoveLastOne", "exportToToc": false,
            "allowOutOfBounds": false,
        })
    };
    kinds.iter().map(definition).collect()
}

/// For each entity that lacks a field for some of its objects' values, the definitions of those fields.
pub fn missing_fields<'a>(
    objects: impl Iterator<Item = &'a Object>,
    chosen: &BTreeMap<String, String>,
    defs: &Definitions,
    ids: &mut Ids,
) -> BTreeMap<Uid, Vec<Value>> {
    let mut missing: BTreeMap<(Uid, &str), Vec<&Value>> = BTreeMap::new();
    for (object, def) in objects.filter_map(|object| Some((object, definition_for(&object.kind, chosen, defs)?))) {
        let is_needed = |key: &str| key != THING_ID || PAIRED_KINDS.contains(&&*object.kind);
        for (key, value) in object.values.iter().filter(|(key, _)| is_needed(key) && place_of_field(def, key).is_none())
        {
            missing.entry((def.uid, key)).or_default().push(value);
        }
    }
    let mut definitions: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for ((entity, key), values) in missing {
        definitions.entry(entity).or_default().push(fields::definition(key, ids.uid(), &values));
    }
    definitions
}

fn place_of_field(def: &EntityDef, key: &str) -> Option<usize> {
    let exact = def.field_defs.iter().position(|field| field.identifier == key);
    exact.or_else(|| def.field_defs.iter().position(|field| is_identifier_of(&field.identifier, key)))
}

/// The first that may hold it.
pub fn layer_for<'a>(entity: &EntityDef, defs: &'a Definitions) -> Option<&'a LayerDef> {
    let has_any = |tags: &[String]| tags.iter().any(|tag| entity.tags.contains(tag));
    let admits = |layer: &LayerDef| {
        (layer.required_tags.is_empty() || has_any(&layer.required_tags)) && !has_any(&layer.excluded_tags)
    };
    defs.layers.iter().find(|layer| layer.kind == LayerType::Entities && admits(layer))
}

pub struct EntityWriter<'a> {
    pub defs: &'a Definitions,
    /// A tile's, in pixels.
    pub side: u32,
    /// Of the level, in pixels, if the world's layout gives it one.
    pub corner: Option<[i64; 2]>,
    pub warnings: &'a mut BTreeSet<String>,
}

impl EntityWriter<'_> {
    pub fn instance(&mut self, object: &Object, def: &EntityDef, layer: &LayerDef, iid: String) -> Value {
        let (side, tiles) = (i64::from(self.side), object.tiles);
        let along = |first: i32, count: u32, pivot: f64, fixed_length: Option<u32>| {
            let length = i64::from(count) * side;
            let pixel = i64::from(first) * side + (pivot.clamp(0.0, 1.0) * length as f64) as i64;
            // A pivot on the far edge belongs to the cell before it.
            let cell = (pixel - i64::from(pivot == 1.0)) / i64::from(layer.grid_size);
            (pixel, cell, fixed_length.map_or(length, i64::from))
        };
        let (x, column, width) = along(tiles.x, tiles.width, def.pivot_x, (!def.resizable_x).then_some(def.width));
        let (y, row, height) = along(tiles.y, tiles.height, def.pivot_y, (!def.resizable_y).then_some(def.height));
        json!({
            "__identifier": def.identifier, "defUid": def.uid, "iid": iid, "px": [x, y], "__grid": [column, row],
            "width": width, "height": height, "__pivot": [def.pivot_x, def.pivot_y], "__tags": def.tags,
            "__tile": def.tile_rect, "__smartColor": def.color, "fieldInstances": self.fields(object, def),
            "__worldX": self.corner.map(|corner| corner[0] + x), "__worldY": self.corner.map(|corner| corner[1] + y),
        })
    }

    fn fields(&mut self, object: &Object, def: &EntityDef) -> Vec<Value> {
        let mut instances: Vec<_> = def.field_defs.iter().map(fields::unset).collect();
        for (place, value) in object.values.iter().filter_map(|(key, value)| Some((place_of_field(def, key)?, value))) {
            let field = &def.field_defs[place];
            if let Some(instance) = fields::holding(field, value, self.defs) {
                instances[place] = instance;
            } else {
                let (entity, name, kind) = (&def.identifier, &field.identifier, &field.kind);
                self.warnings.insert(format!(
                    "some values are left out of {entity}'s field {name}: change its type from {kind}"
                ));
            }
        }
        instances
    }
}
