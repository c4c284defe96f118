//! Running a plan: its steps in order, and again from the start until its requirements hold.
//!
//! Every draw comes from a key made of the seed, the attempt, the stage's name and the turns of the repeats around it.
//! Released recipes depend on how these are mixed.

use super::area::split_district;
use super::backup::Backup;
use super::mistake::{Checked, Mistake, Place, Word};
use super::plan::Plan;
use super::steps::{Action, Stage, Step, values_of};
use crate::error::Error;
use crate::grid::{Layout, Map, Rect, pick_by_share};
use crate::memory::Grow;
use crate::rng::{Dice, Rng, key_of, mix};
use crate::stages::rooms::arrange::promise::Promise;
use crate::stages::{Cancel, Canvas, OptionValue};
use crate::text::Text;
use alloc::vec::Vec;
use core::ops::ControlFlow;

/// The highest seed: JavaScript, Lua and JSON hold every whole number up to this exactly.
pub const MAX_SEED: u64 = (1 << 53) - 1;
/// No attempt starts once so many steps have run in all, so that many attempts at many repeats end too.
const MOST_STEPS_IN_ALL: u32 = 100_000;

const REPEAT: u64 = key_of("repeat");
const ODDS: u64 = key_of("odds");
const ONE_OF: u64 = key_of("one_of");
const DISTRICT: u64 = key_of("districts");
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
    let canvas = Canvas { map, layout, rng: &mut rng, design: plan.design, cancel };
    let outcome = Run { plan, canvas, seed, is_clear, steps_run: 0, promise: None, watcher: None }.until_met(watcher);

    map.set_border(had_border);
    match outcome {
        Ok(()) => map.catch_up(),
        Err(_) => backup.restore(map, layout),
    }
    outcome.map(|()| (mix(seed ^ AFTERWARDS) >> 32) as u32)
}

struct Run<'a, 'plan, 'tiles, 'watcher> {
    plan: &'plan Plan,
    canvas: Canvas<'a, 'tiles>,
    seed: u64,
    /// The map is solid wall already.
    is_clear: bool,
    steps_run: u32,
    /// Of this attempt's graphs, with the step that laid one out.
    promise: Option<(&'plan Step, Promise)>,
    watcher: Option<Watcher<'watcher, 'plan>>,
}

/// Why an attempt ended early.
enum Stop<'plan> {
    Watcher,
    Failed(&'plan Step, Error),
    /// An area that is not on this map.
    OffMap(&'plan Step, Rect),
}

/// A reason for drawing again, and how often it has been the one.
struct Miss<'plan> {
    cause: Cause<'plan>,
    count: u32,
}

enum Cause<'plan> {
    /// With the reason in words.
    Stage(&'plan Step, &'static str),
    /// With its place in the list, and the nearest that a level came.
    Requirement(usize, f64),
}

impl<'plan, 'watcher> Run<'_, 'plan, '_, 'watcher> {
    fn until_met(mut self, watcher: Option<Watcher<'watcher, 'plan>>) -> Checked<()> {
        let (mut misses, mut attempt) = (Vec::new(), 0);
        while attempt < self.plan.requirements.attempts && self.steps_run < MOST_STEPS_IN_ALL {
            let Some(cause) = self.try_attempt(attempt)? else {
                // Only now is it known which attempt is the one to show.
                self.watcher = watcher;
                return if self.watcher.is_some() { self.draw(attempt).map(drop) } else { Ok(()) };
            };
            self.note(&mut misses, cause)?;
            attempt += 1;
        }
        let Miss { cause, count } = misses.into_iter().max_by_key(|miss| miss.count).ok_or(Error::Unmet)?;
        Err(match cause {
            Cause::Requirement(place, nearest) => self.plan.requirements.list[place].unmet(nearest, count, attempt),
            Cause::Stage(Step { name, place, .. }, reason) => Mistake::new(
                Error::Unmet,
                *place,
                format_args!(
                    "no level could be made: {} failed in {count} of {attempt} attempts: {reason}",
                    Word(name)
                ),
            ),
        })
    }

    fn try_attempt(&mut self, attempt: u32) -> Checked<Option<Cause<'plan>>> {
        if let Some(cause) = self.draw(attempt)? {
            return Ok(Some(cause));
        }
        if let Some((step, promise)) = self.promise
            && let Some(reason) = self.canvas.with_level_view(|level| promise.breach(level))?
        {
            return Ok(Some(Cause::Stage(step, reason)));
        }
        for (place, requirement) in self.plan.requirements.list.iter().enumerate() {
            if let Some(found) = requirement.miss(&self.canvas)? {
                return Ok(Some(Cause::Requirement(place, found)));
            }
        }
        Ok(None)
    }

    fn note(&self, misses: &mut Vec<Miss<'plan>>, cause: Cause<'plan>) -> Checked<()> {
        for miss in misses.iter_mut() {
            match (&mut miss.cause, &cause) {
                (Cause::Stage(known, _), Cause::Stage(step, _)) if known.key == step.key => {}
                (Cause::Requirement(known, nearest), Cause::Requirement(place, found)) if known == place => {
                    let requirement = &self.plan.requirements.list[*place];
                    if requirement.shortfall(*found) < requirement.shortfall(*nearest) {
                        *nearest = *found;
                    }
                }
                _ => continue,
            }
            miss.count += 1;
            return Ok(());
        }
        Ok(misses.try_push(Miss { cause, count: 1 })?)
    }

    /// Runs every step, from solid rock. Gives the cause if chance made a stage fail.
    fn draw(&mut self, attempt: u32) -> Checked<Option<Cause<'plan>>> {
        self.clear();
        self.canvas.map.locks.keep()?;
        let key = mix(mix(self.seed).wrapping_add(attempt.into()));
        let outcome = self.steps(&self.plan.steps, key, self.canvas.map.whole().grown(-1));
        self.canvas.map.locks.revert();

        let Rect { width, height, .. } = self.canvas.map.whole();
        let fault = |step: &Step, error: Error, cause: core::fmt::Arguments| {
            let place = if error == Error::OutOfMemory { Place::Nowhere } else { step.place };
            Err(Mistake::new(
                error,
                place,
                format_args!("{} cannot run on a {width}x{height} map: {cause}", Word(&step.name)),
            ))
        };
        match outcome {
            Ok(()) | Err(Stop::Watcher) => Ok(self.canvas.measure_stairs().map(|()| None)?),
            Err(Stop::Failed(
                step,
                error @ (Error::NoFloor | Error::NoRoom | Error::GateBypassed | Error::TooNarrow | Error::UpTaken),
            )) => Ok(Some(Cause::Stage(step, step.reason_for(error)))),
            Err(Stop::Failed(_, Error::Cancelled)) => Err(Error::Cancelled.into()),
            // No other size of map would help.
            Err(Stop::Failed(step, error @ (Error::ExampleSolid | Error::ExampleSize))) => {
                Err(Mistake::new(error, step.place, format_args!("{} cannot run: {error}", Word(&step.name))))
            }
            Err(Stop::Failed(step, error)) => fault(step, error, format_args!("{}", step.reason_for(error))),
            Err(Stop::OffMap(step, Rect { x, y, width, height })) => {
                fault(step, Error::Area, format_args!("the area [{x}, {y}, {width}, {height}] runs off it"))
            }
        }
    }

    fn clear(&mut self) {
        self.promise = None;
        let map = &mut *self.canvas.map;
        *self.canvas.layout = Layout::default();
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
        for turn in 0..step.repeat.draw(key ^ step.key ^ REPEAT) as u64 {
            self.steps_run += u32::from(turn > 0);
            // The first turn keeps the key, so that putting a stage in a group, or repeating it, does not reshuffle it.
            let key = if turn == 0 { key } else { mix(key ^ step.key.wrapping_add(turn)) };
            match step.districts {
                Some(size) => self.in_districts(step, size, key, around)?,
                None => self.act(step, key, around)?,
            }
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
        let outcome = match stage {
            Stage::BuiltIn(stage) => (stage.run)(&mut self.canvas, values),
            Stage::Custom(stage) => stage.run(&mut self.canvas, values, &self.plan.tiles),
        };
        let outcome = outcome.and_then(|()| self.canvas.cancel.check(self.canvas.map.tiles.len()));
        outcome.and_then(|()| self.note_promise(step, values)).map_err(|error| Stop::Failed(step, error))?;
        match self.watcher.as_mut().map(|watcher| watcher(&step.name, &self.canvas)) {
            Some(ControlFlow::Break(())) => Err(Stop::Watcher),
            _ => Ok(()),
        }
    }

    /// If a stage laid out a graph with gates or secret doors, the finished level must be checked.
    fn note_promise(&mut self, step: &'plan Step, values: &[OptionValue]) -> Result<(), Error> {
        let [OptionValue::Rooms(rooms), OptionValue::Links(links), ..] = values else { return Ok(()) };
        // Only one graph can have the down stairs, and it has the last word on them.
        let is_settled = self.promise.is_some_and(|(_, earlier)| earlier.hides_the_way_down);
        if !is_settled && let Some(promise) = Promise::of(rooms, links)? {
            self.promise = Some((step, promise));
        }
        Ok(())
    }
}

/// At least one of the steps has odds above 0.
fn choose(steps: &[Step], key: u64) -> &Step {
    let odds = steps.iter().map(|step| step.odds.draw(key ^ step.key ^ ODDS));
    &steps[pick_by_share(odds, Dice::new(key ^ ONE_OF).uniform()).unwrap_or(0)]
}
