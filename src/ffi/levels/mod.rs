//! `drunkard_levels.h`, one file per section.

mod basics;
mod connect;
mod generate;
mod generators;
mod paths;
mod regions;
mod rooms;
mod spots;
mod tiles;
mod vaults;
mod world;
