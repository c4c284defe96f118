//! Tidying away diagonal gaps, stubs and specks.

use crate::analysis::Regions;
use crate::error::Result;
use crate::grid::{BitGrid, Neighbours, Rect};
use crate::stages::ground::Ground;
use crate::stages::mending::mend_gaps;
use crate::stages::{Canvas, StageInfo, options, stage};

pub const STAGE: StageInfo = stage!(
    "tidy",
    "Widens the gaps where floor meets only at a corner, and fills in short dead ends. It can also clear specks of rock. It never cuts the level apart.",
    |canvas, options: Tidy| canvas.keeping_wards(|canvas| tidy(canvas, options))
);

/// Room round the area to see whether a speck goes on beyond it.
const MARGIN: u32 = 2;

options! {
    struct Tidy {
        /// What to tidy. By default, everything inside the map's outermost tiles.
        #[option(default = Rect::default())]
        area: Rect,
        /// Fill this many tiles back from the end of each blind passage.
        #[option(default = 2, from = 0, to = 100)]
        stubs: u32,
        /// Clear islands of rock of up to this many tiles. A pillar is one.
        #[option(default = 0, from = 0, to = 1000)]
        specks: u32,
    }
}

fn tidy(canvas: &mut Canvas, options: &Tidy) -> Result<()> {
    let area = canvas.map.work_area(options.area)?;
    let mut ground = Ground::around(canvas, area, MARGIN)?;
    let own_area = ground.to_own(area);
    for grid in [&mut ground.free, &mut ground.rock, &mut ground.floor] {
        grid.clip(own_area)?;
    }
    let diggable = ground.diggable()?;
    let mut dug = mend_gaps(&mut ground.open, &[&diggable, &ground.free])?;
    if options.specks > 0 {
        dug.or(&specks(&ground.open, &diggable, options.specks)?);
    }
    ground.paint(canvas, &dug, canvas.map.palette.floor);
    ground.note_dug(&dug);

    ground.floor.and_not(&ground.fittings.grown(1)?);
    for _ in 0..options.stubs {
        let mut tips = ground.open.tips()?;
        tips.and(&ground.floor);
        ground.open.and_not(&tips);
        ground.paint(canvas, &tips, canvas.map.palette.wall);
    }
    Ok(())
}

fn specks(open: &BitGrid, diggable: &BitGrid, largest: u32) -> Result<BitGrid> {
    let islands = Regions::of(open.derive(|x, y| !open.bits_from(x, y))?, Neighbours::Eight)?;
    let mut sizes = islands.sizes()?;
    islands.for_each_run(|y, columns, island| {
        if !diggable.has_all(Rect::run(y, columns)) {
            sizes[island as usize] = u32::MAX;
        }
    });
    islands.tiles_where(|island| sizes[island as usize] <= largest)
}
