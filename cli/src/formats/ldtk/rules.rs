//! A project's auto-layers as a skin's layers, with the groups of rules that are on.

use super::Style;
use super::paints::Source;
use super::patterns::Palette;
use crate::formats::skin::{Draft, Layer, Sheet};
use crate::reading::ldtk::model::{LayerDef, LayerType, RuleGroup, TilesetDef, Uid};
use anyhow::{Context, Result};
use drunkard_formats::kinds::is_printable;
use serde_json::Value as Json;
use std::collections::BTreeMap;

pub struct Rules<'a> {
    style: &'a Style,
    pub draft: Draft,
    /// For each of the draft's layers.
    pub sources: Vec<Source<'a>>,
    /// The number of each tileset's tile 0.
    firsts: BTreeMap<Uid, u32>,
    pub warnings: Vec<String>,
}

impl<'a> Rules<'a> {
    pub fn new(style: &'a Style) -> Result<Self> {
        let side = style.values.side;
        let tiles = style.values.names.iter().cloned().collect();
        let draft = Draft { tile_size: (side, side), tiles, ..Draft::default() };
        let mut rules = Self { style, draft, sources: Vec::new(), firsts: BTreeMap::new(), warnings: Vec::new() };
        for layer in style.project.defs.layers.iter().rev().filter(|layer| !layer.auto_rule_groups.is_empty()) {
            rules.add_layer(layer).with_context(|| format!("the layer {:?}", layer.identifier))?;
        }
        Ok(rules)
    }

    /// Adds its sheet, the first time.
    pub fn first_of(&mut self, tileset: &TilesetDef) -> u32 {
        let sheets = &mut self.draft.sheets;
        *self.firsts.entry(tileset.uid).or_insert_with(|| {
            // A sum that is too large makes the library refuse the skin.
            let first =
                sheets.last().map_or(0, |last| last.first.saturating_add(last.columns.saturating_mul(last.rows)));
            sheets.push(Sheet {
                image: tileset.rel_path.clone().unwrap_or_default(),
                first,
                columns: tileset.columns,
                rows: tileset.rows,
                size: [tileset.tile_grid_size; 2],
                margin: [tileset.padding; 2],
                spacing: tileset.spacing,
            });
            first
        })
    }

    fn add_layer(&mut self, layer: &'a LayerDef) -> Result<()> {
        let (style, defs) = (self.style, &self.style.project.defs);
        let in_model = style.model().and_then(|level| level.layer(layer.uid));
        let tileset = in_model.and_then(|layer| layer.override_tileset_uid).or(layer.tileset_def_uid);
        let int_grid = if layer.kind == LayerType::IntGrid { Some(layer.uid) } else { layer.auto_source_layer_def_uid };
        // LDtk draws nothing without both.
        let (Some(tileset), Some(int_grid)) =
            (tileset.and_then(|uid| defs.tileset(uid)), int_grid.and_then(|uid| defs.layer(uid)))
        else {
            return Ok(());
        };
        if !style.values.has_layer(int_grid.uid) {
            let (name, side) = (&layer.identifier, style.values.side);
            self.warnings.push(format!("the layer {name:?} is left empty, since its grid is not {side} pixels"));
            return Ok(());
        }

        let mut source = Source { layer, tileset, first: self.first_of(tileset), rules: Vec::new() };
        let palette = Palette::new(style, int_grid);
        let mut paints = Vec::new();
        for group in layer.auto_rule_groups.iter().filter(|group| is_on(style, layer, group)) {
            let mut heading = Some(group.name.chars().filter(|&letter| is_printable(letter)).collect::<String>());
            for rule in group
                .rules
                .iter()
                .filter(|rule| rule.active && rule.chance > 0.0 && !source.choices(rule).is_empty())
                .collect::<Vec<_>>()
            {
                let mut paint = source.paint(rule, &palette).with_context(|| format!("the group {:?}", group.name))?;
                if let Some(heading) = heading.take() {
                    paint.decor_mut().set_prefix(format!("\n# {heading}\n"));
                }
                paints.push(paint);
                source.rules.push(rule);
            }
        }
        let own_offset = in_model.map_or([0, 0], |layer| [layer.px_offset_x, layer.px_offset_y]);
        let (offset, opacity) = (source.offset(own_offset), layer.display_opacity.unwrap_or(1.0));
        self.draft.layers.push(Layer { offset, opacity, ..Layer::new(&layer.identifier, paints) });
        self.sources.push(source);
        Ok(())
    }
}

/// In the level to paint like, or else in a new one.
fn is_on(style: &Style, layer: &LayerDef, group: &RuleGroup) -> bool {
    let needs_a_biome = group.active && !group.required_biome_values.is_empty();
    if let Some(biomes) = layer.biome_field_uid.filter(|_| needs_a_biome).and_then(|uid| level_field(style, uid)) {
        let has = |name: &String| {
            biomes == name || biomes.as_array().is_some_and(|all| all.iter().any(|biome| biome == name))
        };
        let mut required = group.required_biome_values.iter();
        return if group.biome_requirement_mode == 0 { required.any(has) } else { required.all(has) };
    }
    let in_model = style.model().and_then(|level| level.layer(layer.uid));
    (group.active && !group.is_optional) || in_model.is_some_and(|layer| layer.optional_rules.contains(&group.uid))
}

fn level_field(style: &Style, uid: Uid) -> Option<&Json> {
    match style.model() {
        Some(level) => level.field_instances.iter().find(|field| field.def_uid == uid).map(|field| &field.value),
        None => style
            .project
            .defs
            .level_fields
            .iter()
            .find(|def| def.uid == uid)
            .map(|def| &def.default_override["params"][0]),
    }
}
