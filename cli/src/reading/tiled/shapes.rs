//! Where an object is on the map, in tiles, once everything that moves, sizes or turns it is counted.

use super::layers::Window;
use super::model::{TiledSet, Vertex};
use super::projection::{Projection, Vector, sum};
use super::templates::Instance;
use drunkard::{Point, Rect};
use std::f64::consts::FRAC_PI_2;

/// Straight pieces in a quarter of a curve. They stray from it by a tenth of a tile at a radius of 80 tiles.
const PIECES_PER_QUARTER: usize = 16;
/// Places are rounded to this part of a tile, so that the error of a rotation moves no point across a tile's edge.
const PARTS_OF_A_TILE: f64 = 65536.0;

/// In tiles from the window's top left.
pub struct Shape {
    /// The corners of its outline, the points of a line, or one point.
    pub points: Vec<Vector>,
    pub is_closed: bool,
}

/// Places the objects of one layer.
pub struct Placer<'a> {
    pub projection: &'a Projection,
    pub layer_offset: Vector,
    pub window: Window,
}

impl Placer<'_> {
    /// `is_ours` is for a thing that we wrote, whose picture stands on its tile however large it is.
    pub fn shape(&self, object: &Instance, is_ours: bool) -> Shape {
        let Shape { points, is_closed } = match object.is_picture() {
            true => self.picture(object, is_ours || self.projection.is_isometric),
            false => self.figure(object),
        };
        let origin = sum(self.projection.object_to_screen([object.own.x, object.own.y]), self.layer_offset);
        let (sine, cosine) = object.rotation().to_radians().sin_cos();
        let corner = [-self.window.left as f64, -self.window.top as f64];
        let place = |[x, y]: Vector| {
            let turned = [x * cosine - y * sine, x * sine + y * cosine];
            let tiles = sum(self.projection.screen_to_tiles(sum(origin, turned)), corner);
            tiles.map(|part| (part * PARTS_OF_A_TILE).round() / PARTS_OF_A_TILE)
        };
        Shape { points: points.into_iter().map(place).collect(), is_closed }
    }

    /// Any object but a tile object, on the screen from its position.
    fn figure(&self, object: &Instance) -> Shape {
        let (form, size) = (object.form(), object.size());
        let listed = |vertices: &[Vertex]| vertices.iter().map(|&Vertex { x, y }| [x, y]).collect();
        let points: Vec<_> = match form.polygon.as_deref().or(form.polyline.as_deref()) {
            Some([]) => vec![[0.0, 0.0]],
            Some(vertices) => listed(vertices),
            None if form.point => vec![[0.0, 0.0]],
            None if form.ellipse => rounded_box(size, size.map(|side| side / 2.0)),
            None if form.capsule => rounded_box(size, [size[0].min(size[1]) / 2.0; 2]),
            None => corners(size).into(),
        };
        let points = points.into_iter().map(|point| self.projection.object_to_screen(point)).collect();
        Shape { points, is_closed: form.polyline.is_none() }
    }

    /// A tile object, on the screen from its position. One that stands upright is only on the tile under its foot.
    fn picture(&self, object: &Instance, is_upright: bool) -> Shape {
        let unknown = TiledSet::default();
        let (set, id) = object.tile.unwrap_or((&unknown, 0));
        let (natural, given) = (set.size_of(id).map(f64::from), object.size());
        let size = [0, 1].map(|axis| if given[axis] == 0.0 { natural[axis] } else { given[axis] });
        let anchor = set.anchor(self.projection.is_isometric);
        let middle = [0, 1].map(|axis| size[axis] * f64::from(1 - anchor[axis]) / 2.0);
        if is_upright {
            // The tileset's offset is left out, since it is what lines the foot of the art up with the grid.
            let down_to_foot = (size[1] - size[1].min(self.projection.tile_height)) / 2.0;
            return Shape { points: vec![sum(middle, [0.0, down_to_foot])], is_closed: false };
        }
        let mut scale = [0, 1].map(|axis| if natural[axis] == 0.0 { 1.0 } else { size[axis] / natural[axis] });
        let mut drawn = size;
        if set.fillmode == "preserve-aspect-fit" {
            scale = [scale[0].min(scale[1]); 2];
            drawn = natural.map(|side| side * scale[0]);
        }
        let offset = [set.tileoffset.x, set.tileoffset.y];
        let top_left = [0, 1].map(|axis| middle[axis] + offset[axis] * scale[axis] - drawn[axis] / 2.0);
        Shape { points: corners(drawn).map(|corner| sum(top_left, corner)).into(), is_closed: true }
    }
}

fn corners([width, height]: Vector) -> [Vector; 4] {
    [[0.0, 0.0], [width, 0.0], [width, height], [0.0, height]]
}

/// A box with a quarter of an ellipse for each corner, clockwise from the bottom right.
fn rounded_box([width, height]: Vector, [across, down]: Vector) -> Vec<Vector> {
    let (right, bottom) = (width - across, height - down);
    let mut points = Vec::new();
    for (quarter, centre) in [[right, bottom], [across, bottom], [across, down], [right, down]].into_iter().enumerate()
    {
        for piece in 0..=PIECES_PER_QUARTER {
            let angle = (quarter as f64 + piece as f64 / PIECES_PER_QUARTER as f64) * FRAC_PI_2;
            points.push(sum(centre, [across * angle.cos(), down * angle.sin()]));
        }
    }
    points
}

impl Shape {
    /// The top left and the bottom right of the box round it.
    pub fn bounds(&self) -> [Vector; 2] {
        let extreme = |pick: fn(f64, f64) -> f64| {
            [0, 1].map(|axis| self.points.iter().map(|point| point[axis]).fold(f64::NAN, pick))
        };
        [extreme(f64::min), extreme(f64::max)]
    }

    pub fn middle(&self) -> Vector {
        let [first, last] = self.bounds();
        [0, 1].map(|axis| first[axis].midpoint(last[axis]))
    }

    /// The one tile that stands for it: a line's first, or else its middle one. `None` if that is off the map.
    pub fn tile(&self, window: Window) -> Option<Point> {
        window.tile_at(if self.is_closed { self.middle() } else { self.points[0] })
    }

    /// The box round it, as the nearest whole tiles on the map. It has at least one.
    pub fn whole_tiles(&self, window: Window) -> Rect {
        let [start, end] = self.bounds();
        let span = |axis: usize, side: u32| {
            let first = (start[axis].round() as u32).min(side - 1);
            (first as i32, (end[axis].round() as u32).clamp(first + 1, side) - first)
        };
        let ((x, width), (y, height)) = (span(0, window.size.0), span(1, window.size.1));
        Rect::new(x, y, width, height)
    }
}
