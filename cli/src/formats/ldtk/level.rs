//! Painting one map with a project's rules.

use super::Style;
use super::objects::{self, Object};
use super::paints::Source;
use super::rules::Rules;
use crate::formats::skin;
use crate::reading::ldtk::TILES_AS_ENTITIES;
use crate::reading::ldtk::model::Uid;
use anyhow::Result;
use drunkard::{Cause, PaintOptions, Skin};
use drunkard_formats::maps::Map;
use serde::Serialize;
use std::cmp::Reverse;
use std::collections::BTreeMap;

pub struct LevelPainter<'a> {
    style: &'a Style,
    rules: Rules<'a>,
    /// `None` if the project has no rules.
    skin: Option<Skin>,
    /// A level's width and height must be multiples of these, in tiles.
    steps: [u32; 2],
}

pub struct PaintedLevel {
    pub name: String,
    /// Only its tiles and their kinds.
    pub map: Map,
    /// For each layer that has rules.
    pub auto_tiles: BTreeMap<Uid, Vec<AutoTile>>,
    pub objects: Vec<Object>,
    /// Each tile that has no IntGrid value, with the one that is drawn in its place.
    pub stand_ins: Vec<(String, &'static str)>,
    pub warnings: Vec<String>,
}

#[derive(Serialize)]
pub struct AutoTile {
    px: [i64; 2],
    src: [i32; 2],
    /// LDtk's two flips have the same bits as ours.
    #[serde(rename = "f")]
    flips: u8,
    #[serde(rename = "t")]
    id: u32,
    /// Its rule, and the index of the cell where that matched.
    #[serde(rename = "d")]
    cause: [i64; 2],
    #[serde(rename = "a")]
    alpha: f64,
}

impl<'a> LevelPainter<'a> {
    /// `pixel_steps` are what a level's width and height must be multiples of.
    pub fn new(style: &'a Style, pixel_steps: [u32; 2]) -> Result<Self> {
        let rules = Rules::new(style)?;
        let skin = (!rules.sources.is_empty()).then(|| rules.draft.parse()).transpose()?;
        Ok(Self { style, rules, skin, steps: pixel_steps.map(|step| step.div_ceil(style.values.side).max(1)) })
    }

    pub fn paint(&self, map: &Map) -> Result<PaintedLevel> {
        let tiles = self.padded(map)?;
        let mut auto_tiles = BTreeMap::new();
        if let Some(skin) = &self.skin {
            // LDtk counts its modulos from the level's corner, even where that is a piece of a world.
            let seed = map.origin.as_ref().map_or(0, |origin| origin.seed);
            let options = PaintOptions { seed, has_causes: true, ..PaintOptions::default() };
            for layer in skin::paint(&tiles, skin, &options)?.into_iter().filter(|layer| layer.height_in_stack == 0) {
                let source = &self.rules.sources[layer.index_in_skin as usize];
                auto_tiles.insert(source.layer.uid, auto_tiles_of(layer.causes, source, skin, tiles.width));
            }
        }

        // A gate is a thing as well as a tile.
        let is_an_entity = |name: &str| TILES_AS_ENTITIES.contains(&name) || name == "gate";
        let stand_ins =
            skin::stand_ins(map, |kind| self.style.values.names.contains(&*kind.name) || is_an_entity(&kind.name));
        let warnings = self.rules.warnings.clone();
        let objects = objects::of_map(map, self.style);
        Ok(PaintedLevel { name: name_of(map), map: tiles, auto_tiles, objects, stand_ins, warnings })
    }

    /// With wall on its right and below it.
    fn padded(&self, map: &Map) -> Result<Map> {
        let rounded = |length: u32, step: u32| length.div_ceil(step).saturating_mul(step);
        let mut padded = Map::new(rounded(map.width, self.steps[0]), rounded(map.height, self.steps[1]))?;
        padded.kinds = map.kinds.clone();
        padded.tiles.fill(map.kind_named("wall").unwrap_or(0));
        for (wide, row) in padded.tiles.chunks_mut(padded.width as usize).zip(map.rows()) {
            wide[..row.len()].copy_from_slice(row);
        }
        Ok(padded)
    }
}

fn auto_tiles_of(mut causes: Vec<Cause>, source: &Source, skin: &Skin, width: u32) -> Vec<AutoTile> {
    // LDtk lists them in the order in which they are drawn, so the first rule comes last.
    causes.sort_by_key(|cause| (Reverse(cause.paint), cause.matched_at.y, cause.matched_at.x, cause.flips));
    let side = i64::from(source.layer.grid_size);
    let tile_of = |Cause { paint, matched_at, at, picture, flips, nudge }| {
        let (rule, rect) = (source.rules[paint as usize], skin.locate(picture)?.rect);
        Some(AutoTile {
            px: [i64::from(at.x) * side + i64::from(nudge.x), i64::from(at.y) * side + i64::from(nudge.y)],
            src: [rect.x, rect.y],
            flips,
            id: picture - source.first,
            cause: [rule.uid, i64::from(matched_at.y) * i64::from(width) + i64::from(matched_at.x)],
            alpha: rule.alpha.unwrap_or(1.0),
        })
    };
    causes.into_iter().filter_map(tile_of).collect()
}

fn name_of(map: &Map) -> String {
    let made = map
        .origin
        .as_ref()
        .map_or("level".into(), |origin| format!("{}_{}", origin.style.trim_end_matches(".toml"), origin.seed));
    map.frame.as_ref().map_or(made.clone(), |frame| format!("{made}_{}", frame.number))
}
