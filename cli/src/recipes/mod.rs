//! `drunkard run`.

pub mod built_in;
mod levels;
mod source;
mod watch;

pub use source::Source;

use crate::args::Run;
use crate::batch::Batch;
use crate::output::{self, View};
use anyhow::{Error, Result, bail, ensure};
use levels::Maker;
use std::io::{self, Write};
use std::sync::Arc;
use watch::Saves;

/// `fresh_seed` is for when the user gave none. It is short to type, and no count takes it past the highest.
pub fn run(args: &Run, fresh_seed: u32) -> Result<()> {
    let source = Source::named(&args.recipe);
    let seed = args.seed.unwrap_or(fresh_seed.into());
    output::check(&args.output)?;
    if let (Source::File(recipe), Some(path)) = (source, args.output.path()) {
        let is_recipe = recipe.is_file() && output::lead_to_one_name(recipe, path);
        ensure!(!is_recipe, "cannot write {path:?}: that is the recipe");
    }
    if args.watch {
        return watch(args, source, seed);
    }
    draw(args, source, &source.read()?, seed)?;
    source.warn_of_hidden_file();
    Ok(())
}

fn draw(args: &Run, source: Source, text: &[u8], seed: u64) -> Result<()> {
    let maker = Maker::new(source, source.parse(text, &args.settings)?, args.size);
    let make_level = &|index: u32| maker.level(seed + u64::from(index)).map(Arc::new);
    let levels = Batch {
        count: args.count,
        columns: args.columns,
        // A watch names its seed after each drawing, where clearing the screen does not hide it.
        picked_seed: (args.seed.is_none() && !args.watch).then_some(seed),
        ..Batch::single(maker.size, make_level)
    };
    let view = View { marks: args.marks(), is_watched: args.watch };
    if !args.frames {
        return output::write(&levels, &args.output, view);
    }
    let frames: Vec<_> = maker.frames(seed)?.into_iter().map(Arc::new).collect();
    let make = &|index: u32| Ok(Arc::clone(&frames[index as usize]));
    output::write(&Batch { count: Some(frames.len() as u32), is_frames: true, make, ..levels }, &args.output, view)
}

/// Once it has begun, only a signal or a closed pipe ends it.
fn watch(args: &Run, source: Source, seed: u64) -> Result<()> {
    let path = match source {
        Source::BuiltIn(name) => {
            bail!("--watch needs a file: {name} is built in, and `drunkard recipes {name}` prints it")
        }
        Source::File(path) if !output::is_stream(path) => path,
        _ => bail!("--watch needs a regular file, which {source} is not"),
    };
    // A name that is wrong from the start is not worth waiting on.
    source.read()?;
    let mut saves = Saves::of(path);
    loop {
        let drawn = saves.wait().map_err(Error::msg).and_then(|text| draw(args, source, &text, seed));
        let _ = match drawn {
            Ok(()) => writeln!(io::stderr(), "seed {seed}; watching {source} until Ctrl-C"),
            Err(error) => writeln!(io::stderr(), "error: {error:#}"),
        };
    }
}
