//! Random numbers.

mod cmwc;
mod draws;
mod glibc;
mod seeds;

pub use draws::{Generator, Rng};
pub use seeds::{derive_seed, mix};
