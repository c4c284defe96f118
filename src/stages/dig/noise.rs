//! Noise: each tile is opened or closed at random, 64 at a time.

use crate::error::Result;
use crate::grid::Rect;
use crate::rng::Rng;
use crate::stages::sketch::{Sketch, Takes};
use crate::stages::{Canvas, Options, StageInfo, options, stage};

pub const STAGE: StageInfo = stage!(
    "fill_noise",
    "Opens or closes each tile at random, for `smooth` to turn into caves.",
    |canvas, options: NoiseOptions| fill_noise(canvas, options)
);

options! {
    /// How to fill an area with noise.
    #[derive(Clone, Copy, Debug, PartialEq)]
    #[repr(C)]
    pub struct NoiseOptions {
        /// What to fill. By default, everything inside the map's outermost tiles.
        #[option(default = Rect::default())]
        pub area: Rect,
        /// The chance that a tile is open, to the nearest 1/1024.
        #[option(default = 0.53, from = 0, to = 1, refusal = OpenShare)]
        pub open_share: f64,
    }
}

pub fn fill_noise(canvas: &mut Canvas, options: &NoiseOptions) -> Result<()> {
    options.check()?;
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
