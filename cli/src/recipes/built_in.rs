//! `drunkard recipes`.

use anyhow::Result;
use drunkard::Recipe;

/// One recipe's text, or a line about each.
pub fn describe(name: Option<&str>) -> Result<String> {
    if let Some(name) = name {
        return Ok(Recipe::built_in(name)?.text().into());
    }
    let name_width = Recipe::built_in_names().map(str::len).max().unwrap_or(0);
    let line = |name| {
        let recipe = Recipe::built_in(name)?;
        let comment = recipe.text().lines().next().and_then(|line| line.strip_prefix('#'));
        Ok(format!("{name:name_width$}  {}\n", comment.unwrap_or_default().trim()))
    };
    Recipe::built_in_names().map(line).collect()
}
