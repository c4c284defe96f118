//! Stages: each is a function of a canvas, in a file of its own.

mod bearings;
mod blueprints;
mod cancel;
mod canvas;
mod declare;
pub(crate) mod dig;
mod field;
pub(crate) mod furnish;
mod ground;
mod lists;
mod mending;
mod planes;
mod promises;
mod quota;
pub(crate) mod rooms;
mod running;
pub(crate) mod shape;
mod sketch;
mod stored;
pub(crate) mod styles;
mod table;
mod values;
mod writing;
mod written;

pub(crate) use bearings::Bearings;
pub use blueprints::Odds;
pub(crate) use blueprints::{Name, PropRule, PropRules, RoomBlueprint, Stamp, ThingBlueprint, draw_between};
pub(crate) use cancel::Cancel;
pub use canvas::Canvas;
pub(crate) use canvas::Design;
pub use declare::{OptionInfo, StageInfo};
pub(crate) use declare::{Options, options, stage};
pub use dig::cave::{Brush, CaveOptions, Symmetry};
pub use dig::connect::{ConnectOptions, ConnectReport};
pub use dig::maze::MazeOptions;
pub use dig::noise::NoiseOptions;
pub use dig::walker::{WalkerOptions, WalkerReport};
pub use furnish::doors::DoorOptions;
pub(crate) use furnish::set_piece::{Placing, SetPiece};
pub use furnish::spawns::SpawnOptions;
pub use furnish::stairs::StairsOptions;
pub use furnish::vault::{Placement, VaultOptions};
pub(crate) use furnish::vault_art::Art;
pub use furnish::vault_art::{LegendEntry, VaultError};
pub use lists::ListInfo;
pub(crate) use lists::{GivenTable, Listed, Setup, TileNames};
pub(crate) use promises::{Breach, Breaches, Promises};
pub use rooms::bsp::BspOptions;
pub(crate) use rooms::dogleg::{Span, dogleg, rect_of, spans_of};
pub use rooms::link::{Corridors, LinkOptions, LinkReport};
pub use rooms::place::PlaceOptions;
pub use rooms::scatter::ScatterOptions;
pub(crate) use running::{Count, Manner, Mask, RunningStage, Target};
pub use shape::smooth::SmoothOptions;
pub use stored::Stored;
pub use styles::options::{GenerateOptions, Style};
pub use table::STAGES;
pub(crate) use table::{ADD_STAIRS, WIDEN};
pub(crate) use values::{AnyTile, Choice, OptionType, RequiredName, RequiredTile, choice};
pub use values::{OptionKind, OptionValue};
pub(crate) use written::{
    ArtText, Between, Bounds, Counts, Label, LabelPair, OptionalArt, RequiredLabel, Size, Tags, ThingSymbols,
    TileChoices, Written,
};
