//! Making many maps on all cores, in order.

use crate::maps::Map;
use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use std::io::Write;

/// About how many tiles each core makes before the results are written: enough to keep it busy, in little memory.
const TILES_PER_ROUND: u64 = 1 << 21;

type Maker<'a> = &'a (dyn Fn(u32) -> Result<Map> + Sync);

pub struct Batch<'a> {
    /// `None` for a single map, which some formats write differently from a batch of one.
    pub count: Option<u32>,
    pub columns: Option<u32>,
    pub size: (u32, u32),
    /// A seed that the user did not give. It is named once a map is made, so that a refusal stays the only line.
    pub picked_seed: Option<u32>,
    pub make: Maker<'a>,
}

impl<'a> Batch<'a> {
    pub fn single(size: (u32, u32), make: Maker<'a>) -> Self {
        Self { count: None, columns: None, size, picked_seed: None, make }
    }

    /// Runs `encode` on each map in parallel, and `write` on the results in order. Progress shows only on a terminal.
    pub fn for_each<T: Send>(
        &self,
        show_progress: bool,
        encode: impl Fn(&Map) -> Result<T> + Sync,
        mut write: impl FnMut(u32, T) -> Result<()>,
    ) -> Result<()> {
        let count = self.count.unwrap_or(1);
        let progress = if show_progress && count > 1 { ProgressBar::new(count.into()) } else { ProgressBar::hidden() };
        let mut write = |index: u32, encoded: T| {
            if let (0, Some(seed)) = (index, self.picked_seed) {
                let _ = progress.suspend(|| writeln!(std::io::stderr(), "seed {seed}"));
            }
            write(index, encoded)
        };
        if count == 1 {
            return write(0, encode(&(self.make)(0)?)?);
        }
        progress.set_style(ProgressStyle::with_template("{wide_bar} {pos}/{len} maps, {eta} left")?);
        let per_core = (TILES_PER_ROUND / (u64::from(self.size.0) * u64::from(self.size.1)).max(1)).clamp(1, 512);
        let round = per_core as u32 * rayon::current_num_threads() as u32;
        (0..count).step_by(round as usize).try_for_each(|first| {
            let indices = first..count.min(first.saturating_add(round));
            let encoded =
                indices.clone().into_par_iter().map(|index| encode(&(self.make)(index)?)).inspect(|_| progress.inc(1));
            indices.zip(encoded.collect::<Result<Vec<_>>>()?).try_for_each(|(index, map)| write(index, map))
        })
    }
}
