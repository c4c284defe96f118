//! Everything that carves: one file per generator or pass.

mod patterns;
mod plans;

pub use patterns::{CavePattern, RoomPattern};
pub use plans::{Pattern, Plans};
pub(crate) use plans::{PlanRun, pick_by_weight};
