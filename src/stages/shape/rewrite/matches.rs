//! Keeping a list of the places where each pattern fits.
//!
//! A match is listed when a change makes it fit. It is not struck off when a later change spoils it, but only when it is
//! drawn and found not to fit. That is much quicker, and each match that does fit is still as likely as any other.

use super::alphabet::{Letter, Letters};
use super::rules::{Grammar, Pattern, Rule};
use super::sheet::Sheet;
use super::sieve::{LEADS_IN_A_SIEVE, Sieve};
use super::stencil::Stencil;
use crate::error::Result;
use crate::grid::{BitGrid, Ones, Point, Wanted, places_that_fit};
use crate::memory::{self, Grow};
use crate::rng::Rng;
use crate::stages::Cancel;
use alloc::vec::Vec;
use core::ops::Range;

/// The most sets of letters whose places are kept while the first matches are found. It bounds the memory.
const MOST_KEPT_SETS: usize = 32;

/// A pattern at a place on the sheet. It is one word, since reading back two halves as one stalls the processor.
#[derive(Clone, Copy)]
pub struct Match(u64);

impl Match {
    #[inline(always)]
    fn new(pattern: u32, corner: u32) -> Self {
        Self(u64::from(pattern) << u32::BITS | u64::from(corner))
    }

    #[inline(always)]
    pub fn pattern(self) -> usize {
        (self.0 >> u32::BITS) as usize
    }

    /// The place of the pattern's top left tile.
    #[inline(always)]
    pub fn corner(self) -> usize {
        self.0 as u32 as usize
    }
}

pub struct Matches {
    pub stencils: Vec<Stencil>,
    /// For each letter that a rule can write.
    sieves: Vec<Vec<Sieve>>,
    pub pools: Vec<Vec<Match>>,
    pub listed: Listed,
}

/// A bit for each pattern at each corner, so that no match is in a pool twice.
pub struct Listed {
    words: Vec<u64>,
    words_for_a_pattern: usize,
}

impl Listed {
    /// True if it was not listed.
    #[inline(always)]
    fn insert(&mut self, found: Match) -> bool {
        let (word, bit) = self.locate(found);
        core::mem::replace(word, *word | bit) & bit == 0
    }

    /// Lets a match that has left its pool be listed again.
    #[inline(always)]
    pub fn release(&mut self, found: Match) {
        let (word, bit) = self.locate(found);
        *word &= !bit;
    }

    #[inline(always)]
    fn locate(&mut self, found: Match) -> (&mut u64, u64) {
        let word = found.pattern() * self.words_for_a_pattern + found.corner() / 64;
        (&mut self.words[word], 1 << (found.corner() % 64))
    }
}

impl Matches {
    /// There is one pool for all the rules, or one for each.
    pub fn find(grammar: &Grammar, sheet: &Sheet, pools: usize, cancel: &Cancel) -> Result<Self> {
        let stencil_of = |pattern: &Pattern| Stencil::of(pattern, sheet.frame, pattern.rule.min(pools - 1));
        let stencils = memory::collect_results(grammar.patterns.iter().map(stencil_of))?;
        let written = grammar.written_letters();
        let sieves_for = |letter| if written.has(letter) { Sieve::all_for(letter, &stencils) } else { Ok(Vec::new()) };
        let words_for_a_pattern = sheet.letters.len().div_ceil(64);
        let words = memory::zeroed(words_for_a_pattern.saturating_mul(stencils.len()))?;
        let mut matches = Self {
            sieves: memory::collect_results((0..grammar.alphabet.0.len() as Letter).map(sieves_for))?,
            stencils,
            pools: memory::collect((0..pools).map(|_| Vec::new()))?,
            listed: Listed { words, words_for_a_pattern },
        };
        matches.mark_all(sheet, cancel)?;
        matches.list_marked()?;
        Ok(matches)
    }

    /// Where a pattern runs off the end of one row, it starts the next, but there it can change no tile.
    fn mark_all(&mut self, sheet: &Sheet, cancel: &Cancel) -> Result<()> {
        let mut sets: Vec<(Letters, BitGrid)> = Vec::new();
        for test in self.stencils.iter().flat_map(|stencil| &stencil.tests) {
            if sets.len() < MOST_KEPT_SETS && sets.iter().all(|set| set.0 != test.wanted) {
                sets.try_push((test.wanted, sheet.places_of(test.wanted)?))?;
                cancel.check(sheet.letters.len())?;
            }
        }
        for (stencil, marks) in self.stencils.iter().zip(self.listed.words.chunks_mut(self.listed.words_for_a_pattern))
        {
            let known = memory::collect(stencil.tests.iter().filter_map(|test| {
                let (_, tiles) = sets.iter().find(|set| set.0 == test.wanted)?;
                Some(Wanted { offset: Point::new(test.offset as i32, 0), tiles })
            }))?;
            let is_sure = known.len() == stencil.tests.len() && !stencil.may_be_idle;
            let corners = sheet.letters.len() - stencil.tests.last().map_or(0, |test| test.offset);
            for (first, word) in (0..corners).step_by(64).zip(marks) {
                let candidates = u64::MAX >> (first + 64).saturating_sub(corners);
                *word = places_that_fit(&known, Point::new(first as i32, 0), candidates);
                if !is_sure {
                    let misfits = Ones(*word).filter(|&bit| !stencil.fits(first + bit as usize, &sheet.letters));
                    misfits.for_each(|bit| *word ^= 1 << bit);
                }
            }
            cancel.check(corners)?;
        }
        Ok(())
    }

    /// Each pattern in turn, row by row.
    fn list_marked(&mut self) -> Result<()> {
        let marks = self.listed.words.chunks(self.listed.words_for_a_pattern);
        for ((pattern, stencil), marks) in (0..).zip(&self.stencils).zip(marks) {
            let pool = &mut self.pools[stencil.pool];
            pool.make_room(marks.iter().map(|word| word.count_ones() as usize).sum())?;
            for (first, &word) in (0..).step_by(64).zip(marks) {
                if word == u64::MAX {
                    pool.extend((first..first + 64).map(|corner| Match::new(pattern, corner)));
                } else {
                    Ones(word).for_each(|bit| pool.push(Match::new(pattern, first + bit)));
                }
            }
        }
        Ok(())
    }

    /// Lists the matches that a tile's new letter has made. Gives how many patterns it tried.
    #[inline(always)]
    pub fn look_round(&mut self, place: usize, letter: Letter, letters: &[Letter]) -> Result<usize> {
        let mut tried = 0;
        for sieve in &self.sieves[usize::from(letter)] {
            for bit in sieve.survivors(place, letters) {
                let lead = sieve.lead(bit);
                let found = Match::new(lead.pattern, place as u32 - lead.offset);
                if (lead.is_sure || self.fits(found, letters)) && self.listed.insert(found) {
                    self.pools[usize::from(lead.pool)].try_push(found)?;
                }
            }
            tried += LEADS_IN_A_SIEVE;
        }
        Ok(tried)
    }

    /// Takes a random match out of one pool, or out of them all by their rules' odds. It also says which pool.
    #[inline(always)]
    pub fn draw(&mut self, pools: &Range<usize>, rules: &[Rule], rng: &mut Rng) -> Option<(usize, Match)> {
        let pool = if pools.end == pools.start + 1 { pools.start } else { self.draw_pool(rules, rng)? };
        let listed = &mut self.pools[pool];
        (!listed.is_empty()).then(|| (pool, listed.swap_remove(rng.below(listed.len() as u32) as usize)))
    }

    #[inline(never)]
    fn draw_pool(&self, rules: &[Rule], rng: &mut Rng) -> Option<usize> {
        rng.pick_weighted(self.pools.iter().zip(rules).map(|(listed, rule)| listed.len() as f64 * rule.odds))
    }

    /// Leaves only the matches that still fit, and counts them.
    pub fn drop_spoilt(&mut self, pool: usize, letters: &[Letter]) -> usize {
        let (matches, mut kept) = (&mut self.pools[pool], 0);
        for place in 0..matches.len() {
            let found = matches[place];
            if self.stencils[found.pattern()].fits(found.corner(), letters) {
                matches[kept] = found;
                kept += 1;
            } else {
                self.listed.release(found);
            }
        }
        matches.truncate(kept);
        kept
    }

    #[inline(always)]
    pub fn fits(&self, found: Match, letters: &[Letter]) -> bool {
        self.stencils[found.pattern()].fits(found.corner(), letters)
    }
}
