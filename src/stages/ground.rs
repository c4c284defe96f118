//! A window of a level as bit grids, for the stages that fit their work to what is there.

use super::Canvas;
use super::mending::{mend_gaps, passages};
use super::planes::Planes;
use crate::analysis::{Regions, Wards, distances_over};
use crate::error::{Error, Result};
use crate::grid::{BitGrid, Neighbours, Point, Rect};
use crate::memory;
use alloc::vec::Vec;

/// Its coordinates are its own, from the window's top left tile.
pub struct Ground {
    pub window: Rect,
    /// All that is walkable, and not blocked by furniture.
    pub open: BitGrid,
    /// What may change: not locked, and neither on the window's rim nor on the map's.
    pub free: BitGrid,
    /// Plain rock that is free.
    pub rock: BitGrid,
    /// Plain floor that is free, with nothing on it.
    pub floor: BitGrid,
    /// Doors, gates and secret doors.
    pub doors: BitGrid,
    /// Those, stairs and things.
    pub fittings: BitGrid,
}

impl Ground {
    /// An area and a margin round it, as far as the map goes.
    pub fn around(canvas: &mut Canvas, area: Rect, margin: u32) -> Result<Self> {
        let window = canvas.map.whole().overlap(area.grown(margin as i32));
        let Planes { walkable, wall, floor, doors, stairs } = canvas.planes_of(window)?;
        let mut free = BitGrid::new(window.width, window.height)?;
        free.set_rect(free.whole().grown(-1));
        canvas.map.locks.remove_from(&mut free, window.corner());
        let mut ground = Self { window, open: walkable, rock: wall, floor, doors, fittings: stairs, free };
        ground.fittings.or(&ground.doors);
        canvas.layout.things.add_to(&mut ground.fittings, window.corner())?;
        canvas.layout.things.remove_blocked_from(&mut ground.open, window.corner());
        canvas.for_tiles_among(window, &canvas.other_floors, |floor| ground.floor.or(floor))?;
        ground.rock.and(&ground.free);
        ground.floor.and(&ground.free);
        ground.floor.and_not(&ground.fittings);
        Ok(ground)
    }

    /// The whole map, so that its coordinates are the map's.
    pub fn of(canvas: &mut Canvas) -> Result<Self> {
        Self::around(canvas, canvas.map.whole(), 0)
    }

    pub fn to_own(&self, rect: Rect) -> Rect {
        rect.moved(Point::default() - self.window.corner())
    }

    /// Writes a tile to the map at each of some free points. The grids are left as they are.
    pub fn paint(&self, canvas: &mut Canvas, tiles: &BitGrid, tile: u32) {
        if !tiles.is_empty() {
            canvas.forget_stairs_distance();
            canvas.paint(tiles, self.window.corner(), tile);
        }
    }

    /// Rock that can be dug without taking a door's jambs.
    pub fn diggable(&self) -> Result<BitGrid> {
        let mut rock = self.rock.try_clone()?;
        rock.and_not(&self.doors.grown(1)?);
        Ok(rock)
    }

    /// Joins all that a creature of this size can stand in, through `diggable` tiles, and mends the gaps that it leaves.
    pub fn join(&mut self, canvas: &mut Canvas, diggable: &BitGrid, body: u32) -> Result<()> {
        let mut dug = passages(&self.open, diggable, body)?;
        self.open.or(&dug);
        dug.or(&mend_gaps(&mut self.open, &[diggable, &self.free])?);
        self.paint(canvas, &dug, canvas.map.palette.floor);
        self.note_dug(&dug);
        Ok(())
    }

    pub fn note_dug(&mut self, dug: &BitGrid) {
        self.open.or(dug);
        self.floor.or(dug);
        self.rock.and_not(dug);
    }

    /// The tiles that a creature of this size can cover, if it starts on `start`, or with none where there is most room.
    pub fn reach(&self, start: Option<Point>, body: u32) -> Result<BitGrid> {
        reach_over(&self.open, start, body)
    }

    /// Plain floor that a creature can reach, with no door, stair or thing beside it.
    pub fn clear_floor(&self, start: Option<Point>, body: u32) -> Result<BitGrid> {
        let mut floor = self.reach(start, body)?;
        floor.and(&self.floor);
        floor.and_not(&self.fittings.grown(1)?);
        Ok(floor)
    }

    /// The walkable tiles whose eight neighbours are walkable too.
    pub fn in_the_open(&self) -> Result<BitGrid> {
        let squares = self.open.corners_of_squares(3)?;
        squares.derive(|x, y| squares.bits_at(x - 1, y - 1))
    }
}

/// As [`Ground::reach`], for any open tiles.
pub fn reach_over(open: &BitGrid, start: Option<Point>, body: u32) -> Result<BitGrid> {
    let stances = Regions::of(open.corners_of_squares(body)?, Neighbours::Four)?;
    let covering = start.and_then(|start| corners_covering(start, body).points().find(|&at| stances.open.has(at)));
    let home = match covering {
        _ if stances.count <= 1 => 1,
        Some(corner) => stances.label_at(corner),
        None => Regions::largest(&stances.sizes()?),
    };
    stances.tiles_where(|label| label == home)?.squares_from_corners(body)
}

/// The top left corners of the squares that cover a tile.
pub fn corners_covering(tile: Point, side: u32) -> Rect {
    Rect::new(tile.x + 1 - side as i32, tile.y + 1 - side as i32, side, side)
}

impl Canvas<'_, '_> {
    /// Where the up stairs are, or must be.
    pub(crate) fn start(&self) -> Option<Point> {
        self.layout.stairs[0].map(|stair| stair.at).or(self.design.up)
    }

    /// Visits some grids of a window, which between them have every tile that has one of these values. A furnished
    /// level has a dozen sorts of floor, so values that are close together share one pass over the map.
    pub(crate) fn for_tiles_among(&self, window: Rect, values: &[u32], mut visit: impl FnMut(&BitGrid)) -> Result<()> {
        let mut next = values.iter().copied().min();
        while let Some(first) = next {
            let bit_of = move |tile: u32| 1u32.checked_shl(tile.wrapping_sub(first)).unwrap_or(0);
            let wanted = values.iter().fold(0, |bits, &value| bits | bit_of(value));
            visit(&self.view().bits_where(window, move |tile| wanted & bit_of(tile) != 0)?);
            next = values.iter().copied().filter(|&value| value > first && bit_of(value) == 0).min();
        }
        Ok(())
    }

    /// Each tile's steps from the nearest source, row by row.
    pub(crate) fn distances(&self, sources: &[Point]) -> Result<Vec<u32>> {
        let mut distances = memory::zeroed(self.map.tiles.len())?;
        distances_over(&self.passable()?, Neighbours::Four, sources, &mut distances).map(|()| distances)
    }

    pub(crate) fn wards(&self) -> Result<Wards> {
        self.with_level_view(Wards::of)
    }

    /// Runs work that digs. If that opens a way round a gate or a secret door, the level is drawn again.
    ///
    /// A new stage needs none of this, since the runner checks every promise. But it also guards what no promise covers,
    /// such as a secret room, so taking it out of a stage would change that stage's levels.
    pub(crate) fn keeping_wards(&mut self, work: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        if !self.layout.has_wards {
            return work(self);
        }
        let before = self.wards()?;
        work(self)?;
        Error::GateBypassed.unless(self.wards()?.keeps_apart_as(&before)?)
    }
}
