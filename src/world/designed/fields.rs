//! Each biome has a smooth field of its own size, raised by its weight. Where that is the highest, the biome is.

use super::noise::{DEVIATION, Noise, blend, speck};
use super::sheet::SQUARE;
use crate::grid::{Point, Rect};
use crate::recipe::world::{BiomeOptions, Biomes, Part};
use crate::world::WorldPoint;
use alloc::vec::Vec;

// Worlds depend on these.
/// How far a field rises for each factor of e in its weight. With this, shares follow weights.
const RISE: f32 = 0.62 * DEVIATION;
/// Fields are worked out at the corners of cells of this side, and blended between.
const CELL: i32 = 2 * SQUARE;
/// How far borders are pushed about, in tiles: at the corners of cells, at those of squares, and within squares.
pub const FRAYING: [f32; 3] = [14.0, 9.0, 3.0];
/// The rise of a biome whose weight is 0: below all others, but finite, so that it can be blended.
const ABSENT: f32 = -100.0;

/// A biome, as one world has it.
#[derive(Clone, Copy)]
pub struct Biome<'a> {
    part: &'a Part,
    key: u64,
    /// At the origin.
    pub options: BiomeOptions,
    field: Noise,
    rise: f32,
    /// About how much its field changes from one tile to the next.
    pub slope: f32,
}

impl<'a> Biome<'a> {
    pub fn new(part: &'a Part, key: u64) -> Self {
        let options: BiomeOptions = part.tuning.at(0.0, key);
        let (field, slope) = (Noise::new(key, options.size), 1.0 / options.size as f32);
        Self { part, key, options, field, rise: rise_for(options.weight), slope }
    }

    #[inline(always)]
    pub fn options_at(&self, at: WorldPoint) -> BiomeOptions {
        if self.part.tuning.is_gradual { self.part.tuning.at(at.distance(), self.key) } else { self.options }
    }

    #[inline(always)]
    fn height(&self, at: WorldPoint) -> f32 {
        self.field.at(at) + if self.part.tuning.is_gradual { rise_for(self.options_at(at).weight) } else { self.rise }
    }

    #[inline(always)]
    pub fn fraying(&self, scale: usize, at: WorldPoint) -> f32 {
        FRAYING[scale] * self.slope * speck(self.key.rotate_left(16 * scale as u32 + 8), at.x, at.y)
    }
}

/// Each biome's field over part of a world.
pub struct Fields<'a, H = Vec<f32>> {
    biomes: &'a [Biome<'a>],
    first_node: WorldPoint,
    nodes: Rect,
    /// By node, and then by biome.
    heights: H,
}

impl<'a, H: AsRef<[f32]> + AsMut<[f32]>> Fields<'a, H> {
    /// For the tiles of a rectangle from `origin`. `storage` gives room for so many heights.
    pub fn over<E>(
        biomes: &'a [Biome<'a>],
        origin: WorldPoint,
        rect: Rect,
        storage: impl FnOnce(usize) -> Result<H, E>,
    ) -> Result<Self, E> {
        let WorldPoint { x, y } = origin.moved(rect.corner());
        let first_node = WorldPoint::new(x & -i64::from(CELL), y & -i64::from(CELL));
        let last = origin.moved(rect.last()).seen_from(first_node);
        let nodes = Rect::new(0, 0, (last.x / CELL + 2) as u32, (last.y / CELL + 2) as u32);
        let mut heights = storage(nodes.area() * biomes.len())?;
        for (node, heights) in nodes.points().zip(heights.as_mut().chunks_exact_mut(biomes.len())) {
            let at = first_node.moved(node.times(CELL));
            for (height, biome) in heights.iter_mut().zip(biomes) {
                *height = biome.height(at) + biome.fraying(0, at);
            }
        }
        Ok(Self { biomes, first_node, nodes, heights })
    }

    #[inline(always)]
    fn at(&self, at: WorldPoint) -> impl Iterator<Item = f32> {
        let Point { x, y } = at.seen_from(self.first_node);
        let (count, place) = (self.biomes.len(), self.nodes.place_of(Point::new(x / CELL, y / CELL)));
        let [across, down] = [x, y].map(|along| (along % CELL) as f32 / CELL as f32);
        let side = move |place: usize| {
            let (left, right) = self.heights.as_ref()[place * count..][..2 * count].split_at(count);
            left.iter().zip(right).map(move |(&left, &right)| blend(left, right, across))
        };
        side(place).zip(side(place + self.nodes.width as usize)).map(move |(above, below)| blend(above, below, down))
    }

    /// The biome at a tile, but for the finer fraying of borders.
    #[inline]
    pub fn winner(&self, at: WorldPoint) -> usize {
        highest(self.at(at))
    }

    pub fn covers(&self, at: WorldPoint) -> bool {
        let is_within = |offset: i64, nodes: u32| (0..i64::from(nodes - 1) * i64::from(CELL)).contains(&offset);
        is_within(at.x - self.first_node.x, self.nodes.width) && is_within(at.y - self.first_node.y, self.nodes.height)
    }

    fn winner_at_node(&self, place: usize) -> usize {
        highest(self.heights.as_ref()[place * self.biomes.len()..][..self.biomes.len()].iter().copied())
    }

    /// A feature in the fields' range can be at home only in these.
    pub fn winners_at_nodes(&self) -> Biomes {
        (0..self.nodes.area()).fold(0, |winners, place| winners | 1 << self.winner_at_node(place))
    }

    pub fn is_well_inside(&self, biomes: Biomes, at: WorldPoint) -> bool {
        let Point { x, y } = at.seen_from(self.first_node) + Point::new(CELL / 2, CELL / 2);
        let nearest = self.nodes.place_of(Point::new(x / CELL, y / CELL));
        biomes >> self.winner_at_node(nearest) & 1 != 0 && biomes >> self.winner(at) & 1 != 0
    }

    pub fn at_square_corner(&self, at: WorldPoint) -> impl Iterator<Item = f32> {
        self.at(at).zip(self.biomes).map(move |(height, biome)| height + biome.fraying(1, at))
    }
}

fn rise_for(weight: f64) -> f32 {
    (RISE * libm::logf(weight as f32)).max(ABSENT)
}

/// The first of equals.
#[inline(always)]
pub fn highest(heights: impl Iterator<Item = f32>) -> usize {
    heights.enumerate().fold((0, f32::MIN), |best, next| if next.1 > best.1 { next } else { best }).0
}
