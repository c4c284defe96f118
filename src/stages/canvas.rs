//! What every stage works on.

use crate::grid::{Layout, Map};
use crate::rng::Rng;

/// A level in the making: its tiles, its lists and its random numbers.
pub struct Canvas<'a, 'tiles> {
    pub(crate) map: &'a mut Map<'tiles>,
    pub(crate) layout: &'a mut Layout,
    pub(crate) rng: &'a mut Rng,
}
