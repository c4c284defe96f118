//! A level's layers, and the definitions of those that we add to a project.

use super::ids::Ids;
use super::level::AutoTile;
use crate::reading::ldtk::model::{Definitions, Layer, LayerDef, LayerType, Uid};
use crate::reading::ldtk::names::{identifier_for, is_identifier_of};
use drunkard_formats::kinds::{Kind, spell_colour};
use serde::Serialize;
use serde_json::{Value, json};

/// Its long lists stay out of the JSON tree, where they would take twenty times the memory.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct LayerInstance {
    #[serde(flatten)]
    pub head: Value,
    pub int_grid_csv: Vec<u32>,
    pub auto_layer_tiles: Vec<AutoTile>,
    pub entity_instances: Vec<Value>,
}

/// What a layer needs to know of its level.
#[derive(Clone, Copy)]
pub struct Frame {
    pub uid: Uid,
    pub pixels: [u64; 2],
}

impl LayerInstance {
    /// `model` is the same layer of the level to paint like.
    pub fn empty(def: &LayerDef, defs: &Definitions, level: Frame, model: Option<&Layer>, ids: &mut Ids) -> Self {
        let none = Layer::default();
        let model = model.unwrap_or(&none);
        let [columns, rows] = level.pixels.map(|pixels| pixels.div_ceil(def.grid_size.into()));
        let tileset = model.override_tileset_uid.or(def.tileset_def_uid).and_then(|uid| defs.tileset(uid));
        let head = json!({
            "__identifier": def.identifier, "__type": def.kind, "layerDefUid": def.uid, "iid": ids.iid(),
            "levelId": level.uid, "__cWid": columns, "__cHei": rows, "__gridSize": def.grid_size,
            "__opacity": def.display_opacity.unwrap_or(1.0), "visible": !def.is_ours(), "seed": level.uid,
            "pxOffsetX": model.px_offset_x, "__pxTotalOffsetX": model.px_offset_x.saturating_add(def.px_offset_x),
            "pxOffsetY": model.px_offset_y, "__pxTotalOffsetY": model.px_offset_y.saturating_add(def.px_offset_y),
            "__tilesetDefUid": tileset.map(|tileset| tileset.uid), "overrideTilesetUid": model.override_tileset_uid,
            "__tilesetRelPath": tileset.and_then(|tileset| tileset.rel_path.as_ref()),
            "optionalRules": model.optional_rules, "gridTiles": [],
        });
        let cells = if def.kind == LayerType::IntGrid { columns.saturating_mul(rows) } else { 0 };
        Self { head, int_grid_csv: vec![0; cells as usize], auto_layer_tiles: Vec::new(), entity_instances: Vec::new() }
    }
}

pub fn new_definition(name: &str, kind: LayerType, side: u32, ids: &mut Ids) -> Value {
    json!({
        "identifier": ids.identifier(name), "uid": ids.uid(), "__type": kind, "type": kind, "doc": null, "uiColor": null,
        "gridSize": side, "guideGridWid": 0, "guideGridHei": 0, "displayOpacity": 1, "inactiveOpacity": 1,
        "hideInList": false, "hideFieldsWhenInactive": true, "canSelectWhenInactive": true, "renderInWorldView": true,
        "pxOffsetX": 0, "pxOffsetY": 0, "parallaxFactorX": 0, "parallaxFactorY": 0, "parallaxScaling": true,
        "requiredTags": [], "excludedTags": [], "uiFilterTags": [], "useAsyncRender": false, "intGridValues": [],
        "intGridValuesGroups": [], "autoRuleGroups": [], "autoSourceLayerDefUid": null, "tilesetDefUid": null,
        "autoTilesKilledByOtherLayerUid": null, "tilePivotX": 0, "tilePivotY": 0, "biomeFieldUid": null,
    })
}

/// Adds a value for the kind to the list of our own layer, unless it has one.
pub fn add_value_for(kind: &Kind, values: &mut Vec<Value>) {
    let is_its = |value: &Value| value["identifier"].as_str().is_some_and(|name| is_identifier_of(name, &kind.name));
    if !values.iter().any(is_its) {
        let next = values.iter().filter_map(|value| value["value"].as_u64()).max().unwrap_or(0).saturating_add(1);
        let (identifier, colour) = (identifier_for(&kind.name), spell_colour(kind.rgb));
        values.push(json!({ "value": next, "identifier": identifier, "color": colour, "tile": null, "groupUid": 0 }));
    }
}

pub fn our_value_for(kind: &Kind, def: &LayerDef) -> u32 {
    let is_its = |identifier: &str| is_identifier_of(identifier, &kind.name);
    def.int_grid_values
        .iter()
        .find(|value| value.identifier.as_deref().is_some_and(is_its))
        .map_or(0, |value| value.value)
}
