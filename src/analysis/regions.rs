//! Regions: sets of walkable tiles that reach one another. Found by joining runs of tiles, not single ones.

use super::DisjointSets;
use crate::error::{Error, Result};
use crate::grid::{BitGrid, Neighbours, Point, Rect, TileView};
use crate::memory;
use crate::sys::{Cpu, fastest};
use alloc::vec::Vec;
use core::ops::Range;

/// Enough that eight labels can be read from the last run on.
const SPARE_RUNS: u32 = 7;

pub struct Regions {
    pub open: BitGrid,
    /// Each run's region, row by row, with one spare entry before and at least `SPARE_RUNS` after.
    labels: Vec<u32>,
    pub count: u32,
}

/// For eight tiles, above a bit for the tile before them: how many runs have started by each, or -1 on a wall.
static RUNS_STARTED: [[i8; 8]; 512] = {
    let (mut table, mut i) = ([[-1; 8]; 512], 0usize);
    while i < 512 * 8 {
        let (pattern, tile) = (i / 8, i % 8);
        if pattern >> (tile + 1) & 1 != 0 {
            table[pattern][tile] = (pattern >> 1 & !pattern & ((2 << tile) - 1)).count_ones() as i8;
        }
        i += 1;
    }
    table
};

/// Reads rows word by word, numbering their runs.
struct RunCursor {
    word: u64,
    /// Whether the tile to the left of each is open.
    left: u64,
    runs_before: u32,
}

impl RunCursor {
    #[inline(always)]
    fn new(runs_before: u32) -> Self {
        Self { word: 0, left: 0, runs_before }
    }

    #[inline(always)]
    fn advance(&mut self, word: u64) {
        self.runs_before += self.starts().count_ones();
        (self.left, self.word) = (word << 1 | self.word >> 63, word);
    }

    #[inline(always)]
    fn starts(&self) -> u64 {
        self.word & !self.left
    }

    /// The last run to start within `prefix`, a mask of the word's first tiles, or before it.
    #[inline(always)]
    fn last_run(&self, prefix: u64) -> u32 {
        self.runs_before + (self.starts() & prefix).count_ones() - 1
    }

    /// For each run that starts in this word, the first of `tiles` that is in it. They must all be open.
    #[inline(always)]
    fn first_in_each_run(&self, tiles: u64) -> u64 {
        // A carry from the run's start ripples up to that tile.
        (self.word & !tiles).wrapping_add(self.starts()) & tiles
    }

    /// Returns the next run's number.
    #[inline(always)]
    fn end_row(&mut self) -> u32 {
        self.advance(0);
        self.runs_before
    }
}

/// For each set bit, lowest first, the mask of the bits up to and including it.
#[inline(always)]
fn prefixes(mut bits: u64) -> impl Iterator<Item = u64> {
    core::iter::from_fn(move || {
        let less_one = bits.checked_sub(1)?;
        let prefix = bits ^ less_one;
        bits &= less_one;
        Some(prefix)
    })
}

impl Regions {
    pub fn of(open: BitGrid, neighbours: Neighbours) -> Result<Self> {
        fastest(
            #[inline(always)]
            |_| Self::find(open, neighbours),
        )
    }

    #[inline(always)]
    fn find(open: BitGrid, neighbours: Neighbours) -> Result<Self> {
        // A run counts once for each word that it is in, which is quicker than the exact number.
        let most_runs = open.words.iter().map(|word| (word & !(word << 1)).count_ones()).sum::<u32>();
        let members = 1 + most_runs + SPARE_RUNS;
        let mut sets = DisjointSets::new(members as usize)?;

        let all_if_step = |y: i32, dx: i32| if neighbours.steps(y).contains(&Point::new(dx, -1)) { !0 } else { 0 };
        // Odd and even rows differ on a map of hexagons.
        let diagonals = [1, 2].map(|y| (all_if_step(y, -1), all_if_step(y, 1)));

        let mut rows = open.words.chunks_exact(open.stride().max(1));
        let mut upper_row = rows.next().unwrap_or_default();
        let (mut above, mut below) = (RunCursor::new(1), RunCursor::new(1));
        upper_row.iter().for_each(|&word| below.advance(word));
        for (turn, lower_row) in rows.enumerate() {
            let (up_left, up_right) = diagonals[turn % 2];
            above.end_row();
            below.end_row();
            for (&upper, &lower) in upper_row.iter().zip(lower_row) {
                above.advance(upper);
                below.advance(lower);
                // One bit for each pair of runs that touch: where they begin to overlap, or meet at a corner.
                let overlaps = upper & lower & !(above.left & below.left);
                let corners = (lower & above.left & !upper & !below.left & up_left)
                    | (upper & below.left & !lower & !above.left & up_right);
                // Most runs touch only one above them, and so need no search.
                let firsts = below.first_in_each_run(overlaps);
                for prefix in prefixes(firsts) {
                    sets.attach(below.last_run(prefix), above.last_run(prefix));
                }
                for prefix in prefixes(overlaps & !firsts | corners) {
                    sets.join(above.last_run(prefix), below.last_run(prefix));
                }
            }
            upper_row = lower_row;
        }
        let spares = members - below.end_row();
        let (labels, count) = sets.into_labels();
        Ok(Self { open, labels, count: count - spares })
    }

    /// Calls `visit` with each run's row, columns and region.
    #[inline(always)]
    pub fn for_each_run(&self, mut visit: impl FnMut(i32, Range<usize>, u32)) {
        let mut labels = self.labels[1..].iter();
        self.open.for_each_run(|y, columns| visit(y, columns, labels.next().copied().unwrap_or(0)));
    }

    /// A tile's region, or 0. It reads every run.
    pub fn label_at(&self, point: Point) -> u32 {
        let mut found = 0;
        self.for_each_run(|y, columns, label| {
            if Rect::run(y, columns).contains(point) {
                found = label;
            }
        });
        found
    }

    /// The tiles of the regions whose labels pass a test.
    pub fn tiles_where(&self, test: impl Fn(u32) -> bool) -> Result<BitGrid> {
        let mut tiles = BitGrid::new(self.open.whole().width, self.open.whole().height)?;
        self.for_each_run(|y, columns, label| {
            if test(label) {
                tiles.set_rect(Rect::run(y, columns));
            }
        });
        Ok(tiles)
    }

    /// The number of tiles with each label; 0 for label 0.
    pub fn sizes(&self) -> Result<Vec<u32>> {
        let mut sizes = memory::zeroed::<u32>(self.count as usize + 1)?;
        self.for_each_run(|_, columns, label| sizes[label as usize] += columns.len() as u32);
        Ok(sizes)
    }

    /// The label of the largest region; the first of equals.
    pub fn largest(sizes: &[u32]) -> u32 {
        sizes.iter().enumerate().rev().max_by_key(|&(_, &size)| size).map_or(0, |(label, _)| label as u32)
    }

    /// A label for every tile, row by row.
    pub fn labels(&self) -> Result<Vec<u32>> {
        let mut labels = memory::zeroed(self.open.whole().area())?;
        self.write_labels(&mut labels);
        Ok(labels)
    }

    /// Writes a label for every tile.
    pub fn write_labels(&self, labels: &mut [u32]) {
        let width = self.open.whole().width as usize;
        fastest(
            #[inline(always)]
            |cpu| {
                let mut runs = &self.labels[..];
                let rows = self.open.words.chunks_exact(self.open.stride().max(1));
                for (words, row) in rows.zip(labels.chunks_exact_mut(width.max(1))) {
                    let (whole, rest) = row.as_chunks_mut();
                    let mut left = 0;
                    for (place, tiles) in whole.iter_mut().enumerate() {
                        *tiles = label_eight(cpu, byte_of(words, place), &mut left, &mut runs);
                    }
                    if !rest.is_empty() {
                        let last = label_eight(cpu, byte_of(words, whole.len()), &mut left, &mut runs);
                        rest.copy_from_slice(&last[..rest.len()]);
                    }
                }
            },
        )
    }
}

/// Eight tiles of a row, in one load.
#[inline(always)]
fn byte_of(words: &[u64], place: usize) -> u8 {
    let in_memory = if cfg!(target_endian = "big") { place ^ 7 } else { place };
    bytemuck::cast_slice(words)[in_memory]
}

/// Each label is a choice among the next few runs', with no branch on where runs end.
/// `left` is 1 if the tile before them is open, and `runs` has the labels from the last run to have started.
#[inline(always)]
fn label_eight(cpu: Cpu, open: u8, left: &mut usize, runs: &mut &[u32]) -> [u32; 8] {
    let open = usize::from(open);
    let pattern = open << 1 | *left;
    let Some(nearby) = runs.first_chunk() else { return [0; 8] };
    *left = open >> 7;
    *runs = &runs[(open & !pattern).count_ones() as usize..];
    cpu.shuffle(nearby, &RUNS_STARTED[pattern])
}

/// Writes 0 for each wall, and for each walkable tile its region, numbered from 1 in the order that they are met
/// row by row. Returns the number of regions.
pub fn label_regions(view: TileView, neighbours: Neighbours, labels: &mut [u32]) -> Result<u32> {
    let labels = labels.get_mut(..view.tiles().len()).ok_or(Error::BufferTooSmall)?;
    let regions = Regions::of(view.walkable()?, neighbours)?;
    regions.write_labels(labels);
    Ok(regions.count)
}

/// The number of regions.
pub fn count_regions(view: TileView, neighbours: Neighbours) -> Result<u32> {
    Ok(Regions::of(view.walkable()?, neighbours)?.count)
}
