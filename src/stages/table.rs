//! The table of stages. A new one needs only its row here.

use super::StageInfo;
use super::dig::{aggregate, cave, cells, coherent, connect, imitate, loops, maze, noise, walker};
use super::furnish::{
    doors, far_stairs, furniture, gates, secrets, spawns, stairs, things, useful_doors, vault, vault_set,
};
use super::rooms::{accrete, add, arrange, bsp, link, place, scatter, tag};
use super::shape::{edges, fill_regions, lock, mirror, rewrite, smooth, terrain, tidy, widen};
use super::styles::generate;

/// What a recipe with an `up` ends with.
pub static ADD_STAIRS: &StageInfo = &far_stairs::STAGE;
/// What a recipe with a `body` above 1 ends with.
pub static WIDEN: &StageInfo = &widen::STAGE;

/// Every stage that a recipe can use, in the order of the reference page.
pub static STAGES: &[StageInfo] = &[
    generate::STAGE,
    cave::STAGE,
    walker::STAGE,
    maze::STAGE,
    noise::STAGE,
    coherent::STAGE,
    cells::STAGE,
    aggregate::STAGE,
    imitate::STAGE,
    connect::STAGE,
    loops::STAGE,
    accrete::STAGE,
    arrange::STAGE,
    arrange::flows::STAGE,
    place::STAGE,
    scatter::STAGE,
    bsp::STAGE,
    add::STAGE,
    link::STAGE,
    add::CLEAR,
    smooth::STAGE,
    tidy::STAGE,
    edges::STAGE,
    widen::STAGE,
    mirror::STAGE,
    rewrite::STAGE,
    terrain::STAGE,
    fill_regions::KEEP_LARGEST,
    fill_regions::FILL_SMALL,
    lock::LOCK,
    lock::UNLOCK,
    far_stairs::STAGE,
    gates::STAGE,
    secrets::STAGE,
    useful_doors::STAGE,
    vault_set::STAGE,
    tag::STAGE,
    furniture::STAGE,
    things::STAGE,
    doors::STAGE,
    stairs::STAGE,
    vault::STAGE,
    spawns::STAGE,
];
