//! Flipping and turning a terrain's pictures, to stand in for those that the artist did not draw.

use super::Picture;
use crate::error::Result;
use crate::memory;
use crate::skin::painting::{FLIP_DIAGONALLY, FLIP_HORIZONTALLY, FLIP_VERTICALLY};
use alloc::vec::Vec;

/// In the order in which they are done. Each is a mirror through one of the eight places round a picture, which count
/// clockwise from the top.
const FLIPS: [(u8, usize); 3] = [(FLIP_DIAGONALLY, 7), (FLIP_VERTICALLY, 2), (FLIP_HORIZONTALLY, 0)];

/// The pictures, and then their copies. `mirror` has the flips that are allowed.
pub fn with_copies(pictures: &[Picture], mirror: u8, may_turn: bool) -> Result<Vec<Picture>> {
    let is_allowed = |flips: &u8| match may_turn {
        // Two mirrorings make a turn, and turns make any mirroring from any other.
        true => flips.count_ones().is_multiple_of(2) || mirror != 0,
        false => flips & !mirror == 0,
    };
    // The order decides which copy a cell picks. It is that of the bits in Tiled's ids, which is the reverse of ours.
    let all = (0..8_u8).map(|bits| bits.reverse_bits() >> (u8::BITS - 3));
    memory::collect(
        all.filter(is_allowed).flat_map(|flips| pictures.iter().map(move |&picture| flipped(picture, flips))),
    )
}

fn flipped(mut picture: Picture, flips: u8) -> Picture {
    for (flip, axis) in FLIPS.into_iter().filter(|&(flip, _)| flips & flip != 0) {
        let around = picture.look.around.to_le_bytes();
        picture.look.around = u64::from_le_bytes(core::array::from_fn(|place| around[(2 * axis + 8 - place) % 8]));
        picture.flips = followed_by(picture.flips, flip);
    }
    picture
}

/// Rows and columns are swapped first, so doing that afterwards makes the other two flips trade places.
fn followed_by(flips: u8, flip: u8) -> u8 {
    const STRAIGHT: u8 = FLIP_HORIZONTALLY | FLIP_VERTICALLY;
    let trades = flip == FLIP_DIAGONALLY && (flips & STRAIGHT).count_ones() == 1;
    flips ^ flip ^ if trades { STRAIGHT } else { 0 }
}
