//! Random numbers.

mod cmwc;
mod dice;
mod draws;
mod glibc;
mod seeds;

pub use dice::Dice;
pub use draws::{Generator, Rng};
pub use seeds::{derive_seed, mix};
