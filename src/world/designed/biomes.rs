//! Which biome each tile is in. Each biome has a field of its own size, raised by its weight, and the highest wins.

use super::RecipeWorld;
use super::noise::{DEVIATION, Noise, blend, for_each_row, speck};
use super::sheet::{SQUARE, Sheet};
use super::structure::SITE_REACH;
use crate::error::Result;
use crate::grid::{BitGrid, Ones, Point, Rect, pack};
use crate::memory;
use crate::recipe::world::{BiomeOptions, Biomes, MOST_BIOMES, Part};
use crate::sys::fastest;
use crate::world::WorldPoint;
use alloc::vec::Vec;
use core::convert::Infallible;

// Worlds depend on these.
/// How far a field rises for each factor of e in its weight. With this, shares follow weights.
const RISE: f32 = 0.62 * DEVIATION;
/// Fields are worked out at the corners of cells of this side, and blended between.
const CELL: i32 = 2 * SQUARE;
/// How far borders are pushed about, in tiles: at the corners of cells, at those of squares, and within squares.
const FRAYING: [f32; 3] = [14.0, 9.0, 3.0];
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
    slope: f32,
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
    fn fraying(&self, scale: usize, at: WorldPoint) -> f32 {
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
    fn over<E>(
        biomes: &'a [Biome<'a>],
        origin: WorldPoint,
        rect: Rect,
        storage: impl FnOnce(usize) -> core::result::Result<H, E>,
    ) -> core::result::Result<Self, E> {
        let WorldPoint { x, y } = origin.moved(rect.corner());
        let first_node = WorldPoint::new(x & -i64::from(CELL), y & -i64::from(CELL));
        let last = origin.moved(rect.last()).from(first_node);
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
        let Point { x, y } = at.from(self.first_node);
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

    fn covers(&self, at: WorldPoint) -> bool {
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

    fn is_well_inside(&self, biomes: Biomes, at: WorldPoint) -> bool {
        let Point { x, y } = at.from(self.first_node) + Point::new(CELL / 2, CELL / 2);
        let nearest = self.nodes.place_of(Point::new(x / CELL, y / CELL));
        biomes >> self.winner_at_node(nearest) & 1 != 0 && biomes >> self.winner(at) & 1 != 0
    }

    fn at_square_corner(&self, at: WorldPoint) -> impl Iterator<Item = f32> {
        self.at(at).zip(self.biomes).map(move |(height, biome)| height + biome.fraying(1, at))
    }
}

fn rise_for(weight: f64) -> f32 {
    (RISE * libm::logf(weight as f32)).max(ABSENT)
}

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

/// A square's biomes: one, or one for each tile.
type Labels = core::result::Result<usize, [[u32; SQUARE as usize]; SQUARE as usize]>;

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
    fn fields_on_stack(&self, corner: WorldPoint, side: u32) -> Fields<'_, [f32; 3 * 3 * MOST_BIOMES]> {
        let Ok(fields) =
            Fields::over(&self.biomes, corner, Rect::new(0, 0, side, side), |_| Ok::<_, Infallible>([0.0; _]));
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
        self.label(corner, &heights).unwrap_or_else(|labels| labels[offset.y as usize][offset.x as usize] as usize)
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
        for square in sheet.squares(sheet.whole) {
            let first = nodes.place_of(Point::new(square.x / SQUARE, square.y / SQUARE));
            let corners = [0, 1, nodes.width as usize, nodes.width as usize + 1].map(|step| first + step);
            for (biome, heights) in heights[..count].iter_mut().enumerate() {
                *heights = corners.map(|corner| at_nodes[corner * count + biome]);
            }
            match self.label(sheet.to_world(square.corner()), &heights) {
                Ok(biome) => map.grid_for(biome, square, sheet)?.set_rect(square),
                Err(labels) => {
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

    /// `heights` are each biome's at the square's corners. Most squares have a clear winner at all four.
    #[inline(always)]
    fn label(&self, corner: WorldPoint, heights: &[[f32; 4]]) -> Labels {
        let heights = &heights[..self.biomes.len()];
        let leader = highest(heights.iter().map(|heights| heights[0]));
        let is_close = |&other: &usize| {
            let fraying = FRAYING[2] * (self.biomes[leader].slope + self.biomes[other].slope);
            (0..4).any(|corner| heights[leader][corner] - heights[other][corner] <= fraying)
        };
        let close = (0..heights.len()).filter(is_close);
        if close.clone().count() == 1 {
            return Ok(leader);
        }
        let mut labels = [[0; SQUARE as usize]; SQUARE as usize];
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
        Err(labels)
    }
}

impl BiomeMap<'_> {
    fn grid_for(&mut self, biome: usize, square: Rect, sheet: Sheet) -> Result<&mut BitGrid> {
        let place = self.present.iter().position(|known| known.0 == biome).unwrap_or(self.present.len());
        if place == self.present.len() {
            memory::Grow::try_push(&mut self.present, (biome, sheet.grid()?, square))?;
        }
        let (_, grid, bounds) = &mut self.present[place];
        *bounds = bounds.joined(square);
        Ok(grid)
    }
}

/// The first of equals.
#[inline(always)]
fn highest(heights: impl Iterator<Item = f32>) -> usize {
    heights.enumerate().fold((0, f32::MIN), |best, next| if next.1 > best.1 { next } else { best }).0
}
