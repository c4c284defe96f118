//! `drunkard_levels.h`, one file per section.

mod basics;
mod connect;
mod paths;
mod regions;
mod spots;
mod tiles;
mod vaults;
