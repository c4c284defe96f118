//! Mazes: a depth-first walk over every other tile.

use crate::error::{Error, Result};
use crate::grid::{Ones, Rect};
use crate::memory::{self, Grow};
use crate::rng::Rng;
use crate::stages::sketch::{Sketch, Takes};
use crate::stages::{Canvas, Options, StageInfo, options, stage};
use alloc::vec::Vec;

pub const STAGE: StageInfo = stage!(
    "carve_maze",
    "Fills the solid rock with a maze, keeping a wall between it and earlier floor.",
    |canvas, options: MazeOptions| carve_maze(canvas, options)
);

options! {
    /// How to carve a maze.
    #[derive(Clone, Copy, Debug, PartialEq)]
    #[repr(C)]
    pub struct MazeOptions {
        /// Where the maze goes. It fits exactly if the width and the height are odd. By default, everything inside the
        /// map's outermost tiles.
        #[option(default = Rect::default())]
        pub area: Rect,
        /// The share of dead ends that are joined to a neighbour, making loops.
        #[option(default = 0.0, from = 0, to = 1, refusal = DeadEnds)]
        pub braid: f64,
        /// The share of dead ends that are filled in back to their junction. This and `braid` may add up to at most 1.
        #[option(default = 0.0, from = 0, to = 1, refusal = DeadEnds)]
        pub prune: f64,
    }

    fn check_together(&self) -> Result<()> {
        Error::DeadEnds.unless(self.braid + self.prune <= 1.0)
    }
}

pub fn carve_maze(canvas: &mut Canvas, options: &MazeOptions) -> Result<u32> {
    options.check()?;
    canvas.sketch(options.area, Takes::Rock, |sketch, rng| carve(sketch, rng, options))
}

/// A cell's low bits are its passages: left, up, down and right, so that way `i` is opposite way `3 - i`.
const PASSAGES: u8 = 15;
const UNVISITED: u8 = 16;
const IN_MAZE: u8 = 32;
const JUNCTION: u8 = 64;

/// The ways in each set of them, repeated to a length that 1, 2, 3 and 4 all divide. Maps depend on that length.
static WAYS: [[u8; 12]; 16] = {
    let (mut ways, mut set) = ([[0; 12]; 16], 1);
    while set < 16 {
        let (mut slot, mut way) = (0, 0);
        while slot < 12 {
            ways[set][slot] = way;
            slot += set >> way & 1;
            way = (way + 1) % 4;
        }
        set += 1;
    }
    ways
};

pub fn carve(sketch: &mut Sketch, rng: &mut Rng, options: &MazeOptions) -> Result<u32> {
    let mut maze = Maze::in_rock(sketch)?;
    let (mut count, mut trail) = (0, Vec::new());
    for start in 0..maze.cells.len() {
        if maze.cells[start] & UNVISITED != 0 {
            maze.grow(rng, start, &mut trail)?;
            count += 1;
        }
    }
    if options.braid + options.prune > 0.0 {
        maze.treat_dead_ends(rng, options)?;
    }
    maze.draw(sketch);
    Ok(count)
}

/// The cell in column `i` and row `j`, both from 1, is the tile (2i - 1, 2j - 1). An unused ring surrounds them.
struct Maze {
    cells: Vec<u8>,
    width: usize,
}

impl Maze {
    fn in_rock(sketch: &Sketch) -> Result<Self> {
        let (inside, whole) = (sketch.inside(), sketch.open.whole());
        let (width, height) = (inside.width.div_ceil(2) as usize + 2, inside.height.div_ceil(2) as usize + 2);
        let mut cells = memory::zeroed::<u8>(width * height)?;
        let mut obstacles = sketch.free.try_clone()?;
        obstacles.set_rect(inside);
        obstacles.combine(&sketch.free, |inside, free| inside & !free);
        obstacles.combine(&sketch.open, |locked, open| locked | open);
        for (y, row) in inside.rows().step_by(2).zip(cells.chunks_mut(width).skip(1)) {
            for (x, cells) in whole.columns().step_by(64).zip(row[1..width - 1].chunks_mut(32)) {
                let near = |dx: i32| (y - 1..=y + 1).fold(0, |near, y| near | obstacles.bits_from(x + dx, y));
                let is_blocked = near(-1) | near(0) | near(1);
                for (i, cell) in cells.iter_mut().enumerate() {
                    *cell = if is_blocked >> (2 * i + 1) & 1 == 0 { UNVISITED | IN_MAZE } else { 0 };
                }
            }
        }
        Ok(Self { cells, width })
    }

    #[inline(always)]
    fn neighbours(&self, cell: usize) -> [usize; 4] {
        [cell - 1, cell - self.width, cell + self.width, cell + 1]
    }

    /// The ways that lead to a cell with `flag`.
    #[inline(always)]
    fn ways_to(&self, cell: usize, flag: u8) -> u8 {
        self.neighbours(cell).iter().rev().fold(0, |ways, &next| ways << 1 | u8::from(self.cells[next] & flag != 0))
    }

    /// Opens or closes the passage on one side of a cell, and returns the cell beyond it.
    #[inline(always)]
    fn toggle(&mut self, cell: usize, way: u8) -> usize {
        let next = self.neighbours(cell)[usize::from(way & 3)];
        self.cells[cell] ^= 1 << way;
        self.cells[next] ^= 8 >> way;
        next
    }

    #[inline(always)]
    fn pick(rng: &mut Rng, ways: u8) -> u8 {
        WAYS[usize::from(ways & PASSAGES)][rng.below(12) as usize]
    }

    fn grow(&mut self, rng: &mut Rng, mut cell: usize, trail: &mut Vec<u32>) -> Result<()> {
        loop {
            self.cells[cell] &= !UNVISITED;
            let ways = self.ways_to(cell, UNVISITED);
            if ways != 0 {
                trail.try_push(cell as u32)?;
                cell = self.toggle(cell, Self::pick(rng, ways));
            } else {
                let Some(back) = trail.pop() else { return Ok(()) };
                cell = back as usize;
            }
        }
    }

    fn is_dead_end(&self, cell: usize) -> bool {
        (self.cells[cell] & PASSAGES).is_power_of_two()
    }

    fn treat_dead_ends(&mut self, rng: &mut Rng, options: &MazeOptions) -> Result<()> {
        let mut to_prune = Vec::new();
        for cell in memory::collect((0..self.cells.len() as u32).filter(|&cell| self.is_dead_end(cell as usize)))? {
            let (cell, fate) = (cell as usize, rng.uniform());
            let walls = self.ways_to(cell, IN_MAZE) & !self.cells[cell];
            if fate < options.braid && self.is_dead_end(cell) && walls != 0 {
                self.toggle(cell, Self::pick(rng, walls));
            } else if fate >= options.braid && fate < options.braid + options.prune {
                to_prune.try_push(cell as u32)?;
            }
        }
        // Noted first, or pruning one branch would let the next run on through the junction.
        self.cells.iter_mut().for_each(|cell| *cell |= JUNCTION * u8::from(Ones((*cell & PASSAGES).into()).len() > 2));
        for mut cell in to_prune.into_iter().map(|cell| cell as usize) {
            while self.is_dead_end(cell) && self.cells[cell] & JUNCTION == 0 {
                self.cells[cell] &= !IN_MAZE;
                cell = self.toggle(cell, self.cells[cell].trailing_zeros() as u8);
            }
        }
        Ok(())
    }

    fn draw(&self, sketch: &mut Sketch) {
        for (y, row) in sketch.inside().rows().step_by(2).zip(self.cells.chunks(self.width).skip(1)) {
            for (word, cells) in row[1..self.width - 1].chunks(32).enumerate() {
                // Each cell draws itself, and its passages to the left and upward.
                let (mut level, mut above) = (0, 0);
                for &cell in cells.iter().rev() {
                    level = level << 2 | u64::from(cell & IN_MAZE != 0) << 1 | u64::from(cell & 1);
                    above = above << 2 | u64::from(cell & 2);
                }
                sketch.open.row_mut(y)[word] |= level;
                sketch.open.row_mut(y - 1)[word] |= above;
            }
        }
    }
}
