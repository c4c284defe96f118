//! The user's tilesets, and what in them draws each kind of tile or thing.

use super::tileset::{Drawing, HIGHEST_PICTURE, Tileset, is_named};
use crate::formats::paint_flags::PaintFlags;
use crate::reading::{Artwork, CellShape, Files, TilesetFile};
use anyhow::{Context, Result, anyhow};
use drunkard::Autotile;
use std::collections::BTreeMap;
use std::path::PathBuf;

/// The colours that a message suggests.
const MOST_LISTED: usize = 12;

pub struct Paints {
    pub(super) tilesets: Vec<Tileset>,
    pub(super) given: BTreeMap<String, Paint>,
    cell_of_map: Option<CellShape>,
}

#[derive(Clone, PartialEq)]
pub enum Paint {
    Nothing,
    /// With its tileset's place.
    From(usize, Drawing),
}

impl Paints {
    /// There must be at least one path.
    pub fn load(paths: &[PathBuf], flags: &PaintFlags, files: &Files) -> Result<Self> {
        let Artwork { tilesets: read, cell_of_map } = Artwork::read(paths, files)?;
        let mut tilesets: Vec<Tileset> = Vec::new();
        for file in read {
            let next = tilesets.last().map_or(0, |last| u64::from(last.first) + last.span());
            let first = u32::try_from(next).ok().filter(|&first| first <= HIGHEST_PICTURE);
            tilesets.push(Tileset { file, first: first.context("the tilesets have too many tiles in all")? });
        }
        let mut paints = Self { tilesets, given: BTreeMap::new(), cell_of_map };
        paints.given = flags.read(files, |text| paints.parse(text))?;
        Ok(paints)
    }

    /// Each tileset's file, with the number of its tile 0.
    pub fn files(&self) -> impl Iterator<Item = (&TilesetFile, u32)> {
        self.tilesets.iter().map(|tileset| (&tileset.file, tileset.first))
    }

    /// Walls may be taller than a cell, so the floor's tileset decides, unless a map has.
    pub(super) fn cell(&self) -> CellShape {
        let place = if let Some(Paint::From(place, _)) = self.of("floor") { place } else { 0 };
        self.cell_of_map.unwrap_or_else(|| self.tilesets[place].cell())
    }

    /// What the user gave for a kind, or else what has its name.
    pub(super) fn of(&self, kind: &str) -> Option<Paint> {
        self.given.get(kind).cloned().or_else(|| self.named(kind))
    }

    /// As `of`. But if the user paints walls with a colour called grass, walkable grass must not look like a wall.
    pub(super) fn of_tile(&self, name: &str, is_walkable: bool) -> Option<Paint> {
        let opposite = self.given.get(if is_walkable { "wall" } else { "floor" });
        self.given.get(name).cloned().or_else(|| self.named(name).filter(|paint| Some(paint) != opposite))
    }

    /// For a tile that has no paint, nor any stand-in.
    pub(super) fn complaint(&self, name: &str) -> anyhow::Error {
        let sets = self.tilesets.iter().flat_map(|tileset| &tileset.set().wangsets);
        let colours: Vec<_> =
            sets.flat_map(|set| &set.colors).take(MOST_LISTED).map(|colour| format!("{:?}", colour.name)).collect();
        let others = if colours.is_empty() { String::new() } else { format!(", or one of {}", colours.join(", ")) };
        anyhow!(
            "the tileset has nothing for {name}: give a Wang colour or a tile's class that name, or use --paint {name}=ID{others}"
        )
    }

    /// A kind's tileset and ids, if it is drawn with single tiles.
    pub(super) fn tiles_of(&self, kind: &str) -> Option<(&Tileset, Vec<u32>)> {
        let Some(Paint::From(place, Drawing::Tiles(ids))) = self.of(kind) else { return None };
        Some((&self.tilesets[place], ids))
    }

    fn named(&self, name: &str) -> Option<Paint> {
        self.tilesets.iter().enumerate().find_map(|(place, tileset)| Some(Paint::From(place, tileset.named(name)?)))
    }

    fn parse(&self, text: &str) -> Result<Paint> {
        const NO_NAME: &str = "the tileset has no Wang colour, class or Wang set of that name";
        if text == "nothing" {
            return Ok(Paint::Nothing);
        }
        let Some((place, rest)) = self.prefix_of(text) else {
            let numbered = self.tilesets[0].numbered(text)?.map(|drawing| Paint::From(0, drawing));
            return numbered.or_else(|| self.named(text)).context(NO_NAME);
        };
        let tileset = &self.tilesets[place];
        Ok(Paint::From(place, tileset.numbered(rest)?.or_else(|| tileset.named(rest)).context(NO_NAME)?))
    }

    /// The place of the tileset whose name begins the text, and what follows the colon. A tileset may well be called
    /// `blob47`, but `blob47:16` still means those autotiles.
    fn prefix_of<'t>(&self, text: &'t str) -> Option<(usize, &'t str)> {
        let (name, rest) = text.split_once(':')?;
        let is_template = Autotile::ALL.iter().any(|set| set.name() == name);
        let place = self.tilesets.iter().position(|tileset| is_named(&tileset.set().name, name))?;
        (!is_template || rest.parse::<u32>().is_err()).then_some((place, rest))
    }
}
