//! Cheapest paths. Start at `choice.rs`, which picks the search that suits the options.

mod astar;
mod beeline;
mod choice;
mod detours;
mod frontier;
mod jumps;
mod moves;
mod probe;
mod released;
mod route;
mod spreading;
mod straighten;
mod weighted;

pub(crate) use astar::{Outcome, Quest, Search, Step};
pub use choice::cheapest_path;
pub use moves::PathOptions;
pub(super) use moves::{STRAIGHT, in_tiles, moves_on};
pub use route::Route;
