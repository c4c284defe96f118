//! Questions about a map that change none of its tiles.

mod astar;
mod buckets;
mod costs;
mod distance;
mod flood;
mod path;
mod regions;
mod sets;
mod spanning;
mod spots;

pub(crate) use astar::{Search, Step};
pub(crate) use buckets::{BATCH, BucketQueue};
pub(crate) use costs::CostTable;
pub use costs::TileCost;
pub use distance::UNREACHABLE;
pub use path::{PathOptions, Route};
pub(crate) use regions::Regions;
pub(crate) use sets::DisjointSets;
pub(crate) use spanning::neighbour_links;
pub use spanning::spanning_tree;
pub use spots::{SpawnOptions, StairsOptions};
