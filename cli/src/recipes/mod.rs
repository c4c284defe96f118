//! Finding and reading a recipe, with the files that it names.

mod art_file;
mod art_keys;
mod art_things;
pub mod built_in;
mod design;
mod includes;
mod inline;
mod places;
mod pools;
mod source;
mod tiles;
mod tree;

pub use design::Design;
pub use source::Source;
pub use tiles::tiles_of;
