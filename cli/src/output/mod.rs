//! Sending a batch, in its format, to where the user asked.

mod destination;
mod links;
mod options;
pub mod painted;
mod screen;
mod stream;
mod tiled;
mod whole_file;

pub use destination::{Destination, is_stream};
pub use links::lead_to_one_name;
pub use options::{Art, Collision, Format, Options};

use crate::batch::Batch;
use crate::formats::{art, scene};
use anyhow::{Result, ensure};
use drunkard_formats::maps::Map;
use drunkard_formats::marks::Marks;
use drunkard_formats::{csv, json, png, text};
use std::io::{self, IsTerminal, Write};

const PNG_ON_TERMINAL: &str = "a PNG needs -o FILE, or a pipe";

/// What only `run` varies.
#[derive(Clone, Copy, Default)]
pub struct View {
    pub marks: Marks,
    /// More will follow on the same stream, so a terminal is cleared and a pipe gets a separator.
    pub is_watched: bool,
}

pub fn write(batch: &Batch, options: &Options, view: View) -> Result<()> {
    let format = options.format;
    let path = options.path.as_deref();
    if format.is_tiled() {
        return tiled::write(batch, tiled::regular_file(path)?, options);
    }
    if format == Format::Ldtk {
        return painted::write_project(batch, options);
    }
    if let Some(skin) = &options.art.skin {
        return painted::write_preview(batch, skin, options);
    }
    let mut out = path.map_or_else(|| Ok(Destination::stdout()), Destination::open)?;
    // Nobody reads these as they come down a pipe, so they may have progress all the while.
    if format == Format::Png || (format != Format::Txt && batch.len() > 1) {
        out.expect_no_reader_on_screen();
    }
    if format == Format::Png {
        ensure!(!out.is_terminal(), PNG_ON_TERMINAL);
        write_picture(batch, options.scale, view.marks, &mut out)?;
    } else {
        write_in_turn(batch, options, view, &mut out)?;
    }
    out.finish()
}

/// Refuses options that no map could be written with.
pub fn check(options: &Options) -> Result<()> {
    let path = options.path.as_deref();
    match options.format {
        Format::Tmx | Format::Tmj => drop(tiled::regular_file(path)?),
        Format::Png => ensure!(path.is_some() || !io::stdout().is_terminal(), PNG_ON_TERMINAL),
        _ => {}
    }
    Ok(())
}

/// Unlike `print!`, it ends quietly on a closed pipe and reports other failures.
pub fn print(text: &str) -> Result<()> {
    let mut out = Destination::stdout();
    out.write_all(text.as_bytes())?;
    out.finish()
}

fn write_picture(batch: &Batch, scale: Option<u32>, marks: Marks, out: &mut Destination) -> Result<()> {
    if batch.len() == 1 && !batch.is_frames {
        return png::write(batch.size, || batch.first(), scale, marks, out);
    }
    let sheet =
        png::Sheet { count: batch.len(), size: batch.size, columns: batch.columns, has_captions: batch.is_frames };
    png::write_sheet(&sheet, batch.prepared(|map| Ok(png::Panel::of(map))), scale, marks, out)
}

/// For the formats that hold one map after another.
fn write_in_turn(batch: &Batch, options: &Options, view: View, out: &mut Destination) -> Result<()> {
    let format = options.format;
    let (open, between, close) = match format {
        Format::Json | Format::Scene if batch.count.is_some() => ("[\n", ",\n", "\n]\n"),
        Format::Json | Format::Scene => ("", "", "\n"),
        _ if view.is_watched && out.is_stream() => ("", "\n", "\n"),
        _ => ("", "\n", ""),
    };
    let has_colour = format == Format::Txt && out.allow_colour();
    let look = text::Look { has_colour, has_things: view.marks.are_drawn(out.is_terminal()) };
    // Only once a map is made, so that the last good one stays in sight above a mistake.
    let start = |out: &mut Destination| {
        if view.is_watched {
            out.clear_screen()?;
        }
        out.write_all(open.as_bytes())
    };
    if batch.len() == 1 {
        let map = batch.first()?;
        start(out)?;
        write_map(&map, options, look, out)?;
    } else {
        for (index, bytes) in batch.prepared(|map| encode(map, options, look)).enumerate() {
            let bytes = bytes?;
            if index == 0 { start(out) } else { out.write_all(between.as_bytes()) }?;
            out.write_all(&bytes)?;
            out.flush_to_screen()?;
        }
    }
    Ok(out.write_all(close.as_bytes())?)
}

fn write_map(map: &Map, options: &Options, look: text::Look, out: &mut impl Write) -> Result<()> {
    match options.format {
        Format::Json => json::write(map, out)?,
        Format::Art => art::write(map, out)?,
        Format::Csv => csv::write(map, out)?,
        Format::Scene => scene::write(map, &options.scene, out)?,
        _ => text::write(map, look, out)?,
    }
    Ok(())
}

/// A map of a batch waits for its turn encoded, which spreads that work over the cores and takes less memory.
fn encode(map: &Map, options: &Options, look: text::Look) -> Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(map.tiles.len() + map.height as usize);
    write_map(map, options, look, &mut bytes)?;
    Ok(bytes)
}
