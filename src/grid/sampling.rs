//! Random points of shapes.

use super::{Point, Rect, Vec2};
use crate::error::{Error, Result};
use crate::rng::Rng;

pub fn check_radii(radius_x: f64, radius_y: f64) -> Result<()> {
    Error::Radius.unless([radius_x, radius_y].iter().all(|radius| (0.0..=f64::MAX).contains(radius)))
}

impl Rng {
    /// A tile of a rectangle that is not empty.
    #[inline(always)]
    pub(crate) fn point_in(&mut self, rect: Rect) -> Point {
        Point::new(rect.x + self.below(rect.width) as i32, rect.y + self.below(rect.height) as i32)
    }

    /// Puts items in a random order.
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }

    /// The place of one of some odds, by its share of them; `None` if all are 0.
    pub(crate) fn pick_weighted(&mut self, odds: impl Iterator<Item = f64> + Clone) -> Option<usize> {
        pick_by_share(odds, self.uniform())
    }

    /// A uniformly random point of the circle around the origin.
    pub fn point_in_circle(&mut self, radius: f64) -> Result<Vec2> {
        self.point_in_ellipse(radius, radius)
    }

    /// A uniformly random point of the ellipse around the origin.
    pub fn point_in_ellipse(&mut self, radius_x: f64, radius_y: f64) -> Result<Vec2> {
        check_radii(radius_x, radius_y)?;
        // By rejection, because sines differ between platforms. The limit is for seed words that are not random.
        let mut square = (0..1000).map(|_| (2.0 * self.uniform() - 1.0, 2.0 * self.uniform() - 1.0));
        let (x, y) = square.find(|(x, y)| x * x + y * y < 1.0).unwrap_or_default();
        Ok(Vec2 { x: x * radius_x, y: y * radius_y })
    }
}

/// The place of the odds that `share`, from 0 to 1, falls in when they are laid end to end.
pub fn pick_by_share(odds: impl Iterator<Item = f64> + Clone, share: f64) -> Option<usize> {
    let mut left = share * odds.clone().sum::<f64>();
    let mut chosen = None;
    for (place, odds) in odds.enumerate().filter(|&(_, odds)| odds > 0.0) {
        chosen = Some(place);
        left -= odds;
        if left < 0.0 {
            break;
        }
    }
    chosen
}
