//! What a level is made from.

use crate::message::Request;
use crate::{Outcome, recipes};
use drunkard::{Canvas, Drunkard, Error, Recipe};
use std::rc::Rc;

/// Equal orders give the same level.
pub struct Order {
    recipe: Rc<Recipe>,
    width: u32,
    height: u32,
    seed: u64,
}

impl Order {
    pub fn read(request: &mut Request) -> Outcome<Self> {
        let recipe = recipes::read(request)?;
        Ok(Self { recipe, width: request.whole(), height: request.whole(), seed: request.number() as u64 })
    }

    pub fn run(&self) -> Outcome<Drunkard<'static>> {
        let mut level = Drunkard::new(self.width, self.height)?;
        level.run(&self.recipe, self.seed)?;
        Ok(level)
    }

    /// Shows `watch` each stage's name and the level after it, until `watch` fails.
    pub fn run_by_stage(&self, mut watch: impl FnMut(&str, &Canvas) -> Result<(), Error>) -> Outcome {
        let mut watched = Ok(());
        Drunkard::new(self.width, self.height)?.run_watching(&self.recipe, self.seed, |stage, so_far| {
            watched = watched.and_then(|()| watch(stage, so_far));
        })?;
        Ok(watched?)
    }
}

impl PartialEq for Order {
    fn eq(&self, other: &Self) -> bool {
        let numbers = |order: &Self| (order.width, order.height, order.seed);
        Rc::ptr_eq(&self.recipe, &other.recipe) && numbers(self) == numbers(other)
    }
}
