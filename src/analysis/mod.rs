//! Questions about a map that change none of its tiles.

mod astar;
mod buckets;
mod costs;
mod distance;
mod farthest;
mod flood;
mod path;
mod probe;
mod regions;
mod sets;
mod spanning;
mod spawns;
mod straighten;
mod vacant;

pub(crate) use astar::{Outcome, Quest, Search, Step};
pub(crate) use buckets::{BATCH, BucketQueue};
pub(crate) use costs::CostTable;
pub use costs::TileCost;
pub use distance::UNREACHABLE;
pub(crate) use farthest::{Walk, long_walk, walk_from};
pub use path::{PathOptions, Route};
pub(crate) use regions::Regions;
pub(crate) use sets::DisjointSets;
pub(crate) use spanning::neighbour_links;
pub use spanning::spanning_tree;
pub use spawns::SpawnOptions;
pub(crate) use vacant::vacancies;
