//! Which windows can lie beside which: those that agree where they overlap.

use super::budget::FOLLOWING_A_WINDOW;
use super::example::Example;
use super::interner::Interner;
use crate::error::Result;
use crate::grid::Ones;
use crate::memory;
use alloc::vec::Vec;

/// The opposite of each side is itself `^ 1`.
pub const SIDES: usize = 4;
pub const LEFT: usize = 0;
pub const RIGHT: usize = 1;
pub const BELOW: usize = 3;

/// A bit for each of some windows: as many as stay in registers.
type Block = [u64; 4];
/// The table has an entry for each subset of this many windows. Twice as many would take longer to fill than they save.
const GROUP: usize = 4;
const SUBSETS: usize = 1 << GROUP;
const NO_MORE: u32 = u32::MAX;
/// With more blocks than this, the table would outgrow the processor's cache.
const MOST_TABLED_BLOCKS: usize = 3;

pub struct Fits {
    /// For each window, the number of what it shares with the next one on each side.
    overlaps: Vec<[u32; SIDES]>,
    /// For each overlap and side, the first window that has it there, and for each window the next; or `NO_MORE`.
    first_having: Vec<[u32; SIDES]>,
    next_having: Vec<[u32; SIDES]>,
    /// By side, block of the answer, and group: the windows that fit beside some member of each subset. It may be empty.
    table: Vec<[Block; SUBSETS]>,
    blocks: usize,
}

impl Fits {
    pub fn new(example: &Example) -> Result<Self> {
        let mut numbers = Interner::new(example.side)?;
        let mut overlaps = memory::zeroed::<[u32; SIDES]>(example.windows.count() as usize)?;
        for (window, sides) in (0..).zip(&mut overlaps) {
            for (number, rows) in sides.iter_mut().zip(example.overlaps(window)) {
                *number = numbers.number_of(&rows[..example.side])?;
            }
        }
        let mut first_having = memory::collect((0..numbers.count()).map(|_| [NO_MORE; SIDES]))?;
        let next_having = memory::collect((0..).zip(&overlaps).map(|(window, sides)| {
            core::array::from_fn(|side| core::mem::replace(&mut first_having[sides[side] as usize][side], window))
        }))?;
        let blocks = overlaps.len().div_ceil(8 * size_of::<Block>());
        let mut fits = Self { overlaps, first_having, next_having, table: Vec::new(), blocks };
        if blocks <= MOST_TABLED_BLOCKS {
            fits.table = fits.tabulate()?;
        }
        Ok(fits)
    }

    fn tabulate(&self) -> Result<Vec<[Block; SUBSETS]>> {
        let groups = self.overlaps.len().div_ceil(GROUP);
        let mut table = memory::zeroed::<[Block; SUBSETS]>(SIDES * self.blocks * groups)?;
        for (side, window) in (0..SIDES).flat_map(|side| (0..self.overlaps.len()).map(move |window| (side, window))) {
            let mut fitting = [Block::default(); MOST_TABLED_BLOCKS];
            self.add_fitting(window as u32, side, fitting.as_flattened_mut());
            for (block, &fitting) in fitting[..self.blocks].iter().enumerate() {
                let subsets = &mut table[(side * self.blocks + block) * groups + window / GROUP];
                let own = 1 << (window % GROUP);
                (0..own).for_each(|earlier| subsets[own + earlier] = union(subsets[earlier], fitting));
            }
        }
        Ok(table)
    }

    /// Sets the bits of the windows that can lie on that side of one. They come all together or not at all.
    #[inline(always)]
    fn add_fitting(&self, window: u32, side: usize, bits: &mut [u64]) {
        let mut other = self.first_having[self.overlap(window, side) as usize][side ^ 1];
        while other != NO_MORE && bits[other as usize / 64] >> (other % 64) & 1 == 0 {
            bits[other as usize / 64] |= 1 << (other % 64);
            other = self.next_having[other as usize][side ^ 1];
        }
    }

    pub fn overlap_count(&self) -> usize {
        self.first_having.len()
    }

    /// The length of a set's bits.
    pub fn words(&self) -> usize {
        self.blocks * Block::default().len()
    }

    /// The number of what a window shares with the next one on that side.
    #[inline(always)]
    pub fn overlap(&self, window: u32, side: usize) -> u32 {
        self.overlaps[window as usize][side]
    }

    /// Whether the second window can lie on that side of the first.
    #[inline(always)]
    pub fn fit(&self, window: u32, side: usize, other: u32) -> bool {
        self.overlap(window, side) == self.overlap(other, side ^ 1)
    }

    /// Writes the bits of the windows that can lie on that side of some member of a set. Returns the work that took.
    #[inline(always)]
    pub fn beside(&self, set: &[u64], side: usize, answer: &mut [u64]) -> u64 {
        if self.table.is_empty() {
            answer.fill(0);
            members(set).for_each(|window| self.add_fitting(window, side, answer));
            let windows = set.iter().chain(&*answer).map(|word| u64::from(word.count_ones()));
            return FOLLOWING_A_WINDOW * windows.sum::<u64>();
        }
        let groups = self.overlaps.len().div_ceil(GROUP);
        for (block, answer) in answer.as_chunks_mut().0.iter_mut().enumerate() {
            let table = &self.table[(side * self.blocks + block) * groups..][..groups];
            let mut fitting = Block::default();
            for (groups, &word) in table.chunks(64 / GROUP).zip(set).filter(|&(_, &word)| word != 0) {
                for (place, subsets) in groups.iter().enumerate() {
                    fitting = union(fitting, subsets[(word >> (place * GROUP)) as usize % SUBSETS]);
                }
            }
            *answer = fitting;
        }
        let words_in_use = set.iter().filter(|&&word| word != 0).count();
        (self.blocks * words_in_use * (64 / GROUP)) as u64
    }
}

#[inline(always)]
pub fn members(set: &[u64]) -> impl Iterator<Item = u32> {
    (0..).step_by(64).zip(set).flat_map(|(first, &word)| Ones(word).map(move |bit| first + bit))
}

#[inline(always)]
fn union(first: Block, second: Block) -> Block {
    core::array::from_fn(|word| first[word] | second[word])
}
