//! The sequence of glibc's `rand()`, which the original seeded from. Computed here so that every platform agrees.

const DEGREE: usize = 31;
const DISCARDED: usize = 310;
const MODULUS: i64 = 0x7fff_ffff;

/// 16807^i, so that the first terms do not wait for one another.
const POWERS: [i64; DEGREE] = {
    let mut powers = [1; DEGREE];
    let mut i = 1;
    while i < DEGREE {
        powers[i] = powers[i - 1] * 16807 % MODULUS;
        i += 1;
    }
    powers
};

#[derive(Clone)]
pub struct GlibcRand {
    /// The latest terms, oldest first.
    terms: [u32; DEGREE],
}

impl GlibcRand {
    pub fn new(seed: u32) -> Self {
        let first = seed.max(1);
        let (mut rand, reduced) = (Self { terms: [first; DEGREE] }, i64::from(first as i32).rem_euclid(MODULUS) as u64);
        // Terms 31 to 33 repeat terms 0 to 2, so term i goes 3 places earlier. Hiding the length keeps the loop rolled.
        for (i, power) in POWERS.iter().enumerate().take(core::hint::black_box(DEGREE)).skip(1) {
            rand.terms[(i + DEGREE - 3) % DEGREE] = (reduced * *power as u64 % MODULUS as u64) as u32;
        }
        for _ in 0..DISCARDED / DEGREE {
            rand.advance();
        }
        rand
    }

    /// Replaces all the terms by the next 31.
    #[inline(never)]
    fn advance(&mut self) {
        for i in 0..DEGREE {
            self.terms[i] = self.terms[i].wrapping_add(self.terms[(i + DEGREE - 3) % DEGREE]);
        }
    }

    /// Writes the next outputs. Only the last call may ask for other than a multiple of 31.
    #[inline(never)]
    pub fn fill(&mut self, outputs: &mut [u32]) {
        for batch in outputs.chunks_mut(DEGREE) {
            self.advance();
            for (output, term) in batch.iter_mut().zip(self.terms) {
                *output = term >> 1;
            }
        }
    }
}
