//! Adding the entities, fields and layers that new levels need and the project lacks.

use super::{ProjectCopy, check_size, list_in};
use crate::formats::ldtk::layers::{self, Frame, LayerInstance};
use crate::formats::ldtk::level::PaintedLevel;
use crate::formats::ldtk::{entities, fields};
use crate::reading::ldtk::model::{FieldDef, LayerDef, LayerType, Uid};
use crate::reading::ldtk::names::OUR_LAYER;
use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::Value;

impl ProjectCopy<'_> {
    pub(super) fn define_what_is_missing(&mut self, levels: &[PaintedLevel]) -> Result<()> {
        let (side, chosen) = (self.style.values.side, &self.style.values.entities);
        let objects = || levels.iter().flat_map(|level| &level.objects);
        let undefined = objects().filter(|object| entities::definition_for(&object.kind, chosen, &self.defs).is_none());
        let definitions = entities::new_definitions(undefined, side, &mut self.ids);
        list_in(&mut self.root["defs"], "entities")?.extend(definitions);
        self.reread_definitions()?;

        let missing = entities::missing_fields(objects(), chosen, &self.defs, &mut self.ids);
        missing.into_iter().try_for_each(|(entity, fields)| self.add_fields(entity, fields))?;
        self.reread_definitions()?;

        let mut used = objects().filter_map(|object| entities::definition_for(&object.kind, chosen, &self.defs));
        if used.any(|entity| entities::layer_for(entity, &self.defs).is_none()) {
            self.add_layer(0, "Drunkard_entities", LayerType::Entities)?;
        }
        if !self.defs.layers.iter().any(LayerDef::is_ours) {
            self.add_layer(self.defs.layers.len(), OUR_LAYER, LayerType::IntGrid)?;
        }
        let ours = self.defs.layers.iter().position(LayerDef::is_ours).unwrap_or(0);
        let values = list_in(&mut self.root["defs"]["layers"][ours], "intGridValues")?;
        levels.iter().flat_map(|level| level.map.kinds.iter()).for_each(|kind| layers::add_value_for(kind, values));
        self.reread_definitions()
    }

    /// Games expect every entity to have every field.
    fn add_fields(&mut self, entity: Uid, definitions: Vec<Value>) -> Result<()> {
        let unset = |definition| FieldDef::deserialize(definition).map(|def| fields::unset(&def));
        let instances = definitions.iter().map(unset).collect::<Result<Vec<_>, _>>()?;
        for old in self.old_levels() {
            let layers = list_in(self.old_level(&old)?, "layerInstances")?.iter_mut();
            let placed = layers.filter_map(|layer| list_in(layer, "entityInstances").ok()).flatten();
            for placed in placed.filter(|placed| placed["defUid"] == entity) {
                list_in(placed, "fieldInstances")?.extend(instances.iter().cloned());
            }
        }
        let listed = list_in(&mut self.root["defs"], "entities")?.iter_mut().find(|listed| listed["uid"] == entity);
        list_in(listed.context("an entity is not defined")?, "fieldDefs")?.extend(definitions);
        Ok(())
    }

    /// Games expect every level to have every layer, in the same order.
    fn add_layer(&mut self, place: usize, name: &str, kind: LayerType) -> Result<()> {
        let definition = layers::new_definition(name, kind, self.style.values.side, &mut self.ids);
        list_in(&mut self.root["defs"], "layers")?.insert(place, definition);
        self.reread_definitions()?;
        for old in self.old_levels() {
            let level = self.old_level(&old)?;
            let pixels = ["pxWid", "pxHei"].map(|key| level[key].as_u64().unwrap_or(0));
            let frame = Frame { uid: level["uid"].as_i64().unwrap_or(0), pixels };
            check_size(frame, &self.defs.layers[place])?;
            let layer = serde_json::to_value(LayerInstance::empty(
                &self.defs.layers[place],
                &self.defs,
                frame,
                None,
                &mut self.ids,
            ))?;
            let instances = list_in(self.old_level(&old)?, "layerInstances")?;
            instances.insert(place.min(instances.len()), layer);
        }
        Ok(())
    }
}
