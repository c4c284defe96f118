//! Finding one's way in a recipe's TOML, whether its tables have headers or braces.

use toml_edit::{Item, TableLike, Value};

/// The key of a `furnish` stage's sets. Like a step, each may name another recipe.
pub const SETS: &str = "sets";
/// The keys that hold a recipe's own steps, and those sets.
pub const STEP_LISTS: [&str; 3] = ["stage", "one_of", SETS];
/// Those, and the key of a world's landmarks, which hold steps in turn.
pub const LISTS: [&str; 4] = ["stage", "one_of", SETS, "landmark"];

/// The tables of a list. Anything else is left for the library to refuse.
pub fn tables_in(list: &Item) -> Vec<&dyn TableLike> {
    match list {
        Item::ArrayOfTables(tables) => tables.iter().map(|table| table as _).collect(),
        Item::Value(Value::Array(items)) => {
            items.iter().filter_map(|item| Some(item.as_inline_table()? as _)).collect()
        }
        _ => Vec::new(),
    }
}

pub fn tables_in_mut(list: &mut Item) -> Vec<&mut dyn TableLike> {
    match list {
        Item::ArrayOfTables(tables) => tables.iter_mut().map(|table| table as _).collect(),
        Item::Value(Value::Array(items)) => {
            items.iter_mut().filter_map(|item| Some(item.as_inline_table_mut()? as _)).collect()
        }
        _ => Vec::new(),
    }
}

/// Every step of a recipe, with those in its groups, choices and landmarks, but not those of the recipes that it runs.
pub fn steps_of(recipe: &dyn TableLike) -> Vec<&dyn TableLike> {
    let mut steps = Vec::new();
    for key in LISTS {
        for entry in recipe.get(key).map(tables_in).unwrap_or_default() {
            steps.extend(STEP_LISTS.contains(&key).then_some(entry));
            steps.extend(steps_of(entry));
        }
    }
    steps
}

/// The recipe that a step runs: a name, a file or a table.
pub fn recipe_of(step: &dyn TableLike) -> Option<&Item> {
    step.get("recipe").filter(|_| !step.contains_key("use"))
}

/// What names the file, if a step's recipe is in one. No built-in's name ends in `.toml`.
pub fn file_of(recipe: &Item) -> Option<&Item> {
    match recipe.as_str() {
        Some(name) => name.ends_with(".toml").then_some(recipe),
        None => recipe.get("file"),
    }
}

/// What a setting calls a step or a landmark.
pub fn name_of(step: &dyn TableLike) -> &str {
    let said = ["name", "use", "recipe"].into_iter().find_map(|key| step.get(key)?.as_str());
    said.unwrap_or(if step.contains_key("recipe") { "recipe" } else { "group" })
}

/// The rest of a setting's key, if it begins with this name.
pub fn after_name<'a>(key: &'a str, name: &str) -> Option<&'a str> {
    key.strip_prefix(name)?.strip_prefix('.')
}
