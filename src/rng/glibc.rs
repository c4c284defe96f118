//! The sequence of glibc's `rand()`, which the original seeded from. Computed here so that every platform agrees.

const DEGREE: usize = 31;
const DISCARDED: usize = 310;
const MODULUS: i64 = 0x7fff_ffff;

/// Each term is the sum of those that are `DEGREE` and this many before it.
const LAG: usize = 3;

/// 16807^i for each term i, so that the first terms do not wait for one another. Terms 31 to 33 repeat terms 0 to 2, so
/// each goes `LAG` places earlier.
const POWERS: [u32; DEGREE] = {
    let mut powers = [0; DEGREE];
    let (mut i, mut power) = (0, 1);
    while i < DEGREE {
        powers[(i + DEGREE - LAG) % DEGREE] = power as u32;
        power = power * 16807 % MODULUS;
        i += 1;
    }
    powers
};

/// `a * b % MODULUS`, for factors below it. Since 2^31 leaves 1, the product's high bits are just added to its low ones.
fn times(a: u32, b: u32) -> u32 {
    let product = u64::from(a) * u64::from(b);
    let sum = (product >> 31) as u32 + (product as u32 & MODULUS as u32);
    sum.min(sum.wrapping_sub(MODULUS as u32))
}

#[derive(Clone)]
pub struct GlibcRand {
    /// The latest terms, oldest first.
    terms: [u32; DEGREE],
}

impl GlibcRand {
    pub fn new(seed: u32) -> Self {
        let first = seed.max(1);
        let reduced = i64::from(first as i32).rem_euclid(MODULUS) as u32;
        let mut rand = Self { terms: POWERS };
        // Hiding the length keeps the loop rolled.
        for term in rand.terms.iter_mut().take(core::hint::black_box(DEGREE)) {
            *term = times(reduced, *term);
        }
        // The seed's own term is not reduced.
        rand.terms[DEGREE - LAG] = first;
        for _ in 0..DISCARDED / DEGREE {
            rand.advance();
        }
        rand
    }

    /// Replaces all the terms by the next 31.
    #[inline(never)]
    fn advance(&mut self) {
        for i in 0..DEGREE {
            self.terms[i] = self.terms[i].wrapping_add(self.terms[(i + DEGREE - LAG) % DEGREE]);
        }
    }

    /// Writes the next outputs. Only the last call may ask for other than a multiple of 31.
    #[inline(never)]
    pub fn fill(&mut self, outputs: &mut [u32]) {
        let (batches, rest) = outputs.as_chunks_mut::<DEGREE>();
        for batch in batches {
            self.write_batch(batch);
        }
        if !rest.is_empty() {
            self.write_batch(rest);
        }
    }

    #[inline(always)]
    fn write_batch(&mut self, outputs: &mut [u32]) {
        self.advance();
        for (output, term) in outputs.iter_mut().zip(&self.terms) {
            *output = term >> 1;
        }
    }
}
