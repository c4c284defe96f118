//! The tiles that a piece of furniture covers, from its object.

use super::layers::Window;
use super::shapes::Shape;
use drunkard::Point;
use drunkard_formats::fields::Members;
use drunkard_formats::furniture::{Piece, SIZE_KEYS};

/// The top left tile of a piece that is drawn as a shape, if that is on the map. Its fields get the shape's size.
pub fn of_shape(shape: &Shape, window: Window, fields: &mut Members) -> Option<Point> {
    let [start, end] = shape.bounds();
    let size = [0, 1].map(|axis| ((end[axis] - start[axis]).round() as u16).max(1));
    fields.extend(SIZE_KEYS.into_iter().zip(size).map(|(key, side)| (key.into(), side.into())));
    let middle = shape.middle();
    window.tile_at([0, 1].map(|axis| middle[axis] - f64::from(size[axis] - 1) / 2.0))
}

/// The same for a picture, which has a size of its own, and stands on the piece's lowest edge or corner.
pub fn of_picture(shape: &Shape, window: Window, piece: Piece, is_isometric: bool) -> Option<Point> {
    let ([x, y], across, down) = (shape.middle(), f64::from(piece.width - 1), f64::from(piece.height - 1));
    window.tile_at([x - if is_isometric { across } else { across / 2.0 }, y - down])
}
