//! The rules by which a path moves, and what each step costs.

use crate::analysis::costs::{CostTable, TileCost};
use crate::error::Result;
use crate::grid::{Neighbours, Point, TileView};

/// A straight step and a true diagonal, as integers, so that all platforms agree. Their ratio is within 6e-11 of root
/// two, which ranks any two paths rightly unless one has 80,000 more diagonals. The dearest path of the largest map
/// still fits in 61 bits.
pub const STRAIGHT: u64 = 80_782;
const TRUE_DIAGONAL: u64 = 114_243;

/// From units of `STRAIGHT`. A whole number of tiles comes out exactly.
pub fn in_tiles(cost: u64) -> f64 {
    (cost / STRAIGHT) as f64 + (cost % STRAIGHT) as f64 / STRAIGHT as f64
}

/// How a path may go.
#[derive(Clone, Copy, Debug)]
pub struct PathOptions<'a> {
    /// The steps that it may take.
    pub neighbours: Neighbours,
    /// The cost of entering each tile value. One that is not listed costs 1 if walkable, and is otherwise impassable.
    pub costs: &'a [TileCost],
    /// Whether an eight-way path may step diagonally past an impassable tile. By default it may.
    pub cut_corners: bool,
    /// Whether a diagonal step costs root two times as much as a straight one. By default it costs the same.
    pub true_diagonals: bool,
    /// Use the fastest search, which may choose another of the equally cheap paths.
    pub quick: bool,
}

impl Default for PathOptions<'_> {
    fn default() -> Self {
        Self { neighbours: Neighbours::default(), costs: &[], cut_corners: true, true_diagonals: false, quick: false }
    }
}

impl PathOptions<'_> {
    pub(super) fn has_true_diagonals(&self) -> bool {
        self.true_diagonals && self.neighbours == Neighbours::Eight
    }

    pub(super) fn minds_corners(&self) -> bool {
        !self.cut_corners && self.neighbours == Neighbours::Eight
    }

    /// The fewest steps that join the same tiles. A diagonal that minds corners joins nothing new.
    pub(super) fn joining(&self) -> Neighbours {
        if self.minds_corners() { Neighbours::Four } else { self.neighbours }
    }
}

/// The lengths of a straight step and a diagonal one.
#[derive(Clone, Copy)]
pub struct Metric {
    pub straight: u64,
    pub diagonal: u64,
}

impl Metric {
    /// In units of `STRAIGHT`.
    pub fn of(options: &PathOptions) -> Self {
        Self { straight: STRAIGHT, diagonal: if options.has_true_diagonals() { TRUE_DIAGONAL } else { STRAIGHT } }
    }

    #[inline(always)]
    pub fn step(self, step: Point) -> u64 {
        if is_diagonal(step) { self.diagonal } else { self.straight }
    }

    /// With nothing in the way.
    #[inline(always)]
    pub fn between(self, from: Point, to: Point) -> u64 {
        let (across, down) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
        u64::from(across.min(down)) * self.diagonal + u64::from(across.abs_diff(down)) * self.straight
    }
}

#[inline(always)]
pub fn is_diagonal(step: Point) -> bool {
    step.x != 0 && step.y != 0
}

/// The options, applied to a map.
pub struct Moves<'a, F> {
    pub view: TileView<'a>,
    pub table: CostTable<F>,
    pub metric: Metric,
    minds_corners: bool,
}

pub fn moves_on<'a>(view: TileView<'a>, options: &PathOptions) -> Result<Moves<'a, impl Fn(u32) -> u32 + use<>>> {
    let threshold = view.threshold;
    let table = CostTable::new(options.costs, move |tile| u32::from(tile >= threshold))?;
    Ok(Moves { view, table, metric: Metric::of(options), minds_corners: options.minds_corners() })
}

impl<F: Fn(u32) -> u32> Moves<'_, F> {
    /// Of entering a tile of the map; 0 if it cannot be entered.
    #[inline(always)]
    pub fn cost_at(&self, at: Point) -> u32 {
        self.table.of(self.view.tiles()[self.view.index(at)])
    }

    /// Of a step between two tiles of the map, by the metric; 0 if it cannot be taken.
    #[inline(always)]
    pub fn step_cost(&self, from: Point, to: Point) -> u64 {
        let is_barred = self.minds_corners
            && is_diagonal(to - from)
            && (self.cost_at(Point::new(from.x, to.y)) == 0 || self.cost_at(Point::new(to.x, from.y)) == 0);
        if is_barred { 0 } else { u64::from(self.cost_at(to)) * self.metric.step(to - from) }
    }
}
