//! The recipes that are built in.

use anyhow::Result;
use drunkard::{Recipe, RecipeError};

/// The levels, and then the worlds.
pub fn names() -> impl Iterator<Item = &'static str> {
    Recipe::built_in_names().chain(Recipe::built_in_world_names())
}

/// What asks for the list of rooms.
const ROOMS: &str = "rooms";

fn asks_for_rooms(name: &str) -> bool {
    name.trim_end_matches('/') == ROOMS
}

/// Whether `describe` takes it.
pub fn check_name(name: &str) -> Result<(), RecipeError> {
    if asks_for_rooms(name) { Ok(()) } else { Recipe::built_in(name).map(drop) }
}

/// One recipe's text; or a line about each level and world, or about each room.
pub fn describe(name: Option<&str>) -> Result<String> {
    if let Some(name) = name.filter(|name| !asks_for_rooms(name)) {
        return Ok(Recipe::built_in(name)?.text().into());
    }
    let listed: Vec<_> = if name.is_some() { Recipe::built_in_room_names().collect() } else { names().collect() };
    let name_width = listed.iter().map(|name| name.len()).max().unwrap_or(0);
    let line = |name| {
        let recipe = Recipe::built_in(name)?;
        let comment = recipe.text().lines().next().and_then(|line| line.strip_prefix('#'));
        let kind = if recipe.is_world() { "(world) " } else { "" };
        Ok(format!("{name:name_width$}  {kind}{}\n", comment.unwrap_or_default().trim()))
    };
    listed.into_iter().map(line).collect()
}
