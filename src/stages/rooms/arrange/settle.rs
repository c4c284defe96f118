//! Drawing a loose layout together. From the middle outwards, each room is lifted with its corridors and put down in a
//! better place. A move is kept only if all its corridors can be laid again, so the graph is exact after every step.

use super::board::{BEND, Board, CORNER, Corridor, OUTSIDE, STEP, is_near};
use super::form::{Form, SIDES, square};
use super::graph::{Graph, LinkKind};
use super::router::{HIGHEST_COST, Request, Router};
use crate::error::Result;
use crate::grid::{Point, Rect};
use crate::memory::{self, Grow};
use crate::rng::Rng;
use alloc::vec::Vec;

// Maps depend on all of these.
/// How much a link's cost counts, against a tile nearer the middle.
const LINK_WEIGHT: u32 = 4;
/// A link counts once more for each this much that it costs, up to so many times. So neighbours share out its length.
const LONG: u32 = 8 * STEP;
const MOST_URGENCY: u32 = 3;
/// While gathering, the weight of a link to a room that has yet to move. That room will follow.
const TRAILING_WEIGHT: u32 = 1;
/// For each tile from the middle: while gathering, and after.
const GRAVITY: [u32; 2] = [6, 3];
/// For each tile that a room sticks out of the area. It outweighs stretching a few links.
const OVERFLOW: u32 = 3 * LINK_WEIGHT * STEP;
/// Places to try for a room, of those that look better than its own.
const TRIES: usize = 4;
/// What a moved corridor may cost beyond its old way and its new estimate together. Looking further was most of the time
/// of a layout, and found only corridors that wind round it.
const LONGEST_WAY_ROUND: u32 = 20 * STEP;
/// Places are looked for beside this many of a room's neighbours.
const MOST_NEIGHBOURS: usize = 3;
/// With this many links, the first corridors to be laid again are apt to shut in the rest.
const MANY_LINKS: usize = 5;
/// Art with more ports than this is judged by its box, as a plain room is.
const FEW_PORTS: usize = 8;

/// A link of the room in hand, with all that is needed to judge a place by it.
#[derive(Clone, Copy)]
struct Tie {
    link: usize,
    weight: u32,
    wanted_length: u32,
    /// The room at its other end.
    other: usize,
    other_bounds: Rect,
    /// Whether either room is art.
    has_art: bool,
}

pub struct Settler<'a> {
    board: &'a mut Board,
    router: &'a mut Router,
    graph: &'a Graph<'a>,
    rng: &'a mut Rng,
    pinned: Option<usize>,
    middle: Point,
    is_gathering: bool,
    /// Whether each room has had its turn in this sweep.
    is_settled: Vec<bool>,
    /// For the room in hand: its links, its corridors as they were, and its possible places.
    ties: Vec<Tie>,
    lifted: Vec<(usize, Corridor)>,
    places: Vec<(u32, Point)>,
}

impl<'a> Settler<'a> {
    pub fn new(
        board: &'a mut Board,
        router: &'a mut Router,
        graph: &'a Graph,
        pinned: Option<usize>,
        middle: Point,
        rng: &'a mut Rng,
    ) -> Result<Self> {
        let is_settled = memory::zeroed(graph.rooms.len())?;
        let (ties, lifted, places) = (Vec::new(), Vec::new(), Vec::new());
        Ok(Self { board, router, graph, rng, pinned, middle, is_gathering: true, is_settled, ties, lifted, places })
    }

    pub fn board(&self) -> &Board {
        self.board
    }

    pub fn work(&self) -> u64 {
        self.router.work
    }

    /// What the whole layout costs.
    pub fn cost(&self) -> u64 {
        let links = self.board.corridors.iter().map(|corridor| LINK_WEIGHT * corridor.cost);
        let rooms = self.board.forms.iter().map(|form| self.cost_of_place(form.bounds, false));
        links.chain(rooms).map(u64::from).sum()
    }

    /// Gives each corridor that bends, or leaves the area, a new way, with its rooms where they are.
    pub fn straighten(&mut self) -> Result<()> {
        for link in 0..self.graph.links.len() {
            if !matches!(self.board.corridors[link].parts[..], [part] if self.board.area.encloses(part)) {
                let old = self.board.lift(link);
                // The first corridors were priced otherwise, and may lie wholly outside.
                let outside: usize =
                    old.parts.iter().map(|part| part.area() - part.overlap(self.board.area).area()).sum();
                let new = self.route(link, old.cost + OUTSIDE * outside as u32 + 1)?;
                self.board.lay(link, new.unwrap_or(old));
            }
        }
        Ok(())
    }

    /// Gives each room a turn; or if `only_faults`, each that has a corridor which could be better.
    pub fn sweep(&mut self, is_gathering: bool, only_faults: bool) -> Result<()> {
        self.is_gathering = is_gathering;
        self.is_settled.fill(false);
        let distances = self.board.forms.iter().map(|form| self.distance(form.bounds));
        let mut order = memory::collect(distances.zip(0..))?;
        order.sort_unstable();
        if let Some(room) = self.pinned {
            self.is_settled[room] = true;
        }
        for (_, room) in order {
            let is_faulty = |&dart: &u32| self.board.corridors[dart as usize / 2].cost > 0;
            if self.pinned != Some(room) && (!only_faults || self.graph.darts[room].iter().any(is_faulty)) {
                self.improve(room)?;
            }
            self.is_settled[room] = true;
        }
        Ok(())
    }

    /// From the middle. The longer axis counts for most, so that the rooms fill out a box and not a diamond.
    #[inline(always)]
    fn distance(&self, bounds: Rect) -> u32 {
        let Point { x, y } = bounds.centre() - self.middle;
        let (across, down) = (x.unsigned_abs(), y.unsigned_abs());
        across + down + across.max(down)
    }

    #[inline(always)]
    fn gravity(&self, bounds: Rect, is_gathering: bool) -> u32 {
        GRAVITY[usize::from(!is_gathering)] * self.distance(bounds) / 2
    }

    #[inline(always)]
    fn cost_of_place(&self, bounds: Rect, is_gathering: bool) -> u32 {
        let area = self.board.area;
        let (before, after) = (area.corner() - bounds.corner(), bounds.last() - area.last());
        let overflow = before.x.max(after.x).max(0) + before.y.max(after.y).max(0);
        self.gravity(bounds, is_gathering) + OVERFLOW * overflow as u32
    }

    fn improve(&mut self, room: usize) -> Result<()> {
        let home = self.board.forms[room].bounds;
        let mut cost = self.cost_of_place(home, self.is_gathering);
        self.ties.clear();
        for &dart in &self.graph.darts[room] {
            let (link, other) = (dart as usize / 2, self.graph.head(dart));
            let is_trailing = self.is_gathering && !self.is_settled[other];
            let urgency = (1 + self.board.corridors[link].cost / LONG).min(MOST_URGENCY);
            let weight = if is_trailing { TRAILING_WEIGHT } else { LINK_WEIGHT * urgency };
            // A door at the end of a corridor is further from what was asked for than a corridor that is long.
            let weight = if self.graph.links[link].kind == LinkKind::Corridor { weight } else { 2 * weight };
            let corridor = self.board.lift(link);
            cost = cost.saturating_add(weight * corridor.cost);
            let (wanted_length, other_bounds) = (self.graph.wanted_length(link), self.board.forms[other].bounds);
            let has_art = [room, other].iter().any(|&room| self.board.forms[room].turn.is_some());
            self.ties.try_push(Tie { link, weight, wanted_length, other, other_bounds, has_art })?;
            self.lifted.try_push((link, corridor))?;
        }
        self.board.solid.clear_rect(home);

        self.find_places(room, cost)?;
        self.places.sort_unstable();
        self.places.dedup();
        // The best places are much alike, and fail alike, so later tries reach further down the list.
        let mut rank = 0;
        for tries_left in (0..TRIES).rev() {
            let Some(&(_, corner)) = self.places.get(rank) else { break };
            if self.try_place(room, corner, cost)? {
                self.lifted.clear();
                return Ok(());
            }
            rank += 1 + self.rng.below((self.places.len() - rank) as u32 / tries_left.max(1) as u32) as usize;
        }
        self.board.forms[room].bounds = home;
        self.board.solid.set_rect(home);
        self.lifted.drain(..).for_each(|(link, corridor)| self.board.lay(link, corridor));
        Ok(())
    }

    /// Lists the clear places where a room might cost less than `limit`.
    fn find_places(&mut self, room: usize, limit: u32) -> Result<()> {
        let (home, body) = (self.board.forms[room].bounds, self.board.body as i32);
        self.places.clear();
        // Along each axis, and each diagonal, until something is in the way.
        for way in Rect::new(-1, -1, 3, 3).points().filter(|&way| way != Point::default()) {
            let mut steps = 1;
            while self.consider(room, home.moved(way.times(steps)), limit)? {
                steps += 1 + steps / 4;
            }
        }
        let first = self.rng.below(self.ties.len() as u32) as usize;
        for place in (first..first + self.ties.len()).take(MOST_NEIGHBOURS) {
            let tie = self.ties[place % self.ties.len()];
            let (other, gap) = (tie.other_bounds, tie.wanted_length as i32);
            let (width, height) = (home.width as i32, home.height as i32);
            for way in SIDES {
                let level = |start: i32, end: i32, side: i32, way: i32| match way {
                    0 => (start + body - side, end - body),
                    1 => (end + gap, end + gap),
                    _ => (start - gap - side, start - gap - side),
                };
                let (left, right) = level(other.x, other.columns().end, width, way.x);
                let (top, bottom) = level(other.y, other.rows().end, height, way.y);
                let corners = Rect::spanning(Point::new(left, top), Point::new(right, bottom));
                let Point { x, y } = corners.nearest(self.middle - Point::new(width / 2, height / 2));
                if self.gravity(Rect { x, y, ..home }, self.is_gathering) >= limit {
                    continue;
                }
                for y in corners.rows() {
                    for x in corners.columns() {
                        self.consider(room, Rect { x, y, ..home }, limit)?;
                    }
                }
            }
        }
        Ok(())
    }

    /// Lists a place if it is clear and looks good enough. Returns whether it was.
    #[inline(always)]
    fn consider(&mut self, room: usize, bounds: Rect, limit: u32) -> Result<bool> {
        let mut cost = self.cost_of_place(bounds, self.is_gathering);
        for tie in &self.ties {
            if cost >= limit {
                return Ok(false);
            }
            cost = cost.saturating_add(tie.weight * self.estimate(room, bounds, tie));
        }
        let is_listed = cost < limit && self.board.is_clear(bounds);
        if is_listed {
            self.places.try_push((cost, bounds.corner()))?;
        }
        Ok(is_listed)
    }

    /// What a link would cost with nothing in its way, if a room were at `bounds`.
    #[inline(always)]
    fn estimate(&self, room: usize, bounds: Rect, tie: &Tie) -> u32 {
        if tie.has_art {
            return self.estimate_by_ports(room, bounds, tie);
        }
        cost_between(bounds, tie.other_bounds, tie.wanted_length, self.board.body, true)
    }

    #[inline(never)]
    fn estimate_by_ports(&self, room: usize, bounds: Rect, tie: &Tie) -> u32 {
        let (own, other) = (&self.board.forms[room], &self.board.forms[tie.other]);
        let (body, wanted) = (self.board.body, tie.wanted_length);
        let mut least = HIGHEST_COST;
        for (from, from_way) in outlets(own, bounds, body) {
            for (to, to_way) in outlets(other, other.bounds, body) {
                let turns = turns_to_face(from, from_way, to) + turns_to_face(to, to_way, from);
                least = least.min(cost_between(from, to, wanted, body, false) + turns * (BEND + STEP * (body + 1)));
            }
        }
        least
    }

    /// Puts a room down with new corridors, if all of that costs less than `limit`. If not, it is left lifted.
    fn try_place(&mut self, room: usize, corner: Point, limit: u32) -> Result<bool> {
        self.board.forms[room].move_to(corner);
        let bounds = self.board.forms[room].bounds;
        self.board.solid.set_rect(bounds);
        // The shortest corridors have the fewest ways to go, so they choose first.
        let estimates = self.ties.iter().map(|tie| (self.estimate(room, bounds, tie), tie.link, tie.weight));
        let mut links = memory::collect(estimates)?;
        links.sort_unstable();
        let expected = links.iter().fold(0, |sum: u32, &(estimate, _, weight)| sum.saturating_add(weight * estimate));
        let mut spare = limit.saturating_sub(self.cost_of_place(bounds, self.is_gathering)).saturating_sub(expected);
        let held = self.hold_ports()?;
        for (laid, &(estimate, link, weight)) in links.iter().enumerate() {
            let own = held.iter().filter(|&&(owner, _)| owner == link);
            own.for_each(|&(_, stub)| self.board.dug.clear_rect(stub));
            let budget = spare.saturating_add(weight * estimate);
            let old_cost = self.lifted.iter().find(|lifted| lifted.0 == link).map_or(0, |lifted| lifted.1.cost);
            let limit = budget.div_ceil(weight).min(estimate + old_cost + LONGEST_WAY_ROUND);
            let Some(corridor) = self.route(link, limit)? else {
                links[..laid].iter().for_each(|&(_, link, _)| drop(self.board.lift(link)));
                held.iter().for_each(|&(_, stub)| self.board.dug.clear_rect(stub));
                self.board.solid.clear_rect(bounds);
                return Ok(false);
            };
            spare = budget.saturating_sub(weight * corridor.cost);
            self.board.lay(link, corridor);
        }
        Ok(true)
    }

    /// Keeps the ports that the lifted corridors had, where they are still clear, by digging a stub at each.
    fn hold_ports(&mut self) -> Result<Vec<(usize, Rect)>> {
        let (body, mut held) = (self.board.body, Vec::new());
        for (link, corridor) in self.lifted.iter().filter(|_| self.lifted.len() >= MANY_LINKS) {
            for (room, port) in self.graph.links[*link].rooms.into_iter().zip(corridor.ports) {
                let corner = self.board.forms[room as usize].bounds.corner();
                let (gap, exit) = (port.gap(corner, body), square(port.exit(corner, body), body));
                if self.board.is_clear(exit) && !is_near(&self.board.dug, gap) {
                    held.try_push((*link, gap.joined(exit)))?;
                    self.board.dug.set_rect(gap.joined(exit));
                }
            }
        }
        Ok(held)
    }

    fn route(&mut self, link: usize, limit: u32) -> Result<Option<Corridor>> {
        let rooms = self.graph.links[link].rooms.map(|room| room as usize);
        let request = Request {
            rooms,
            ports: rooms.map(|room| &self.board.forms[room].ports[..]),
            wanted_length: self.graph.wanted_length(link),
            has_two_doors: self.graph.door_at_each_end,
            limit: limit.min(HIGHEST_COST),
        };
        self.router.route(self.board, &request, self.rng.bits())
    }
}

/// What a room's corridors set out from: each port with its way, or the whole box with none.
fn outlets(form: &Form, bounds: Rect, body: u32) -> impl Iterator<Item = (Rect, Point)> {
    let ports = if form.turn.is_some() && form.ports.len() <= FEW_PORTS { &form.ports[..] } else { &[] };
    let whole = ports.is_empty().then_some((bounds, Point::default()));
    ports.iter().map(move |port| (square(bounds.corner() + port.at, body), port.way)).chain(whole)
}

/// How often a corridor that sets out one way must turn before it heads for a box.
fn turns_to_face(from: Rect, way: Point, to: Rect) -> u32 {
    let offset = to.nearest(from.corner()) - from.corner();
    match (offset.x * way.x + offset.y * way.y).signum() {
        _ if way == Point::default() => 0,
        1 => 0,
        0 => 2,
        _ => 3,
    }
}

/// Of a corridor between two boxes, with nothing in its way.
#[inline(always)]
fn cost_between(a: Rect, b: Rect, wanted: u32, body: u32, minds_corners: bool) -> u32 {
    // The tiles between them, or less than none by as many as they have level.
    let across = (a.x - b.columns().end).max(b.x - a.columns().end);
    let down = (a.y - b.rows().end).max(b.y - a.rows().end);
    let (gap, level, body) = (across.max(down), -across.min(down), body as i32);
    if level >= body {
        let corners = if minds_corners { (body + 2 - level).max(0) as u32 } else { 0 };
        return STEP * gap.abs_diff(wanted as i32) + CORNER * corners;
    }
    let length = gap.max(1) + (-level).max(1) + body;
    STEP * (length as u32).saturating_sub(wanted) + BEND + 2 * CORNER
}
