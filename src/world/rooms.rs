//! The rooms style: a room in each cell, and a corridor across the wall between joined cells.
//!
//! Cell walls are shifted at random. At alternate corners the vertical or the horizontal wall runs through and the
//! other ends against it, so the cells still tile the plane but no wall is longer than two of them.

use super::WorldPoint;
use super::lattice::{Cell, Lattice, Purpose, next_along, passages};
use super::patch::Patch;
use crate::grid::{Point, Rect, Room, RoomShape};
use crate::rng::Dice;
use crate::stages::{Span, dogleg, rect_of, spans_of};

/// Where the wall before a cell along `axis` lies.
fn wall(lattice: &Lattice, origin: WorldPoint, cell: Cell, axis: usize) -> i32 {
    let runs_through_own_corner = (cell[0] + cell[1] + axis as i64) & 1 == 0;
    let corner = if runs_through_own_corner { cell } else { next_along(1 - axis, cell) };
    let Point { x, y } = lattice.corner(corner, origin);
    [x, y][axis] + lattice.dice(corner, Purpose::Wall).within(lattice.side / 5)
}

#[derive(Clone, Copy)]
pub struct Site {
    pub room: Room,
    /// For each axis, the room cut down to the rows or columns where a corridor may leave along it.
    exits: [Rect; 2],
}

pub fn site(lattice: &Lattice, density: f64, origin: WorldPoint, cell: Cell) -> Site {
    let mut dice = lattice.dice(cell, Purpose::Site);
    let mut spans = [0, 1].map(|axis| {
        // Two from each wall: one for the room's own wall, and one for a corridor to run along.
        let space = Span::between(
            wall(lattice, origin, cell, axis) + 2,
            wall(lattice, origin, next_along(axis, cell), axis) - 2,
        );
        space.part(density, 3, u32::MAX, |count| dice.below(count))
    });
    let diameter = (spans[0].length.min(spans[1].length) - 1) | 1;
    let shape = if diameter >= 7 && dice.below(4) == 0 { RoomShape::Disc } else { RoomShape::Rectangle };
    if shape == RoomShape::Disc {
        spans.iter_mut().for_each(|span| span.length = diameter);
    }
    let bounds = rect_of(spans);
    let exits = [0, 1].map(|axis| {
        let mut spans = spans_of(bounds);
        let (across, corner) = (spans[1 - axis], if shape == RoomShape::Disc { diameter as i32 / 2 } else { 1 });
        spans[1 - axis] = Span::between(across.start + corner, across.last() - corner);
        rect_of(spans)
    });
    Site { room: Room { bounds, shape, is_minor: false }, exits }
}

/// The legs of the corridor from a cell's room to the next one's along an axis, and the doors at its ends.
#[inline(always)]
pub fn corridor(
    lattice: &Lattice,
    origin: WorldPoint,
    cell: Cell,
    axis: usize,
    [here, there]: [&Site; 2],
    dice: &mut Dice,
) -> ([Rect; 3], [Point; 2]) {
    let middle = wall(lattice, origin, next_along(axis, cell), axis);
    let legs = dogleg(axis, here.exits[axis], there.exits[axis], middle, |count| dice.below(count));
    (legs, [legs[0].corner(), legs[2].last()])
}

pub fn draw(lattice: &Lattice, density: f64, patch: &mut Patch) {
    let origin = patch.origin;
    lattice.for_each_cell(origin, patch.size(), |cell, joins| {
        let here = site(lattice, density, origin, cell);
        here.room.for_each_part(|part| patch.dig(part));
        for (axis, purpose) in passages(joins) {
            let there = site(lattice, density, origin, next_along(axis, cell));
            let (legs, doors) =
                corridor(lattice, origin, cell, axis, [&here, &there], &mut lattice.dice(cell, purpose));
            legs.into_iter().for_each(|leg| patch.dig(leg));
            doors.into_iter().for_each(|door| patch.hang_door(door));
        }
    });
}
