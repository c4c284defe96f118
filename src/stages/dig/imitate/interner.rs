//! Numbering short lists of words, so that equal ones get the same number.

use crate::error::Result;
use crate::memory::{self, Grow};
use alloc::vec::Vec;

const FIRST_SLOTS: usize = 1024;
/// 2^64 over the golden ratio, which spreads any bit of a word over the high bits of a product.
pub const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;

pub struct Interner {
    words: Vec<u64>,
    /// The length of each list.
    length: usize,
    count: u32,
    /// A hash table, at most half full, of numbers plus one.
    slots: Vec<u32>,
}

impl Interner {
    pub fn new(length: usize) -> Result<Self> {
        Ok(Self { words: Vec::new(), length, count: 0, slots: memory::zeroed(FIRST_SLOTS)? })
    }

    pub fn count(&self) -> u32 {
        self.count
    }

    #[inline(always)]
    pub fn get(&self, number: u32) -> &[u64] {
        &self.words[number as usize * self.length..][..self.length]
    }

    /// Numbers count up from 0, in the order that lists are first seen.
    pub fn number_of(&mut self, list: &[u64]) -> Result<u32> {
        let slot = self.slot_for(list);
        if let Some(known) = self.slots[slot].checked_sub(1) {
            return Ok(known);
        }
        self.words.make_room(list.len())?;
        self.words.extend_from_slice(list);
        self.count += 1;
        self.slots[slot] = self.count;
        if self.count as usize * 2 > self.slots.len() {
            self.grow()?;
        }
        Ok(self.count - 1)
    }

    /// The slot that holds it, or else the empty one where it belongs.
    #[inline(always)]
    fn slot_for(&self, list: &[u64]) -> usize {
        let hash = list.iter().fold(0_u64, |hash, &word| (hash.rotate_left(29) ^ word).wrapping_mul(SPREAD));
        let mut slot = (hash >> (64 - self.slots.len().ilog2())) as usize;
        while self.slots[slot].checked_sub(1).is_some_and(|known| !self.get(known).iter().eq(list)) {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }

    #[cold]
    fn grow(&mut self) -> Result<()> {
        self.slots = memory::zeroed(self.slots.len() * 4)?;
        for number in 0..self.count {
            let slot = self.slot_for(self.get(number));
            self.slots[slot] = number + 1;
        }
        Ok(())
    }
}
