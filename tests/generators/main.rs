//! The generators that need no recipe: the styles, their parts, and endless worlds.

mod carving;
#[path = "../common/mod.rs"]
mod common;
mod connect;
mod mixing;
mod rooms;
mod styles;
mod vaults;
mod world;
