//! Growing one graph from a flow: the main path, and then each branch in turn.

use super::keys::hide_keys;
use super::read::{Apart, Branch, Flow, Stop};
use crate::analysis::embed;
use crate::error::Result;
use crate::memory::{self, Grow};
use crate::rng::Rng;
use crate::stages::Between;
use crate::stages::rooms::arrange::floor_plan::Needs;
use crate::stages::rooms::arrange::graph::{LinkKind, PlannedLink, needs_of, start_room};
use crate::stages::rooms::arrange::laying::Chart;
use crate::stages::rooms::arrange::pools::Pool;
use crate::stages::rooms::arrange::room_list::Role;
use alloc::vec::Vec;

// Maps depend on these.
/// The same numbers of rooms are joined up in so many ways before they are given up, so that the counts and chances that
/// are harder to join still come up about as often as the recipe says.
const WAYS_TO_JOIN: u32 = 8;
/// In links. A loop that spans more of the level is hard to lay out, and lets the player skip most of it.
const FARTHEST_REJOINING: u32 = 4;
/// A room with this many links gets another branch only if no other room can take it.
const COMFORTABLE_LINKS: usize = 3;

/// Why a try made no graph. Each number is a role, or the place of a branch in its flow.
#[derive(Clone, Copy)]
pub enum Miss {
    Beside([u32; 2]),
    NowhereToLeave(usize),
    NowhereToRejoin(usize),
    NoKeyRoom(u32),
    TooSmall(u32, Needs),
    LinksCross,
}

/// It holds a graph, unless luck or the flow was against it.
type Grown<T> = Result<core::result::Result<T, Miss>>;

/// One room of a path: its role, and what leads to it.
type Visit = (u32, LinkKind);

pub struct Grower<'a> {
    pub roles: &'a [Role],
    pub pools: &'a [Pool],
    pub never_beside: &'a [Apart],
    /// Whether the recipe fixes the up stairs.
    pub has_up: bool,
}

#[derive(Default)]
struct Room {
    role: u32,
    neighbours: Vec<u32>,
    most_links: usize,
    ends_a_path: bool,
    /// The first room past the last gate on the way here, and past the last gate or secret door. They are 0 if there is none.
    gated_part: u32,
    hidden_part: u32,
    is_behind_a_secret: bool,
}

struct Growth<'a, 'grower> {
    grower: &'grower Grower<'a>,
    rooms: Vec<Room>,
    links: Vec<PlannedLink>,
}

fn draw([least, most]: Between, chance: f64, rng: &mut Rng) -> u32 {
    if chance == 1.0 || rng.chance(chance) { least + rng.below(most - least + 1) } else { 0 }
}

fn visits_along(path: &[Stop], rng: &mut Rng) -> Result<Vec<Visit>> {
    let mut visits = Vec::new();
    for stop in path {
        for place in 0..draw(stop.count, stop.chance, rng) {
            visits.try_push((
                stop.role,
                if place > 0 && stop.link.is_barrier() { LinkKind::Corridor } else { stop.link },
            ))?;
        }
    }
    Ok(visits)
}

impl<'a> Grower<'a> {
    pub fn grow(&self, flow: &Flow, rng: &mut Rng) -> Grown<Chart<'a>> {
        let (main, mut sides) = (visits_along(&flow.path, rng)?, Vec::new());
        for (place, branch) in flow.branches.iter().enumerate() {
            for _ in 0..draw(branch.count, branch.chance, rng) {
                sides.try_push((place, visits_along(&branch.path, rng)?))?;
            }
        }
        let mut grown = Err(Miss::LinksCross);
        for _ in 0..WAYS_TO_JOIN {
            grown = self.join_up(flow, &main, &sides, rng)?;
            if grown.is_ok() {
                break;
            }
        }
        Ok(grown)
    }

    /// Each of `sides` has the place of its branch.
    fn join_up(&self, flow: &Flow, main: &[Visit], sides: &[(usize, Vec<Visit>)], rng: &mut Rng) -> Grown<Chart<'a>> {
        let mut growth = Growth { grower: self, rooms: Vec::new(), links: Vec::new() };
        growth.add_path(None, main, true)?;
        for (place, visits) in sides {
            if let Err(miss) = growth.add_branch(&flow.branches[*place], *place, visits, rng)? {
                return Ok(Err(miss));
            }
        }
        growth.finish(rng)
    }

    fn keeps_apart(&self, one: u32, other: u32) -> bool {
        self.never_beside.iter().any(|Apart(pair)| *pair == [one, other] || *pair == [other, one])
    }
}

impl<'a> Growth<'a, '_> {
    /// Gives its last room, or `from` if it has none.
    fn add_path(&mut self, from: Option<u32>, visits: &[Visit], is_dead_end: bool) -> Result<Option<u32>> {
        let mut last = from;
        for (place, &(role, kind)) in visits.iter().enumerate() {
            let (new, before) = (self.rooms.len() as u32, last.map(|last| &self.rooms[last as usize]));
            let plans = self.grower.roles[role as usize].0.plans(self.grower.pools);
            let room = Room {
                role,
                most_links: plans.map(|plan| plan.most_links).max().unwrap_or(0),
                ends_a_path: is_dead_end && place + 1 == visits.len() && last.is_some(),
                gated_part: before.map_or(0, |before| if kind.is_gate() { new } else { before.gated_part }),
                hidden_part: before.map_or(0, |before| if kind.is_barrier() { new } else { before.hidden_part }),
                is_behind_a_secret: before
                    .is_some_and(|before| before.is_behind_a_secret || kind == LinkKind::SecretDoor),
                ..Room::default()
            };
            self.rooms.try_push(room)?;
            last.replace(new).map_or(Ok(()), |last| self.link([last, new], kind))?;
        }
        Ok(last)
    }

    fn link(&mut self, rooms: [u32; 2], kind: LinkKind) -> Result<()> {
        self.rooms[rooms[0] as usize].neighbours.try_push(rooms[1])?;
        self.rooms[rooms[1] as usize].neighbours.try_push(rooms[0])?;
        self.links.try_push(PlannedLink { rooms, kind, next: [0; 2] })
    }

    fn add_branch(&mut self, branch: &Branch, place: usize, visits: &[Visit], rng: &mut Rng) -> Grown<()> {
        let is_a_loop = !branch.back_to.is_empty();
        if visits.is_empty() && !is_a_loop {
            return Ok(Ok(()));
        }
        let is_named = |room: &Room| branch.from.contains(&room.role);
        // Or a shop, or the boss's key, could end up behind a secret door by chance.
        let may_be_hidden =
            !branch.from.is_empty() && self.rooms.iter().all(|room| room.is_behind_a_secret || !is_named(room));
        let can_leave = |_, room: &Room| {
            let is_allowed = if branch.from.is_empty() { !room.ends_a_path } else { is_named(room) };
            let is_apart = visits.first().is_some_and(|&(role, _)| self.grower.keeps_apart(room.role, role));
            is_allowed && !is_apart && (may_be_hidden || !room.is_behind_a_secret)
        };
        let Some(host) = self.pick_room(can_leave, rng) else { return Ok(Err(Miss::NowhereToLeave(place))) };
        let near_host = if is_a_loop { self.rooms_near(host)? } else { Vec::new() };
        let end = self.add_path(Some(host), visits, !is_a_loop)?.unwrap_or(host);
        if !is_a_loop {
            return Ok(Ok(()));
        }

        let last = &self.rooms[end as usize];
        let can_rejoin = |number: u32, room: &Room| {
            // A secret door may be the way round another, but nothing may be the way round a gate.
            let is_hidden_alike = room.hidden_part == last.hidden_part || branch.back_link == LinkKind::SecretDoor;
            let is_new = number != end && !last.neighbours.contains(&number);
            let is_allowed = branch.back_to.contains(&room.role) && !self.grower.keeps_apart(room.role, last.role);
            near_host.contains(&number) && is_new && is_allowed && room.gated_part == last.gated_part && is_hidden_alike
        };
        match self.pick_room(can_rejoin, rng) {
            // Its door is in the wall of the room that the player sees first.
            Some(target) => self.link([target, end], branch.back_link).map(Ok),
            None => Ok(Err(Miss::NowhereToRejoin(place))),
        }
    }

    /// At random, of those that pass and have space for another link.
    fn pick_room(&self, passes: impl Fn(u32, &Room) -> bool, rng: &mut Rng) -> Option<u32> {
        let open = || {
            (0..)
                .zip(&self.rooms)
                .filter(|&(number, room)| room.neighbours.len() < room.most_links && passes(number, room))
        };
        let fewest = open().map(|(_, room)| room.neighbours.len()).min()?;
        let roomy = || open().filter(|(_, room)| room.neighbours.len() <= fewest.max(COMFORTABLE_LINKS - 1));
        roomy().nth(rng.below(roomy().count() as u32) as usize).map(|(number, _)| number)
    }

    /// Those that a loop from it may come back to. It is one of them.
    fn rooms_near(&self, start: u32) -> Result<Vec<u32>> {
        let (mut found, mut done) = (memory::collect([start])?, 0);
        for _ in 0..FARTHEST_REJOINING {
            for place in core::mem::replace(&mut done, found.len())..done {
                for &next in &self.rooms[found[place] as usize].neighbours {
                    if !found.contains(&next) {
                        found.try_push(next)?;
                    }
                }
            }
        }
        Ok(found)
    }

    fn finish(self, rng: &mut Rng) -> Grown<Chart<'a>> {
        let Self { grower, rooms, mut links } = self;
        let roles = memory::collect(rooms.iter().map(|room| room.role))?;
        let mut pairs = links.iter().map(|link| link.rooms.map(|room| roles[room as usize]));
        if let Some(pair) = pairs.find(|&[one, other]| grower.keeps_apart(one, other)) {
            return Ok(Err(Miss::Beside(pair)));
        }
        let planned = memory::collect(roles.iter().map(|&role| &grower.roles[role as usize].0))?;
        if let Some(role) = hide_keys(&roles, start_room(planned.iter().map(|room| room.stairs)), &mut links, rng)? {
            return Ok(Err(Miss::NoKeyRoom(role)));
        }
        let needs = needs_of(&planned, &links, grower.has_up)?;
        if let Some(room) = (0..planned.len()).find(|&room| !planned[room].can_meet(needs[room], grower.pools)) {
            return Ok(Err(Miss::TooSmall(roles[room], needs[room])));
        }
        let Some(next) = embed(planned.len(), &memory::collect(links.iter().map(|link| link.rooms))?)? else {
            return Ok(Err(Miss::LinksCross));
        };
        links.iter_mut().zip(next.chunks(2)).for_each(|(link, next)| link.next = [next[0], next[1]]);
        Ok(Ok(Chart { rooms: planned, links }))
    }
}
