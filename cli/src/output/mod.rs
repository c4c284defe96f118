//! Sending a batch, in its format, to where the user asked.

mod destination;
mod links;
mod stream;
mod whole_file;

use crate::args::{Format, Output};
use crate::batch::Batch;
use crate::formats::{csv, json, png, text, tmx};
use crate::kinds::Kind;
use crate::maps::Map;
use anyhow::{Result, bail, ensure};
use destination::Destination;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub fn write(batch: &Batch, output: &Output) -> Result<()> {
    let format = output.format()?;
    if format == Format::Tmx {
        return write_tiled(batch, output.path());
    }
    let mut out = output.path().map_or_else(|| Ok(Destination::stdout()), Destination::open)?;
    if format == Format::Png {
        ensure!(!out.is_terminal(), "a PNG needs -o FILE, or a pipe");
        png::write(batch, output.scale, &mut out)?;
    } else {
        write_in_turn(batch, format, &mut out)?;
    }
    out.finish()
}

/// For the formats that hold one map after another.
fn write_in_turn(batch: &Batch, format: Format, out: &mut Destination) -> Result<()> {
    let (open, between, close) = match format {
        Format::Json if batch.count.is_some() => ("[\n", ",\n", "\n]\n"),
        Format::Json => ("", "", "\n"),
        _ => ("", "\n", ""),
    };
    let colour = out.has_colour();
    if batch.len() == 1 {
        let map = batch.first()?;
        out.write_all(open.as_bytes())?;
        write_map(&map, format, colour, out)?;
    } else {
        // Maps scrolling by are their own progress.
        let show_progress = !out.is_terminal();
        for (index, bytes) in batch.prepared(show_progress, |map| encode(map, format, colour))?.enumerate() {
            let bytes = bytes?;
            out.write_all(if index == 0 { open } else { between }.as_bytes())?;
            out.write_all(&bytes)?;
        }
    }
    Ok(out.write_all(close.as_bytes())?)
}

fn write_map(map: &Map, format: Format, colour: bool, out: &mut impl Write) -> io::Result<()> {
    match format {
        Format::Json => json::write(map, out),
        Format::Csv => csv::write(map, out),
        Format::Tmx => tmx::write(map, out),
        _ => text::write(map, colour, out),
    }
}

/// A map of a batch waits for its turn encoded, which spreads that work over the cores and takes less memory.
fn encode(map: &Map, format: Format, colour: bool) -> Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(map.tiles.len() + map.height as usize);
    write_map(map, format, colour, &mut bytes)?;
    Ok(bytes)
}

/// A file holds one map, so a batch gets a file for each seed. They share a tileset.
fn write_tiled(batch: &Batch, path: Option<&Path>) -> Result<()> {
    let Some(path) = path.filter(|path| !destination::is_stream(path)) else {
        bail!("a Tiled map needs -o FILE, a regular file, since its tileset goes beside it");
    };
    let tileset = path.with_file_name(tmx::TILESET_FILE);
    // The tileset goes first, so that a failure there leaves the old map in place.
    let finish = |file: Destination, kinds: &[Kind]| supply_tileset(&tileset, kinds).and_then(|()| file.finish());
    if batch.count.is_none() {
        ensure!(!links::lead_to_one_name(path, &tileset), "cannot write {path:?}: that is the map's tileset");
        let mut file = Destination::open(path)?;
        let map = batch.first()?;
        tmx::write(&map, &mut file)?;
        return finish(file, &map.kinds);
    }
    let prepare = |map: &Map| Ok((with_seed(path, map), map.kinds.clone(), encode(map, Format::Tmx, false)?));
    for prepared in batch.prepared(true, prepare)? {
        let (path, kinds, bytes) = prepared?;
        let mut file = Destination::open(&path)?;
        file.write_all(&bytes)?;
        finish(file, &kinds)?;
    }
    Ok(())
}

fn with_seed(path: &Path, map: &Map) -> PathBuf {
    let Some(recipe) = map.recipe else { return path.into() };
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{}.tmx", recipe.seed));
    path.with_file_name(name)
}

fn supply_tileset(path: &Path, kinds: &[Kind]) -> Result<()> {
    // One that is there may have been repainted.
    if path.exists() {
        return Ok(());
    }
    let mut file = Destination::open(path)?;
    png::write_tileset(kinds, tmx::TILE_SIZE, &mut file)?;
    file.finish()
}
