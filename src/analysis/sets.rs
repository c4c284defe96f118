//! Union-find. A set's root is its lowest member, so sets can be numbered in one pass.

use crate::error::Result;
use crate::memory;
use alloc::vec::Vec;

pub struct DisjointSets {
    parents: Vec<u32>,
}

impl DisjointSets {
    #[inline(always)]
    pub fn new(members: usize) -> Result<Self> {
        let mut parents = memory::with_capacity(members)?;
        parents.extend(0..members as u32);
        Ok(Self { parents })
    }

    #[inline(always)]
    pub fn find(&mut self, mut member: u32) -> u32 {
        let parents = &mut self.parents[..];
        loop {
            let parent = parents[member as usize];
            let grandparent = parents[parent as usize];
            if grandparent == parent {
                return parent;
            }
            parents[member as usize] = grandparent;
            member = grandparent;
        }
    }

    /// True if they were in different sets.
    #[inline(always)]
    pub fn join(&mut self, a: u32, b: u32) -> bool {
        let (a, b) = (self.find(a), self.find(b));
        self.parents[a.max(b) as usize] = a.min(b);
        a != b
    }

    /// As `join`, with no search, for a member that has not been joined yet and is the higher of the two.
    #[inline(always)]
    pub fn attach(&mut self, newcomer: u32, member: u32) {
        self.parents[newcomer as usize] = self.parents[member as usize];
    }

    /// Each member's set, numbered from 0 in order of their lowest members, and the highest number.
    #[inline(always)]
    pub fn into_labels(self) -> (Vec<u32>, u32) {
        let (mut labels, mut count) = (self.parents, 0);
        for member in 1..labels.len() {
            let parent = labels[member] as usize;
            count += u32::from(parent == member);
            labels[member] = core::hint::select_unpredictable(parent == member, count, labels[parent]);
        }
        (labels, count)
    }
}
