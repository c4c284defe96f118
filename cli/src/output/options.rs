//! Where a batch goes, and in what form.

use crate::formats::paint_flags::PaintFlags;
use crate::formats::scene;
use std::path::PathBuf;

pub struct Options {
    /// `None` for stdout.
    pub path: Option<PathBuf>,
    pub format: Format,
    /// Pixels per tile in a PNG. With `None`, the map decides.
    pub scale: Option<u32>,
    pub scene: scene::Options,
    pub art: Art,
    /// The shapes in a Tiled map's layer of collisions.
    pub collision: Option<Collision>,
}

/// The user's own art, to paint with.
pub struct Art {
    /// For a Tiled map.
    pub tilesets: Vec<PathBuf>,
    /// For an LDtk file, with the level of it to paint like.
    pub project: Option<PathBuf>,
    pub like: Option<String>,
    pub paints: PaintFlags,
    /// For a PNG.
    pub skin: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Txt,
    Png,
    Csv,
    Json,
    Tmx,
    Tmj,
    Ldtk,
    Art,
    Scene,
}

impl Format {
    /// Whether it lists rooms, doors, stairs and things.
    pub fn has_details(self) -> bool {
        matches!(self, Self::Json | Self::Ldtk) || self.is_tiled()
    }

    pub fn is_tiled(self) -> bool {
        matches!(self, Self::Tmx | Self::Tmj)
    }
}

#[derive(Clone, Copy)]
pub enum Collision {
    Rects,
    Outlines,
}
