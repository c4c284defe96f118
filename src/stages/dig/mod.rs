//! Stages that open rock.

pub mod cave;
pub mod connect;
pub mod maze;
pub mod noise;
pub mod walker;
