//! Fitting a sprite to a piece of any size and facing. The playground and the engines follow the same rules.

use super::sprites::{Fit, SIDE, SPRITES, Sprite};

/// For each pixel along one side of a piece, the pixel along one side of the sheet that it shows, if any.
type Axis = Vec<Option<usize>>;

/// It keeps only its two sides, so that a huge piece takes little memory.
pub struct Fitted {
    columns: Axis,
    rows: Axis,
    /// Whether its columns are the sheet's rows.
    is_on_its_side: bool,
}

impl Fitted {
    /// The size is in tiles, as on the map.
    pub fn new(sprite: &Sprite, (width, height): (usize, usize), facing: &str, scale: usize) -> Self {
        let turns = SPRITES.turns(sprite, facing);
        let is_on_its_side = turns % 2 == 1;
        let (across, deep) = if is_on_its_side { (height, width) } else { (width, height) };
        let most_zoom = if sprite.fit == Fit::Grow { f64::INFINITY } else { 1.0 };
        let zoom_to_fill = |tiles: usize, length: usize| (tiles * SIDE) as f64 / length as f64;
        let zoom = zoom_to_fill(across, sprite.width).min(zoom_to_fill(deep, sprite.height)).min(most_zoom);
        let axis = |start: usize, length: usize, tiles: usize| -> Axis {
            let room = tiles * SIDE;
            let source = |pixel: usize| {
                let at = (pixel as f64 + 0.5) * SIDE as f64 / scale as f64;
                match sprite.fit {
                    Fit::Stretch => Some(stretched(at as usize, length, room)),
                    Fit::Repeat | Fit::Grow => repeated(at, length, room, zoom),
                }
            };
            (0..tiles * scale).map(|pixel| Some(start + source(pixel)?)).collect()
        };
        let (mut columns, mut rows) = (axis(sprite.x, sprite.width, across), axis(sprite.y, sprite.height, deep));
        for _ in 0..turns {
            rows.reverse();
            std::mem::swap(&mut columns, &mut rows);
        }
        Self { columns, rows, is_on_its_side }
    }

    /// Each pixel that the start of a line has, as its place in the line and its index in the sheet's palette.
    pub fn line(&self, y: usize, length: usize) -> impl Iterator<Item = (usize, usize)> {
        let (sprites, row) = (&*SPRITES, self.rows[y]);
        self.columns[..length].iter().enumerate().filter_map(move |(x, &column)| {
            let (column, row) = (column?, row?);
            Some((x, if self.is_on_its_side { sprites.pixel(row, column) } else { sprites.pixel(column, row) }))
        })
    }
}

/// Each end is half a tile, or a quarter if there would be no middle. So the middle repeats in step with the tiles.
fn stretched(at: usize, length: usize, room: usize) -> usize {
    let end = if length > SIDE { SIDE / 2 } else { SIDE / 4 };
    if at < end {
        at
    } else if at >= room - end {
        at + length - room
    } else {
        end + (at - end) % (length - 2 * end)
    }
}

/// Each copy is in the middle of an equal share of the room.
fn repeated(at: f64, length: usize, room: usize, zoom: f64) -> Option<usize> {
    let drawn = (length as f64 * zoom).round();
    let share = room as f64 / (room as f64 / drawn).floor();
    let within = at % share - (share - drawn) / 2.0;
    (0.0..drawn).contains(&within).then(|| ((within / zoom) as usize).min(length - 1))
}
