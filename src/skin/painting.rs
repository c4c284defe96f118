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

/// A picture that a paint drew, and where that paint matched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cause {
    /// The place of the paint in its layer.
    pub paint: u32,
    /// The cell at which it matched.
    pub matched_at: Point,
    /// The picture's cell. An offset may put it off the map.
    pub at: Point,
    /// The picture's number.
    pub picture: u32,
    /// As in a layer's `flips`.
    pub flips: u8,
    /// As in a layer's `nudges`.
    pub nudge: Nudge,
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
    /// If the options ask for them, the lowest grid of each of the skin's layers lists all that layer's pictures here.
    pub causes: Vec<Cause>,
}
