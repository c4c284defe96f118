//! Loops: places where a player can go round.

use super::Regions;
use crate::error::Result;
use crate::grid::{BitGrid, Neighbours, Rect, TileView};

/// Going round a smaller island, such as a pillar, is no choice of route.
const SMALLEST_ISLAND: u32 = 20;

/// The number of islands of 20 or more unwalkable tiles, joined eight ways, that do not reach the map's edge.
pub fn count_loops(view: TileView) -> Result<u32> {
    let whole = view.whole();
    let mut rock = BitGrid::new(whole.width, whole.height)?;
    rock.set_rect(whole);
    rock.combine(&view.walkable()?, |all, walkable| all & !walkable);
    let islands = Regions::of(rock, Neighbours::Eight)?;
    let mut sizes = islands.sizes()?;
    islands.for_each_run(|y, columns, island| {
        if !whole.grown(-1).encloses(Rect::run(y, columns)) {
            sizes[island as usize] = 0;
        }
    });
    Ok(sizes.iter().filter(|&&size| size >= SMALLEST_ISLAND).count() as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_large_islands_count() {
        let loops_round = |island: Rect| {
            let tiles: alloc::vec::Vec<u32> =
                Rect::new(0, 0, 12, 9).points().map(|at| u32::from(!island.contains(at))).collect();
            count_loops(TileView::new(&tiles, 12, 9, 1).unwrap()).unwrap()
        };
        assert_eq!([Rect::new(2, 2, 5, 4), Rect::new(2, 2, 6, 3), Rect::new(0, 2, 9, 4)].map(loops_round), [1, 0, 0]);
    }
}
