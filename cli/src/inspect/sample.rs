//! Many levels' figures, and how they are spread.

use super::figures::{self, Values};
use super::subject::Subject;
use crate::batch;
use crate::terminal::progress::{self, Task};
use anyhow::{Error, Result};
use drunkard::{Flaws, Survey};
use rayon::prelude::*;
use serde::Serialize;

pub struct Sample {
    pub first_seed: u64,
    pub count: u32,
    /// In order of seed. There is at least one.
    pub levels: Vec<Level>,
    pub failures: Vec<(u64, Error)>,
}

pub struct Level {
    pub seed: u64,
    pub values: Values,
    pub flaws: Flaws,
    has_few_loops: bool,
    has_no_route: bool,
}

#[derive(Serialize)]
pub struct Spread {
    pub least: u32,
    pub median: f64,
    pub mean: f64,
    pub most: u32,
}

/// The levels that have some fault.
#[derive(Serialize)]
pub struct Share {
    pub levels: usize,
    pub share: f64,
    pub first_seed: Option<u64>,
}

impl Sample {
    /// A seed that fails is a finding, unless they all do.
    pub fn take(subject: &Subject, first_seed: u64, count: u32) -> Result<Self> {
        progress::begin(Task::Batch(count));
        let inspect = |index: u32| {
            let seed = first_seed + u64::from(index);
            let level = subject.survey(seed).map(|survey| Level {
                seed,
                values: figures::measure(&survey),
                flaws: survey.flaws,
                has_few_loops: survey.loops < 2,
                has_no_route: survey.route.is_empty(),
            });
            progress::count_map();
            level.map_err(|error| (seed, error))
        };
        let outcomes: Vec<_> = match batch::start_threads() {
            Some(threads) => threads.install(|| (0..count).into_par_iter().map(inspect).collect()),
            None => (0..count).map(inspect).collect(),
        };
        let (mut levels, mut failures) = (Vec::new(), Vec::new());
        for outcome in outcomes {
            match outcome {
                Ok(level) => levels.push(level),
                Err(failure) => failures.push(failure),
            }
        }
        if levels.is_empty() {
            return Err(failures.swap_remove(0).1);
        }
        Ok(Self { first_seed, count, levels, failures })
    }

    /// Each is over the levels that have the figure, and `None` if none has.
    pub fn spreads(&self) -> impl Iterator<Item = (&'static str, Option<Spread>)> {
        let values = |figure: usize| self.levels.iter().filter_map(|level| level.values[figure]).collect();
        figures::named((0..Survey::FIGURES.len()).map(move |figure| Spread::of(values(figure))))
    }

    pub fn shares(&self) -> Vec<(&'static str, Share)> {
        let mut shares = vec![
            ("fewer_than_two_loops", self.share(|level| level.has_few_loops)),
            ("no_route", self.share(|level| level.has_no_route)),
        ];
        for (flaw, (name, _)) in Flaws::default().counts().into_iter().enumerate() {
            shares.push((name, self.share(|level| level.flaws.counts()[flaw].1 > 0)));
        }
        shares
    }

    fn share(&self, has_fault: impl Fn(&Level) -> bool) -> Share {
        let seeds = || self.levels.iter().filter(|level| has_fault(level)).map(|level| level.seed);
        let levels = seeds().count();
        Share { levels, share: levels as f64 / self.levels.len() as f64, first_seed: seeds().next() }
    }
}

impl Spread {
    fn of(mut values: Vec<u32>) -> Option<Self> {
        values.sort_unstable();
        let (&least, &most, count) = (values.first()?, values.last()?, values.len());
        let median = f64::midpoint(values[(count - 1) / 2].into(), values[count / 2].into());
        let mean = values.iter().copied().map(u64::from).sum::<u64>() as f64 / count as f64;
        Some(Self { least, median, mean, most })
    }
}
