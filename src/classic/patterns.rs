//! The two built-in patterns of the classic plans.

use crate::classic::{Drunkard, Place};

/// At a weight of 2 or more, a walker heading for the border can push against it for ever.
const STUCK: u32 = 4096;

/// A winding passage from a random tile to the opened area.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CavePattern {
    pub(crate) floor: u32,
    weight: f64,
}

impl CavePattern {
    /// A higher `straightness` wanders less: 0 is an unbiased walk and 1 a weight of 1. `None` if it is negative or
    /// NaN, since such a walk would never arrive.
    pub fn new(floor: u32, straightness: f64) -> Option<Self> {
        (straightness >= 0.0).then_some(Self { floor, weight: 0.5 + straightness * 0.5 })
    }

    /// Carves one passage and flushes.
    pub fn carve(self, drunkard: &mut Drunkard) {
        drunkard.start(Place::Anywhere);
        drunkard.aim(Place::Opened);
        let bounds = drunkard.map.bounds();
        if !bounds.is_empty() && !drunkard.is_on_opened() {
            // The target may be on the border, or be closed by this very walk.
            let last = bounds.nearest(drunkard.read_target());
            let mut refused = 0;
            while !drunkard.is_on_opened() {
                drunkard.mark_plus(self.floor);
                let before = drunkard.position();
                if before == last || refused == STUCK {
                    break;
                }
                drunkard.step_to_target(self.weight);
                refused = if drunkard.position() == before { refused + 1 } else { 0 };
            }
        }
        drunkard.flush_marks();
    }
}

/// The largest square room that fits at a random tile, tunnelled to the opened area.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoomPattern {
    /// The tile to carve with.
    pub floor: u32,
    /// The least that a room reaches from its centre.
    pub min_size: u32,
    /// The most that a room reaches from its centre.
    pub max_size: u32,
}

impl RoomPattern {
    /// Carves one room, if one fits, and flushes.
    pub fn carve(self, drunkard: &mut Drunkard) {
        drunkard.start(Place::Anywhere);
        drunkard.aim(Place::Opened);
        if let Some(size) = self.largest_fit(drunkard) {
            drunkard.mark_rect(size, size, self.floor);
            drunkard.tunnel_path_to_target();
            while drunkard.walk_path() && !drunkard.is_on_opened() {
                drunkard.mark_here(self.floor);
            }
        }
        drunkard.flush_marks();
    }

    /// Gallops up from the smallest size, so the cost follows the room and not `max_size`.
    fn largest_fit(self, drunkard: &Drunkard) -> Option<u32> {
        let fits = |size: u32| !drunkard.is_opened_on_rect(size.saturating_add(1), size.saturating_add(1));
        let (mut size, mut stride) = (Some(self.min_size.min(self.max_size)).filter(|&size| fits(size))?, 1);
        while stride > 0 {
            if stride <= self.max_size - size && fits(size + stride) {
                (size, stride) = (size + stride, stride * 2);
            } else {
                stride /= 2;
            }
        }
        Some(size)
    }
}
