//! Which of the cells where a pattern fits get its pictures.

use crate::grid::Point;
use crate::mistake::Checked;
use crate::recipe::Table;
use crate::rng::mix;
use crate::skin::pictures::bits_at;
use crate::skin::read::{one_of, pair, share, whole};
use crate::world::{Noise, WorldPoint};

pub const KEYS: [&str; 6] = ["chance", "patches", "patch_seed", "every", "start", "stagger"];
/// In cells.
const LONGEST_PERIOD: i32 = 1024;

#[derive(Clone, Copy, PartialEq)]
enum Stagger {
    None,
    Rows,
    Columns,
}

pub struct Thinning {
    /// Random bits must be below this, unless it is the highest number.
    highest_draw: u64,
    /// The size of the patches, and their seed.
    patches: Option<(u32, u64)>,
    /// The distances between the cells of a lattice, and one cell of it.
    every: Point,
    start: Point,
    stagger: Stagger,
    /// A bit for each column of the lattice, in a word that starts on one.
    comb: u64,
}

impl Thinning {
    pub fn read(table: &Table) -> Checked<Self> {
        let patch_seed = mix(whole(table, "patch_seed", 0..=i32::MAX)?.unwrap_or(0) as u64);
        let staggers = [("rows", Stagger::Rows), ("columns", Stagger::Columns)];
        let every = pair(table, "every", 1..=LONGEST_PERIOD)?.unwrap_or(Point::new(1, 1));
        Ok(Self {
            highest_draw: (share(table, "chance")?.unwrap_or(1.0) * u64::MAX as f64) as u64,
            patches: whole(table, "patches", 1..=LONGEST_PERIOD)?.map(|size| (size as u32, patch_seed)),
            every,
            comb: (0..u64::BITS).step_by(every.x as usize).map(|column| 1 << column).sum(),
            start: pair(table, "start", -LONGEST_PERIOD..=LONGEST_PERIOD)?.unwrap_or_default(),
            stagger: one_of(table, "stagger", &staggers)?.unwrap_or(Stagger::None),
        })
    }

    /// If not, it allows none of that row's cells.
    #[inline(always)]
    pub fn allows_row(&self, y: i64) -> bool {
        self.stagger == Stagger::Columns || is_on_beat(y, self.start.y, self.every.y)
    }

    /// A bit for each of 64 cells along a row that it allows, if that cell is on its lattice.
    #[inline(always)]
    pub fn lattice_from(&self, first: WorldPoint) -> u64 {
        if self.every.x == 1 {
            return u64::MAX;
        }
        let x = first.x + if self.stagger == Stagger::Rows { is_odd_beat(first.y, self.every.y) } else { 0 };
        let to_next = (i64::from(self.start.x) - x).rem_euclid(self.every.x.into());
        self.comb.checked_shl(to_next as u32).unwrap_or(0)
    }

    /// If not, it allows every cell of its lattice.
    #[inline(always)]
    pub fn goes_cell_by_cell(&self) -> bool {
        self.stagger == Stagger::Columns || self.highest_draw != u64::MAX || self.patches.is_some()
    }

    /// For a cell on its lattice. Paints share their patches, but each has its own chances.
    #[inline(always)]
    pub fn allows(&self, at: WorldPoint, seed_key: u64, paint_key: u64) -> bool {
        (self.stagger != Stagger::Columns
            || is_on_beat(at.y + is_odd_beat(at.x, self.every.x), self.start.y, self.every.y))
            && (self.highest_draw == u64::MAX || bits_at(seed_key ^ mix(paint_key), at) < self.highest_draw)
            && self.patches.is_none_or(|(size, key)| Noise::new(key ^ seed_key, size).hills(at) >= 0.0)
    }
}

#[inline(always)]
fn is_odd_beat(along: i64, every: i32) -> i64 {
    along.div_euclid(every.into()) & 1
}

#[inline(always)]
fn is_on_beat(along: i64, start: i32, every: i32) -> bool {
    every == 1 || (along - i64::from(start)) % i64::from(every) == 0
}
