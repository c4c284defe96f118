//! Marsaglia's CMWC4096, advanced a block of its table at a time.

use super::glibc::GlibcRand;

const MULTIPLIER: u64 = 18782;
const LARGEST_CARRY: u32 = 809_430_659;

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
    pub fn advance(&mut self, entries: &mut [u32], ends_lap: bool) {
        if let Some(seeder) = &mut self.seeder {
            seeder.fill(entries);
        }
        if ends_lap {
            self.seeder = None;
        }
        let mut carry = self.carry;
        for entry in entries {
            let product = MULTIPLIER * u64::from(*entry) + u64::from(carry);
            carry = (product >> 32) as u32;
            let (mut sum, wrapped) = (product as u32).overflowing_add(carry);
            if wrapped {
                // Two draws in a million. As a branch it stays off the carry's critical path.
                (sum, carry) = core::hint::black_box((sum + 1, carry + 1));
            }
            *entry = 0xffff_fffe_u32.wrapping_sub(sum);
        }
        self.carry = carry;
    }
}
