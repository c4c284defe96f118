//! Reading a map from a file that a designer saved.
//!
//! Each format's reader finds marks: symbols, colours or ids. `meanings` turns those into tiles, with the user's `legend`.

mod csv;
mod drawing;
mod extended;
mod files;
mod grid;
mod headers;
mod input;
mod input_format;
mod json;
mod json_lists;
pub mod ldtk;
mod legend;
mod limits;
mod meanings;
mod moving_ai;
mod number_tables;
mod numbering;
mod picture;
mod rexpaint;
mod spaces;
mod stairs;
mod text;
mod tiled;
mod tileset;

pub use drawing::{BLANK, Drawing};
pub use files::Files;
pub use input::Input;
pub use input_format::InputFormat;
pub use legend::{Legend, Meaning};
pub use limits::{MOST_RECIPE_BYTES_READ, MOST_TILES};
pub use meanings::Unknown;
pub use tiled::{Artwork, CellShape, ID_BITS, TiledSet, TilesetFile, WangSet};

use crate::memory;
use crate::terminal::progress::{self, Task};
use anyhow::{Context, Result, ensure};
use drunkard_formats::kinds::Kind;
use std::path::Path;

/// What the user said about a file.
#[derive(Default)]
pub struct Options {
    pub format: Option<InputFormat>,
    pub legend: Legend,
    /// A recipe's tiles, in place of the standard ones.
    pub tiles: Option<Vec<Kind>>,
    /// The user did not name `tiles` for this file, so its values may be in another numbering.
    pub tiles_are_implied: bool,
    /// The tile for blanks inside the outline.
    pub space: Option<String>,
    /// If there are none, all that are visible.
    pub layers: Vec<String>,
    /// A tile's side in pixels.
    pub block: Option<u32>,
    /// Which of several maps, from 1.
    pub pick: Option<u32>,
    /// Which level of an LDtk project.
    pub level: Option<String>,
    /// CSV's first row and column are tiles, even if they look like labels.
    pub has_no_header: bool,
}

/// What becomes of the places where nothing is drawn.
#[derive(Clone, Copy, PartialEq)]
pub enum Blanks {
    /// They stay `BLANK`, which only art can show.
    Kept,
    Filled,
}

pub fn read(path: &Path, options: &Options, blanks: Blanks, files: &Files) -> Result<Drawing> {
    let input = Input::open(path, files).with_context(|| format!("cannot read {path:?}"))?;
    read_input(input, options, blanks, files)
}

pub fn read_input(input: Input, options: &Options, blanks: Blanks, files: &Files) -> Result<Drawing> {
    progress::begin(Task::Reading);
    let failure = format!("cannot read {:?}", input.path);
    let read = || {
        let format = options.format.map_or_else(|| input.format(), Ok)?;
        let mut drawing = if format == InputFormat::Txt {
            // Text cannot hide its size, and may be larger than the cap would allow.
            decode(input, format, options, files)?
        } else {
            let most_memory = limits::most_memory(input.length);
            let complaint = format!("{failure}: it needs over {} MiB of memory", most_memory >> 20);
            memory::with_cap(most_memory, complaint, || decode(input, format, options, files))?
        };
        finish(&mut drawing, options, blanks)?;
        anyhow::Ok(drawing)
    };
    read().context(failure.clone())
}

/// Each level of an LDtk project, with its name, but for the drafts, whose names start with an underscore. `visit` may refuse one, before the next is read.
pub fn for_each_level(
    path: &Path,
    options: &Options,
    files: &Files,
    mut visit: impl FnMut(&str, Drawing) -> Result<()>,
) -> Result<()> {
    let mut project = files
        .read_text(path)
        .and_then(|text| ldtk::model::Project::parse(&text))
        .with_context(|| format!("cannot read {path:?}"))?;
    for place in 0..project.levels.len() {
        let name = project.levels[place].identifier.clone();
        if name.starts_with('_') {
            continue;
        }
        let mut read = || {
            project.load_level(place, path, files)?;
            let mut drawing = project.draw_level(place, options)?;
            finish(&mut drawing, options, Blanks::Kept).map(|()| drawing)
        };
        visit(&name, read().with_context(|| format!("cannot read the level {} of {path:?}", quoted(&name)))?)?;
    }
    Ok(())
}

fn finish(drawing: &mut Drawing, options: &Options, blanks: Blanks) -> Result<()> {
    drawing.settle_blanks(options.space.as_deref(), blanks)?;
    drawing.map.find_blocked_tiles()
}

fn decode(input: Input, format: InputFormat, options: &Options, files: &Files) -> Result<Drawing> {
    use InputFormat::*;
    let path = input.path;
    let bytes = input.into_bytes(format)?;
    let format = if format == Json && ldtk::is_ldtks(as_text(&bytes)?) { Ldtk } else { format };
    let is_tiled = format == Tmx || (format == Json && json::is_tileds(as_text(&bytes)?));
    ensure!(
        options.layers.is_empty() || is_tiled || matches!(format, Xp | Ldtk),
        "only Tiled's, LDtk's and REXPaint's files have layers"
    );
    ensure!(options.level.is_none() || format == Ldtk, "only an LDtk project has levels with names");
    ensure!(options.block.is_none() || format == Png, "only a PNG has blocks of pixels");
    let may_hold_several = matches!(format, Csv | Json | Ldtk) && !is_tiled;
    ensure!(
        options.pick.is_none() || may_hold_several,
        "only our CSV and JSON, and LDtk's projects, hold several maps to pick from"
    );
    ensure!(!options.has_no_header || format == Csv, "only CSV can have a header");
    extended::read_if_need_be(options, |options| match format {
        Txt => text::read(as_text(&bytes)?, options),
        Xp => rexpaint::read(&bytes, options),
        Png => picture::read(&bytes, options),
        Ldtk => ldtk::read(as_text(&bytes)?, path, options, files),
        Map => moving_ai::read(as_text(&bytes)?, options),
        Csv => csv::read(as_text(&bytes)?, options),
        Json if json_lists::has_rows_of_text(as_text(&bytes)?) => {
            json_lists::read_rows_of_text(as_text(&bytes)?, options)
        }
        Json if json_lists::depth(as_text(&bytes)?) > 1 => json_lists::read(as_text(&bytes)?, options),
        Json if !is_tiled => json::read(as_text(&bytes)?, options),
        Json | Tmx => tiled::read(as_text(&bytes)?, path, options, files),
    })
}

fn as_text(bytes: &[u8]) -> Result<&str> {
    Ok(str::from_utf8(bytes).context("it is not UTF-8 text")?.trim_start_matches('\u{feff}'))
}

/// The one that the user picked, of the maps in a file.
fn pick_one<T>(mut maps: Vec<T>, pick: Option<u32>) -> Result<T> {
    let count = maps.len();
    ensure!(count > 0, "it holds no map");
    ensure!(count == 1 || pick.is_some(), "it holds {count} maps: choose one, from --pick 1 to --pick {count}");
    let number = pick.unwrap_or(1) as usize;
    ensure!((1..=count).contains(&number), "there is no map {number} to pick: the last is {count}");
    Ok(maps.swap_remove(number - 1))
}

/// A word from a file, fit for a message of one line.
fn quoted(word: &str) -> String {
    const LONGEST_SHOWN: usize = 40;
    match word.char_indices().nth(LONGEST_SHOWN) {
        Some((end, _)) => format!("{:?}...", &word[..end]),
        None => format!("{word:?}"),
    }
}
