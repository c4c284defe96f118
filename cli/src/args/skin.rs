//! The command line that makes a skin, and the flags that say what draws each tile.

use crate::formats::paint_flags::PaintFlags;
use anyhow::{Context, Result};
use clap::Args;
use std::path::{Path, PathBuf};

#[derive(Args)]
pub struct Skin {
    /// An LDtk project; or Tiled's tilesets, or a map that uses them
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Write to a file. The skin names its images from that file's folder [default: stdout]
    #[arg(short = 'o', long = "output", value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    pub paints: Paints,
    /// A recipe, built in or a file, whose tiles to look for in Tiled's tilesets [default: all of our tiles]
    #[arg(long, value_name = "NAME_OR_FILE")]
    pub tiles: Option<PathBuf>,
    /// Use the optional rules, biomes and tilesets of this level of the LDtk project
    #[arg(long, value_name = "LEVEL")]
    pub like: Option<String>,
}

impl Skin {
    /// `None` for stdout.
    pub fn output(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| path.as_os_str() != "-")
    }
}

#[derive(Args)]
pub struct Paints {
    /// What draws a tile or a thing. For Tiled: ids like 3 or 3,4,5; a Wang colour or set; a class; or autotiles like
    /// blob47:16. For LDtk: an IntGrid value or an entity. Or nothing. May be repeated [default: whatever has its name]
    #[arg(long, value_name = "KIND=PAINT", value_parser = paint)]
    paint: Vec<(String, String)>,
    /// The same, as a TOML file
    #[arg(long, value_name = "FILE")]
    paint_file: Option<PathBuf>,
}

impl Paints {
    pub fn are_given(&self) -> bool {
        !self.paint.is_empty() || self.paint_file.is_some()
    }

    pub fn flags(&self) -> PaintFlags {
        PaintFlags { flags: self.paint.clone(), file: self.paint_file.clone() }
    }
}

fn paint(text: &str) -> Result<(String, String)> {
    let (kind, paint) = text.split_once('=').context("expected a tile or a thing and its paint, like wall=blob47:0")?;
    Ok((kind.trim().into(), paint.trim().into()))
}
