//! Where a batch goes, and in what form.

use crate::formats::{painting, scene};
use std::path::PathBuf;

pub struct Options {
    /// `None` for stdout.
    pub path: Option<PathBuf>,
    pub format: Format,
    /// Pixels per tile in a PNG. With `None`, the map decides.
    pub scale: Option<u32>,
    pub scene: scene::Options,
    /// The user's own tileset for a Tiled map.
    pub painting: Option<painting::Options>,
    /// The shapes in a Tiled map's layer of collisions.
    pub collision: Option<Collision>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Txt,
    Png,
    Csv,
    Json,
    Tmx,
    Tmj,
    Art,
    Scene,
}

impl Format {
    /// Whether it lists rooms, doors, stairs and things.
    pub fn has_details(self) -> bool {
        self == Self::Json || self.is_tiled()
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
