//! Plays a level: a square creature slides by four-way steps, picking up the keys that it covers.

use crate::level::{Level, Tile};
use std::collections::{HashMap, HashSet};

#[derive(Clone, Copy)]
pub struct Player {
    pub body: usize,
    pub finds_secrets: bool,
    pub ignored_key: Option<u64>,
}

impl Player {
    pub const THOROUGH: Self = Self { body: 1, finds_secrets: true, ignored_key: None };

    /// Which tiles it can cover, starting with its top left at `start`.
    pub fn explore(self, level: &Level, start: usize) -> Vec<bool> {
        let ids = |kind: &str| -> HashMap<usize, u64> {
            level.things.iter().filter(|thing| thing.kind == kind).map(|thing| (thing.at, thing.id)).collect()
        };
        let (keys, gates) = (ids("key"), ids("gate"));
        let offsets: Vec<_> = self.offsets(level).collect();
        let mut covered = vec![false; level.tiles.len()];
        let mut stood = covered.clone();
        let mut held = HashSet::new();
        let mut waiting: HashMap<u64, Vec<usize>> = HashMap::new();
        let mut stack = vec![start];
        while let Some(corner) = stack.pop() {
            let under = || offsets.iter().map(|offset| corner + offset);
            let blocks = |at: usize| match level.tiles[at] {
                Tile::Solid => true,
                Tile::Secret => !self.finds_secrets,
                Tile::Gate => !gates.contains_key(&at),
                _ => false,
            };
            if stood[corner] || under().any(blocks) {
                continue;
            }
            let mut locks = under().filter(|&at| level.tiles[at] == Tile::Gate).map(|at| gates[&at]);
            if let Some(id) = locks.find(|id| !held.contains(id)) {
                waiting.entry(id).or_default().push(corner);
                continue;
            }
            stood[corner] = true;
            for at in under().filter(|&at| !std::mem::replace(&mut covered[at], true)) {
                if let Some(&id) = keys.get(&at).filter(|&&id| Some(id) != self.ignored_key) {
                    held.insert(id);
                    stack.extend(waiting.remove(&id).unwrap_or_default());
                }
            }
            stack.extend(level.four(corner));
        }
        covered
    }

    /// Whether it can cover all the goals from some one position that covers `up`.
    pub fn reaches(self, level: &Level, up: usize, goals: &[usize]) -> bool {
        self.offsets(level).filter_map(|offset| up.checked_sub(offset)).any(|start| {
            let covered = self.explore(level, start);
            goals.iter().all(|&goal| covered[goal])
        })
    }

    fn offsets(self, level: &Level) -> impl Iterator<Item = usize> {
        (0..self.body).flat_map(move |y| (0..self.body).map(move |x| y * level.width + x))
    }
}
