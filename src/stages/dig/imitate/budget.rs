//! The limit on the work of one imitation. Work is counted and never timed, so that a seed succeeds or fails alike on
//! every machine. The weights make each unit take about a nanosecond.

use crate::error::{Error, Result};
use crate::stages::Cancel;

// Which seeds succeed depends on these.
/// For each tile of the area: about a hundred times what a usual example needs.
const WORK_PER_TILE: u64 = 150_000;
/// An area may take as long as one of so many tiles, 80x50, however small it is.
const FEWEST_TILES: u64 = 4000;

/// Carrying one cell's change to its four neighbours.
pub const SPREADING_A_CELL: u64 = 12;
/// Each word of a new set, which is hashed and then compared or stored.
pub const WORD_OF_A_SET: u64 = 4;
/// Finding a new set's place among the others, which seldom is in the processor's cache.
pub const KEEPING_A_SET: u64 = 40;
/// Each window of a set, and of the set that fits beside it, where there are too many for a table.
pub const FOLLOWING_A_WINDOW: u64 = 3;
/// Each window that a cell may still take, when it is weighed or drawn from.
pub const WEIGHING_A_WINDOW: u64 = 4;
/// Each tile that a search for a way between regions visits.
pub const SEARCHING_A_TILE: u64 = 16;

/// How often to see whether the run is cancelled, and the tiles that other stages get through in that time.
const WORK_BETWEEN_LOOKS: u64 = 1_000_000;
const TILES_BETWEEN_LOOKS: usize = 100_000;

pub struct Budget<'a> {
    limit: u64,
    next_look: u64,
    cancel: &'a Cancel<'a>,
}

impl<'a> Budget<'a> {
    pub fn new(tiles: usize, effort: u32, cancel: &'a Cancel<'a>) -> Self {
        Self { limit: (tiles as u64).max(FEWEST_TILES) * WORK_PER_TILE * u64::from(effort), next_look: 0, cancel }
    }

    /// Fails if all the work so far is over the limit, or the run is cancelled.
    #[inline(always)]
    pub fn allow(&mut self, work: u64) -> Result<()> {
        if work < self.next_look { Ok(()) } else { self.look(work) }
    }

    #[cold]
    fn look(&mut self, work: u64) -> Result<()> {
        Error::ExampleWork.unless(work <= self.limit)?;
        self.next_look = self.limit.min(work + WORK_BETWEEN_LOOKS);
        self.cancel.check(TILES_BETWEEN_LOOKS)
    }
}
