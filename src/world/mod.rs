//! Endless worlds. Features hang on a tilted lattice that has nothing to do with the chunks, and each is a pure
//! function of the seed and its cell. Any rectangle is drawn by replaying the features that can reach it.

mod address;
mod caves;
mod designed;
mod edits;
mod lattice;
mod patch;
mod rooms;
mod spawn;
mod terrain;
mod tracker;
mod view;

pub use address::{Address, Chunk, WORLD_LIMIT, WorldPoint};
pub(crate) use designed::Noise;
pub use designed::{RecipeWorld, Whereabouts, WorldLayers, WorldThing, WorldThings};
pub use edits::Edits;
pub use terrain::{World, WorldOptions, WorldStyle};
pub use tracker::Tracker;
pub use view::ViewOptions;
