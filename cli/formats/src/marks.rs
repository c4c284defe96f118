//! How things look when they are drawn over the tiles.

use crate::maps::Map;

/// Unlike each other, and dark enough to show on floor and behind a white letter.
pub const COLOURS: [[u8; 3]; 8] = [
    [0, 70, 255],
    [200, 0, 40],
    [0, 140, 140],
    [120, 0, 200],
    [176, 128, 0],
    [0, 100, 0],
    [240, 70, 150],
    [110, 55, 10],
];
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
