//! Steps and paths.

use crate::ffi::Handle;
use crate::grid::Point;

/// Moves by any offset, unless that leads from inside the bounds to outside them.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_step_by(drunk: Option<&mut Handle>, dx: i32, dy: i32) {
    if let Some(drunk) = drunk {
        drunk.step_by(Point::new(dx, dy));
    }
}

/// Steps one tile left, right, up or down, staying in bounds as drunkard_step_by does.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_step_random(drunk: Option<&mut Handle>) {
    if let Some(drunk) = drunk {
        drunk.step_random();
    }
}

/// Takes one four-way step, biased toward the target. A weight of 0.5 is unbiased, and even 1.0 staggers once in
/// line with the target. On the target it stays.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_step_to_target(drunk: Option<&mut Handle>, weight: f64) {
    if let Some(drunk) = drunk {
        drunk.step_to_target(weight);
    }
}

/// Plans a straight line to the target, with diagonal steps. It replaces any path and does not move the walker.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_line_path_to_target(drunk: Option<&mut Handle>) {
    if let Some(drunk) = drunk {
        drunk.line_path_to_target();
    }
}

/// Plans an L-shaped path to the target, with either leg first. It replaces any path and does not move the walker.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_tunnel_path_to_target(drunk: Option<&mut Handle>) {
    if let Some(drunk) = drunk {
        drunk.tunnel_path_to_target();
    }
}

/// Takes the path's next step, ignoring the bounds, or drops the path if it has run out. False only when there was
/// no path, so a path of n steps is true n + 1 times.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_walk_path(drunk: Option<&mut Handle>) -> bool {
    drunk.is_some_and(|drunk| drunk.walk_path())
}

/// Drops the path.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_cancel_path(drunk: Option<&mut Handle>) {
    if let Some(drunk) = drunk {
        drunk.cancel_path();
    }
}
