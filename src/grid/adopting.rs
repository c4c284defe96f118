//! Making the opened tiles the walkable ones, which level calls owe the classic API.
//!
//! That reads the whole map, so a stage in a small area leaves it to the next classic call that needs it. Meanwhile the
//! ledger's flags are parked here. The classic fast paths then fail the bounds checks that they make anyway, and so pay
//! nothing for this.

use super::ledger::{Flags, SavedLedger};
use super::packing::{pack_on, paint};
use super::{BitGrid, Map, Palette, Point, Rect};
use crate::error::Result;
use crate::memory::Grow;
use crate::sys::fastest;
use alloc::vec::Vec;

/// A map up to this many times a stage's area is adopted at once: that costs no more than the stage did.
const AT_ONCE: usize = 16;

#[derive(Default)]
pub struct Deferred {
    flags: Flags,
    /// Each tile that `put` has written since, with the value that it had. They are opened or closed in this order.
    puts: Vec<(u32, u32)>,
    /// `None` while the ledger is up to date. A pointer, so that a program of only classic calls links none of this.
    catch_up: Option<fn(&mut Map)>,
}

impl Map<'_> {
    /// Makes the opened tiles the walkable ones, row by row, and drops the marks.
    pub fn adopt(&mut self) {
        self.end_deferral();
        let (tiles, threshold) = (&*self.tiles, self.threshold);
        self.ledger.adopt(|opened| {
            fastest(
                #[inline(always)]
                |cpu| {
                    let mut count = 0;
                    for (bytes, tiles) in opened.words_mut().iter_mut().zip(tiles.chunks(64)) {
                        let word = pack_on(cpu, tiles, |tile| tile >= threshold);
                        *bytes = word.to_le_bytes();
                        count += word.count_ones() as usize;
                    }
                    count
                },
            )
        });
    }

    /// As `adopt`, without reading the tiles again: `walkable` already says which they are.
    pub fn adopt_bits(&mut self, walkable: &BitGrid) {
        self.end_deferral();
        let width = self.whole().width as usize;
        self.ledger.adopt(|opened| {
            let (words, mut next) = (opened.words_mut(), 0);
            for y in walkable.rows() {
                let (first, shift) = (next / 64, next % 64);
                let row = walkable.row(y);
                // The row's last word may spill into the spare one at the end.
                let words = &mut words[first..][..=row.len()];
                let mut spill = u64::from_le_bytes(words[0]) & ((1 << shift) - 1);
                for (bytes, &word) in words.iter_mut().zip(row) {
                    *bytes = (spill | word << shift).to_le_bytes();
                    spill = word >> 1 >> (63 - shift);
                }
                words[row.len()] = spill.to_le_bytes();
                next += width;
            }
            walkable.count()
        });
    }

    /// Makes every tile the palette's floor or wall, and adopts the result.
    pub fn overwrite(&mut self, floors: &BitGrid) {
        self.adopt_bits(floors);
        let Palette { floor, wall, .. } = self.palette;
        // The ledger's bits are not split into rows, so no row's end needs care.
        let mut words = self.ledger.opened().words();
        let (whole, rest) = self.tiles.as_chunks_mut::<64>();
        fastest(
            #[inline(always)]
            move |_| {
                for (tiles, open) in whole.iter_mut().zip(&mut words) {
                    paint(tiles, !0, open, floor, wall);
                }
                paint(rest, !0, words.next().unwrap_or(0), floor, wall);
            },
        );
    }

    /// As `adopt`, after work on `area`, at a cost that follows the area.
    pub fn adopt_after(&mut self, area: Rect) {
        if self.whole().area() / AT_ONCE <= area.area() {
            self.adopt();
        } else {
            self.adopt_later();
        }
    }

    pub fn adopt_later(&mut self) {
        if !self.is_deferred() {
            self.deferred.flags = self.ledger.take_flags();
            self.deferred.catch_up = Some(adopt_and_replay);
        }
        self.deferred.puts.clear();
    }

    /// Whether the ledger is out of date, and the tiles say what is opened.
    #[inline(always)]
    pub fn is_deferred(&self) -> bool {
        self.deferred.catch_up.is_some()
    }

    /// Brings the ledger up to date.
    #[inline(always)]
    pub fn catch_up(&mut self) {
        if let Some(catch_up) = self.deferred.catch_up {
            catch_up(self);
        }
    }

    /// The marked and the opened tiles, in their order.
    pub fn save_ledger(&mut self) -> Result<SavedLedger> {
        self.catch_up();
        self.ledger.save()
    }

    pub fn restore_ledger(&mut self, saved: SavedLedger) {
        self.end_deferral();
        self.ledger.restore(saved);
    }

    /// Returns the puts.
    fn end_deferral(&mut self) -> Vec<(u32, u32)> {
        let deferred = core::mem::take(&mut self.deferred);
        if deferred.catch_up.is_some() {
            self.ledger.restore_flags(deferred.flags);
        }
        deferred.puts
    }

    /// Writes a tile that is not locked, and opens or closes it.
    pub fn put(&mut self, point: Point, tile: u32) {
        if self.locks.contains(point) {
            return;
        }
        let index = self.index(point);
        let most_puts = self.tiles.len() / AT_ONCE;
        let is_noted = self.is_deferred()
            && self.deferred.puts.len() < most_puts
            && self.deferred.puts.try_push((index as u32, self.tiles[index])).is_ok();
        if is_noted {
            self.tiles[index] = tile;
        } else {
            self.catch_up();
            self.write_and_list(index, tile);
        }
    }

    fn write_and_list(&mut self, index: usize, tile: u32) {
        self.tiles[index] = tile;
        if tile >= self.threshold { self.ledger.open(index) } else { self.ledger.close(index) }
    }
}

/// The order of the opened list decides what a seed gives, so it must be as if nothing had been deferred.
fn adopt_and_replay(map: &mut Map) {
    let mut puts = map.end_deferral();
    for (index, tile) in puts.iter_mut().rev() {
        core::mem::swap(tile, &mut map.tiles[*index as usize]);
    }
    map.adopt();
    for (index, tile) in puts {
        map.write_and_list(index as usize, tile);
    }
}
