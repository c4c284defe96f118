//! The output flags that turn tiles into pictures and collision shapes.

use super::named;
use super::skin::Paints;
use crate::formats::scene;
use crate::output::{Art, Collision, Format};
use anyhow::{Result, ensure};
use clap::builder::PossibleValue;
use clap::{Args, ValueEnum};
use drunkard::Beyond;
use std::path::PathBuf;

const BEYOND: &[(&str, Beyond)] =
    &[("solid", Beyond::Solid), ("open", Beyond::Open), ("nearest", Beyond::Nearest), ("margin", Beyond::Margin)];

#[derive(Args)]
pub struct Scene {
    /// Paint a Tiled map with your own tileset: a TSX or TSJ file, or a map that uses some. May be repeated
    #[arg(long, value_name = "FILE")]
    tileset: Vec<PathBuf>,
    /// For an .ldtk file: the LDtk project to copy, and to paint the new levels with
    #[arg(long, value_name = "FILE")]
    project: Option<PathBuf>,
    /// Use the optional rules, biomes, tilesets and fields of this level of that project
    #[arg(long, value_name = "LEVEL", requires = "project")]
    like: Option<String>,
    #[command(flatten)]
    paints: Paints,
    /// Draw a PNG with this skin's pictures
    #[arg(long, value_name = "FILE", conflicts_with = "scale")]
    skin: Option<PathBuf>,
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

    pub fn art(&self) -> Art {
        Art {
            tilesets: self.tileset.clone(),
            project: self.project.clone(),
            like: self.like.clone(),
            paints: self.paints.flags(),
            skin: self.skin.clone(),
        }
    }

    /// Refuses a flag that the format would ignore.
    pub fn check(&self, format: Format) -> Result<()> {
        let is_scene = format == Format::Scene;
        let has_tileset = !self.tileset.is_empty();
        ensure!(!has_tileset || format.is_tiled(), "--tileset needs a Tiled map: .tmx or .tmj");
        ensure!(self.project.is_none() || format == Format::Ldtk, "--project needs an LDtk file to write: .ldtk");
        ensure!(self.skin.is_none() || format == Format::Png, "--skin needs a PNG to write");
        ensure!(
            !self.paints.are_given() || has_tileset || self.project.is_some(),
            "--paint and --paint-file need --tileset or --project"
        );
        ensure!(self.collision.is_none() || format.is_tiled(), "--collision needs a Tiled map: .tmx or .tmj");
        ensure!(
            self.solid.is_empty() || self.collision.is_some() || is_scene,
            "--solid needs --collision or --format scene"
        );
        ensure!(
            self.beyond.is_none() || has_tileset || self.skin.is_some() || is_scene,
            "--beyond needs --tileset, --skin or --format scene"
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
