//! One file per format. Each writes as it goes, and takes the tiles' kinds from the map.

pub mod art;
pub mod csv;
pub mod json;
pub mod marks;
pub mod png;
pub mod scene;
mod solids;
mod spelling;
#[cfg(test)]
mod tests;
pub mod text;
pub mod tiled;
