//! What painting gives.

use crate::grid::{Point, Rect};
use crate::text::Text;
use alloc::vec::Vec;

/// In a cell that has none.
pub const NO_PICTURE: i32 = -1;
/// Left and right are swapped.
pub const FLIP_HORIZONTALLY: u8 = 1;
/// Top and bottom are swapped.
pub const FLIP_VERTICALLY: u8 = 2;
/// Rows become columns. Do this before the other flips.
pub const FLIP_DIAGONALLY: u8 = 4;

/// How one picture is drawn, beyond what its layer says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct Nudge {
    /// Pixels to the right.
    pub x: i16,
    /// Pixels down.
    pub y: i16,
    /// From 0, which is invisible, to 255.
    pub opacity: u8,
}

impl Nudge {
    /// It changes nothing.
    pub const NONE: Self = Self { x: 0, y: 0, opacity: u8::MAX };
}

/// Why a cell has its picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cause {
    /// The place of the paint in its layer.
    pub paint: u32,
    /// The cell at which that paint matched.
    pub at: Point,
}

/// A grid of pictures. Where a skin's layer has several in one cell, it gives several of these.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PaintedLayer {
    /// That of the skin's layer.
    pub name: Text,
    /// The place of that layer in the skin.
    pub index_in_skin: u32,
    /// How many grids of the same layer lie under this one.
    pub height_in_stack: u32,
    /// Its cells. Cell (0, 0) is the map's first tile, or the first inside its margin.
    pub cells: Rect,
    /// How far to move it, in pixels. On the dual grid, that includes half a cell.
    pub offset: Point,
    /// From 0, which is invisible, to 1.
    pub opacity: f64,
    /// Whether it is on the dual grid, so that each cell is centred on a tile's first corner.
    pub is_on_corners: bool,
    /// Whether a terrain lacked a picture that some cell needs, so that the closest was used.
    pub has_near_misses: bool,
    /// For each cell, row by row, a picture's number or [`NO_PICTURE`].
    pub pictures: Vec<i32>,
    /// For each cell, any of the three flips, such as [`FLIP_HORIZONTALLY`].
    pub flips: Vec<u8>,
    /// For each cell. It is empty if the skin's layer nudges no picture.
    pub nudges: Vec<Nudge>,
    /// For each cell. It is empty unless the options ask for it.
    pub causes: Vec<Cause>,
}
