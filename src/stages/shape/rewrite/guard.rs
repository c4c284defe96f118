//! Once a level has stairs, this keeps the rules from cutting off floor, or opening a way round a gate or a secret door.

use super::alphabet::{Letter, Meaning, UNNAMED};
use super::rules::Grammar;
use super::run::Change;
use super::sheet::Sheet;
use crate::error::Result;
use crate::grid::{BitGrid, FOUR_WAYS, Point, Rect};
use crate::memory::{self, Grow};
use crate::stages::{Breach, Canvas};
use alloc::vec::Vec;

/// The most tiles to search for a way round what a match would close. If there is none so near, the match is skipped.
/// This covers the whole of a level of the usual size, and keeps the time for a large one in step with its area.
const MOST_TILES_SEARCHED: usize = 4096;
/// How far beyond the area that search may go.
const MARGIN: i32 = 64;
/// In `wards`.
const CLOSED: u32 = 0;
const BARRIER: u32 = u32::MAX;

pub struct Guard {
    /// The sheet's.
    frame: Rect,
    window: Rect,
    /// For each tile of the window, the part of the level between gates and secret doors that it is in.
    wards: Vec<u32>,
    /// A bit for each letter that a player can walk on with no key.
    open_letters: u32,
    /// What the match would change.
    opened: Vec<Point>,
    closed: Vec<(Point, u32)>,
    seen: BitGrid,
    queue: Vec<Point>,
}

impl Guard {
    /// `None` if the level has no stairs yet, or if no rule can open or close a tile.
    pub fn of(canvas: &Canvas, grammar: &Grammar, sheet: &Sheet) -> Result<Option<Self>> {
        if !canvas.promises.is_made(Breach::LostStairs) {
            return Ok(None);
        }
        let is_a_barrier = |tile| [canvas.design.gate, canvas.design.secret_door].contains(&Some(tile));
        let is_open = |meaning: &Meaning| match *meaning {
            Meaning::Tile(tile) => tile >= canvas.map.threshold && !is_a_barrier(tile),
            Meaning::Thing(_) => true,
        };
        let open_letters = (0..)
            .zip(&grammar.alphabet.0)
            .fold(0, |bits, (letter, meaning)| bits | u32::from(is_open(meaning)) << letter);
        if !can_open_or_close(grammar, open_letters) {
            return Ok(None);
        }

        // One tile more than can be open, so that every open tile has all its neighbours.
        let on_map = canvas.map.whole().overlap(sheet.area.grown(MARGIN));
        let window = on_map.grown(1);
        let walkable = canvas.view().walkable_in(on_map)?;
        let mut open = walkable.try_clone()?;
        canvas.layout.things.remove_blocked_from(&mut open, on_map.corner());
        let barriers = canvas.view().bits_where(on_map, is_a_barrier)?;
        let real_wards = if barriers.is_empty() && !canvas.layout.has_wards { None } else { Some(canvas.wards()?) };
        let mut wards = memory::zeroed(window.area())?;
        // A game may let furniture be broken or moved, so it must not be all that closes a way round a gate.
        for offset in if real_wards.is_some() { &walkable } else { &open }.points() {
            let at = offset + on_map.corner();
            let ward = real_wards.as_ref().map_or(1, |wards| wards.node_at(at));
            wards[window.place_of(at)] = if barriers.get(offset) || !open.get(offset) { BARRIER } else { ward };
        }
        let (opened, closed, queue) = (Vec::new(), Vec::new(), Vec::new());
        let seen = BitGrid::new(window.width, window.height)?;
        Ok(Some(Self { frame: sheet.frame, window, wards, open_letters, opened, closed, seen, queue }))
    }

    /// If it allows them, it takes them as made. It adds the tiles that it searched to `work`.
    pub fn allows(&mut self, changes: &[Change], work: &mut usize) -> Result<bool> {
        self.opened.clear();
        self.closed.clear();
        for &(place, letter) in changes {
            let at = self.frame.point_at(place as u32);
            match (self.ward(at), self.is_open(letter)) {
                (CLOSED, true) => self.opened.try_push(at)?,
                (ward, false) if ward != CLOSED => self.closed.try_push((at, ward))?,
                _ => {}
            }
        }
        self.closed.iter().for_each(|&(at, _)| self.wards[self.window.place_of(at)] = CLOSED);
        let is_allowed = self.join_opened()? && self.has_a_way_round_closed(work)?;
        if !is_allowed {
            self.opened.iter().for_each(|&at| self.wards[self.window.place_of(at)] = CLOSED);
            self.closed.iter().for_each(|&(at, ward)| self.wards[self.window.place_of(at)] = ward);
        }
        Ok(is_allowed)
    }

    fn is_open(&self, letter: Letter) -> bool {
        self.open_letters >> letter & 1 != 0
    }

    fn ward(&self, at: Point) -> u32 {
        self.wards[self.window.place_of(at)]
    }

    /// Gives each opened tile the ward of the floor that it joins. False if one joins none, or touches another ward or a
    /// barrier, even by a corner.
    fn join_opened(&mut self) -> Result<bool> {
        self.queue.clear();
        self.opened.iter().try_for_each(|&at| self.queue.try_push(at))?;
        while !self.queue.is_empty() {
            let (apart, Self { queue, wards, window, .. }) = (self.queue.len(), &mut *self);
            queue.retain(|&at| {
                let joined = FOUR_WAYS.into_iter().map(|way| wards[window.place_of(at + way)]).max().unwrap_or(CLOSED);
                wards[window.place_of(at)] = joined;
                joined == CLOSED
            });
            if self.queue.len() == apart {
                return Ok(false);
            }
        }
        let keeps_to_its_ward = |&at: &Point| {
            let own = self.ward(at);
            own != BARRIER && Rect::tile(at).grown(1).points().all(|near| [CLOSED, own].contains(&self.ward(near)))
        };
        Ok(self.opened.iter().all(keeps_to_its_ward))
    }

    /// Whether all the floor that touches the closed tiles is still joined, without a gate or a secret door.
    fn has_a_way_round_closed(&mut self, work: &mut usize) -> Result<bool> {
        let beside = self.closed.iter().flat_map(|&(at, _)| FOUR_WAYS.map(|way| at + way));
        let mut to_find = memory::collect(beside.filter(|&at| self.ward(at) != CLOSED))?;
        if to_find.iter().any(|&at| self.ward(at) == BARRIER) {
            return Ok(false);
        }
        let Some(&start) = to_find.first() else { return Ok(true) };
        let origin = self.window.corner();
        self.queue.clear();
        self.queue.try_push(start)?;
        self.seen.set(start - origin);
        let mut done = 0;
        while let Some(&at) = self.queue.get(done).filter(|_| done < MOST_TILES_SEARCHED) {
            while to_find.pop_if(|wanted| self.seen.get(*wanted - origin)).is_some() {}
            if to_find.is_empty() {
                break;
            }
            for next in FOUR_WAYS.map(|way| at + way) {
                if ![CLOSED, BARRIER].contains(&self.ward(next)) && !self.seen.get(next - origin) {
                    self.seen.set(next - origin);
                    self.queue.try_push(next)?;
                }
            }
            done += 1;
        }
        self.queue.iter().for_each(|&at| self.seen.clear(at - origin));
        *work += done;
        Ok(to_find.is_empty())
    }
}

fn can_open_or_close(grammar: &Grammar, open_letters: u32) -> bool {
    let mut written = grammar.patterns.iter().flat_map(|pattern| &pattern.cells).filter(|cell| cell.can_change());
    written.any(|cell| {
        let letters = cell.wanted.0 as u32 | grammar.results_of(cell.outcome);
        cell.wanted.has(UNNAMED) || letters & open_letters != 0 && letters & !open_letters != 0
    })
}
