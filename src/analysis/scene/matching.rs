//! The largest independent set of a bipartite graph, from a largest matching by König's theorem.

use crate::error::Result;
use crate::memory::{self, Grow};
use alloc::vec::Vec;
use core::iter::repeat_n;

const UNMATCHED: u32 = u32::MAX;
/// Each round is linear in the graph, so this keeps the whole linear. Levels and noise need far fewer. Stopping early
/// would give a set that is still independent, but not the largest.
const MOST_ROUNDS: u32 = 256;

pub struct Graph {
    /// Where each left node's part of `edges` starts, and where the last ends.
    starts: Vec<u32>,
    /// Right nodes.
    edges: Vec<u32>,
    right_count: usize,
}

impl Graph {
    pub fn new(right_count: usize) -> Result<Self> {
        Ok(Self { starts: memory::zeroed(1)?, edges: Vec::new(), right_count })
    }

    /// Adds a left node, for which `list` pushes up to `most` right nodes. One with none can be left out.
    #[inline(always)]
    pub fn add_left(&mut self, most: usize, list: impl FnOnce(&mut Vec<u32>)) -> Result<()> {
        let start = self.edges.len();
        self.edges.make_room(most)?;
        list(&mut self.edges);
        if self.edges.len() > start { self.starts.try_push(self.edges.len() as u32) } else { Ok(()) }
    }

    /// Whether each right node is in a largest set of nodes that no edge joins.
    pub fn independent_rights(&self) -> Result<impl Iterator<Item = bool>> {
        let mut matching = Matching {
            graph: self,
            partners: memory::collect(repeat_n(UNMATCHED, self.right_count))?,
            seen_in: memory::zeroed(self.right_count)?,
            path: Vec::new(),
        };
        let mut unmatched = memory::collect(0..self.starts.len() as u32 - 1)?;
        unmatched.retain(|&left| !matching.take_free_partner(left));
        let mut round = 0;
        loop {
            round += 1;
            let mut still_unmatched = memory::with_capacity(unmatched.len())?;
            for &left in &unmatched {
                if !matching.augment(left, round)? {
                    still_unmatched.push(left);
                }
            }
            if still_unmatched.len() == unmatched.len() || round == MOST_ROUNDS {
                // The last round saw the right nodes that unmatched left ones reach, which are the ones to leave out.
                return Ok(matching.seen_in.into_iter().map(move |seen| seen != round));
            }
            unmatched = still_unmatched;
        }
    }

    fn rights_of(&self, left: u32) -> &[u32] {
        &self.edges[self.starts[left as usize] as usize..self.starts[left as usize + 1] as usize]
    }
}

/// Pothen and Fan's method: rounds of depth-first searches, which see each right node once in a round.
struct Matching<'a> {
    graph: &'a Graph,
    /// Each right node's left one.
    partners: Vec<u32>,
    /// The last round to see each right node.
    seen_in: Vec<u32>,
    path: Vec<Visit>,
}

#[derive(Clone, Copy)]
struct Visit {
    left: u32,
    /// How many of its edges have been tried.
    tried: usize,
    /// Where the last of them led.
    right: u32,
}

impl Matching<'_> {
    fn take_free_partner(&mut self, left: u32) -> bool {
        let free = self.graph.rights_of(left).iter().find(|&&right| self.partners[right as usize] == UNMATCHED);
        free.map(|&right| self.partners[right as usize] = left).is_some()
    }

    /// Matches `root`, if others can change partners to make room for it.
    fn augment(&mut self, root: u32, round: u32) -> Result<bool> {
        self.path.clear();
        let mut next = Some(root);
        while let Some(left) = next {
            if self.take_free_partner(left) {
                self.path.iter().for_each(|visit| self.partners[visit.right as usize] = visit.left);
                return Ok(true);
            }
            self.path.try_push(Visit { left, tried: 0, right: UNMATCHED })?;
            next = self.step(round);
        }
        Ok(false)
    }

    /// Goes on to an unseen right node, backing up as far as it must, and gives that node's partner.
    fn step(&mut self, round: u32) -> Option<u32> {
        loop {
            let visit = self.path.last_mut()?;
            let rights = self.graph.rights_of(visit.left);
            while visit.tried < rights.len() {
                // Changing direction in each round keeps the searches from going the same long way every time.
                let right = rights[if round % 2 == 1 { visit.tried } else { rights.len() - 1 - visit.tried }];
                visit.tried += 1;
                if core::mem::replace(&mut self.seen_in[right as usize], round) != round {
                    visit.right = right;
                    return Some(self.partners[right as usize]);
                }
            }
            self.path.pop();
        }
    }
}
