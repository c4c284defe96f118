//! Noise: each tile is opened or closed at random, 64 at a time.

use crate::error::{Error, Result};
use crate::grid::Rect;
use crate::rng::Rng;
use crate::stages::Canvas;
use crate::stages::sketch::{Sketch, Takes};

/// How to fill an area with noise.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct NoiseOptions {
    /// What to fill. The default, all zeros, is everything inside the map's outermost tiles.
    pub area: Rect,
    /// The odds that a tile is open, from 0 to 1, to the nearest 1/1024. Default 0.53.
    pub open_share: f64,
}

impl Default for NoiseOptions {
    fn default() -> Self {
        Self { area: Rect::default(), open_share: 0.53 }
    }
}

pub fn fill_noise(canvas: &mut Canvas, options: &NoiseOptions) -> Result<()> {
    Error::OpenShare.unless_share(options.open_share)?;
    canvas.sketch(options.area, Takes::RockAndFloor, |sketch, rng| {
        scatter_floor(sketch, rng, options.open_share);
        Ok(())
    })
}

pub fn scatter_floor(sketch: &mut Sketch, rng: &mut Rng, open_share: f64) {
    // The binary digits of the odds. Maps depend on it: each digit takes its own draws.
    const DIGITS: u32 = 10;
    let odds = (open_share * f64::from(1 << DIGITS) + 0.5) as u32;
    for (open, &free) in sketch.open.words.iter_mut().zip(&sketch.free.words) {
        // Each binary digit of the odds, from the last, halves the odds so far and adds itself in front.
        let noise = (odds.trailing_zeros()..DIGITS).fold(if odds >> DIGITS == 0 { 0 } else { !0 }, |noise, digit| {
            let coins = u64::from(rng.bits()) << 32 | u64::from(rng.bits());
            if odds >> digit & 1 == 0 { noise & coins } else { noise | coins }
        });
        *open = *open & !free | noise & free;
    }
}
