//! The output flags that turn tiles into pictures and collision shapes.

use super::named;
use crate::formats::{painting, scene};
use crate::output::{Collision, Format};
use anyhow::{Context, Result, ensure};
use clap::builder::PossibleValue;
use clap::{Args, ValueEnum};
use drunkard::Beyond;
use std::path::PathBuf;

const BEYOND: &[(&str, Beyond)] =
    &[("solid", Beyond::Solid), ("open", Beyond::Open), ("nearest", Beyond::Nearest), ("margin", Beyond::Margin)];

#[derive(Args)]
pub struct Scene {
    /// Paint a Tiled map with your own tileset, a TSX or TSJ file
    #[arg(long, value_name = "FILE")]
    tileset: Option<PathBuf>,
    /// What in the tileset draws a tile or a thing: ids like 3 or 3,4,5; a Wang colour or set; a class; autotiles like
    /// blob47:16; or nothing. May be repeated [default: whatever has its name]
    #[arg(long, value_name = "KIND=PAINT", value_parser = paint, requires = "tileset")]
    paint: Vec<(String, String)>,
    /// The same, as a TOML file
    #[arg(long, value_name = "FILE", requires = "tileset")]
    paint_file: Option<PathBuf>,
    /// Add a layer of collision shapes to a Tiled map
    #[arg(long, value_name = "SHAPES")]
    pub collision: Option<Collision>,
    /// The solid tiles, for --collision and --format scene [default: the unwalkable ones]
    #[arg(long, value_name = "TILE,...", value_delimiter = ',')]
    solid: Vec<String>,
    /// What autotiles see beyond the edge. With margin, the outermost tiles say, and are left out [default: solid]
    #[arg(long, value_name = "WHAT", value_parser = named(BEYOND))]
    beyond: Option<Beyond>,
}

impl Scene {
    pub fn options(&self) -> scene::Options {
        scene::Options { solid: self.solid.clone(), beyond: self.beyond.unwrap_or_default() }
    }

    pub fn painting(&self) -> Option<painting::Options> {
        let tileset = self.tileset.clone()?;
        Some(painting::Options { tileset, paints: self.paint.clone(), paint_file: self.paint_file.clone() })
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

impl ValueEnum for Collision {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Rects, Self::Outlines]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::Rects => "rects",
            Self::Outlines => "outlines",
        }))
    }
}

fn paint(text: &str) -> Result<(String, String)> {
    let (kind, paint) = text.split_once('=').context("expected a tile or a thing and its paint, like wall=blob47:0")?;
    Ok((kind.trim().into(), paint.trim().into()))
}
