//! Making many maps on all cores, in order.

use crate::memory;
use anyhow::Result;
use drunkard_formats::maps::Map;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::iter::Either;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use std::io::{self, Write};
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

/// About how many tiles each core makes before the results are written: enough to keep it busy, in little memory.
const TILES_PER_ROUND: u64 = 1 << 21;
/// Tiny maps cost more than their tiles, so their number is capped too.
const MOST_MAPS_PER_ROUND: u64 = 512;
/// Twice a thread's stack. A thread that gets its stack, but not the little that it needs next, aborts the process.
const BYTES_PER_THREAD: usize = 4 << 20;

type Maker<'a> = &'a (dyn Fn(u32) -> Result<Arc<Map>> + Sync);

pub struct Batch<'a> {
    /// `None` for a single map, which some formats write differently from a batch of one.
    pub count: Option<u32>,
    pub columns: Option<u32>,
    pub size: (u32, u32),
    /// A seed that the user did not give. It is named once a map is made, so that a refusal stays the only line.
    pub picked_seed: Option<u64>,
    /// The maps are one level after each of its stages.
    pub is_frames: bool,
    pub make: Maker<'a>,
}

impl<'a> Batch<'a> {
    pub fn single(size: (u32, u32), make: Maker<'a>) -> Self {
        Self { count: None, columns: None, size, picked_seed: None, is_frames: false, make }
    }

    pub fn len(&self) -> u32 {
        self.count.unwrap_or(1)
    }

    /// The first map, made on this thread.
    pub fn first(&self) -> Result<Arc<Map>> {
        let map = (self.make)(0)?;
        self.name_seed();
        Ok(map)
    }

    /// What `prepare` makes of each map, in order. It runs on all cores, a round ahead of the reader. Progress shows
    /// only on a terminal.
    pub fn prepared<T: Send>(
        &self,
        show_progress: bool,
        prepare: impl Fn(&Map) -> Result<T> + Sync,
    ) -> Result<impl Iterator<Item = Result<T>>> {
        let count = self.len();
        let progress = progress_bar(show_progress && count > 1, count)?;
        let threads = start_threads();
        let round = self.maps_per_thread() * threads.as_ref().map_or(1, ThreadPool::current_num_threads) as u32;

        let make_round = move |first: u32| -> Result<Vec<T>> {
            let indices = first..count.min(first.saturating_add(round));
            let make = |index| prepare(&*(self.make)(index)?).inspect(|_| progress.inc(1));
            let made = match &threads {
                Some(threads) => threads.install(|| make_on_all_cores(indices, make)),
                None => indices.map(make).collect(),
            }?;
            if first == 0 {
                progress.suspend(|| self.name_seed());
            }
            Ok(made)
        };
        Ok((0..count).step_by(round as usize).map(make_round).flat_map(|made| match made {
            Ok(maps) => Either::Left(maps.into_iter().map(Ok)),
            Err(error) => Either::Right(std::iter::once(Err(error))),
        }))
    }

    fn maps_per_thread(&self) -> u32 {
        let tiles = u64::from(self.size.0) * u64::from(self.size.1);
        (TILES_PER_ROUND / tiles.max(1)).clamp(1, MOST_MAPS_PER_ROUND) as u32
    }

    fn name_seed(&self) {
        if let Some(seed) = self.picked_seed {
            let _ = writeln!(io::stderr(), "seed {seed}");
        }
    }
}

/// Of several failures it gives the first in order, whichever core met one soonest.
fn make_on_all_cores<T: Send>(indices: Range<u32>, make: impl Fn(u32) -> Result<T> + Sync) -> Result<Vec<T>> {
    let first_failure = AtomicU32::new(u32::MAX);
    let note_failure = |index| {
        first_failure.fetch_min(index, Ordering::Relaxed);
    };
    let still_wanted = indices.into_par_iter().filter(|&index| index < first_failure.load(Ordering::Relaxed));
    let made: Vec<_> = still_wanted.map(|index| make(index).inspect_err(|_| note_failure(index))).collect();
    made.into_iter().collect()
}

/// Even if wanted, it shows only on a terminal.
pub fn progress_bar(is_wanted: bool, maps: u32) -> Result<ProgressBar> {
    let progress = if is_wanted { ProgressBar::new(maps.into()) } else { ProgressBar::hidden() };
    Ok(progress.with_style(ProgressStyle::with_template("{wide_bar} {pos}/{len} maps, {eta} left")?))
}

/// `None` where a limit on memory or processes leaves the work to this thread.
pub fn start_threads() -> Option<ThreadPool> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    if !memory::has_room(cores * BYTES_PER_THREAD) {
        return None;
    }
    ThreadPoolBuilder::new().build().ok()
}
