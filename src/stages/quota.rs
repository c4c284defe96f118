//! How many of something a stage places.

use super::{Canvas, options};
use crate::grid::Rect;

options! {
    pub struct Quota {
        /// How many to place. If no more fit, it places fewer.
        #[option(default = 1, from = 0, to = 1000000)]
        pub count: u32,
        /// Also place one for each this many tiles of the area, so that large maps are as full as small ones. 0 adds
        /// none.
        #[option(default = 0)]
        pub every: u32,
    }
}

impl Quota {
    /// How many the running stage is to place, which this also reports. What is left over of the area gives the odds of
    /// one more.
    pub fn for_stage(&self, canvas: &mut Canvas, area: Rect) -> usize {
        let tiles = canvas.stage.mask.as_ref().map_or(area.area(), |mask| mask.tiles.count_in(area));
        let extra = (tiles + canvas.rng.below(self.every) as usize).checked_div(self.every as usize);
        canvas.stage.wanted = self.count as usize + extra.unwrap_or(0);
        canvas.stage.wanted.min(area.area())
    }
}
