//! The layers that draw a map: the floor under everything, then each set of autotiles, then single tiles.

use super::paints::{Paint, Paints, is_named};
use super::variants::{self, Variant};
use super::wang::{Colours, Terrain};
use anyhow::{Context, Result};
use drunkard::{Autotile, Beyond, NO_TILE, Rect, Solids};
use drunkard_formats::kinds::is_printable;
use drunkard_formats::maps::Map;
use drunkard_formats::solids;
use drunkard_formats::tiled::{Cells, TileLayer};
use fnv::FnvHashMap;

pub struct Painter<'a> {
    pub map: &'a Map,
    pub paints: &'a Paints,
    /// For each of the map's kinds.
    pub of_kinds: Vec<Paint>,
    pub floor: Paint,
    pub window: Rect,
    pub beyond: Beyond,
    pub first_id: u32,
}

/// What a cell of a Wang set's layer should show.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Wanted {
    round: Colours,
    /// The tile's own colour. A cell on a corner has none.
    own: u8,
}

impl Painter<'_> {
    pub fn layers(&self, warnings: &mut Vec<String>) -> Result<Vec<TileLayer>> {
        let mut layers = Vec::new();
        if let Paint::Tiles(floor) = &self.floor {
            layers.push(self.single_tiles("floor", |paint| (*paint != Paint::Nothing).then_some(floor)));
        }
        let mut order: Vec<_> = (0..self.of_kinds.len()).collect();
        // Walls go over water's banks.
        order.sort_by_key(|&kind| (self.of_kinds[kind] != self.floor, kind == self.wall()));
        let mut done: Vec<&Paint> = Vec::new();
        for kind in order {
            let paint = &self.of_kinds[kind];
            if done.iter().any(|earlier| share_a_layer(earlier, paint)) {
                continue;
            }
            done.push(paint);
            match *paint {
                Paint::Block(set, first) => layers.push(self.block(paint, set, first)?),
                Paint::Colour(set, _) => layers.push(self.terrain(set, warnings)?),
                Paint::Nothing | Paint::Tiles(_) => {}
            }
        }
        layers.push(self.single_tiles("details", |paint| match paint {
            Paint::Tiles(tiles) if *paint != self.floor => Some(tiles),
            _ => None,
        }));
        layers.retain(|layer| matches!(&layer.cells, Cells::Ids { ids, .. } if ids.iter().any(|&id| id != 0)));
        Ok(layers)
    }

    fn wall(&self) -> usize {
        self.map.kind_named("wall").unwrap_or(0) as usize
    }

    /// What is solid beyond the edge is wall, and so is no part of a lake.
    fn solids(&self, is_solid: impl Fn(usize) -> bool) -> Result<Solids> {
        let is_open = self.beyond == Beyond::Solid && !is_solid(self.wall());
        solids::of_kinds(self.map, is_solid, if is_open { Beyond::Open } else { self.beyond })
    }

    fn pick(&self, variants: &[Variant], place: usize, columns: usize) -> u32 {
        let region = self.map.origin.as_ref().and_then(|origin| origin.region);
        let (left, top) = region.map_or((0, 0), |(corner, _)| (corner.x, corner.y));
        let x = left.wrapping_add(i64::from(self.window.x) + (place % columns) as i64);
        let y = top.wrapping_add(i64::from(self.window.y) + (place / columns) as i64);
        if variants.is_empty() { 0 } else { self.first_id + variants::pick(variants, (x, y)) }
    }

    fn single_tiles<'p>(&'p self, name: &str, tiles_of: impl Fn(&'p Paint) -> Option<&'p Vec<Variant>>) -> TileLayer {
        let tiles: Vec<_> = self.of_kinds.iter().map(|paint| tiles_of(paint).map_or(&[][..], Vec::as_slice)).collect();
        let columns = self.window.width as usize;
        let cells = Cells::of_window(self.map, self.window, |place, kind| self.pick(tiles[kind], place, columns));
        TileLayer { name: name.into(), is_visible: true, is_dual: false, cells }
    }

    /// It is named for the first kind that has the paint.
    fn block(&self, paint: &Paint, set: Autotile, first: u32) -> Result<TileLayer> {
        let has_paint = |kind: usize| self.of_kinds[kind] == *paint;
        let is_on_floor =
            |kind: usize| self.map.kinds[kind].is_walkable && matches!(self.of_kinds[kind], Paint::Tiles(_));
        let solids = self.solids(|kind| has_paint(kind) || (*paint == self.floor && is_on_floor(kind)))?;
        let id_of = |index: u8| {
            let is_empty = index == NO_TILE || (set == Autotile::Dual && index == 0);
            if is_empty { 0 } else { self.first_id + self.paints.in_block(set, first, index) as u32 }
        };
        let ids = solids.autotile(set)?.into_iter().map(id_of).collect();
        let name = (0..self.of_kinds.len()).find(|&kind| has_paint(kind)).map_or("", |kind| &self.map.kinds[kind].name);
        Ok(layer(name, set, ids, solids.autotile_size(set).0 as usize))
    }

    fn terrain(&self, place: usize, warnings: &mut Vec<String>) -> Result<TileLayer> {
        let set = &self.paints.tileset.wangsets[place];
        let terrain = Terrain::new(set, self.paints).with_context(|| format!("the Wang set {:?}", set.name))?;
        let ground = self.ground_in(place);
        let is_floor_elsewhere = colour_in(&self.floor, place).is_none();
        let (cells, columns) = self.wanted(place, ground, terrain.like)?;

        let mut matches = FnvHashMap::default();
        let mut ids = vec![0; cells.len()];
        let mut is_exact = true;
        for (place, (wanted, id)) in cells.into_iter().zip(&mut ids).enumerate() {
            let is_bare = |colour: &u8| *colour == 0 || (*colour == ground && is_floor_elsewhere);
            if !(is_bare(&wanted.own) && wanted.round.iter().all(is_bare)) {
                let found = matches.entry(wanted).or_insert_with(|| terrain.find(wanted.round, wanted.own));
                is_exact &= found.is_exact;
                *id = self.pick(&found.variants, place, columns);
            }
        }
        if !is_exact {
            warnings.push(format!(
                "the Wang set {:?} lacks tiles that a map needs, so the closest ones are used in their place",
                set.name
            ));
        }
        Ok(layer(&set.name, terrain.like, ids, columns))
    }

    /// The set's colour for floor, or 0. Two sets often share one by name, as in grass to rock and grass to water.
    fn ground_in(&self, set: usize) -> u8 {
        let sets = &self.paints.tileset.wangsets;
        let name = match self.floor {
            Paint::Colour(own_set, colour) if own_set == set => return colour,
            Paint::Colour(other_set, colour) => &sets[other_set].colors[usize::from(colour) - 1].name,
            _ => "floor",
        };
        let mut colours = (1..=u8::MAX).zip(&sets[set].colors);
        colours.find(|(_, colour)| is_named(&colour.name, name)).map_or(0, |(number, _)| number)
    }

    /// The cells, and how many are in a row. The colours are stacked, from the ground up to the wall's, and each is
    /// autotiled with all that lie on it. So where two meet, the side or corner between them has the lower.
    fn wanted(&self, set: usize, ground: u8, like: Autotile) -> Result<(Vec<Wanted>, usize)> {
        let colour_of =
            |paint: &Paint| if *paint == Paint::Nothing { 0 } else { colour_in(paint, set).unwrap_or(ground) };
        let colours: Vec<_> = self.of_kinds.iter().map(colour_of).collect();
        let height = |colour: u8| (colour != 0, colour != ground, colour == colours[self.wall()], colour);
        let mut stack: Vec<_> = colours.iter().copied().filter(|&colour| colour != 0).collect();
        stack.sort_by_key(|&colour| height(colour));
        stack.dedup();

        let (mut cells, mut columns) = (Vec::new(), 1);
        for colour in stack {
            let solids = self.solids(|kind| height(colours[kind]) >= height(colour))?;
            let indices = solids.autotile(like)?;
            columns = solids.autotile_size(like).0 as usize;
            cells.resize(indices.len(), Wanted::default());
            for (cell, index) in cells.iter_mut().zip(indices).filter(|&(_, index)| index != NO_TILE) {
                let mask = like.masks()[usize::from(index)];
                (0..8).filter(|place| mask >> place & 1 == 1).for_each(|place| cell.round[place] = colour);
                cell.own = if like == Autotile::Dual { 0 } else { colour };
            }
        }
        Ok((cells, columns))
    }
}

fn colour_in(paint: &Paint, set: usize) -> Option<u8> {
    match *paint {
        Paint::Colour(own_set, colour) if own_set == set => Some(colour),
        _ => None,
    }
}

fn share_a_layer(one: &Paint, other: &Paint) -> bool {
    one == other || matches!(*one, Paint::Colour(set, _) if colour_in(other, set).is_some())
}

fn layer(name: &str, set: Autotile, ids: Vec<u32>, columns: usize) -> TileLayer {
    // A name from JSON may have characters that XML cannot hold.
    let name = name.chars().filter(|&letter| is_printable(letter) || letter == ' ').collect();
    TileLayer { name, is_visible: true, is_dual: set == Autotile::Dual, cells: Cells::Ids { ids, columns } }
}
