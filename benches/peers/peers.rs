//! The Rust peers. `peers JOB WIDTH HEIGHT SEED REPEATS [TILES]` answers as `benches/jobs.c` does.

use mapgen::{MapBuffer, MapFilter, filter::BspInterior};
use rand::{SeedableRng, rngs::StdRng};
use std::time::Instant;
use terrain_forge::algorithms::{CellularAutomata, CellularConfig, DrunkardConfig, DrunkardWalk, Maze};
use terrain_forge::spatial::{PathfindingConstraints, dijkstra_map};
use terrain_forge::{Algorithm, Grid, Tile};

fn timed<T>(job: impl FnOnce() -> T) -> (u128, T) {
    let start = Instant::now();
    let outcome = std::hint::black_box(job());
    (start.elapsed().as_nanos(), outcome)
}

fn main() {
    let args: Vec<_> = std::env::args().collect();
    let [width, height, seed, repeats] = [2, 3, 4, 5].map(|at| args[at].parse::<usize>().unwrap());
    let mut input = Grid::<Tile>::new(width, height);
    for (index, tile) in args.get(6).map_or(vec![], |path| std::fs::read(path).unwrap()).chunks(4).enumerate() {
        input.set((index % width) as i32, (index / width) as i32, if tile[0] > 0 { Tile::Floor } else { Tile::Wall });
    }
    let carve = |algorithm: &dyn Algorithm<Tile>, seed: u64| {
        let mut grid = Grid::new(width, height);
        (timed(|| algorithm.generate(&mut grid, seed)).0, [grid.count(Tile::is_floor) as f64, 0.0])
    };

    let (mut nanoseconds, mut figures) = (0, [0.0; 2]);
    for turn in 0..=repeats {
        let seed = (seed + turn).wrapping_sub(1) as u64;
        let (time, more) = match &*args[1] {
            "cave" => {
                carve(&DrunkardWalk::new(DrunkardConfig { floor_percent: 0.4, max_iterations: usize::MAX }), seed)
            }
            "maze" => carve(&Maze::default(), seed),
            "rule" => {
                let config =
                    CellularConfig { initial_floor_chance: 0.5, iterations: 10, birth_limit: 6, death_limit: 3 };
                carve(&CellularAutomata::new(config), seed)
            }
            "bsp" => {
                let (mut rng, blank) = (StdRng::seed_from_u64(seed), MapBuffer::new(width, height));
                let (time, map) = timed(|| BspInterior::new().modify_map(&mut rng, &blank));
                (time, [map.walkables.iter().filter(|&&open| open).count() as f64, map.rooms.len() as f64])
            }
            "distances" => {
                let (x, y, _) = input.iter().find(|(_, _, tile)| tile.is_floor()).unwrap();
                let movement_cost = [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|step| (step, 1.0)).into();
                let constraints = PathfindingConstraints { movement_cost, blocked_cells: vec![] };
                let (time, map) = timed(|| dijkstra_map(&input, &[(x, y)], &constraints));
                (
                    time,
                    [
                        input.iter().map(|(x, y, _)| f64::from(map.get(x, y))).filter(|steps| steps.is_finite()).sum(),
                        0.0,
                    ],
                )
            }
            job => panic!("no job {job}"),
        };
        // The first turn is a warm-up.
        if turn > 0 {
            nanoseconds += time;
            figures = [0, 1].map(|i| figures[i] + more[i]);
        }
    }
    println!("{} {} {}", nanoseconds / repeats as u128, figures[0] / repeats as f64, figures[1] / repeats as f64);
}
