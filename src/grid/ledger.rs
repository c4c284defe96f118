//! The marked and opened lists: tile indices in insertion order, which decides what a seed produces.
//!
//! Opening is the common case and pays for nothing else. Closing leaves a stale mark or a hole behind, and a list is
//! compacted when it fills up; its spare quarter makes that constant time per call, amortised.

use super::bitset::{BitSet, Ones};
use super::holes::{self, HOLE};
use super::storage::Lists;
use crate::error::Result;
use crate::{memory, sys};
use alloc::vec::Vec;
use core::mem::{replace, take};

pub struct Ledger {
    /// In the order of the constants below.
    lists: Lists<4>,
    /// 1 on a marked tile. Bytes, so that a brush's stores do not wait for one another.
    is_marked: Vec<u8>,
    is_opened: BitSet,
    /// The marks may name tiles that were closed since, or twice if they were marked again.
    has_stale_marks: bool,
    /// How many opened tiles are not listed yet: all, after `adopt`, until a call needs their order.
    unlisted: usize,
    holes: usize,
    /// How many of the opened list's entries have had their slot noted.
    slots_noted: usize,
    picked: Picked,
}

/// A pass over a whole list takes about as long as visiting one entry in this many by itself.
const WHOLE_PASS_FROM: usize = 8;
/// Below this width, a rectangle's rows are too short to gain from being filled at once.
const WIDE: usize = 16;

const MARKS: usize = 0;
const OPENED: usize = 1;
// Then each tile's slot among the opened, and the tree of holes, which are only ever used together with these.

/// A ledger's flags, while it is out of date.
#[derive(Default)]
pub struct Flags {
    is_marked: Vec<u8>,
    is_opened: BitSet,
}

/// What a ledger held, to go back to.
pub struct SavedLedger {
    marks: Vec<u32>,
    opened: Vec<u32>,
    is_opened: BitSet,
    unlisted: usize,
}

/// A tile that was picked from the opened list. It is fetched only when asked for, or before the list is disturbed.
#[derive(Clone, Copy)]
enum Picked {
    Slot(u32),
    Tile(u32),
}

/// Where a tile's slot is kept. Unskewed, the columns of a map 256 or 1024 wide would share a few cache sets.
fn skewed(index: usize) -> usize {
    index + index / 64
}

impl Ledger {
    pub fn new(area: usize) -> Result<Self> {
        // A spare quarter, and on a tiny map still room for the largest brush.
        let capacity = area + area / 4 + 8;
        Ok(Self {
            lists: Lists::new([capacity, capacity, skewed(area), holes::tree_len(capacity)])?,
            is_marked: memory::zeroed_for_writing(area)?,
            is_opened: BitSet::new(area)?,
            has_stale_marks: false,
            unlisted: 0,
            holes: 0,
            slots_noted: 0,
            picked: Picked::Tile(0),
        })
    }

    #[inline(always)]
    pub fn is_marked(&self, index: usize) -> bool {
        self.is_marked.get(index).is_some_and(|&flag| flag != 0)
    }

    #[inline(always)]
    pub fn opened(&self) -> &BitSet {
        &self.is_opened
    }

    #[inline(always)]
    pub fn count_opened(&self) -> usize {
        let [_, opened, ..] = self.lists.get();
        opened.len() + self.unlisted - self.holes
    }

    /// Whether `mark` can take this many tiles without compacting.
    #[inline(always)]
    pub fn has_room_to_mark(&self, count: usize) -> bool {
        self.lists.get()[MARKS].has_room(count)
    }

    /// Whether `index` is a tile's. Asking first spares `mark_few` its own checks.
    #[inline(always)]
    pub fn covers(&self, index: usize) -> bool {
        index < self.is_marked.len()
    }

    /// Marks tiles for which there is room.
    #[inline(always)]
    fn mark(&mut self, indices: impl ExactSizeIterator<Item = usize>) {
        let ([marks, ..], is_marked) = (self.lists.get_mut(), &mut self.is_marked[..]);
        marks.extend_where(indices, |index| replace(&mut is_marked[index], 1) == 0);
    }

    /// As `mark`, for a brush. Reading all the flags first keeps each from waiting on the list's last store.
    #[inline(always)]
    pub fn mark_few<const N: usize>(&mut self, indices: [usize; N]) {
        let ([marks, ..], is_marked) = (self.lists.get_mut(), &mut self.is_marked[..]);
        let mut was_marked = indices.map(|index| replace(&mut is_marked[index], 1)).into_iter();
        marks.extend_where(indices.into_iter(), |_| was_marked.next() == Some(0));
    }

    /// Marks `count` tiles, `stride` apart.
    #[inline(always)]
    pub fn mark_line(&mut self, first: usize, stride: usize, count: usize) {
        let index = move |step: usize| first + step * stride;
        if self.has_room_to_mark(count) {
            return self.mark((0..count).map(index));
        }
        sys::rarely(move || {
            for step in 0..count {
                if !self.has_room_to_mark(1) {
                    self.drop_stale_marks();
                }
                self.mark([index(step)].into_iter());
            }
        })
    }

    /// Marks `rows` runs of `len` tiles, `stride` apart, by column.
    #[inline(always)]
    pub fn mark_columns(&mut self, first: usize, len: usize, stride: usize, rows: usize) {
        let [marks, ..] = self.lists.get_mut();
        if len < WIDE || !marks.is_empty() {
            return (first..first + len).for_each(|top| self.mark_line(top, stride, rows));
        }
        // Nothing is marked, so no tile need be tested.
        (0..rows).for_each(|row| self.is_marked[first + row * stride..][..len].fill(1));
        (first..first + len).for_each(|top| marks.extend((0..rows).map(|row| top + row * stride)));
    }

    /// Keeps the last entry of each tile that is still marked.
    #[cold]
    fn drop_stale_marks(&mut self) {
        let [marks, ..] = self.lists.get_mut();
        marks.reverse();
        marks.retain(|index| replace(&mut self.is_marked[index as usize], 0) != 0);
        marks.reverse();
        marks.iter().for_each(|&index| self.is_marked[index as usize] = 1);
        self.has_stale_marks = false;
    }

    #[inline(always)]
    pub fn flush(&mut self) {
        if !self.lists.get()[MARKS].is_empty() {
            self.flush_marks();
        }
    }

    #[inline(never)]
    fn flush_marks(&mut self) {
        let [marks, opened, ..] = self.lists.get();
        if self.has_stale_marks || self.unlisted > 0 || !opened.has_room(marks.len()) {
            return sys::rarely(move || self.flush_one_by_one());
        }
        let ([marks, opened, ..], is_marked) = (self.lists.get_mut(), &mut self.is_marked[..]);
        if opened.is_empty() && marks.len() > is_marked.len() / WHOLE_PASS_FROM {
            // Much of a fresh map is marked, so whole passes beat visiting each mark.
            core::mem::swap(marks, opened);
            self.is_opened.take_flags(is_marked);
        } else {
            opened.extend_where(marks.iter().map(|&index| index as usize), |index| {
                is_marked[index] = 0;
                self.is_opened.insert(index)
            });
        }
        marks.truncate(0);
    }

    fn flush_one_by_one(&mut self) {
        self.drop_stale_marks();
        for mark in 0..self.lists.get()[MARKS].len() {
            self.open(self.lists.get()[MARKS][mark] as usize);
        }
        self.clear_marks();
    }

    fn clear_marks(&mut self) {
        let [marks, ..] = self.lists.get_mut();
        marks.iter().for_each(|&index| self.is_marked[index as usize] = 0);
        marks.truncate(0);
        self.has_stale_marks = false;
    }

    /// Appends a tile to the opened list, unless it is there.
    pub fn open(&mut self, index: usize) {
        if self.is_opened.contains(index) {
            return;
        }
        self.list_adopted();
        if !self.lists.get()[OPENED].has_room(1) {
            self.compact_opened();
        }
        self.is_opened.insert(index);
        self.lists.get_mut()[OPENED].extend([index].into_iter());
    }

    /// Takes a tile off both lists.
    #[inline]
    pub fn close(&mut self, index: usize) {
        self.has_stale_marks |= replace(&mut self.is_marked[index], 0) != 0;
        if self.is_opened.contains(index) {
            self.close_opened(index);
        }
    }

    fn close_opened(&mut self, index: usize) {
        self.is_opened.remove(index);
        if self.unlisted > 0 {
            self.unlisted -= 1;
            return;
        }
        self.fetch_picked();
        let [_, opened, slots, tree] = self.lists.get_mut();
        if self.slots_noted < opened.len() {
            slots.pad_to(slots.capacity());
            tree.pad_to(tree.capacity());
            let slots = &mut slots[..];
            for (slot, &tile) in (self.slots_noted as u32..).zip(&opened[self.slots_noted..]) {
                slots[skewed(tile as usize)] = slot;
            }
            self.slots_noted = opened.len();
        }
        let slot = slots[skewed(index)] as usize;
        opened[slot] = HOLE;
        holes::record(tree, slot);
        self.holes += 1;
    }

    /// Closes `rows` runs of `len` tiles, `stride` apart.
    pub fn close_rows(&mut self, first: usize, len: usize, stride: usize, rows: usize) {
        let starts = (0..rows).map(|row| first + row * stride);
        let [_, opened, _, tree] = self.lists.get();
        if len * rows < (opened.len() + self.unlisted + tree.len()) / WHOLE_PASS_FROM {
            return starts.flat_map(|start| start..start + len).for_each(|index| self.close(index));
        }
        // So much is closing that one pass over the list beats finding each tile in it.
        self.list_adopted();
        for start in starts {
            self.is_marked[start..start + len].fill(0);
            self.is_opened.remove_run(start, len);
        }
        self.has_stale_marks |= !self.lists.get()[MARKS].is_empty();
        self.compact_opened();
    }

    fn compact_opened(&mut self) {
        self.fetch_picked();
        let [_, opened, _, tree] = self.lists.get_mut();
        opened.retain(|index| index != HOLE && self.is_opened.contains(index as usize));
        tree.fill(0);
        (self.holes, self.slots_noted) = (0, 0);
    }

    /// The opened tile that has `rank` before it, or tile 0 if there is none.
    #[inline(always)]
    pub fn nth_opened(&mut self, rank: usize) -> u32 {
        match self.lists.get()[OPENED].get(rank) {
            Some(&index) if self.holes == 0 => index,
            _ => self.search_opened(rank),
        }
    }

    /// Remembers the tile that `nth_opened` would give, for `picked`.
    #[inline(always)]
    pub fn pick(&mut self, rank: usize) {
        if self.holes == 0 && rank < self.lists.get()[OPENED].len() {
            self.picked = Picked::Slot(rank as u32);
        } else {
            sys::rarely(move || self.picked = Picked::Tile(self.search_opened(rank)));
        }
    }

    #[inline(always)]
    pub fn picked(&self) -> u32 {
        match self.picked {
            Picked::Slot(slot) => self.lists.get()[OPENED].get(slot as usize).copied().unwrap_or(0),
            Picked::Tile(index) => index,
        }
    }

    fn fetch_picked(&mut self) {
        self.picked = Picked::Tile(self.picked());
    }

    #[inline(never)]
    fn search_opened(&mut self, rank: usize) -> u32 {
        self.list_adopted();
        let [_, opened, _, tree] = self.lists.get();
        match (rank < self.count_opened(), self.holes) {
            (false, _) => 0,
            (true, 0) => opened[rank],
            (true, _) => holes::select(tree, opened, rank),
        }
    }

    /// Drops the marks and replaces the opened tiles by those that `fill` sets, which it counts.
    pub fn adopt(&mut self, fill: impl FnOnce(&mut BitSet) -> usize) {
        self.clear_marks();
        self.fetch_picked();
        self.lists.get_mut()[OPENED].truncate(0);
        self.compact_opened();
        self.unlisted = fill(&mut self.is_opened);
    }

    pub fn save(&mut self) -> Result<SavedLedger> {
        self.drop_stale_marks();
        self.compact_opened();
        let [marks, opened, ..] = self.lists.get();
        Ok(SavedLedger {
            marks: memory::copied(marks)?,
            opened: memory::copied(opened)?,
            is_opened: self.is_opened.try_clone()?,
            unlisted: self.unlisted,
        })
    }

    pub fn restore(&mut self, saved: SavedLedger) {
        self.adopt(|is_opened| {
            *is_opened = saved.is_opened;
            saved.unlisted
        });
        self.lists.get_mut()[OPENED].extend(saved.opened.iter().map(|&index| index as usize));
        self.mark(saved.marks.iter().map(|&index| index as usize));
    }

    /// Drops the marks, and leaves the ledger covering no tile until the flags are restored.
    pub fn take_flags(&mut self) -> Flags {
        self.clear_marks();
        Flags { is_marked: take(&mut self.is_marked), is_opened: take(&mut self.is_opened) }
    }

    pub fn restore_flags(&mut self, flags: Flags) {
        self.is_marked = flags.is_marked;
        self.is_opened = flags.is_opened;
    }

    fn list_adopted(&mut self) {
        if replace(&mut self.unlisted, 0) > 0 {
            let [_, opened, ..] = self.lists.get_mut();
            for (first, word) in (0..).step_by(64).zip(self.is_opened.words()) {
                opened.extend(Ones(word).map(|bit| first + bit as usize));
            }
        }
    }
}
