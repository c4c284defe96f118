//! Stopping a run before it has finished.

use crate::error::{Error, Result};
use core::sync::atomic::{AtomicUsize, Ordering};

/// The caller is asked once for each so many tiles of work, which is some milliseconds. That is too short for a person
/// to notice, and long enough that a slow answer, such as a scripting language's, does not slow the run.
const WORK_BETWEEN_QUESTIONS: usize = 1 << 20;

/// Asks the caller, now and then, whether to stop. It has no part in what a seed gives.
pub struct Cancel<'a> {
    is_wanted: Option<&'a (dyn Fn() -> bool + Sync)>,
    /// Since the last question. Only one thread counts, but a `Cell` would keep threads from sharing a canvas.
    work: AtomicUsize,
}

impl<'a> Cancel<'a> {
    /// For work that nobody can stop.
    pub fn never() -> &'static Cancel<'static> {
        static NEVER: Cancel = Cancel { is_wanted: None, work: AtomicUsize::new(0) };
        &NEVER
    }

    /// The first `check` always asks, so that a run which was cancelled before it began does no work.
    pub fn when(is_wanted: &'a (dyn Fn() -> bool + Sync)) -> Self {
        Self { is_wanted: Some(is_wanted), work: AtomicUsize::new(WORK_BETWEEN_QUESTIONS) }
    }

    /// Counts some work, as about the number of tiles that it visits. Fails if the caller has cancelled the run.
    #[inline]
    pub fn check(&self, tiles: usize) -> Result<()> {
        let Some(is_wanted) = self.is_wanted else { return Ok(()) };
        let work = self.work.load(Ordering::Relaxed).saturating_add(tiles);
        let is_time_to_ask = work >= WORK_BETWEEN_QUESTIONS;
        self.work.store(if is_time_to_ask { 0 } else { work }, Ordering::Relaxed);
        Error::Cancelled.unless(!(is_time_to_ask && is_wanted()))
    }
}
