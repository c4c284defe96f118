//! The formats that only the command writes. The others are in the crate `drunkard-formats`.

pub mod art;
pub mod embedding;
pub mod painting;
pub mod scene;
