//! `drunkard inline`.

use crate::args::Inline;
use crate::reading::Files;
use crate::recipes::{Design, Source};
use crate::{output, terminal};
use anyhow::Result;

pub fn run(args: &Inline) -> Result<()> {
    let source = Source::named(&args.recipe);
    let design = Design::parse(source, &source.read()?, &[], &args.trust.allow_read, &Files::default())?;
    output::print(design.recipe.text())?;
    terminal::warn(&design.warnings);
    Ok(())
}
