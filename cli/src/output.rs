//! Where maps go: stdout, or a file that appears only once it is whole.

use crate::args::{Format, Output};
use crate::batch::Batch;
use crate::formats::{csv, json, png, text, tmx};
use crate::maps::Map;
use anyhow::{Context, Result, ensure};
use atomic_write_file::AtomicWriteFile;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;

pub fn write(batch: &Batch, output: &Output) -> Result<()> {
    let format = output.format()?;
    match &output.path {
        Some(path) if format == Format::Tmx => write_tmx(batch, path),
        Some(path) => write_file(path, |file| stream(batch, format, output.scale, Screen::default(), file)),
        None => {
            let stdout = io::stdout();
            let colour = anstream::AutoStream::choice(&stdout) != anstream::ColorChoice::Never;
            let screen = Screen { is_terminal: stdout.is_terminal(), colour: colour && stdout.is_terminal() };
            ensure!(format != Format::Tmx, "a Tiled map needs -o FILE, since its tileset goes beside it");
            ensure!(format != Format::Png || !screen.is_terminal, "a PNG needs -o FILE, or a pipe");
            let mut out = BufWriter::with_capacity(1 << 16, EndsWithThePipe(stdout.lock()));
            stream(batch, format, output.scale, screen, &mut out)?;
            Ok(out.flush()?)
        }
    }
}

/// Exits quietly when the reader goes away. Encoders would report that as their own failure.
struct EndsWithThePipe<W>(W);

fn unless_closed<T>(outcome: io::Result<T>) -> io::Result<T> {
    outcome.inspect_err(|error| {
        if error.kind() == io::ErrorKind::BrokenPipe {
            std::process::exit(0);
        }
    })
}

impl<W: Write> Write for EndsWithThePipe<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        unless_closed(self.0.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        unless_closed(self.0.flush())
    }
}

#[derive(Clone, Copy, Default)]
struct Screen {
    is_terminal: bool,
    colour: bool,
}

fn stream(batch: &Batch, format: Format, scale: u32, screen: Screen, out: &mut dyn Write) -> Result<()> {
    let (open, between, close) = match format {
        Format::Png => return png::write_sheet(batch, scale, out),
        Format::Json if batch.count.is_some() => ("[\n", ",\n", "\n]\n"),
        Format::Json => ("", "", "\n"),
        _ => ("", "\n", ""),
    };
    let encode = |map: &Map| match format {
        Format::Json => json::encode(map),
        Format::Csv => csv::encode(map),
        _ => text::encode(map, screen.colour),
    };
    // Maps scrolling by are their own progress.
    batch.for_each(!screen.is_terminal, encode, |index, bytes| {
        out.write_all(if index == 0 { open } else { between }.as_bytes())?;
        Ok(out.write_all(&bytes)?)
    })?;
    Ok(out.write_all(close.as_bytes())?)
}

/// A file holds one map, so a batch gets a file for each seed. They share a tileset.
fn write_tmx(batch: &Batch, path: &Path) -> Result<()> {
    let encode = |map: &Map| Ok((map.recipe.filter(|_| batch.count.is_some()), tmx::encode(map)?));
    batch.for_each(true, encode, |_, (recipe, bytes)| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        let path = recipe.map_or(path.into(), |recipe| {
            name.push(format!("-{}.tmx", recipe.seed));
            path.with_file_name(name)
        });
        write_file(&path, |file| Ok(file.write_all(&bytes)?))
    })?;
    let tileset = path.with_file_name(tmx::TILESET_FILE);
    // One that is there may have been repainted.
    if tileset.exists() { Ok(()) } else { write_file(&tileset, |file| png::write_tileset(tmx::TILE_SIZE, file)) }
}

fn write_file(path: &Path, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let failed = || format!("cannot write {path:?}");
    // The file is replaced, not written to, so follow any link and leave devices alone.
    let target = path.canonicalize().unwrap_or_else(|_| path.into());
    ensure!(target.is_file() || !target.exists(), "{}: it is not a regular file", failed());
    let mut file = BufWriter::with_capacity(1 << 16, AtomicWriteFile::open(target).with_context(failed)?);
    write(&mut file).map_err(|error| if error.is::<drunkard::Error>() { error } else { error.context(failed()) })?;
    file.into_inner().map_err(io::IntoInnerError::into_error).and_then(AtomicWriteFile::commit).with_context(failed)
}
