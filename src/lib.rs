//! Carves 2D tile maps: the drunkard's walk step by step, finished levels in one call, and endless worlds.
//!
//! ```
//! use drunkard::{Drunkard, Place, Point};
//!
//! let mut map = Drunkard::new(80, 24)?;
//! map.set_seed(7);
//! map.set_border(true);
//! map.start_at(Point::new(40, 12));
//! map.mark_here(1);
//! map.flush_marks();
//! while map.share_opened() < 0.4 {
//!     map.start(Place::Anywhere);
//!     map.aim(Place::Opened);
//!     while !map.is_on_opened() {
//!         map.mark_plus(1);
//!         map.step_to_target(0.7);
//!     }
//!     map.flush_marks();
//! }
//! assert_eq!(map.tiles().iter().filter(|&&tile| tile == 1).count(), map.count_opened() as usize);
//! # Ok::<(), drunkard::Error>(())
//! ```
#![no_std]
// A few items serve only the C API, which is optional, and which bare WebAssembly lacks for want of a C library.
#![cfg_attr(not(all(feature = "c-api", any(unix, windows))), allow(dead_code, unused_imports))]
// CMake also compiles the classic API alone, so that a game which uses nothing else stays small. That build leaves out
// whole modules, here and in ffi/mod.rs, and uses only a part of those that remain.
#![cfg_attr(drunkard_classic, allow(dead_code, unused_imports))]

extern crate alloc;
#[cfg(not(drunkard_standalone))]
extern crate std;

#[cfg(not(drunkard_classic))]
mod analysis;
mod classic;
#[cfg(not(drunkard_classic))]
mod details;
mod error;
#[cfg(all(feature = "c-api", any(unix, windows)))]
mod ffi;
mod grid;
#[cfg(not(drunkard_classic))]
mod levels;
mod memory;
#[cfg(not(drunkard_classic))]
mod mistake;
#[cfg(not(drunkard_classic))]
mod recipe;
mod rng;
#[cfg(not(drunkard_classic))]
mod skin;
#[cfg(not(drunkard_classic))]
mod stages;
mod sys;
mod text;
#[cfg(not(drunkard_classic))]
mod world;

#[cfg(not(drunkard_classic))]
pub use analysis::*;
pub use classic::*;
#[cfg(not(drunkard_classic))]
pub use details::Details;
pub use error::{Error, Result};
pub use grid::{
    Door, Facing, Furniture, Link, MAX_TILES, NO_ROOM, Neighbours, Palette, Point, Record, Rect, Room, RoomShape,
    Stairs, Thing, TileView, Turn, Value, Vec2, WalkingTiles,
};
#[cfg(not(drunkard_classic))]
pub use recipe::*;
pub use rng::{Generator, Rng, derive_seed};
#[cfg(not(drunkard_classic))]
pub use skin::*;
#[cfg(not(drunkard_classic))]
pub use stages::*;
pub use text::Text;
#[cfg(not(drunkard_classic))]
pub use world::*;
