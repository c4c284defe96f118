//! `drunkard stages`: the library's declarations, for people and for editors.

mod pages;
mod schema;
mod values;

use crate::args::{ReferenceFormat, Stages};
use anyhow::Result;
use drunkard::{STAGES, WORLD_PARTS};

pub fn describe(args: &Stages) -> Result<String> {
    let only = STAGES.iter().chain(WORLD_PARTS).find(|stage| Some(stage.name) == args.name.as_deref());
    Ok(match args.format {
        ReferenceFormat::Txt => pages::text(only),
        ReferenceFormat::Markdown => pages::markdown(only),
        ReferenceFormat::Schema => serde_json::to_string_pretty(&schema::of_recipes()?)? + "\n",
    })
}
