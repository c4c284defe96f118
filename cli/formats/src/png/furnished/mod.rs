//! Drawing a level that has furniture: its tiles have textures, and its things are sprites that may cover many tiles.

mod fitting;
mod inks;
mod mark;
mod sprites;

use super::canvas::{Ink, WriteLines};
use crate::kinds::Kind;
use crate::maps::Thing;
use drunkard::Facing;
use fitting::Fitted;
use inks::Inks;
use mark::Mark;
use sprites::{SIDE, SPRITES};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io;

/// The pixels to a tile that the sprites were drawn for.
pub const ART_SCALE: u32 = SIDE as u32;
/// Below this, sprites lose so many lines that marks are easier to read.
const LEAST_ART_SCALE: usize = 12;
/// For the band along the front of a mark. It is darker than any thing's colour.
const FRONT_RGB: [u8; 3] = [26, 22, 34];

pub fn has_furniture(things: &[Thing]) -> bool {
    things.iter().any(|thing| thing.piece().is_some())
}

/// A thing that waits for its first row. Its place and size are in tiles.
struct Waiting {
    kind: String,
    left: usize,
    size: (usize, usize),
    /// As much of that as is on the map.
    shown: (usize, usize),
    facing: Option<&'static str>,
    ink: Ink,
}

/// A thing that crosses the row being drawn. Its place and size are in tiles.
struct Figure {
    left: usize,
    top: usize,
    width: usize,
    height: usize,
    /// Those with more are drawn first, so that what stands on a rug is seen. An ordinary thing has none.
    area: usize,
    shape: Shape,
}

enum Shape {
    Sprite(Fitted),
    Mark(Mark),
}

pub struct Illustrator {
    scale: usize,
    /// `None` if the picture is too small for sprites.
    inks: Option<Inks>,
    front: Ink,
    /// For each kind of tile, its pixels row by row, if it has a texture.
    textures: Vec<Option<Vec<Ink>>>,
    /// Whether each tile's top left pixel stays its own colour, from which the picture can be read back.
    keeps_corners: bool,
    /// By their first row.
    waiting: BTreeMap<usize, Vec<Waiting>>,
    figures: Vec<Figure>,
}

impl Illustrator {
    /// Adds what it needs to a picture's colours, which start with those of `kinds`.
    pub fn new(kinds: &[Kind], scale: usize, is_sheet: bool, colours: &mut Vec<[u8; 3]>) -> Self {
        let front = colours.len() as Ink;
        colours.push(FRONT_RGB);
        let inks = (scale >= LEAST_ART_SCALE).then(|| Inks::add_to(colours, kinds.len()));
        let textures = (0..).zip(kinds).map(|(tile, kind)| texture(&kind.name, tile, inks.as_ref()?, scale)).collect();
        let keeps_corners = scale > 1 && !is_sheet;
        Self { scale, inks, front, textures, keeps_corners, waiting: BTreeMap::new(), figures: Vec::new() }
    }

    /// Notes a thing of a map whose first tile is at `corner`. At the edge of a part of a world, it may reach off the map.
    pub fn place(&mut self, thing: &Thing, ink: Ink, corner: (usize, usize), (width, height): (usize, usize)) {
        // A gate is also a tile, whose texture a mark would hide.
        if self.inks.is_some() && thing.kind == "gate" {
            return;
        }
        let (x, y) = (thing.at.x as usize, thing.at.y as usize);
        let piece = thing.piece();
        let size = piece.map_or((1, 1), |piece| (piece.width as usize, piece.height as usize));
        let shown = (size.0.min(width - x), size.1.min(height - y));
        let facing = piece.and_then(|piece| piece.facing).map(Facing::name);
        let waiting = Waiting { kind: thing.kind.clone(), left: corner.0 + x, size, shown, facing, ink };
        self.waiting.entry(corner.1 + y).or_default().push(waiting);
    }

    /// Rows must come in order. `pixels` is room for one line.
    pub fn write_row(&mut self, row: usize, tiles: &[Ink], pixels: &mut [Ink], write: WriteLines) -> io::Result<()> {
        self.figures.retain(|figure| figure.top + figure.height > row);
        for thing in self.waiting.remove(&row).unwrap_or_default() {
            self.figures.push(self.figure(thing, row));
        }
        self.figures.sort_by_key(|figure| Reverse(figure.area));
        for line in 0..self.scale {
            self.draw_tiles(line, tiles, pixels);
            for figure in &self.figures {
                self.draw_figure(figure, (row - figure.top) * self.scale + line, tiles, pixels);
            }
            if line == 0 && self.keeps_corners {
                pixels.iter_mut().step_by(self.scale).zip(tiles).for_each(|(pixel, &tile)| *pixel = tile);
            }
            write(pixels, 1)?;
        }
        Ok(())
    }

    fn figure(&self, Waiting { kind, left, size, shown, facing, ink }: Waiting, top: usize) -> Figure {
        let sprite_facing = facing.unwrap_or("south");
        let shape = match self.inks.as_ref().and_then(|_| SPRITES.of_thing(&kind, size, sprite_facing)) {
            Some(sprite) => Shape::Sprite(Fitted::new(sprite, size, sprite_facing, self.scale)),
            None => Shape::Mark(Mark::new(size, facing, self.scale, ink)),
        };
        Figure { left, top, width: shown.0, height: shown.1, area: facing.map_or(0, |_| size.0 * size.1), shape }
    }

    fn draw_tiles(&self, line: usize, tiles: &[Ink], pixels: &mut [Ink]) {
        for (place, &tile) in pixels.chunks_exact_mut(self.scale).zip(tiles) {
            match self.textures.get(usize::from(tile)) {
                Some(Some(texture)) => place.copy_from_slice(&texture[line * self.scale..][..self.scale]),
                _ => place.fill(tile),
            }
        }
    }

    fn draw_figure(&self, figure: &Figure, y: usize, tiles: &[Ink], pixels: &mut [Ink]) {
        let tiles = &tiles[figure.left..];
        let pixels = &mut pixels[figure.left * self.scale..][..figure.width * self.scale];
        match &figure.shape {
            Shape::Mark(mark) => mark.draw_line(y, self.front, pixels),
            Shape::Sprite(sprite) => {
                let inks = self.inks.as_ref().expect("only a picture with the sheet's inks has sprites");
                for (x, colour) in sprite.line(y, pixels.len()) {
                    pixels[x] = inks.on(tiles[x / self.scale], colour).unwrap_or(pixels[x]);
                }
            }
        }
    }
}

fn texture(name: &str, tile: Ink, inks: &Inks, scale: usize) -> Option<Vec<Ink>> {
    let corner = SPRITES.of_tile(name)?;
    let nearest = |pixel: usize| (2 * pixel + 1) * SIDE / (2 * scale);
    let colour = |index: usize| SPRITES.pixel(corner.x + nearest(index % scale), corner.y + nearest(index / scale));
    Some((0..scale * scale).map(|index| inks.on(tile, colour(index)).unwrap_or(tile)).collect())
}
