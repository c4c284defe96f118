//! The library's declarations, for people and for editors.

pub mod pages;
pub mod schema;
mod steps;
mod values;
