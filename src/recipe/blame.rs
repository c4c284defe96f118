//! Finding the stage that broke a promise, by drawing the attempt again and checking the level after each step.

use super::steps::Step;
use crate::error::Result;
use crate::stages::{Breach, Canvas};

pub struct Inquiry<'plan> {
    pub breach: Breach,
    /// The step that made the promise.
    pub maker: Option<&'plan Step>,
    /// The step since which it has been broken.
    pub spoiler: Option<&'plan Step>,
    /// Whether the way down could be walked after any step since.
    pub was_winnable: bool,
}

impl<'plan> Inquiry<'plan> {
    pub fn new(breach: Breach) -> Self {
        Self { breach, maker: None, spoiler: None, was_winnable: false }
    }

    pub fn look_after(&mut self, step: &'plan Step, level: &Canvas) -> Result<()> {
        if !level.promises.is_made(self.breach) {
            return Ok(());
        }
        self.maker.get_or_insert(step);
        let broken = level.broken_promises()?;
        self.was_winnable |= !broken.contains(Breach::NoWayDown) && !broken.contains(Breach::WayDownIsShut);
        if broken.contains(self.breach) {
            self.spoiler.get_or_insert(step);
        } else {
            self.spoiler = None;
        }
        Ok(())
    }
}
