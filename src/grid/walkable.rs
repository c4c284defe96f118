//! Between tiles and bits. Level calls take the tiles as the truth, and work on bits.

use super::{BitGrid, Map, Point, Rect};
use crate::Result;

/// A bit for each of up to 64 tiles. Shaped so that the compiler vectorises it.
#[inline(always)]
fn pack(tiles: &[u32], test: impl Fn(u32) -> bool) -> u64 {
    let mut flags = [0u8; 64];
    let mut fill = |tiles: &[u32]| flags.iter_mut().zip(tiles).for_each(|(flag, &tile)| *flag = test(tile).into());
    match tiles.first_chunk::<64>() {
        Some(whole) => fill(whole),
        None => fill(tiles),
    }
    let gather = |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    flags.as_chunks().0.iter().rev().fold(0, |word, eight| word << 8 | gather(eight))
}

/// For each bit of `mask`, writes `set` or `unset` to that tile, as `bits` says.
#[inline(always)]
pub fn paint(tiles: &mut [u32], mask: u64, bits: u64, set: u32, unset: u32) {
    const BITS: [u32; 32] = {
        let (mut bits, mut i) = ([0; 32], 0);
        while i < 32 {
            bits[i] = 1 << i;
            i += 1;
        }
        bits
    };
    let blend = |tiles: &mut [u32], shift: u32| {
        let (mask, bits) = ((mask >> shift) as u32, (bits >> shift) as u32);
        for (tile, bit) in tiles.iter_mut().zip(BITS) {
            let all_if = |word: u32| u32::from(word & bit == bit).wrapping_neg();
            *tile ^= (*tile ^ unset ^ ((set ^ unset) & all_if(bits))) & all_if(mask);
        }
    };
    match tiles.first_chunk_mut::<64>() {
        _ if mask == 0 => {}
        Some(whole) => {
            blend(&mut whole[..32], 0);
            blend(&mut whole[32..], 32);
        }
        None => tiles.chunks_mut(32).zip([0, 32]).for_each(|(half, shift)| blend(half, shift)),
    }
}

impl Map<'_> {
    /// The tiles of `rect` that pass `test`. It may reach one tile off the map, where none do.
    #[inline(always)]
    pub fn bits_where(&self, rect: Rect, test: impl Fn(u32) -> bool) -> Result<BitGrid> {
        let mut bits = BitGrid::new(rect.width, rect.height)?;
        let whole = self.whole();
        let (left, right) = (rect.x.max(0), rect.columns().end.min(whole.width as i32));
        for y in (rect.y.max(0)..rect.rows().end.min(whole.height as i32)).take_while(|_| left < right) {
            let tiles = &self.tiles[self.index(Point::new(left, y))..][..(right - left) as usize];
            let row = bits.row_mut(y - rect.y);
            row.iter_mut().zip(tiles.chunks(64)).for_each(|(word, tiles)| *word = pack(tiles, &test));
            if rect.x < 0 {
                let mut carry = 0;
                row.iter_mut().for_each(|word| (*word, carry) = (*word << 1 | carry, *word >> 63));
            }
        }
        Ok(bits)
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

    /// Makes the opened tiles the walkable ones, row by row, and drops the marks.
    pub fn adopt(&mut self) {
        let (tiles, threshold) = (&*self.tiles, self.threshold);
        self.ledger.adopt(|opened| {
            let words = opened.words_mut().iter_mut().zip(tiles.chunks(64));
            words.fold(0, |count, (bytes, tiles)| {
                let word = pack(tiles, |tile| tile >= threshold);
                *bytes = word.to_le_bytes();
                count + word.count_ones() as usize
            })
        });
    }
}
