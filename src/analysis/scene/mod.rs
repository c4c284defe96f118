//! From tiles to a scene: which picture each tile gets, and the shapes to collide with.

mod autotile;
mod chords;
mod matching;
mod outlines;
mod rects;
mod solids;

pub use autotile::{Autotile, NO_TILE};
pub use outlines::{Outline, Outlines};
pub use solids::{Beyond, SceneOptions, Solids};
