//! Making a draft one region, with no window broken: a short way from each region to another is forced open, and the
//! tiles round it are drawn again to suit. That may cut something else off, so it goes in rounds.

use super::draft::{Change, Draft};
use crate::analysis::{DisjointSets, Regions};
use crate::error::Result;
use crate::grid::{Neighbours, Point, Rect};
use crate::memory::{self, Grow};
use crate::rng::scramble;
use alloc::vec::Vec;

// Maps depend on these.
const MOST_ROUNDS: u32 = 40;
/// The ways to try for one region in one round, first in a patch of the round's size and then in a larger one.
const TRIES: usize = 8;
/// Ways up to this much longer than the shortest are tried too, and as much more as the round's number.
const SLACK: u32 = 3;
/// A patch reaches this far beyond a way, and one tile more every other round.
const FIRST_MARGIN: i32 = 1;
/// A region that would not join is walled up if it has at most so many tiles, doubled for each round so far,
const WALLED_UP: usize = 16;
/// and at most this fraction of all that is open.
const SMALL_PART: usize = 5;
/// Fixed floor that runs on beyond the area may well be joined out there, so it is left alone after so many rounds.
const ROUNDS_FOR_OUTSIDERS: u32 = 16;
/// Until some way has worked, a round ends after so many have been tried,
const PATIENCE: u32 = 200;
/// and after so many such rounds, the example is taken to have no means of joining anything.
const HOPEFUL_ROUNDS: u32 = 8;

pub struct Joiner {
    /// For each tile, the last search to reach it, and the place that it came from.
    visits: Vec<(u32, u32)>,
    search: u32,
    /// The ways tried, until one works.
    misses: Option<u32>,
}

/// The draft's regions as a round began, and which it has joined since.
struct Round {
    number: u32,
    /// The number of walkable tiles.
    open: usize,
    labels: Vec<u32>,
    joined: DisjointSets,
}

/// From a region to another.
struct Way {
    /// Its length, give or take the slack.
    rank: u32,
    /// The places of its last closed tile, and of the open one beyond.
    last: u32,
    end: u32,
}

impl Joiner {
    pub fn new(whole: Rect) -> Result<Self> {
        Ok(Self { visits: memory::zeroed(whole.area())?, search: 0, misses: Some(0) })
    }

    /// Whether all that free tiles could join is now joined.
    pub fn join(&mut self, draft: &mut Draft) -> Result<bool> {
        for number in 0..MOST_ROUNDS {
            draft.note_search(draft.open.count())?;
            let regions = Regions::of(draft.open.try_clone()?, Neighbours::Four)?;
            if regions.count <= 1 {
                return Ok(true);
            }
            let sizes = regions.sizes()?;
            let largest = Regions::largest(&sizes);
            let mut round = Round {
                number,
                open: draft.open.count(),
                labels: regions.labels()?,
                joined: DisjointSets::new(sizes.len())?,
            };
            let mut runs = Vec::new();
            let mut outcome = Ok(());
            regions.for_each_run(|y, columns, label| {
                if label != largest {
                    outcome = outcome.and_then(|()| runs.try_push((label, Rect::run(y, columns))));
                }
            });
            outcome?;
            runs.sort_unstable_by_key(|&(label, run)| (label, run.y, run.x));

            let mut is_done = true;
            for region in runs.chunk_by(|a, b| a.0 == b.0) {
                if draft.is_exhausted() {
                    return Ok(false);
                }
                if self.misses.is_some_and(|misses| misses > PATIENCE * (number + 1)) {
                    is_done = false;
                    break;
                }
                let tiles = region.iter().flat_map(|(_, run)| run.points());
                let tiles = memory::collect(tiles.filter(|&at| draft.open.get(at)))?;
                is_done &= !self.work_on(draft, &mut round, region[0].0, &tiles)?;
            }
            if is_done || self.is_hopeless(draft) {
                return Ok(is_done);
            }
        }
        Ok(false)
    }

    pub fn has_joined_any(&self) -> bool {
        self.misses.is_none()
    }

    pub fn is_hopeless(&self, draft: &Draft) -> bool {
        draft.is_exhausted() || self.misses.is_some_and(|misses| misses > PATIENCE * HOPEFUL_ROUNDS)
    }

    /// False if there was nothing to be done for this region.
    fn work_on(&mut self, draft: &mut Draft, round: &mut Round, label: u32, tiles: &[Point]) -> Result<bool> {
        let whole = draft.free.whole();
        let is_fixed = || !tiles.iter().any(|&at| draft.free.get(at));
        let runs_on = || tiles.iter().any(|&at| !whole.grown(-1).contains(at));
        if round.number >= ROUNDS_FOR_OUTSIDERS && is_fixed() && runs_on() {
            return Ok(false);
        }
        let ways = self.ways_out(draft, round, label, tiles)?;
        let margin = FIRST_MARGIN + round.number as i32 / 2;
        let first_ways = &ways[..ways.len().min(TRIES)];
        let tries = [margin, margin + 1].map(|margin| first_ways.iter().map(move |way| (way, margin)));
        for (way, margin) in tries.into_iter().flatten() {
            let path = self.path_of(way, whole)?;
            let forced = memory::collect(path.iter().copied().filter(|&at| draft.free.get(at)))?;
            if draft.redraw(bounds_of(&path).grown(margin), Change::Force(&forced, draft.walkable))? {
                round.joined.join(label, round.labels[way.end as usize]);
                self.misses = None;
                return Ok(true);
            }
            self.misses = self.misses.map(|misses| misses + 1);
        }
        let Some(way) = ways.first() else { return Ok(false) };
        let is_small = tiles.len() <= WALLED_UP << round.number.min(16) && tiles.len() <= round.open / SMALL_PART;
        let may_go = is_small && tiles.iter().all(|&at| draft.free.get(at));
        if !(may_go && draft.redraw(bounds_of(tiles).grown(margin), Change::Force(tiles, draft.walls))?) {
            // Other shapes here may join more easily.
            draft.redraw(Rect::tile(whole.point_at(way.last)).grown(2 * margin), Change::Afresh)?;
        }
        Ok(true)
    }

    /// The shortest ways through free tiles to other regions, in the order to try them. A breadth-first search.
    fn ways_out(&mut self, draft: &mut Draft, round: &mut Round, label: u32, tiles: &[Point]) -> Result<Vec<Way>> {
        let (whole, own, slack) = (draft.free.whole(), round.joined.find(label), SLACK + round.number);
        self.search += 1;
        let mut queue = memory::collect(tiles.iter().map(|&at| (at, 0)))?;
        for &at in tiles {
            self.visits[whole.place_of(at)] = (self.search, whole.place_of(at) as u32);
        }
        let (mut ways, mut longest, mut next) = (Vec::new(), u32::MAX, 0);
        while let Some(&(at, length)) = queue.get(next).filter(|step| step.1 <= longest) {
            next += 1;
            let last = whole.place_of(at) as u32;
            for beside in Neighbours::Four.steps(at.y).iter().map(|&step| at + step).filter(|&at| whole.contains(at)) {
                let end = whole.place_of(beside);
                if self.visits[end].0 == self.search {
                    continue;
                }
                if round.labels[end] != 0 && draft.open.get(beside) && round.joined.find(round.labels[end]) != own {
                    longest = longest.min(length + slack);
                    let rank = 4 * length + draft.rng.below(4 * (slack + 1));
                    ways.try_push(Way { rank, last, end: end as u32 })?;
                } else if draft.free.get(beside) {
                    self.visits[end] = (self.search, last);
                    queue.try_push((beside, length + 1))?;
                }
            }
        }
        draft.note_search(queue.len())?;
        // Ties fall at random, or doors would gather at the top left.
        let key = u64::from(draft.rng.bits());
        ways.sort_unstable_by_key(|way| (way.rank, scramble(way.last, key), way.last, way.end));
        Ok(ways)
    }

    /// With the open tile at each end.
    fn path_of(&self, way: &Way, whole: Rect) -> Result<Vec<Point>> {
        let back = core::iter::successors(Some(way.last), |&place| {
            Some(self.visits[place as usize].1).filter(|&before| before != place)
        });
        memory::collect([way.end].into_iter().chain(back).map(|place| whole.point_at(place)))
    }
}

fn bounds_of(tiles: &[Point]) -> Rect {
    tiles.iter().map(|&at| Rect::tile(at)).reduce(Rect::joined).unwrap_or_default()
}
