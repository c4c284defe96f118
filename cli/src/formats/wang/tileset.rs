//! One of the user's tilesets, and what its names stand for.

use crate::reading::{CellShape, ID_BITS, TiledSet, TilesetFile};
use anyhow::{Context, Result, bail, ensure};
use drunkard::Autotile;
use std::cmp::Reverse;

/// Leaves room below Tiled's flip bits for the ids of our own tileset, which come first.
pub const HIGHEST_PICTURE: u32 = ID_BITS / 2;

pub struct Tileset {
    pub file: TilesetFile,
    /// The skin's number for its tile 0.
    pub first: u32,
}

/// What in a tileset draws something.
#[derive(Clone, PartialEq)]
pub enum Drawing {
    /// The ids to pick among.
    Tiles(Vec<u32>),
    /// Autotiles, laid out as in their template, from this id at the top left.
    Block(Autotile, u32),
    /// A Wang set's place in the tileset, and a colour of it, from 1.
    Colour(usize, u8),
}

impl Tileset {
    pub fn set(&self) -> &TiledSet {
        &self.file.set
    }

    /// How many numbers it takes. A sheet takes whole rows.
    pub fn span(&self) -> u64 {
        let set = self.set();
        let listed = set.tiles.last().map_or(0, |tile| u64::from(tile.id) + 1);
        listed.max(u64::from(set.tilecount).next_multiple_of(set.columns.max(1).into()))
    }

    pub fn cell(&self) -> CellShape {
        let set = self.set();
        if set.grid.orientation == "isometric" {
            return CellShape { size: (set.grid.width, set.grid.height), is_isometric: true };
        }
        // A collection gives the size of its largest picture, which may be a tree. Its commonest is more likely a tile's.
        let mut sizes: Vec<_> = set.tiles.iter().map(|tile| set.size_of(tile.id)).collect();
        sizes.sort_unstable();
        let commonest = sizes.chunk_by(PartialEq::eq).min_by_key(|alike| Reverse(alike.len()));
        CellShape {
            size: commonest.map_or((set.tilewidth, set.tileheight), |alike| alike[0].into()),
            is_isometric: false,
        }
    }

    pub fn picture(&self, id: u32) -> i64 {
        i64::from(self.first) + i64::from(id)
    }

    pub fn odds(&self, id: u32) -> f64 {
        self.set().tile(id).and_then(|tile| tile.probability).unwrap_or(1.0).max(0.0)
    }

    pub fn has_tile(&self, id: u32) -> bool {
        let set = self.set();
        // A collection of separate images may have gaps. Its columns only say how Tiled lays it out.
        let exists = if set.image.is_none() { set.tile(id).is_some() } else { id < set.tilecount };
        exists && self.picture(id) <= HIGHEST_PICTURE.into()
    }

    pub fn of_class(&self, name: &str) -> Vec<u32> {
        let named = self.set().tiles.iter().filter(|tile| is_named(&tile.kind, name));
        named.map(|tile| tile.id).filter(|&id| self.has_tile(id)).collect()
    }

    /// Ids, or autotiles. `None` if the text is neither, and so must be a name.
    pub fn numbered(&self, text: &str) -> Result<Option<Drawing>> {
        if let Ok(ids) = text.split(',').map(|id| id.trim().parse()).collect::<Result<Vec<u32>, _>>() {
            if let Some(missing) = ids.iter().find(|&&id| !self.has_tile(id)) {
                bail!("the tileset has no tile {missing}");
            }
            return Ok(Some(Drawing::Tiles(ids)));
        }
        let (name, first) = text.split_once(':').unwrap_or((text, "0"));
        let Some(set) = Autotile::ALL.into_iter().find(|set| set.name() == name) else { return Ok(None) };
        self.block(set, first.parse().context("expected the id of the top left tile after the colon")?).map(Some)
    }

    fn block(&self, set: Autotile, first: u32) -> Result<Drawing> {
        let (count, columns) = (set.masks().len() as u32, self.set().columns);
        let across = if set == Autotile::Blob47 { 8 } else { 4 };
        let is_there = |index: u32| {
            let id = u64::from(first) + u64::from(index / across) * u64::from(columns) + u64::from(index % across);
            u32::try_from(id).is_ok_and(|id| self.has_tile(id))
        };
        let fits = columns >= across && first % columns <= columns - across && (0..count).all(is_there);
        ensure!(fits, "the tileset has no room for {count} tiles in rows of {across} from tile {first}");
        Ok(Drawing::Block(set, first))
    }

    pub fn named(&self, name: &str) -> Option<Drawing> {
        let sets = || self.set().wangsets.iter().enumerate();
        let colour = sets().find_map(|(place, set)| {
            let is_it = |colour: &str| is_named(colour, name) || is_named(&format!("{}/{colour}", set.name), name);
            let mut colours = (1..=u8::MAX).zip(&set.colors);
            colours.find(|(_, colour)| is_it(&colour.name)).map(|(number, _)| Drawing::Colour(place, number))
        });
        let class = || Some(self.of_class(name)).filter(|tiles| !tiles.is_empty()).map(Drawing::Tiles);
        let set = || sets().find(|(_, set)| is_named(&set.name, name) && !set.colors.is_empty());
        colour.or_else(class).or_else(|| set().map(|(place, _)| Drawing::Colour(place, 1)))
    }
}

pub fn is_named(name: &str, wanted: &str) -> bool {
    !name.is_empty() && name.eq_ignore_ascii_case(wanted)
}
