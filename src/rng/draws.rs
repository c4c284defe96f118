//! Draws. Every generator fills one table in blocks, so a draw is a load whichever is chosen.

use super::{
    cmwc::{BLOCK, Cmwc},
    derive_seed,
    keyed::Keyed,
    mix,
};
use crate::error::{Error, Result};
use crate::{memory, sys};
use alloc::boxed::Box;
use rand_core::{Rng as _, SeedableRng};
use rand_xorshift::XorShiftRng;

const TABLE: usize = 4096;

/// A random number generator that a handle can use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub enum Generator {
    /// CMWC4096, the default: the original's numbers, and so its maps.
    #[default]
    Cmwc = 0,
    /// Xorshift128: the quickest to seed.
    Xorshift = 1,
}

#[derive(Clone)]
enum Source {
    Unstarted(Generator),
    Cmwc(Cmwc),
    Xorshift(XorShiftRng),
    /// Only while a recipe runs.
    Keyed(Keyed),
}

/// A map's random numbers. Each method that returns one takes exactly one draw.
pub struct Rng {
    table: Box<[u32; TABLE]>,
    /// `table[next..ready]` are the coming draws.
    next: u32,
    ready: u32,
    seed: u32,
    source: Source,
}

impl Rng {
    /// A CMWC generator with a seed that no other in this process was given.
    pub(crate) fn unseeded() -> Result<Self> {
        let table = memory::zeroed(TABLE)?.try_into().map_err(|_| Error::OutOfMemory)?;
        let (process, serial) = sys::entropy::process_and_serial();
        let seed = derive_seed((mix(process) >> 32) as u32, serial);
        Ok(Self { table, next: 0, ready: 0, seed, source: Source::Unstarted(Generator::Cmwc) })
    }

    /// A generator for the stages of a recipe, each of which sets its key.
    pub(crate) fn keyed() -> Result<Self> {
        let table = memory::zeroed(TABLE)?.try_into().map_err(|_| Error::OutOfMemory)?;
        Ok(Self { table, next: 0, ready: 0, seed: 0, source: Source::Keyed(Keyed::new(0)) })
    }

    pub(crate) fn set_key(&mut self, key: u64) {
        self.restart(key as u32, Source::Keyed(Keyed::new(key)));
    }

    /// A generator that will give the same draws.
    pub(crate) fn try_clone(&self) -> Result<Self> {
        let table = memory::copied(&self.table[..])?.try_into().map_err(|_| Error::OutOfMemory)?;
        Ok(Self { table, source: self.source.clone(), ..*self })
    }

    /// The last seed.
    pub fn seed(&self) -> u32 {
        self.seed
    }

    /// Restarts the sequence from a seed.
    pub fn set_seed(&mut self, seed: u32) {
        self.restart(seed, Source::Unstarted(self.generator()));
    }

    /// The generator in use.
    pub fn generator(&self) -> Generator {
        match self.source {
            Source::Unstarted(generator) => generator,
            Source::Cmwc(_) | Source::Keyed(_) => Generator::Cmwc,
            Source::Xorshift(_) => Generator::Xorshift,
        }
    }

    /// Picks the generator, and restarts it from the last seed.
    pub fn set_generator(&mut self, generator: Generator) {
        self.restart(self.seed, Source::Unstarted(generator));
    }

    /// Picks CMWC and restarts it from 4096 words, which stand in for the outputs of `rand()` after `srand(seed)`.
    pub fn set_seed_words(&mut self, seed: u32, words: &[u32]) -> Result<()> {
        Error::SeedWords.unless(words.len() == TABLE)?;
        self.table.copy_from_slice(words);
        self.restart(seed, Source::Cmwc(Cmwc::for_filled_table(seed)));
        Ok(())
    }

    fn restart(&mut self, seed: u32, source: Source) {
        (self.next, self.ready, self.seed, self.source) = (0, 0, seed, source);
    }

    #[cold]
    #[inline(never)]
    fn refill(&mut self) {
        let start = self.ready as usize % TABLE;
        let end = (start + BLOCK).min(TABLE);
        (self.next, self.ready) = (start as u32, end as u32);
        if let Source::Unstarted(generator) = self.source {
            self.source = match generator {
                Generator::Cmwc => Source::Cmwc(Cmwc::seeded(self.seed)),
                Generator::Xorshift => Source::Xorshift(XorShiftRng::seed_from_u64(self.seed.into())),
            };
        }
        let block = &mut self.table[start..end];
        match &mut self.source {
            Source::Cmwc(cmwc) => sys::fastest(
                #[inline(always)]
                |_| cmwc.advance(block, end == TABLE),
            ),
            Source::Xorshift(xorshift) => block.fill_with(|| xorshift.next_u32()),
            Source::Keyed(keyed) => keyed.fill(block),
            Source::Unstarted(_) => {}
        }
    }

    /// Whether the next `draws` need no refill.
    #[inline(always)]
    pub(crate) fn has_ready(&self, draws: usize) -> bool {
        self.next + (draws as u32 - 1) < self.ready
    }

    /// 32 random bits.
    #[inline(always)]
    pub fn bits(&mut self) -> u32 {
        if !self.has_ready(1) {
            self.refill();
        }
        self.take()
    }

    /// The next draw, which must be ready.
    #[inline(always)]
    fn take(&mut self) -> u32 {
        let draw = self.table[self.next as usize % TABLE];
        self.next += 1;
        draw
    }

    /// The next draw, which stays the next.
    pub(crate) fn peek(&mut self) -> u32 {
        let draw = self.bits();
        self.next -= 1;
        draw
    }

    /// A number from 0 up to, but not including, 1.
    #[inline(always)]
    pub fn uniform(&mut self) -> f64 {
        f64::from(self.bits()) / 4_294_967_296.0
    }

    /// A real number from 0 up to, but not including, `limit`.
    #[inline]
    pub fn under(&mut self, limit: u32) -> f64 {
        self.uniform() * f64::from(limit)
    }

    /// An integer from 0 up to, but not including, `count`; 0 if that is 0.
    #[inline(always)]
    pub fn below(&mut self, count: u32) -> u32 {
        ((u64::from(self.bits()) * u64::from(count)) >> 32) as u32
    }

    /// As `below`, for a count of any size.
    pub(crate) fn below_wide(&mut self, count: u64) -> u64 {
        let draw = u64::from(self.bits());
        draw * (count >> 32) + ((draw * (count & 0xffff_ffff)) >> 32)
    }

    /// An integer from `low` to `high` inclusive; from `high + 1` to `low` if `high` is the lower.
    #[inline(always)]
    pub fn range(&mut self, low: i32, high: i32) -> i32 {
        within(self.bits(), low, high)
    }

    /// Two calls of `range`, which check once that their draws are ready.
    #[inline(always)]
    pub(crate) fn two_ranges(&mut self, first: (i32, i32), second: (i32, i32)) -> (i32, i32) {
        if !self.has_ready(2) {
            return sys::rarely(|| (self.range(first.0, first.1), self.range(second.0, second.1)));
        }
        (within(self.take(), first.0, first.1), within(self.take(), second.0, second.1))
    }

    /// True with the given probability, from 0 to 1.
    #[inline(always)]
    pub fn chance(&mut self, probability: f64) -> bool {
        self.uniform() < probability
    }
}

/// What `Rng::range` makes of a draw.
#[inline(always)]
fn within(draw: u32, low: i32, high: i32) -> i32 {
    let span = i64::from(high) + 1 - i64::from(low);
    // The result fits 32 bits, so the product's bits above 64 cannot matter.
    low.wrapping_add((i64::from(draw).wrapping_mul(span) >> 32) as i32)
}
