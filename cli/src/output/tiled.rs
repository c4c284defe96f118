//! Tiled maps, which take a file each and a tileset beside them.

use super::destination::{self, Destination};
use super::links::{self, Target};
use super::options::{Collision, Format, Options};
use super::painted::open_unless_read;
use crate::batch::Batch;
use crate::formats::wang::{self, Paints};
use crate::formats::{embedding, routes};
use crate::reading::{Files, TilesetFile};
use crate::terminal;
use anyhow::{Context, Result, ensure};
use drunkard_formats::kinds::Kind;
use drunkard_formats::maps::Map;
use drunkard_formats::tiled::{Document, TILE_SIZE, TilesetEntry, UserTileset, tileset_file, tmj, tmx};
use drunkard_formats::{png, solids};
use std::collections::BTreeSet;
use std::io::Write;
use std::path::{Path, PathBuf};

pub fn regular_file(path: Option<&Path>) -> Result<&Path> {
    let file = path.filter(|path| !destination::is_stream(path));
    file.context("a Tiled map needs -o FILE, a regular file, since its tileset goes beside it")
}

/// A batch gets a file for each seed or frame. They share a tileset.
pub fn write(batch: &Batch, path: &Path, options: &Options) -> Result<()> {
    let format = options.format;
    let files = Files::default();
    let writer = Writer::new(options, path, &files)?;
    if batch.count.is_none() {
        let mut file = open_unless_read(Some(path), &files)?;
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
        let mut file = open_unless_read(Some(&path), &files)?;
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
    tilesets: Vec<UserTileset>,
}

impl<'a> Writer<'a> {
    fn new(options: &'a Options, path: &Path, files: &Files) -> Result<Self> {
        let art = &options.art;
        let paints = (!art.tilesets.is_empty()).then(|| Paints::load(&art.tilesets, &art.paints, files)).transpose()?;
        let listed = |(file, first_picture): (&TilesetFile, u32)| {
            let entry =
                entry_for(file, path, options.format).with_context(|| format!("the tileset {:?}", file.path))?;
            Ok(UserTileset { first_picture, entry })
        };
        let tilesets = paints.iter().flat_map(Paints::files).map(listed).collect::<Result<_>>()?;
        Ok(Self { options, paints, tilesets })
    }

    /// Gives its warnings.
    fn write(&self, map: &Map, out: &mut impl Write) -> Result<Vec<String>> {
        let beyond = self.options.scene.beyond;
        let mut document = match &self.paints {
            Some(paints) => {
                let paint = |first_id| wang::paint(map, paints, &self.tilesets, beyond, first_id);
                Document::painted(map, beyond, paint)?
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
        Ok([self.options.art.paints.warnings_for(map), document.warnings].concat())
    }
}

fn entry_for(tileset: &TilesetFile, map: &Path, format: Format) -> Result<TilesetEntry> {
    let folder = routes::between_folders(map, &tileset.path)?;
    Ok(if format == Format::Tmj {
        TilesetEntry::Json(embedding::as_json(&tileset.text, &folder)?)
    } else if tileset.is_embedded {
        TilesetEntry::Xml(embedding::as_xml(&tileset.text, &folder)?)
    } else {
        TilesetEntry::File(folder + &routes::as_text(tileset.path.file_name().unwrap_or_default().as_ref())?)
    })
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
