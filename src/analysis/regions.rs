//! Regions: sets of walkable tiles that reach one another. Found by joining runs of tiles, not single ones.

use super::DisjointSets;
use crate::error::{Error, Result};
use crate::grid::{BitGrid, Neighbours, Ones, Point, Rect, TileView};
use crate::memory;
use crate::sys::{Cpu, fastest};
use alloc::vec::Vec;
use core::ops::Range;

/// Enough that eight labels can be read from the last run on.
const SPARE_RUNS: u32 = 7;

pub struct Regions {
    pub open: BitGrid,
    /// Each run's region, row by row, with one spare entry before and `SPARE_RUNS` after.
    labels: Vec<u32>,
    pub count: u32,
}

/// For eight tiles, above a bit for the tile before them: how many runs have started by each, or -1 on a wall.
static RUNS_STARTED: [[i32; 8]; 512] = {
    let (mut table, mut i) = ([[-1; 8]; 512], 0usize);
    while i < 512 * 8 {
        let (pattern, tile) = (i / 8, i % 8);
        if pattern >> (tile + 1) & 1 != 0 {
            table[pattern][tile] = (pattern >> 1 & !pattern & ((2 << tile) - 1)).count_ones() as i32;
        }
        i += 1;
    }
    table
};

/// Reads a row word by word, numbering its runs.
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
        self.runs_before += (self.word & !self.left).count_ones();
        (self.left, self.word) = (word << 1 | self.word >> 63, word);
    }

    /// The last run to start at or before `bit`.
    #[inline(always)]
    fn run_at(&self, bit: u32) -> u32 {
        self.runs_before + ((self.word & !self.left) << (63 - bit)).count_ones() - 1
    }

    #[inline(always)]
    fn finish(mut self) -> u32 {
        self.advance(0);
        self.runs_before
    }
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
        let runs_through = |runs_before: u32, y: i32| {
            let mut cursor = RunCursor::new(runs_before);
            open.row(y).iter().for_each(|&word| cursor.advance(word));
            cursor.finish()
        };
        let mut sets = DisjointSets::new(open.rows().fold(1, runs_through) as usize + SPARE_RUNS as usize)?;
        let mut first_run = 1;
        for y in open.rows().skip(1) {
            let all_if_step =
                |dx: i32| if neighbours.steps(y).iter().any(|step| (step.x, step.y) == (dx, -1)) { !0 } else { 0 };
            let (up_left, up_right) = (all_if_step(-1), all_if_step(1));
            let mut above = RunCursor::new(first_run);
            first_run = runs_through(first_run, y - 1);
            let mut below = RunCursor::new(first_run);
            for (&upper, &lower) in open.row(y - 1).iter().zip(open.row(y)) {
                above.advance(upper);
                below.advance(lower);
                // One bit for each pair of runs that touch: where they begin to overlap, or meet at a corner.
                let overlaps = upper & lower & !(above.left & below.left);
                let corners = (lower & above.left & !upper & !below.left & up_left)
                    | (upper & below.left & !lower & !above.left & up_right);
                for bit in Ones(overlaps | corners) {
                    sets.join(above.run_at(bit), below.run_at(bit));
                }
            }
        }
        let (labels, count) = sets.into_labels();
        Ok(Self { open, labels, count: count - SPARE_RUNS })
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
                let mut run = 0;
                for (y, row) in self.open.rows().zip(labels.chunks_mut(width.max(1))) {
                    let mut left = 0;
                    for (&word, tiles) in self.open.row(y).iter().zip(row.chunks_mut(64)) {
                        let ((whole, rest), mut bytes) = (tiles.as_chunks_mut(), word.to_le_bytes().into_iter());
                        for (tiles, open) in whole.iter_mut().zip(&mut bytes) {
                            *tiles = self.label_eight(cpu, open, &mut left, &mut run);
                        }
                        if let Some(open) = bytes.next() {
                            rest.iter_mut()
                                .zip(self.label_eight(cpu, open, &mut left, &mut run))
                                .for_each(|(tile, label)| *tile = label);
                        }
                    }
                }
            },
        )
    }

    /// Each label is a choice among the next few runs', with no branch on where runs end.
    /// `left` is whether the tile before them is open, and `run` the last run to have started.
    #[inline(always)]
    fn label_eight(&self, cpu: Cpu, open: u8, left: &mut usize, run: &mut usize) -> [u32; 8] {
        let pattern = usize::from(open) << 1 | *left & 1;
        let (nearby, picks) = (self.labels[*run..].first_chunk().unwrap_or(&[0; 8]), &RUNS_STARTED[pattern]);
        (*left, *run) = (pattern >> 8, *run + (open & !pattern as u8).count_ones() as usize);
        cpu.shuffle(nearby, picks)
    }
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
