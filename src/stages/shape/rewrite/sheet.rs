//! The part of the level that is being rewritten, as letters.

use super::alphabet::{Alphabet, FIXED, Letter, Letters, Meaning, OFF_THE_MAP, UNNAMED};
use super::rules::Grammar;
use crate::error::{Error, Result};
use crate::grid::{BitGrid, Palette, Point, Rect, pack_on};
use crate::memory::{self, Grow};
use crate::stages::Canvas;
use crate::sys::fastest;
use alloc::vec::Vec;

/// In `as_loaded`, for a tile to write whatever letter it ends with.
const NO_LETTER: Letter = Letter::MAX;

/// Places are kept in 32 bits. Only a very long, thin map with large patterns has more.
const MOST_PLACES: u64 = 3 << 29;

pub struct Sheet {
    /// The area, and as much round it as a pattern can reach. So trying a pattern needs no check for the edge.
    pub frame: Rect,
    /// Where tiles may change.
    pub area: Rect,
    /// Row by row over the frame.
    pub letters: Vec<Letter>,
    as_loaded: Vec<Letter>,
    /// For each tile that has a thing, the letter that it had before. Empty if the rules place no things.
    pub under_things: Vec<Letter>,
}

impl Sheet {
    pub fn load(canvas: &Canvas, grammar: &Grammar, area: Rect) -> Result<Self> {
        let frame = area.grown(grammar.longest_side as i32 - 1);
        let on_map = canvas.map.whole().overlap(frame);
        if u64::from(frame.width) * u64::from(frame.height) > MOST_PLACES {
            return Err(Error::OutOfMemory);
        }
        let mut letters = memory::filled(frame.area(), OFF_THE_MAP)?;
        let letter_of = Spelling::of(canvas, &grammar.alphabet)?;
        for (y, tiles) in on_map.rows().zip(canvas.map.rows_of(on_map)) {
            let row = &mut letters[frame.place_of(Point::new(on_map.x, y))..][..tiles.len()];
            row.iter_mut().zip(tiles).for_each(|(letter, &tile)| *letter = letter_of.tile(tile));
        }

        let mut free = BitGrid::new(on_map.width, on_map.height)?;
        free.set_rect(area.moved(Point::default() - on_map.corner()));
        canvas.map.locks.remove_from(&mut free, on_map.corner());
        canvas.layout.things.remove_from(&mut free, on_map.corner());
        free.derive(|x, y| !free.bits_from(x, y))?.for_each_run(|y, columns| {
            let row = frame.place_of(on_map.corner() + Point::new(0, y));
            letters[row..][columns].iter_mut().for_each(|letter| *letter |= FIXED);
        });

        let has_things = grammar.alphabet.0.iter().any(|meaning| matches!(meaning, Meaning::Thing(_)));
        let under_things = if has_things { memory::zeroed(letters.len())? } else { Vec::new() };
        Ok(Self { frame, area, as_loaded: memory::copied(&letters)?, letters, under_things })
    }

    /// One long row, with a bit for each place that has one of these letters.
    pub fn places_of(&self, wanted: Letters) -> Result<BitGrid> {
        let mut places = BitGrid::new(self.letters.len() as u32, 1)?;
        fastest(
            #[inline(always)]
            |cpu| {
                for (word, letters) in places.words.iter_mut().zip(self.letters.chunks(64)) {
                    *word = pack_on(cpu, letters, |letter| wanted.has_by_halves(letter));
                }
            },
        );
        Ok(places)
    }

    /// Where each row of the area starts.
    pub fn rows(&self) -> impl Iterator<Item = usize> + use<> {
        let (frame, area) = (self.frame, self.area);
        area.rows().map(move |y| frame.place_of(Point::new(area.x, y)))
    }

    /// Writes what has changed back to the level.
    pub fn save(mut self, canvas: &mut Canvas, alphabet: &Alphabet) -> Result<()> {
        let things = self.lift_things(canvas, alphabet)?;
        let mut tile_of = [canvas.map.palette.floor; 1 << Letter::BITS];
        alphabet.tiles().for_each(|(tile, letter)| tile_of[usize::from(letter)] = tile);
        let width = self.area.width as usize;
        for (y, first) in self.area.rows().zip(self.rows()) {
            let (now, before) = (&self.letters[first..][..width], &self.as_loaded[first..][..width]);
            if now != before {
                let tiles = canvas.run_to_write(Rect { y, height: 1, ..self.area });
                fastest(
                    #[inline(always)]
                    |_| {
                        for ((tile, &now), &before) in tiles.iter_mut().zip(now).zip(before) {
                            *tile = core::hint::select_unpredictable(now == before, *tile, tile_of[usize::from(now)]);
                        }
                    },
                );
            }
        }
        canvas.forget_stairs_distance();
        self.note_new_stairs(canvas, alphabet)?;
        for (at, letter) in things {
            if let Meaning::Thing(thing) = &alphabet.0[usize::from(letter)] {
                canvas.add_thing_of_art(thing, at)?;
            }
        }
        Ok(())
    }

    /// Lists the things, and leaves the tile that each stands on: the one that it covered, or floor if that will not do.
    fn lift_things(&mut self, canvas: &Canvas, alphabet: &Alphabet) -> Result<Vec<(Point, Letter)>> {
        let mut things = Vec::new();
        for (place, &under) in self.under_things.iter().enumerate() {
            let letter = self.letters[place];
            if alphabet.is_a_thing(letter) {
                let at = self.frame.point_at(place as u32);
                things.try_push((at, letter))?;
                let named = alphabet.tiles().find(|&(_, letter)| letter == under);
                let tile = named.map_or(canvas.map.tile(at), |(tile, _)| tile);
                if tile >= canvas.map.threshold && tile != canvas.map.palette.door {
                    self.letters[place] = under;
                } else {
                    // A thing's own letter is written as floor.
                    self.as_loaded[place] = NO_LETTER;
                }
            }
        }
        Ok(things)
    }

    /// Stairs that the rules wrote are promised as any that a designer drew.
    fn note_new_stairs(&self, canvas: &mut Canvas, alphabet: &Alphabet) -> Result<()> {
        let Palette { stairs_up, stairs_down, .. } = canvas.map.palette;
        for (_, letter) in alphabet.tiles().filter(|(tile, _)| [stairs_up, stairs_down].contains(tile)) {
            // Any that were there before are fixed.
            if let Some(place) = self.letters.iter().position(|&found| found == letter) {
                canvas.note_drawing(Rect::tile(self.frame.point_at(place as u32)))?;
            }
        }
        Ok(())
    }
}

/// The letter of each tile value, up to the highest that has one of its own. The last is for all higher values.
struct Spelling(Vec<Letter>);

impl Spelling {
    fn of(canvas: &Canvas, alphabet: &Alphabet) -> Result<Self> {
        let Palette { stairs_up, stairs_down, .. } = canvas.map.palette;
        let kept =
            [Some(stairs_up), Some(stairs_down), canvas.design.gate, canvas.design.secret_door].into_iter().flatten();
        // Other sorts of floor count as plain floor, unless the rules name them.
        let plain = alphabet.tiles().find(|&(tile, _)| tile == canvas.map.palette.floor);
        let floors =
            plain.into_iter().flat_map(|(_, letter)| canvas.other_floors.iter().map(move |&tile| (tile, letter)));
        let named = memory::collect(floors.chain(alphabet.tiles()))?;
        let highest = kept.clone().chain(named.iter().map(|&(tile, _)| tile)).max().unwrap_or(0);
        let mut letters = memory::filled(highest as usize + 2, UNNAMED)?;
        named.into_iter().for_each(|(tile, letter)| letters[tile as usize] = letter);
        kept.for_each(|tile| letters[tile as usize] |= FIXED);
        Ok(Self(letters))
    }

    #[inline(always)]
    fn tile(&self, tile: u32) -> Letter {
        self.0[(tile as usize).min(self.0.len() - 1)]
    }
}
