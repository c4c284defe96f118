//! Stages: each is a function of a canvas, in a file of its own.

mod canvas;
mod declare;
pub(crate) mod dig;
pub(crate) mod furnish;
pub(crate) mod rooms;
pub(crate) mod shape;
mod sketch;
pub(crate) mod styles;
mod table;
mod values;

pub use canvas::Canvas;
pub use declare::{OptionInfo, StageInfo};
pub(crate) use declare::{Options, options, stage};
pub use dig::cave::{Brush, CaveOptions, Symmetry};
pub use dig::connect::{ConnectOptions, ConnectReport};
pub use dig::maze::MazeOptions;
pub use dig::noise::NoiseOptions;
pub use dig::walker::{WalkerOptions, WalkerReport};
pub use furnish::doors::DoorOptions;
pub use furnish::spawns::SpawnOptions;
pub use furnish::stairs::StairsOptions;
pub use furnish::vault::{Placement, VaultOptions};
pub(crate) use furnish::vault_art::Art;
pub use furnish::vault_art::{LegendEntry, VaultError};
pub use rooms::bsp::BspOptions;
pub(crate) use rooms::dogleg::{Span, dogleg, rect_of, spans_of};
pub use rooms::link::{Corridors, LinkOptions, LinkReport};
pub use rooms::place::PlaceOptions;
pub use rooms::scatter::ScatterOptions;
pub use shape::smooth::SmoothOptions;
pub use styles::options::{GenerateOptions, Style};
pub use table::STAGES;
pub(crate) use values::{ArtText, Choice, OptionType, choice};
pub use values::{OptionKind, OptionValue};
