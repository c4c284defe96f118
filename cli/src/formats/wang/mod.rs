//! Skins from Tiled's tilesets and their Wang sets.
//!
//! `paints` finds what draws each kind, and `layers` and `terrain` write that as a skin. `game` completes the skin for a
//! game to use, and `tiled_map` has the library paint a Tiled map with it.

mod game;
mod layers;
mod paints;
mod terrain;
mod tiled_map;
mod tileset;

pub use game::skin_for_game;
pub use paints::Paints;
pub use tiled_map::paint;
