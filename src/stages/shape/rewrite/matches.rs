//! Keeping a list of the places where each pattern fits.
//!
//! A match is listed when a change makes it fit. It is not struck off when a later change spoils it, but only when it is
//! drawn and found not to fit. That is much quicker, and each match that does fit is still as likely as any other.

use super::alphabet::{FIXED, Letter, Letters};
use super::rules::{Grammar, Outcome};
use super::sheet::Sheet;
use crate::error::Result;
use crate::memory::{self, Grow};
use crate::stages::Cancel;
use alloc::vec::Vec;

/// One tile in so many is counted, to see which letters are rare. It is prime, so that it falls in with no lattice.
const SAMPLE_STRIDE: usize = 13;

#[derive(Clone, Copy, Default)]
pub struct Match {
    /// The place on the sheet of the pattern's top left tile.
    pub corner: u32,
    pub pattern: u32,
}

/// A pattern, with its cells as distances along the sheet from its corner.
pub struct Stencil {
    pub rule: usize,
    /// The list that its matches go to.
    pool: usize,
    /// The likeliest to fail come first.
    tests: Vec<Test>,
    pub writes: Vec<(usize, Outcome)>,
    /// It could fit where it would change nothing, which is then no match.
    may_be_idle: bool,
}

#[derive(Clone, Copy)]
struct Test {
    offset: usize,
    wanted: Letters,
}

/// A pattern to try, because one tile has a letter that one of its cells wants.
#[derive(Clone, Copy)]
struct Lead {
    /// Of that cell.
    offset: usize,
    pattern: u32,
    pool: u32,
    /// Two of its other tests, which settle most leads with no branch.
    probes: [Test; 2],
    /// Whether those are not enough.
    has_more: bool,
}

pub struct Matches {
    pub stencils: Vec<Stencil>,
    pub pools: Vec<Vec<Match>>,
    /// For each letter that a rule can write.
    leads: Vec<Vec<Lead>>,
    /// A bit for each pattern at each corner, so that no match is in a pool twice.
    is_listed: Vec<u8>,
}

impl Matches {
    /// `pool_of` says which of the `pools` lists each rule's matches go to.
    pub fn find(
        grammar: &Grammar,
        sheet: &Sheet,
        pools: usize,
        pool_of: impl Fn(usize) -> usize,
        cancel: &Cancel,
    ) -> Result<Self> {
        let mut census = [0_u32; 2 * FIXED as usize];
        sheet.letters.iter().step_by(SAMPLE_STRIDE).for_each(|&letter| census[usize::from(letter)] += 1);
        let stencils = grammar.patterns.iter().map(|pattern| {
            let offset_of = |at| sheet.frame.place_of(sheet.frame.corner() + at);
            let test_of = |cell: &super::rules::Cell| Test { offset: offset_of(cell.at), wanted: cell.wanted };
            let mut tests = memory::collect(pattern.cells.iter().map(test_of))?;
            let how_common = |wanted: Letters| {
                (0..).zip(census).filter(|&(letter, _)| wanted.has(letter)).map(|(_, count)| count).sum::<u32>()
            };
            put_rarest_first(&mut tests, how_common);
            let written = pattern.cells.iter().filter(|cell| cell.outcome != Outcome::Stays);
            let may_be_idle =
                written.clone().all(|cell| matches!(cell.outcome, Outcome::Becomes(letter) if cell.wanted.has(letter)));
            let writes = memory::collect(written.map(|cell| (offset_of(cell.at), cell.outcome)))?;
            Ok(Stencil { rule: pattern.rule, pool: pool_of(pattern.rule), tests, writes, may_be_idle })
        });
        let stencils = memory::collect_results(stencils)?;
        let mut matches = Self {
            pools: memory::collect((0..pools).map(|_| Vec::new()))?,
            leads: memory::collect_results(
                (0..grammar.alphabet.0.len()).map(|letter| leads_for(letter as Letter, &stencils)),
            )?,
            is_listed: memory::zeroed(sheet.letters.len().saturating_mul(stencils.len()).div_ceil(8))?,
            stencils,
        };
        matches.list_all(sheet, cancel)?;
        Ok(matches)
    }

    /// Each pattern in turn, row by row.
    fn list_all(&mut self, sheet: &Sheet, cancel: &Cancel) -> Result<()> {
        let letters = &sheet.letters[..];
        for pattern in 0..self.stencils.len() {
            let stencil = &self.stencils[pattern];
            let (rarest, lead) = (stencil.tests[0], stencil.lead_from(0, pattern));
            // Where a pattern runs off the end of one row, it starts the next, but there it can change no tile.
            let corners = letters.len() - stencil.tests.iter().map(|test| test.offset).max().unwrap_or(0);
            for (corner, &letter) in letters[rarest.offset..][..corners].iter().enumerate() {
                if rarest.wanted.has(letter) {
                    self.follow(&lead, corner, letters)?;
                }
            }
            cancel.check(corners)?;
        }
        Ok(())
    }

    /// Lists the matches that a tile's new letter has made. Gives how many patterns it tried.
    #[inline(always)]
    pub fn look_round(&mut self, place: usize, letters: &[Letter]) -> Result<usize> {
        let letter = usize::from(letters[place]);
        for lead in 0..self.leads[letter].len() {
            let lead = self.leads[letter][lead];
            self.follow(&lead, place - lead.offset, letters)?;
        }
        Ok(self.leads[letter].len())
    }

    #[inline(always)]
    fn follow(&mut self, lead: &Lead, corner: usize, letters: &[Letter]) -> Result<()> {
        let found = Match { corner: corner as u32, pattern: lead.pattern };
        let [first, second] = lead.probes.map(|probe| probe.wanted.has(letters[corner + probe.offset]));
        if first & second && (!lead.has_more || self.fits(found, letters)) {
            let (byte, bit) = self.mark_of(found);
            if self.is_listed[byte] & bit == 0 {
                self.is_listed[byte] |= bit;
                self.pools[lead.pool as usize].try_push(found)?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn mark_of(&self, found: Match) -> (usize, u8) {
        let bit = found.corner as usize * self.stencils.len() + found.pattern as usize;
        (bit / 8, 1 << (bit % 8))
    }

    /// Lets a match that has left its pool be listed again.
    #[inline(always)]
    pub fn release(&mut self, found: Match) {
        let (byte, bit) = self.mark_of(found);
        self.is_listed[byte] &= !bit;
    }

    #[inline(always)]
    pub fn fits(&self, found: Match, letters: &[Letter]) -> bool {
        let (stencil, letters) = (&self.stencils[found.pattern as usize], &letters[found.corner as usize..]);
        let changes = |&(offset, outcome): &(usize, Outcome)| outcome != Outcome::Becomes(letters[offset] & !FIXED);
        stencil.tests.iter().all(|test| test.wanted.has(letters[test.offset]))
            && (!stencil.may_be_idle || stencil.writes.iter().any(changes))
    }
}

impl Stencil {
    fn lead_from(&self, test: usize, pattern: usize) -> Lead {
        let known = self.tests[test];
        let mut others = self.tests.iter().enumerate().filter(|&(place, _)| place != test).map(|(_, &other)| other);
        let probes = [(); 2].map(|()| others.next().unwrap_or(known));
        let has_more = others.next().is_some() || self.may_be_idle;
        Lead { offset: known.offset, pattern: pattern as u32, pool: self.pool as u32, probes, has_more }
    }
}

fn leads_for(letter: Letter, stencils: &[Stencil]) -> Result<Vec<Lead>> {
    let mut leads = Vec::new();
    for (pattern, stencil) in stencils.iter().enumerate() {
        let first = leads.len();
        for (place, _) in stencil.tests.iter().enumerate().filter(|(_, test)| test.wanted.has(letter)) {
            leads.try_push(stencil.lead_from(place, pattern))?;
        }
        // The order of the leads is part of a level, and that of the tests is not.
        leads[first..].sort_unstable_by_key(|lead| lead.offset);
    }
    Ok(leads)
}

/// Only the first few matter. Their order changes no level, but only how soon a pattern is found not to fit.
fn put_rarest_first(tests: &mut [Test], how_common: impl Fn(Letters) -> u32) {
    for first in 0..tests.len().min(3) {
        let rarest = (first..tests.len()).min_by_key(|&place| how_common(tests[place].wanted));
        tests.swap(first, rarest.unwrap_or(first));
    }
}
