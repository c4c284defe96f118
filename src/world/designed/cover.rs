//! What lies on the floor: patches, single tiles and pillars.

use super::biomes::BiomeMap;
use super::noise::{DEVIATION, Noise, set_where_positive};
use super::sheet::{SQUARE, Sheet};
use super::{RecipeWorld, Terrain};
use crate::error::Result;
use crate::grid::{BitGrid, Rect};
use crate::memory::Grow;
use crate::recipe::world::{Shape, Structure, TerrainOptions};
use crate::world::WorldPoint;
use alloc::vec::Vec;

// Worlds depend on these.
/// The gap between pillars is this much wider than the body.
const AISLE: u32 = 2;
/// Covering every tile would take endless throws.
const FULLEST_SCATTER: f64 = 0.99;
/// A logistic curve that is this much steeper follows the normal one.
const LOGISTIC: f32 = 1.7;

impl Terrain<'_> {
    #[inline(always)]
    fn share_at(&self, at: WorldPoint) -> f64 {
        match self.part.tuning.is_gradual {
            true => self.part.tuning.at::<TerrainOptions>(at.distance(), self.key).share,
            false => self.options.share,
        }
    }
}

impl RecipeWorld<'_> {
    /// The tiles of each entry, in order. Those that are unwalkable, and pillars, are taken out of `open`.
    pub(super) fn cover(&self, sheet: Sheet, biomes: &BiomeMap, open: &mut BitGrid) -> Result<Vec<(BitGrid, u32)>> {
        let mut cover = Vec::new();
        let mut obstacles = self.pillars(sheet, biomes)?;
        for terrain in
            self.terrain.iter().filter(|terrain| matches!(terrain.options.shape, Shape::Patches | Shape::Scatter))
        {
            let Some((home, bounds)) = biomes.tiles_of(terrain.part.biomes)? else { continue };
            let (tile, mut tiles) = (terrain.options.tile.0, sheet.grid()?);
            // Only obstacles matter to their neighbours.
            let bounds = if self.is_walkable(tile) { bounds.overlap(sheet.core) } else { bounds };
            match terrain.options.shape {
                _ if bounds.is_empty() => continue,
                Shape::Patches => patches(terrain, sheet, bounds, &mut tiles),
                _ => self.scatter(terrain, sheet, bounds, &mut tiles),
            }
            tiles.and(&home);
            tiles.and(open);
            if !self.is_walkable(tile) {
                obstacles.or(&tiles);
            }
            cover.try_push((tiles, tile))?;
        }
        if obstacles.is_empty() {
            return Ok(cover);
        }
        let standing = self.with_a_way_round(&obstacles, open)?;
        open.and_not(&standing);
        cover.iter_mut().for_each(|(tiles, tile)| tiles.and(if self.is_walkable(*tile) { open } else { &standing }));
        Ok(cover)
    }

    fn scatter(&self, terrain: &Terrain, sheet: Sheet, bounds: Rect, tiles: &mut BitGrid) {
        // An obstacle stands only if no other is within the body's reach, so any more would leave fewer.
        let most_obstacles = 1.0 / f64::from((2 * self.body + 1).pow(2));
        let throws_per_tile = |share: f64| match self.is_walkable(terrain.options.tile.0) {
            // Some land on the same tile.
            true => -libm::log(1.0 - share.min(FULLEST_SCATTER)),
            false => share.min(most_obstacles),
        };
        for square in sheet.squares(bounds) {
            let corner = sheet.to_world(square.corner());
            let mut dice = self.dice(terrain.key, [corner.x, corner.y]);
            let count =
                (throws_per_tile(terrain.share_at(corner)) * f64::from(SQUARE * SQUARE) + dice.uniform()) as u32;
            (0..count).for_each(|_| tiles.set(square.point_at(dice.below(square.area() as u32))));
        }
    }

    /// Rows of them, all through the biomes of halls.
    fn pillars(&self, sheet: Sheet, biomes: &BiomeMap) -> Result<BitGrid> {
        let halls = self.biomes_where(|biome| biome.structure == Structure::Halls);
        let Some((home, _)) = biomes.tiles_of(halls)? else { return sheet.grid() };
        let period = i64::from(self.body + AISLE + 1);
        let row = (0..64).step_by(period as usize).fold(0_u64, |row, x| row | 1 << x);
        let [left, top] = [sheet.origin.x, sheet.origin.y].map(|start| start.rem_euclid(period) as i32);
        let period = period as i32;
        home.derive(|x, y| {
            if (top + y) % period == 0 { home.bits_from(x, y) & row << (-left - x).rem_euclid(period) } else { 0 }
        })
    }

    /// The obstacles that the body can go all round. Those cut nothing off.
    fn with_a_way_round(&self, obstacles: &BitGrid, open: &BitGrid) -> Result<BitGrid> {
        let reach = self.body as i32;
        let mut clear = open.try_clone()?;
        clear.and_not(obstacles);
        let beside = clear.derive(|x, y| {
            (1..=reach).fold(!0, |all, dx| all & clear.bits_from(x - dx, y) & clear.bits_from(x + dx, y))
        })?;
        clear.and(&beside);
        let mut standing = clear
            .derive(|x, y| (1..=reach).fold(!0, |all, dy| all & clear.bits_at(x, y - dy) & clear.bits_at(x, y + dy)))?;
        [&beside, obstacles, open].into_iter().for_each(|grid| standing.and(grid));
        Ok(standing)
    }
}

fn patches(terrain: &Terrain, sheet: Sheet, bounds: Rect, tiles: &mut BitGrid) {
    // What the field must be raised by for that share of it to be above 0.
    let rise_for = |share: f64| (DEVIATION / LOGISTIC * libm::logf((share / (1.0 - share)) as f32)).clamp(-2.0, 2.0);
    let (field, usual) = (Noise::new(terrain.key, terrain.options.size), rise_for(terrain.options.share));
    set_where_positive(tiles, bounds, |at| {
        let at = sheet.to_world(at);
        field.at(at) + if terrain.part.tuning.is_gradual { rise_for(terrain.share_at(at)) } else { usual }
    });
}
