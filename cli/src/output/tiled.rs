//! Tiled maps, which take a file each and a tileset beside them.

use super::destination::{self, Destination};
use super::links::{self, Target};
use crate::batch::Batch;
use crate::formats::{png, tmx};
use crate::kinds::Kind;
use crate::maps::Map;
use anyhow::{Context, Result, ensure};
use std::io::Write;
use std::path::{Path, PathBuf};

pub fn regular_file(path: Option<&Path>) -> Result<&Path> {
    let file = path.filter(|path| !destination::is_stream(path));
    file.context("a Tiled map needs -o FILE, a regular file, since its tileset goes beside it")
}

/// A batch gets a file for each seed or frame. They share a tileset.
pub fn write(batch: &Batch, path: &Path) -> Result<()> {
    if batch.count.is_none() {
        let mut file = Destination::open(path)?;
        let map = batch.first()?;
        tmx::write(&map, &mut file)?;
        return finish(file, path, &map.kinds);
    }
    let prepare = |map: &Map| {
        let mut bytes = Vec::new();
        tmx::write(map, &mut bytes)?;
        Ok((numbered(path, map), map.kinds.clone(), bytes))
    };
    for prepared in batch.prepared(true, prepare)? {
        let (path, kinds, bytes) = prepared?;
        let mut file = Destination::open(&path)?;
        file.write_all(&bytes)?;
        finish(file, &path, &kinds)?;
    }
    Ok(())
}

fn numbered(path: &Path, map: &Map) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    if let Some(origin) = &map.origin {
        name.push(format!("-{}", origin.seed));
    }
    if let Some(frame) = &map.frame {
        name.push(format!("-{}", frame.number));
    }
    name.push(".tmx");
    path.with_file_name(name)
}

/// The tileset goes first, so that a failure there leaves the old map in place.
fn finish(file: Destination, path: &Path, kinds: &[Kind]) -> Result<()> {
    let name = tmx::tileset_file(kinds);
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
    png::write_tileset(kinds, tmx::TILE_SIZE, &mut file)?;
    file.finish()
}
