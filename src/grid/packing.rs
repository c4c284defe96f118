//! Between tiles and bits, 64 at a time. Level calls take the tiles as the truth, and work on bits.

use crate::sys::Cpu;

const BITS: [u32; 32] = {
    let (mut bits, mut i) = ([0; 32], 0);
    while i < 32 {
        bits[i] = 1 << i;
        i += 1;
    }
    bits
};

/// A bit for each of up to 64 tiles. Shaped so that the compiler vectorises it.
#[inline(always)]
pub fn pack<T: Copy>(tiles: &[T], test: impl Fn(T) -> bool) -> u64 {
    let half = |tiles: &[T]| {
        let bits = tiles.iter().zip(&BITS).map(|(&tile, bit)| u32::from(test(tile)).wrapping_neg() & bit);
        u64::from(bits.fold(0, |word, bit| word | bit))
    };
    #[cfg(target_feature = "simd128")]
    if let (sixteens @ [_, ..], rest) = tiles.as_chunks::<16>() {
        return sixteens.iter().rev().fold(half(rest), |word, sixteen| word << 16 | pack_sixteen(sixteen, &test));
    }
    match tiles.first_chunk::<64>() {
        Some(whole) => half(&whole[..32]) | half(&whole[32..]) << 32,
        None => {
            let (eights, rest) = tiles.as_chunks::<8>();
            eights.iter().rev().fold(half(rest), |word, eight| word << 8 | half(eight))
        }
    }
}

/// As `pack`, for a caller inside `fastest`.
#[inline(always)]
pub fn pack_on<T: Copy>(cpu: Cpu, tiles: &[T], test: impl Fn(T) -> bool) -> u64 {
    match pack_vectors(cpu, tiles, &test) {
        Some(word) => word,
        None => pack(tiles, test),
    }
}

#[inline(always)]
fn pack_vectors<T: Copy>(cpu: Cpu, tiles: &[T], test: impl Fn(T) -> bool) -> Option<u64> {
    if let ([low, high], _) = tiles.as_chunks() {
        let (low, high) = (cpu.bits_of_32(lanes(low, &test))?, cpu.bits_of_32(lanes(high, &test))?);
        return Some(u64::from(high) << 32 | u64::from(low));
    }
    // The last eight tiles cover those that are left over from the whole eights.
    let last = cpu.bits_of_8(lanes(tiles.last_chunk()?, &test))?;
    let mut word = u64::from(last) << (tiles.len() - 8);
    for (place, eight) in tiles[..tiles.len() - 1].as_chunks().0.iter().enumerate() {
        word |= u64::from(cpu.bits_of_8(lanes(eight, &test))?) << (8 * place);
    }
    Some(word)
}

/// All ones for each tile that passes.
#[inline(always)]
fn lanes<T: Copy, const N: usize>(tiles: &[T; N], test: impl Fn(T) -> bool) -> [i32; N] {
    let mut lanes = [0; N];
    for place in 0..N {
        lanes[place] = -i32::from(test(tiles[place]));
    }
    lanes
}

/// For WebAssembly, where the compiler does not find these instructions by itself.
#[cfg(target_feature = "simd128")]
#[inline(always)]
fn pack_sixteen<T: Copy>(tiles: &[T; 16], test: impl Fn(T) -> bool) -> u64 {
    use core::arch::wasm32::{i8x16_bitmask, i8x16_narrow_i16x8, i16x8_narrow_i32x4, i32x4};
    let lane = |place: usize| -i32::from(test(tiles[place]));
    let four = |first: usize| i32x4(lane(first), lane(first + 1), lane(first + 2), lane(first + 3));
    let eight = |first: usize| i16x8_narrow_i32x4(four(first), four(first + 4));
    i8x16_bitmask(i8x16_narrow_i16x8(eight(0), eight(8))).into()
}

/// For each bit of `mask`, writes `set` or `unset` to that tile, as `bits` says.
#[inline(always)]
pub fn paint(tiles: &mut [u32], mask: u64, bits: u64, set: u32, unset: u32) {
    let blend = |tiles: &mut [u32], shift: u32| {
        let (mask, bits) = ((mask >> shift) as u32, (bits >> shift) as u32);
        for (tile, &bit) in tiles.iter_mut().zip(&BITS) {
            let all_if = |word: u32| u32::from(word & bit != 0).wrapping_neg();
            *tile ^= (*tile ^ unset ^ ((set ^ unset) & all_if(bits))) & all_if(mask);
        }
    };
    match tiles.first_chunk_mut::<64>() {
        _ if mask == 0 => {}
        Some(whole) => {
            blend(&mut whole[..32], 0);
            blend(&mut whole[32..], 32);
        }
        None => {
            let (eights, rest) = tiles.as_chunks_mut::<8>();
            blend(rest, 8 * eights.len() as u32);
            for (shift, eight) in (0..).step_by(8).zip(eights) {
                blend(eight, shift);
            }
        }
    }
}
