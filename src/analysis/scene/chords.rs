//! Chords: straight cuts through solid tiles from one concave corner to another.

use super::Solids;
use super::matching::Graph;
use super::solids::for_each_one;
use crate::error::Result;
use crate::grid::Ones;
use crate::memory::{self, Grow};
use alloc::vec::Vec;

/// A vertical chord, between two lines of corners.
#[derive(Clone, Copy)]
pub struct Upright {
    pub x: u32,
    pub top: i32,
    pub bottom: i32,
}

/// Every vertical chord, from the top down.
pub fn uprights(solids: &Solids) -> Result<Vec<Upright>> {
    let mut cuts: Vec<Upright> = Vec::new();
    // For each column, a bit for whether a cut from a concave corner is under way, and which it is.
    let mut under_way: Vec<u64> = memory::zeroed(solids.bits.stride())?;
    let mut latest: Vec<u32> = memory::zeroed(solids.bits.whole().width as usize)?;
    for y in solids.lines() {
        for ((first, corners), under_way) in solids.corners(y).zip(&mut under_way) {
            let goes_down = corners.south_west & corners.south_east;
            for bit in Ones(*under_way & corners.concave()) {
                cuts[latest[first + bit as usize] as usize].bottom = y;
            }
            let starts = goes_down & corners.concave();
            for x in Ones(starts).map(|bit| first + bit as usize) {
                latest[x] = cuts.len() as u32;
                cuts.try_push(Upright { x: x as u32, top: y, bottom: y })?;
            }
            *under_way = (*under_way & goes_down) | starts;
        }
    }
    // The others ran into a flat side.
    cuts.retain(|cut| cut.bottom > cut.top);
    Ok(cuts)
}

/// Joins each horizontal chord, on the left, to the uprights that it crosses or touches, on the right.
pub fn crossings(solids: &Solids, uprights: &[Upright]) -> Result<Graph> {
    let mut graph = Graph::new(uprights.len())?;
    // For each column, a bit for whether an upright is on this line, and which it is.
    let mut on_line: Vec<u64> = memory::zeroed(solids.bits.stride())?;
    let mut latest: Vec<u32> = memory::zeroed(solids.bits.whole().width as usize)?;
    let mut waiting = (0..).zip(uprights).peekable();
    for y in solids.lines() {
        while let Some((index, upright)) = waiting.next_if(|(_, upright)| upright.top == y) {
            on_line[upright.x as usize / 64] |= 1 << (upright.x % 64);
            latest[upright.x as usize] = index;
        }
        let mut start = None;
        for (first, corners) in solids.corners(y) {
            let goes_east = corners.north_east & corners.south_east;
            let goes_west = corners.north_west & corners.south_west;
            for bit in Ones(goes_east ^ goes_west) {
                let x = first + bit as usize;
                let is_concave = corners.concave() >> bit & 1 == 1;
                if goes_east >> bit & 1 == 1 {
                    start = is_concave.then_some(x);
                } else if let Some(start) = start.filter(|_| is_concave) {
                    graph.add_left(x + 1 - start, |rights| {
                        for_each_one(&on_line, start..x + 1, |column| rights.push(latest[column]));
                    })?;
                }
            }
        }
        for ((_, corners), on_line) in solids.corners(y).zip(&mut on_line) {
            *on_line &= corners.south_west & corners.south_east;
        }
    }
    Ok(graph)
}
