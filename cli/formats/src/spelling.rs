//! Rows of tiles as text, by table: formatting each tile would take longer than carving it.

use crate::kinds::{Kind, MOST_KINDS};
use std::io::{self, Write};

/// The longest word: a character in UTF-8, or a value like `65790,`. Rounded up to what one instruction copies.
const WORD: usize = 8;
/// Enough that a write costs little beside its tiles, and few enough to stay in the fastest cache.
const TILES_PER_WRITE: usize = 1024;

/// A word for each kind of tile.
pub struct Spelling {
    words: [[u8; WORD]; MOST_KINDS],
    lengths: [u8; MOST_KINDS],
    /// How many bytes end each word only to part it from the next.
    separator_length: usize,
    is_one_byte_each: bool,
    buffer: [u8; WORD * TILES_PER_WRITE],
}

impl Spelling {
    pub fn symbols(kinds: &[Kind]) -> Self {
        Self::new(kinds.iter().map(|kind| kind.symbol.to_string()), "")
    }

    /// With commas between.
    pub fn values(kinds: &[Kind]) -> Self {
        Self::new(kinds.iter().map(|kind| kind.value.to_string()), ",")
    }

    /// Consecutive numbers from `first`, with commas between.
    pub fn numbers(kinds: &[Kind], first: usize) -> Self {
        Self::new((first..first + kinds.len()).map(|number| number.to_string()), ",")
    }

    fn new(words: impl Iterator<Item = String>, separator: &str) -> Self {
        let mut spelling = Self {
            words: [[0; WORD]; MOST_KINDS],
            lengths: [0; MOST_KINDS],
            separator_length: separator.len(),
            is_one_byte_each: true,
            buffer: [0; WORD * TILES_PER_WRITE],
        };
        for (tile, word) in words.map(|word| word + separator).enumerate() {
            spelling.words[tile][..word.len()].copy_from_slice(word.as_bytes());
            spelling.lengths[tile] = word.len() as u8;
            spelling.is_one_byte_each &= word.len() == 1;
        }
        spelling
    }

    pub fn write(&mut self, tiles: &[u32], out: &mut impl Write) -> io::Result<()> {
        let mut parts = tiles.chunks(TILES_PER_WRITE).peekable();
        while let Some(part) = parts.next() {
            let length = self.spell(part);
            let unwanted = if parts.peek().is_none() { self.separator_length } else { 0 };
            out.write_all(&self.buffer[..length - unwanted])?;
        }
        Ok(())
    }

    /// Returns how much of the buffer it filled.
    fn spell(&mut self, tiles: &[u32]) -> usize {
        // The remainder changes no value, and spares a bounds check.
        let values = tiles.iter().map(|&tile| tile as usize % MOST_KINDS);
        if self.is_one_byte_each {
            self.buffer.iter_mut().zip(values).for_each(|(byte, value)| *byte = self.words[value][0]);
            return tiles.len();
        }
        let mut length = 0;
        for value in values {
            // A copy of fixed size is one instruction. The next word overwrites the padding.
            self.buffer[length..length + WORD].copy_from_slice(&self.words[value]);
            length += usize::from(self.lengths[value]);
        }
        length
    }
}

/// The longest `u32` with its comma, rounded up to what one instruction copies.
const NUMERAL: usize = 16;

/// As a `Spelling`, for numbers that may outnumber the kinds of tile.
pub struct Numerals {
    /// Each number with a comma and padding, and its length without the padding.
    words: Vec<([u8; NUMERAL], u8)>,
    buffer: [u8; NUMERAL * TILES_PER_WRITE],
}

impl Numerals {
    pub fn up_to(highest: usize) -> Self {
        let word = |number: usize| {
            let (text, mut padded) = (format!("{number},"), [0; NUMERAL]);
            padded[..text.len()].copy_from_slice(text.as_bytes());
            (padded, text.len() as u8)
        };
        Self { words: (0..=highest).map(word).collect(), buffer: [0; NUMERAL * TILES_PER_WRITE] }
    }

    /// With commas between.
    pub fn write(&mut self, numbers: &[u32], out: &mut impl Write) -> io::Result<()> {
        let mut parts = numbers.chunks(TILES_PER_WRITE).peekable();
        while let Some(part) = parts.next() {
            let mut length = 0;
            for &number in part {
                let (word, word_length) = &self.words[number as usize];
                self.buffer[length..length + NUMERAL].copy_from_slice(word);
                length += usize::from(*word_length);
            }
            let last_comma = usize::from(parts.peek().is_none());
            out.write_all(&self.buffer[..length - last_comma])?;
        }
        Ok(())
    }
}
