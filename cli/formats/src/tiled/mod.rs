//! Tiled maps. A `Document` says what one holds, and `tmx` and `tmj` each spell it.

mod document;
mod objects;
mod own_tileset;
mod properties;
pub mod tmj;
pub mod tmx;

pub use document::{Cells, Document, Painted, TileLayer, TilesetEntry, UserTileset};
pub use objects::{OLD_THING_ID, Picture, ROOM_INDEX, THING_ID};
pub use own_tileset::{TILE_SIZE, TILESET_NAME, tileset_file};
pub use properties::Owner;
