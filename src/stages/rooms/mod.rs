//! Stages that make rooms and link them.

pub mod add;
pub mod bsp;
mod digger;
pub mod dogleg;
pub mod link;
pub mod network;
pub mod place;
pub mod scatter;
pub mod sizes;
mod stragglers;
