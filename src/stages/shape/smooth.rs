//! Cellular automata, 64 tiles to a word.

use crate::error::Result;
use crate::grid::Rect;
use crate::memory;
use crate::stages::sketch::{Sketch, Takes};
use crate::stages::{Canvas, Options, StageInfo, options, stage};
use crate::sys::fastest;

pub const STAGE: StageInfo = stage!(
    "smooth",
    "Smooths rock and floor into rounded caves, with a cellular automaton. Follow it with `connect`.",
    |canvas, options: SmoothOptions| smooth(canvas, options)
);

/// The default birth and survival: a tile becomes what most of the nine around and including it are.
const MAJORITY: (u32, u32) = (0x1e0, 0x1f0);

/// How many words are smoothed at a time: few enough that their sums stay in the nearest cache. It changes no result.
const BAND: usize = 512;

options! {
    /// An automaton's rule, in terms of how many of a tile's eight neighbours are unwalkable.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    #[repr(C)]
    pub struct SmoothOptions {
        /// What may change. By default, everything inside the map's outermost tiles.
        #[option(default = Rect::default())]
        pub area: Rect,
        /// Bit n is set if floor with n unwalkable neighbours becomes wall. 0x1e0 is 5 to 8.
        #[option(default = 0x1e0, from = 0, to = 511, refusal = Rule)]
        pub birth: u32,
        /// Bit n is set if wall with n unwalkable neighbours stays wall. 0x1f0 is 4 to 8.
        #[option(default = 0x1f0, from = 0, to = 511, refusal = Rule)]
        pub survival: u32,
        /// How many times to apply the rule.
        #[option(default = 4, from = 0, to = 1000, refusal = Generations)]
        pub generations: u32,
    }
}

pub fn smooth(canvas: &mut Canvas, options: &SmoothOptions) -> Result<()> {
    options.check()?;
    canvas.sketch(options.area, Takes::RockAndFloor, |sketch, _| apply_rule(sketch, options))
}

/// Bitwise: `unset` where `by` is 0, and `set` where it is 1.
#[inline(always)]
fn choose(by: u64, unset: u64, set: u64) -> u64 {
    unset ^ (by & (unset ^ set))
}

/// Bitwise: the ones and the twos of a + b + c.
#[inline(always)]
fn add(a: u64, b: u64, c: u64) -> (u64, u64) {
    (a ^ b ^ c, choose(a ^ b, a, c))
}

/// Bitwise: how many of the nine tiles around and including each are open, before the last carries are added in.
#[derive(Clone, Copy)]
struct OpenCount {
    one: u64,
    twos: [u64; 2],
    four: u64,
}

impl OpenCount {
    #[inline(always)]
    fn is_majority(self) -> u64 {
        let Self { one, twos: [two, other_two], four } = self;
        four & (one | two | other_two) | one & two & other_two
    }

    /// Which of `tiles` are open next, under any rule.
    #[inline(always)]
    fn look_up(self, tiles: u64, birth: u32, survival: u32) -> u64 {
        let Self { one, twos: [two, other_two], four } = self;
        let carry = two & other_two;
        let (two, four, eight) = (two ^ other_two, four ^ carry, four & carry);
        let all_unless =
            |rule: u32, walls: i32| if rule.checked_shr(walls as u32).unwrap_or(0) & 1 == 0 { !0 } else { 0 };
        let outcome = |open: i32| choose(tiles, all_unless(survival, 8 - open), all_unless(birth, 9 - open));
        let of_two = |open: i32| choose(one, outcome(open), outcome(open + 1));
        let of_four = |open: i32| choose(two, of_two(open), of_two(open + 2));
        choose(eight, choose(four, of_four(0), of_four(4)), of_two(8))
    }
}

pub fn apply_rule(sketch: &mut Sketch, options: &SmoothOptions) -> Result<()> {
    let SmoothOptions { birth, survival, generations, .. } = *options;
    fastest(
        #[inline(always)]
        |_| match (birth, survival) {
            MAJORITY => run(sketch, generations, |_, open| open.is_majority()),
            _ => run(
                sketch,
                generations,
                #[inline(always)]
                |tiles, open| open.look_up(tiles, birth, survival),
            ),
        },
    )
}

/// Treats the rows as one long run of words, so that each pass is a single loop that vectorises. What spills from one
/// row into the next lands on the ring, which never changes.
#[inline(always)]
fn run(sketch: &mut Sketch, generations: u32, next: impl Fn(u64, OpenCount) -> u64) -> Result<()> {
    let (stride, len) = (sketch.open.stride(), sketch.open.words.len());
    let (words, free) = (&mut sketch.open.words[..], &sketch.free.words[..]);
    // The sums across three tiles, for one band of words and the rows above and below it.
    let band = BAND.max(4 * stride).min(len);
    let mut sums = memory::zeroed::<u64>(2 * (band + 2 * stride))?;
    let (ones, twos) = sums.split_at_mut(band + 2 * stride);
    for _ in 0..generations {
        // A word of tiles takes no longer here than one tile does in other stages.
        sketch.cancel.check(len)?;
        let mut changed = 0;
        sum_across(words, 0, &mut ones[..2 * stride], twos);
        for first in (stride..len - stride).step_by(band) {
            let count = band.min(len - stride - first);
            sum_across(words, first + stride, &mut ones[2 * stride..][..count], &mut twos[2 * stride..]);
            let (words, free) = (&mut words[first..][..count], &free[first..][..count]);
            let (low, high) = (three_rows(ones, stride, count), three_rows(twos, stride, count));
            for i in 0..count {
                let (one, carry) = add(low[0][i], low[1][i], low[2][i]);
                let (two, four) = add(high[0][i], high[1][i], high[2][i]);
                let open = OpenCount { one, twos: [two, carry], four };
                let flips = free[i] & (words[i] ^ next(words[i], open));
                words[i] ^= flips;
                changed |= flips;
            }
            // The next band needs these as they were before this one changed.
            ones.copy_within(count..count + 2 * stride, 0);
            twos.copy_within(count..count + 2 * stride, 0);
        }
        if changed == 0 {
            break;
        }
    }
    Ok(())
}

/// For each word from `first` on, adds each tile to the two beside it.
#[inline(always)]
fn sum_across(words: &[u64], first: usize, ones: &mut [u64], twos: &mut [u64]) {
    let sum = |before: u64, word: u64, after: u64| add(word << 1 | before >> 63, word, word >> 1 | after << 63);
    let word = |index: usize| words.get(index).copied().unwrap_or(0);
    for end in [0, ones.len() - 1] {
        (ones[end], twos[end]) = sum(word((first + end).wrapping_sub(1)), word(first + end), word(first + end + 1));
    }
    for (three, (ones, twos)) in words[first..].windows(3).zip(ones[1..].iter_mut().zip(&mut twos[1..])) {
        (*ones, *twos) = sum(three[0], three[1], three[2]);
    }
}

#[inline(always)]
fn three_rows(words: &[u64], stride: usize, count: usize) -> [&[u64]; 3] {
    [&words[..count], &words[stride..][..count], &words[2 * stride..][..count]]
}
