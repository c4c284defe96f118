//! Why attempts were thrown away, and the message for a run in which all of them were.

use super::attempt::Attempt;
use super::blame::Inquiry;
use super::require::Requirement;
use super::steps::Step;
use crate::error::{Error, Result};
use crate::memory::Grow;
use crate::mistake::{Mistake, Place, Word};
use crate::stages::Breach;
use alloc::vec::Vec;
use core::fmt::{self, Display};

pub enum Cause<'plan> {
    /// A stage failed, for a reason in words. Running it before another stage may help.
    Stage { step: &'plan Step, reason: &'static str, move_before: Option<&'plan Step> },
    /// With the nearest that a level came.
    Requirement(&'plan Requirement, f64),
    /// With the last attempt that broke it.
    Promise(Breach, Attempt),
}

/// Each cause, and how many attempts had it.
#[derive(Default)]
pub struct Misses<'plan>(Vec<(Cause<'plan>, u32)>);

impl<'plan> Misses<'plan> {
    pub fn note(&mut self, cause: Cause<'plan>) -> Result<()> {
        for (known, count) in &mut self.0 {
            match (known, &cause) {
                (Cause::Stage { step: known, .. }, Cause::Stage { step, .. }) if known.key == step.key => {}
                (Cause::Requirement(known, nearest), &Cause::Requirement(requirement, found))
                    if core::ptr::eq(*known, requirement) =>
                {
                    if requirement.shortfall(found) < requirement.shortfall(*nearest) {
                        *nearest = found;
                    }
                }
                (Cause::Promise(known, last), Cause::Promise(breach, attempt)) if known == breach => *last = *attempt,
                _ => continue,
            }
            *count += 1;
            return Ok(());
        }
        self.0.try_push((cause, 1))
    }

    pub fn commonest(self) -> Option<(Cause<'plan>, u32)> {
        self.0.into_iter().max_by_key(|&(_, count)| count)
    }
}

/// How many attempts had one cause, and how many there were in all.
#[derive(Clone, Copy)]
pub struct Tally {
    pub count: u32,
    pub attempts: u32,
}

impl Display for Tally {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} of {} attempts", self.count, self.attempts)
    }
}

pub fn failed_stage(step: &Step, reason: &str, move_before: Option<&Step>, tally: Tally) -> Mistake {
    let name = Word(&step.name);
    match move_before.filter(|&other| step.can_move_before(other)) {
        Some(other) => {
            let other = Word(&other.name);
            no_level(
                step.place,
                format_args!("{name} failed in {tally}: {reason}; move it before {other}, or give it another area"),
            )
        }
        None => no_level(step.place, format_args!("{name} failed in {tally}: {reason}")),
    }
}

pub fn broken_promise(inquiry: &Inquiry, tally: Tally) -> Mistake {
    let (fault, advice) = (inquiry.breach.description(), inquiry.breach.advice());
    let (Some(maker), Some(spoiler)) = (inquiry.maker, inquiry.spoiler) else {
        return no_level(Place::Nowhere, format_args!("in {tally}, {fault}; {advice}"));
    };
    let blamed = |advice: fmt::Arguments| {
        no_level(spoiler.place, format_args!("in {tally}, {fault} after {} ran; {advice}", Word(&spoiler.name)))
    };
    if inquiry.breach != Breach::StrayKey && spoiler.can_move_before(maker) {
        let or_else = if inquiry.breach == Breach::NoWayDown { ", or follow it with connect" } else { "" };
        blamed(format_args!("move it before {}{or_else}", Word(&maker.name)))
    } else {
        blamed(format_args!("{advice}"))
    }
}

fn no_level(place: Place, why: fmt::Arguments) -> Mistake {
    Mistake::new(Error::Unmet, place, format_args!("no level could be made: {why}"))
}
