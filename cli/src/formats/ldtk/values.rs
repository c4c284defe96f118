//! Which IntGrid value each tile is, in each layer, and which entity each thing is.

use crate::formats::paint_flags::PaintFlags;
use crate::reading::Files;
use crate::reading::ldtk::model::{IntGridValue, LayerDef, LayerType, Project, Uid};
use anyhow::{Context, Result, bail};
use drunkard::Skin;
use drunkard_formats::kinds::Kind;
use std::collections::{BTreeMap, BTreeSet};

/// The value of a cell where nothing is drawn.
pub const EMPTY: u32 = 0;

pub struct Values {
    /// A tile's side in pixels. Layers with another grid are left empty.
    pub side: u32,
    /// For each IntGrid layer with that grid, the tiles that have a value there.
    layers: BTreeMap<Uid, BTreeMap<String, u32>>,
    /// Every tile that has a value in some layer, with wall and floor.
    pub names: BTreeSet<String>,
    /// The identifiers of the entities that the user chose for some kinds.
    pub entities: BTreeMap<String, String>,
}

enum Target {
    Nothing,
    Value(Uid, u32),
    Entity(String),
}

impl Values {
    pub fn new(project: &Project, flags: &PaintFlags, files: &Files) -> Result<Self> {
        let mut layers: BTreeMap<_, _> = int_grids(project).map(|layer| (layer.uid, by_identifiers(layer))).collect();
        let mut entities = BTreeMap::new();
        let given = flags.read(files, |text| target(project, text))?;
        // If walls are to be the value `dirt`, our walkable tile of that name must not be one too.
        for target in ["wall", "floor"].iter().filter_map(|&name| given.get(name)) {
            if let Target::Value(uid, taken) = target {
                layers.entry(*uid).or_default().retain(|_, value| value != taken);
            }
        }
        for (kind, target) in given {
            match target {
                Target::Entity(identifier) => drop(entities.insert(kind, identifier)),
                Target::Nothing => layers.values_mut().for_each(|tiles| tiles.extend([(kind.clone(), EMPTY)])),
                Target::Value(uid, value) => {
                    layers.values_mut().for_each(|tiles| tiles.retain(|name, _| *name != kind));
                    layers.entry(uid).or_default().insert(kind, value);
                }
            }
        }

        let has_a_shape =
            |layer: &&LayerDef| ["wall", "floor"].iter().any(|name| layers[&layer.uid].contains_key(*name));
        let sides = || int_grids(project).filter(has_a_shape).map(|layer| layer.grid_size);
        let Some(side) = sides().find(|&side| side == project.default_grid_size).or(sides().next()) else {
            let values: Vec<_> = int_grids(project).flat_map(|layer| &layer.int_grid_values).map(label).collect();
            let example = values.first().context("it has no IntGrid layer with a value for walls")?;
            bail!(
                "none of its IntGrid values ({}) is wall or floor: choose one, as in --paint wall={example}",
                values.join(", ")
            );
        };
        layers.retain(|&uid, _| project.defs.layer(uid).is_some_and(|layer| layer.grid_size == side));
        let names = layers.values().flat_map(BTreeMap::keys).cloned().chain(["wall".into(), "floor".into()]).collect();
        Ok(Self { side, layers, names, entities })
    }

    pub fn has_layer(&self, layer: Uid) -> bool {
        self.layers.contains_key(&layer)
    }

    /// For one of `names`. A tile that has its value in another layer lies on floor.
    pub fn of_name(&self, layer: Uid, name: &str) -> u32 {
        let Some(tiles) = self.layers.get(&layer) else { return EMPTY };
        tiles.get(name).or(tiles.get("floor").filter(|_| name != "wall")).copied().unwrap_or(EMPTY)
    }

    pub fn of_kind(&self, layer: Uid, kind: &Kind) -> u32 {
        let name = if self.names.contains(&*kind.name) {
            &kind.name
        } else {
            Skin::stand_in_for(&kind.name, kind.is_walkable)
        };
        self.of_name(layer, name)
    }
}

fn int_grids(project: &Project) -> impl Iterator<Item = &LayerDef> {
    let is_users = |layer: &&LayerDef| layer.kind == LayerType::IntGrid && !layer.is_ours();
    project.defs.layers.iter().filter(is_users)
}

fn by_identifiers(layer: &LayerDef) -> BTreeMap<String, u32> {
    // In reverse, so that the first of two with one name stays.
    layer.int_grid_values.iter().rev().filter_map(|value| Some((layer.tile_for(value)?, value.value))).collect()
}

fn label(value: &IntGridValue) -> String {
    value.identifier.clone().unwrap_or_else(|| value.value.to_string())
}

fn target(project: &Project, text: &str) -> Result<Target> {
    if text == "nothing" {
        return Ok(Target::Nothing);
    }
    let (layer_name, name) = text.split_once(':').map_or((None, text), |(layer, name)| (Some(layer), name));
    let is_it = |value: &&IntGridValue| label(value).eq_ignore_ascii_case(name) || name.parse() == Ok(value.value);
    let mut layers =
        int_grids(project).filter(|layer| layer_name.is_none_or(|name| layer.identifier.eq_ignore_ascii_case(name)));
    let value =
        layers.find_map(|layer| Some(Target::Value(layer.uid, layer.int_grid_values.iter().find(is_it)?.value)));
    let entity = project.defs.entities.iter().find(|entity| entity.identifier.eq_ignore_ascii_case(text));
    // LDtk gives entities a capital, so an exact match tells the entity `Door` from the value `door`.
    let is_exact = entity.is_some_and(|entity| entity.identifier == text);
    let entity = entity.map(|entity| Target::Entity(entity.identifier.clone()));
    let found = if is_exact { entity } else { value.or(entity) };
    found.context("the project has no IntGrid value or entity of that name")
}
