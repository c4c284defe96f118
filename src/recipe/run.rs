//! Running a plan: attempt after attempt, until one meets its requirements and keeps its stages' promises.

use super::attempt::{Attempt, Drawer};
use super::backup::Backup;
use super::blame::Inquiry;
use super::misses::{Cause, Misses, Tally, broken_promise, failed_stage};
use super::plan::Plan;
use super::require::Findings;
use crate::error::Error;
use crate::grid::{Layout, Map};
use crate::mistake::{Checked, Mistake, refuse};
use crate::rng::{Rng, key_of, mix};
use crate::stages::{Breach, Cancel, Canvas};
use crate::text::Text;
use core::ops::ControlFlow;

/// The highest seed: JavaScript, Lua and JSON hold every whole number up to this exactly.
pub const MAX_SEED: u64 = (1 << 53) - 1;
/// No attempt starts once so many steps have run in all, so that many attempts at many repeats end too.
const MOST_STEPS_IN_ALL: u32 = 100_000;

/// Enough that what is missing from half of all levels stays missing from one in 500, and few enough that a recipe
/// whose
/// stage never fits is not much slower for it. Stored recipes depend on it.
const ATTEMPTS_FOR_CONTENTS: u32 = 8;

const UNDONE: &str =
    "it is required, but a later stage removed what it placed; run it after the stages that change tiles";

const AFTERWARDS: u64 = key_of("afterwards");

/// Sees the level after each stage, with the stage's name, and may end the run there.
pub type Watcher<'a, 'plan> = &'a mut dyn FnMut(&'plan Text, &Canvas) -> ControlFlow<()>;

/// Makes a level on a handle's map, or leaves that as it was. Returns a seed for the handle's later draws.
pub fn run<'plan>(
    plan: &'plan Plan,
    map: &mut Map,
    layout: &mut Layout,
    seed: u64,
    watcher: Option<Watcher<'_, 'plan>>,
    cancel: &Cancel,
) -> Checked<u32> {
    Error::NotALevel.unless(plan.world.is_none())?;
    plan.check_agreement()?;
    Error::Seed.unless(seed <= MAX_SEED)?;
    plan.check_map(map.whole())?;
    cancel.check(0)?;
    let mut rng = Rng::keyed()?;
    let backup = Backup::take(map, layout)?;

    let had_border = map.bounds() != map.whole();
    map.set_border(false);
    map.adopt_later();
    map.threshold = plan.tiles.threshold;
    map.palette = plan.tiles.palette;
    let is_clear = backup.was_all_zeros() && map.palette.wall == 0;
    let canvas = Canvas::new(map, layout, &mut rng, plan.design, cancel);
    let outcome = Drawer::new(plan, canvas, seed, is_clear).make_level(watcher);

    map.set_border(had_border);
    match outcome {
        Ok(()) => {
            map.tiles.may_be_unwritten = false;
            map.catch_up();
        }
        Err(_) => backup.restore(map, layout),
    }
    outcome.map(|()| (mix(seed ^ AFTERWARDS) >> 32) as u32)
}

/// What became of an attempt.
enum Verdict<'plan> {
    Accepted,
    Missed(Cause<'plan>),
    /// It broke a promise for the first time. The same attempt is drawn again, with stages taking care of that.
    Retry(Attempt),
}

impl<'a, 'plan: 'a, 'watcher> Drawer<'a, 'plan, '_, 'watcher> {
    fn make_level(mut self, watcher: Option<Watcher<'watcher, 'plan>>) -> Checked<()> {
        let first = self.first_good_attempt()?;
        let (chosen, is_on_the_canvas) = self.fullest_attempt_from(first)?;
        // Only now is it known which attempt is the one to show.
        self.watcher = watcher;
        if self.watcher.is_some() || !is_on_the_canvas { self.draw(chosen).map(drop) } else { Ok(()) }
    }

    fn may_start(&self, attempt: Attempt) -> bool {
        attempt.number < self.plan.requirements.attempts && self.steps_run < MOST_STEPS_IN_ALL
    }

    fn first_good_attempt(&mut self) -> Checked<Attempt> {
        let (mut misses, mut attempt) = (Misses::default(), Attempt::default());
        while self.may_start(attempt) {
            let Some(cause) = self.settle(&mut attempt)? else { return Ok(attempt) };
            misses.note(cause)?;
            attempt.number += 1;
        }
        let (cause, count) = misses.commonest().ok_or(Error::Unmet)?;
        Err(self.refusal(cause, Tally { count, attempts: attempt.number })?)
    }

    /// If a stage placed none of its things, vaults or gates, a few more attempts look for a level where fewer did.
    /// Also tells whether the canvas holds the one that it gives.
    fn fullest_attempt_from(&mut self, first: Attempt) -> Checked<(Attempt, bool)> {
        let (mut best, mut fewest_empty) = (first, self.counts.count_empty());
        let (mut attempt, mut is_on_the_canvas) = (first, true);
        for _ in 0..ATTEMPTS_FOR_CONTENTS {
            attempt.number += 1;
            if fewest_empty == 0 || !self.may_start(attempt) {
                break;
            }
            is_on_the_canvas = match self.settle(&mut attempt) {
                Err(mistake) if matches!(mistake.error, Error::Cancelled | Error::OutOfMemory) => return Err(mistake),
                // There is a level already, so no other failure may end the run.
                outcome => matches!(outcome, Ok(None)) && self.counts.count_empty() < fewest_empty,
            };
            if is_on_the_canvas {
                (best, fewest_empty) = (attempt, self.counts.count_empty());
            }
        }
        Ok((best, is_on_the_canvas))
    }

    /// Draws an attempt, and again for as long as it breaks a promise for the first time. Gives the cause if it missed.
    fn settle(&mut self, attempt: &mut Attempt) -> Checked<Option<Cause<'plan>>> {
        loop {
            match self.judge(*attempt)? {
                Verdict::Accepted => return Ok(None),
                Verdict::Missed(cause) => return Ok(Some(cause)),
                Verdict::Retry(with_care) => *attempt = with_care,
            }
        }
    }

    /// The order of these checks is part of what a seed gives. Stages may work differently only after an attempt that
    /// passed all the earlier ones, since only then would the level have been a wrong one.
    fn judge(&mut self, attempt: Attempt) -> Checked<Verdict<'plan>> {
        if let Some(cause) = self.draw(attempt)? {
            return Ok(Verdict::Missed(cause));
        }
        self.refuse_if_all_is_switched_off()?;
        if let Some(step) = self.required.first_undone(&mut self.canvas)? {
            return Ok(Verdict::Missed(Cause::Stage { step, reason: UNDONE, move_before: None }));
        }
        let mut broken = self.canvas.broken_promises()?;
        if let Some(breach) = broken.first().filter(|breach| breach.is_of_a_graph()) {
            return Ok(Verdict::Missed(Cause::Promise(breach, attempt)));
        }
        let mut findings = Findings::default();
        let all_requirements = [&self.plan.requirements].into_iter().chain(self.inner_requirements.iter().copied());
        for requirement in all_requirements.flat_map(|requirements| &requirements.list) {
            self.canvas.cancel.check(self.canvas.map.tiles.len())?;
            if let Some(found) = requirement.miss(&self.canvas, &mut findings)? {
                return Ok(Verdict::Missed(Cause::Requirement(requirement, found)));
            }
        }
        for breach in [Breach::NoWayDown, Breach::WayDownIsShut] {
            if broken.contains(breach) && self.are_stairs_drawn_apart(breach, attempt)? {
                broken.remove(breach);
            }
        }
        let broken_before = attempt.broken_before.with(broken);
        Ok(match broken.first() {
            None => Verdict::Accepted,
            Some(breach) if broken_before == attempt.broken_before => Verdict::Missed(Cause::Promise(breach, attempt)),
            Some(_) => Verdict::Retry(Attempt { broken_before, ..attempt }),
        })
    }

    /// A floor that no `when` provides for would otherwise be solid rock.
    fn refuse_if_all_is_switched_off(&self) -> Checked<()> {
        match self.plan.first_switched_off {
            Some(place) if self.canvas.view().count_walkable() == 0 => {
                refuse!(
                    place,
                    "its `when` switches this step off for these parameters, and no other step makes any floor"
                )
            }
            _ => Ok(()),
        }
    }

    /// Stairs that are only art, and that no stage ever joined, are as their designer drew them.
    fn are_stairs_drawn_apart(&mut self, breach: Breach, attempt: Attempt) -> Checked<bool> {
        Ok(self.canvas.promises.has_only_drawn_stairs() && !self.inquire(breach, attempt)?.was_winnable)
    }

    /// Draws an attempt again to see which step broke a promise. The level ends up as it was.
    fn inquire(&mut self, breach: Breach, attempt: Attempt) -> Checked<Inquiry<'plan>> {
        let steps_run = self.steps_run;
        self.inquiry = Some(Inquiry::new(breach));
        self.draw(attempt)?;
        self.steps_run = steps_run;
        Ok(self.inquiry.take().unwrap_or(Inquiry::new(breach)))
    }

    fn refusal(&mut self, cause: Cause<'plan>, tally: Tally) -> Checked<Mistake> {
        Ok(match cause {
            Cause::Requirement(requirement, nearest) => requirement.unmet(nearest, tally.count, tally.attempts),
            Cause::Stage { step, reason, move_before } => failed_stage(step, reason, move_before, tally),
            Cause::Promise(breach, attempt) => broken_promise(&self.inquire(breach, attempt)?, tally),
        })
    }
}
