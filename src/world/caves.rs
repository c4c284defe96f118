//! The cave style: a drunkard's walk between the sites of joined cells, and a chamber at some sites.

use super::lattice::{Cell, Lattice, Purpose, next_along, passages};
use super::patch::{PATCH, Patch};
use crate::classic::Stagger;
use crate::grid::{FOUR_WAYS, Point, Rect};
use crate::rng::Dice;

/// Where walkers have been, on a patch and the ring of tiles around it, which the brush can reach in from.
struct Footprints {
    rows: [u128; PATCH + 2],
    bounds: Rect,
}

impl Footprints {
    /// Steps from `at` for as long as `next_step` gives steps, never leaving `fence`, and returns where it ended.
    #[inline(always)]
    fn walk(
        &mut self,
        dice: &mut Dice,
        fence: Rect,
        mut at: Point,
        mut next_step: impl FnMut(Point, u32) -> Option<Point>,
    ) -> Point {
        loop {
            if self.bounds.contains(at) {
                self.rows[(at.y + 1) as usize] |= 1 << (at.x + 1);
            }
            let Some(step) = next_step(at, dice.bits()) else { return at };
            if fence.contains(at + step) {
                at = at + step;
            }
        }
    }

    fn walk_to(
        &mut self,
        dice: &mut Dice,
        fence: Rect,
        from: Point,
        to: Point,
        [wandering, direct]: &[Stagger; 2],
    ) -> Point {
        let mut gaits = core::iter::repeat_n(wandering, 256);
        self.walk(dice, fence, from, |at, draw| (at != to).then(|| gaits.next().unwrap_or(direct).step(at, to, draw)))
    }
}

pub fn draw(lattice: &Lattice, density: f64, patch: &mut Patch) {
    let mut prints = Footprints { rows: [0; PATCH + 2], bounds: patch.bounds.grown(1) };
    let (side, origin) = (lattice.side as u32, patch.origin);
    let site = |cell: Cell| {
        let mut dice = lattice.dice(cell, Purpose::Site);
        lattice.corner(cell, origin) + Point::new(dice.below(side) as i32, dice.below(side) as i32)
    };
    // The brush and the tilt take the rest of the slack.
    let leeway = lattice.slack - 1 - lattice.tilt;
    // Small cells are crowded already, so their walks are straighter and their chambers smaller.
    let roominess = f64::from(side - 11) / 10.0 * density;
    // A long walk changes to a weight of 2, which never strays, so every walk ends.
    let gaits = [1.15 - 0.6 * roominess, 2.0].map(Stagger::new);

    lattice.for_each_cell(origin, patch.size(), |cell, joins| {
        let here = site(cell);
        for (axis, purpose) in passages(joins) {
            let there = site(next_along(axis, cell));
            let fence = Rect::spanning(here, there).grown(leeway);
            if !fence.overlap(prints.bounds).is_empty() {
                let mut dice = lattice.dice(cell, purpose);
                let bend = fence.centre() + Point::new(dice.within(leeway - 1), dice.within(leeway - 1));
                let bend = prints.walk_to(&mut dice, fence, here, bend, &gaits);
                prints.walk_to(&mut dice, fence, bend, there, &gaits);
            }
        }
        let radius = lattice.slack + lattice.tilt - 2;
        let fence = Rect::tile(here).grown(radius);
        if !fence.overlap(prints.bounds).is_empty() {
            let mut dice = lattice.dice(cell, Purpose::Chamber);
            let size = dice.uniform();
            let mut steps = 0..((100.0 * density + 1400.0 * roominess) * size * size * size) as u32;
            prints.walk(&mut dice, fence, here, |at, draw| {
                let step = FOUR_WAYS[(draw >> 30) as usize];
                let Point { x, y } = at + step - here;
                steps.next().map(|_| if x * x + y * y <= radius * (radius + 1) { step } else { Point::default() })
            });
        }
    });

    // The plus brush, for all footprints at once.
    for (open, rows) in patch.open.iter_mut().zip(prints.rows.windows(3)) {
        *open = ((rows[0] | rows[1] | rows[2] | rows[1] << 1 | rows[1] >> 1) >> 1) as u64;
    }
}
