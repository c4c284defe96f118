//! Between tiles and bits. Level calls take the tiles as the truth, and work on bits.

use super::{BitGrid, Map, Point, Rect};
use crate::Result;
use crate::sys::fastest;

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
pub fn pack(tiles: &[u32], test: impl Fn(u32) -> bool) -> u64 {
    let half = |tiles: &[u32]| {
        let bits = tiles.iter().zip(&BITS).map(|(&tile, bit)| u32::from(test(tile)).wrapping_neg() & bit);
        u64::from(bits.fold(0, |word, bit| word | bit))
    };
    match tiles.first_chunk::<64>() {
        Some(whole) => half(&whole[..32]) | half(&whole[32..]) << 32,
        None => {
            let (eights, rest) = tiles.as_chunks::<8>();
            eights.iter().rev().fold(half(rest), |word, eight| word << 8 | half(eight))
        }
    }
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

impl Map<'_> {
    /// The tiles of `rect` that pass `test`. It may reach one tile off the map, where none do.
    pub fn bits_where(&self, rect: Rect, test: impl Fn(u32) -> bool) -> Result<BitGrid> {
        self.scan(rect, test, |_| false).map(|(bits, _)| bits)
    }

    /// The walkable tiles of `rect`, and whether any of its tiles is notable: one pass, where there is seldom any.
    pub fn walkable_noting(&self, rect: Rect, is_notable: impl Fn(u32) -> bool) -> Result<(BitGrid, bool)> {
        let threshold = self.threshold;
        self.scan(rect, move |tile| tile >= threshold, is_notable)
    }

    fn scan(
        &self,
        rect: Rect,
        test: impl Fn(u32) -> bool,
        is_notable: impl Fn(u32) -> bool,
    ) -> Result<(BitGrid, bool)> {
        let mut bits = BitGrid::new(rect.width, rect.height)?;
        let mut notable = 0;
        let on_map = self.whole().overlap(rect);
        fastest(
            #[inline(always)]
            |_| {
                for y in on_map.rows().take_while(|_| on_map.width > 0) {
                    let row = bits.row_mut(y - rect.y);
                    let tiles = &self.tiles[self.index(Point::new(on_map.x, y))..][..on_map.width as usize];
                    for (word, tiles) in row.iter_mut().zip(tiles.chunks(64)) {
                        *word = pack(tiles, &test);
                    }
                    notable |= tiles.iter().fold(0, |any, &tile| any | u32::from(is_notable(tile)).wrapping_neg());
                    if rect.x < 0 {
                        let mut carry = 0;
                        row.iter_mut().for_each(|word| (*word, carry) = (*word << 1 | carry, *word >> 63));
                    }
                }
            },
        );
        Ok((bits, notable != 0))
    }

    pub fn walkable_in(&self, rect: Rect) -> Result<BitGrid> {
        let threshold = self.threshold;
        self.bits_where(rect, move |tile| tile >= threshold)
    }

    pub fn walkable(&self) -> Result<BitGrid> {
        self.walkable_in(self.whole())
    }

    #[inline(always)]
    pub fn is_walkable(&self, point: Point) -> bool {
        self.whole().contains(point) && self.tiles[self.index(point)] >= self.threshold
    }

    pub fn count_walkable(&self) -> usize {
        self.tiles.iter().filter(|&&tile| tile >= self.threshold).count()
    }
}
