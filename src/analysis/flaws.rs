//! What makes a level look or play badly, counted.

use super::Regions;
use super::level::{GATE, LevelView};
use super::nearby::is_nearby;
use super::wards::{Keys, Player, Wards};
use crate::error::Result;
use crate::grid::{BitGrid, FOUR_WAYS, Neighbours, Point, Rect};

/// A door is pointless if its two sides are within this many eight-way steps of each other without a door.
pub const BYPASS_STEPS: u32 = 12;
/// Stairs that are within this many tiles of each other on both axes are both in sight at once.
pub const NEAR_STAIRS: u32 = 12;

/// How many of each flaw a level has. "Door" covers gates and secret doors.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct Flaws {
    /// 2x2 squares that are walkable on just one diagonal.
    pub diagonal_gaps: u32,
    /// Tiles with a door on two opposite sides.
    pub double_doors: u32,
    /// Doors whose two sides are within 12 eight-way steps without a door.
    pub bypassed_doors: u32,
    /// 1 if the stairs are within 12 tiles of each other on both axes.
    pub near_stairs: u32,
    /// Stairs in the middle of a corridor, or where walling them up would split the floor.
    pub stairs_in_the_way: u32,
    /// 1 if, starting with no key at the up stairs, some walkable tile cannot be reached; if the way down needs a gate
    /// that has no key; or if stairs that were placed are gone.
    pub unsolvable: u32,
    /// 1 if the way down, or a key for it, lies behind a secret door.
    pub needs_a_secret: u32,
    /// Things on a wall, a door, the stairs or another thing. A gate stands on its own tile.
    pub misplaced_things: u32,
}

impl Flaws {
    /// Counts them, in time that follows the level's area.
    pub fn of(level: &LevelView) -> Result<Self> {
        let (open, doors) = (level.view.walkable()?, level.doors()?);
        let mut floor = open.try_clone()?;
        floor.and_not(&doors);
        let between_doors = floor.derive(|x, y| {
            let door = |dx: i32, dy: i32| doors.bits_at(x + dx, y + dy);
            floor.bits_from(x, y) & (door(-1, 0) & door(1, 0) | door(0, -1) & door(0, 1))
        })?;
        let mut flaws = Self {
            diagonal_gaps: open.diagonal_gaps()?.count() as u32,
            double_doors: between_doors.count() as u32,
            bypassed_doors: doors.points().filter(|&door| is_bypassed(&floor, door)).count() as u32,
            near_stairs: level.up.zip(level.down).is_some_and(|(up, down)| are_near(up, down)).into(),
            misplaced_things: count_misplaced(level, floor)?,
            ..Self::default()
        };
        for stair in level.up.into_iter().chain(level.down) {
            flaws.stairs_in_the_way += u32::from(is_in_the_way(&open, stair)?);
        }
        if let Some(start) = level.up.or_else(|| open.nth(0)) {
            let mut wards = Wards::of(level)?;
            let thorough = wards.explore(start, Player { finds_secrets: true, keys: Keys::All })?;
            let plain = wards.explore(start, Player { finds_secrets: false, keys: Keys::All })?;
            let down = level.down.map_or(0, |down| wards.node_at(down) as usize);
            flaws.needs_a_secret = (thorough[down] && !plain[down]).into();
            // The game may have its own use for a gate with no key, so that is a flaw only on the way down.
            wards.shut_keyless_gates();
            let gets_down = wards.explore(start, Player { finds_secrets: true, keys: Keys::All })?[down];
            flaws.unsolvable = (thorough[1..].contains(&false) || thorough[down] && !gets_down).into();
        }
        Ok(flaws)
    }

    /// Each count, with its name.
    pub fn counts(&self) -> [(&'static str, u32); 8] {
        [
            ("diagonal_gaps", self.diagonal_gaps),
            ("double_doors", self.double_doors),
            ("bypassed_doors", self.bypassed_doors),
            ("near_stairs", self.near_stairs),
            ("stairs_in_the_way", self.stairs_in_the_way),
            ("unsolvable", self.unsolvable),
            ("needs_a_secret", self.needs_a_secret),
            ("misplaced_things", self.misplaced_things),
        ]
    }
}

pub fn are_near(up: Point, down: Point) -> bool {
    Neighbours::Eight.distance(up, down) <= NEAR_STAIRS.into()
}

/// `floor` is what can be walked without a door.
pub fn is_bypassed(floor: &BitGrid, door: Point) -> bool {
    [Point::new(1, 0), Point::new(0, 1)].into_iter().any(|way| {
        let (front, back) = (door + way, door - way);
        floor.has(front) && floor.has(back) && is_nearby(floor, front, back, BYPASS_STEPS, Neighbours::Eight)
    })
}

fn is_in_the_way(open: &BitGrid, stair: Point) -> Result<bool> {
    let [left, up, down, right] = FOUR_WAYS.map(|way| open.has(stair + way));
    if left == right && up == down && left != up {
        return Ok(true);
    }
    if !open.has(stair) || open.has_all(Rect::tile(stair).grown(1)) {
        return Ok(false);
    }
    let mut walled = open.try_clone()?;
    walled.clear(stair);
    Ok(Regions::of(walled, Neighbours::Four)?.count > Regions::of(open.try_clone()?, Neighbours::Four)?.count)
}

fn count_misplaced(level: &LevelView, mut vacant: BitGrid) -> Result<u32> {
    let whole = vacant.whole();
    level.up.into_iter().chain(level.down).filter(|&at| whole.contains(at)).for_each(|at| vacant.clear(at));
    let mut vacant_gates = level.view.bits_where(whole, |tile| Some(tile) == level.gate)?;
    let mut misplaced = 0;
    for thing in level.things {
        let places = if thing.kind == GATE { &mut vacant_gates } else { &mut vacant };
        if places.has(thing.at) { places.clear(thing.at) } else { misplaced += 1 }
    }
    Ok(misplaced)
}
