//! Doorways: where a narrow way between two walls opens into a wider space.

use crate::analysis::{Cut, Cuts};
use crate::error::Result;
use crate::grid::{BitGrid, Point, Rect};
use crate::memory::{self, Grow};
use crate::stages::Canvas;
use crate::stages::ground::Ground;
use crate::stages::mending::mend_gaps;
use alloc::vec::Vec;

/// Doors nearer than this to each other, on both axes, would make an airlock.
pub const DOOR_SPACING: i32 = 2;

/// Each is a row or column of up to `widest` tiles from `usable`.
pub fn doorways(canvas: &Canvas, ground: &Ground, usable: &BitGrid, widest: u32) -> Result<Vec<Rect>> {
    let (wall, mut found) = (canvas.map.palette.wall, Vec::new());
    let walls = canvas.view().bits_where(ground.window, |tile| tile == wall)?;
    for (width, way) in (1..=widest as i32).flat_map(|width| [(width, Point::new(1, 0)), (width, Point::new(0, 1))]) {
        let aside = Point::new(way.y, way.x);
        let firsts = usable.derive(|x, y| {
            let at = |grid: &BitGrid, ahead: i32, across: i32| {
                grid.bits_at(x + way.x * ahead + aside.x * across, y + way.y * ahead + aside.y * across)
            };
            let row = |grid: &BitGrid, ahead: i32| (0..width).fold(!0, |all, across| all & at(grid, ahead, across));
            let gap = row(usable, 0) & at(&walls, 0, -1) & at(&walls, 0, width);
            if gap == 0 {
                return 0;
            }
            let two_deep = |side: i32, across: i32| at(&ground.open, side, across) & at(&ground.open, 2 * side, across);
            let opens_out = |side: i32| row(&ground.open, 2 * side) & (two_deep(side, -1) | two_deep(side, width));
            gap & row(&ground.open, -1) & row(&ground.open, 1) & (opens_out(-1) | opens_out(1))
        })?;
        firsts.points().try_for_each(|first| found.try_push(Rect::spanning(first, first + aside.times(width - 1))))?;
    }
    Ok(found)
}

/// A doorway that is the only way to what lies behind it.
#[derive(Clone)]
pub struct Bottleneck {
    pub doorway: Rect,
    pub cut: Cut,
}

impl Bottleneck {
    pub fn tiles_behind(&self) -> u32 {
        self.cut.behind.len() as u32
    }

    /// A tile on the side that it is reached from.
    pub fn front(&self) -> Point {
        self.cut.at + self.cut.at - self.cut.beyond
    }
}

/// The bottlenecks that could take a gate or a secret door, as seen from `start` by a player who finds no secrets, and the
/// numbering that their cuts use. An ordinary door may be in one. `ground` is the whole map.
pub fn bottlenecks(canvas: &Canvas, ground: &Ground, start: Point) -> Result<(Vec<Bottleneck>, Cuts)> {
    let secret_door = canvas.design.secret_door;
    let mut open = ground.open.try_clone()?;
    open.and_not(&canvas.view().bits_where(ground.window, |tile| Some(tile) == secret_door)?);
    bottlenecks_in(open, canvas, ground, start)
}

/// Drops the bottlenecks that a player could get round, by a diagonal step or through a secret door.
pub fn keep_those_with_no_way_round(
    canvas: &Canvas,
    ground: &Ground,
    start: Point,
    choices: &mut Vec<Bottleneck>,
) -> Result<()> {
    let mut inside = BitGrid::new(ground.window.width, ground.window.height)?;
    inside.set_rect(inside.whole().grown(-1));
    // With the diagonal gaps opened, four-way steps lead wherever diagonal ones did.
    let mut open = ground.open.try_clone()?;
    mend_gaps(&mut open, &[&inside])?;
    let mut is_tight = BitGrid::new(ground.window.width, ground.window.height)?;
    bottlenecks_in(open, canvas, ground, start)?.0.iter().for_each(|tight| is_tight.set(tight.cut.at));
    choices.retain(|choice| is_tight.get(choice.cut.at));
    Ok(())
}

fn bottlenecks_in(
    mut open: BitGrid,
    canvas: &Canvas,
    ground: &Ground,
    start: Point,
) -> Result<(Vec<Bottleneck>, Cuts)> {
    let door = canvas.map.palette.door;
    let mut usable = canvas.view().bits_where(ground.window, |tile| tile == door)?;
    usable.and(&ground.free);
    usable.or(&ground.floor);

    // A wide doorway is narrowed to its first tile for the search. Two that touch could pinch the way shut.
    let mut candidates = doorways(canvas, ground, &usable, canvas.design.body)?;
    let mut narrowed = BitGrid::new(ground.window.width, ground.window.height)?;
    candidates.retain(|&doorway| {
        let is_kept = !narrowed.has_any(doorway.grown(1)) && is_clear_of(&ground.fittings, doorway);
        if is_kept && doorway.area() > 1 {
            narrowed.set_rect(doorway);
            open.clear_rect(doorway);
            open.set(doorway.corner());
        }
        is_kept
    });
    candidates.sort_unstable_by_key(|doorway| (doorway.corner(), doorway.width, doorway.height));

    let mut cuts = Cuts::new(&open)?;
    cuts.search_from(start)?;
    let at_a_doorway = |cut: &Cut| {
        let place = candidates.partition_point(|doorway| doorway.corner() < cut.at);
        let doorway = *candidates.get(place).filter(|doorway| doorway.corner() == cut.at)?;
        Some(Bottleneck { doorway, cut: cut.clone() })
    };
    Ok((memory::collect(cuts.list.iter().filter_map(at_a_doorway))?, cuts))
}

/// Whether nothing but the doorway's own tiles is near it.
pub fn is_clear_of(fittings: &BitGrid, doorway: Rect) -> bool {
    fittings.count_in(fittings.whole().overlap(doorway.grown(DOOR_SPACING))) == fittings.count_in(doorway)
}

/// Takes up to `count` at random, none behind or near another.
pub fn pick_apart(
    canvas: &mut Canvas,
    ground: &mut Ground,
    mut choices: Vec<Bottleneck>,
    count: usize,
) -> Result<Vec<Bottleneck>> {
    let mut picked = Vec::<Bottleneck>::new();
    while picked.len() < count && !choices.is_empty() {
        let choice = choices.swap_remove(canvas.rng.below(choices.len() as u32) as usize);
        // In order of their numbers, so that only the neighbours in the list can overlap.
        let place = picked.partition_point(|other| other.cut.behind.start < choice.cut.behind.start);
        let is_apart = picked[..place].last().is_none_or(|before| before.cut.behind.end <= choice.cut.behind.start)
            && picked.get(place).is_none_or(|after| choice.cut.behind.end <= after.cut.behind.start);
        if is_apart && is_clear_of(&ground.fittings, choice.doorway) {
            ground.fittings.set_rect(choice.doorway);
            picked.make_room(1)?;
            picked.insert(place, choice);
        }
    }
    Ok(picked)
}
