//! A priority queue for searches whose keys only grow, by small steps: a ring of buckets.

use crate::Result;
use crate::memory::{self, Grow};
use alloc::vec::Vec;

/// An emptied bucket larger than this gives its memory back, or each in turn would keep the largest frontier's.
const KEPT_CAPACITY: usize = 4096;

pub struct BucketQueue {
    buckets: Vec<Vec<u32>>,
    /// A bit for each bucket that may hold items.
    occupied: Vec<u64>,
    now: u32,
}

impl BucketQueue {
    pub fn new(longest_delay: u32) -> Result<Self> {
        let ring = (longest_delay as usize + 1).next_power_of_two().max(64);
        Ok(Self {
            buckets: memory::collect((0..ring).map(|_| Vec::new()))?,
            occupied: memory::zeroed(ring / 64)?,
            now: 0,
        })
    }

    /// The key of the last item popped. It wraps.
    #[inline(always)]
    pub fn now(&self) -> u32 {
        self.now
    }

    #[inline(always)]
    fn slot(&self, delay: u32) -> usize {
        self.now.wrapping_add(delay) as usize & (self.buckets.len() - 1)
    }

    #[inline(always)]
    pub fn push(&mut self, delay: u32, item: u32) -> Result<()> {
        let slot = self.slot(delay);
        self.occupied[slot / 64] |= 1 << (slot % 64);
        self.buckets[slot].try_push(item)
    }

    /// An item with the lowest key; the newest of those.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<u32> {
        loop {
            let slot = self.slot(0);
            if let Some(item) = self.buckets[slot].pop() {
                return Some(item);
            }
            self.advance()?;
        }
    }

    fn advance(&mut self) -> Option<()> {
        let slot = self.slot(0);
        self.occupied[slot / 64] &= !(1 << (slot % 64));
        if self.buckets[slot].capacity() > KEPT_CAPACITY {
            self.buckets[slot] = Vec::new();
        }
        let mut delay = 0;
        while delay as usize <= self.buckets.len() {
            let slot = self.slot(delay);
            let ahead = self.occupied[slot / 64] >> (slot % 64);
            if ahead != 0 {
                self.now = self.now.wrapping_add(delay + ahead.trailing_zeros());
                return Some(());
            }
            delay += 64 - slot as u32 % 64;
        }
        None
    }

    pub fn clear(&mut self) {
        for (first, word) in (0..).step_by(64).zip(&mut self.occupied) {
            crate::grid::Ones(core::mem::take(word)).for_each(|bit| self.buckets[first + bit as usize].clear());
        }
    }
}
