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
    /// A bit for each lane that is all ones; the others must be 0. `None` if no instruction does that.
    #[inline(always)]
    #[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
    pub fn bits_of_8(self, lanes: [i32; 8]) -> Option<u32> {
        #[cfg(target_arch = "x86_64")]
        if self.has_avx2 {
            // SAFETY: only `fastest` sets `has_avx2`, after checking.
            return Some(unsafe { core::arch::x86_64::_mm256_movemask_ps(bytemuck::cast(lanes)) } as u32);
        }
        None
    }

    /// As `bits_of_8`, in fewer instructions than four of those.
    #[inline(always)]
    #[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
    pub fn bits_of_32(self, lanes: [i32; 32]) -> Option<u32> {
        #[cfg(target_arch = "x86_64")]
        if self.has_avx2 {
            use core::arch::x86_64::{
                __m256i, _mm256_movemask_epi8, _mm256_packs_epi16, _mm256_packs_epi32, _mm256_permutevar8x32_epi32,
            };
            let [a, b, c, d]: [__m256i; 4] = bytemuck::cast(lanes);
            // Narrowing works on each half of a vector by itself, which leaves groups of four lanes out of order.
            let order = bytemuck::cast([0, 4, 1, 5, 2, 6, 3, 7]);
            // SAFETY: only `fastest` sets `has_avx2`, after checking.
            return Some(unsafe {
                let bytes = _mm256_packs_epi16(_mm256_packs_epi32(a, b), _mm256_packs_epi32(c, d));
                _mm256_movemask_epi8(_mm256_permutevar8x32_epi32(bytes, order)) as u32
            });
        }
        None
    }

    /// The value at each pick, or 0 for a negative one. One instruction, which the compiler does not find by itself.
    #[inline(always)]
    pub fn shuffle(self, values: &[u32; 8], picks: &[i8; 8]) -> [u32; 8] {
        #[cfg(target_arch = "x86_64")]
        if self.has_avx2 {
            use core::arch::x86_64::{
                _mm_cvtsi64_si128, _mm256_andnot_si256, _mm256_cvtepi8_epi32, _mm256_permutevar8x32_epi32,
                _mm256_srai_epi32,
            };
            let (values, picks) = (bytemuck::cast(*values), bytemuck::cast(*picks));
            // SAFETY: only `fastest` sets `has_avx2`, after checking.
            return bytemuck::cast(unsafe {
                let picks = _mm256_cvtepi8_epi32(_mm_cvtsi64_si128(picks));
                _mm256_andnot_si256(_mm256_srai_epi32::<31>(picks), _mm256_permutevar8x32_epi32(values, picks))
            });
        }
        picks.map(|pick| values[pick as usize % 8] & !(pick >> 7) as u32)
    }
}
