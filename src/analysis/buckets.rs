//! A priority queue for searches whose keys only grow, by small steps: a ring of buckets.

use crate::error::Result;
use crate::memory;
use alloc::vec::Vec;

/// An emptied bucket larger than this gives its memory back, or each in turn would keep the largest frontier's.
/// It changes no result.
const KEPT_CAPACITY: usize = 4096;
/// How many items are popped together. Maps depend on it: it decides ties between equally cheap paths and tunnels.
pub const BATCH: usize = 16;

/// `slots` is kept longer than `len`, so that an item can be written before it is known to be wanted.
#[derive(Default)]
struct Bucket {
    slots: Vec<u32>,
    len: usize,
}

impl Bucket {
    #[cold]
    fn grow(&mut self) -> Result<()> {
        memory::lengthen(&mut self.slots, self.len + 8 * BATCH)
    }
}

pub struct BucketQueue {
    buckets: Vec<Bucket>,
    /// A bit for each bucket that may hold items; empty if the ring is small enough to scan.
    occupied: Vec<u64>,
    now: u32,
}

impl BucketQueue {
    pub fn new(longest_delay: u32) -> Result<Self> {
        let ring = (longest_delay as usize + 1).next_power_of_two();
        Ok(Self {
            buckets: memory::collect((0..ring).map(|_| Bucket::default()))?,
            occupied: memory::zeroed(if ring > 64 { ring / 64 } else { 0 })?,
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
        self.push_if(true, delay, item)
    }

    /// Without a branch, for conditions that cannot be predicted.
    #[inline(always)]
    pub fn push_if(&mut self, is_wanted: bool, delay: u32, item: u32) -> Result<()> {
        let slot = self.slot(delay);
        let bucket = &mut self.buckets[slot];
        if bucket.len >= bucket.slots.len() {
            bucket.grow()?;
        }
        bucket.slots[bucket.len] = item;
        bucket.len += usize::from(is_wanted);
        if let Some(word) = self.occupied.get_mut(slot / 64) {
            *word |= u64::from(is_wanted) << (slot % 64);
        }
        Ok(())
    }

    /// The newest items with the lowest key, as many as fit. Work on one then need not wait for the last.
    #[inline(always)]
    pub fn pop_some<'a>(&mut self, batch: &'a mut [u32; BATCH]) -> Option<&'a [u32]> {
        if self.buckets[self.slot(0)].len == 0 {
            self.advance()?;
        }
        let slot = self.slot(0);
        let bucket = &mut self.buckets[slot];
        let count = bucket.len.min(BATCH);
        bucket.len -= count;
        *batch = *bucket.slots[bucket.len..].first_chunk()?;
        Some(&batch[..count])
    }

    #[inline(never)]
    fn advance(&mut self) -> Option<()> {
        let slot = self.slot(0);
        if self.buckets[slot].slots.len() > KEPT_CAPACITY {
            self.buckets[slot] = Bucket::default();
        }
        let ring = self.buckets.len() as u32;
        let delay = if self.occupied.is_empty() {
            (1..ring).find(|&delay| self.buckets[self.slot(delay)].len > 0)?
        } else {
            self.occupied[slot / 64] &= !(1 << (slot % 64));
            let mut delay = 0;
            loop {
                let slot = self.slot(delay);
                match self.occupied[slot / 64] >> (slot % 64) {
                    0 if delay > ring => return None,
                    0 => delay += 64 - slot as u32 % 64,
                    ahead => break delay + ahead.trailing_zeros(),
                }
            }
        };
        self.now = self.now.wrapping_add(delay);
        Some(())
    }

    pub fn clear(&mut self) {
        self.buckets.iter_mut().for_each(|bucket| bucket.len = 0);
        self.occupied.fill(0);
    }
}
