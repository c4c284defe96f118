//! Drawing matches and replacing them, step by step.

use super::Apply;
use super::alphabet::{FIXED, Letter};
use super::guard::Guard;
use super::matches::{Match, Matches};
use super::rules::{Grammar, Outcome};
use super::sheet::Sheet;
use crate::error::{Error, Result};
use crate::grid::Rect;
use crate::memory::{self, Grow};
use crate::rng::Rng;
use crate::stages::{Cancel, Canvas};
use crate::sys::fastest;
use alloc::vec::Vec;
use core::ops::Range;

/// Rules that have changed so many tiles, for each tile of the area, are taken never to finish. A maze needs three.
const MOST_CHANGES_FOR_A_TILE: u64 = 100;
/// Work is reported in lots of this many, so that the report is not itself most of the work.
const WORK_BETWEEN_REPORTS: usize = 1 << 14;

/// A tile of the sheet, with its new letter.
pub type Change = (usize, Letter);

/// Some rules that take their turn together.
struct Tier {
    pools: Range<usize>,
    is_all_at_once: bool,
}

struct Run<'a> {
    grammar: &'a Grammar,
    sheet: Sheet,
    matches: Matches,
    guard: Option<Guard>,
    rng: &'a mut Rng,
    cancel: &'a Cancel<'a>,
    /// Those of this step.
    changes: Vec<Change>,
    /// In a step that is all at once, the tiles that some match has written. It is empty until then.
    is_claimed: Vec<bool>,
    claims: Vec<usize>,
    /// The matches of such a step that overlapped another, and so wait for the next.
    waiting: Vec<(usize, Match)>,
    work: usize,
}

pub fn run(canvas: &mut Canvas, grammar: &Grammar, area: Rect, apply: Apply, steps: u32) -> Result<()> {
    let (sheet, rules) = (Sheet::load(canvas, grammar, area)?, &grammar.rules);
    let shares_one_pool = apply != Apply::InOrder && rules.iter().all(|rule| rule.odds == rules[0].odds);
    let pools = if shares_one_pool { 1 } else { rules.len() };
    let tiers = match apply {
        Apply::InOrder => {
            let tier_of = |rule: usize| Tier { pools: rule..rule + 1, is_all_at_once: rules[rule].is_all_at_once };
            memory::collect((0..pools).map(tier_of))?
        }
        _ => memory::collect([Tier { pools: 0..pools, is_all_at_once: apply == Apply::AllAtOnce }])?,
    };
    let mut run = Run {
        matches: Matches::find(grammar, &sheet, pools, canvas.cancel)?,
        guard: Guard::of(canvas, grammar, &sheet)?,
        grammar,
        sheet,
        rng: canvas.rng,
        cancel: canvas.cancel,
        changes: Vec::new(),
        is_claimed: Vec::new(),
        claims: Vec::new(),
        waiting: Vec::new(),
        work: 0,
    };
    fastest(
        #[inline(always)]
        |_| run.take_steps(&tiers, steps),
    )?;
    run.sheet.save(canvas, &grammar.alphabet)
}

impl Run<'_> {
    #[inline(always)]
    fn take_steps(&mut self, tiers: &[Tier], steps: u32) -> Result<()> {
        let mut changes_left = MOST_CHANGES_FOR_A_TILE * self.sheet.area.area() as u64;
        let mut steps_left = if steps == u32::MAX { u64::MAX } else { steps.into() };
        while steps_left > 0 && self.step(tiers)? {
            steps_left -= 1;
            changes_left = changes_left.checked_sub(self.changes.len() as u64).ok_or(Error::EndlessRules)?;
            for &(place, letter) in &self.changes {
                self.work += 1 + self.matches.look_round(place, letter, &self.sheet.letters)?;
            }
            self.changes.clear();
            self.report_work()?;
        }
        Ok(())
    }

    #[inline(always)]
    fn report_work(&mut self) -> Result<()> {
        if self.work < WORK_BETWEEN_REPORTS { Ok(()) } else { self.cancel.check(core::mem::take(&mut self.work)) }
    }

    /// Tells whether any rule matched.
    #[inline(always)]
    fn step(&mut self, tiers: &[Tier]) -> Result<bool> {
        for Tier { pools, is_all_at_once } in tiers {
            if if *is_all_at_once { self.replace_all(pools)? } else { self.replace_one(pools)? } {
                return Ok(true);
            }
        }
        Ok(false)
    }

    #[inline(always)]
    fn replace_one(&mut self, pools: &Range<usize>) -> Result<bool> {
        while let Some(found) = self.draw_one_that_fits(pools) {
            if self.replace(found)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    #[inline(always)]
    fn draw_one_that_fits(&mut self, pools: &Range<usize>) -> Option<Match> {
        let letters = &self.sheet.letters[..];
        loop {
            let (_, found) = self.matches.draw(pools, &self.grammar.rules, self.rng)?;
            if self.matches.fits(found, letters) {
                return Some(found);
            }
            self.matches.listed.release(found);
        }
    }

    /// Every match is judged by the tiles as they were before the step.
    #[inline(never)]
    fn replace_all(&mut self, pools: &Range<usize>) -> Result<bool> {
        for pool in pools.clone() {
            self.work += self.matches.drop_spoilt(pool, &self.sheet.letters);
        }
        if self.is_claimed.is_empty() {
            self.is_claimed = memory::zeroed(self.sheet.letters.len())?;
        }
        let mut has_replaced = false;
        while let Some((pool, found)) = self.matches.draw(pools, &self.grammar.rules, self.rng) {
            let corner = found.corner();
            let overlaps = |&offset: &usize| self.is_claimed[corner + offset];
            if self.matches.stencils[found.pattern()].claims.iter().any(overlaps) {
                self.waiting.try_push((pool, found))?;
            } else if self.replace(found)? {
                has_replaced = true;
                for &offset in &self.matches.stencils[found.pattern()].claims {
                    self.is_claimed[corner + offset] = true;
                    self.claims.try_push(corner + offset)?;
                }
            }
        }
        self.claims.drain(..).for_each(|place| self.is_claimed[place] = false);
        self.waiting.drain(..).try_for_each(|(pool, found)| self.matches.pools[pool].try_push(found))?;
        Ok(has_replaced)
    }

    /// Tells whether it did, since chance or the guard may say no. The match must fit.
    #[inline(always)]
    fn replace(&mut self, found: Match) -> Result<bool> {
        let stencil = &self.matches.stencils[found.pattern()];
        let chance = self.grammar.rules[stencil.rule].chance;
        if chance < 1.0 && !self.rng.chance(chance) {
            // It is not released, so it is never listed again.
            return Ok(false);
        }
        let first = self.changes.len();
        for &(offset, outcome) in &stencil.writes {
            let letter = match outcome {
                Outcome::Becomes(letter) => letter,
                Outcome::Stays => continue,
                Outcome::Drawn(draw) => *self.grammar.draws[draw as usize].draw(self.rng.bits().into()),
            };
            let place = found.corner() + offset;
            if letter != self.sheet.letters[place] & !FIXED {
                self.changes.try_push((place, letter))?;
            }
        }
        // It is listed again only once one of its tiles changes. So a draw of the tiles that were there is final too.
        self.matches.listed.release(found);
        if self.guard.is_some() && !self.ask_guard(first)? {
            return Ok(false);
        }
        self.write_from(first);
        Ok(true)
    }

    /// About the changes from this one on, which are dropped if it says no.
    #[inline(never)]
    fn ask_guard(&mut self, first: usize) -> Result<bool> {
        let Some(guard) = &mut self.guard else { return Ok(true) };
        let is_allowed = guard.allows(&self.changes[first..], &mut self.work)?;
        if !is_allowed {
            self.changes.truncate(first);
        }
        self.report_work().map(|()| is_allowed)
    }

    #[inline(always)]
    fn write_from(&mut self, first: usize) {
        let Sheet { letters, under_things, .. } = &mut self.sheet;
        for &(place, letter) in &self.changes[first..] {
            let before = core::mem::replace(&mut letters[place], letter);
            if !under_things.is_empty() && !self.grammar.alphabet.is_a_thing(before) {
                under_things[place] = before;
            }
        }
    }
}
