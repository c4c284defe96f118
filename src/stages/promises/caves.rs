//! The promise that a cave is joined to the floor that it grew from. Water or a lock can cut some of it off, which is
//! no fault if a later stage joins that part or fills it in.

use super::{Breach, Breaches, Promises};
use crate::analysis::Regions;
use crate::error::Result;
use crate::grid::{Point, TileView};
use crate::memory::Grow;

pub struct LooseFloor {
    /// A tile of the part that is cut off.
    tile: Point,
    /// A tile of the rest.
    mainland: Point,
}

impl Promises {
    pub fn join_later(&mut self, tile: Point, mainland: Point) -> Result<()> {
        self.loose_floor.try_push(LooseFloor { tile, mainland })
    }
}

pub fn check(promises: &Promises, view: TileView, broken: &mut Breaches) -> Result<()> {
    if promises.loose_floor.is_empty() {
        return Ok(());
    }
    let labels = Regions::of(view.walkable()?, promises.joining_steps)?.labels()?;
    let is_still_loose = |loose: &LooseFloor| {
        let [region, mainland] = [loose.tile, loose.mainland].map(|at| labels[view.index(at)]);
        region != 0 && mainland != 0 && region != mainland
    };
    broken.add_if(promises.loose_floor.iter().any(is_still_loose), Breach::LooseFloor);
    Ok(())
}
