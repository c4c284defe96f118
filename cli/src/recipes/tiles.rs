//! A recipe's tiles by themselves: its files cannot be read without them, nor the recipe without its files.

use super::design::Design;
use super::source::Source;
use super::tree::{after_name, name_of, recipe_of, steps_of};
use crate::reading::Files;
use anyhow::Result;
use drunkard::Recipe;
use drunkard_formats::kinds::Kind;
use std::path::Path;
use toml_edit::{Array, DocumentMut, InlineTable, Item, TableLike, Value};

/// With the tiles of the recipes that it runs. `None` if they have a mistake, which the library will name when it reads
/// the whole.
pub fn for_art(recipe: &dyn TableLike) -> Option<Vec<Kind>> {
    // Art is still read if the mistake is in how the recipes fit together, or the library would refuse the art first.
    let parsed = only_tiles(recipe).or_else(|| parse(outline(recipe, Array::new())));
    parsed.map(|recipe| of_recipe(&recipe))
}

/// The same for a step's recipe, which is a table or a built-in's name.
pub fn for_art_within(recipe: &Item) -> Option<Vec<Kind>> {
    match recipe.as_str() {
        Some(name) => Recipe::built_in(name).ok().map(|recipe| of_recipe(&recipe)),
        None => for_art(recipe.as_table_like()?),
    }
}

/// Those of the innermost recipe that a setting's key reaches into. `None` if it stays in the outer one.
pub fn for_setting(recipe: &dyn TableLike, key: &str) -> Option<Vec<Kind>> {
    steps_of(recipe).into_iter().find_map(|step| {
        let rest = after_name(key, name_of(step)).filter(|rest| rest.contains('.'))?;
        let inner = recipe_of(step)?;
        inner.as_table_like().and_then(|inner| for_setting(inner, rest)).or_else(|| for_art_within(inner))
    })
}

/// What they will be once the settings are made.
pub fn once_set(recipe: &Recipe, document: &DocumentMut, settings: &[(String, String)]) -> Result<Vec<Kind>> {
    let Some(mut tiles) = only_tiles(document.as_table()) else {
        return Ok(of_recipe(recipe));
    };
    let pairs = settings.iter().map(|(key, value)| (&**key, &**value));
    tiles.set_all(&pairs.filter(|(key, _)| key.split('.').next().is_some_and(is_of_tiles)).collect::<Vec<_>>())?;
    Ok(of_recipe(&tiles))
}

fn is_of_tiles(key: &str) -> bool {
    matches!(key, "tiles" | "tileset")
}

fn only_tiles(recipe: &dyn TableLike) -> Option<Recipe> {
    parse(outline(recipe, recipe_steps(recipe)))
}

/// A recipe with the same tiles, and these steps.
fn outline(recipe: &dyn TableLike, steps: Array) -> InlineTable {
    let tiles = recipe.iter().filter(|(key, _)| is_of_tiles(key));
    let tiles = tiles.filter_map(|(key, item)| Some((key, item.clone().into_value().ok()?)));
    tiles.chain([("stage", steps.into())]).collect()
}

/// Only the steps that run a recipe, with nothing but its tiles.
fn recipe_steps(recipe: &dyn TableLike) -> Array {
    let step = |inner: &Item| {
        let outlined = inner.as_table_like().filter(|inner| !inner.contains_key("file"));
        let outlined = outlined.map(|inner| Value::from(outline(inner, recipe_steps(inner))));
        InlineTable::from_iter([("recipe", outlined.unwrap_or_else(|| inner.as_str().unwrap_or_default().into()))])
    };
    steps_of(recipe).into_iter().filter_map(recipe_of).map(step).collect()
}

fn parse(recipe: InlineTable) -> Option<Recipe> {
    Recipe::parse(&DocumentMut::from(recipe.into_table()).to_string()).ok()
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
    let document: Option<DocumentMut> = str::from_utf8(&bytes).ok().and_then(|text| text.parse().ok());
    match document.and_then(|document| only_tiles(document.as_table())) {
        Some(recipe) => Ok(of_recipe(&recipe)),
        None => Ok(of_recipe(&Design::parse(source, &bytes, &[], &[], files)?.recipe)),
    }
}
