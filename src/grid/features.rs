//! What a level is made of: rooms, doors, links and stairs.

use super::{Point, Rect};

/// A door's `other_room` when a corridor is on that side.
pub const NO_ROOM: u32 = u32::MAX;

/// Which tiles of its box a room takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub enum RoomShape {
    /// All of them.
    #[default]
    Rectangle = 0,
    /// The disc, or ellipse, that touches its sides.
    Disc = 1,
}

/// A room. Doors and links name it by its place in the list of rooms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct Room {
    /// The box around its floor.
    pub bounds: Rect,
    /// Which tiles of the box are floor.
    pub shape: RoomShape,
    /// True for a small scattered room that is there only because a corridor passes through. It has no links.
    pub is_minor: bool,
}

impl Room {
    /// A rectangular room.
    pub fn rectangle(bounds: Rect) -> Self {
        Self { bounds, ..Self::default() }
    }

    /// Whether a tile is part of its floor.
    pub fn contains(&self, point: Point) -> bool {
        self.bounds.contains(point) && self.row(point.y).contains(point)
    }

    #[inline(always)]
    fn row(&self, y: i32) -> Rect {
        let Rect { x, width, height, .. } = self.bounds;
        let inset = match self.shape {
            RoomShape::Rectangle => 0,
            RoomShape::Disc => {
                // In half tiles, so that even sizes are symmetric too.
                let (w, h) = (u64::from(width), u64::from(height));
                let dy = (2 * u64::from(y.abs_diff(self.bounds.y)) + 1).abs_diff(h);
                let reach = ((w * w).saturating_mul(h * h - dy * dy) / (h * h)).isqrt() as u32;
                (width.saturating_sub(reach) / 2).min((width - 1) / 2)
            }
        };
        Rect::new(x + inset as i32, y, width - 2 * inset, 1)
    }

    /// Calls `visit` with rectangles that make up its floor.
    #[inline(always)]
    pub(crate) fn for_each_part(&self, mut visit: impl FnMut(Rect)) {
        match self.shape {
            RoomShape::Rectangle => visit(self.bounds),
            RoomShape::Disc => self.bounds.rows().for_each(|y| visit(self.row(y))),
        }
    }

    pub(crate) fn moved(self, by: Point) -> Self {
        Self { bounds: self.bounds.moved(by), ..self }
    }
}

/// A door, where a corridor or another room meets a room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct Door {
    /// Its tile.
    pub at: Point,
    /// The room that it opens into.
    pub room: u32,
    /// The room on its other side, or 4294967295 if that is a corridor.
    pub other_room: u32,
}

/// Two joined rooms, or points, by their places in a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[repr(C)]
pub struct Link {
    /// The earlier in the list.
    pub from: u32,
    /// The later.
    pub to: u32,
}

impl Link {
    pub(crate) fn between(a: u32, b: u32) -> Self {
        Self { from: a.min(b), to: a.max(b) }
    }
}

/// A level's two stairs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct Stairs {
    /// The way up.
    pub up: Point,
    /// The way down.
    pub down: Point,
    /// The shortest walk between them when they were chosen, in steps.
    pub distance: u32,
}
