//! Rooms and corridors on tiles, with a wall between any two that are not meant to meet.
//!
//! The board reaches beyond the area, so that a graph can first be laid out loosely and then drawn in.

use super::form::{Form, Port};
use crate::grid::{BitGrid, Point, Rect};
use alloc::vec::Vec;

// What makes a corridor worse. Maps depend on these.
/// Each tile that it is longer or shorter than it should be.
pub const STEP: u32 = 4;
/// Each turn. Two steps would be spent to save one.
pub const BEND: u32 = 9;
/// Each end that is in the corner of a room.
pub const CORNER: u32 = 5;
/// Each tile outside the area, where it cannot stay.
pub const OUTSIDE: u32 = 12;

#[derive(Default)]
pub struct Corridor {
    /// Its straight runs, which overlap at the bends.
    pub parts: Vec<Rect>,
    /// In the link's first room, and in its second.
    pub ports: [Port; 2],
    pub cost: u32,
}

pub struct Board {
    /// Where its top left tile is on the map. All else counts from there.
    pub origin: Point,
    pub area: Rect,
    pub body: u32,
    pub forms: Vec<Form>,
    /// One for each link.
    pub corridors: Vec<Corridor>,
    /// The rooms' boxes, and what was on the map before.
    pub solid: BitGrid,
    /// Whether there was anything.
    pub has_obstacles: bool,
    /// The corridors' tiles.
    pub dug: BitGrid,
}

/// Whether any tile in or beside a rectangle is set. Those must all be on the grid.
#[inline(always)]
pub fn is_near(grid: &BitGrid, rect: Rect) -> bool {
    grid.any_in(Rect::new(rect.x - 1, rect.y - 1, rect.width + 2, rect.height + 2))
}

impl Board {
    /// Whether it is far enough from the board's edge for `is_near`.
    #[inline(always)]
    pub fn holds(&self, rect: Rect) -> bool {
        let (whole, last) = (self.solid.whole(), rect.last());
        rect.x > 0 && rect.y > 0 && last.x < whole.last().x && last.y < whole.last().y
    }

    /// Whether floor here would have a wall all round it.
    #[inline(always)]
    pub fn is_clear(&self, rect: Rect) -> bool {
        self.holds(rect) && !is_near(&self.solid, rect) && !is_near(&self.dug, rect)
    }

    pub fn lay(&mut self, link: usize, corridor: Corridor) {
        corridor.parts.iter().for_each(|&part| self.dug.set_rect(part));
        self.corridors[link] = corridor;
    }

    /// Leaves one with no parts in its place.
    pub fn lift(&mut self, link: usize) -> Corridor {
        let corridor = core::mem::take(&mut self.corridors[link]);
        corridor.parts.iter().for_each(|&part| self.dug.clear_rect(part));
        corridor
    }

    /// The box round all the rooms and corridors.
    pub fn extent(&self) -> Rect {
        let parts = self.corridors.iter().flat_map(|corridor| corridor.parts.iter().copied());
        self.forms.iter().map(|form| form.bounds).chain(parts).reduce(Rect::joined).unwrap_or_default()
    }
}
