//! Painting with an LDtk project's rules, and writing levels into a copy of it.
//!
//! `values` says which IntGrid value each tile is, and `rules`, `paints` and `patterns` turn the rules into a skin. `level` has the
//! library paint a map with that. `copy` adds such levels to the project, with the help of `layers`, `entities` and
//! `fields`.

mod copy;
mod entities;
mod fields;
mod game;
mod ids;
mod layers;
mod level;
mod objects;
mod paints;
mod patterns;
mod rules;
mod values;

pub use copy::ProjectCopy;
pub use game::skin_for_game;
pub use level::LevelPainter;

use super::paint_flags::PaintFlags;
use crate::reading::Files;
use crate::reading::ldtk::model::{Level, Project};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use values::Values;

/// A project, with what the user said about painting with it.
pub struct Style {
    path: PathBuf,
    text: String,
    project: Project,
    /// The place of the level whose optional rules, biomes and tilesets are used.
    model: Option<usize>,
    values: Values,
}

impl Style {
    /// `like` names the level to paint like.
    pub fn load(path: &Path, like: Option<&str>, flags: &PaintFlags, files: &Files) -> Result<Self> {
        let load = || {
            let text = files.read_text(path)?;
            let mut project = Project::parse(&text)?;
            let model = like.map(|name| project.place_of_level(name)).transpose()?;
            model.map(|place| project.load_level(place, path, files)).transpose()?;
            let values = Values::new(&project, flags, files)?;
            anyhow::Ok(Self { path: path.into(), text, project, model, values })
        };
        load().with_context(|| format!("the project {path:?}"))
    }

    fn model(&self) -> Option<&Level> {
        self.model.map(|place| &self.project.levels[place])
    }
}
