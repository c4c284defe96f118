//! Repairs on bit grids: joining what is apart, and opening diagonal gaps.

use crate::analysis::{CostTable, Regions, find_tunnels};
use crate::error::Result;
use crate::grid::{BitGrid, Neighbours, Point, Rect, TileView};
use crate::memory::{self, Grow};

// What it costs to put a creature's top left corner on a tile. Maps depend on these.
const IMPOSSIBLE: u32 = 0;
/// Part of its square is open, so this widens a way that is there.
const WIDENING: u32 = 1;
const SOLID: u32 = 3;
const FITS: u32 = 4;

/// The cheapest tiles to open so that a square of side `body` can slide between all the places where it fits.
pub fn passages(open: &BitGrid, diggable: &BitGrid, body: u32) -> Result<BitGrid> {
    let whole = open.whole();
    let stances = Regions::of(open.corners_of_squares(body)?, Neighbours::Four)?;
    if stances.count <= 1 {
        return BitGrid::new(whole.width, whole.height);
    }
    let mut passable = open.try_clone()?;
    passable.or(diggable);
    let possible = passable.corners_of_squares(body)?;
    let mut solid = open.derive(|x, y| !open.bits_from(x, y))?.corners_of_squares(body)?;
    solid.and(&possible);

    let mut costs = memory::collect(core::iter::repeat_n(IMPOSSIBLE, whole.area()))?;
    for (corners, cost) in [(&possible, WIDENING), (&solid, SOLID), (&stances.open, FITS)] {
        corners.for_each_run(|y, columns| costs[y as usize * whole.width as usize..][columns].fill(cost));
    }
    let view = TileView::new(&costs, whole.width, whole.height, FITS)?;
    // The costs say this too, but the search can pass over these a word at a time.
    let impossible = possible.derive(|x, y| !possible.bits_from(x, y))?;
    let costs = CostTable::new(&[], |cost| cost.min(SOLID))?;
    let (corners, _) = find_tunnels(view, Some(&impossible), stances, costs, SOLID)?;
    let mut dug = corners.squares_from_corners(body)?;
    dug.and_not(open);
    Ok(dug)
}

/// Opens a blocked tile of each 2x2 square that is open on just one diagonal, and returns those. It takes from the
/// first of `choices` that has one. They must not reach the grid's rim.
pub fn mend_gaps(open: &mut BitGrid, choices: &[&BitGrid]) -> Result<BitGrid> {
    let mut opened = BitGrid::new(open.whole().width, open.whole().height)?;
    let mut suspects = memory::collect(open.diagonal_gaps()?.points())?;
    while let Some(corner) = suspects.pop() {
        let [a, b, c, d] = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(dx, dy)| corner + Point::new(dx, dy));
        let blocked = match [a, b, c, d].map(|at| open.has(at)) {
            [true, false, false, true] => [b, c],
            [false, true, true, false] => [a, d],
            _ => continue,
        };
        if let Some(tile) = choices.iter().find_map(|choice| blocked.into_iter().find(|&at| choice.has(at))) {
            open.set(tile);
            opened.set(tile);
            Rect::new(tile.x - 1, tile.y - 1, 2, 2).points().try_for_each(|corner| suspects.try_push(corner))?;
        }
    }
    Ok(opened)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grid(rows: &[&str]) -> BitGrid {
        let mut grid = BitGrid::new(rows[0].len() as u32, rows.len() as u32).unwrap();
        let open = grid.whole().points().filter(|at| rows[at.y as usize].as_bytes()[at.x as usize] == b'.');
        open.for_each(|at| grid.set(at));
        grid
    }

    #[test]
    fn a_wide_passage_follows_the_narrow_one() {
        let open = grid(&["##########", "#..####..#", "#..####..#", "#........#", "##########"]);
        let mut rock = grid(&["##########", "#........#", "#........#", "#........#", "##########"]);
        rock.and_not(&open);
        let expected = grid(&["##########", "##########", "###....###", "##########", "##########"]);
        assert_eq!(passages(&open, &rock, 2).unwrap().words, expected.words);
    }

    #[test]
    fn mending_one_gap_may_need_another() {
        let mut open = grid(&["######", "###.##", "#.####", "##.###", "######"]);
        let inside = grid(&["######", "#....#", "#....#", "#....#", "######"]);
        assert_eq!(mend_gaps(&mut open, &[&inside]).unwrap().count(), 2);
        assert!(open.diagonal_gaps().unwrap().is_empty());
    }
}
