//! Stages that put things in a level.

pub mod doors;
mod doorways;
pub mod far_stairs;
pub mod furniture;
pub mod gates;
pub mod secrets;
pub mod set_piece;
pub mod spawns;
pub mod stairs;
pub mod things;
pub mod useful_doors;
mod vacant;
pub mod vault;
pub mod vault_art;
mod vault_list;
pub mod vault_set;
mod vault_spot;
