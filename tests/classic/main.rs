//! The classic API, from Rust. tests/c has the C programs, and tests/conformance the original's digests.

#[path = "../common/mod.rs"]
mod common;
mod model;
