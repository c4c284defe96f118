//! The C ABI: every export checks its pointers and delegates. Doc comments here become the headers'.
//!
//! All exports share one safety contract: a pointer is NULL or valid for its stated length, and a handle is used by
//! one thread at a time.
#![allow(unsafe_code, clippy::missing_safety_doc)]

mod args;
mod classic;
#[cfg(not(drunkard_classic))]
mod levels;
#[cfg(not(drunkard_classic))]
mod options;
#[cfg(not(drunkard_classic))]
mod recipes;
#[cfg(not(drunkard_classic))]
mod skins;

use args::put;

/// `struct drunkard`.
type Handle = crate::classic::Drunkard<'static>;
