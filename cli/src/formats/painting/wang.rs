//! Finding the tile of a Wang set that has certain colours round it.

use super::paints::Paints;
use super::variants::Variant;
use crate::reading::{WangSet, WangTile};
use anyhow::{Context, Result, bail, ensure};
use drunkard::Autotile;
use std::collections::BTreeMap;

/// A colour for each side and corner, clockwise from the top, as the library's masks run too. 0 is none.
pub type Colours = [u8; 8];
type Tile = (Colours, Variant);

// Tiled's bits of an id. It applies them from the lowest.
const SWAP_AXES: u32 = 1 << 29;
const FLIP_VERTICALLY: u32 = 1 << 30;
const FLIP_HORIZONTALLY: u32 = 1 << 31;

pub struct Terrain {
    /// The autotiles that tell the same neighbours apart.
    pub like: Autotile,
    tiles: Vec<Tile>,
    /// For each colour, the pictures of it standing alone. No side or corner has the colour, so the set cannot say.
    alone: BTreeMap<u8, Vec<Tile>>,
}

pub struct Match {
    /// If there are none, the cell stays empty.
    pub variants: Vec<Variant>,
    pub is_exact: bool,
}

impl Terrain {
    pub fn new(set: &WangSet, paints: &Paints) -> Result<Self> {
        let like = match &*set.kind {
            "corner" => Autotile::Dual,
            "edge" => Autotile::Edge16,
            "mixed" => Autotile::Blob47,
            _ => bail!("it must be a corner, edge or mixed set, as Tiled 1.5 and later save them"),
        };
        let read = |tile: &WangTile| {
            ensure!(paints.has_tile(tile.tileid), "the tileset has no tile {}", tile.tileid);
            let colours = colours_of(tile, like).with_context(|| format!("tile {} needs 8 colours", tile.tileid))?;
            Ok((colours, paints.variant(tile.tileid)))
        };
        let mut tiles = set.wangtiles.iter().map(read).collect::<Result<Vec<_>>>()?;
        ensure!(!tiles.is_empty(), "it has no tiles");

        let mut alone = BTreeMap::new();
        for (number, colour) in (1..=u8::MAX).zip(&set.colors).filter(|_| like != Autotile::Dual) {
            let icon = colour.tile.and_then(|id| u32::try_from(id).ok()).filter(|&id| paints.has_tile(id));
            let named = paints.of_class(&colour.name).into_iter().chain(icon.map(|id| paints.variant(id)));
            let in_set = |picture: Variant| tiles.iter().copied().find(|(_, tile)| tile.id == picture.id);
            let mut pictures: Vec<_> = named.map(|picture| in_set(picture).unwrap_or(([0; 8], picture))).collect();
            pictures.retain(|(has, _)| !has.contains(&number));
            if !pictures.is_empty() {
                tiles.retain(|tile| !pictures.contains(tile));
                alone.insert(number, with_flips(&pictures, paints));
            }
        }
        Ok(Self { like, tiles: with_flips(&tiles, paints), alone })
    }

    /// The nearest tiles, unflipped if that is as near. They show the cell's own colour, unless that is 0.
    pub fn find(&self, wanted: Colours, own: u8) -> Match {
        let alone = self.alone.get(&own).filter(|_| !wanted.contains(&own));
        let tiles = alone.unwrap_or(&self.tiles);
        let fault = |(has, tile): &Tile| {
            let wrong = has.iter().zip(wanted).filter(|&(&has, wanted)| has != wanted).count();
            (own != 0 && !has.contains(&own), wrong, tile.id >= SWAP_AXES)
        };
        let least = tiles.iter().map(fault).min();
        let nearest = tiles.iter().filter(|tile| Some(fault(tile)) == least);
        let is_exact = alone.is_some() || matches!(least, Some((false, 0, _)));
        Match { variants: nearest.map(|&(_, tile)| tile).collect(), is_exact }
    }
}

fn with_flips(tiles: &[Tile], paints: &Paints) -> Vec<Tile> {
    let flipped =
        |flips: u32| tiles.iter().map(move |&(has, tile)| (flip(has, flips), Variant { id: tile.id | flips, ..tile }));
    allowed_flips(paints).flat_map(flipped).collect()
}

/// Tiled keeps colours in places that the set's type does not use, so those are cleared.
fn colours_of(tile: &WangTile, like: Autotile) -> Option<Colours> {
    let colours: Colours = serde_json::from_value(tile.wangid.clone()).ok()?;
    let used = like.masks().last()?;
    Some(std::array::from_fn(|place| if used >> place & 1 == 1 { colours[place] } else { 0 }))
}

fn allowed_flips(paints: &Paints) -> impl Iterator<Item = u32> {
    let allowed = paints.tileset.transformations;
    (0..8).map(|bits| bits * SWAP_AXES).filter(move |&flips: &u32| {
        if allowed.rotate {
            // Two mirrorings make a turn, and turns make any mirroring from any other.
            return flips.count_ones() % 2 == 0 || allowed.hflip || allowed.vflip;
        }
        let lacks = |flip: u32| flips & flip == 0;
        lacks(SWAP_AXES) && (allowed.hflip || lacks(FLIP_HORIZONTALLY)) && (allowed.vflip || lacks(FLIP_VERTICALLY))
    })
}

fn flip(mut colours: Colours, flips: u32) -> Colours {
    // Each is a mirror through one of the eight places: the top left, the right or the top.
    for (flip, axis) in [(SWAP_AXES, 7), (FLIP_VERTICALLY, 2), (FLIP_HORIZONTALLY, 0)] {
        if flips & flip != 0 {
            colours = std::array::from_fn(|place| colours[(2 * axis + 8 - place) % 8]);
        }
    }
    colours
}
