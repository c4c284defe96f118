//! Whether links can be drawn without crossing, and how: the path addition of Demoucron, Malgrange and Pertuiset.
//!
//! It takes quadratic time, but unlike the linear tests it leaves the choice of face to us. Taking the longest keeps a
//! ladder from twisting, and puts nothing inside a small loop that could be outside it.
//!
//! A *dart* is a link in one direction: `2 * link` leads to its second end, and `2 * link + 1` back to its first.

use super::DisjointSets;
use crate::error::Result;
use crate::memory::{self, Grow};
use alloc::vec::Vec;

const NONE: u32 = u32::MAX;

/// The node that a dart leads to.
fn head(links: &[[u32; 2]], dart: u32) -> u32 {
    links[dart as usize / 2][1 - dart as usize % 2]
}

/// For each node, the darts that leave it.
pub fn darts_by_node(nodes: usize, links: impl Iterator<Item = [u32; 2]>) -> Result<Vec<Vec<u32>>> {
    let mut darts = memory::collect((0..nodes).map(|_| Vec::new()))?;
    for (dart, node) in (0..).zip(links.flatten()) {
        darts[node as usize].try_push(dart)?;
    }
    Ok(darts)
}

/// For each dart, the next one round its face; or `None` if links must cross. Parts that meet at just one node have
/// faces of their own, since they can be put together in any way. No link may repeat another, or have equal ends.
pub fn embed(nodes: usize, links: &[[u32; 2]]) -> Result<Option<Vec<u32>>> {
    let darts = darts_by_node(nodes, links.iter().copied())?;
    let mut blocks = find_blocks(links, &darts)?;
    let blocks = memory::collect((0..links.len() as u32).map(|link| blocks.find(link)))?;
    let mut drawing = Drawing {
        links,
        darts: &darts,
        blocks: &blocks,
        block: 0,
        next: memory::filled(2 * links.len(), NONE)?,
        faces: memory::filled(2 * links.len(), NONE)?,
        face_lengths: Vec::new(),
        drawn_in: memory::filled(nodes, NONE)?,
    };
    for first in (0..links.len() as u32).filter(|&link| blocks[link as usize] == link) {
        if !drawing.draw_block(first)? {
            return Ok(None);
        }
    }
    Ok(Some(drawing.next))
}

/// Why links must cross.
pub struct Tangle {
    /// The first link that cannot be added to those before it.
    pub link: usize,
    /// Five nodes that all have separate ways to each other, or three that each have them to the other three.
    pub nodes: Vec<u32>,
}

/// The links must not be planar.
pub fn find_tangle(nodes: usize, links: &[[u32; 2]]) -> Result<Tangle> {
    let (mut planar, mut tangled) = (0, links.len());
    while tangled - planar > 1 {
        let middle = planar.midpoint(tangled);
        if embed(nodes, &links[..middle])?.is_some() { planar = middle } else { tangled = middle }
    }
    // Leaving out all that can be spared leaves one of Kuratowski's two graphs. Long runs go first, to shorten the tests.
    let mut needed = memory::copied(&links[..tangled])?;
    let mut run = needed.len();
    while run > 1 {
        run = run.div_ceil(2);
        let mut start = 0;
        while start < needed.len() {
            let rest = memory::collect(needed[..start].iter().chain(needed.iter().skip(start + run)).copied())?;
            if embed(nodes, &rest)?.is_some() { start += run } else { needed = rest }
        }
    }
    let darts = darts_by_node(nodes, needed.into_iter())?;
    let forks = (0..nodes as u32).filter(|&node| darts[node as usize].len() > 2);
    Ok(Tangle { link: planar, nodes: memory::collect(forks)? })
}

/// Links are in one block if some loop has both. The loops that close a spanning forest are enough to tell.
fn find_blocks(links: &[[u32; 2]], darts: &[Vec<u32>]) -> Result<DisjointSets> {
    let mut depths = memory::filled(darts.len(), NONE)?;
    let mut to_parent = memory::filled(darts.len(), NONE)?;
    let mut queue = memory::with_capacity(darts.len())?;
    let mut done = 0;
    for root in 0..darts.len() {
        if depths[root] == NONE {
            depths[root] = 0;
            queue.push(root);
        }
        while let Some(&node) = queue.get(done) {
            done += 1;
            for &dart in &darts[node] {
                let child = head(links, dart) as usize;
                if depths[child] == NONE {
                    (depths[child], to_parent[child]) = (depths[node] + 1, dart ^ 1);
                    queue.push(child);
                }
            }
        }
    }
    let mut blocks = DisjointSets::new(links.len())?;
    for (link, &[mut a, mut b]) in (0..).zip(links) {
        while a != b {
            let deeper = if depths[a as usize] > depths[b as usize] { &mut a } else { &mut b };
            let up = to_parent[*deeper as usize];
            blocks.join(link, up / 2);
            *deeper = head(links, up);
        }
    }
    Ok(blocks)
}

struct Drawing<'a> {
    links: &'a [[u32; 2]],
    darts: &'a [Vec<u32>],
    /// Each link's block, by the first link in it.
    blocks: &'a [u32],
    /// The one being drawn.
    block: u32,
    next: Vec<u32>,
    /// Each dart's face.
    faces: Vec<u32>,
    face_lengths: Vec<u32>,
    /// For each node, the last block that it was drawn in.
    drawn_in: Vec<u32>,
}

/// A connected part of what is not yet drawn.
struct Fragment {
    /// The drawn nodes that it touches.
    contacts: Vec<u32>,
    /// Darts from one of those to another.
    path: Vec<u32>,
}

impl Drawing<'_> {
    /// False if its links must cross.
    fn draw_block(&mut self, first: u32) -> Result<bool> {
        self.block = first;
        self.draw_link(2 * first);
        self.name_face(2 * first)?;
        let members = (first..self.links.len() as u32).filter(|&link| self.blocks[link as usize] == first);
        let mut left = memory::collect(members.skip(1))?;
        while !left.is_empty() {
            let Some((path, face)) = self.choose_path(&left)? else { return Ok(false) };
            self.draw_path(&path, face)?;
            left.retain(|&link| self.next[2 * link as usize] == NONE);
        }
        Ok(true)
    }

    fn is_drawn(&self, node: u32) -> bool {
        self.drawn_in[node as usize] == self.block
    }

    /// Those of this block that leave a node.
    fn darts_from(&self, node: u32) -> impl Iterator<Item = u32> {
        self.darts[node as usize].iter().copied().filter(|&dart| self.blocks[dart as usize / 2] == self.block)
    }

    /// A fragment that fits only one face goes first. While each fits two or more, any choice will do.
    fn choose_path(&self, left: &[u32]) -> Result<Option<(Vec<u32>, u32)>> {
        let mut is_seen = memory::zeroed::<bool>(self.links.len())?;
        let mut came_by = memory::filled(self.darts.len(), NONE)?;
        let mut choice = None;
        for start in left.iter().flat_map(|link| [2 * link, 2 * link + 1]) {
            if is_seen[start as usize / 2] || !self.is_drawn(head(self.links, start ^ 1)) {
                continue;
            }
            let Fragment { contacts, path } = self.explore(start, &mut is_seen, &mut came_by)?;
            let faces = self.faces_with(&contacts)?;
            let Some(&longest) = faces.iter().max_by_key(|&&face| (self.face_lengths[face as usize], face)) else {
                return Ok(None);
            };
            if faces.len() == 1 {
                return Ok(Some((path, longest)));
            }
            choice.get_or_insert((path, longest));
        }
        Ok(choice)
    }

    /// Breadth first, so that the path is a short one.
    fn explore(&self, start: u32, is_seen: &mut [bool], came_by: &mut [u32]) -> Result<Fragment> {
        let origin = head(self.links, start ^ 1);
        let mut fragment = Fragment { contacts: memory::collect([origin])?, path: Vec::new() };
        let (mut queue, mut done) = (memory::collect([start])?, 0);
        is_seen[start as usize / 2] = true;
        while let Some(&dart) = queue.get(done) {
            done += 1;
            let node = head(self.links, dart);
            if self.is_drawn(node) {
                fragment.contacts.try_push(node)?;
                if node != origin && fragment.path.is_empty() {
                    let earlier = |&dart: &u32| (dart != start).then(|| came_by[head(self.links, dart ^ 1) as usize]);
                    fragment.path = memory::collect(core::iter::successors(Some(dart), earlier))?;
                    fragment.path.reverse();
                }
            } else if came_by[node as usize] == NONE {
                came_by[node as usize] = dart;
                for onward in self.darts_from(node) {
                    if !core::mem::replace(&mut is_seen[onward as usize / 2], true) {
                        queue.try_push(onward)?;
                    }
                }
            }
        }
        Ok(fragment)
    }

    fn faces_with(&self, nodes: &[u32]) -> Result<Vec<u32>> {
        let faces_at = |node| self.darts_from(node).map(|dart| self.faces[dart as usize]).filter(|&face| face != NONE);
        let mut faces = memory::collect(faces_at(nodes[0]))?;
        for &node in &nodes[1..] {
            faces.retain(|&face| faces_at(node).any(|other| other == face));
        }
        Ok(faces)
    }

    /// By itself, with one face all round it.
    fn draw_link(&mut self, dart: u32) {
        for dart in [dart, dart ^ 1] {
            self.next[dart as usize] = dart ^ 1;
            self.drawn_in[head(self.links, dart) as usize] = self.block;
        }
    }

    /// Splits a face in two. Exchanging what follows two darts that arrive at a node joins their corners.
    fn draw_path(&mut self, path: &[u32], face: u32) -> Result<()> {
        let (first, last) = (path[0], path[path.len() - 1]);
        path.iter().for_each(|&dart| self.draw_link(dart));
        path.windows(2).for_each(|pair| self.next.swap(pair[0] as usize, pair[1] as usize ^ 1));
        for end in [first ^ 1, last] {
            let arrivals = self.darts_from(head(self.links, end)).map(|dart| dart as usize ^ 1);
            let corner = arrivals.into_iter().find(|&dart| self.faces[dart] == face);
            self.next.swap(end as usize, corner.unwrap_or(end as usize));
        }
        self.name_face(first)?;
        self.name_face(first ^ 1)
    }

    fn name_face(&mut self, start: u32) -> Result<()> {
        let (face, mut length) = (self.face_lengths.len() as u32, 0);
        for dart in round_face(&self.next, start) {
            self.faces[dart as usize] = face;
            length += 1;
        }
        self.face_lengths.try_push(length)
    }
}

/// The darts of a face, in order from one of them.
pub fn round_face(next: &[u32], start: u32) -> impl Iterator<Item = u32> + Clone {
    core::iter::successors(Some(start), move |&dart| Some(next[dart as usize]).filter(|&next| next != start))
}

/// The darts that leave a node, in order from one of them.
#[inline(always)]
pub fn round_node(next: &[u32], start: u32) -> impl Iterator<Item = u32> + Clone {
    core::iter::successors(Some(start), move |&dart| Some(next[dart as usize ^ 1]).filter(|&next| next != start))
}
