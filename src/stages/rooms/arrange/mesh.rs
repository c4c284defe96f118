//! The graph with edges added until every face is a triangle, inside a frame of three more nodes.
//!
//! Links cannot cross while no triangle is turned over. The added edges also tell which rooms are near each other.

use super::embedding::Embedding;
use super::graph::Graph;
use crate::analysis::{round_face, round_node};
use crate::error::Result;
use crate::memory::{self, Grow};
use alloc::vec::Vec;

/// The rooms are its first nodes, and the links its first edges. The frame's three of each come next. Any later
/// node is a bend in a link.
pub struct Mesh {
    pub rooms: usize,
    /// The node that each dart leads to.
    heads: Vec<u32>,
    next: Vec<u32>,
    /// A dart that leaves each node.
    firsts: Vec<u32>,
    /// For each edge, whether it is a link, or part of one.
    is_link: Vec<bool>,
}

impl Mesh {
    pub fn new(graph: &Graph, embedding: &Embedding) -> Result<Self> {
        let (rooms, link_darts) = (graph.rooms.len(), embedding.next.len() as u32);
        // By Euler's formula. Only bends add more.
        let darts = 6 * (rooms + 3) - 12;
        let mut mesh = Self {
            rooms,
            heads: memory::with_capacity(darts)?,
            next: memory::with_capacity(darts)?,
            firsts: memory::with_capacity(rooms + 3)?,
            is_link: memory::collect((0..darts / 2).map(|edge| edge < graph.links.len()))?,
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

    #[inline(always)]
    pub fn is_link(&self, dart: u32) -> bool {
        self.is_link[dart as usize / 2]
    }

    #[inline(always)]
    pub fn is_frame(&self, node: usize) -> bool {
        node.wrapping_sub(self.rooms) < 3
    }

    /// The rooms and the bends.
    pub fn movable(&self) -> impl Iterator<Item = usize> + use<> {
        (0..self.rooms).chain(self.rooms + 3..self.firsts.len())
    }

    /// The bends of a link, from its first room to its second.
    pub fn bends(&self, link: u32) -> impl Iterator<Item = usize> {
        let nodes = core::iter::successors(Some(self.head(2 * link)), |&bend| Some(self.head(self.firsts[bend])));
        nodes.take_while(|&node| node >= self.rooms)
    }

    /// Puts a new last node in an edge of a link, joined to the apex on each side. The dart must be the even one.
    pub fn bend(&mut self, dart: u32) -> Result<()> {
        let (bend, end, new) = (self.firsts.len(), self.head(dart), self.darts());
        let (onward, to_left, to_right) = (new, new + 2, new + 4);
        let ((a, b), (c, d)) = (self.other_sides(dart), self.other_sides(dart ^ 1));
        for (node, is_link) in [(end, true), (self.head(a), false), (self.head(c), false)] {
            self.is_link.try_push(is_link)?;
            for head in [node, bend] {
                self.heads.try_push(head as u32)?;
                self.next.try_push(0)?;
            }
        }
        self.heads[dart as usize] = bend as u32;
        self.firsts.try_push(onward)?;
        if self.firsts[end] == dart ^ 1 {
            self.firsts[end] = onward ^ 1;
        }
        self.set_triangle([dart, to_left, b]);
        self.set_triangle([onward, a, to_left ^ 1]);
        self.set_triangle([dart ^ 1, c, to_right ^ 1]);
        self.set_triangle([onward ^ 1, to_right, d]);
        Ok(())
    }

    fn other_sides(&self, dart: u32) -> (u32, u32) {
        (self.next(dart), self.next(self.next(dart)))
    }

    fn set_triangle(&mut self, [a, b, c]: [u32; 3]) {
        (self.next[a as usize], self.next[b as usize], self.next[c as usize]) = (b, c, a);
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

    /// Makes an added edge the other diagonal of its two triangles. No node's first dart is of such an edge.
    pub fn flip(&mut self, dart: u32) {
        let ((a, b), (c, d)) = (self.other_sides(dart), self.other_sides(dart ^ 1));
        self.heads[dart as usize] = self.heads[a as usize];
        self.heads[dart as usize ^ 1] = self.heads[c as usize];
        self.set_triangle([dart, b, c]);
        self.set_triangle([dart ^ 1, d, a]);
    }
}
