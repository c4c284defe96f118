//! Choosing instructions at run time, so that one build is fast on new processors and runs on old ones.

/// What the code being run may use.
#[derive(Clone, Copy)]
pub struct Cpu {
    #[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
    has_avx2: bool,
}

/// Runs `work`, compiled with AVX2 and bit-counting instructions if the processor has them. Only code that is inlined
/// into `work` gains, so mark the closure and what it calls `#[inline(always)]`. The results are the same either way.
#[inline(always)]
pub fn fastest<R>(work: impl FnOnce(Cpu) -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    {
        cpufeatures::new!(modern, "avx2", "bmi1", "bmi2", "popcnt");

        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn with_features<R>(work: impl FnOnce(Cpu) -> R) -> R {
            work(Cpu { has_avx2: true })
        }

        if modern::get() {
            // SAFETY: the processor has just been found to have those features.
            return unsafe { with_features(work) };
        }
    }
    work(Cpu { has_avx2: false })
}

/// Starts fetching an item that will be needed soon. The index may be out of range.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
pub fn prefetch<T>(items: &[T], index: usize) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch reads nothing and cannot fault, and every x86-64 processor has it.
    unsafe {
        core::arch::x86_64::_mm_prefetch::<{ core::arch::x86_64::_MM_HINT_T0 }>(
            items.as_ptr().wrapping_add(index).cast(),
        );
    }
}

impl Cpu {
    /// The value at each pick, or 0 for a negative one. One instruction, which the compiler does not find by itself.
    #[inline(always)]
    pub fn shuffle(self, values: &[u32; 8], picks: &[i32; 8]) -> [u32; 8] {
        #[cfg(target_arch = "x86_64")]
        if self.has_avx2 {
            use core::arch::x86_64::{_mm256_andnot_si256, _mm256_permutevar8x32_epi32, _mm256_srai_epi32};
            let (values, picks) = (bytemuck::cast(*values), bytemuck::cast(*picks));
            // SAFETY: only `fastest` sets `has_avx2`, after checking.
            return bytemuck::cast(unsafe {
                _mm256_andnot_si256(_mm256_srai_epi32::<31>(picks), _mm256_permutevar8x32_epi32(values, picks))
            });
        }
        picks.map(|pick| values[pick as usize % 8] & !(pick >> 31) as u32)
    }
}
