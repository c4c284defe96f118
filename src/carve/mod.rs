//! Everything that carves: one file per generator or pass.

mod automaton;
mod bsp;
mod canvas;
mod cave;
mod connect;
mod digger;
mod dogleg;
mod doors;
mod generate;
mod link;
mod maze;
mod patterns;
mod placed;
mod plans;
mod rooms;
mod scatter;
mod stairs;
mod styles;
mod tidy;
mod vault;
mod vault_art;
mod walker;

pub use automaton::{NoiseOptions, SmoothOptions};
pub use bsp::BspOptions;
pub use cave::{Brush, CaveOptions, Symmetry};
pub use connect::{ConnectOptions, ConnectReport};
pub(crate) use dogleg::{Span, dogleg, rect_of, spans_of};
pub use doors::DoorOptions;
pub use generate::{GenerateOptions, Style};
pub use link::{Corridors, LinkOptions, LinkReport};
pub use maze::MazeOptions;
pub use patterns::{CavePattern, RoomPattern};
pub use placed::PlaceOptions;
pub use plans::{Pattern, Plans};
#[cfg(any(unix, windows))]
pub(crate) use plans::{PlanRun, pick_by_weight};
pub use scatter::ScatterOptions;
pub use vault::{Placement, VaultOptions};
pub use vault_art::{LegendEntry, VaultError};
pub use walker::{WalkerOptions, WalkerReport};
