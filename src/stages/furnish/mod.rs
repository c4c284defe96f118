//! Stages that put things in a level.

pub mod doors;
mod doorways;
pub mod far_stairs;
pub mod furniture;
pub mod gates;
mod pockets;
pub mod secrets;
pub mod set_piece;
pub mod spawns;
pub mod stairs;
mod swaps;
pub mod things;
pub mod useful_doors;
mod vacant;
mod variants;
pub mod vault;
pub mod vault_art;
mod vault_list;
pub mod vault_set;
mod vault_spot;
