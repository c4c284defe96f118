//! Questions about a map's tiles: regions, distances, paths and surveys.

#[path = "../common/mod.rs"]
mod common;
mod paths;
mod questions;
mod survey;
