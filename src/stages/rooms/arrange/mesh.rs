//! The graph with edges added until every face is a triangle, inside a frame of three more nodes.
//!
//! Links cannot cross while no triangle is turned over. The added edges also tell which rooms are near each other.

use super::embedding::Embedding;
use super::graph::Graph;
use crate::analysis::{round_face, round_node};
use crate::error::Result;
use crate::memory;
use alloc::vec::Vec;

/// The rooms are its first nodes, and the links its first edges. The frame's three of each come next.
pub struct Mesh {
    pub rooms: usize,
    /// The node that each dart leads to.
    heads: Vec<u32>,
    next: Vec<u32>,
    /// A dart that leaves each node.
    firsts: Vec<u32>,
}

impl Mesh {
    pub fn new(graph: &Graph, embedding: &Embedding) -> Result<Self> {
        let (rooms, link_darts) = (graph.rooms.len(), embedding.next.len() as u32);
        // By Euler's formula. Nothing is pushed beyond this.
        let darts = 6 * (rooms + 3) - 12;
        let mut mesh = Self {
            rooms,
            heads: memory::with_capacity(darts)?,
            next: memory::with_capacity(darts)?,
            firsts: memory::with_capacity(rooms + 3)?,
        };
        mesh.heads.extend((0..link_darts).map(|dart| graph.head(dart) as u32));
        mesh.next.extend_from_slice(&embedding.next);
        mesh.firsts.extend(graph.darts.iter().map(|darts| darts[0]));

        let frame_dart = |side: u32| link_darts + 2 * (side % 3);
        for side in 0..3 {
            mesh.heads.extend([(side + 1) % 3, side].map(|corner| rooms as u32 + corner));
            mesh.next.extend([frame_dart(side + 1), frame_dart(side + 2) ^ 1]);
            mesh.firsts.push(frame_dart(side));
        }
        // A third of the outer face is tied to each corner, so that the drawing starts with no twist.
        let outer = round_face(&embedding.next, embedding.outer);
        let length = outer.clone().count() as u32;
        for (place, dart) in (0..).zip(outer) {
            mesh.try_edge(dart, frame_dart(2 - 3 * place / length));
        }
        let mut dart = 0;
        while dart < mesh.darts() {
            mesh.cut_into_triangles(dart);
            dart += 1;
        }
        Ok(mesh)
    }

    /// Joins the nodes that two darts lead to, unless they are one or are joined. Returns the dart to the second.
    fn try_edge(&mut self, from: u32, to: u32) -> Option<u32> {
        let (a, b, new) = (self.head(from), self.head(to), self.darts());
        if a == b || self.darts_from(a).any(|dart| self.head(dart) == b) {
            return None;
        }
        self.heads.extend([b as u32, a as u32]);
        self.next.extend([self.next(to), self.next(from)]);
        (self.next[from as usize], self.next[to as usize]) = (new, new ^ 1);
        Some(new)
    }

    /// Cuts off every other corner, round and round. Any face of a connected graph has a corner that can go.
    fn cut_into_triangles(&mut self, mut dart: u32) {
        loop {
            let third = self.next(self.next(dart));
            if self.next(third) == dart {
                return;
            }
            dart = self.try_edge(dart, third).unwrap_or(self.next(dart));
        }
    }

    pub fn darts(&self) -> u32 {
        self.heads.len() as u32
    }

    #[inline(always)]
    pub fn head(&self, dart: u32) -> usize {
        self.heads[dart as usize] as usize
    }

    #[inline(always)]
    pub fn next(&self, dart: u32) -> u32 {
        self.next[dart as usize]
    }

    /// The third node of a dart's triangle.
    #[inline(always)]
    pub fn apex(&self, dart: u32) -> usize {
        self.head(self.next(dart))
    }

    #[inline(always)]
    pub fn darts_from(&self, node: usize) -> impl Iterator<Item = u32> + Clone {
        round_node(&self.next, self.firsts[node])
    }

    /// Makes an added edge the other diagonal of its two triangles. No node's first dart is an added one.
    pub fn flip(&mut self, dart: u32) {
        let sides = |dart: u32| (self.next(dart), self.next(self.next(dart)));
        let ((a, b), (c, d)) = (sides(dart), sides(dart ^ 1));
        self.heads[dart as usize] = self.heads[a as usize];
        self.heads[dart as usize ^ 1] = self.heads[c as usize];
        for (from, to) in [(dart, b), (b, c), (c, dart), (dart ^ 1, d), (d, a), (a, dart ^ 1)] {
            self.next[from as usize] = to;
        }
    }
}
