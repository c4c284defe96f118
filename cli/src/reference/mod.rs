//! The library's declarations, for people and for editors.

mod jobs;
pub mod pages;
pub mod schema;
mod steps;
mod values;
