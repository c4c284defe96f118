//! Stages that make rooms and link them.

pub mod accrete;
pub mod add;
pub mod arrange;
pub mod bsp;
mod digger;
pub mod dogleg;
pub mod link;
pub mod network;
mod outline;
pub mod place;
pub mod scatter;
pub mod sizes;
mod stragglers;
pub mod tag;
