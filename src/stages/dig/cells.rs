//! Voronoi cells: each tile belongs to the nearest of some scattered sites.

use crate::error::Result;
use crate::grid::{Point, Rect};
use crate::memory;
use crate::stages::sketch::Takes;
use crate::stages::{Canvas, StageInfo, options, stage};

pub const STAGE: StageInfo = stage!(
    "carve_cells",
    "Divides the area into irregular cells, like a honeycomb. It digs out the cells, or the cracks between them. Follow it with `connect`.",
    |canvas, options: Cells| carve_cells(canvas, options)
);

/// A tile's two nearest sites are sought in its own square of the grid and the eight around that.
const NEARBY: usize = 9;
/// Enough for a place among those.
const PLACE_BITS: u32 = 4;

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
        /// The chance that a cell is dug out.
        #[option(default = 0.85, from = 0, to = 1)]
        cell_share: f64,
        /// Also dig out the walls between the cells, as streets or fissures. This looks best with a low `cell_share`.
        #[option(default = false)]
        cracks: bool,
    }
}

#[derive(Clone, Copy)]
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

        // The first tile that is at least so many squares along.
        let start = |square: i32, side: u32, count: u32| 1 - edge(-square, side, count);
        let first_tile =
            |square: Point| Point::new(start(square.x, inside.width, columns), start(square.y, inside.height, rows));
        for square in grid.points() {
            sketch.cancel.check((options.size as usize).pow(2))?;
            let nearby: [Site; NEARBY] = core::array::from_fn(|place| {
                let offset = Point::new(place as i32 % 3 - 1, place as i32 / 3 - 1);
                sites[squares.place_of(square + offset)]
            });
            let last_tile = first_tile(square + Point::new(1, 1)) - Point::new(1, 1);
            let tiles = inside.overlap(Rect::spanning(first_tile(square), last_tile)).points();
            tiles.filter(|&at| is_open(at, &nearby, inside, options)).for_each(|at| sketch.dig_tile(at));
        }
        Ok(())
    })
}

#[inline(always)]
fn is_open(at: Point, nearby: &[Site; NEARBY], inside: Rect, options: &Cells) -> bool {
    // A distance and a place in one number, so that finding the least two takes no branches.
    let (mut least, mut next) = (i64::MAX, i64::MAX);
    for (place, site) in nearby.iter().enumerate() {
        let key = squared_distance(site.at, at) << PLACE_BITS | place as i64;
        next = next.min(least.max(key));
        least = least.min(key);
    }
    let [own, other] = [least, next].map(|key| nearby[key as usize % (1 << PLACE_BITS)]);
    // The border between two sites is their bisector, and this over their distance apart is twice the distance to it.
    let lead = ((next >> PLACE_BITS) - (least >> PLACE_BITS)) as f64;
    let apart = squared_distance(own.at, other.at).max(1) as f64;
    let is_in_wall = lead * lead < options.gap * options.gap * apart;
    let is_by_the_edge = || !inside.contains(own.at) && !inside.contains(other.at);
    if is_in_wall { options.cracks && !is_by_the_edge() } else { own.is_open }
}

fn squared_distance(a: Point, b: Point) -> i64 {
    i64::from(a.x - b.x).pow(2) + i64::from(a.y - b.y).pow(2)
}
