//! What level calls have placed, kept so that it can be read back.

use super::Point;
use alloc::vec::Vec;

/// A level's two stairs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct Stairs {
    /// The way up.
    pub up: Point,
    /// The way down.
    pub down: Point,
    /// The shortest walk between them, in steps.
    pub distance: u32,
}

#[derive(Default)]
pub struct Layout {
    pub doors: Vec<Point>,
    pub stairs: Option<Stairs>,
}
