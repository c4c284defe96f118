//! Which biome each tile is in.

use super::RecipeWorld;
use super::fields::{FRAYING, Fields, highest};
use super::noise::{blend, for_each_row};
use super::sheet::{SQUARE, Sheet};
use super::structure::SITE_REACH;
use crate::error::Result;
use crate::grid::{BitGrid, Ones, Point, Rect, pack};
use crate::memory::{self, Grow};
use crate::recipe::world::{Biomes, MOST_BIOMES};
use crate::sys::fastest;
use crate::world::WorldPoint;
use alloc::vec::Vec;
use core::convert::Infallible;

/// A square of at most a cell's side lies among three nodes on each axis.
const HEIGHTS_ON_STACK: usize = 3 * 3 * MOST_BIOMES;

/// The tiles of a sheet that each biome has.
pub struct BiomeMap<'a> {
    /// They cover the cells of the lattice that can reach the sheet.
    pub fields: Fields<'a>,
    /// Those that it has any of, each with its number, its tiles and the box round its squares.
    pub present: Vec<(usize, BitGrid, Rect)>,
}

impl BiomeMap<'_> {
    /// The tiles that are in any of some biomes, and a box round them, unless there are none.
    pub fn tiles_of(&self, biomes: Biomes) -> Result<Option<(BitGrid, Rect)>> {
        let mut chosen = self.present.iter().filter(|(biome, ..)| biomes >> biome & 1 != 0);
        let Some((_, first, bounds)) = chosen.next() else { return Ok(None) };
        let (mut tiles, mut bounds) = (first.try_clone()?, *bounds);
        for (_, more, more_bounds) in chosen {
            tiles.or(more);
            bounds = bounds.joined(*more_bounds);
        }
        Ok(Some((tiles, bounds)))
    }

    pub fn has(&self, biomes: Biomes, rect: Rect) -> bool {
        self.present.iter().any(|(biome, tiles, _)| biomes >> biome & 1 != 0 && tiles.any_in(rect))
    }
}

/// A biome for each tile of a square.
type Labels = [[u32; SQUARE as usize]; SQUARE as usize];

impl RecipeWorld<'_> {
    /// Whether a tile is well inside some biomes: the nearest node is theirs, and so is the tile before the finer fraying.
    /// `known` only saves time.
    #[inline]
    pub(super) fn is_roughly_in(&self, biomes: Biomes, at: WorldPoint, known: Option<&Fields>) -> bool {
        match known.filter(|fields| fields.covers(at)) {
            _ if biomes == Biomes::MAX => true,
            Some(fields) => fields.is_well_inside(biomes, at),
            None => self.fields_on_stack(at, 1).is_well_inside(biomes, at),
        }
    }

    /// For a square of at most a cell's side.
    fn fields_on_stack(&self, corner: WorldPoint, side: u32) -> Fields<'_, [f32; HEIGHTS_ON_STACK]> {
        let storage = |_| Ok::<_, Infallible>([0.0; HEIGHTS_ON_STACK]);
        let Ok(fields) = Fields::over(&self.biomes, corner, Rect::new(0, 0, side, side), storage);
        fields
    }

    pub(super) fn exact_biome(&self, at: WorldPoint) -> usize {
        let (corner, offset) = at.in_square();
        let fields = self.fields_on_stack(corner, SQUARE as u32 + 1);
        let mut heights = [[0.0; 4]; MOST_BIOMES];
        for (place, (dx, dy)) in [(0, 0), (1, 0), (0, 1), (1, 1)].into_iter().enumerate() {
            let here = fields.at_square_corner(corner.moved(Point::new(dx, dy).times(SQUARE)));
            heights.iter_mut().zip(here).for_each(|(heights, height)| heights[place] = height);
        }
        let mut labels = Labels::default();
        self.label(corner, &heights, &mut labels).unwrap_or(labels[offset.y as usize][offset.x as usize] as usize)
    }

    pub(super) fn biome_map(&self, sheet: Sheet) -> Result<BiomeMap<'_>> {
        fastest(
            #[inline(always)]
            |_| self.map_biomes(sheet),
        )
    }

    #[inline(always)]
    fn map_biomes(&self, sheet: Sheet) -> Result<BiomeMap<'_>> {
        let fields = Fields::over(&self.biomes, sheet.origin, sheet.whole.grown(SITE_REACH), memory::zeroed)?;
        let nodes = Rect::new(0, 0, sheet.whole.width / SQUARE as u32 + 1, sheet.whole.height / SQUARE as u32 + 1);
        let count = self.biomes.len();
        let mut at_nodes = memory::with_capacity(nodes.area() * count)?;
        nodes.points().for_each(|node| at_nodes.extend(fields.at_square_corner(sheet.to_world(node.times(SQUARE)))));
        let (mut map, mut heights) = (BiomeMap { fields, present: Vec::new() }, [[0.0; 4]; MOST_BIOMES]);
        let mut labels = Labels::default();
        for square in sheet.squares(sheet.whole) {
            let first = nodes.place_of(Point::new(square.x / SQUARE, square.y / SQUARE));
            let corners = [0, 1, nodes.width as usize, nodes.width as usize + 1].map(|step| first + step);
            for (biome, heights) in heights[..count].iter_mut().enumerate() {
                *heights = corners.map(|corner| at_nodes[corner * count + biome]);
            }
            match self.label(sheet.to_world(square.corner()), &heights, &mut labels) {
                Some(biome) => map.grid_for(biome, square, sheet)?.set_rect(square),
                None => {
                    let seen = labels.as_flattened().iter().fold(0_u32, |seen, label| seen | 1 << label);
                    for biome in Ones(seen.into()) {
                        let grid = map.grid_for(biome as usize, square, sheet)?;
                        for (y, row) in square.rows().zip(&labels) {
                            grid.set_bits(square.x, y, pack(row, |label| label == biome));
                        }
                    }
                }
            }
        }
        Ok(map)
    }

    /// `heights` are each biome's at the square's corners. Most squares have a clear winner at all four, which is
    /// returned. For the others, `labels` is written.
    #[inline(always)]
    fn label(&self, corner: WorldPoint, heights: &[[f32; 4]], labels: &mut Labels) -> Option<usize> {
        let heights = &heights[..self.biomes.len()];
        let leader = highest(heights.iter().map(|heights| heights[0]));
        let is_close = |&other: &usize| {
            let fraying = FRAYING[2] * (self.biomes[leader].slope + self.biomes[other].slope);
            (0..4).any(|corner| heights[leader][corner] - heights[other][corner] <= fraying)
        };
        let close = (0..heights.len()).filter(is_close);
        if close.clone().count() == 1 {
            return Some(leader);
        }
        let mut best = [[f32::MIN; SQUARE as usize]; SQUARE as usize];
        for place in close {
            let (biome, [a, b, c, d]) = (&self.biomes[place], heights[place]);
            let node = |at: Point| {
                let [across, down] = [at.x, at.y].map(|along| along as f32 / SQUARE as f32);
                blend(blend(a, b, across), blend(c, d, across), down) + biome.fraying(2, corner.moved(at))
            };
            for_each_row(Rect::new(0, 0, SQUARE as u32, SQUARE as u32), node, |y, row| {
                for ((label, best), &height) in labels[y as usize].iter_mut().zip(&mut best[y as usize]).zip(row) {
                    *label = if height > *best { place as u32 } else { *label };
                    *best = if height > *best { height } else { *best };
                }
            });
        }
        None
    }
}

impl BiomeMap<'_> {
    fn grid_for(&mut self, biome: usize, square: Rect, sheet: Sheet) -> Result<&mut BitGrid> {
        let place = self.present.iter().position(|known| known.0 == biome).unwrap_or(self.present.len());
        if place == self.present.len() {
            self.present.try_push((biome, sheet.grid()?, square))?;
        }
        let (_, grid, bounds) = &mut self.present[place];
        *bounds = bounds.joined(square);
        Ok(grid)
    }
}
