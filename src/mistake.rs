//! Saying what is wrong with a recipe, and where.

use crate::error::Error;
use crate::text::Text;
use core::fmt::{self, Display, Write};

/// Longer words are cut short in messages, and in the search for the nearest name.
const LONGEST_WORD: usize = 64;
/// A list of choices longer than this would bury the message.
const MOST_LISTED: usize = 24;

/// Where something was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// At this byte of the recipe.
    Text(usize),
    /// In the value that was set at this place in the list of settings.
    Setting(usize),
    Nowhere,
}

impl Place {
    pub fn further(self, bytes: usize) -> Self {
        if let Self::Text(offset) = self { Self::Text(offset + bytes) } else { self }
    }
}

pub struct Mistake {
    pub error: Error,
    pub place: Place,
    /// Empty if the error says it all.
    pub message: Text,
}

pub type Checked<T> = Result<T, Mistake>;

impl Mistake {
    #[cold]
    #[inline(never)]
    pub fn new(error: Error, place: Place, message: fmt::Arguments) -> Self {
        Text::formatted(message).map_or_else(Self::from, |message| Self { error, place, message })
    }
}

impl From<Error> for Mistake {
    fn from(error: Error) -> Self {
        Self { error, place: Place::Nowhere, message: Text::default() }
    }
}

/// Returns a mistake at a place.
macro_rules! refuse {
    ($place:expr, $($message:tt)+) => {
        return Err($crate::mistake::Mistake::new($crate::error::Error::Recipe, $place, format_args!($($message)+)))
    };
}

pub(crate) use refuse;

/// A user's word, quoted, and cut short if it is long.
pub struct Word<'a>(pub &'a str);

impl Display for Word<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_char('"')?;
        let mut symbols = self.0.chars();
        symbols.by_ref().take(LONGEST_WORD).try_for_each(|symbol| out.write_char(symbol))?;
        out.write_str(if symbols.next().is_some() { "...\"" } else { "\"" })
    }
}

/// The end of a message about an unknown word: the nearest valid name, and all of them if that is not near.
pub struct Hint<'a, Names>(pub &'a str, pub Names);

impl<'a, Names: Iterator<Item = &'a str> + Clone> Display for Hint<'_, Names> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(word, names) = self;
        // Leaving out the first part of a name, as in "size" for "room_size", counts as one slip.
        let is_its_end = |name: &str| name.strip_suffix(word).is_some_and(|start| start.ends_with(['_', '.']));
        let slips_to = |name: &str| if is_its_end(name) { 1 } else { edits_between(word, name) };
        let Some((edits, nearest)) = names.clone().map(|name| (slips_to(name), name)).min_by_key(|pair| pair.0) else {
            return out.write_str("there are none");
        };
        let is_a_slip = edits <= 2.max(nearest.len() / 3) && edits < nearest.len();
        if is_a_slip || names.clone().count() > MOST_LISTED {
            return write!(out, "did you mean {}?", Word(nearest));
        }
        write!(out, "the nearest is {}, of:", Word(nearest))?;
        names
            .clone()
            .enumerate()
            .try_for_each(|(place, name)| write!(out, "{} {name}", if place > 0 { "," } else { "" }))
    }
}

/// Levenshtein's distance, ignoring case.
fn edits_between(a: &str, b: &str) -> usize {
    let [a, b] = [a, b].map(|word| &word.as_bytes()[..word.len().min(LONGEST_WORD)]);
    let mut row: [usize; LONGEST_WORD + 1] = core::array::from_fn(|length| length);
    for (done, letter) in a.iter().enumerate() {
        let mut diagonal = core::mem::replace(&mut row[0], done + 1);
        for (column, other) in b.iter().enumerate() {
            let replaced = diagonal + usize::from(!letter.eq_ignore_ascii_case(other));
            diagonal = row[column + 1];
            row[column + 1] = replaced.min(diagonal + 1).min(row[column] + 1);
        }
    }
    row[b.len()]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_edits() {
        assert_eq!(
            [("count", "Count"), ("cont", "count"), ("kitten", "sitting")].map(|(a, b)| edits_between(a, b)),
            [0, 1, 3]
        );
    }
}
