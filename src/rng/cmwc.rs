//! Marsaglia's CMWC4096, advanced a block of its table at a time.

use super::glibc::GlibcRand;

/// The most entries that are advanced at once. A multiple of 31, as the seeder needs.
pub const BLOCK: usize = 248;
const MULTIPLIER: u32 = 18782;
const BASE: u32 = 0xffff_fffe;
const LARGEST_CARRY: u32 = 809_430_659;

#[derive(Clone)]
pub struct Cmwc {
    carry: u32,
    /// Present during the first lap: entries are seeded as they are reached, since a small map uses few.
    seeder: Option<GlibcRand>,
}

impl Cmwc {
    pub fn seeded(seed: u32) -> Self {
        Self { seeder: Some(GlibcRand::new(seed)), ..Self::for_filled_table(seed) }
    }

    pub fn for_filled_table(seed: u32) -> Self {
        Self { carry: seed.min(LARGEST_CARRY), seeder: None }
    }

    /// Replaces each entry by its draw.
    #[inline(always)]
    pub fn advance(&mut self, mut entries: &mut [u32], ends_lap: bool) {
        if let Some(seeder) = &mut self.seeder {
            seeder.fill(entries);
        }
        if ends_lap {
            self.seeder = None;
        }
        if self.carry > MULTIPLIER {
            // The carry from a seed.
            let (first, rest) = entries.split_at_mut(1);
            self.advance_one(&mut first[0]);
            entries = rest;
        }
        // A carry is at most the multiplier, so adding it almost never overflows the low word. While it cannot, each
        // carry is just its product's high word, no draw waits for the one before, and the loops vectorise.
        let (mut highs, len) = ([self.carry; BLOCK + 1], entries.len().min(BLOCK));
        let mut may_overflow = false;
        for (high, &entry) in highs[1..].iter_mut().zip(&*entries) {
            *high = ((u64::from(MULTIPLIER) * u64::from(entry)) >> 32) as u32;
            may_overflow |= MULTIPLIER.wrapping_mul(entry) > u32::MAX - 2 * MULTIPLIER;
        }
        if may_overflow {
            return entries.iter_mut().for_each(|entry| self.advance_one(entry));
        }
        for (entry, (carry, high)) in entries.iter_mut().zip(highs.iter().zip(&highs[1..])) {
            *entry = BASE.wrapping_sub(MULTIPLIER.wrapping_mul(*entry) + carry + high);
        }
        self.carry = highs[len];
    }

    fn advance_one(&mut self, entry: &mut u32) {
        let product = u64::from(MULTIPLIER) * u64::from(*entry) + u64::from(self.carry);
        let (sum, wrapped) = (product as u32).overflowing_add((product >> 32) as u32);
        self.carry = (product >> 32) as u32 + u32::from(wrapped);
        *entry = BASE.wrapping_sub(sum + u32::from(wrapped));
    }
}
