//! The checks that room generators share.

use crate::error::{Error, Result};
use crate::rng::Rng;

const MAX_SIDE: u32 = 4096;

/// The range of a room's sides.
#[derive(Clone, Copy)]
pub struct RoomSizes {
    pub min: u32,
    pub max: u32,
}

impl RoomSizes {
    pub fn new(min: u32, max: u32) -> Result<Self> {
        Error::RoomSize.unless(1 <= min && min <= max && max <= MAX_SIDE).map(|()| Self { min, max })
    }

    #[inline(always)]
    pub fn pick(self, rng: &mut Rng) -> u32 {
        self.min + rng.below(self.max - self.min + 1)
    }

    /// Those that fit in `side`, or if none does the smallest.
    pub fn within(self, side: u32) -> Self {
        Self { max: self.max.min(side).max(self.min), ..self }
    }
}

pub fn check_gap(gap: u32) -> Result<()> {
    Error::Gap.unless((1..=MAX_SIDE).contains(&gap))
}
