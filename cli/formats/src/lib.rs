//! Maps as files, for the command and the playground. It touches no file system, so that it runs in a browser too.
//!
//! Each format has a module, writes as it goes, and takes the tiles' kinds from the map.
#![allow(missing_docs, reason = "only our own front ends use it")]

pub mod biomes;
pub mod csv;
pub mod details;
pub mod fields;
pub mod furniture;
pub mod json;
pub mod kinds;
pub mod maker;
pub mod maps;
pub mod marks;
pub mod png;
pub mod solids;
mod spelling;
pub mod text;
pub mod tiled;
