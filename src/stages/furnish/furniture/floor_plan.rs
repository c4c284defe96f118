//! What is free and what must stay clear, while furniture is being tried out.
//!
//! A piece that blocks is judged by the ring of tiles round it alone. If the open tiles of that ring are all in one run,
//! then any walk that crossed the piece can go round it instead. So it cuts nothing off, and forces no walk through a gate.

use super::items::Item;
use super::piece::Piece;
use crate::error::Result;
use crate::grid::{BitGrid, Point, Rect};
use crate::memory::Grow;
use crate::stages::Canvas;
use crate::stages::ground::{Ground, corners_covering};
use alloc::vec::Vec;

/// Its coordinates are its own, from the top left tile of its window.
pub struct FloorPlan {
    pub origin: Point,
    pub body: u32,
    /// Where a walker can stand.
    pub open: BitGrid,
    /// The unwalkable tiles that a piece can have its back to.
    pub walls: BitGrid,
    pub doors: BitGrid,
    /// Where a piece may go.
    vacant: BitGrid,
    /// Where a tile may be laid.
    paintable: BitGrid,
    /// Where nothing may block the way: in front of pieces, and round things that a large creature must reach.
    kept_clear: BitGrid,
    /// What the set that is being tried has changed, so that it can be taken back.
    changes: Vec<Change>,
}

enum Change {
    Taken(Rect),
    Painted(Rect),
    KeptClear(Point),
}

impl FloorPlan {
    /// For rooms that lie in an area. Locked tiles take furniture only if the recipe `names_the_rooms`.
    pub fn of(canvas: &mut Canvas, area: Rect, names_the_rooms: bool) -> Result<Self> {
        let body = canvas.design.body;
        // Enough to see a creature that stands on any tile of a piece's ring.
        let Ground { window, open, free, doors, fittings, .. } = Ground::around(canvas, area, body + 1)?;
        let (origin, threshold) = (window.corner(), canvas.map.threshold);
        let mut walls = canvas.view().bits_where(window, |tile| tile < threshold)?;
        canvas.for_tiles_among(window, canvas.see_through, |obstacles| walls.and_not(obstacles))?;

        let mut things = BitGrid::new(window.width, window.height)?;
        canvas.layout.things.add_to(&mut things, origin)?;
        let mut ways = fittings;
        ways.and_not(&things);
        ways.or(&doors);
        if let Some(up) = canvas.design.up.filter(|&up| window.contains(up)) {
            ways.set(up - origin);
        }
        let mut vacant = open.try_clone()?;
        vacant.and_not(&things);
        vacant.and_not(&ways.grown(body)?);
        let mut paintable = free;
        if !names_the_rooms {
            vacant.and(&paintable);
        }
        paintable.and(&vacant);

        things.and(&open);
        let mut kept_clear = things.grown(body - 1)?;
        for (tiles, piece) in canvas.layout.things.pieces() {
            let approach = piece.facing.beyond(tiles).grown(body as i32 - 1);
            kept_clear.set_rect(window.overlap(approach).moved(Point::default() - origin));
        }
        Ok(Self { origin, body, open, walls, doors, vacant, paintable, kept_clear, changes: Vec::new() })
    }

    /// Keeps furniture away from a tile that is just outside a room.
    pub fn keep_doorway_clear(&mut self, outside: Point) {
        let near = self.vacant.whole().near(outside, self.body, self.body);
        self.vacant.clear_rect(near);
    }

    #[inline(always)]
    pub fn is_open(&self, tiles: Rect) -> bool {
        has_all(&self.open, tiles)
    }

    #[inline(always)]
    pub fn is_wall(&self, tiles: Rect) -> bool {
        has_all(&self.walls, tiles)
    }

    /// The quick part of [`place`](Self::place).
    #[inline(always)]
    pub fn has_room_for(&self, item: &Item, tiles: Rect) -> bool {
        let is_vacant = item.is_only_floor() || has_all(&self.vacant, tiles);
        is_vacant
            && (item.tile.is_none() || has_all(&self.paintable, tiles))
            && !(item.blocks && has_any(&self.kept_clear, tiles))
    }

    /// Takes the piece's tiles, unless it would be in the way or could not be walked up to. It must have room.
    pub fn place(&mut self, item: &Item, piece: Piece) -> Result<bool> {
        let has_a_front = item.kind.is_some();
        if has_a_front && !self.is_open(piece.front()) || item.blocks && !self.can_be_walked_round(piece.tiles) {
            return Ok(false);
        }
        let before = self.progress();
        if item.tile.is_some() {
            self.changes.try_push(Change::Painted(piece.tiles))?;
            self.paintable.clear_rect(piece.tiles);
        }
        if !item.is_only_floor() {
            self.changes.try_push(Change::Taken(piece.tiles))?;
            self.vacant.clear_rect(piece.tiles);
        }
        if item.blocks {
            self.open.clear_rect(piece.tiles);
        }
        let is_placed = !has_a_front || self.keep_approach_clear(piece.front())?;
        if !is_placed {
            self.take_back_to(before);
        }
        Ok(is_placed)
    }

    /// A mark for [`take_back_to`](Self::take_back_to).
    pub fn progress(&self) -> usize {
        self.changes.len()
    }

    pub fn take_back_to(&mut self, progress: usize) {
        for change in self.changes.drain(progress..) {
            match change {
                Change::Taken(tiles) => {
                    [&mut self.vacant, &mut self.open].into_iter().for_each(|grid| grid.set_rect(tiles))
                }
                Change::Painted(tiles) => self.paintable.set_rect(tiles),
                Change::KeptClear(at) => self.kept_clear.clear(at),
            }
        }
    }

    /// Makes all that has been placed final.
    pub fn settle(&mut self) {
        self.changes.clear();
    }

    /// Finds a place for a creature on each tile of a piece's front, and keeps it clear. False if one has none.
    fn keep_approach_clear(&mut self, front: Rect) -> Result<bool> {
        for tile in front.points() {
            let mut stances = corners_covering(tile, self.body).points().map(|corner| self.creature_at(corner));
            let Some(stance) = stances.find(|&stance| self.is_open(stance)) else { return Ok(false) };
            for at in stance.points() {
                if !self.kept_clear.get(at) {
                    self.changes.try_push(Change::KeptClear(at))?;
                    self.kept_clear.set(at);
                }
            }
        }
        Ok(true)
    }

    fn creature_at(&self, corner: Point) -> Rect {
        Rect::new(corner.x, corner.y, self.body, self.body)
    }

    fn can_be_walked_round(&self, tiles: Rect) -> bool {
        // A large creature is blocked wherever any of it would be on the piece.
        let blocked_corners = corners_covering(tiles.corner(), self.body).joined(tiles);
        let fits_a_creature = |corner| self.is_open(self.creature_at(corner));
        is_ring_one_run(tiles, |at| self.open.has(at))
            && !self.leaves_a_diagonal_gap(tiles)
            && (self.body == 1 || is_ring_one_run(blocked_corners, fits_a_creature))
    }

    /// Whether it would touch a wall or another piece by a corner alone.
    fn leaves_a_diagonal_gap(&self, tiles: Rect) -> bool {
        let (first, last) = (tiles.corner(), tiles.last());
        let corners =
            [(first.x, first.y, -1, -1), (last.x, first.y, 1, -1), (first.x, last.y, -1, 1), (last.x, last.y, 1, 1)];
        corners.into_iter().any(|(x, y, out_x, out_y)| {
            let is_open = |dx: i32, dy: i32| self.open.has(Point::new(x + dx, y + dy));
            !is_open(out_x, out_y) && is_open(out_x, 0) && is_open(0, out_y)
        })
    }
}

/// Most pieces are one tile, which is much quicker to look up than a rectangle.
#[inline(always)]
fn has_all(grid: &BitGrid, tiles: Rect) -> bool {
    if tiles.area() == 1 { grid.has(tiles.corner()) } else { grid.has_all(tiles) }
}

#[inline(always)]
fn has_any(grid: &BitGrid, tiles: Rect) -> bool {
    if tiles.area() == 1 { grid.has(tiles.corner()) } else { grid.any_in(tiles) }
}

/// Whether some tiles of the ring round a rectangle are open, and those are all next to each other.
#[inline]
fn is_ring_one_run(inside: Rect, is_open: impl Fn(Point) -> bool) -> bool {
    let ring = inside.grown(1);
    let (across, down) = (ring.width - 1, ring.height - 1);
    let sides =
        [(Point::new(1, 0), across), (Point::new(0, 1), down), (Point::new(-1, 0), across), (Point::new(0, -1), down)];
    let mut at = ring.corner();
    let (mut was_open, mut changes) = (is_open(at), 0);
    for (step, length) in sides {
        for _ in 0..length {
            at = at + step;
            changes += u32::from(core::mem::replace(&mut was_open, is_open(at)) != was_open);
        }
    }
    changes == 2 || changes == 0 && was_open
}
