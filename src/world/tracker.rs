//! Which chunks to load and drop as the viewer moves.

use super::address::check_chunk_size;
use super::{Chunk, ViewOptions};
use crate::error::Result;
use crate::memory::Grow;
use alloc::vec::Vec;

/// Remembers which chunks a game has loaded. Its memory and time follow the view, not the distance travelled.
#[derive(Debug)]
pub struct Tracker {
    chunk_size: u32,
    /// Sorted.
    loaded: Vec<Chunk>,
}

impl Tracker {
    /// A tracker with nothing loaded.
    pub fn new(chunk_size: u32) -> Result<Self> {
        check_chunk_size(chunk_size).map(|()| Self { chunk_size, loaded: Vec::new() })
    }

    /// The chunks that count as loaded.
    pub fn loaded(&self) -> &[Chunk] {
        &self.loaded
    }

    /// Fills `load` with the nearest chunks that are needed and not loaded, and `drop` with loaded ones that are not
    /// needed, and returns how many of each. Their lengths are the frame's budget; the rest wait for the next call.
    ///
    /// A chunk is dropped only once it is a whole chunk beyond the view's reach, whichever way the viewer faces. So
    /// neither pacing across an edge nor turning round loads anything twice.
    pub fn update(&mut self, view: &ViewOptions, load: &mut [Chunk], drop: &mut [Chunk]) -> Result<(usize, usize)> {
        let mut missing = view.chunks(self.chunk_size)?;
        missing.retain(|chunk| self.loaded.binary_search(chunk).is_err());
        missing.truncate(load.len());
        self.loaded.make_room(missing.len())?;

        let (keep_within, mut dropped) = (view.reach() + f64::from(self.chunk_size), 0);
        self.loaded.retain(|&chunk| {
            let is_kept = dropped == drop.len() || view.square(chunk, self.chunk_size).is_within(keep_within);
            if !is_kept {
                drop[dropped] = chunk;
                dropped += 1;
            }
            is_kept
        });
        load[..missing.len()].copy_from_slice(&missing);
        self.loaded.extend_from_slice(&missing);
        self.loaded.sort_unstable();
        Ok((missing.len(), dropped))
    }
}
