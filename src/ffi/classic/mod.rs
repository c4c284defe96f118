//! `drunkard.h`, and `drunkard_utils.h` in `plans`. These never grow.

mod check;
mod mark;
mod plans;
mod random;
mod start;
mod state;
mod step;
mod target;
