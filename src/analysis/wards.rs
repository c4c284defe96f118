//! Wards: the parts of a level between its gates and secret doors, and what a player with keys can reach.

use super::level::{GATE, KEY, LevelView};
use super::{DisjointSets, Regions};
use crate::error::Result;
use crate::grid::{Neighbours, Point, Rect};
use crate::memory::{self, Grow};
use alloc::vec::Vec;

/// A graph with a node for each ward, and one for each tile of a gate or secret door. Node 0 stands for wall.
pub struct Wards {
    nodes_by_tile: Vec<u32>,
    grid: Rect,
    barriers: Vec<Barrier>,
    /// Both ways round, and sorted.
    edges: Vec<(u32, u32)>,
    /// Each key's node and id, sorted.
    keys: Vec<(u32, u64)>,
    /// Each gate's id and node, sorted.
    gates: Vec<(u64, u32)>,
}

/// How a walk got to a node. A node of 0 is none.
#[derive(Clone, Copy, Default)]
struct Visit {
    is_entered: bool,
    came_from: u32,
    /// For a gate, the node where its key was picked up.
    key_from: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Barrier {
    None,
    Secret,
    Gate(u64),
    /// A gate tile with no gate thing on it, and so no key. It lets a player through, until it is `Shut`.
    Keyless,
    Shut,
}

/// The tiles that a player can get to.
pub struct Reach<'a> {
    wards: &'a Wards,
    is_reached: Vec<bool>,
}

impl Reach<'_> {
    pub fn has(&self, at: Point) -> bool {
        self.is_reached[self.wards.node_at(at) as usize]
    }
}

/// What a player can do.
#[derive(Clone, Copy)]
pub struct Player {
    pub finds_secrets: bool,
    pub keys: Keys,
}

/// Which keys a player picks up.
#[derive(Clone, Copy)]
pub enum Keys {
    All,
    AllBut(u64),
    None,
}

impl Keys {
    fn include(self, id: u64) -> bool {
        match self {
            Self::All => true,
            Self::AllBut(missed) => id != missed,
            Self::None => false,
        }
    }
}

impl Wards {
    pub fn of(level: &LevelView) -> Result<Self> {
        Self::by_steps(level, Neighbours::Four)
    }

    pub fn by_steps(level: &LevelView, neighbours: Neighbours) -> Result<Self> {
        let (grid, barrier_tiles) = (level.view.whole(), level.barriers()?);
        let mut open = level.view.walkable()?;
        open.and_not(&barrier_tiles);
        let regions = Regions::of(open, neighbours)?;
        let barriers = memory::collect(core::iter::repeat_n(Barrier::None, regions.count as usize + 1))?;
        let mut wards = Self {
            nodes_by_tile: regions.labels()?,
            grid,
            barriers,
            edges: Vec::new(),
            keys: Vec::new(),
            gates: Vec::new(),
        };

        for at in barrier_tiles.points() {
            let node = wards.barriers.len() as u32;
            wards.nodes_by_tile[grid.place_of(at)] = node;
            let is_secret = level.view.get(at) == level.secret_door;
            wards.barriers.try_push(if is_secret { Barrier::Secret } else { Barrier::Keyless })?;
            for &step in neighbours.steps(at.y) {
                let other = wards.node_at(at + step);
                if other != 0 {
                    wards.edges.try_push((node, other))?;
                    wards.edges.try_push((other, node))?;
                }
            }
        }
        for thing in level.things {
            let node = wards.node_at(thing.at);
            if thing.kind == KEY {
                wards.keys.try_push((node, thing.id))?;
            } else if thing.kind == GATE && barrier_tiles.has(thing.at) {
                wards.barriers[node as usize] = Barrier::Gate(thing.id);
                wards.gates.try_push((thing.id, node))?;
            }
        }
        wards.edges.sort_unstable();
        wards.keys.sort_unstable();
        wards.gates.sort_unstable();
        Ok(wards)
    }

    pub fn node_at(&self, at: Point) -> u32 {
        if self.grid.contains(at) { self.nodes_by_tile[self.grid.place_of(at)] } else { 0 }
    }

    pub fn shut_keyless_gates(&mut self) {
        self.barriers.iter_mut().filter(|barrier| **barrier == Barrier::Keyless).for_each(|gate| *gate = Barrier::Shut);
    }

    /// Lets any player through a secret door or a keyless gate.
    pub fn leave_open(&mut self, at: Point) {
        let node = self.node_at(at) as usize;
        if matches!(self.barriers[node], Barrier::Secret | Barrier::Shut) {
            self.barriers[node] = Barrier::None;
        }
    }

    /// For a player who picks up every key.
    pub fn reach_without_secrets(&self, start: Point) -> Result<Reach<'_>> {
        Ok(Reach { wards: self, is_reached: self.explore(start, Player { finds_secrets: false, keys: Keys::All })? })
    }

    /// Whether each node can be reached from a tile, starting with no key.
    pub fn explore(&self, start: Point, player: Player) -> Result<Vec<bool>> {
        memory::collect(self.walk(start, player)?.iter().map(|visit| visit.is_entered))
    }

    fn walk(&self, start: Point, player: Player) -> Result<Vec<Visit>> {
        let mut visits = memory::collect(core::iter::repeat_n(Visit::default(), self.barriers.len()))?;
        let mut to_enter = memory::collect(Some(self.node_at(start)).filter(|&node| node != 0))?;
        while let Some(node) = to_enter.pop() {
            let visit = &mut visits[node as usize];
            match self.barriers[node as usize] {
                _ if visit.is_entered => continue,
                Barrier::Secret if !player.finds_secrets => continue,
                Barrier::Shut => continue,
                Barrier::Gate(_) if visit.key_from == 0 => continue,
                _ => visit.is_entered = true,
            }
            let ids = values_at(&self.keys, node).filter(|&id| player.keys.include(id));
            for gate in ids.flat_map(|id| values_at(&self.gates, id)) {
                let visit = &mut visits[gate as usize];
                if visit.key_from == 0 {
                    visit.key_from = node;
                    if visit.came_from != 0 {
                        to_enter.try_push(gate)?;
                    }
                }
            }
            for next in values_at(&self.edges, node) {
                let visit = &mut visits[next as usize];
                if !visit.is_entered && visit.came_from == 0 {
                    visit.came_from = node;
                    to_enter.try_push(next)?;
                }
            }
        }
        Ok(visits)
    }

    /// How many keys the way down cannot do without.
    pub fn count_keys_needed(&self, up: Point, down: Point) -> Result<u32> {
        let walk = |keys| self.walk(up, Player { finds_secrets: true, keys });
        let (mut visits, goal) = (walk(Keys::All)?, self.node_at(down));
        // Each trial explores the level, so only the keys that one way down did use are tried.
        let (mut used, mut to_retrace) = (Vec::new(), memory::collect([goal])?);
        while let Some(node) = to_retrace.pop() {
            let visit = core::mem::take(&mut visits[node as usize]);
            if visit.is_entered {
                if let Barrier::Gate(id) = self.barriers[node as usize] {
                    used.try_push(id)?;
                }
                to_retrace.try_push(visit.came_from)?;
                to_retrace.try_push(visit.key_from)?;
            }
        }
        used.sort_unstable();
        used.dedup();
        let is_needed = |id| walk(Keys::AllBut(id)).map(|visits| !visits[goal as usize].is_entered);
        used.into_iter().try_fold(0, |needed, id| Ok(needed + u32::from(is_needed(id)?)))
    }

    /// Whether any of these gates bars nothing, with every other gate and every secret door open. The ids are sorted.
    pub fn has_a_way_round(&self, ids: &[u64]) -> Result<bool> {
        let id_of = |node: u32| match self.barriers[node as usize] {
            Barrier::Gate(id) if ids.binary_search(&id).is_ok() => Some(id),
            _ => None,
        };
        // First the parts of the level that these gates divide, each joined into one set.
        let mut parts = DisjointSets::new(self.barriers.len())?;
        for &(node, other) in self.edges.iter().filter(|&&(node, other)| id_of(node) == id_of(other)) {
            parts.join(node, other);
        }
        let mut sides = Vec::new();
        for &(node, other) in &self.edges {
            if let Some(id) = id_of(node).filter(|&id| id_of(other) != Some(id)) {
                sides.try_push((id, parts.find(other)))?;
            }
        }
        sides.sort_unstable();
        sides.dedup();
        // Then the gates open one by one. Each must join parts that were still apart.
        for gate in sides.chunk_by(|side, next| side.0 == next.0) {
            let (_, front) = gate[0];
            if gate.len() < 2 || !gate[1..].iter().all(|&(_, back)| parts.join(front, back)) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether the wards that met at barriers in an earlier state of the same level are all still apart.
    pub fn keeps_apart_as(&self, earlier: &Self) -> Result<bool> {
        let mut is_guarded = memory::zeroed::<bool>(earlier.barriers.len())?;
        earlier.edges.iter().for_each(|&(node, _)| is_guarded[node as usize] = true);
        let mut origins = memory::zeroed::<u32>(self.barriers.len())?;
        for (&was, &is) in earlier.nodes_by_tile.iter().zip(&self.nodes_by_tile) {
            if is_guarded[was as usize] && is != 0 {
                let origin = core::mem::replace(&mut origins[is as usize], was);
                if origin != 0 && origin != was {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }
}

fn values_at<K: Copy + Ord, T: Copy>(sorted: &[(K, T)], key: K) -> impl Iterator<Item = T> {
    let later = &sorted[sorted.partition_point(|pair| pair.0 < key)..];
    later.iter().take_while(move |pair| pair.0 == key).map(|pair| pair.1)
}
