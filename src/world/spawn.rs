//! Finding floor to start on.
//!
//! Away from the world's limits any floor will do. Beside them, a passage may join the rest only by way of tiles that
//! lie beyond, so the floor there is traced back to tiles that are surely joined.

use super::patch::PATCH;
use super::{WORLD_LIMIT, World, WorldPoint};
use crate::error::{Error, Result};
use crate::grid::Ones;

/// The side of the square that is traced, in patches: well over twice the furthest that a passage can stray.
const PATCHES: usize = 4;
const SIDE: usize = PATCHES * PATCH;

/// Small enough for the stack, so a world never allocates.
type Square = [[u64; PATCHES]; SIDE];

impl World {
    /// The nearest floor tile that is joined to the rest of the world. Away from its limits, that is one of the 64x64
    /// tiles around the position.
    pub fn spawn_near(&self, position: WorldPoint) -> Result<WorldPoint> {
        let corner = corner_around(position.checked()?, PATCH);
        let patch = self.patch(corner, PATCH as u32, PATCH as u32);
        let rows = patch.open.into_iter().zip(patch.doors).map(|(open, doors)| [open & !doors]);
        let spawn = nearest(position, corner, rows).ok_or(Error::NoFloor)?;
        if self.is_inland(spawn.x) && self.is_inland(spawn.y) {
            return Ok(spawn);
        }

        let corner = corner_around(position, SIDE);
        let floor = self.joined_floor(corner);
        let (x, y) = ((spawn.x - corner.x) as usize, (spawn.y - corner.y) as usize);
        if floor[y][x / PATCH] >> (x % PATCH) & 1 != 0 {
            return Ok(spawn);
        }
        nearest(position, corner, floor.into_iter()).ok_or(Error::NoFloor)
    }

    /// Whether the ways from tiles in this row or column stay within the limits.
    fn is_inland(&self, at: i64) -> bool {
        let reach = self.lattice.reach();
        (reach - WORLD_LIMIT..WORLD_LIMIT - reach).contains(&at)
    }

    #[cold]
    fn joined_floor(&self, corner: WorldPoint) -> Square {
        let [mut open, mut doors, mut joined] = [[[0; PATCHES]; SIDE]; 3];
        for word in 0..PATCHES {
            let left = corner.x + (word * PATCH) as i64;
            let inland = (0..PATCH).fold(0, |bits, x| bits | u64::from(self.is_inland(left + x as i64)) << x);
            for top in (0..SIDE).step_by(PATCH) {
                let patch = self.patch(WorldPoint::new(left, corner.y + top as i64), PATCH as u32, PATCH as u32);
                for (y, row) in (top..).zip(0..PATCH) {
                    open[y][word] = patch.open[row];
                    doors[y][word] = patch.doors[row];
                    joined[y][word] = if self.is_inland(corner.y + y as i64) { patch.open[row] & inland } else { 0 };
                }
            }
        }
        while spread(&mut joined, &open) {}
        joined.as_flattened_mut().iter_mut().zip(doors.as_flattened()).for_each(|(tiles, doors)| *tiles &= !doors);
        joined
    }
}

/// Adds the open tiles beside those reached. False if there were none.
fn spread(reached: &mut Square, open: &Square) -> bool {
    let mut has_grown = false;
    for y in 0..SIDE {
        for word in 0..PATCHES {
            let bits = |y: usize, word: usize| reached.get(y).and_then(|row| row.get(word)).copied().unwrap_or(0);
            let here = bits(y, word);
            let across = here << 1 | bits(y, word.wrapping_sub(1)) >> 63 | here >> 1 | bits(y, word + 1) << 63;
            let grown = open[y][word] & (here | across | bits(y.wrapping_sub(1), word) | bits(y + 1, word));
            has_grown |= grown != here;
            reached[y][word] = grown;
        }
    }
    has_grown
}

/// The top left tile of a square around a position, moved to lie within the limits.
fn corner_around(position: WorldPoint, side: usize) -> WorldPoint {
    let start = |at: i64| (at - side as i64 / 2).clamp(-WORLD_LIMIT, WORLD_LIMIT - side as i64);
    WorldPoint::new(start(position.x), start(position.y))
}

fn nearest<const WORDS: usize>(
    position: WorldPoint,
    corner: WorldPoint,
    rows: impl Iterator<Item = [u64; WORDS]>,
) -> Option<WorldPoint> {
    let words =
        (corner.y..).zip(rows).flat_map(|(y, row)| (corner.x..).step_by(PATCH).zip(row).map(move |word| (y, word)));
    let tiles = words.flat_map(|(y, (left, bits))| Ones(bits).map(move |x| WorldPoint::new(left + i64::from(x), y)));
    tiles.min_by_key(|tile| (tile.x - position.x).pow(2) + (tile.y - position.y).pow(2))
}
