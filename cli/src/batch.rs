//! Making many maps on all cores, in order.

use crate::terminal::{
    self,
    progress::{self, Task},
};
use crate::threads;
use anyhow::Result;
use drunkard_formats::maps::Map;
use rayon::iter::Either;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

/// About how many tiles each core makes before the results are written: enough to keep it busy, in little memory.
const TILES_PER_ROUND: u64 = 1 << 21;
/// Tiny maps cost more than their tiles, so their number is capped too.
const MOST_MAPS_PER_ROUND: u64 = 512;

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
        progress::begin(Task::Making);
        let map = (self.make)(0)?;
        self.name_seed();
        progress::begin(Task::Writing);
        Ok(map)
    }

    /// What `prepare` makes of each map, in order. It runs on all cores, a round ahead of the reader.
    pub fn prepared<T: Send>(&self, prepare: impl Fn(&Map) -> Result<T> + Sync) -> impl Iterator<Item = Result<T>> {
        let count = self.len();
        progress::begin(Task::Batch(count));
        let threads = start_threads();
        let round = self.maps_per_thread() * threads.as_ref().map_or(1, ThreadPool::current_num_threads) as u32;

        let make_round = move |first: u32| -> Result<Vec<T>> {
            let indices = first..count.min(first.saturating_add(round));
            let make = |index| prepare(&*(self.make)(index)?).inspect(|_| progress::count_map());
            let made = match &threads {
                Some(threads) => threads.install(|| make_on_all_cores(indices, make)),
                None => indices.map(make).collect(),
            }?;
            if first == 0 {
                self.name_seed();
            }
            Ok(made)
        };
        (0..count).step_by(round as usize).map(make_round).flat_map(|made| match made {
            Ok(maps) => Either::Left(maps.into_iter().map(Ok)),
            Err(error) => Either::Right(std::iter::once(Err(error))),
        })
    }

    fn maps_per_thread(&self) -> u32 {
        let tiles = u64::from(self.size.0) * u64::from(self.size.1);
        (TILES_PER_ROUND / tiles.max(1)).clamp(1, MOST_MAPS_PER_ROUND) as u32
    }

    fn name_seed(&self) {
        if let Some(seed) = self.picked_seed {
            terminal::say(&format!("seed {seed}"));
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

/// `None` where a limit on memory or processes leaves the work to this thread.
pub fn start_threads() -> Option<ThreadPool> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    if !threads::has_room_for(cores) {
        return None;
    }
    ThreadPoolBuilder::new().build().ok()
}
