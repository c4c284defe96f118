//! `drunkard skin`.

use crate::args::Skin;
use crate::formats::{ldtk, skin, wang};
use crate::output::painted::{file_or_here, open_unless_read};
use crate::reading::{self, Files};
use crate::{recipes, terminal};
use anyhow::{Context, Result, ensure};
use drunkard_formats::kinds::{self, EXTENDED, Kind};
use std::io::Write;

pub fn run(args: &Skin) -> Result<()> {
    let (files, flags, first) = (Files::default(), args.paints.flags(), &args.files[0]);
    let written = file_or_here(args.output());
    let is_image = first.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png"));
    ensure!(
        !is_image,
        "{first:?} is an image, which has no rules: give a tileset or a project, or write the skin yourself"
    );
    let text = files.read_text(first).with_context(|| format!("cannot read {first:?}"))?;
    let (draft, mut warnings) = if reading::ldtk::is_ldtks(&text) {
        ensure!(args.files.len() == 1, "a skin comes from one LDtk project, with no other files");
        ensure!(args.tiles.is_none(), "--tiles needs Tiled's tilesets; an LDtk project names its own tiles");
        ldtk::skin_for_game(&ldtk::Style::load(first, args.like.as_deref(), &flags, &files)?, written)?
    } else {
        ensure!(args.like.is_none(), "--like needs an LDtk project");
        let tiles =
            args.tiles.as_deref().map_or_else(|| Ok(our_tiles()), |recipe| recipes::tiles_of(recipe, &files))?;
        wang::skin_for_game(&wang::Paints::load(&args.files, &flags, &files)?, &tiles, written)?
    };
    warnings.extend(skin::warnings_of_slips(&draft.parse()?, &our_tiles()));

    let mut out = open_unless_read(args.output(), &files)?;
    out.write_all(draft.text().as_bytes())?;
    out.finish()?;
    terminal::warn(&warnings);
    Ok(())
}

fn our_tiles() -> Vec<Kind> {
    let is_new = |kind: &&Kind| EXTENDED.iter().all(|other| other.name != kind.name);
    EXTENDED.iter().chain(kinds::STANDARD.iter().filter(is_new)).cloned().collect()
}
