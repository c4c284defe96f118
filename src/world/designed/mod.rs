//! Worlds from recipes. Like the plain ones, they are made of features that are each a pure function of the seed and a
//! place, and any rectangle replays those that can reach it. `drawing` has the order.

mod biomes;
mod cover;
mod drawing;
mod fields;
mod finding;
mod noise;
mod pools;
mod rivers;
mod ruins;
mod sheet;
mod siting;
mod structure;
mod things;
mod weathering;

pub use finding::Whereabouts;
pub use noise::Noise;
pub use things::{WorldThing, WorldThings};

use super::lattice::Lattice;
use super::{Chunk, Edits, WorldPoint};
use crate::error::{Error, Result};
use crate::grid::{Point, Rect, checked_area};
use crate::memory::{self, Grow};
use crate::recipe::world::{BiomeOptions, Biomes, LandmarkOptions, Part, Shape, TerrainOptions, WorldPlan};
use crate::recipe::{MAX_SEED, Recipe, Tiles};
use crate::rng::{Dice, mix};
use alloc::vec::Vec;
use fields::Biome;
use rivers::Rivers;
use sheet::{Page, Sheet};
use siting::{Flight, Grid, Kind, pool_reach};

/// A large rectangle is drawn in sheets of at most this side, whose grids stay in the processor's cache.
const LARGEST_SHEET: i64 = 256;

/// One floor of an endless world that a recipe designs. It stores no tiles, so any part can be asked for in any order,
/// from any thread.
///
/// Every walkable tile reaches every other by four-way steps, within 128 tiles of any rectangle that holds both.
///
/// ```
/// use drunkard::{Chunk, Recipe, RecipeWorld, WorldLayers, WorldPoint, WorldThings};
///
/// let mut recipe = Recipe::built_in("underworld")?;
/// recipe.set_number("depth", 3.0)?;
/// let world = RecipeWorld::new(&recipe, 7)?;
///
/// let (mut tiles, mut things) = ([0; 64 * 64], WorldThings::default());
/// let layers = WorldLayers { tiles: Some(&mut tiles), things: Some(&mut things), ..Default::default() };
/// world.write_chunk(Chunk::new(-3, 1_000_000), layers)?;
/// assert!(things.iter().all(|thing| thing.at.x < 0));
/// assert!(world.nearest("keep", WorldPoint::new(0, 0))?.is_some());
/// # Ok::<(), drunkard::RecipeError>(())
/// ```
pub struct RecipeWorld<'a> {
    plan: &'a WorldPlan,
    tiles: &'a Tiles,
    body: u32,
    edits: Option<&'a Edits>,
    /// Of this floor.
    key: u64,
    lattice: Lattice,
    biomes: Vec<Biome<'a>>,
    terrain: Vec<Terrain<'a>>,
    rivers: Vec<Rivers<'a>>,
    /// In the order in which they get their way.
    grids: Vec<Grid<'a>>,
    /// The stairs up, and the stairs down.
    flights: [Option<Flight>; 2],
}

/// An entry of terrain, as one world has it.
#[derive(Clone, Copy)]
struct Terrain<'a> {
    part: &'a Part,
    key: u64,
    /// At the origin.
    options: TerrainOptions,
}

/// What to write of a rectangle. Each is optional.
#[derive(Default)]
pub struct WorldLayers<'a> {
    /// A value for each tile, row by row.
    pub tiles: Option<&'a mut [u32]>,
    /// Each tile's place in [`Recipe::biomes`], row by row.
    pub biomes: Option<&'a mut [u32]>,
    /// What it held is replaced.
    pub things: Option<&'a mut WorldThings>,
}

impl<'a> RecipeWorld<'a> {
    /// The floor that the recipe's parameter `depth` names, for a seed up to [`MAX_SEED`]. It takes a few microseconds.
    pub fn new(recipe: &'a Recipe, seed: u64) -> Result<Self> {
        let (plan, tiles) = recipe.world().ok_or(Error::NotAWorld)?;
        Error::Seed.unless(seed <= MAX_SEED)?;
        let (depth, body) = (plan.depth, recipe.design().body);
        let key = mix(mix(seed) ^ u64::from(depth));
        let flight_below = |upper: u32, tile: u32| {
            let stairs = plan.stairs.filter(|stairs| (stairs.top..stairs.bottom).contains(&upper));
            stairs.map(|stairs| Flight::below(upper, mix(seed), stairs.every, tile))
        };
        let up = depth.checked_sub(1).and_then(|above| flight_below(above, tiles.palette.stairs_up));
        let terrain = memory::collect(plan.terrain.iter().map(|part| {
            let key = mix(key ^ part.key);
            Terrain { part, key, options: part.tuning.at(0.0, key) }
        }))?;
        // They take the two axes by turns, so that they cross.
        let rivers = terrain.iter().filter(|terrain| terrain.options.shape == Shape::River);
        let mut world = Self {
            plan,
            tiles,
            body,
            edits: None,
            key,
            lattice: Lattice::for_recipes(key),
            biomes: memory::collect(plan.biomes.iter().map(|part| Biome::new(part, mix(key ^ part.key))))?,
            rivers: memory::collect(
                (key as u8 as usize..).zip(rivers).map(|(turn, &terrain)| Rivers::new(terrain, turn % 2 == 0)),
            )?,
            terrain,
            grids: Vec::new(),
            flights: [up, flight_below(depth, tiles.palette.stairs_down)],
        };
        world.grids = world.lay_out_grids()?;
        Ok(world)
    }

    /// The same floor, as the player has left it: with the changed tiles, and without the things that were taken.
    pub fn with_edits(self, edits: &'a Edits) -> Self {
        Self { edits: Some(edits), ..self }
    }

    /// Landmarks, and then lakes and chasms.
    fn lay_out_grids(&self) -> Result<Vec<Grid<'a>>> {
        let mut grids = Vec::new();
        for (place, landmark) in self.plan.landmarks.iter().enumerate() {
            let (part, (width, height)) = (&landmark.part, landmark.piece.art.size);
            let (key, reach) = (mix(self.key ^ part.key), width.max(height) / 2 + self.apron());
            let spacing = part.tuning.at::<LandmarkOptions>(0.0, key).spacing;
            grids.try_push(Grid::new(
                Kind::Landmark(place),
                part,
                key,
                reach,
                spacing,
                LandmarkOptions::default().every,
            ))?;
        }
        for (place, &Terrain { part, key, options }) in self.terrain.iter().enumerate() {
            if matches!(options.shape, Shape::Lake | Shape::Chasm) {
                let largest = part.tuning.numbers("size").fold(options.size, |largest, size| largest.max(size as u32));
                let reach = pool_reach(largest) + self.body;
                grids.try_push(Grid::new(Kind::Pool(place), part, key, reach, 0, TerrainOptions::default().every))?;
            }
        }
        grids.retain(|grid| !grid.is_empty());
        Ok(grids)
    }

    /// A chunk's side, in tiles. The tiles do not depend on it.
    pub fn chunk_size(&self) -> u32 {
        self.plan.chunk_size
    }

    /// Writes a chunk.
    pub fn write_chunk(&self, chunk: Chunk, layers: WorldLayers) -> Result<()> {
        let size = self.chunk_size();
        self.write_rect(chunk.corner(size), size, size, layers)
    }

    /// Writes any rectangle: the same as its chunks laid side by side.
    pub fn write_rect(&self, corner: WorldPoint, width: u32, height: u32, layers: WorldLayers) -> Result<()> {
        let WorldLayers { mut tiles, mut biomes, mut things } = layers;
        let area = checked_area(width, height)?;
        Error::BufferTooSmall.unless([&tiles, &biomes].into_iter().flatten().all(|values| values.len() >= area))?;
        corner.checked()?.moved(Rect::new(0, 0, width.max(1), height.max(1)).last()).checked()?;
        if let Some(things) = &mut things {
            things.start(corner, width);
        }

        // Things need the tiles worked out, even if the caller does not.
        let spare_area =
            if tiles.is_none() && things.is_some() { area.min((LARGEST_SHEET * LARGEST_SHEET) as usize) } else { 0 };
        let mut spare = memory::zeroed(spare_area)?;
        for part in cut(corner.y, height).flat_map(|rows| cut(corner.x, width).map(move |columns| (columns, rows))) {
            let ((x, part_width), (y, part_height)) = part;
            let sheet = Sheet::around(corner.moved(Point::new(x, y)), part_width, part_height, self.body);
            let (first, stride, wanted) = (y as usize * width as usize + x as usize, width as usize, sheet.wanted);
            let biome_map = self.biome_map(sheet)?;
            if let Some(biomes) = &mut biomes {
                let mut page = Page { values: &mut biomes[first..], stride, wanted };
                biome_map.present.iter().for_each(|(biome, tiles, _)| page.fill(tiles, *biome as u32));
            }
            let mut page = match &mut tiles {
                Some(tiles) => Page { values: &mut tiles[first..], stride, wanted },
                None if things.is_some() => Page { values: &mut spare, stride: part_width as usize, wanted },
                None => continue,
            };
            self.draw(sheet, &biome_map, &mut page, things.as_deref_mut())?;
        }
        things.map(WorldThings::sort);
        if let (Some(edits), Some(tiles)) = (self.edits, tiles) {
            edits.apply(self.plan.depth, self.tiles, corner, (width, height), tiles)?;
        }
        Ok(())
    }

    /// A tile's biome, as its place in [`Recipe::biomes`].
    pub fn biome_at(&self, at: WorldPoint) -> Result<u32> {
        Ok(self.exact_biome(at.checked()?) as u32)
    }

    fn is_walkable(&self, tile: u32) -> bool {
        tile >= self.tiles.threshold
    }

    fn biomes_where(&self, test: impl Fn(&BiomeOptions) -> bool) -> Biomes {
        self.biomes.iter().rfold(0, |set, biome| set << 1 | Biomes::from(test(&biome.options)))
    }

    /// Numbers that depend only on the floor, a purpose and a place.
    fn dice(&self, purpose: u64, [x, y]: [i64; 2]) -> Dice {
        Dice::new(mix(mix(self.key ^ purpose) ^ x as u64) ^ y as u64)
    }
}

/// Cuts one side of a rectangle into sheets, each as an offset and a length. The cuts fall between squares.
fn cut(start: i64, length: u32) -> impl Iterator<Item = (i32, u32)> + Clone {
    let first = -start.rem_euclid(sheet::SQUARE.into());
    (first..length.into()).step_by(LARGEST_SHEET as usize).filter_map(move |offset| {
        let (from, to) = (offset.max(0), (offset + LARGEST_SHEET).min(length.into()));
        (from < to).then_some((from as i32, (to - from) as u32))
    })
}
