//! The recipes that are built in.

use anyhow::Result;
use drunkard::Recipe;

/// The levels, and then the worlds.
pub fn names() -> impl Iterator<Item = &'static str> {
    Recipe::built_in_names().chain(Recipe::built_in_world_names())
}

/// One recipe's text, or a line about each.
pub fn describe(name: Option<&str>) -> Result<String> {
    if let Some(name) = name {
        return Ok(Recipe::built_in(name)?.text().into());
    }
    let name_width = names().map(str::len).max().unwrap_or(0);
    let line = |name| {
        let recipe = Recipe::built_in(name)?;
        let comment = recipe.text().lines().next().and_then(|line| line.strip_prefix('#'));
        let kind = if recipe.is_world() { "(world) " } else { "" };
        Ok(format!("{name:name_width$}  {kind}{}\n", comment.unwrap_or_default().trim()))
    };
    names().map(line).collect()
}
