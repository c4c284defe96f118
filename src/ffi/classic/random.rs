//! Random numbers.

use crate::ffi::Handle;

/// Restarts the random numbers. The map and the walker stay as they are, and so does the C library's rand().
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_seed(drunk: Option<&mut Handle>, seed: u32) {
    if let Some(drunk) = drunk {
        drunk.set_seed(seed);
    }
}

/// The last seed, whether it was given or picked by the handle.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_get_seed(drunk: Option<&mut Handle>) -> u32 {
    drunk.map_or(0, |drunk| drunk.seed())
}

/// A random number from 0 up to, but not including, 1.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_rng_uniform(drunk: Option<&mut Handle>) -> f64 {
    drunk.map_or(0.0, |drunk| drunk.rng().uniform())
}

/// A random real number from 0 up to, but not including, `limit`.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_rng_under(drunk: Option<&mut Handle>, limit: u32) -> f64 {
    drunk.map_or(0.0, |drunk| drunk.rng().under(limit))
}

/// A random integer from `low` to `high` inclusive; from `high` + 1 to `low` if `high` is the lower.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_rng_range(drunk: Option<&mut Handle>, low: i32, high: i32) -> i32 {
    drunk.map_or(0, |drunk| drunk.drawing(1, move |drunk| drunk.rng().range(low, high)))
}

/// True with the given probability, from 0 to 1 (not a percentage).
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_rng_chance(drunk: Option<&mut Handle>, probability: f64) -> bool {
    drunk.is_some_and(|drunk| drunk.drawing(1, move |drunk| drunk.rng().chance(probability)))
}
