//! Surveying levels, and reporting what was found.

mod figures;
pub mod json;
mod map;
mod sample;
mod subject;
pub mod text;

pub use sample::Sample;
pub use subject::Subject;
