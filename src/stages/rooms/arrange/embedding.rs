//! The order of the links round each room, drawn anew for each level from those in which none cross.

use super::graph::Graph;
use crate::analysis::{DisjointSets, round_face, round_node};
use crate::error::Result;
use crate::memory::{self, Grow};
use crate::rng::Rng;
use alloc::vec::Vec;

pub struct Embedding {
    /// For each dart, the next round its face.
    pub next: Vec<u32>,
    /// A dart of the face that surrounds the level.
    pub outer: u32,
}

impl Embedding {
    /// The graph must have a link. The outer face is the longest, or the longest beside the room `outermost`.
    pub fn draw(graph: &Graph, outermost: Option<usize>, rng: &mut Rng) -> Result<Self> {
        let mut next = memory::collect(graph.links.iter().flat_map(|link| link.next))?;
        if rng.chance(0.5) {
            next = mirrored(&next)?;
        }
        let mut faces = Faces::of(&next)?;
        let mut is_seen = memory::zeroed::<bool>(next.len())?;
        let mut corners = Vec::new();
        // Parts that meet at just one room are joined by their longest faces, so that neither is inside the other.
        for darts in &graph.darts {
            corners.clear();
            for &dart in darts {
                if !is_seen[dart as usize] {
                    round_node(&next, dart).for_each(|dart| is_seen[dart as usize] = true);
                    corners.try_push(faces.longest(round_node(&next, dart).map(|dart| dart ^ 1), rng))?;
                }
            }
            rng.shuffle(&mut corners);
            for &corner in &corners[1..] {
                next.swap(corners[0] as usize, corner as usize);
                faces.join(corners[0], corner);
            }
        }
        let outer = match outermost {
            Some(room) => faces.longest(graph.darts[room].iter().copied(), rng),
            None => faces.longest(0..next.len() as u32, rng),
        };
        Ok(Self { next, outer })
    }
}

fn mirrored(next: &[u32]) -> Result<Vec<u32>> {
    let mut mirrored = memory::zeroed(next.len())?;
    (0..).zip(next).for_each(|(dart, &next): (u32, _)| mirrored[next as usize ^ 1] = dart ^ 1);
    Ok(mirrored)
}

/// Sets of darts, each with its length at its lowest dart.
struct Faces {
    sets: DisjointSets,
    lengths: Vec<u32>,
}

impl Faces {
    fn of(next: &[u32]) -> Result<Self> {
        let mut faces = Self { sets: DisjointSets::new(next.len())?, lengths: memory::filled(next.len(), 1)? };
        for start in 0..next.len() as u32 {
            if faces.sets.find(start) == start {
                round_face(next, start).skip(1).for_each(|dart| faces.join(start, dart));
            }
        }
        Ok(faces)
    }

    fn length(&mut self, dart: u32) -> u32 {
        self.lengths[self.sets.find(dart) as usize]
    }

    fn join(&mut self, a: u32, b: u32) {
        let length = self.length(a) + self.length(b);
        self.sets.join(a, b);
        self.lengths[self.sets.find(a) as usize] = length;
    }

    /// Of some darts, one at random of those with the longest face.
    fn longest(&mut self, darts: impl Iterator<Item = u32>, rng: &mut Rng) -> u32 {
        darts.map(|dart| (self.length(dart), rng.bits(), dart)).max().map_or(0, |(.., dart)| dart)
    }
}
