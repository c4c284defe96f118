//! Stages that reshape what is there.

pub mod fill_regions;
pub mod lock;
pub mod smooth;
