//! The checker's own picture of a level. A place is an index into its tiles.

#[derive(Clone, Copy, PartialEq)]
pub enum Tile {
    Solid,
    Floor,
    Door,
    Secret,
    Gate,
    Up,
    Down,
}

pub struct Thing {
    pub kind: String,
    pub id: u64,
    pub at: usize,
}

pub struct Level {
    pub width: usize,
    pub tiles: Vec<Tile>,
    pub things: Vec<Thing>,
}

impl Level {
    pub fn places(&self) -> std::ops::Range<usize> {
        0..self.tiles.len()
    }

    /// With a ring of wall round it, since a stage may dig to the edge and the solver needs one.
    pub fn walled(self) -> Self {
        let width = self.width + 2;
        let moved = |at: usize| (at / self.width + 1) * width + at % self.width + 1;
        let mut tiles = vec![Tile::Solid; width * (self.tiles.len() / self.width + 2)];
        self.places().for_each(|at| tiles[moved(at)] = self.tiles[at]);
        let things = self.things.iter().map(|thing| Thing { kind: thing.kind.clone(), at: moved(thing.at), ..*thing });
        Self { width, tiles, things: things.collect() }
    }

    pub fn all(&self, tile: Tile) -> Vec<usize> {
        self.places().filter(|&at| self.tiles[at] == tile).collect()
    }

    pub fn walkable(&self, at: usize) -> bool {
        self.tiles[at] != Tile::Solid
    }

    pub fn is_door(&self, at: usize) -> bool {
        matches!(self.tiles[at], Tile::Door | Tile::Secret | Tile::Gate)
    }

    /// Walkable, and no kind of door.
    pub fn is_open(&self, at: usize) -> bool {
        self.walkable(at) && !self.is_door(at)
    }

    pub fn on_edge(&self, at: usize) -> bool {
        at < self.width || at + self.width >= self.tiles.len() || [0, self.width - 1].contains(&(at % self.width))
    }

    /// The neighbours of a place that is not on the edge.
    pub fn four(&self, at: usize) -> [usize; 4] {
        [at - 1, at + 1, at - self.width, at + self.width]
    }

    /// As `four`, with the diagonals.
    pub fn eight(&self, at: usize) -> [usize; 8] {
        let (above, below) = (at - self.width, at + self.width);
        [above - 1, above, above + 1, at - 1, at + 1, below - 1, below, below + 1]
    }

    /// Groups the places that are `inside`. Those on the edge join a group but do not extend it.
    pub fn regions<const N: usize>(
        &self,
        neighbours: fn(&Self, usize) -> [usize; N],
        inside: impl Fn(usize) -> bool,
    ) -> Vec<Vec<usize>> {
        let mut seen = vec![false; self.tiles.len()];
        let mut regions = Vec::new();
        for start in self.places() {
            if seen[start] || !inside(start) || self.on_edge(start) {
                continue;
            }
            seen[start] = true;
            let (mut region, mut stack) = (vec![start], vec![start]);
            while let Some(at) = stack.pop() {
                for next in neighbours(self, at).into_iter().filter(|&next| inside(next)) {
                    if self.on_edge(next) {
                        region.push(next);
                    } else if !std::mem::replace(&mut seen[next], true) {
                        region.push(next);
                        stack.push(next);
                    }
                }
            }
            regions.push(region);
        }
        regions
    }
}
