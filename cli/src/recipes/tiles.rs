//! A recipe's tiles by themselves: its files cannot be read without them, nor the recipe without its files.

use super::design::Design;
use super::source::Source;
use crate::reading::Files;
use anyhow::Result;
use drunkard::Recipe;
use drunkard_formats::kinds::{ANY_STAGE, Kind};
use std::path::Path;
use toml_edit::DocumentMut;

/// `None` if they have a mistake, which the library will name when it reads the whole.
pub fn of_document(document: &DocumentMut) -> Option<Vec<Kind>> {
    only_tiles(document).map(|recipe| of_recipe(&recipe))
}

/// What they will be once the settings are made.
pub fn once_set(recipe: &Recipe, settings: &[(String, String)]) -> Result<Vec<Kind>> {
    let Some(mut tiles) = recipe.text().parse().ok().as_ref().and_then(only_tiles) else {
        return Ok(of_recipe(recipe));
    };
    let pairs = settings.iter().map(|(key, value)| (&**key, &**value));
    tiles.set_all(&pairs.filter(|(key, _)| key.split('.').next().is_some_and(is_of_tiles)).collect::<Vec<_>>())?;
    Ok(of_recipe(&tiles))
}

fn is_of_tiles(key: &str) -> bool {
    matches!(key, "tiles" | "tileset")
}

fn only_tiles(document: &DocumentMut) -> Option<Recipe> {
    let mut only_tiles = document.clone();
    only_tiles.retain(|key, _| is_of_tiles(key));
    Recipe::parse(&format!("{ANY_STAGE}{only_tiles}")).ok()
}

fn of_recipe(recipe: &Recipe) -> Vec<Kind> {
    recipe.tiles().iter().map(Kind::from).collect()
}

/// For `--tiles`. The recipe needs no stages.
pub fn tiles_of(name_or_file: &Path, files: &Files) -> Result<Vec<Kind>> {
    let source = Source::named(name_or_file);
    if let Source::File(path) = source {
        files.note(path);
    }
    let bytes = source.read()?;
    let document = str::from_utf8(&bytes).ok().and_then(|text| text.parse().ok());
    match document.as_ref().and_then(of_document) {
        Some(kinds) => Ok(kinds),
        None => Ok(of_recipe(&Design::parse(source, &bytes, &[], &[], files)?.recipe)),
    }
}
