//! A finished draft: where the rooms and the bends of the links should be.

use super::embedding::Embedding;
use super::form::Form;
use super::graph::Graph;
use super::vector::Vector;
use crate::analysis::round_node;
use crate::error::Result;
use crate::memory;
use alloc::vec::Vec;

/// Its points count from the site's anchor.
pub struct Drawing {
    /// Of the rooms.
    pub middles: Vec<Vector>,
    /// For each link, from its first room to its second.
    pub bends: Vec<Vec<Vector>>,
}

impl Drawing {
    pub fn enlarge(&mut self, factor: f64) {
        self.middles.iter_mut().chain(self.bends.iter_mut().flatten()).for_each(|point| *point = *point * factor);
    }

    /// Which way each of a room's links sets out, in the embedding's order.
    pub fn ways_from(&self, room: usize, form: &Form, graph: &Graph, embedding: &Embedding) -> Result<Vec<Vector>> {
        let radius = Vector::size_of(form.bounds).length() / 2.0 + f64::from(graph.body);
        memory::collect(round_node(&embedding.next, graph.darts[room][0]).map(|dart| {
            let offsets = self.bends[dart as usize / 2].iter().map(|&bend| bend - self.middles[room]);
            let mut outside = offsets.filter(|offset| offset.length() > radius);
            let first = if dart % 2 == 0 { outside.next() } else { outside.next_back() };
            first.unwrap_or(self.middles[graph.head(dart)] - self.middles[room]).unit()
        }))
    }
}
