//! The random numbers of a recipe's stage: a hash of a 64-bit key and a count. Unlike the classic generator, it costs
//! nothing to seed, and neighbouring keys are unrelated. Released recipes depend on all of it.

use super::seeds::scramble;
use crate::sys::fastest;

#[derive(Clone)]
pub struct Keyed {
    key: u64,
    drawn: u32,
    /// A pointer, so that a program of only classic calls does not link it.
    fill: fn(&mut Self, &mut [u32]),
}

impl Keyed {
    pub fn new(key: u64) -> Self {
        Self { key, drawn: 0, fill }
    }

    #[inline(always)]
    pub fn fill(&mut self, draws: &mut [u32]) {
        (self.fill)(self, draws);
    }
}

fn fill(source: &mut Keyed, draws: &mut [u32]) {
    let (key, first) = (source.key, source.drawn);
    fastest(
        #[inline(always)]
        |_| {
            for (turn, draw) in draws.iter_mut().enumerate() {
                *draw = scramble(first.wrapping_add(turn as u32), key);
            }
        },
    );
    source.drawn = first.wrapping_add(draws.len() as u32);
}

/// A key for a name: FNV-1a, then mixed.
pub const fn key_of(name: &str) -> u64 {
    let (mut hash, mut place) = (0xcbf2_9ce4_8422_2325_u64, 0);
    while place < name.len() {
        hash = (hash ^ name.as_bytes()[place] as u64).wrapping_mul(0x100_0000_01b3);
        place += 1;
    }
    super::mix(hash)
}
