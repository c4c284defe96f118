//! Plans: carving with randomly chosen patterns until enough of the map is open.

use super::{CavePattern, RoomPattern};
use crate::classic::{Drunkard, Place};
use alloc::{boxed::Box, vec::Vec};

/// An unlimited plan gives up after this many rounds per tile without progress.
const PATIENCE: u64 = 32;

/// What one round of a plan carves.
pub enum Pattern<'a> {
    /// A winding passage.
    Cave(CavePattern),
    /// A room and its corridor.
    Room(RoomPattern),
    /// The caller's own.
    Custom(Box<dyn FnMut(&mut Drunkard) + 'a>),
}

/// Weighted patterns, and when to stop carving with them.
pub struct Plans<'a> {
    /// Each pattern with its weight, in the order added.
    pub patterns: Vec<(u32, Pattern<'a>)>,
    /// Stop once this share of the map is opened. Default 1.
    pub open_share: f64,
    /// Stop after this many rounds. The default, `u32::MAX`, also stops once progress has ceased.
    pub max_rounds: u32,
    /// Becomes the open threshold. Default 1.
    pub first_open_tile: u32,
    /// The tile of the first opened spot. Default 1.
    pub floor: u32,
}

impl Default for Plans<'_> {
    fn default() -> Self {
        Self { patterns: Vec::new(), open_share: 1.0, max_rounds: u32::MAX, first_open_tile: 1, floor: 1 }
    }
}

impl Drunkard<'_> {
    /// Sets the threshold, turns the border on, opens one tile, then carves with the patterns until the plan is met.
    /// Does nothing if there are no patterns.
    pub fn carve_plans(&mut self, plans: &mut Plans) {
        let patterns = plans.patterns.iter().map(|(weight, pattern)| match pattern {
            Pattern::Cave(CavePattern { floor, .. }) | Pattern::Room(RoomPattern { floor, .. }) => {
                (*weight, Some(*floor))
            }
            Pattern::Custom(_) => (*weight, None),
        });
        let Some(mut run) = PlanRun::begin(self, patterns, plans.first_open_tile, plans.floor) else { return };
        while let Some(draw) = run.next_draw(self, plans.open_share, plans.max_rounds) {
            // Newest first, as in C's list, so that both give the same map.
            match pick_by_weight(plans.patterns.iter_mut().rev().map(|(weight, pattern)| (*weight, pattern)), draw) {
                Some(Pattern::Cave(cave)) => cave.carve(self),
                Some(Pattern::Room(room)) => room.carve(self),
                Some(Pattern::Custom(carve)) => carve(self),
                None => break,
            }
        }
    }
}

/// A plan in progress. It borrows nothing and needs no drop, since a C pattern may edit the plan or `longjmp` away.
#[derive(Clone, Copy)]
pub struct PlanRun {
    total_weight: u64,
    can_open: bool,
    rounds: u32,
    most_opened: u32,
    round_of_most: u32,
}

impl PlanRun {
    /// `patterns` are weights, each with its floor tile if that is known. `None` if there is nothing more to do.
    pub fn begin(
        drunkard: &mut Drunkard,
        patterns: impl Iterator<Item = (u32, Option<u32>)>,
        threshold: u32,
        floor: u32,
    ) -> Option<Self> {
        let (total_weight, can_open) = patterns
            .map(|(weight, floor)| (u64::from(weight), floor.is_none_or(|floor| floor >= threshold)))
            .reduce(|sum, next| (sum.0 + next.0, sum.1 || next.1))?;
        drunkard.set_open_threshold(threshold);
        drunkard.set_border(true);
        drunkard.start(Place::Anywhere);
        drunkard.mark_here(floor);
        drunkard.flush_marks();
        (total_weight > 0).then_some(Self { total_weight, can_open, rounds: 0, most_opened: 0, round_of_most: 0 })
    }

    /// The draw that picks the next round's pattern, or `None` if the plan is over.
    #[inline]
    pub fn next_draw(&mut self, drunkard: &mut Drunkard, open_share: f64, max_rounds: u32) -> Option<u64> {
        if drunkard.count_opened() > self.most_opened {
            (self.most_opened, self.round_of_most) = (drunkard.count_opened(), self.rounds);
        }
        let stalled = u64::from(self.rounds - self.round_of_most) >= PATIENCE * drunkard.map.whole().area() as u64;
        let hopeless = max_rounds == u32::MAX && (stalled || !self.can_open);
        (drunkard.share_opened() < open_share && self.rounds < max_rounds && !hopeless).then(|| {
            self.rounds += 1;
            1 + drunkard.rng.below_wide(self.total_weight)
        })
    }
}

/// The first choice at which the running weight reaches `draw`.
pub fn pick_by_weight<T>(choices: impl Iterator<Item = (u32, T)>, draw: u64) -> Option<T> {
    let mut running = 0;
    choices.into_iter().find_map(|(weight, choice)| {
        running += u64::from(weight);
        (running >= draw).then_some(choice)
    })
}
