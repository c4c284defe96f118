//! Stages that reshape what is there.

pub mod edges;
pub mod fill_regions;
pub mod lock;
pub mod mirror;
pub mod outline;
pub mod rewrite;
pub mod smooth;
pub mod terrain;
pub mod tidy;
pub mod widen;
