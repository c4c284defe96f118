//! The table of stages. A new one needs only its row here.

use super::StageInfo;
use super::dig::{cave, connect, maze, noise, walker};
use super::furnish::{doors, spawns, stairs, vault};
use super::rooms::{add, bsp, link, place, scatter};
use super::shape::{fill_regions, lock, smooth};
use super::styles::generate;

/// Every stage that a recipe can use, in the order of the reference page.
pub static STAGES: &[StageInfo] = &[
    generate::STAGE,
    cave::STAGE,
    walker::STAGE,
    maze::STAGE,
    noise::STAGE,
    connect::STAGE,
    place::STAGE,
    scatter::STAGE,
    bsp::STAGE,
    add::STAGE,
    link::STAGE,
    add::CLEAR,
    smooth::STAGE,
    fill_regions::KEEP_LARGEST,
    fill_regions::FILL_SMALL,
    lock::LOCK,
    lock::UNLOCK,
    doors::STAGE,
    stairs::STAGE,
    vault::STAGE,
    spawns::STAGE,
];
