//! The coloured box that stands for a thing with no sprite, or for any thing in a small picture.

use crate::png::canvas::Ink;
use crate::png::painter::dot_span;
use std::ops::Range;

/// The band along a piece's front is one part in this many of a tile.
const BAND_PARTS: usize = 5;

/// Its ranges are in pixels from the thing's corner.
pub struct Mark {
    columns: Range<usize>,
    rows: Range<usize>,
    ink: Ink,
    front: Option<(Range<usize>, Range<usize>)>,
}

impl Mark {
    /// The size is in tiles.
    pub fn new((width, height): (usize, usize), facing: Option<&str>, scale: usize, ink: Ink) -> Self {
        let dot = dot_span(scale);
        let [columns, rows] = [width, height].map(|tiles| dot.start..(tiles - 1) * scale + dot.end);
        let band = (scale / BAND_PARTS).max(1);
        let first = |span: &Range<usize>| span.start..span.start + band;
        let last = |span: &Range<usize>| span.end - band..span.end;
        let front = match facing {
            // The band would hide the colour.
            _ if dot.len() <= band => None,
            Some("north") => Some((columns.clone(), first(&rows))),
            Some("south") => Some((columns.clone(), last(&rows))),
            Some("west") => Some((first(&columns), rows.clone())),
            Some("east") => Some((last(&columns), rows.clone())),
            _ => None,
        };
        Self { columns, rows, ink, front }
    }

    /// `pixels` start at the thing's left edge, and may end before its right one.
    pub fn draw_line(&self, y: usize, front_ink: Ink, pixels: &mut [Ink]) {
        let mut fill = |columns: &Range<usize>, ink| {
            pixels.iter_mut().take(columns.end).skip(columns.start).for_each(|pixel| *pixel = ink);
        };
        if self.rows.contains(&y) {
            fill(&self.columns, self.ink);
        }
        if let Some((columns, _)) = self.front.as_ref().filter(|(_, rows)| rows.contains(&y)) {
            fill(columns, front_ink);
        }
    }
}
