//! What matters here of an LDtk project, as LDtk 1.0 and later save it.

use serde::{Deserialize, Serialize};
use serde_json::Value;

/// LDtk's number for a definition or a level.
pub type Uid = i64;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "an LDtk project")]
pub struct Project {
    pub json_version: String,
    pub default_grid_size: u32,
    pub defs: Definitions,
    /// A project has its levels either here or in its worlds.
    pub levels: Vec<Level>,
    pub worlds: Vec<World>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct World {
    pub levels: Vec<Level>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Definitions {
    /// From the top down.
    pub layers: Vec<LayerDef>,
    pub entities: Vec<EntityDef>,
    pub tilesets: Vec<TilesetDef>,
    pub enums: Vec<EnumDef>,
    pub external_enums: Vec<EnumDef>,
    pub level_fields: Vec<FieldDef>,
}

#[derive(Clone, Copy, Default, Deserialize, Serialize, PartialEq)]
pub enum LayerType {
    IntGrid,
    Entities,
    Tiles,
    #[default]
    AutoLayer,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct LayerDef {
    pub uid: Uid,
    pub identifier: String,
    #[serde(rename = "type")]
    pub kind: LayerType,
    pub grid_size: u32,
    pub display_opacity: Option<f64>,
    pub px_offset_x: i32,
    pub px_offset_y: i32,
    pub int_grid_values: Vec<IntGridValue>,
    pub auto_rule_groups: Vec<RuleGroup>,
    pub auto_source_layer_def_uid: Option<Uid>,
    pub tileset_def_uid: Option<Uid>,
    /// The point of a cell at which a picture of another size is placed, from 0 to 1.
    pub tile_pivot_x: f64,
    pub tile_pivot_y: f64,
    /// The level's field that names its biomes.
    pub biome_field_uid: Option<Uid>,
    /// Which entities it may hold.
    pub required_tags: Vec<String>,
    pub excluded_tags: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct IntGridValue {
    pub value: u32,
    pub identifier: Option<String>,
    pub group_uid: Uid,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct RuleGroup {
    pub uid: Uid,
    pub name: String,
    pub active: bool,
    pub is_optional: bool,
    pub required_biome_values: Vec<String>,
    /// With 0, any of those will do. With 1, a level needs them all.
    pub biome_requirement_mode: u8,
    pub rules: Vec<Rule>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Rule {
    pub uid: Uid,
    pub active: bool,
    /// The side of the pattern.
    pub size: usize,
    pub pattern: Vec<i64>,
    /// With `None`, the pattern must be all inside the level.
    pub out_of_bounds_value: Option<u32>,
    /// The choices, each with the tiles that make it up.
    pub tile_rects_ids: Vec<Vec<u32>>,
    /// In place of those before LDtk 1.5: the tiles of one stamp, or single tiles to choose among.
    pub tile_ids: Option<Vec<u32>>,
    pub tile_mode: String,
    pub pivot_x: f64,
    pub pivot_y: f64,
    pub alpha: Option<f64>,
    pub chance: f64,
    pub break_on_match: bool,
    pub flip_x: bool,
    pub flip_y: bool,
    pub x_modulo: i32,
    pub y_modulo: i32,
    pub x_offset: i32,
    pub y_offset: i32,
    pub checker: String,
    pub tile_x_offset: i32,
    pub tile_y_offset: i32,
    pub tile_random_x_min: i32,
    pub tile_random_x_max: i32,
    pub tile_random_y_min: i32,
    pub tile_random_y_max: i32,
    pub perlin_active: bool,
    pub perlin_seed: f64,
    pub perlin_scale: f64,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct TilesetDef {
    pub uid: Uid,
    pub identifier: String,
    /// LDtk's own icons have none.
    pub rel_path: Option<String>,
    #[serde(rename = "__cWid")]
    pub columns: u32,
    #[serde(rename = "__cHei")]
    pub rows: u32,
    pub tile_grid_size: u32,
    pub spacing: u32,
    pub padding: u32,
    pub enum_tags: Vec<EnumTag>,
    pub cached_pixel_data: Option<PixelData>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct EnumTag {
    pub enum_value_id: String,
    pub tile_ids: Vec<u32>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct PixelData {
    /// A digit for each tile, which is 1 if nothing shows through it.
    pub opaque_tiles: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct EntityDef {
    pub uid: Uid,
    pub identifier: String,
    pub tags: Vec<String>,
    pub width: u32,
    pub height: u32,
    pub resizable_x: bool,
    pub resizable_y: bool,
    pub pivot_x: f64,
    pub pivot_y: f64,
    pub color: String,
    pub tile_rect: Option<TileRect>,
    pub field_defs: Vec<FieldDef>,
}

/// In pixels.
#[derive(Clone, Copy, Default, Deserialize, Serialize)]
#[serde(default, rename_all = "camelCase")]
pub struct TileRect {
    pub tileset_uid: Uid,
    pub x: u32,
    pub y: u32,
    pub w: u32,
    pub h: u32,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct FieldDef {
    pub uid: Uid,
    pub identifier: String,
    /// Such as `Int`, `LocalEnum.Item` or `Array<String>`.
    #[serde(rename = "__type")]
    pub kind: String,
    pub is_array: bool,
    pub can_be_null: bool,
    /// Its value is the first of its `params`.
    pub default_override: Value,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct EnumDef {
    pub identifier: String,
    pub values: Vec<EnumValue>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct EnumValue {
    pub id: String,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "an LDtk level")]
pub struct Level {
    pub identifier: String,
    pub external_rel_path: Option<String>,
    pub field_instances: Vec<Field>,
    /// From the top down. `None` if the level is in a file of its own.
    pub layer_instances: Option<Vec<Layer>>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Layer {
    pub layer_def_uid: Uid,
    #[serde(rename = "__cWid")]
    pub columns: i64,
    #[serde(rename = "__cHei")]
    pub rows: i64,
    pub visible: Option<bool>,
    /// On top of its definition's.
    pub px_offset_x: i32,
    pub px_offset_y: i32,
    /// The optional groups of rules that are on.
    pub optional_rules: Vec<Uid>,
    pub override_tileset_uid: Option<Uid>,
    pub int_grid_csv: Vec<u32>,
    pub grid_tiles: Vec<GridTile>,
    pub entity_instances: Vec<Entity>,
}

#[derive(Deserialize)]
pub struct GridTile {
    pub px: [i32; 2],
    #[serde(rename = "t")]
    pub id: u32,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Entity {
    pub def_uid: Uid,
    /// Of its pivot.
    pub px: [i32; 2],
    pub width: u32,
    pub height: u32,
    pub field_instances: Vec<Field>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Field {
    pub def_uid: Uid,
    #[serde(rename = "__identifier")]
    pub identifier: String,
    #[serde(rename = "__value")]
    pub value: Value,
}

impl Definitions {
    pub fn layer(&self, uid: Uid) -> Option<&LayerDef> {
        self.layers.iter().find(|layer| layer.uid == uid)
    }

    pub fn tileset(&self, uid: Uid) -> Option<&TilesetDef> {
        self.tilesets.iter().find(|tileset| tileset.uid == uid)
    }
}

impl Level {
    pub fn layers(&self) -> &[Layer] {
        self.layer_instances.as_deref().unwrap_or_default()
    }

    pub fn layer(&self, uid: Uid) -> Option<&Layer> {
        self.layers().iter().find(|layer| layer.layer_def_uid == uid)
    }
}
