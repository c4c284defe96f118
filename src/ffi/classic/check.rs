//! Questions about the walker's surroundings.

use crate::ffi::Handle;
use crate::grid::Point;

/// Whether the walker's tile is opened. False off the map.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_is_on_opened(drunk: Option<&mut Handle>) -> bool {
    drunk.is_some_and(|drunk| drunk.is_on_opened())
}

/// Whether the walker's tile is marked. False off the map.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_is_on_marked(drunk: Option<&mut Handle>) -> bool {
    drunk.is_some_and(|drunk| drunk.is_on_marked())
}

/// Whether any tile of the rectangle around the walker, grown by one on every side, is opened or out of bounds.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_is_opened_on_rect(drunk: Option<&mut Handle>, hw: u32, hh: u32) -> bool {
    drunk.is_some_and(|drunk| drunk.is_opened_on_rect(hw, hh))
}

/// Whether any tile no further than `r` from the walker is opened or out of bounds.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_is_opened_on_circle(drunk: Option<&mut Handle>, r: u32) -> bool {
    drunk.is_some_and(|drunk| drunk.is_opened_on_circle(r))
}

/// Whether the walker is on its target.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_is_on_target(drunk: Option<&mut Handle>) -> bool {
    drunk.is_some_and(|drunk| drunk.is_on_target())
}

/// Whether the walker is on (x, y).
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_is_on_fixed(drunk: Option<&mut Handle>, x: i32, y: i32) -> bool {
    drunk.is_some_and(|drunk| drunk.position() == Point::new(x, y))
}

/// Whether the walker is in column x.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_is_on_fixed_x(drunk: Option<&mut Handle>, x: i32) -> bool {
    drunk.is_some_and(|drunk| drunk.position().x == x)
}

/// Whether the walker is in row y.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_is_on_fixed_y(drunk: Option<&mut Handle>, y: i32) -> bool {
    drunk.is_some_and(|drunk| drunk.position().y == y)
}
