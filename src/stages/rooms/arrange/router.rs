//! Finding a corridor between two rooms: a straight one if there is one, and else by A* with a price on bends.

use super::board::{BEND, Board, CORNER, Corridor, OUTSIDE, STEP, is_near};
use super::form::{Port, SIDES, square};
use super::graph::NEAREST_DOORS;
use crate::error::{Error, Result};
use crate::grid::{Point, Rect};
use crate::memory::{self, Grow};
use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

/// No corridor may cost more, so that costs fit their bits below.
pub const HIGHEST_COST: u32 = 1 << 22;
/// Nor may a board have more tiles.
pub const MOST_TILES: u64 = 1 << 26;
/// Work is counted in steps of these searches. After this much nothing new is started, so that no graph takes long.
pub const MOST_WORK: u64 = 20_000_000;
/// An entry in the queue is the estimate of a whole corridor, then of what is left of it, then the state.
const STATE_BITS: u32 = 27;
const REST_BITS: u32 = 13;

/// What to look for.
pub struct Request<'a> {
    pub rooms: [usize; 2],
    /// Those that it may use, in each room.
    pub ports: [&'a [Port]; 2],
    pub wanted_length: u32,
    /// Its ends must be either one doorway, or far enough apart for a door each.
    pub has_two_doors: bool,
    /// It must cost less than this.
    pub limit: u32,
}

/// The best way so far to a state, which is a stance and the axis that it was entered along. Zero is none.
#[derive(Clone, Copy)]
struct Visit(u32);

impl Visit {
    /// `earlier_axis` is that of the state before, if there was one.
    fn new(cost: u32, side: usize, earlier_axis: Option<usize>) -> Self {
        Self(cost << 4 | (side as u32) << 2 | earlier_axis.map_or(2, |axis| axis as u32))
    }

    fn cost(self) -> u32 {
        self.0 >> 4
    }

    /// Which of `SIDES` it was heading for.
    fn side(self) -> usize {
        self.0 as usize >> 2 & 3
    }

    fn earlier_axis(self) -> Option<usize> {
        Some(self.0 as usize & 3).filter(|&axis| axis < 2)
    }
}

pub struct Router {
    grid: Rect,
    visits: Vec<u32>,
    visited: Vec<u32>,
    queue: BinaryHeap<Reverse<u64>>,
    /// The box round the exits that the search is for.
    goal: Rect,
    limit: u32,
    /// How many states have been looked at, in all searches.
    pub work: u64,
}

impl Router {
    pub fn new(board: &Board) -> Result<Self> {
        let grid = board.solid.whole();
        let visits = memory::zeroed(2 * grid.area())?;
        Ok(Self { grid, visits, visited: Vec::new(), queue: BinaryHeap::new(), goal: grid, limit: 0, work: 0 })
    }

    /// The best corridor that touches no other.
    pub fn route(&mut self, board: &Board, request: &Request, lean: u32) -> Result<Option<Corridor>> {
        if let Some(corridor) = straight(board, request, lean)? {
            return Ok(Some(corridor).filter(|corridor| corridor.cost < request.limit));
        }
        let toll = |stance: Point| {
            let tiles = square(stance, board.body);
            board.is_clear(tiles).then(|| if board.area.encloses(tiles) { 0 } else { OUTSIDE })
        };
        self.search(board, request, toll)
    }

    /// `toll` gives what a stance costs beyond its step, or `None` if it is barred.
    pub fn search(
        &mut self,
        board: &Board,
        request: &Request,
        toll: impl Fn(Point) -> Option<u32>,
    ) -> Result<Option<Corridor>> {
        let (body, [from, to]) = (board.body, request.rooms.map(|room| &board.forms[room]));
        let exit_of = |end: usize, port: &Port| port.exit([from, to][end].bounds.corner(), body);
        let is_free = |end: usize, port: &Port| {
            let gap = port.gap([from, to][end].bounds.corner(), body);
            board.holds(gap) && !is_near(&board.dug, gap)
        };
        let Some(goal) = request.ports[1].iter().map(|port| Rect::tile(exit_of(1, port))).reduce(Rect::joined) else {
            return Ok(None);
        };
        self.visited.drain(..).for_each(|state| self.visits[state as usize] = 0);
        self.queue.clear();
        // The search counts every tile, but those that the corridor should have are free.
        let allowance = STEP * request.wanted_length;
        (self.goal, self.limit) = (goal, (request.limit + allowance).min(HIGHEST_COST));

        for port in request.ports[0] {
            let exit = exit_of(0, port);
            // Both walls, and the first stance.
            let cost = STEP * (2 + body) + CORNER * u32::from(from.is_in_a_corner(*port, body));
            if cost + self.estimate(exit) < self.limit
                && is_free(0, port)
                && let Some(toll) = toll(exit)
            {
                let side = SIDES.iter().position(|&side| side == port.way).unwrap_or(0);
                self.reach(exit, Visit::new(cost + toll, side, None))?;
            }
        }
        let mut best = None;
        while let Some(Reverse(entry)) = self.queue.pop() {
            let (estimate, state) =
                ((entry >> (STATE_BITS + REST_BITS)) as u32, entry as u32 & ((1 << STATE_BITS) - 1));
            if estimate >= self.limit {
                break;
            }
            let (at, visit) = (self.grid.point_at(state / 2), Visit(self.visits[state as usize]));
            if estimate > visit.cost() + self.estimate(at) {
                continue;
            }
            self.work += 1;
            let is_too_short = request.has_two_doors && visit.earlier_axis().is_none();
            if goal.contains(at) && !is_too_short {
                for port in request.ports[1].iter().filter(|port| exit_of(1, port) == at && is_free(1, port)) {
                    let bend = BEND * u32::from(port.way != SIDES[visit.side() ^ 2]);
                    let cost = visit.cost() + bend + CORNER * u32::from(to.is_in_a_corner(*port, body));
                    if cost < self.limit {
                        (self.limit, best) = (cost, Some((state, *port)));
                    }
                }
            }
            for side in (0..4).filter(|&side| side != visit.side() ^ 2) {
                let (next, cost) = (at + SIDES[side], visit.cost() + STEP + BEND * u32::from(side != visit.side()));
                if cost + self.estimate(next) < self.limit
                    && self.is_better(next, side, cost)
                    && let Some(toll) = toll(next)
                {
                    self.reach(next, Visit::new(cost + toll, side, Some(visit.side() % 2)))?;
                }
            }
        }
        let Some((state, last_port)) = best else { return Ok(None) };
        let (parts, first_exit, first_way) = self.retrace(state, last_port.way, body)?;
        let first_port = request.ports[0].iter().find(|port| (exit_of(0, port), port.way) == (first_exit, first_way));
        Ok(first_port.map(|&first| Corridor {
            parts,
            ports: [first, last_port],
            cost: self.limit.saturating_sub(allowance),
        }))
    }

    #[inline(always)]
    fn estimate(&self, from: Point) -> u32 {
        let Point { x, y } = self.goal.nearest(from) - from;
        STEP * (x.unsigned_abs() + y.unsigned_abs()) + BEND * u32::from(x != 0 && y != 0)
    }

    #[inline(always)]
    fn state(&self, at: Point, side: usize) -> usize {
        2 * self.grid.place_of(at) + side % 2
    }

    #[inline(always)]
    fn is_better(&self, at: Point, side: usize, cost: u32) -> bool {
        let known = Visit(self.visits[self.state(at, side)]);
        known.0 == 0 || cost < known.cost()
    }

    #[inline(always)]
    fn reach(&mut self, at: Point, visit: Visit) -> Result<()> {
        let (state, rest) = (self.state(at, visit.side()), self.estimate(at));
        if visit.cost() + rest >= self.limit || !self.is_better(at, visit.side(), visit.cost()) {
            return Ok(());
        }
        self.visits[state] = visit.0;
        self.visited.try_push(state as u32)?;
        self.queue.try_reserve(1).map_err(|_| Error::OutOfMemory)?;
        let rank = u64::from(visit.cost() + rest) << REST_BITS | u64::from(rest.min((1 << REST_BITS) - 1));
        self.queue.push(Reverse(rank << STATE_BITS | state as u64));
        Ok(())
    }

    /// The straight runs of the way to a state, from wall to wall; and the exit and the way that it set out by.
    fn retrace(&self, state: u32, last_way: Point, body: u32) -> Result<(Vec<Rect>, Point, Point)> {
        let (mut at, mut visit) = (self.grid.point_at(state / 2), Visit(self.visits[state as usize]));
        let (mut parts, mut run_end, mut backwards) = (Vec::new(), at - last_way, last_way);
        loop {
            let way = SIDES[visit.side()];
            if way.times(-1) != backwards {
                parts.try_push(square(run_end, body).joined(square(at, body)))?;
                (run_end, backwards) = (at, way.times(-1));
            }
            let Some(axis) = visit.earlier_axis() else {
                parts.try_push(square(run_end, body).joined(square(at - way, body)))?;
                return Ok((parts, at, way));
            };
            at = at - way;
            visit = Visit(self.visits[self.state(at, axis)]);
        }
    }
}

/// A corridor straight across from one room to the other. `lean` picks among equally good ones.
fn straight(board: &Board, request: &Request, lean: u32) -> Result<Option<Corridor>> {
    let (body, [from, to]) = (board.body, request.rooms.map(|room| &board.forms[room]));
    let (corner, far_corner) = (from.bounds.corner(), to.bounds.corner());
    let stances = to.bounds.corners_for(body, body);
    let mut best = None;
    // Only one side of a box can face another.
    let towards = stances.nearest(corner) - from.bounds.corners_for(body, body).nearest(stances.nearest(corner));
    let way = Point::new(towards.x.signum(), towards.y.signum());
    for &port in request.ports[0].iter().filter(|port| port.way == way) {
        let start = corner + port.at;
        let end = stances.nearest(start);
        if Point::new((end.x - start.x).signum(), (end.y - start.y).signum()) != port.way {
            continue;
        }
        let facing = Port { at: end - far_corner, way: port.way.times(-1), recess: 0 };
        let drawn = || request.ports[1].iter().copied().find(|other| (other.at, other.way) == (facing.at, facing.way));
        let Some(facing) = (if to.turn.is_none() { Some(facing) } else { drawn() }) else { continue };

        let part = port.gap(corner, body).joined(facing.gap(far_corner, body));
        let length = part.area() as u32 / body;
        if request.has_two_doors && (1..NEAREST_DOORS).contains(&(length - 1 + port.recess + facing.recess)) {
            continue;
        }
        let corners = u32::from(from.is_in_a_corner(port, body)) + u32::from(to.is_in_a_corner(facing, body));
        let outside = (part.area() - part.overlap(board.area).area()) as u32;
        let cost = STEP * length.abs_diff(request.wanted_length) + CORNER * corners + OUTSIDE * outside;
        // Any odd number scrambles the order.
        let rank = (cost, (port.at.x + port.at.y + 1).cast_unsigned().wrapping_mul(lean | 1));
        if best.is_some_and(|(known, _, _)| known <= rank) || is_near(&board.dug, part) {
            continue;
        }
        // Its own rooms are just beyond its ends, and nothing else can be in their walls.
        let between = part.overlap(part.moved(port.way)).overlap(part.moved(facing.way));
        if between.is_empty() || !is_near(&board.solid, between) {
            best = Some((rank, part, [port, facing]));
        }
    }
    best.map(|((cost, _), part, ports)| Ok(Corridor { parts: memory::collect([part])?, ports, cost })).transpose()
}
