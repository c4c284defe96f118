//! Getting maps from the library.

use crate::args;
use crate::formats::KINDS;
use anyhow::{Context, Result};
use drunkard::{
    Door, Drunkard, GenerateOptions, LegendEntry, NO_ROOM, Placement, Rect, Style, VaultOptions, World, WorldOptions,
    WorldPoint, WorldStyle,
};
use std::ops::Deref;
use std::path::Path;

/// The tiles, with whatever the library knows of their rooms, and how to make them again.
pub struct Map {
    carved: Drunkard<'static>,
    pub recipe: Option<Recipe>,
}

#[derive(Clone, Copy)]
pub struct Recipe {
    pub style: &'static str,
    pub seed: u32,
    /// For a world: the top left tile, and the chunk size.
    pub region: Option<(WorldPoint, u32)>,
}

impl Deref for Map {
    type Target = Drunkard<'static>;

    fn deref(&self) -> &Self::Target {
        &self.carved
    }
}

impl Map {
    pub fn rows(&self) -> impl Iterator<Item = &[u32]> {
        self.tiles().chunks(self.width() as usize)
    }

    /// A level's doors, or where there is no list of them, the door tiles.
    pub fn all_doors(&self) -> Vec<Door> {
        if !self.rooms().is_empty() {
            return self.doors().into();
        }
        let (door, points) = (self.palette().door, Rect::new(0, 0, self.width(), self.height()).points());
        let doors = points.zip(self.tiles()).filter(|&(_, &tile)| tile == door);
        doors.map(|(at, _)| Door { at, room: NO_ROOM, other_room: NO_ROOM }).collect()
    }

    /// Copies the tiles of a part, and nothing else.
    fn cropped(map: &Drunkard, part: Rect) -> Result<Self> {
        let mut carved = Drunkard::new(part.width, part.height)?;
        carved
            .tiles_mut()
            .iter_mut()
            .zip(part.points().flat_map(|point| map.tile(point)))
            .for_each(|(to, tile)| *to = tile);
        Ok(Self { carved, recipe: None })
    }

    pub fn try_clone(&self) -> Result<Self> {
        Self::cropped(self, Rect::new(0, 0, self.width(), self.height()))
    }
}

pub fn level(style: Style, (width, height): (u32, u32), seed: u32, options: &GenerateOptions) -> Result<Map> {
    let mut carved = Drunkard::new(width, height)?;
    carved.set_seed(seed);
    carved.generate(style, options)?;
    Ok(Map { carved, recipe: Some(Recipe { style: style.name(), seed, region: None }) })
}

pub fn world(args: &args::World, seed: u32) -> Result<Map> {
    let &args::World { region: (corner, width, height), style, chunk: chunk_size, density, .. } = args;
    let world = World::new(WorldOptions { seed, style, chunk_size, density, ..Default::default() })?;
    let mut carved = Drunkard::new(width, height)?;
    world.write_rect(corner, width, height, carved.tiles_mut())?;
    let style = if style == WorldStyle::Cave { "cave" } else { "rooms" };
    Ok(Map { carved, recipe: Some(Recipe { style, seed, region: Some((corner, chunk_size)) }) })
}

/// Reads a text map as the library reads a vault.
pub fn read(path: &Path) -> Result<Map> {
    let read = || {
        let text = if path == Path::new("-") {
            std::io::read_to_string(std::io::stdin())
        } else {
            std::fs::read_to_string(path)
        }?;
        let lines = text.split(['\r', '\n']);
        let width = lines.clone().map(|line| line.chars().count()).max().unwrap_or(0);
        let mut map = Drunkard::new(width.try_into()?, lines.count().try_into()?)?;
        let legend: Vec<_> = (0..).zip(KINDS).map(|(tile, kind)| LegendEntry::new(kind.symbol.into(), tile)).collect();
        let bounds = map.stamp_vault(
            &text,
            &VaultOptions { legend: &legend, placement: Placement::AtPoint, ..Default::default() },
        )?;
        Map::cropped(&map, bounds)
    };
    read().with_context(|| format!("cannot read {path:?}"))
}
