//! How large rooms may be.

use crate::rng::Rng;

/// The range of a room's sides.
#[derive(Clone, Copy)]
pub struct RoomSizes {
    pub min: u32,
    pub max: u32,
}

impl RoomSizes {
    #[inline(always)]
    pub fn pick(self, rng: &mut Rng) -> u32 {
        self.min + rng.below(self.max - self.min + 1)
    }

    /// Those that fit in `side`, or if none does the smallest.
    pub fn within(self, side: u32) -> Self {
        Self { max: self.max.min(side).max(self.min), ..self }
    }
}
