//! Secret doors, to parts of a level that can be done without.

use super::doorways::{bottlenecks, pick_apart};
use super::gates::need_stairs;
use crate::analysis::{GATE, KEY};
use crate::error::Result;
use crate::memory;
use crate::stages::ground::Ground;
use crate::stages::quota::Quota;
use crate::stages::{Canvas, Count, Manner, StageInfo, options, stage};

pub const STAGE: StageInfo = stage!(
    "add_secret_doors",
    "Hides side rooms behind secret doors. No stairs, key or gate is ever behind one. It adds the stairs if there are none.",
    |canvas, quota: Quota, options: Secrets| add_secret_doors(canvas, quota, options)
).in_manner(Manner { reads_mask: true, count: Count::OfFeatures, ..Manner::AT_DOORWAYS });

/// Fewer tiles than this would be a cupboard. Maps depend on it.
const SMALLEST: u32 = 6;

options! {
    struct Secrets {
        /// The most tiles to hide behind one door.
        #[option(default = 60, from = 6)]
        largest: u32,
    }
}

fn add_secret_doors(canvas: &mut Canvas, quota: &Quota, options: &Secrets) -> Result<()> {
    let count = quota.for_stage(canvas, canvas.map.whole());
    let (stairs, Some(secret_door)) = (need_stairs(canvas)?, canvas.design.secret_door) else { return Ok(()) };
    if count == 0 {
        return Ok(());
    }
    let mut ground = Ground::of(canvas)?;
    let (mut choices, cuts) = bottlenecks(canvas, &ground, stairs.up)?;
    let needed = canvas.things().filter(|thing| thing.kind == KEY || thing.kind == GATE).map(|thing| thing.at);
    let mut needed = memory::collect(needed.chain([stairs.down]).map(|at| cuts.number(at)))?;
    needed.sort_unstable();
    choices.retain(|choice| {
        let next_needed = needed.get(needed.partition_point(|&number| number < choice.cut.behind.start));
        (SMALLEST..=options.largest).contains(&choice.tiles_behind())
            && canvas.is_aimed_at(choice.cut.at)
            && next_needed.is_none_or(|number| !choice.cut.behind.contains(number))
    });
    for secret in pick_apart(canvas, &mut ground, choices, count)? {
        canvas.fill(secret.doorway, secret_door);
        canvas.layout.has_wards = true;
        canvas.stage.placed += 1;
    }
    Ok(())
}
