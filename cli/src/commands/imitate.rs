//! `drunkard imitate`: a recipe of one stage, made from an example's file.

use super::levels;
use crate::args::Imitate;
use crate::formats::art;
use crate::reading::{self, Blanks, Files};
use crate::recipes::{Design, Source};
use anyhow::Result;
use toml_edit::{Table, value};

pub fn run(args: &Imitate, fresh_seed: u32) -> Result<()> {
    let source = Source::of_path(&args.example);
    levels::make(&args.levels, source, fresh_seed, &|files| design(args, source, files))
}

fn design(args: &Imitate, source: Source, files: &Files) -> Result<Design> {
    let example = reading::read(&args.example, &args.reading.options(files)?, Blanks::Filled, files)?;
    let mut stage = Table::new();
    stage["use"] = value("imitate");
    if let Some(window) = args.window {
        stage["window"] = value(i64::from(window));
    }
    if args.no_turn {
        stage["turn"] = value(false);
    }
    let text = art::recipe(&example.map, stage, "example").to_string();
    Design::unseen(source, &text, &args.levels.settings, example.warnings)
}
