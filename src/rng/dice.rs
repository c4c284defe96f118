//! A short run of numbers from a key, for choices that must not depend on what was drawn before.

pub struct Dice(u64);

impl Dice {
    pub fn new(key: u64) -> Self {
        Self(super::mix(key))
    }

    #[inline(always)]
    pub fn bits(&mut self) -> u32 {
        self.0 = self.0.wrapping_mul(0x5851_f42d_4c95_7f2d).wrapping_add(0x1405_7b7e_f767_814f);
        (self.0 >> 32) as u32
    }

    #[inline(always)]
    pub fn below(&mut self, count: u32) -> u32 {
        ((u64::from(self.bits()) * u64::from(count)) >> 32) as u32
    }

    /// From `-reach` to `reach`.
    pub fn within(&mut self, reach: i32) -> i32 {
        self.below(2 * reach as u32 + 1) as i32 - reach
    }

    #[inline(always)]
    pub fn uniform(&mut self) -> f64 {
        f64::from(self.bits()) / 4_294_967_296.0
    }
}
