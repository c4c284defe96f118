//! Which chunks a viewer needs.

use super::{Chunk, WorldPoint};
use crate::error::{Error, Result};
use crate::grid::Vec2;
use crate::memory::{self, Grow};
use alloc::vec::Vec;

const MOST_CHUNKS_AWAY: f64 = 256.0;

/// Where a viewer is, and what it sees.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct ViewOptions {
    /// In tiles. Default (0, 0).
    pub position: Vec2,
    /// The direction that it faces, of any length but 0. Default (1, 0).
    pub facing: Vec2,
    /// The whole angle that it sees, from 0 to 360 degrees. Default 360.
    pub angle: f64,
    /// How far it sees, in tiles, up to 256 chunks. Default 128.
    pub distance: f64,
    /// How far around it chunks are needed whichever way it faces, in tiles, up to 256 chunks. Default 32.
    pub around: f64,
}

impl Default for ViewOptions {
    fn default() -> Self {
        Self { position: Vec2::default(), facing: Vec2 { x: 1.0, y: 0.0 }, angle: 360.0, distance: 128.0, around: 32.0 }
    }
}

impl ViewOptions {
    /// The chunks that are in view or just around the viewer, however slightly, nearest first. Those beyond the edge of
    /// the world are left out.
    pub fn chunks(&self, chunk_size: u32) -> Result<Vec<Chunk>> {
        let (home, size) = (WorldPoint::containing(self.position)?.address(chunk_size)?.chunk, f64::from(chunk_size));
        Error::ViewDistance
            .unless([self.distance, self.around].iter().all(|reach| (0.0..=MOST_CHUNKS_AWAY * size).contains(reach)))?;
        let wedge = Wedge::new(self)?;
        let (reach, mut found) = ((self.reach() / size) as i32 + 1, Vec::new());
        for chunk in (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| Chunk::new(home.x + x, home.y + y))) {
            let square = self.square(chunk, chunk_size);
            let is_wanted = square.is_within(self.around) || square.is_within(self.distance) && wedge.touches(&square);
            let (first, last) = (chunk.corner(chunk_size), Chunk::new(chunk.x + 1, chunk.y + 1).corner(chunk_size));
            if is_wanted && first.checked().and(WorldPoint::new(last.x - 1, last.y - 1).checked()).is_ok() {
                // Bits order as numbers do when they are not negative.
                found.try_push((square.distance_squared().to_bits(), chunk != home, chunk))?;
            }
        }
        found.sort_unstable();
        memory::collect(found.into_iter().map(|(_, _, chunk)| chunk))
    }

    pub(super) fn reach(&self) -> f64 {
        if self.distance > self.around { self.distance } else { self.around }
    }

    pub(super) fn square(&self, chunk: Chunk, chunk_size: u32) -> Square {
        let corner = chunk.corner(chunk_size);
        let low = [corner.x as f64 - self.position.x, corner.y as f64 - self.position.y];
        Square { low, high: low.map(|low| low + f64::from(chunk_size)) }
    }
}

/// A chunk, relative to the viewer.
pub struct Square {
    low: [f64; 2],
    high: [f64; 2],
}

impl Square {
    fn nearest(&self) -> [f64; 2] {
        [0, 1].map(|axis| {
            if self.low[axis] > 0.0 {
                self.low[axis]
            } else if self.high[axis] < 0.0 {
                self.high[axis]
            } else {
                0.0
            }
        })
    }

    fn distance_squared(&self) -> f64 {
        dot(self.nearest(), self.nearest())
    }

    pub fn is_within(&self, distance: f64) -> bool {
        self.distance_squared() <= distance * distance
    }

    /// Whether the segment from the viewer to `end` touches it.
    fn is_crossed_by(&self, end: [f64; 2]) -> bool {
        let (mut enters, mut leaves) = (0.0, 1.0);
        for ((low, high), end) in self.low.into_iter().zip(self.high).zip(end) {
            // With no movement along this axis these are infinite, or NaN on an edge, and both compare as they should.
            let (first, last) = if end.is_sign_negative() { (high / end, low / end) } else { (low / end, high / end) };
            enters = if first > enters { first } else { enters };
            leaves = if last < leaves { last } else { leaves };
        }
        enters <= leaves
    }
}

fn dot(a: [f64; 2], b: [f64; 2]) -> f64 {
    a[0] * b[0] + a[1] * b[1]
}

struct Wedge {
    facing: [f64; 2],
    cosine: f64,
    /// The far ends of its two sides.
    sides: [[f64; 2]; 2],
}

impl Wedge {
    fn new(view: &ViewOptions) -> Result<Self> {
        Error::ViewAngle.unless((0.0..=360.0).contains(&view.angle))?;
        let length = libm::hypot(view.facing.x, view.facing.y);
        Error::ViewFacing.unless(length.is_finite() && length > 0.0)?;
        let (x, y) = (view.facing.x / length, view.facing.y / length);
        let (sine, cosine) = libm::sincos(view.angle.to_radians() / 2.0);
        let sides =
            [sine, -sine].map(|sine| [x * cosine - y * sine, x * sine + y * cosine].map(|part| part * view.distance));
        Ok(Self { facing: [x, y], cosine: if view.angle == 360.0 { -2.0 } else { cosine }, sides })
    }

    /// A square within the view's distance either has its nearest point in the wedge, or is cut by a side, or is unseen.
    fn touches(&self, square: &Square) -> bool {
        dot(square.nearest(), self.facing) >= self.cosine * libm::sqrt(square.distance_squared())
            || self.sides.iter().any(|&side| square.is_crossed_by(side))
    }
}
