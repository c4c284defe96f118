//! Finding and reading a recipe, with the files that it names.

mod art_file;
pub mod built_in;
mod design;
mod inline;
mod places;
mod source;
mod tiles;

pub use design::Design;
pub use source::Source;
pub use tiles::tiles_of;
