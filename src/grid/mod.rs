//! The map: its geometry, its tiles, and which of them are marked and opened.

mod adopting;
mod bitgrid;
mod bitset;
mod features;
mod geometry;
mod holes;
mod layout;
mod ledger;
mod locks;
mod lookup;
mod map;
mod morphology;
mod neighbours;
mod packing;
mod palette;
mod plain;
mod sampling;
mod storage;
mod things;
mod view;

pub use bitgrid::BitGrid;
pub use bitset::{BitSet, Ones};
pub use features::{Door, Link, NO_ROOM, Room, RoomShape, Stairs};
pub use geometry::{Point, Rect, SMALL_DISC, Vec2, disc_reach};
pub use layout::{Layout, Stair};
pub use locks::Locks;
pub use map::{MAX_TILES, Map, checked_area};
pub use neighbours::{FOUR_WAYS, Neighbours};
pub use packing::{pack, paint};
pub use palette::Palette;
pub use plain::Plain;
pub use sampling::pick_by_share;
pub use storage::Tiles;
pub use things::{Thing, Things};
pub use view::TileView;
