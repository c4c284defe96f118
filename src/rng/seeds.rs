//! Making unrelated seeds from related numbers.

/// SplitMix64's step: a bijection in which every input bit affects every output bit.
pub const fn mix(value: u64) -> u64 {
    let mut z = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    z = (z ^ z >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ z >> 31
}

/// A seed for one floor of a game. Floors of one game never share a seed, and none depends on another being made.
pub fn derive_seed(game_seed: u32, floor: u32) -> u32 {
    // A keyed bijection of the floor, so that no game's floors are another's shifted along.
    scramble(floor, mix(game_seed.into()))
}

/// Two rounds of MurmurHash3's finaliser, each after adding half of the key.
#[inline(always)]
pub fn scramble(value: u32, key: u64) -> u32 {
    [key as u32, (key >> 32) as u32].into_iter().fold(value, |value, key| {
        let value = value.wrapping_add(key);
        let value = (value ^ value >> 16).wrapping_mul(0x85eb_ca6b);
        let value = (value ^ value >> 13).wrapping_mul(0xc2b2_ae35);
        value ^ value >> 16
    })
}
