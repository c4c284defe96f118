//! What stages promise of the finished level, such as that its stairs are joined.
//!
//! A stage only records what it placed. The runner checks every promise once the last stage has run, so no later stage
//! has to know of them.
//!
//! A stage may be able to keep a promise by working differently. That would change levels that are right as they are,
//! which users have stored. So it does so only once an attempt has broken that promise: see [`Promises::was_broken`].

mod breach;
mod caves;
mod furniture;
mod gates;
mod graphs;
mod stairs;
mod things;

pub use breach::{Breach, Breaches};

use super::Canvas;
use crate::analysis::{LevelView, Wards};
use crate::error::Result;
use crate::grid::{Neighbours, Point, TileView};
use alloc::vec::Vec;

/// The promises of one attempt at a level.
#[derive(Default)]
pub struct Promises {
    /// The way up and the way down.
    stairs: [stairs::PromisedStair; 2],
    /// The steps by which the stairs were placed.
    neighbours: Neighbours,
    /// The secret doors and keyless gates that a designer drew together with stairs, and so may be on the way down.
    intended_barriers: Vec<Point>,
    /// In order of their ids.
    gates: Vec<gates::PromisedGate>,
    graph: Option<graphs::PromisedGraph>,
    /// In order of their ids.
    distant_things: Vec<things::DistantThings>,
    loose_floor: Vec<caves::LooseFloor>,
    has_furniture: bool,
    /// The steps by which the recipe last said that floor counts as joined.
    pub joining_steps: Neighbours,
    /// A stage has been aimed by where the stairs are, so they may not give way to drawn ones.
    pub are_stairs_relied_on: bool,
    broken_before: Breaches,
}

impl Promises {
    /// For an attempt that follows some that broke these promises.
    pub fn after(broken_before: Breaches) -> Self {
        Self { broken_before, ..Self::default() }
    }

    /// For a stage that replaces the whole level, and with it the gates and things. A level that had stairs still needs some.
    pub fn start_afresh(&mut self) {
        *self = Self { stairs: self.stairs, ..Self::after(self.broken_before) };
    }

    /// Whether an earlier attempt at this level met the recipe's requirements, but broke this promise.
    pub fn was_broken(&self, breach: Breach) -> bool {
        self.broken_before.contains(breach)
    }

    /// Whether a stage has made the promise that this breach breaks.
    pub fn is_made(&self, breach: Breach) -> bool {
        let [up, down] = self.stairs.map(|stair| stair.is_promised());
        match breach {
            Breach::LostStairs | Breach::SecondStairs => up || down,
            Breach::NoWayDown | Breach::WayDownIsShut => up && down,
            Breach::LostGate | Breach::StrayKey => !self.gates.is_empty(),
            Breach::KeyOutOfReach | Breach::UselessGate => self.gates.iter().any(|gate| gate.must_bar),
            Breach::GraphGateStaysShut | Breach::GraphHidesWayDown => self.graph.is_some(),
            Breach::ThingTooNear => !self.distant_things.is_empty(),
            Breach::BlockedWay => self.has_furniture,
            Breach::LooseFloor => !self.loose_floor.is_empty(),
        }
    }
}

impl Canvas<'_, '_> {
    /// The promises that the level breaks as it is now. It takes time in step with the level's area.
    pub(crate) fn broken_promises(&self) -> Result<Breaches> {
        let mut broken = Breaches::default();
        caves::check(&self.promises, self.view(), &mut broken)?;
        // Most promises are about the stairs, or are measured from them.
        let has_stairs = self.promises.is_made(Breach::LostStairs) || self.promises.graph.is_some();
        if has_stairs || self.promises.has_furniture {
            self.with_level_view(|level| {
                if self.promises.has_furniture {
                    furniture::check(self, level, &mut broken)?;
                }
                if has_stairs { self.promises.check_level(level, self.view(), &mut broken) } else { Ok(()) }
            })?;
        }
        Ok(broken)
    }
}

impl Promises {
    /// `level` has wall in place of the furniture that blocks the way, and `bare_tiles` do not.
    fn check_level(&self, level: &LevelView, bare_tiles: TileView, broken: &mut Breaches) -> Result<()> {
        stairs::check_tiles(self, level, broken);
        graphs::check(self, level, broken)?;
        gates::check_pairs(self, level, broken)?;
        let Some(start) = level.up else { return Ok(()) };
        things::check(self, level, start, broken)?;

        let mut wards = Wards::by_steps(level, self.neighbours)?;
        wards.shut_keyless_gates();
        self.intended_barriers.iter().for_each(|&at| wards.leave_open(at));
        let reach = wards.reach_without_secrets(start)?;
        stairs::check_way_down(self, level, &reach, broken)?;
        gates::check_use(self, &LevelView { view: bare_tiles, ..*level }, &reach, broken)
    }
}
