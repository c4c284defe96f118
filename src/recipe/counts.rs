//! Keeping track of the stages that placed fewer than their `count`.

use super::steps::Step;
use crate::error::Result;
use crate::memory::{self, Grow};
use crate::mistake::Word;
use crate::stages::{Count, RunningStage};
use crate::text::Text;
use alloc::vec::Vec;

/// What is missing, if no room has any of the tags in a `where`.
pub const ROOM_AIMED_AT: &str = "room with that tag";

/// For one attempt.
#[derive(Default)]
pub struct Counts<'plan>(Vec<StepCount<'plan>>);

/// Over all of a step's repeats and districts.
struct StepCount<'plan> {
    step: &'plan Step,
    of: Count,
    wanted: usize,
    placed: usize,
    missing_target: Option<&'static str>,
}

impl<'plan> Counts<'plan> {
    pub fn add(&mut self, step: &'plan Step, of: Count, run: &RunningStage) -> Result<()> {
        let RunningStage { wanted, placed, missing_target, .. } = *run;
        match self.0.iter_mut().rfind(|known| core::ptr::eq(known.step, step)) {
            Some(known) => {
                known.wanted += wanted;
                known.placed += placed;
                known.missing_target = known.missing_target.and(missing_target);
                Ok(())
            }
            None => self.0.try_push(StepCount { step, of, wanted, placed, missing_target }),
        }
    }

    /// The steps that placed none of their things, vaults or gates, though another attempt might.
    pub fn count_empty(&self) -> usize {
        let is_empty = |count: &&StepCount| count.wanted > 0 && count.placed == 0;
        self.0
            .iter()
            .filter(is_empty)
            .filter(|count| count.of != Count::OfFeatures && count.missing_target.is_none())
            .count()
    }

    pub fn notes(&self) -> Result<Vec<Text>> {
        memory::collect_results(self.0.iter().filter(|count| count.placed < count.wanted).map(StepCount::note))
    }
}

impl StepCount<'_> {
    fn note(&self) -> Result<Text> {
        let Self { wanted, placed, .. } = self;
        let name = Word(&self.step.name);
        let tag = self.step.aim.as_ref().and_then(|aim| aim.tags.first());
        if let (Some(ROOM_AIMED_AT), Some(tag)) = (self.missing_target, tag) {
            return Text::formatted(format_args!(
                "{name} placed {placed} of {wanted}: no room has the tag {}",
                Word(tag)
            ));
        }
        match self.missing_target {
            Some(target) => {
                Text::formatted(format_args!("{name} placed {placed} of {wanted}: the level has no {target}"))
            }
            None => Text::formatted(format_args!("{name} placed {placed} of {wanted}: it found no place for the rest")),
        }
    }
}
