//! Wave function collapse by the Rust peers. `imitators PEER WIDTH HEIGHT SEED MAPS EXAMPLE` answers as
//! `benches/imitate.c` does.

use rand::{SeedableRng, rngs::StdRng};
use std::num::NonZeroU32;
use std::time::Instant;
use terrain_forge::Tile;
use terrain_forge::algorithms::{Wfc, WfcConfig, WfcPatternExtractor};
use wfc::EnumerateCompatiblePatternWeights::CompatiblePatternsWithWeights;
use wfc::overlapping::OverlappingPatterns;
use wfc::{PatternId, RunOwn, Size, WaveCellRef, wrap::WrapNone};

const WINDOW: u32 = 3;

/// A cell's first pattern, and whether it has others.
fn first_choice(cell: WaveCellRef) -> (PatternId, bool) {
    let CompatiblePatternsWithWeights(mut choices) = cell.enumerate_compatible_pattern_weights() else {
        panic!("every pattern has a weight")
    };
    let (pattern, weight) = choices.next().unwrap();
    (pattern, weight < cell.sum_compatible_pattern_weight())
}

/// The crate wraps the example, which adds only windows of wall to one that is padded.
fn by_wfc(example: &[&[u8]], size: Size, seed: u64) -> Vec<u8> {
    let example_size = Size::new(example[0].len() as u32, example.len() as u32);
    let grid = grid_2d::Grid::new_fn(example_size, |at| example[at.y as usize][at.x as usize]);
    let patterns = OverlappingPatterns::new_all_orientations(grid, NonZeroU32::new(WINDOW).unwrap());
    let (stats, mut rng) = (patterns.global_stats(), StdRng::seed_from_u64(seed));
    let mut run = RunOwn::new_wrap(size, &stats, WrapNone, &mut rng);
    loop {
        if run.collapse(&mut rng).is_err() {
            continue;
        }
        // Now and then it leaves cells undecided. Unless two touch, any choice fits, which spares it another attempt.
        let choices: Vec<_> = run.wave_cell_ref_iter().map(first_choice).collect();
        let is_undecided = |index: usize| choices.get(index).is_some_and(|&(_, has_others)| has_others);
        let below = size.width() as usize;
        if !(0..choices.len()).any(|at| is_undecided(at) && (is_undecided(at + 1) || is_undecided(at + below))) {
            return choices.iter().map(|&(pattern, _)| *patterns.pattern_top_left_value(pattern)).collect();
        }
        run.borrow_mut().reset(&mut rng);
    }
}

/// It has no doors or reflections, and does not report failure. Its backtracking would copy the wave at every choice.
fn by_terrain_forge(example: &[&[u8]], size: Size, seed: u64) -> Vec<u8> {
    let mut grid = terrain_forge::Grid::new(example[0].len(), example.len());
    for (y, row) in (0..).zip(example) {
        for (x, &glyph) in (0..).zip(*row) {
            grid.set(x, y, if glyph == b'#' { Tile::Wall } else { Tile::Floor });
        }
    }
    let patterns = WfcPatternExtractor::extract_patterns(&grid, WINDOW as usize);
    let mut map = terrain_forge::Grid::new(size.width() as usize, size.height() as usize);
    let config = WfcConfig { enable_backtracking: false, ..WfcConfig::default() };
    Wfc::new(config).generate_with_patterns(&mut map, patterns, seed);
    map.iter().map(|(_, _, tile)| if tile.is_floor() { b'.' } else { b'#' }).collect()
}

fn main() {
    let args: Vec<_> = std::env::args().collect();
    let [width, height, seed, maps] = [2, 3, 4, 5].map(|at| args[at].parse::<u32>().unwrap());
    let example: Vec<_> = args[6].lines().map(str::as_bytes).collect();
    let imitate = match &*args[1] {
        "wfc" => by_wfc,
        "terrain-forge" => by_terrain_forge,
        peer => panic!("no peer {peer}"),
    };
    for seed in seed..seed + maps {
        let start = Instant::now();
        let map = imitate(&example, Size::new(width, height), seed.into());
        println!("{} {}", start.elapsed().as_nanos(), String::from_utf8(map).unwrap());
    }
}
