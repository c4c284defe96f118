//! The map: its geometry, its tiles, and which of them are marked and opened.

mod bitset;
mod geometry;
mod holes;
mod ledger;
mod map;
mod storage;

pub use geometry::{Point, Rect, disc_reach};
pub use map::{MAX_TILES, Map, checked_area};
pub use storage::Tiles;
