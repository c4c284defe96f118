//! The map: its geometry, its tiles, and which of them are marked and opened.

mod bitgrid;
mod bitset;
mod geometry;
mod holes;
mod layout;
mod ledger;
mod locks;
mod map;
mod neighbours;
mod palette;
mod sampling;
mod storage;
mod walkable;

pub use bitgrid::BitGrid;
pub use bitset::Ones;
pub use geometry::{Point, Rect, SMALL_DISC, Vec2, disc_reach};
pub use layout::{Door, Layout, Link, NO_ROOM, Room, RoomShape, Stairs};
pub use locks::Locks;
pub use map::{MAX_TILES, Map, checked_area};
pub use neighbours::{FOUR_WAYS, Neighbours};
pub use palette::Palette;
pub use sampling::check_radii;
pub use storage::Tiles;
pub use walkable::paint;
