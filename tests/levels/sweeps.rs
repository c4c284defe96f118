//! Checks seeded samples of every built-in recipe.

use crate::case::{Case, FURNISHED};
use drunkard::Recipe;
use std::collections::BTreeMap;

const USUAL_SIZES: [(usize, usize); 3] = [(79, 29), (80, 24), (80, 50)];
const LARGEST_SIDE: usize = 1024;
/// Of a thin map. It is long enough for several districts.
const LONG_SIDE: usize = 250;
const DEPTHS_BEYOND_THE_LAST: [usize; 2] = [13, 100];

pub fn seeds() -> u64 {
    std::env::var("DRUNKARD_SEEDS").map_or(20, |count| count.parse().expect("DRUNKARD_SEEDS must be a number"))
}

/// SplitMix64.
struct Dice(u64);

impl Dice {
    fn roll(&mut self, low: usize, high: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        low + (mixed ^ (mixed >> 31)) as usize % (high - low + 1)
    }

    /// Half the time, next to the outer wall.
    fn coordinate(&mut self, side: usize) -> usize {
        [1, side - 2].get(self.roll(0, 3)).copied().unwrap_or_else(|| self.roll(1, side - 2))
    }
}

fn min_size(recipe: &str) -> (usize, usize) {
    let recipe = Recipe::built_in(recipe).unwrap();
    let list = recipe.text().lines().find_map(|line| line.strip_prefix("min_size = [")).unwrap();
    let mut sides = list.split([',', ']']).map(|side| side.trim().parse().unwrap());
    (sides.next().unwrap(), sides.next().unwrap())
}

fn sample(recipe: &'static str, bodies: bool, up: bool) -> Vec<Case> {
    let stream = recipe.bytes().map(u64::from).sum::<u64>() * 4 + u64::from(bodies) * 2 + u64::from(up);
    let (least_width, least_height) = min_size(recipe);
    let usual = USUAL_SIZES.into_iter().flat_map(|size| (0..seeds()).map(move |seed| (size, seed)));
    let smallest = (0..4 + seeds() / 10).map(|seed| ((least_width, least_height), seed));
    let mut dice = Dice(stream);
    let random = (0..4 + seeds() / 50).map(|seed| {
        let most = if dice.roll(0, 19) == 0 { LARGEST_SIDE } else { [64, 128, 200][dice.roll(0, 2)] };
        ((dice.roll(least_width, most.max(least_width)), dice.roll(least_height, most.max(least_height))), seed)
    });
    let case = |(size, seed): ((usize, usize), u64)| {
        let mut dice = Dice((stream << 48) ^ ((size.1 as u64) << 32) ^ seed);
        let (depth, body) = (dice.roll(1, 12), if bodies { dice.roll(2, 3) } else { 1 });
        Case { recipe, size, seed, depth, body, up: up.then(|| (dice.coordinate(size.0), dice.coordinate(size.1))) }
    };
    usual.chain(smallest).chain(random).map(case).collect()
}

fn assert_good(cases: impl Iterator<Item = Case>) {
    let mut counts: BTreeMap<(&str, String), usize> = BTreeMap::new();
    let mut list = String::new();
    for case in cases {
        let found = case.flaws().unwrap_or_else(|error| {
            list += &format!("{error}\n");
            vec!["RunError".into()]
        });
        for flaw in found {
            list += &format!("{case}: {flaw}\n");
            *counts.entry((case.recipe, flaw)).or_default() += 1;
        }
    }
    assert!(list.is_empty(), "\n{list}\n{counts:?}");
}

fn sweep(bodies: bool, up: bool) {
    assert_good(Recipe::built_in_names().flat_map(|recipe| sample(recipe, bodies, up)));
}

#[test]
fn levels_are_good() {
    sweep(false, false);
}

#[test]
fn levels_are_good_for_large_bodies() {
    sweep(true, false);
}

#[test]
fn levels_are_good_with_given_up_stairs() {
    sweep(false, true);
}

#[test]
fn levels_are_good_for_large_bodies_with_given_up_stairs() {
    sweep(true, true);
}

#[test]
fn furnished_levels_are_good_at_every_depth_on_small_and_thin_maps() {
    for (recipe, _) in FURNISHED {
        let (width, height) = min_size(recipe);
        let sizes = [(width, height), (LONG_SIDE, height), (width, LONG_SIDE)];
        for depth in (1..=12).chain(DEPTHS_BEYOND_THE_LAST) {
            let seeds = 0..seeds().div_ceil(20);
            let cases = |seed| sizes.map(|size| Case { recipe, size, seed, depth, body: 1, up: None });
            assert_good(seeds.flat_map(cases));
        }
    }
}

#[test]
fn too_small_a_map_is_told_the_smallest_size() {
    for recipe in Recipe::built_in_names() {
        let (width, height) = min_size(recipe);
        for size in [(width - 1, height), (width, height - 1)] {
            let error = Case { recipe, size, seed: 0, depth: 1, body: 1, up: None }.run().err().expect(recipe);
            assert!(error.to_string().contains(&format!("{width}x{height}")), "{recipe}: {error}");
        }
    }
}
