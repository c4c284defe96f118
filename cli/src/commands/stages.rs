//! `drunkard stages`.

use crate::args::{ReferenceFormat, Stages};
use crate::output;
use crate::reference::{pages, schema};
use anyhow::Result;
use drunkard::{STAGES, WORLD_PARTS};

pub fn run(args: &Stages) -> Result<()> {
    let only = STAGES.iter().chain(WORLD_PARTS).find(|stage| Some(stage.name) == args.name.as_deref());
    let description = match args.format {
        ReferenceFormat::Txt => pages::text(only),
        ReferenceFormat::Markdown => pages::markdown(only),
        ReferenceFormat::Schema => serde_json::to_string_pretty(&schema::of_recipes()?)? + "\n",
    };
    output::print(&description)
}
