//! Brushes.

use crate::ffi::Handle;

/// Marks every tile in bounds, as drunkard_mark does.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_mark_all(drunk: Option<&mut Handle>, tile: u32) {
    if let Some(drunk) = drunk {
        drunk.mark_all(tile);
    }
}

/// Marks the walker's tile.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_mark_1(drunk: Option<&mut Handle>, tile: u32) {
    if let Some(drunk) = drunk {
        drunk.mark_here(tile);
    }
}

/// Marks the walker's tile and the four beside it.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_mark_plus(drunk: Option<&mut Handle>, tile: u32) {
    if let Some(drunk) = drunk {
        drunk.mark_plus(tile);
    }
}

/// Marks the walker's tile and the four diagonal to it.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_mark_x(drunk: Option<&mut Handle>, tile: u32) {
    if let Some(drunk) = drunk {
        drunk.mark_x(tile);
    }
}

/// Marks the (2 hw + 1) x (2 hh + 1) tiles centred on the walker; none if either is negative.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_mark_rect(drunk: Option<&mut Handle>, hw: i32, hh: i32, tile: u32) {
    if let (Some(drunk), Ok(hw), Ok(hh)) = (drunk, hw.try_into(), hh.try_into()) {
        drunk.mark_rect(hw, hh, tile);
    }
}

/// Marks the tiles no further than `r` from the walker; none if it is negative.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_mark_circle(drunk: Option<&mut Handle>, r: i32, tile: u32) {
    if let (Some(drunk), Ok(r)) = (drunk, r.try_into()) {
        drunk.mark_circle(r, tile);
    }
}
