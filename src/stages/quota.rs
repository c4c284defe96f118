//! How many of something a stage places.

use super::options;
use crate::grid::Rect;
use crate::rng::Rng;

options! {
    pub struct Quota {
        /// How many: fewer only if no more fit.
        #[option(default = 1, from = 0, to = 1000000)]
        pub count: u32,
        /// One more for each so many tiles of the area, so that large maps are as full as small ones. With 0, none.
        #[option(default = 0)]
        pub every: u32,
    }
}

impl Quota {
    /// What is left over of the area gives the odds of one more.
    pub fn of(&self, area: Rect, rng: &mut Rng) -> usize {
        let extra = (area.area() + rng.below(self.every) as usize).checked_div(self.every as usize);
        (self.count as usize + extra.unwrap_or(0)).min(area.area())
    }
}
