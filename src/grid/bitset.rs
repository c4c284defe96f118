//! One bit per tile, by the tile's index. Any run of up to 56 tiles is one load.

use crate::error::Result;
use crate::memory;
use alloc::vec::Vec;

const RUN: usize = 56;
/// A static, or each use builds it on the stack.
static BIT_OF: [u8; 8] = [1, 2, 4, 8, 16, 32, 64, 128];

#[derive(Default)]
pub struct BitSet {
    bytes: Vec<u8>,
}

impl BitSet {
    pub fn new(tiles: usize) -> Result<Self> {
        Ok(Self { bytes: memory::zeroed_for_writing(tiles.div_ceil(64) * 8 + 8)? })
    }

    pub fn try_clone(&self) -> Result<Self> {
        Ok(Self { bytes: memory::copied(&self.bytes)? })
    }

    #[inline(always)]
    pub fn contains(&self, index: usize) -> bool {
        self.get(index).unwrap_or(false)
    }

    /// `None` beyond its end.
    #[inline(always)]
    pub fn get(&self, index: usize) -> Option<bool> {
        self.bytes.get(index / 8).map(|byte| u32::from(*byte) & 1 << (index % 8) != 0)
    }

    /// True if it was absent.
    #[inline(always)]
    pub fn insert(&mut self, index: usize) -> bool {
        // A lookup, because a shift by a variable is slow without BMI2.
        let (byte, bit) = (&mut self.bytes[index / 8], BIT_OF[index % 8]);
        core::mem::replace(byte, *byte | bit) & bit == 0
    }

    #[inline(always)]
    pub fn remove(&mut self, index: usize) {
        self.bytes[index / 8] &= !(1 << (index % 8));
    }

    /// At least 56 bits, the lowest being that of `start`.
    #[inline(always)]
    fn run_from(&self, start: usize) -> u64 {
        let bytes = self.bytes.get(start / 8..start / 8 + 8).and_then(|bytes| bytes.try_into().ok());
        bytes.map_or(0, u64::from_le_bytes) >> (start % 8)
    }

    #[inline(always)]
    pub fn any_in(&self, mut start: usize, mut len: usize) -> bool {
        while len > RUN {
            if self.run_from(start) << (64 - RUN) != 0 {
                return true;
            }
            (start, len) = (start + RUN, len - RUN);
        }
        self.run_from(start) & ((1 << len) - 1) != 0
    }

    pub fn remove_run(&mut self, start: usize, len: usize) {
        let end = start + len;
        let whole = start.next_multiple_of(8).min(end)..(end / 8 * 8).max(start);
        (start..whole.start).chain(whole.end..end).for_each(|index| self.remove(index));
        if !whole.is_empty() {
            self.bytes[whole.start / 8..whole.end / 8].fill(0);
        }
    }

    /// Replaces the set by one flag of 0 or 1 for each tile, and zeroes the flags.
    #[inline(never)]
    pub fn take_flags(&mut self, flags: &mut [u8]) {
        let (eights, rest) = flags.as_chunks();
        for (byte, &eight) in self.bytes.iter_mut().zip(eights) {
            *byte = (u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8;
        }
        self.bytes[eights.len()] = rest.iter().rev().fold(0, |byte, flag| byte << 1 | flag);
        flags.fill(0);
    }

    /// The bits of 64 tiles at a time.
    pub fn words(&self) -> impl Iterator<Item = u64> {
        self.bytes.as_chunks().0.iter().map(|&bytes| u64::from_le_bytes(bytes))
    }

    pub fn words_mut(&mut self) -> &mut [[u8; 8]] {
        self.bytes.as_chunks_mut().0
    }
}

/// The positions of a word's set bits, lowest first.
#[derive(Clone)]
pub struct Ones(pub u64);

impl Iterator for Ones {
    type Item = u32;

    #[inline(always)]
    fn next(&mut self) -> Option<u32> {
        let position = core::num::NonZero::new(self.0)?.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(position)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.count_ones() as usize, Some(self.0.count_ones() as usize))
    }
}

impl ExactSizeIterator for Ones {}
