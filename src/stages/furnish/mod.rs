//! Stages that put things in a level.

pub mod doors;
pub mod spawns;
pub mod stairs;
mod vacant;
pub mod vault;
pub mod vault_art;
mod vault_spot;
