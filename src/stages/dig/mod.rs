//! Stages that open rock.

pub mod aggregate;
pub mod cave;
pub mod cells;
pub mod coherent;
pub mod connect;
pub mod imitate;
pub mod loops;
mod loose;
pub mod maze;
pub mod noise;
pub mod walker;
