//! The promise of `from_start`: things stay so many steps from the up stairs, even if those are placed or moved later,
//! or a short cut is dug.

use super::{Breach, Breaches, Promises};
use crate::analysis::{LevelView, distances_over};
use crate::error::Result;
use crate::grid::{Neighbours, Point, Thing};
use crate::memory::{self, Grow};
use core::ops::Range;

pub struct DistantThings {
    ids: Range<u64>,
    fewest_steps: u32,
}

impl Promises {
    /// The ids must be above those of any earlier call.
    pub fn keep_from_start(&mut self, ids: Range<u64>, fewest_steps: u32) -> Result<()> {
        if ids.is_empty() || fewest_steps == 0 {
            return Ok(());
        }
        self.distant_things.try_push(DistantThings { ids, fewest_steps })
    }

    fn fewest_steps_to(&self, thing: &Thing) -> u32 {
        let place = self.distant_things.partition_point(|things| things.ids.end <= thing.id);
        let things = self.distant_things.get(place).filter(|things| things.ids.contains(&thing.id));
        things.map_or(0, |things| things.fewest_steps)
    }
}

pub fn check(promises: &Promises, level: &LevelView, start: Point, broken: &mut Breaches) -> Result<()> {
    let Some(most_steps) = promises.distant_things.iter().map(|things| things.fewest_steps).max() else {
        return Ok(());
    };
    // A walk that is too short cannot leave this window.
    let window = level.view.whole().near(start, most_steps, most_steps);
    let mut steps = memory::zeroed(window.area())?;
    distances_over(&level.view.walkable_in(window)?, Neighbours::Four, &[start - window.corner()], &mut steps)?;
    let is_too_near =
        |thing: &Thing| window.contains(thing.at) && steps[window.place_of(thing.at)] < promises.fewest_steps_to(thing);
    broken.add_if(level.things.iter().any(is_too_near), Breach::ThingTooNear);
    Ok(())
}
