//! The outputs that are painted from a user's skin or LDtk project.

use super::destination::Destination;
use super::links;
use super::options::Options;
use crate::batch::Batch;
use crate::formats::ldtk::{LevelPainter, ProjectCopy, Style};
use crate::formats::preview::Preview;
use crate::reading::Files;
use crate::terminal;
use anyhow::{Context, Result, ensure};
use std::path::Path;

/// Refuses to write over any of the files that were read.
pub fn open_unless_read(path: Option<&Path>, files: &Files) -> Result<Destination> {
    let Some(path) = path else { return Ok(Destination::stdout()) };
    let is_read = files.paths().iter().any(|read| links::lead_to_one_name(read, path));
    ensure!(!is_read, "cannot write {path:?}: the output is painted from that file");
    Destination::open(path)
}

/// What a relative path in the output starts from. On stdout, that is the current folder.
pub fn file_or_here(path: Option<&Path>) -> &Path {
    path.unwrap_or(Path::new("-"))
}

/// Every map of a batch becomes a level of one project.
pub fn write_project(batch: &Batch, options: &Options) -> Result<()> {
    let (art, files, path) = (&options.art, Files::default(), options.path.as_deref());
    let project = art.project.as_deref().context("an LDtk file needs --project, with a project of yours to copy")?;
    let style = Style::load(project, art.like.as_deref(), &art.paints, &files)?;
    let in_project = || format!("the project {project:?}");
    let copy = ProjectCopy::new(&style, file_or_here(path), &files).with_context(in_project)?;
    let painter = LevelPainter::new(&style, copy.size_steps()).with_context(in_project)?;
    let mut out = open_unless_read(path, &files)?;

    let paint = |map: &_| {
        let mut level = painter.paint(map)?;
        level.warnings.extend(art.paints.warnings_for(map));
        Ok(level)
    };
    let levels = batch.prepared(paint).collect::<Result<_>>()?;
    let warnings = copy.write(levels, &mut out)?;
    out.finish()?;
    terminal::warn(&Vec::from_iter(warnings));
    Ok(())
}

pub fn write_preview(batch: &Batch, skin: &Path, options: &Options) -> Result<()> {
    ensure!(batch.len() == 1, "--skin draws one map, so it cannot go with --count or --frames");
    let files = Files::default();
    let mut preview = Preview::load(skin, &files)?;
    // The skin's images are read as they are needed, so the picture waits until they are all known.
    let mut picture = Vec::new();
    let warnings = preview.write(&*batch.first()?, options.scene.beyond, &mut picture)?;
    let mut out = open_unless_read(options.path.as_deref(), &files)?;
    ensure!(!out.is_terminal(), super::PNG_ON_TERMINAL);
    std::io::Write::write_all(&mut out, &picture)?;
    out.finish()?;
    terminal::warn(&warnings);
    Ok(())
}
