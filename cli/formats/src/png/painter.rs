//! Turning tiles, things and captions into pixels, from the top down.

use super::canvas::{Canvas, Ink, WriteLines};
use super::furnished::Illustrator;
use super::note::Note;
use crate::kinds::Kind;
use crate::maps::Thing;
use crate::marks::{kinds_of, rgb_of};
use anyhow::Result;
use drunkard::ThingColours;
use font8x8::{BASIC_FONTS, GREEK_FONTS, LATIN_FONTS, UnicodeFonts};
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::ops::Range;

/// A grey, for the lines between maps, that stands out from both wall and floor.
const GUTTER_RGB: [u8; 3] = [110, 108, 120];
const LETTER_RGB: [u8; 3] = [255, 255, 255];
const GLYPH_SIDE: usize = 8;
/// Pixels round a caption, to keep its letters off the maps.
const CAPTION_MARGIN: usize = 3;
pub const CAPTION_HEIGHT: usize = GLYPH_SIDE + 2 * CAPTION_MARGIN;
/// A thing's dot leaves one part in this many of its tile showing on each side.
const RIM_PARTS: usize = 4;

#[derive(Clone, Copy)]
pub struct Look {
    /// Pixels per tile.
    pub scale: u32,
    pub has_things: bool,
    pub has_furniture: bool,
    pub has_captions: bool,
    pub is_sheet: bool,
}

pub struct Painter<'a> {
    write_lines: WriteLines<'a>,
    scale: usize,
    pixels: Vec<Ink>,
    pub gutter: Ink,
    letter: Ink,
    first_dot: Option<Ink>,
    thing_colours: ThingColours,
    next_row: usize,
    /// For each row still to come, its dots' columns and inks.
    dots: BTreeMap<usize, Vec<(usize, Ink)>>,
    /// It draws the rows, in place of the dots, if there is furniture.
    illustrator: Option<Illustrator>,
}

/// A tile's ink is its kind's index.
pub fn paint(
    canvas: &Canvas,
    kinds: &[Kind],
    look: Look,
    out: &mut dyn Write,
    draw: impl FnOnce(&mut Painter) -> Result<()>,
) -> Result<()> {
    let mut colours: Vec<_> = kinds.iter().map(|kind| kind.rgb).collect();
    let mut add = |more: &[[u8; 3]]| {
        let first = colours.len() as Ink;
        colours.extend(more);
        first
    };
    // Only those in use, since a small palette makes a smaller file.
    let gutter = add(&[GUTTER_RGB]);
    let letter = if look.has_captions { add(&[LETTER_RGB]) } else { gutter };
    let first_dot = look.has_things.then(|| add(&ThingColours::all().map(rgb_of).collect::<Vec<_>>()));
    let illustrator =
        look.has_furniture.then(|| Illustrator::new(kinds, look.scale as usize, look.is_sheet, &mut colours));
    let note = Note::new((canvas.width, canvas.height), look.scale, look.is_sheet, kinds);
    canvas.paint(&colours, &note, out, |write_lines| {
        draw(&mut Painter {
            write_lines,
            scale: look.scale as usize,
            pixels: vec![0; canvas.width as usize],
            gutter,
            letter,
            first_dot,
            thing_colours: ThingColours::default(),
            next_row: 0,
            dots: BTreeMap::new(),
            illustrator,
        })
    })
}

impl Painter<'_> {
    /// Notes the things of a map that starts on the next row, `left` tiles across.
    pub fn place_things(&mut self, things: &[Thing], left: usize, (width, height): (u32, u32)) {
        let Some(first_dot) = self.first_dot else { return };
        self.thing_colours.add(kinds_of(things));
        for thing in things {
            let ink = first_dot + self.thing_colours.index_of(&thing.kind) as Ink;
            if let Some(illustrator) = &mut self.illustrator {
                illustrator.place(thing, ink, (left, self.next_row), (width as usize, height as usize));
            } else {
                let row = self.dots.entry(self.next_row + thing.at.y as usize).or_default();
                row.push((left + thing.at.x as usize, ink));
            }
        }
    }

    pub fn write_row(&mut self, tiles: impl Iterator<Item = Ink>) -> io::Result<()> {
        let (scale, row) = (self.scale, self.next_row);
        self.next_row += 1;
        if let Some(illustrator) = &mut self.illustrator {
            let tiles: Vec<_> = tiles.take(self.pixels.len() / scale).collect();
            return illustrator.write_row(row, &tiles, &mut self.pixels, self.write_lines);
        }
        self.pixels.chunks_exact_mut(scale).zip(tiles).for_each(|(pixels, ink)| pixels.fill(ink));
        let Some(dots) = self.dots.remove(&row) else { return (self.write_lines)(&self.pixels, scale) };

        let Range { start, end } = dot_span(scale);
        let mut dotted = self.pixels.clone();
        for (column, ink) in dots {
            dotted[column * scale..][start..end].fill(ink);
        }
        (self.write_lines)(&self.pixels, start)?;
        (self.write_lines)(&dotted, end - start)?;
        (self.write_lines)(&self.pixels, scale - end)
    }

    /// Writes a band with a caption every `pitch` tiles. One that is too long for that is cut short.
    pub fn write_captions(&mut self, captions: &[&str], pitch: usize) -> io::Result<()> {
        self.pixels.fill(self.gutter);
        (self.write_lines)(&self.pixels, CAPTION_MARGIN)?;
        for y in 0..GLYPH_SIDE {
            for (place, caption) in self.pixels.chunks_mut(pitch * self.scale).zip(captions) {
                let cells = place.get_mut(CAPTION_MARGIN..).unwrap_or_default().chunks_exact_mut(GLYPH_SIDE);
                for (cell, character) in cells.zip(caption.chars()) {
                    let bits = glyph(character)[y];
                    cell.iter_mut()
                        .enumerate()
                        .filter(|(x, _)| bits >> x & 1 == 1)
                        .for_each(|(_, ink)| *ink = self.letter);
                }
            }
            (self.write_lines)(&self.pixels, 1)?;
            self.pixels.fill(self.gutter);
        }
        (self.write_lines)(&self.pixels, CAPTION_MARGIN)
    }
}

/// The pixels of its tile that a dot covers, each way. The top left pixel stays the tile's, unless it is the only one.
pub fn dot_span(scale: usize) -> Range<usize> {
    let start = if scale == 1 { 0 } else { (scale / RIM_PARTS).max(1) };
    start..(scale - start).max(start + 1)
}

/// A byte for each line, with the leftmost pixel in its lowest bit.
fn glyph(character: char) -> [u8; GLYPH_SIDE] {
    let own = BASIC_FONTS.get(character).or_else(|| LATIN_FONTS.get(character)).or_else(|| GREEK_FONTS.get(character));
    own.or_else(|| BASIC_FONTS.get('?')).unwrap_or_default()
}
