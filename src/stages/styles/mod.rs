//! The eight released styles. Stored seeds depend on all of it, so it is frozen.

mod draw;
pub mod generate;
pub mod options;
