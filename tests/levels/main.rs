//! Holds the built-in recipes to what makes a good level, and any recipe to what its stages promise, with a checker that
//! shares no code with the library.
//!
//! `DRUNKARD_SEEDS` sets the size of the sample: 10000 is the full sweep.

mod case;
mod drawn;
mod flaws;
mod furnished;
mod later_stages;
mod level;
mod library;
mod promises;
#[path = "../common/random_stages.rs"]
mod random_stages;
mod solver;
mod spoilt;
mod sweeps;
