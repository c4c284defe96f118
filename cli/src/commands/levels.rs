//! Making a recipe's levels, for `run` and `imitate`.

use super::notes::Notes;
use super::watch;
use crate::args::{Levels, Output};
use crate::batch::Batch;
use crate::output::{self, View};
use crate::reading::Files;
use crate::recipes::{Design, Source};
use crate::terminal::{
    self,
    progress::{self, Task},
};
use anyhow::{Context, Result, bail, ensure};
use drunkard_formats::maker::Maker;
use std::fs::File;
use std::sync::Arc;

/// Reads a design afresh, and notes each file that it tries.
type Load<'a> = &'a dyn Fn(&Files) -> Result<Design>;

/// `fresh_seed` is for when the user gave none. It is short to type, and no count takes it past the highest.
pub fn make(args: &Levels, source: Source, fresh_seed: u32, load: Load) -> Result<()> {
    let seed = args.seed.unwrap_or(fresh_seed.into());
    output::check(&args.output.options()?)?;
    if args.watch { watch(args, source, seed, load) } else { load_and_draw(args, seed, load, &Files::default()) }
}

fn load_and_draw(args: &Levels, seed: u64, load: Load, files: &Files) -> Result<()> {
    let design = load(files)?;
    design.check_is_level()?;
    check_not_read(&args.output, files)?;
    let notes = Notes::of_levels(args.count.unwrap_or(1));
    draw(args, &design, seed, &notes)?;
    terminal::warn(&design.warnings);
    terminal::warn(&notes.into_warnings());
    Ok(())
}

/// Refuses to write over a file that was read.
pub fn check_not_read(output: &Output, files: &Files) -> Result<()> {
    if let Some(path) = output.path() {
        let is_read = files.paths().iter().any(|read| read.is_file() && output::lead_to_one_name(read, path));
        ensure!(!is_read, "cannot write {path:?}: the levels are made from that file");
    }
    Ok(())
}

fn draw(args: &Levels, design: &Design, seed: u64, notes: &Notes) -> Result<()> {
    let options = args.output.options()?;
    let maker = Maker::new(&design.recipe, &design.style, args.size, options.format.has_details());
    let make_level = &|index: u32| {
        let seed = seed + u64::from(index);
        let level = maker.level(seed).map_err(|error| design.failure(error, seed))?;
        notes.add(seed, &level);
        Ok(Arc::new(level))
    };
    let levels = Batch {
        count: args.count,
        columns: args.columns,
        // A watch names its seed after each drawing, where clearing the screen does not hide it.
        picked_seed: (args.seed.is_none() && !args.watch).then_some(seed),
        ..Batch::single(maker.size, make_level)
    };
    let view = View { marks: args.thing_flags.marks(), is_watched: args.watch };
    if !args.frames {
        return output::write(&levels, &options, view);
    }
    progress::begin(Task::Making);
    let frames = maker.frames(seed).map_err(|error| design.failure(error, seed))?;
    if let Some(finished) = frames.last() {
        notes.add(seed, finished);
    }
    let frames: Vec<_> = frames.into_iter().map(Arc::new).collect();
    let make = &|index: u32| Ok(Arc::clone(&frames[index as usize]));
    output::write(&Batch { count: Some(frames.len() as u32), is_frames: true, make, ..levels }, &options, view)
}

/// Once it has begun, only a signal or a closed pipe ends it.
fn watch(args: &Levels, source: Source, seed: u64, load: Load) -> Result<()> {
    let path = match source {
        Source::BuiltIn(name) => {
            bail!("--watch needs a file: {name} is built in, and `drunkard recipes {name}` prints it")
        }
        Source::File(path) if !output::is_stream(path) => path,
        _ => bail!("--watch needs a regular file, which {source} is not"),
    };
    // A name that is wrong from the start is not worth waiting on.
    File::open(path).with_context(|| format!("cannot read {source}"))?;
    loop {
        let files = Files::default();
        files.note(path);
        match load_and_draw(args, seed, load, &files) {
            Ok(()) => terminal::say(&format!("seed {seed}; watching {source} until Ctrl-C")),
            Err(error) => terminal::error(&error),
        }
        progress::end();
        watch::wait_for_a_save(&files);
    }
}
