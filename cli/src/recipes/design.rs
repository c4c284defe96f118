//! A recipe that is ready to run, and how to tell the user of its mistakes.

use super::inline::{self, Folder, Inliner};
use super::places::Places;
use super::source::Source;
use super::tiles;
use crate::reading::{Files, MOST_RECIPE_BYTES_READ};
use anyhow::{Context, Error, Result, ensure};
use drunkard::{Recipe, RecipeError};
use std::path::PathBuf;
use toml_edit::DocumentMut;

pub struct Design {
    pub recipe: Recipe,
    /// What a map gives as its style.
    pub style: String,
    /// About the files that it was made from.
    pub warnings: Vec<String>,
    /// What a message calls it.
    label: String,
    places: Places,
}

type Settings<'a> = &'a [(String, String)];

impl Design {
    /// `bytes` are what `Source::read` gave. The recipe may read files in its own folder, and in those that are `allowed`.
    pub fn parse(source: Source, bytes: &[u8], settings: Settings, allowed: &[PathBuf], files: &Files) -> Result<Self> {
        let confined = files.confined_to(allowed.iter().map(PathBuf::as_path).chain(source.own_folder()));
        let parse = || {
            let mut inliner = Inliner::new(if let Source::File(path) = source { Some(path) } else { None });
            let folder = Folder { path: source.folder(), files: &confined };
            let is_cut = bytes.len() == MOST_RECIPE_BYTES_READ;
            let inlined = match str::from_utf8(bytes) {
                Ok(text) if !is_cut => inliner.recipe(text, folder, &sure_keys(settings))?,
                _ => None,
            };
            let (recipe, places) = match inlined {
                Some((text, places)) => (Recipe::parse(&text), places),
                // The cut may have split a character, and the fault to name is the length.
                None if is_cut => (Recipe::parse(&String::from_utf8_lossy(bytes)), Places::AsWritten),
                None => (Recipe::from_bytes(bytes), Places::AsWritten),
            };
            let recipe = recipe.map_err(|mistake| places.explain(&mistake))?;
            let warnings = inliner.warnings;
            Self { recipe, style: source.style(), warnings, label: source.to_string(), places }
                .with(settings, files, allowed)
        };
        parse().with_context(|| source.to_string())
    }

    /// For a recipe that the command wrote round the map in `source`. Its lines would mean nothing to the user.
    pub fn unseen(source: Source, text: &str, settings: Settings, warnings: Vec<String>) -> Result<Self> {
        let parse = || {
            ensure!(text.len() < MOST_RECIPE_BYTES_READ, "an example may be only 1 MiB as text: cut a part out of it");
            let places = Places::Unseen;
            let recipe = Recipe::parse(text).map_err(|mistake| places.explain(&mistake))?;
            let design = Self { recipe, style: source.style(), warnings, label: source.to_string(), places };
            design.with(settings, &Files::default(), &[])
        };
        parse().with_context(|| source.to_string())
    }

    /// The settings are checked together. The user typed them, so they may name any file.
    fn with(mut self, settings: Settings, files: &Files, allowed: &[PathBuf]) -> Result<Self> {
        if settings.is_empty() {
            return Ok(self);
        }
        let mut values: Vec<_> = settings.iter().map(|(_, value)| value.clone()).collect();
        if values.iter().any(|value| inline::may_name_a_file(value)) {
            let document: DocumentMut = self.recipe.text().parse().unwrap_or_default();
            let outer_tiles = tiles::once_set(&self.recipe, &document, settings)?;
            let mut inliner = Inliner::new(None);
            for ((key, _), value) in settings.iter().zip(&mut values) {
                let inner_tiles = tiles::for_setting(document.as_table(), key);
                let inlined =
                    inliner.setting((key, value), inner_tiles.as_ref().unwrap_or(&outer_tiles), files, allowed);
                if let Some(inlined) = inlined.with_context(|| format!("setting {key:?}"))? {
                    *value = inlined;
                }
            }
            self.warnings.extend(inliner.warnings);
        }
        let pairs: Vec<_> = settings.iter().zip(&values).map(|((key, _), value)| (&**key, &**value)).collect();
        self.recipe.set_all(&pairs).map_err(|mistake| self.places.explain(&mistake))?;
        Ok(self)
    }

    pub fn check_is_level(&self) -> Result<()> {
        let label = &self.label;
        ensure!(!self.recipe.is_world(), "{label} makes an endless world, not a level: use `drunkard world --recipe`");
        Ok(())
    }

    /// For an error from running it.
    pub fn failure(&self, error: Error, seed: u64) -> Error {
        let error = error.downcast::<RecipeError>().map_or_else(|other| other, |mistake| self.places.explain(&mistake));
        error.context(format!("{}, seed {seed}", self.label))
    }
}

/// The settings' keys. There are none if a setting renames a stage, since only the library can then tell what each one means.
fn sure_keys(settings: Settings<'_>) -> Vec<&str> {
    let keys = settings.iter().map(|(key, _)| key.as_str());
    let renames = keys.clone().any(|key| key.ends_with(".name") || key.ends_with(".use"));
    if renames { Vec::new() } else { keys.collect() }
}
