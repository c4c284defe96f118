//! Voronoi cells: each tile belongs to the nearest of some scattered sites.

use crate::error::Result;
use crate::grid::{Point, Rect};
use crate::memory;
use crate::stages::sketch::Takes;
use crate::stages::{Canvas, StageInfo, options, stage};

pub const STAGE: StageInfo = stage!(
    "carve_cells",
    "Divides the area into Voronoi cells and opens them, like a honeycomb, or opens the cracks between them. Follow it with `connect`.",
    |canvas, options: Cells| carve_cells(canvas, options)
);

options! {
    struct Cells {
        /// Where to carve. By default, everything inside the map's outermost tiles.
        #[option(default = Rect::default())]
        area: Rect,
        /// About how wide a cell is, in tiles.
        #[option(default = 9, from = 3, to = 1000)]
        size: u32,
        /// About how thick the wall between two cells is, in tiles.
        #[option(default = 1.6, from = 0, to = 100)]
        gap: f64,
        /// The odds that a cell is opened.
        #[option(default = 0.85, from = 0, to = 1)]
        cell_share: f64,
        /// Open the walls between the cells too, as streets or fissures. Then lower `cell_share`.
        #[option(default = false)]
        cracks: bool,
    }
}

struct Site {
    at: Point,
    is_open: bool,
}

fn carve_cells(canvas: &mut Canvas, options: &Cells) -> Result<()> {
    canvas.sketch(options.area, Takes::Rock, |sketch, rng| {
        // One site in each square of a grid. Those of a ring just outside are solid, and keep cells off the edge.
        let inside = sketch.inside();
        let [columns, rows] =
            [inside.width, inside.height].map(|side| ((side + options.size / 2) / options.size).max(1));
        let (grid, squares) = (Rect::new(0, 0, columns, rows), Rect::new(-1, -1, columns + 2, rows + 2));
        let edge =
            |square: i32, side: u32, count: u32| (i64::from(square) * i64::from(side)).div_euclid(count.into()) as i32;
        let sites = memory::collect(squares.points().map(|square| {
            let corner = |square: Point| {
                Point::new(1 + edge(square.x, inside.width, columns), 1 + edge(square.y, inside.height, rows))
            };
            let box_of_site = Rect::spanning(corner(square), corner(square + Point::new(1, 1)) - Point::new(1, 1));
            let at = rng.point_in(box_of_site);
            let at = if grid.contains(square) { at } else { inside.grown(1).nearest(at) };
            Site { at, is_open: grid.contains(square) && rng.chance(options.cell_share) }
        }))?;

        for at in inside.points() {
            let square =
                |at: i32, side: u32, count: u32| (i64::from(at - 1) * i64::from(count) / i64::from(side)) as i32;
            let nearby =
                Rect::tile(Point::new(square(at.x, inside.width, columns), square(at.y, inside.height, rows))).grown(1);
            let mut nearest = [(i64::MAX, 0); 2];
            for place in nearby.points().map(|square| squares.place_of(square)) {
                let next = (squared_distance(sites[place].at, at), place);
                nearest = if next < nearest[0] { [next, nearest[0]] } else { [nearest[0], nearest[1].min(next)] };
            }
            // The border between two sites is their bisector, and this is twice the distance to it, squared.
            let [(first, own), (second, other)] = nearest;
            let apart = squared_distance(sites[own].at, sites[other].at).max(1) as f64;
            let is_in_wall = ((second - first) as f64) * ((second - first) as f64) < options.gap * options.gap * apart;
            let is_by_the_edge = [own, other].iter().all(|&site| !inside.contains(sites[site].at));
            if if is_in_wall { options.cracks && !is_by_the_edge } else { sites[own].is_open } {
                sketch.dig_tile(at);
            }
        }
        Ok(())
    })
}

fn squared_distance(a: Point, b: Point) -> i64 {
    i64::from(a.x - b.x).pow(2) + i64::from(a.y - b.y).pow(2)
}
