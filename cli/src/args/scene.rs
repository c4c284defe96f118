//! The output flags that turn tiles into pictures and collision shapes.

use super::{Format, named};
use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};
use drunkard::Beyond;
use std::path::PathBuf;

const BEYOND: &[(&str, Beyond)] =
    &[("solid", Beyond::Solid), ("open", Beyond::Open), ("nearest", Beyond::Nearest), ("margin", Beyond::Margin)];

#[derive(Args)]
pub struct Scene {
    /// Paint a Tiled map with your own tileset, a TSX or TSJ file
    #[arg(long, value_name = "FILE")]
    pub tileset: Option<PathBuf>,
    /// What in the tileset draws a tile or a thing: ids like 3 or 3,4,5; a Wang colour or set; a class; autotiles like
    /// blob47:16; or nothing. May be repeated [default: whatever has its name]
    #[arg(long, value_name = "KIND=PAINT", value_parser = paint, requires = "tileset")]
    pub paint: Vec<(String, String)>,
    /// The same, as a TOML file
    #[arg(long, value_name = "FILE", requires = "tileset")]
    pub paint_file: Option<PathBuf>,
    /// Add a layer of collision shapes to a Tiled map
    #[arg(long, value_name = "SHAPES")]
    pub collision: Option<Collision>,
    /// The solid tiles, for --collision and --format scene [default: the unwalkable ones]
    #[arg(long, value_name = "TILE,...", value_delimiter = ',')]
    pub solid: Vec<String>,
    /// What autotiles see beyond the edge. With margin, the outermost tiles say, and are left out [default: solid]
    #[arg(long, value_name = "WHAT", value_parser = named(BEYOND))]
    beyond: Option<Beyond>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Collision {
    Rects,
    Outlines,
}

impl Scene {
    pub fn beyond(&self) -> Beyond {
        self.beyond.unwrap_or_default()
    }

    /// Refuses a flag that the format would ignore.
    pub fn check(&self, format: Format) -> Result<()> {
        let is_scene = format == Format::Scene;
        ensure!(self.tileset.is_none() || format.is_tiled(), "--tileset needs a Tiled map: .tmx or .tmj");
        ensure!(self.collision.is_none() || format.is_tiled(), "--collision needs a Tiled map: .tmx or .tmj");
        ensure!(
            self.solid.is_empty() || self.collision.is_some() || is_scene,
            "--solid needs --collision or --format scene"
        );
        ensure!(
            self.beyond.is_none() || self.tileset.is_some() || is_scene,
            "--beyond needs --tileset or --format scene"
        );
        Ok(())
    }
}

fn paint(text: &str) -> Result<(String, String)> {
    let (kind, paint) = text.split_once('=').context("expected a tile or a thing and its paint, like wall=blob47:0")?;
    Ok((kind.trim().into(), paint.trim().into()))
}
