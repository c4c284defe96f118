//! One attempt at a level: a plan's steps in order, from solid rock.
//!
//! Every draw comes from a key made of the seed, the attempt, the stage's name and the turns of the repeats around it.
//! Released recipes depend on how these are mixed.

use super::aim::Aim;
use super::area::split_district;
use super::blame::Inquiry;
use super::counts::Counts;
use super::flooring::Flooring;
use super::mask::Aimed;
use super::misses::Cause;
use super::options::values_of;
use super::plan::Plan;
use super::require::Requirements;
use super::required::Required;
use super::run::Watcher;
use super::steps::{Action, IfShort, Stage, Step};
use crate::error::Error;
use crate::grid::{Layout, Rect, pick_by_share};
use crate::memory::Grow;
use crate::mistake::{Checked, Mistake, Place, Word};
use crate::rng::{Dice, key_of, mix};
use crate::stages::{Bearings, Breach, Breaches, Canvas, Count, OptionValue, Promises, RunningStage};
use alloc::vec::Vec;

const REPEAT: u64 = key_of("repeat");
const ODDS: u64 = key_of("odds");
const ONE_OF: u64 = key_of("one_of");
const FLOOR: u64 = key_of("floor");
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
    /// Of this attempt.
    pub counts: Counts<'plan>,
    pub required: Required<'plan>,
    /// Those of each inner recipe that this attempt has run.
    pub inner_requirements: Vec<&'plan Requirements>,
    /// The `where` of the running step and of each group round it, each with the area round its own step.
    aims: Vec<(&'plan Aim, Rect)>,
    /// In districts, what each step is aimed at is found once for them all, since that reads the whole map.
    aimed_in_districts: Option<Vec<(&'plan Step, Aimed)>>,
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
    pub fn new(plan: &'plan Plan, mut canvas: Canvas<'a, 'tiles>, seed: u64, is_clear: bool) -> Self {
        canvas.see_through = &plan.tiles.see_through;
        Self {
            plan,
            canvas,
            steps_run: 0,
            watcher: None,
            inquiry: None,
            counts: Counts::default(),
            required: Required::default(),
            inner_requirements: Vec::new(),
            aims: Vec::new(),
            aimed_in_districts: None,
            seed,
            is_clear,
            loop_depth: 0,
            first_barrier: None,
        }
    }

    /// Runs every step. Gives the cause if chance made a stage fail.
    pub fn draw(&mut self, attempt: Attempt) -> Checked<Option<Cause<'plan>>> {
        self.clear(attempt);
        self.canvas.map.locks_mut().keep()?;
        let key = mix(mix(self.seed).wrapping_add(attempt.number.into()));
        let outcome = self.steps(&self.plan.steps, key, self.canvas.map.whole().grown(-1));
        self.canvas.map.locks_mut().revert();
        match outcome {
            Ok(()) | Err(Stop::Watcher) => {
                self.canvas.layout.notes = self.counts.notes()?;
                Ok(self.canvas.measure_stairs().map(|()| None)?)
            }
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
        self.counts = Counts::default();
        self.required = Required::default();
        self.inner_requirements.clear();
        self.aims.clear();
        self.aimed_in_districts = None;
        self.canvas.bearings = Bearings::default();
        self.canvas.other_floors.clear();
        self.canvas.promises = Promises::after(attempt.broken_before);
        *self.canvas.layout = Layout::default();
        self.canvas.layout.barrier_tiles = [self.plan.design.secret_door, self.plan.design.gate];
        self.canvas.clear_tiles(core::mem::take(&mut self.is_clear));
    }

    fn steps(&mut self, steps: &'plan [Step], key: u64, around: Rect) -> Result<(), Stop<'plan>> {
        steps.iter().try_for_each(|step| self.step(step, key, around))
    }

    fn step(&mut self, step: &'plan Step, key: u64, around: Rect) -> Result<(), Stop<'plan>> {
        self.steps_run += 1;
        let turns = step.repeat.draw(key ^ step.key ^ REPEAT) as u64;
        let is_a_loop = turns > 1 || step.districts.is_some();
        self.loop_depth += u32::from(is_a_loop);
        let outer_aims = self.aims.len();
        if let Some(aim) = &step.aim {
            aim.area.map(|area| self.on_map(step, area.within(around))).transpose()?;
            self.aims.try_push((aim, around)).map_err(|error| Stop::Failed(step, error))?;
        }
        for turn in 0..turns {
            self.steps_run += u32::from(turn > 0);
            // The first turn keeps the key, so that putting a stage in a group, or repeating it, does not reshuffle it.
            let key = if turn == 0 { key } else { mix(key ^ step.key.wrapping_add(turn)) };
            match step.districts {
                Some(size) if self.aimed_in_districts.is_none() => {
                    self.aimed_in_districts = Some(Vec::new());
                    self.in_districts(step, size, key, around)?;
                    self.aimed_in_districts = None;
                }
                Some(size) => self.in_districts(step, size, key, around)?,
                None => self.act(step, key, around)?,
            }
        }
        self.aims.truncate(outer_aims);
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
        let whole = self.canvas.map.whole();
        // In districts, each stage keeps to its area. Reading the whole map for each would be slow.
        let window = if self.aimed_in_districts.is_some() { whole.overlap(around.grown(1)) } else { whole };
        let floor = step.floor.as_ref().map(|floors| *floors.draw(key ^ step.key ^ FLOOR));
        let flooring = floor.map(|floor| Flooring::before(&self.canvas, window, floor)).transpose();
        let flooring = flooring.map_err(|error| Stop::Failed(step, error))?;
        self.run_action(step, key, around)?;
        flooring
            .map_or(Ok(()), |flooring| flooring.lay(&mut self.canvas))
            .map_err(|error| Stop::Failed(step, error))?;
        if floor.is_some() || matches!(step.action, Action::Stage(..)) { self.show_watcher(step) } else { Ok(()) }
    }

    fn run_action(&mut self, step: &'plan Step, key: u64, around: Rect) -> Result<(), Stop<'plan>> {
        match &step.action {
            Action::Stage(stage, settings) => {
                let key = mix(key ^ step.key);
                self.stage(step, stage, &values_of(settings, key, around)[..settings.len()], key)
            }
            Action::Group(steps, area, _) | Action::OneOf(steps, area) => {
                if let Action::Group(.., Some(requirements)) = &step.action
                    && !self.inner_requirements.iter().any(|&known| core::ptr::eq(known, requirements))
                {
                    self.inner_requirements.try_push(requirements).map_err(|error| Stop::Failed(step, error))?;
                }
                let area = self.on_map(step, area.map_or(around, |area| area.within(around)))?;
                match step.action {
                    Action::OneOf(..) => {
                        choose(steps, key ^ step.key).map_or(Ok(()), |step| self.step(step, key, area))
                    }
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
        let (name, is_required) = (&step.name[step.own_name_start..], step.if_short == IfShort::DrawAgain);
        self.canvas.stage = RunningStage { name, key, is_required, ..RunningStage::default() };
        self.run_stage(step, stage, values).map_err(|error| Stop::Failed(step, error))
    }

    fn show_watcher(&mut self, step: &'plan Step) -> Result<(), Stop<'plan>> {
        let Some(watcher) = &mut self.watcher else { return Ok(()) };
        self.canvas.layout.notes = self.counts.notes().map_err(|error| Stop::Failed(step, error))?;
        if watcher(&step.name, &self.canvas).is_break() { Err(Stop::Watcher) } else { Ok(()) }
    }

    fn run_stage(&mut self, step: &'plan Step, stage: &Stage, values: &[OptionValue]) -> Result<(), Error> {
        let (manner, tiles) = (stage.manner(), &self.plan.tiles);
        let run = |canvas: &mut Canvas| match stage {
            Stage::BuiltIn(stage) => (stage.run)(canvas, values),
            Stage::Custom(stage) => stage.run(canvas, values, tiles),
        };
        let first_id = self.canvas.layout.things.next_id();
        match self.aimed(step, stage)? {
            None => run(&mut self.canvas)?,
            // One that counts still runs, to find how many it was to place.
            Some(aimed) if aimed.missing.is_some() && manner.count == Count::None => {}
            Some(aimed) => {
                self.canvas.stage.missing_target = aimed.missing;
                self.canvas.within(aimed.mask, manner, run)?;
            }
        }
        self.canvas.update_lists()?;
        if !manner.keeps_tiles {
            self.canvas.bearings = Bearings::default();
        }
        self.check_count(step, manner.count, first_id)?;
        if self.canvas.layout.has_wards {
            self.first_barrier.get_or_insert(step);
        }
        self.canvas.cancel.check(self.canvas.map.tiles.len())?;
        self.review(step)
    }

    fn aimed(&mut self, step: &'plan Step, stage: &Stage) -> Result<Option<Aimed>, Error> {
        if self.aims.is_empty() {
            return Ok(None);
        }
        let mut known = self.aimed_in_districts.iter().flatten();
        if let Some((_, aimed)) = known.find(|&&(other, _)| core::ptr::eq(other, step)) {
            return aimed.try_clone().map(Some);
        }
        let aimed = Aimed::at(&self.aims, stage.manner().target, &mut self.canvas, &self.plan.tiles)?;
        // Finding it may have placed the stairs, with draws of the stage's.
        self.canvas.rng.set_key(self.canvas.stage.key);
        if let Some(known) = &mut self.aimed_in_districts {
            known.try_push((step, aimed.try_clone()?))?;
        }
        Ok(Some(aimed))
    }

    fn check_count(&mut self, step: &'plan Step, of: Count, first_id: u64) -> Result<(), Error> {
        let run = &self.canvas.stage;
        match step.if_short {
            IfShort::LeaveANote => self.counts.add(step, of, run),
            IfShort::DrawAgain if run.placed < run.wanted => {
                let reason = match run.missing_target {
                    Some(_) => {
                        "it is required, but the level has nothing that matches its `where`; tag or place that in an earlier stage"
                    }
                    None if run.wanted == 1 => {
                        "it is required, but found no place; loosen its `where`, `area` or other options"
                    }
                    None => {
                        "it is required, but found no place for its whole count; lower the count, or loosen its `where`, `area` or other options"
                    }
                };
                Err(self.canvas.failure(Error::NoRoom, reason))
            }
            IfShort::DrawAgain => self.required.add(step, first_id, &self.canvas),
            IfShort::Nothing => Ok(()),
        }
    }

    /// The work that follows a step once a promise has been broken. It reads the whole map, so it waits for the end of
    /// any repeat or districts.
    fn review(&mut self, step: &'plan Step) -> Result<(), Error> {
        if self.loop_depth > 0 {
            return Ok(());
        }
        if self.canvas.promises.was_broken(Breach::SecondStairs) {
            self.canvas.give_way_to_drawn_stairs();
            self.canvas.bearings = Bearings::default();
        }
        self.inquiry.as_mut().map_or(Ok(()), |inquiry| inquiry.look_after(step, &self.canvas))
    }
}

/// `None` if `when` has switched off every step that has any odds.
fn choose(steps: &[Step], key: u64) -> Option<&Step> {
    let odds = steps.iter().map(|step| step.odds.draw(key ^ step.key ^ ODDS));
    pick_by_share(odds, Dice::new(key ^ ONE_OF).uniform()).map(|place| &steps[place])
}
