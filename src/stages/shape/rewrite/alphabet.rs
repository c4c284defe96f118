//! The tiles and things that one stage's rules tell apart. Each is a *letter*, so that a word has a bit for each.

use crate::memory::Grow;
use crate::mistake::{Checked, Place, refuse};
use crate::stages::ThingBlueprint;
use alloc::vec::Vec;

pub type Letter = u8;

/// The most that the rules may name.
const MOST_LETTERS: usize = 30;
/// Any tile that they do not name.
pub const UNNAMED: Letter = 30;
/// Beyond the map, where no pattern matches.
pub const OFF_THE_MAP: Letter = 31;
/// Added to the letter of a tile that must not change.
pub const FIXED: Letter = 32;

/// Some letters, with a bit for each. The upper half is for the same letters on fixed tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letters(pub u64);

impl Letters {
    pub const ANY_TILE: Self = Self::fixed_or_not((1 << OFF_THE_MAP) - 1);

    pub const fn fixed_or_not(letters: u32) -> Self {
        Self((letters as u64) << FIXED | letters as u64)
    }

    #[inline(always)]
    pub fn has(self, letter: Letter) -> bool {
        self.0.wrapping_shr(letter.into()) & 1 != 0
    }

    /// As `has`, but by halves, so that a loop over many letters takes eight at a time.
    #[inline(always)]
    pub fn has_by_halves(self, letter: Letter) -> bool {
        let half = if letter < FIXED { self.0 as u32 } else { (self.0 >> FIXED) as u32 };
        half.wrapping_shr(letter.into()) & 1 != 0
    }

    /// Those on which one of `results` may be written. A fixed tile will do only if it is sure to stay as it is.
    pub fn writable_with(self, results: u32) -> Self {
        let if_fixed = if results.count_ones() == 1 { results } else { 0 };
        Self(self.0 & (u64::from(if_fixed) << FIXED | u64::from(u32::MAX)))
    }
}

#[derive(Clone, Debug)]
pub enum Meaning {
    Tile(u32),
    Thing(ThingBlueprint),
}

impl Meaning {
    /// Inlined, it reads a tile's unused bytes before it knows that it is a tile, which Valgrind reports.
    #[inline(never)]
    fn is(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Tile(own), Self::Tile(other)) => own == other,
            (Self::Thing(own), Self::Thing(other)) => own == other,
            _ => false,
        }
    }
}

/// What each letter means.
#[derive(Clone, Debug, Default)]
pub struct Alphabet(pub Vec<Meaning>);

impl Alphabet {
    /// `place` is that of the art which names it.
    pub fn letter_for(&mut self, meaning: Meaning, place: Place) -> Checked<Letter> {
        if let Some(known) = self.0.iter().position(|known| known.is(&meaning)) {
            return Ok(known as Letter);
        }
        if self.0.len() == MOST_LETTERS {
            refuse!(place, "the rules of one stage may name only {MOST_LETTERS} tiles and things; use a second stage");
        }
        self.0.try_push(meaning)?;
        Ok(self.0.len() as Letter - 1)
    }

    pub fn is_a_thing(&self, letter: Letter) -> bool {
        matches!(self.0.get(usize::from(letter)), Some(Meaning::Thing(_)))
    }

    /// Each named tile, with its letter.
    pub fn tiles(&self) -> impl Iterator<Item = (u32, Letter)> {
        let tile_of = |(letter, meaning): (Letter, &Meaning)| match *meaning {
            Meaning::Tile(tile) => Some((tile, letter)),
            Meaning::Thing(_) => None,
        };
        (0..).zip(&self.0).filter_map(tile_of)
    }
}
