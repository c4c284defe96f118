//! Holds the built-in recipes to what makes a good level, with a checker that shares no code with the library.
//!
//! `DRUNKARD_SEEDS` sets the size of the sample: 10000 is the full sweep.

mod case;
mod drawn;
mod flaws;
mod level;
mod solver;
mod sweeps;
