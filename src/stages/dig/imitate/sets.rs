//! Sets of windows, each known by a number. The same few sets come up again and again across a map, so what is worked
//! out about one is kept, and most steps of the solver are then a look in a table.

use super::budget::{KEEPING_A_SET, WORD_OF_A_SET};
use super::example::Example;
use super::fits::{Fits, SIDES, members};
use super::interner::{Interner, SPREAD};
use crate::error::Result;
use crate::memory::{self, Grow};
use alloc::vec::Vec;

/// The set of just one window has that window's number.
pub type Set = u32;

const UNKNOWN: Set = Set::MAX;
/// With 2^this entries, the table of intersections stays in the processor's cache.
const MEETING_BITS: u32 = 13;

pub struct Sets {
    /// A bit for each window.
    bits: Interner,
    windows: u32,
    /// For each set and side, the windows that can lie on that side of one of its members.
    beside: Vec<[Set; SIDES]>,
    /// Recent intersections: two sets, and theirs.
    meetings: Vec<[Set; 3]>,
    pub fits: Fits,
    /// All that the imitation has done so far, in the units of `budget.rs`.
    pub work: u64,
    scratch: Vec<u64>,
}

impl Sets {
    pub fn new(example: &Example) -> Result<Self> {
        let windows = example.windows.count();
        let fits = Fits::new(example)?;
        let words = fits.words();
        let mut sets = Self {
            bits: Interner::new(words)?,
            windows,
            beside: Vec::new(),
            meetings: memory::zeroed(1 << MEETING_BITS)?,
            fits,
            work: 0,
            scratch: memory::zeroed(words)?,
        };
        for window in 0..windows as usize {
            sets.scratch.fill(0);
            sets.scratch[window / 64] = 1 << (window % 64);
            sets.keep_scratch()?;
        }
        sets.of(|_| false)?;
        Ok(sets)
    }

    #[inline(always)]
    pub fn empty(&self) -> Set {
        self.windows
    }

    #[inline(always)]
    pub fn is_single(&self, set: Set) -> bool {
        set < self.windows
    }

    #[inline(always)]
    pub fn has(&self, set: Set, window: u32) -> bool {
        self.bits.get(set)[window as usize / 64] >> (window % 64) & 1 != 0
    }

    #[inline(always)]
    pub fn members(&self, set: Set) -> impl Iterator<Item = u32> {
        members(self.bits.get(set))
    }

    pub fn of(&mut self, is_member: impl Fn(u32) -> bool) -> Result<Set> {
        self.scratch.fill(0);
        for window in (0..self.windows).filter(|&window| is_member(window)) {
            self.scratch[window as usize / 64] |= 1 << (window % 64);
        }
        self.keep_scratch()
    }

    pub fn without(&mut self, set: Set, window: u32) -> Result<Set> {
        self.scratch.copy_from_slice(self.bits.get(set));
        self.scratch[window as usize / 64] &= !(1 << (window % 64));
        self.keep_scratch()
    }

    /// The windows that can lie on that side of some member.
    #[inline(always)]
    pub fn beside(&mut self, set: Set, side: usize) -> Result<Set> {
        match self.beside[set as usize][side] {
            UNKNOWN => self.work_out_beside(set, side),
            known => Ok(known),
        }
    }

    #[inline(never)]
    fn work_out_beside(&mut self, set: Set, side: usize) -> Result<Set> {
        self.work += self.fits.beside(self.bits.get(set), side, &mut self.scratch);
        let beside = self.keep_scratch()?;
        self.beside[set as usize][side] = beside;
        Ok(beside)
    }

    /// The members that can go on for ever among themselves.
    pub fn lasting_part(&mut self, set: Set) -> Result<Set> {
        let (mut part, mut before) = (set, self.empty());
        while part != before {
            before = part;
            for side in 0..SIDES {
                let beside = self.beside(part, side)?;
                part = self.meet(part, beside)?;
            }
        }
        Ok(part)
    }

    /// Their intersection.
    #[inline(always)]
    pub fn meet(&mut self, first: Set, second: Set) -> Result<Set> {
        let slot = ((u64::from(first) << 32 | u64::from(second)).wrapping_mul(SPREAD) >> (64 - MEETING_BITS)) as usize;
        // An unused slot says that set 0 meets itself in set 0, which is true.
        match self.meetings[slot] {
            [a, b, both] if a == first && b == second => Ok(both),
            _ => self.work_out_meeting(first, second, slot),
        }
    }

    #[inline(never)]
    fn work_out_meeting(&mut self, first: Set, second: Set, slot: usize) -> Result<Set> {
        self.work += self.scratch.len() as u64;
        let pairs = self.bits.get(first).iter().zip(self.bits.get(second));
        self.scratch.iter_mut().zip(pairs).for_each(|(both, (a, b))| *both = a & b);
        let both = if self.scratch.iter().eq(self.bits.get(first)) { first } else { self.keep_scratch()? };
        self.meetings[slot] = [first, second, both];
        Ok(both)
    }

    fn keep_scratch(&mut self) -> Result<Set> {
        self.work += KEEPING_A_SET + WORD_OF_A_SET * self.scratch.len() as u64;
        let set = self.bits.number_of(&self.scratch)?;
        if set as usize == self.beside.len() {
            self.beside.try_push([UNKNOWN; SIDES])?;
        }
        Ok(set)
    }

    pub fn count(&self) -> u32 {
        self.bits.count()
    }

    /// The memory that they take, in words.
    pub fn size(&self) -> usize {
        self.beside.len() * (self.scratch.len() + size_of::<[Set; SIDES]>() / 8)
    }

    /// Forgets all but the first `lasting` sets and those that are in use, which get new numbers.
    pub fn forget_unused<'a>(&mut self, lasting: u32, in_use: impl Iterator<Item = &'a mut Set>) -> Result<()> {
        let old = core::mem::replace(&mut self.bits, Interner::new(self.scratch.len())?);
        self.beside.clear();
        self.meetings.fill([0; 3]);
        let mut keep = |set: Set| {
            self.scratch.copy_from_slice(old.get(set));
            self.keep_scratch()
        };
        (0..lasting).try_for_each(|set| keep(set).map(drop))?;
        in_use.filter(|set| (lasting..old.count()).contains(set)).try_for_each(|set| keep(*set).map(|new| *set = new))
    }
}
