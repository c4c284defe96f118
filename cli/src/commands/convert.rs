//! `drunkard convert`.

use crate::args::Convert;
use crate::batch::Batch;
use crate::output::{self, Format, View};
use crate::reading::{self, Blanks, Files};
use crate::terminal;
use anyhow::Result;
use std::sync::Arc;

pub fn run(args: &Convert) -> Result<()> {
    let (format, files) = (args.output.format()?, Files::default());
    let blanks = if format == Format::Art { Blanks::Kept } else { Blanks::Filled };
    let mut drawing = reading::read(&args.file, &args.reading.options(&files)?, blanks, &files)?;
    if format.has_details() {
        drawing.list_stairs()?;
    }
    let map = Arc::new(drawing.map);
    let make = &|_| Ok(Arc::clone(&map));
    output::write(&Batch::single((map.width, map.height), make), &args.output.options()?, View::default())?;
    terminal::warn(&drawing.warnings);
    Ok(())
}
