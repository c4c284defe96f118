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
    /// Whether it was kept after any step.
    pub has_held: bool,
}

impl<'plan> Inquiry<'plan> {
    pub fn new(breach: Breach) -> Self {
        Self { breach, maker: None, spoiler: None, has_held: false }
    }

    pub fn look_after(&mut self, step: &'plan Step, level: &Canvas) -> Result<()> {
        if !level.promises.is_made(self.breach) {
            return Ok(());
        }
        self.maker.get_or_insert(step);
        if level.broken_promises()?.contains(self.breach) {
            self.spoiler.get_or_insert(step);
        } else {
            self.spoiler = None;
            self.has_held = true;
        }
        Ok(())
    }
}
