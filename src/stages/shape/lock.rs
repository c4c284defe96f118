//! Keeping later stages off some tiles.

use crate::error::Result;
use crate::grid::Rect;
use crate::stages::{Canvas, StageInfo, options, stage};

pub const LOCK: StageInfo =
    stage!("lock", "Keeps later stages from changing an area's tiles.", |canvas, options: Locking| lock(
        canvas, options
    ));

pub const UNLOCK: StageInfo = stage!(
    "unlock",
    "Lets later stages change what the recipe has locked in an area. The game's own locks stay.",
    |canvas, options: Locking| unlock(canvas, options)
);

options! {
    struct Locking {
        /// The tiles. By default, everything inside the map's outermost tiles.
        #[option(default = Rect::default())]
        area: Rect,
    }
}

fn lock(canvas: &mut Canvas, options: &Locking) -> Result<()> {
    let area = canvas.map.work_area(options.area)?;
    canvas.map.lock(area)?;
    Ok(())
}

fn unlock(canvas: &mut Canvas, options: &Locking) -> Result<()> {
    let area = canvas.map.work_area(options.area)?;
    canvas.map.locks_mut().unlock(area);
    Ok(())
}
