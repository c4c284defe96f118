//! Making trails and discs look like caves.

use super::RecipeWorld;
use super::biomes::BiomeMap;
use super::noise::{Noise, set_where_positive, speck};
use super::sheet::{GROWTH, Sheet};
use crate::error::Result;
use crate::grid::BitGrid;
use crate::recipe::world::Structure;
use crate::rng::key_of;

// Worlds depend on these.
/// The size of the soft places in rock.
const SOFTNESS_SCALE: u32 = 7;
/// How much softness varies from one node to the next, besides.
const GRAIN: f32 = 0.5;
/// Raising this leaves less of the rock soft.
const HARDNESS: f32 = 0.2;

impl RecipeWorld<'_> {
    /// Widens trails and chambers by a tile, and outside built biomes lets them eat into soft rock.
    pub(super) fn weathered(&self, sheet: Sheet, biomes: &BiomeMap, rough: BitGrid) -> Result<BitGrid> {
        let natural = self.biomes_where(|biome| !matches!(biome.structure, Structure::Rooms | Structure::Halls));
        let Some((natural_tiles, bounds)) = biomes.tiles_of(natural)? else { return Ok(rough) };
        let mut open = rough;
        let mut spare = sheet.grid()?;
        open.spread_into(&natural_tiles, &mut spare);

        let key = self.key ^ key_of("softness");
        let (softness, mut soft) = (Noise::new(key, SOFTNESS_SCALE), sheet.grid()?);
        set_where_positive(&mut soft, bounds.overlap(sheet.live), |at| {
            let at = sheet.to_world(at);
            softness.hills(at) + GRAIN * speck(key, at.x, at.y) - HARDNESS
        });
        soft.and(&natural_tiles);
        for step in 0..GROWTH {
            // A cramped biome stops sooner.
            let has_stopped =
                |biome: usize| (self.biomes[biome].options.openness * f64::from(GROWTH) + 0.5) as u32 == step;
            biomes
                .present
                .iter()
                .filter(|present| has_stopped(present.0))
                .for_each(|(_, tiles, _)| soft.and_not(tiles));
            open.spread_into(&soft, &mut spare);
        }

        // Specks and spurs of rock go: those with open tiles on three sides.
        let specks = open.derive(|x, y| {
            let [a, b, c, d] = [(-1, 0), (1, 0), (0, -1), (0, 1)].map(|(dx, dy)| open.bits_at(x + dx, y + dy));
            (a & b & (c | d) | c & d & (a | b)) & natural_tiles.bits_from(x, y)
        })?;
        open.or(&specks);
        Ok(open)
    }
}
