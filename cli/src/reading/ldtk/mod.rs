//! LDtk's projects.

mod entities;
mod layers;
pub mod model;
pub mod names;

pub use entities::TILES_AS_ENTITIES;

use super::drawing::{Drawing, Places};
use super::meanings::Meanings;
use super::{Files, Options, pick_one, quoted};
use anyhow::{Context, Result, bail, ensure};
use drunkard_formats::maps::Doors;
use model::{Level, Project};
use serde::Deserialize;
use serde::de::IgnoredAny;
use std::path::Path;

/// Enough to find most levels from a message.
const MOST_LEVELS_LISTED: usize = 20;

/// A project or a level of one, as opposed to any other JSON.
pub fn is_ldtks(text: &str) -> bool {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Keys {
        json_version: Option<IgnoredAny>,
        layer_instances: Option<IgnoredAny>,
    }
    // The search spares other files a pass of the parser. A damaged file with either word is most likely LDtk's.
    let has_word = text.contains("\"jsonVersion\"") || text.contains("\"layerInstances\"");
    has_word
        && serde_json::from_str(text).ok().is_none_or(|keys: Keys| keys.json_version.or(keys.layer_instances).is_some())
}

impl Project {
    pub fn parse(text: &str) -> Result<Self> {
        ensure!(is_ldtks(text), "it is not an LDtk project");
        let mut project: Self = serde_json::from_str(text)?;
        ensure!(!project.json_version.is_empty(), "it is one level of an LDtk project: name the project's .ldtk file");
        ensure!(!project.json_version.starts_with("0."), "it is from before LDtk 1.0: save it again in a later LDtk");
        ensure!(project.defs.layers.iter().all(|layer| layer.grid_size > 0), "one of its layers has no gridSize");
        let of_worlds = std::mem::take(&mut project.worlds).into_iter().flat_map(|world| world.levels);
        project.levels.extend(of_worlds);
        Ok(project)
    }

    pub fn place_of_level(&self, name: &str) -> Result<usize> {
        let place = self.levels.iter().position(|level| level.identifier.eq_ignore_ascii_case(name));
        place.with_context(|| format!("it has no level {}, only {}", quoted(name), self.level_names()))
    }

    fn level_names(&self) -> String {
        let names: Vec<_> =
            self.levels.iter().take(MOST_LEVELS_LISTED).map(|level| quoted(&level.identifier)).collect();
        names.join(", ") + if self.levels.len() > MOST_LEVELS_LISTED { " and more" } else { "" }
    }

    /// Reads the level at this place from its own file, if it has one. `path` is the project's.
    pub fn load_level(&mut self, place: usize, path: &Path, files: &Files) -> Result<()> {
        let level = &mut self.levels[place];
        if let (None, Some(name)) = (&level.layer_instances, &level.external_rel_path) {
            let file = path.with_file_name(name);
            let read = || anyhow::Ok(serde_json::from_str::<Level>(&files.read_text(&file)?)?);
            *level = read().with_context(|| format!("its level {file:?}"))?;
        }
        Ok(())
    }

    /// The place of the one that the user chose.
    pub(super) fn chosen_level(&self, options: &Options) -> Result<usize> {
        match (&options.level, options.pick, self.levels.len()) {
            (Some(name), ..) => self.place_of_level(name),
            (None, None, count @ 2..) => {
                bail!("it has {count} levels, so give --level, or level in a recipe, as one of {}", self.level_names())
            }
            (None, pick, count) => pick_one((0..count).collect(), pick),
        }
    }

    /// The level must have been loaded.
    pub(super) fn draw_level(&self, place: usize, options: &Options) -> Result<Drawing> {
        let mut meanings = Meanings::new("values", options)?;
        let mut warnings = Vec::new();
        let chosen = layers::choose(self, &self.levels[place], &options.layers, &mut warnings)?;
        let mut canvas = layers::draw(self, &chosen, &mut meanings)?;
        let mut features = entities::read(self, &chosen, &mut canvas, &mut meanings, &mut warnings)?;

        let mut drawing = meanings.finish(canvas.size, canvas.tiles, Places::FROM_ZERO)?;
        if let Some(door) = drawing.map.kind_named("door") {
            // A later entity may have been drawn over a door.
            features.doors.retain(|listed| drawing.map.tiles[drawing.map.index(listed.at)] == door);
            drawing.map.doors = Doors::ListedAndTiles(features.doors, door);
        }
        drawing.map.rooms = features.rooms;
        drawing.map.things = features.things;
        drawing.warnings = warnings;
        Ok(drawing)
    }
}

pub(super) fn read(text: &str, path: &Path, options: &Options, files: &Files) -> Result<Drawing> {
    let mut project = Project::parse(text)?;
    let place = project.chosen_level(options)?;
    project.load_level(place, path, files)?;
    project.draw_level(place, options)
}
