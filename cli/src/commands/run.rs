//! `drunkard run`.

use super::levels;
use crate::args::Run;
use crate::output;
use crate::reading::Files;
use crate::recipes::{Design, Source};
use anyhow::{Result, ensure};

pub fn run(args: &Run, fresh_seed: u32) -> Result<()> {
    let source = Source::named(&args.recipe);
    if let (Source::File(recipe), Some(path)) = (source, args.levels.output.path()) {
        let is_recipe = recipe.is_file() && output::lead_to_one_name(recipe, path);
        ensure!(!is_recipe, "cannot write {path:?}: that is the recipe");
    }
    if args.levels.watch && matches!(source, Source::File(path) if !output::is_stream(path)) {
        // For its advice on a name that is wrong.
        source.read()?;
    }
    let load =
        |files: &Files| Design::parse(source, &source.read()?, &args.levels.settings, &args.trust.allow_read, files);
    levels::make(&args.levels, source, fresh_seed, &load)?;
    source.warn_of_hidden_file();
    Ok(())
}
