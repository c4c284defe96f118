//! Seeds from whatever a player types. Users store such text, so this never changes.

use super::MAX_SEED;
use crate::rng::key_of;

/// A seed for any text, or for any whole number written in decimal. A number from 0 to [`MAX_SEED`] is its own seed.
/// Spaces round the text make no difference, but upper and lower case do.
///
/// ```
/// assert_eq!(drunkard::seed_from(" 42 "), 42);
/// assert!(drunkard::seed_from("-42") <= drunkard::MAX_SEED);
/// ```
pub fn seed_from(text: &str) -> u64 {
    let text = text.trim_ascii();
    let number = text.parse().ok().filter(|&number| number <= MAX_SEED);
    number.unwrap_or_else(|| key_of(text) & MAX_SEED)
}
