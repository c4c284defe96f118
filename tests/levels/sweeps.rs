//! Checks seeded samples of every built-in recipe.

use crate::case::Case;
use crate::flaws;
use drunkard::Recipe;
use std::collections::BTreeMap;

const USUAL_SIZES: [(usize, usize); 3] = [(79, 29), (80, 24), (80, 50)];
const LARGEST_SIDE: usize = 1024;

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

fn sweep(bodies: bool, up: bool) {
    let (mut counts, mut list) = (String::new(), String::new());
    for recipe in Recipe::built_in_names() {
        let cases = sample(recipe, bodies, up);
        let mut failures: BTreeMap<String, Vec<String>> = BTreeMap::new();
        let mut note = |kind: String, line: String| failures.entry(kind).or_default().push(line);
        for case in &cases {
            match case.run().map(|level| flaws::find(&level, case.demands())) {
                Ok(found) => found.iter().for_each(|flaw| note(format!("{flaw:?}"), format!("{case}: {flaw:?}\n"))),
                Err(error) => note("RunError".into(), format!("{case}: {error}\n")),
            }
        }
        for (kind, lines) in failures {
            counts += &format!("{recipe}: {kind} in {} of {}\n", lines.len(), cases.len());
            list += &lines.concat();
        }
    }
    assert!(list.is_empty(), "\n{list}\n{counts}");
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
fn too_small_a_map_is_told_the_smallest_size() {
    for recipe in Recipe::built_in_names() {
        let (width, height) = min_size(recipe);
        for size in [(width - 1, height), (width, height - 1)] {
            let error = Case { recipe, size, seed: 0, depth: 1, body: 1, up: None }.run().err().expect(recipe);
            assert!(error.to_string().contains(&format!("{width}x{height}")), "{recipe}: {error}");
        }
    }
}
