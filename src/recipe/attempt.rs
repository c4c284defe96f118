//! One attempt at a level: a plan's steps in order, from solid rock.
//!
//! Every draw comes from a key made of the seed, the attempt, the stage's name and the turns of the repeats around it.
//! Released recipes depend on how these are mixed.

use super::area::split_district;
use super::blame::Inquiry;
use super::misses::Cause;
use super::mistake::{Checked, Mistake, Place, Word};
use super::plan::Plan;
use super::run::Watcher;
use super::steps::{Action, Stage, Step, values_of};
use crate::error::Error;
use crate::grid::{Layout, Rect, pick_by_share};
use crate::rng::{Dice, key_of, mix};
use crate::stages::{Breach, Breaches, Canvas, OptionValue, Promises, RunningStage};
use core::ops::ControlFlow;

const REPEAT: u64 = key_of("repeat");
const ODDS: u64 = key_of("odds");
const ONE_OF: u64 = key_of("one_of");
const DISTRICT: u64 = key_of("districts");

/// With the recipe and the seed, all that decides a level.
#[derive(Clone, Copy, Default)]
pub struct Attempt {
    /// From 0.
    pub number: u32,
    /// The promises that earlier attempts broke, which stages now take more care of.
    pub broken_before: Breaches,
}

/// Draws attempts on one canvas.
pub struct Drawer<'a, 'plan, 'tiles, 'watcher> {
    pub plan: &'plan Plan,
    pub canvas: Canvas<'a, 'tiles>,
    /// In all attempts so far.
    pub steps_run: u32,
    pub watcher: Option<Watcher<'watcher, 'plan>>,
    pub inquiry: Option<Inquiry<'plan>>,
    seed: u64,
    /// The map is solid wall already.
    is_clear: bool,
    /// How many repeats and districts lie round the step that is running.
    loop_depth: u32,
    /// The first step of this attempt to place a gate or a secret door.
    first_barrier: Option<&'plan Step>,
}

/// Why an attempt ended early.
enum Stop<'plan> {
    Watcher,
    Failed(&'plan Step, Error),
    /// An area that is not on this map.
    OffMap(&'plan Step, Rect),
}

impl<'a, 'plan: 'a, 'tiles> Drawer<'a, 'plan, 'tiles, '_> {
    pub fn new(plan: &'plan Plan, canvas: Canvas<'a, 'tiles>, seed: u64, is_clear: bool) -> Self {
        let (watcher, inquiry, first_barrier) = (None, None, None);
        Self { plan, canvas, steps_run: 0, watcher, inquiry, seed, is_clear, loop_depth: 0, first_barrier }
    }

    /// Runs every step. Gives the cause if chance made a stage fail.
    pub fn draw(&mut self, attempt: Attempt) -> Checked<Option<Cause<'plan>>> {
        self.clear(attempt);
        self.canvas.map.locks.keep()?;
        let key = mix(mix(self.seed).wrapping_add(attempt.number.into()));
        let outcome = self.steps(&self.plan.steps, key, self.canvas.map.whole().grown(-1));
        self.canvas.map.locks.revert();
        match outcome {
            Ok(()) | Err(Stop::Watcher) => Ok(self.canvas.measure_stairs().map(|()| None)?),
            Err(Stop::Failed(step, error)) => self.explain_failure(step, error).map(Some),
            Err(Stop::OffMap(step, Rect { x, y, width, height })) => Err(self.cannot_run_here(
                step,
                Error::Area,
                format_args!("the area [{x}, {y}, {width}, {height}] runs off it"),
            )),
        }
    }

    /// A cause for drawing again, or a mistake if no other attempt would do better.
    fn explain_failure(&self, step: &'plan Step, error: Error) -> Checked<Cause<'plan>> {
        let reason = self.canvas.reason_for(error);
        match error {
            Error::NoFloor | Error::NoRoom | Error::TooNarrow | Error::UpTaken => {
                Ok(Cause::Stage { step, reason, move_before: None })
            }
            Error::GateBypassed => Ok(Cause::Stage { step, reason, move_before: self.first_barrier }),
            Error::Cancelled => Err(error.into()),
            // No other size of map would help.
            Error::ExampleSolid | Error::ExampleSize => {
                Err(Mistake::new(error, step.place, format_args!("{} cannot run: {reason}", Word(&step.name))))
            }
            _ => Err(self.cannot_run_here(step, error, format_args!("{reason}"))),
        }
    }

    fn cannot_run_here(&self, step: &Step, error: Error, cause: core::fmt::Arguments) -> Mistake {
        let Rect { width, height, .. } = self.canvas.map.whole();
        let place = if error == Error::OutOfMemory { Place::Nowhere } else { step.place };
        Mistake::new(error, place, format_args!("{} cannot run on a {width}x{height} map: {cause}", Word(&step.name)))
    }

    fn clear(&mut self, attempt: Attempt) {
        self.loop_depth = 0;
        self.first_barrier = None;
        self.canvas.promises = Promises::after(attempt.broken_before);
        let map = &mut *self.canvas.map;
        *self.canvas.layout = Layout::default();
        self.canvas.layout.barrier_tiles = [self.plan.design.secret_door, self.plan.design.gate];
        if !core::mem::take(&mut self.is_clear) {
            map.fill_unlocked(map.palette.wall);
        }
        map.own_floor = None;
        map.adopt_later();
    }

    fn steps(&mut self, steps: &'plan [Step], key: u64, around: Rect) -> Result<(), Stop<'plan>> {
        steps.iter().try_for_each(|step| self.step(step, key, around))
    }

    fn step(&mut self, step: &'plan Step, key: u64, around: Rect) -> Result<(), Stop<'plan>> {
        self.steps_run += 1;
        let turns = step.repeat.draw(key ^ step.key ^ REPEAT) as u64;
        let is_a_loop = turns > 1 || step.districts.is_some();
        self.loop_depth += u32::from(is_a_loop);
        for turn in 0..turns {
            self.steps_run += u32::from(turn > 0);
            // The first turn keeps the key, so that putting a stage in a group, or repeating it, does not reshuffle it.
            let key = if turn == 0 { key } else { mix(key ^ step.key.wrapping_add(turn)) };
            match step.districts {
                Some(size) => self.in_districts(step, size, key, around)?,
                None => self.act(step, key, around)?,
            }
        }
        if is_a_loop {
            self.loop_depth -= 1;
            self.review(step).map_err(|error| Stop::Failed(step, error))?;
        }
        Ok(())
    }

    fn in_districts(&mut self, step: &'plan Step, size: (u32, u32), key: u64, area: Rect) -> Result<(), Stop<'plan>> {
        let Some(halves) = split_district(area, size, key ^ step.key) else {
            self.steps_run += 1;
            return self.act(step, key, area);
        };
        (1..).zip(halves).try_for_each(|(side, half)| self.in_districts(step, size, mix(key ^ DISTRICT ^ side), half))
    }

    fn act(&mut self, step: &'plan Step, key: u64, around: Rect) -> Result<(), Stop<'plan>> {
        match &step.action {
            Action::Stage(stage, settings) => {
                let key = mix(key ^ step.key);
                self.stage(step, stage, &values_of(settings, key, around)[..settings.len()], key)
            }
            Action::Group(steps, area) | Action::OneOf(steps, area) => {
                let area = self.on_map(step, area.map_or(around, |area| area.within(around)))?;
                match step.action {
                    Action::OneOf(..) => self.step(choose(steps, key ^ step.key), key, area),
                    _ => self.steps(steps, key, area),
                }
            }
        }
    }

    fn on_map(&self, step: &'plan Step, area: Rect) -> Result<Rect, Stop<'plan>> {
        if self.canvas.map.whole().encloses(area) { Ok(area) } else { Err(Stop::OffMap(step, area)) }
    }

    fn stage(&mut self, step: &'plan Step, stage: &Stage, values: &[OptionValue], key: u64) -> Result<(), Stop<'plan>> {
        for value in values {
            if let OptionValue::Rect(area) = *value {
                self.on_map(step, area)?;
            }
        }
        self.canvas.rng.set_key(key);
        self.canvas.stage = RunningStage { name: &step.name, key, ..RunningStage::default() };
        self.run_stage(step, stage, values).map_err(|error| Stop::Failed(step, error))?;
        match self.watcher.as_mut().map(|watcher| watcher(&step.name, &self.canvas)) {
            Some(ControlFlow::Break(())) => Err(Stop::Watcher),
            _ => Ok(()),
        }
    }

    fn run_stage(&mut self, step: &'plan Step, stage: &Stage, values: &[OptionValue]) -> Result<(), Error> {
        match stage {
            Stage::BuiltIn(stage) => (stage.run)(&mut self.canvas, values)?,
            Stage::Custom(stage) => stage.run(&mut self.canvas, values, &self.plan.tiles)?,
        }
        if self.canvas.layout.has_wards {
            self.first_barrier.get_or_insert(step);
        }
        self.canvas.cancel.check(self.canvas.map.tiles.len())?;
        self.review(step)
    }

    /// The work that follows a step once a promise has been broken. It reads the whole map, so it waits for the end of
    /// any repeat or districts.
    fn review(&mut self, step: &'plan Step) -> Result<(), Error> {
        if self.loop_depth > 0 {
            return Ok(());
        }
        if self.canvas.promises.was_broken(Breach::SecondStairs) {
            self.canvas.give_way_to_drawn_stairs();
        }
        self.inquiry.as_mut().map_or(Ok(()), |inquiry| inquiry.look_after(step, &self.canvas))
    }
}

/// At least one of the steps has odds above 0.
fn choose(steps: &[Step], key: u64) -> &Step {
    let odds = steps.iter().map(|step| step.odds.draw(key ^ step.key ^ ODDS));
    &steps[pick_by_share(odds, Dice::new(key ^ ONE_OF).uniform()).unwrap_or(0)]
}
