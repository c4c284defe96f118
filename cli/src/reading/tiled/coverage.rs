//! The tiles that a shape covers.

use super::layers::Window;
use super::projection::Vector;
use super::shapes::Shape;
use crate::reading::limits::MOST_TILES_IN_LAYERS;
use anyhow::{Context, Result};
use drunkard::Point;
use std::ops::Range;

/// A line is looked at this many times in the length of a tile, so that it leaves no gap for a walker.
const STEPS_PER_TILE: f64 = 2.0;
/// How far a thin shape's outline is drawn in, in tiles, to keep it off the tiles that it only touches.
const INSET: f64 = 1.0 / 1024.0;

pub struct Coverage {
    window: Window,
    /// A few bytes can ask for a shape as large as the map, so all the shapes together have a limit.
    tiles_left: u64,
}

impl Coverage {
    pub fn new(window: Window) -> Self {
        Self { window, tiles_left: MOST_TILES_IN_LAYERS }
    }

    /// Runs of places among the map's tiles: those whose middles are in the shape and not in its holes. A line, or a
    /// shape too thin to hold any middle, gets the tiles that it passes through.
    pub fn runs(&mut self, shape: &Shape, holes: &[Shape]) -> Result<Vec<Range<usize>>> {
        let inside = if shape.is_closed { self.inside(shape, holes)? } else { Vec::new() };
        if inside.is_empty() { self.along(shape) } else { Ok(inside) }
    }

    /// Fills each row between the pairs of places where edges cross its middle.
    fn inside(&mut self, shape: &Shape, holes: &[Shape]) -> Result<Vec<Range<usize>>> {
        let (width, height) = self.window.size;
        // The first tile whose middle is at or past a place.
        let first_from = |place: f64, side: u32| ((place - 0.5).ceil() as u32).min(side);
        let mut crossings = Vec::new();
        for ([x, y], [end_x, end_y]) in holes.iter().chain([shape]).flat_map(edges) {
            let rows = first_from(y.min(end_y), height)..first_from(y.max(end_y), height);
            self.spend(rows.len() as u64)?;
            for row in rows {
                let share = (f64::from(row) + 0.5 - y) / (end_y - y);
                crossings.push((row, first_from(x + share * (end_x - x), width)));
            }
        }
        crossings.sort_unstable();
        let mut runs = Vec::new();
        for &[(row, start), (end_row, end)] in crossings.as_chunks().0 {
            if row == end_row && start < end {
                self.spend((end - start).into())?;
                let first = self.window.place_of(Point::new(start as i32, row as i32));
                runs.push(first..first + (end - start) as usize);
            }
        }
        Ok(runs)
    }

    fn along(&mut self, shape: &Shape) -> Result<Vec<Range<usize>>> {
        let middle = shape.middle();
        let mut runs = Vec::new();
        for (start, end) in edges(shape) {
            let length = (end[0] - start[0]).abs().max((end[1] - start[1]).abs());
            let steps = ((length * STEPS_PER_TILE).ceil() as u64).max(1);
            self.spend(steps)?;
            for step in 0..=steps {
                let point = [0, 1].map(|axis| {
                    let on_edge = start[axis] + (end[axis] - start[axis]) * step as f64 / steps as f64;
                    on_edge + (middle[axis] - on_edge).clamp(-INSET, INSET)
                });
                let place = self.window.tile_at(point).map(|tile| self.window.place_of(tile));
                runs.extend(place.map(|place| place..place + 1).filter(|run| runs.last() != Some(run)));
            }
        }
        Ok(runs)
    }

    fn spend(&mut self, tiles: u64) -> Result<()> {
        let left = self.tiles_left.checked_sub(tiles);
        self.tiles_left = left.context("its objects' shapes are over the limit of 2^26 tiles in all")?;
        Ok(())
    }
}

/// A single point is an edge from itself to itself.
fn edges(shape: &Shape) -> impl Iterator<Item = (Vector, Vector)> {
    let points = &shape.points;
    let closing = (shape.is_closed || points.len() == 1).then(|| (points[points.len() - 1], points[0]));
    points.windows(2).map(|pair| (pair[0], pair[1])).chain(closing)
}
