//! A paint whose pictures say which terrain is at each of their sides and corners, as Godot's terrains and Tiled's Wang
//! sets do. Our own templates are such paints too, with one terrain.
//!
//! Terrains are numbered from 1 in the order in which they lie on each other. A side or a corner has the lowest terrain
//! of the tiles that share it.

mod choosing;
mod flipping;
mod read;

use super::names::{CLASSES, Classes};
use super::painting::Nudge;
use super::patch::Patch;
use super::pictures::pick;
use super::stack::{Placed, Stack};
use crate::error::Result;
use crate::grid::{BitGrid, Ones, Point};
use crate::memory;
use alloc::vec::Vec;
use choosing::{Chooser, Look};

#[derive(Clone, Copy, PartialEq)]
enum Joins {
    Sides,
    Corners,
    Both,
    /// A cell is centred on the corner that four tiles share, and its own corners are their middles.
    Dual,
}

impl Joins {
    /// A byte of ones for each of the eight places that it tells apart.
    fn places(self) -> u64 {
        const SIDES: u64 = 0x00ff_00ff_00ff_00ff;
        match self {
            Self::Sides => SIDES,
            Self::Corners | Self::Dual => !SIDES,
            Self::Both => u64::MAX,
        }
    }
}

#[derive(Clone, Copy)]
struct Picture {
    look: Look,
    number: u32,
    flips: u8,
    odds: f64,
}

pub struct Terrain {
    joins: Joins,
    /// For each class of tile, its terrain, or 0.
    terrain_of: [u8; CLASSES],
    /// The place among the skin's sets of the classes that have one.
    painted: usize,
    /// A cell that shows nothing but this terrain is left to other paints.
    ground: u8,
    pictures: Vec<Picture>,
}

impl Terrain {
    pub fn is_on_corners(&self) -> bool {
        self.joins == Joins::Dual
    }

    /// `open` has the cells that no earlier paint has covered.
    pub fn paint(
        &self,
        patch: &mut Patch,
        sets: &[Classes],
        key: u64,
        open: &mut BitGrid,
        stack: &mut Stack,
    ) -> Result<()> {
        if !patch.find(self.painted, sets)? {
            return Ok(());
        }
        let painted = patch.tiles_in(self.painted).filter(|_| !self.is_on_corners());
        let terrains = memory::collect(patch.classes.iter().map(|&class| self.terrain_of[usize::from(class)]))?;
        let width = patch.frame.width as usize;
        let mut chooser = Chooser::new(&self.pictures)?;
        for y in open.rows() {
            for (x, open) in (0..).step_by(64).zip(open.row_mut(y)) {
                for bit in Ones(*open & painted.map_or(u64::MAX, |tiles| tiles.bits_from(x, y))) {
                    let at = Point::new(x + bit as i32, y);
                    let row = |y: i32| terrains[y as usize * width + at.x as usize - 1..].first_chunk().copied();
                    let wanted = self.look_among([y - 1, y, y + 1].map(|y| row(y).unwrap_or_default()));
                    if self.is_bare(wanted) {
                        continue;
                    }
                    *open ^= 1 << bit;
                    let found = chooser.closest_to(wanted)?;
                    let odds = found.places.iter().map(|&place| self.pictures[place as usize].odds);
                    let picked = found.places[pick(odds, found.total_odds, key, patch.in_world(at))];
                    let Picture { number, flips, .. } = self.pictures[picked as usize];
                    stack.put(at, Placed { picture: number, flips, nudge: Nudge::NONE, matched_at: at })?;
                }
            }
        }
        if chooser.has_missed {
            stack.note_a_near_miss();
        }
        Ok(())
    }

    /// What a cell should show, given the terrains of the tiles round it.
    #[inline(always)]
    fn look_among(&self, rows: [[u8; 3]; 3]) -> Look {
        let [[north_west, north, north_east], [west, own, east], [south_west, south, south_east]] = rows;
        if self.joins == Joins::Dual {
            return Look { around: u64::from_le_bytes([0, north, 0, own, 0, west, 0, north_west]), middle: 0 };
        }
        let [north, east, south, west] = [north, east, south, west].map(|side| side.min(own));
        let corner = |corner: u8, one_side: u8, other_side: u8| corner.min(one_side).min(other_side);
        let around = [
            north,
            corner(north_east, north, east),
            east,
            corner(south_east, south, east),
            south,
            corner(south_west, south, west),
            west,
            corner(north_west, north, west),
        ];
        Look { around: u64::from_le_bytes(around) & self.joins.places(), middle: own }
    }

    #[inline(always)]
    fn is_bare(&self, wanted: Look) -> bool {
        wanted.middle <= self.ground && wanted.around.to_le_bytes().iter().all(|&terrain| terrain <= self.ground)
    }
}
