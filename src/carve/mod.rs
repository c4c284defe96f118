//! Everything that carves: one file per generator or pass.

mod connect;
mod patterns;
mod plans;
mod stairs;
mod tidy;
mod vault;
mod vault_art;

pub use connect::{ConnectOptions, ConnectReport};
pub use patterns::{CavePattern, RoomPattern};
pub use plans::{Pattern, Plans};
pub(crate) use plans::{PlanRun, pick_by_weight};
pub use vault::{Placement, VaultOptions};
pub use vault_art::{LegendEntry, VaultError};
