//! The room that is being furnished: its tiles, its walls, and how far each tile is from a way in.

use super::floor_plan::FloorPlan;
use crate::analysis::Rooms;
use crate::error::Result;
use crate::grid::{Facing, Point, Rect};
use crate::memory::{self, Grow};
use alloc::vec::Vec;

/// In `steps`, for a tile of the box that is not the room's.
const OUTSIDE: u32 = u32::MAX;
/// For one of its tiles, until the steps are counted.
const NOT_COUNTED: u32 = u32::MAX - 1;

/// A straight stretch of a room's tiles, each with a wall behind it.
#[derive(Clone, Copy)]
pub struct Wall {
    /// Its top or left tile.
    pub first: Point,
    pub length: u32,
    /// Away from the wall.
    pub facing: Facing,
}

impl Wall {
    pub fn tile(self, place: u32) -> Point {
        self.first + along(self.facing).times(place as i32)
    }

    pub fn tiles(self) -> Rect {
        Rect::spanning(self.first, self.tile(self.length - 1))
    }
}

/// A step to the right or down, along a wall that faces this way.
fn along(facing: Facing) -> Point {
    if facing.is_north_or_south() { Point::new(1, 0) } else { Point::new(0, 1) }
}

/// It is in the floor plan's coordinates. One serves for every room in turn, to save allocating.
#[derive(Default)]
pub struct Room {
    /// Where those coordinates start on the map.
    pub origin: Point,
    /// The box round its tiles.
    pub bounds: Rect,
    pub tiles: Vec<Point>,
    pub walls: Vec<Wall>,
    /// Its own tiles that are next to a way in.
    entrances: Vec<Point>,
    /// For each tile of `frame`, the steps from the nearest of those.
    steps: Vec<u32>,
    /// The box, and one tile more on each side.
    frame: Rect,
    /// Of the tile that is farthest from a way in, once the steps have been counted.
    most_steps: Option<u32>,
}

impl Room {
    /// Turns to another room, and keeps its doorways clear in the plan.
    pub fn look_at(&mut self, rooms: &Rooms, place: u32, plan: &mut FloorPlan) -> Result<()> {
        self.origin = plan.origin;
        self.tiles.clear();
        // A vault's tiles include its doors, which would pull its middle towards them.
        for at in rooms.tiles_of(place).map(|at| at - plan.origin).filter(|&at| !plan.doors.has(at)) {
            self.tiles.try_push(at)?;
        }
        self.bounds = self.tiles.iter().copied().map(Rect::tile).reduce(Rect::joined).unwrap_or_default();
        self.frame = self.bounds.grown(1);
        self.steps.clear();
        self.steps.make_room(self.frame.area())?;
        self.steps.resize(self.frame.area(), OUTSIDE);
        self.tiles.iter().for_each(|&at| self.steps[self.frame.place_of(at)] = NOT_COUNTED);
        self.most_steps = None;
        self.find_walls_and_entrances(plan)
    }

    fn find_walls_and_entrances(&mut self, plan: &mut FloorPlan) -> Result<()> {
        self.walls.clear();
        self.entrances.clear();
        for place in 0..self.tiles.len() {
            let at = self.tiles[place];
            if self.surrounds(at) {
                continue;
            }
            for facing in Facing::ALL {
                let behind = at - facing.step();
                if self.has(behind) {
                    continue;
                }
                let is_backed = |at: Point| self.has(at) && plan.walls.has(at - facing.step());
                if plan.open.has(behind) {
                    plan.keep_doorway_clear(behind);
                    self.entrances.try_push(at)?;
                } else if is_backed(at) && !is_backed(at - along(facing)) {
                    let length = (0..).take_while(|&place| is_backed(at + along(facing).times(place))).count();
                    self.walls.try_push(Wall { first: at, length: length as u32, facing })?;
                }
            }
        }
        Ok(())
    }

    /// The tile must be in the box, or next to it.
    #[inline]
    pub fn has(&self, at: Point) -> bool {
        self.steps[self.frame.place_of(at)] != OUTSIDE
    }

    #[inline(always)]
    pub fn has_all(&self, tiles: Rect) -> bool {
        let is_whole_box = self.tiles.len() == self.bounds.area();
        self.bounds.encloses(tiles) && (is_whole_box || tiles.rows().all(|y| self.has_row(tiles, y)))
    }

    #[inline(always)]
    fn has_row(&self, tiles: Rect, y: i32) -> bool {
        let first = self.frame.place_of(Point::new(tiles.x, y));
        self.steps[first..][..tiles.width as usize].iter().all(|&steps| steps != OUTSIDE)
    }

    /// Whether the four tiles beside one of its tiles are its own too.
    fn surrounds(&self, at: Point) -> bool {
        let (place, row) = (self.frame.place_of(at), self.frame.width as usize);
        [place - row, place - 1, place + 1, place + row].iter().all(|&beside| self.steps[beside] != OUTSIDE)
    }

    /// Its longer way.
    pub fn lengthwise(&self) -> Facing {
        if self.bounds.width >= self.bounds.height { Facing::East } else { Facing::South }
    }

    /// One of its tiles that is next to a way in, if it has any.
    pub fn entrance(&self) -> Option<Point> {
        self.entrances.first().copied()
    }

    /// Call it before `steps_to`. Gives the most steps to any tile.
    pub fn count_steps(&mut self) -> Result<u32> {
        if let Some(most) = self.most_steps {
            return Ok(most);
        }
        let mut queue = memory::with_capacity(self.tiles.len() + self.entrances.len())?;
        queue.extend(self.entrances.iter().map(|&at| self.frame.place_of(at)));
        queue.iter().for_each(|&place| self.steps[place] = 0);
        let (mut done, mut most) = (0, 0);
        while let Some(&place) = queue.get(done) {
            (done, most) = (done + 1, self.steps[place]);
            for next in Facing::ALL.map(|way| self.frame.stepped(place, way.step())) {
                if self.steps[next] == NOT_COUNTED {
                    self.steps[next] = most + 1;
                    queue.push(next);
                }
            }
        }
        Ok(*self.most_steps.insert(most))
    }

    /// From the nearest way in to one of its tiles. A tile that none leads to counts as one of the farthest.
    pub fn steps_to(&self, at: Point) -> u32 {
        self.steps[self.frame.place_of(at)].min(self.most_steps.unwrap_or(0))
    }
}
