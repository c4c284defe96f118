//! How things look when they are drawn over the tiles.

use crate::maps::{Map, Thing};

/// For the kinds that come after every letter and digit is taken.
const LAST_RESORT: char = '*';

/// Whether to draw things.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Marks {
    #[default]
    Never,
    /// Only where a program could still read the tiles, or is not the reader.
    WhereHarmless,
    Always,
}

impl Marks {
    pub fn are_drawn(self, is_harmless: bool) -> bool {
        self == Self::Always || (self == Self::WhereHarmless && is_harmless)
    }
}

/// What `ThingColours::add` takes.
pub fn kinds_of(things: &[Thing]) -> impl Iterator<Item = &str> + Clone {
    things.iter().map(|thing| &*thing.kind)
}

/// The red, green and blue of a colour that is written as 0xRRGGBB.
pub fn rgb_of(colour: u32) -> [u8; 3] {
    let [_, rgb @ ..] = colour.to_be_bytes();
    rgb
}

/// The kinds of thing, numbered as they are met. Stages place them in turn, so most levels of a recipe agree.
#[derive(Default)]
pub struct ThingKinds(Vec<String>);

impl ThingKinds {
    pub fn number(&mut self, kind: &str) -> usize {
        self.0.iter().position(|known| known == kind).unwrap_or_else(|| {
            self.0.push(kind.into());
            self.0.len() - 1
        })
    }

    /// Each kind so far, with the first character of its name that stands for nothing else on the map.
    pub fn with_letters(&self, map: &Map) -> Vec<(&str, char)> {
        let mut taken: Vec<_> = map.kinds.iter().map(|kind| kind.symbol).collect();
        let mut lettered = Vec::new();
        for name in &self.0 {
            // Other characters may be two columns wide.
            let own = name.chars().filter(char::is_ascii_alphanumeric);
            let mut candidates = own.chain('a'..='z').chain('A'..='Z').chain('0'..='9');
            let letter = candidates.find(|letter| !taken.contains(letter)).unwrap_or(LAST_RESORT);
            taken.push(letter);
            lettered.push((name.as_str(), letter));
        }
        lettered
    }
}
