//! grid_search_cardinal. It answers as `routes` in `benches/jobs.c` does.
//!
//! This is its plain A*. With `expand::JumpPoint`, version 0.4 runs out of memory on these maps.

use grid_search_cardinal::point_to_point::{Context, expand};
use grid_search_cardinal::{CanEnter, ICoord, Path, UCoord};
use std::time::Instant;

struct Map {
    size: UCoord,
    is_open: Vec<bool>,
}

impl CanEnter for Map {
    fn can_enter(&self, at: ICoord) -> bool {
        at.is_valid(self.size) && self.is_open[(at.y as u32 * self.size.width() + at.x as u32) as usize]
    }
}

fn numbers(file: &str) -> Vec<i32> {
    std::fs::read(file).unwrap().as_chunks().0.iter().map(|&bytes| i32::from_ne_bytes(bytes)).collect()
}

fn main() {
    let args: Vec<_> = std::env::args().collect();
    let [width, height, repeats] = [2, 3, 5].map(|at| args[at].parse::<u32>().unwrap());
    let map =
        Map { size: UCoord::new(width, height), is_open: numbers(&args[6]).iter().map(|&tile| tile > 0).collect() };
    let pairs = numbers(&args[7]);
    let (mut context, mut path) = (Context::new(map.size), Path::default());
    let mut search_all = || -> usize {
        let lengths = pairs.chunks(4).map(|ends| {
            let (from, to) = (ICoord::new(ends[0], ends[1]), ICoord::new(ends[2], ends[3]));
            context.point_to_point_search_path(expand::Sequential, &map, from, to, &mut path).unwrap();
            path.len()
        });
        lengths.sum()
    };
    let steps = search_all();
    let start = Instant::now();
    (0..repeats).for_each(|_| assert_eq!(search_all(), steps));
    println!("{} {steps} 0", start.elapsed().as_nanos() / u128::from(repeats) / (pairs.len() / 4) as u128);
}
