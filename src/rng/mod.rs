//! Random numbers.

mod cmwc;
mod dice;
mod draws;
mod glibc;
mod keyed;
mod seeds;

pub use dice::Dice;
pub use draws::{Generator, Rng};
pub use keyed::key_of;
pub use seeds::{derive_seed, mix, scramble};
