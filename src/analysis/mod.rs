//! Questions about any tiles. They need no handle, and change nothing.

mod astar;
mod buckets;
mod costs;
mod distance;
mod farthest;
mod flood;
mod loops;
mod path;
mod probe;
mod regions;
mod sets;
mod spanning;
mod straighten;

pub(crate) use astar::{Outcome, Quest, Search, Step};
pub(crate) use buckets::{BATCH, BucketQueue};
pub use costs::TileCost;
pub(crate) use costs::{CostTable, MAX_COST};
pub use distance::{UNREACHABLE, distance_map};
pub(crate) use farthest::{Walk, long_walk, walk_from};
pub use loops::count_loops;
pub use path::{PathOptions, Route, cheapest_path};
pub(crate) use regions::Regions;
pub use regions::{count_regions, label_regions};
pub(crate) use sets::DisjointSets;
pub(crate) use spanning::neighbour_links;
pub use spanning::spanning_tree;
