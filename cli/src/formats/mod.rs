//! The formats that only the command writes. The others are in the crate `drunkard-formats`.

pub mod art;
pub mod embedding;
pub mod ldtk;
pub mod paint_flags;
pub mod preview;
pub mod routes;
pub mod scene;
pub mod skin;
pub mod wang;
