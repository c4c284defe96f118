//! Tiled maps, which take a file each and a tileset beside them.

use super::destination::{self, Destination};
use super::links::{self, Target};
use super::options::{Collision, Format, Options};
use crate::batch::Batch;
use crate::formats::embedding;
use crate::formats::painting::{self, Paints, paint};
use crate::reading::Files;
use crate::terminal;
use anyhow::{Context, Result, ensure};
use drunkard_formats::kinds::Kind;
use drunkard_formats::maps::Map;
use drunkard_formats::tiled::{Document, TILE_SIZE, UserTileset, tileset_file, tmj, tmx};
use drunkard_formats::{png, solids};
use std::collections::BTreeSet;
use std::io::{self, Write};
use std::iter;
use std::path::{Component, MAIN_SEPARATOR, Path, PathBuf};

pub fn regular_file(path: Option<&Path>) -> Result<&Path> {
    let file = path.filter(|path| !destination::is_stream(path));
    file.context("a Tiled map needs -o FILE, a regular file, since its tileset goes beside it")
}

/// A batch gets a file for each seed or frame. They share a tileset.
pub fn write(batch: &Batch, path: &Path, options: &Options) -> Result<()> {
    let format = options.format;
    let paints = options.painting.as_ref().map(|painting| load_paints(painting, path, format)).transpose()?;
    let writer = Writer { options, paints };
    if batch.count.is_none() {
        let mut file = writer.open(path)?;
        let map = batch.first()?;
        let warnings = writer.write(&map, &mut file)?;
        finish(file, path, &map.kinds)?;
        terminal::warn(&warnings);
        return Ok(());
    }
    let prepare = |map: &Map| {
        let mut bytes = Vec::new();
        let warnings = writer.write(map, &mut bytes)?;
        Ok((numbered(path, map, format), map.kinds.clone(), bytes, warnings))
    };
    let mut all_warnings = BTreeSet::new();
    for prepared in batch.prepared(prepare) {
        let (path, kinds, bytes, warnings) = prepared?;
        let mut file = writer.open(&path)?;
        file.write_all(&bytes)?;
        finish(file, &path, &kinds)?;
        all_warnings.extend(warnings);
    }
    terminal::warn(&Vec::from_iter(all_warnings));
    Ok(())
}

struct Writer<'a> {
    options: &'a Options,
    paints: Option<Paints>,
}

impl Writer<'_> {
    fn open(&self, path: &Path) -> Result<Destination> {
        if let Some(painting) = &self.options.painting {
            let mut inputs = iter::once(&painting.tileset).chain(&painting.paint_file);
            let is_input = inputs.any(|input| links::lead_to_one_name(input, path));
            ensure!(!is_input, "cannot write {path:?}: the map is painted from that file");
        }
        Destination::open(path)
    }

    /// Gives its warnings.
    fn write(&self, map: &Map, out: &mut impl Write) -> Result<Vec<String>> {
        let beyond = self.options.scene.beyond;
        let mut document = match &self.paints {
            Some(paints) => {
                Document::painted(map, beyond, |window, first_id| paint(map, paints, window, beyond, first_id))?
            }
            None => Document::plain(map),
        };
        let solids = || solids::in_the_way(map, &self.options.scene.solid, beyond);
        match self.options.collision {
            Some(Collision::Rects) => document.add_wall_rects(&solids()?)?,
            Some(Collision::Outlines) => document.add_wall_outlines(&solids()?)?,
            None => {}
        }
        if self.options.format == Format::Tmj { tmj::write(&document, out) } else { tmx::write(&document, out) }?;
        Ok(document.warnings)
    }
}

fn load_paints(painting: &painting::Options, map: &Path, format: Format) -> Result<Paints> {
    let tileset = &painting.tileset;
    let from = real_folder(map).with_context(|| format!("cannot write {map:?}"))?;
    let to = real_folder(tileset).with_context(|| format!("the tileset {tileset:?}"))?;
    let route = route(&from, &to).join(tileset.file_name().unwrap_or_default());
    let source = route.to_str().filter(|name| !name.contains(char::is_control));
    let source = source.with_context(|| format!("a Tiled map cannot hold the name {route:?}"))?;
    let (source, files) = (source.replace(MAIN_SEPARATOR, "/"), Files::default());
    let mut paints = Paints::load(painting, UserTileset { source, embedded: None }, &files)?;
    if format == Format::Tmj {
        let embedded = files.read_text(tileset).and_then(|text| embedding::as_json(&text, &paints.in_map.source));
        paints.in_map.embedded = Some(embedded.with_context(|| format!("the tileset {tileset:?}"))?);
    }
    Ok(paints)
}

fn real_folder(file: &Path) -> io::Result<PathBuf> {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(".".as_ref()).canonicalize()
}

/// Relative, so that a project can be moved, unless the folders are on different drives.
fn route(from: &Path, to: &Path) -> PathBuf {
    let shared = from.components().zip(to.components()).take_while(|(one, other)| one == other).count();
    let up = from.components().skip(shared).map(|_| Component::ParentDir);
    if shared == 0 { to.into() } else { up.chain(to.components().skip(shared)).collect() }
}

fn numbered(path: &Path, map: &Map, format: Format) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    if let Some(origin) = &map.origin {
        name.push(format!("-{}", origin.seed));
    }
    if let Some(frame) = &map.frame {
        name.push(format!("-{}", frame.number));
    }
    name.push(if format == Format::Tmj { ".tmj" } else { ".tmx" });
    path.with_file_name(name)
}

/// The tileset goes first, so that a failure there leaves the old map in place.
fn finish(file: Destination, path: &Path, kinds: &[Kind]) -> Result<()> {
    let name = tileset_file(kinds);
    // A reader looks beside whichever name it opened: a link's, or the real file's.
    let mut tilesets = vec![path.with_file_name(&name)];
    if let Target::Name(real) = links::follow(path)? {
        tilesets.push(real.with_file_name(&name));
    }
    let is_own_tileset = tilesets.iter().any(|tileset| links::lead_to_one_name(path, tileset));
    ensure!(!is_own_tileset, "cannot write {path:?}: that is the map's tileset");
    tilesets.iter().try_for_each(|tileset| supply_tileset(tileset, kinds))?;
    file.finish()
}

fn supply_tileset(path: &Path, kinds: &[Kind]) -> Result<()> {
    // One that is there may have been repainted.
    if path.exists() {
        return Ok(());
    }
    let mut file = Destination::open(path)?;
    png::write_tileset(kinds, TILE_SIZE, &mut file)?;
    file.finish()
}
