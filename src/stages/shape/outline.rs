//! The outlines of lakes and rivers. Maps depend on all of it.

use crate::error::Result;
use crate::grid::{BitGrid, Point, Rect};
use crate::rng::Rng;
use crate::stages::field::{Field, TOP};
use crate::stages::ground::Ground;

/// A river swings this many times its width to each side, and takes this many widths to come back.
const RIVER_SWING: i32 = 5;
const RIVER_BENDS: u32 = 4;

pub struct Outline {
    pub bounds: Rect,
    field: Field,
    figure: Figure,
}

enum Figure {
    Ellipse {
        centre: Point,
        radii: Point,
    },
    /// It runs along `way` from `source`, and ends `drift` tiles to the side.
    River {
        source: Point,
        way: Point,
        length: i32,
        drift: i32,
        width: i32,
    },
}

pub fn river_width(size: u32) -> u32 {
    (size / 4).max(1)
}

impl Outline {
    pub fn lake(centre: Point, area: Rect, size: u32, rng: &mut Rng) -> Self {
        let [across, down] = [(); 2].map(|()| ((size + rng.below(size + 1)) / 4).max(1));
        // Clear of the area's edge, which would cut it flat.
        let inset = |radius: u32, side: u32| (radius * 5 / 4).min((side - 1) / 2) as i32;
        let inset = Point::new(inset(across, area.width), inset(down, area.height));
        let centre = Rect::spanning(area.corner() + inset, area.last() - inset).nearest(centre);
        // The field moves the edge in or out by up to a half.
        let bounds = area.near(centre, across * 3 / 2, down * 3 / 2);
        let radii = Point::new(across as i32, down as i32);
        Self { bounds, field: Field::new(rng, size / 3), figure: Figure::Ellipse { centre, radii } }
    }

    /// It crosses the shorter way, if one is much shorter.
    pub fn river(area: Rect, size: u32, rng: &mut Rng) -> Self {
        let (wide, high) = (u64::from(area.width).pow(2), u64::from(area.height).pow(2));
        let runs_down = rng.uniform() * ((wide + high) as f64) < wide as f64;
        let (way, length, breadth) = match runs_down {
            true => (Point::new(0, 1), area.height as i32, area.width as i32),
            false => (Point::new(1, 0), area.width as i32, area.height as i32),
        };
        let (aside, width) = (Point::new(way.y, way.x), river_width(size) as i32);
        let offset = rng.range(breadth / 5, breadth * 4 / 5);
        let most_drift = (breadth / 5).min(length / 2).min(4 * RIVER_SWING * width);
        let drift = rng.range(-most_drift, most_drift);
        let (source, reach) = (area.corner() + aside.times(offset), most_drift + (RIVER_SWING + 2) * width);
        let bounds =
            area.overlap(Rect::spanning(source - aside.times(reach), source + aside.times(reach) + way.times(length)));
        Self {
            bounds,
            field: Field::new(rng, RIVER_BENDS * width as u32 + 6),
            figure: Figure::River { source, way, length, drift, width },
        }
    }

    /// How far inside a lake a tile is, in units of the field. Below 0 on dry land, and anywhere for a river.
    #[inline(always)]
    pub fn depth_at(&self, at: Point) -> i64 {
        self.depth_with(at, self.field.at(at))
    }

    /// `value` is the field's, at that tile.
    #[inline(always)]
    fn depth_with(&self, at: Point, value: i32) -> i64 {
        let Figure::Ellipse { centre, radii } = self.figure else { return -1 };
        let along = |offset: i32, radius: i32| i64::from(TOP) * i64::from(offset).pow(2) / i64::from(radius).pow(2);
        let Point { x, y } = at - centre;
        i64::from(3 * value - TOP / 2) - along(x, radii.x) - along(y, radii.y)
    }

    pub fn draw(&self, ground: &Ground) -> Result<BitGrid> {
        let mut tiles = BitGrid::new(ground.window.width, ground.window.height)?;
        match self.figure {
            Figure::Ellipse { .. } => self.field.for_each_in(self.bounds, |at, value| {
                if self.depth_with(at, value) >= 0 {
                    tiles.set(at - ground.window.corner());
                }
            }),
            Figure::River { source, way, length, drift, width } => {
                let aside = Point::new(way.y, way.x);
                let middle = |step: i32| {
                    let swing = (2 * self.field.at(way.times(step)) - TOP) * RIVER_SWING * width / TOP;
                    swing + (i64::from(drift) * i64::from(step) / i64::from(length)) as i32 - width / 2
                };
                for step in 0..length {
                    // Out to where the next slice lies, so that a sharp bend does not pinch it.
                    let (here, next) = (middle(step), middle(step + 1));
                    let bank = |offset: i32| source + way.times(step) + aside.times(offset);
                    let slice = Rect::spanning(bank(here.min(next)), bank(here.max(next) + width - 1));
                    tiles.set_rect(ground.to_own(self.bounds.overlap(slice)));
                }
            }
        }
        Ok(tiles)
    }
}
