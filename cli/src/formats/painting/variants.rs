//! Tiles that are alike, and picking among them.

/// A tile's id in its tileset, with any flips, and its weight.
#[derive(Clone, Copy, PartialEq)]
pub struct Variant {
    pub id: u32,
    pub weight: f64,
}

/// One of at least one. It depends only on the place, so that a world looks the same however it is cut up.
pub fn pick(variants: &[Variant], (x, y): (i64, i64)) -> u32 {
    if let [only] = variants {
        return only.id;
    }
    let share = mix(mix(x as u64) ^ y as u64) as f64 / u64::MAX as f64;
    let mut left = share * variants.iter().map(|variant| variant.weight).sum::<f64>();
    let picked = variants.iter().find(|variant| {
        left -= variant.weight;
        left < 0.0
    });
    picked.unwrap_or(&variants[0]).id
}

/// A step of SplitMix64, after which every bit depends on every other.
fn mix(bits: u64) -> u64 {
    let bits = bits.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
