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
        return Err($crate::recipe::mistake::Mistake::new($crate::error::Error::Recipe, $place, format_args!($($message)+)))
    };
}

pub(super) use refuse;

/// Why a recipe could not be read, changed or run. It prints as one line, with the place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecipeError {
    /// The kind of failure.
    pub error: Error,
    /// The recipe's line, from 1; 0 if the fault is not in its text.
    pub line: u32,
    /// The column, in characters from 1; 0 if the fault is not in its text.
    pub column: u32,
    message: Text,
}

impl RecipeError {
    pub(super) fn new(mistake: Mistake, text: &str, settings: &[(Text, Text)]) -> Self {
        let Mistake { error, place, message } = mistake;
        let (line, column) = if let Place::Text(offset) = place { line_and_column(text, offset) } else { (0, 0) };
        let printable = |message: fmt::Arguments| Text::formatted(format_args!("{}", Printable(message)));
        let message = match place {
            Place::Text(_) => printable(format_args!("line {line}, column {column}: {}", &*message)),
            Place::Setting(place) => printable(format_args!("setting {}: {}", Word(&settings[place].0), &*message)),
            Place::Nowhere if message.is_empty() => Ok(message),
            Place::Nowhere => printable(format_args!("{}", &*message)),
        };
        message.map_or_else(Self::from, |message| Self { error, line, column, message })
    }

    /// The whole line.
    pub fn message(&self) -> &str {
        if self.message.is_empty() { self.error.message().to_str().unwrap_or_default() } else { &self.message }
    }
}

impl From<Error> for RecipeError {
    fn from(error: Error) -> Self {
        Self { error, line: 0, column: 0, message: Text::default() }
    }
}

impl Display for RecipeError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.message())
    }
}

impl core::error::Error for RecipeError {}

fn line_and_column(text: &str, offset: usize) -> (u32, u32) {
    let (mut line, mut column) = (1, 1);
    for (at, symbol) in text.char_indices().take_while(|&(at, _)| at < offset) {
        match symbol {
            '\n' => (line, column) = (line + 1, 1),
            '\u{feff}' if at == 0 => {}
            _ => column += 1,
        }
    }
    (line, column)
}

/// A message that holds users' text, made fit for one line of a terminal or a log.
struct Printable<'a>(fmt::Arguments<'a>);

impl Display for Printable<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        struct Filter<'a, 'b>(&'a mut fmt::Formatter<'b>);

        impl Write for Filter<'_, '_> {
            fn write_str(&mut self, text: &str) -> fmt::Result {
                text.chars().try_for_each(|symbol| match symbol {
                    _ if symbol.is_control() => self.0.write_char(' '),
                    // These break the line, or change the order in which the rest of it is shown.
                    '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
                        write!(self.0, "{}", symbol.escape_unicode())
                    }
                    _ => self.0.write_char(symbol),
                })
            }
        }

        Filter(out).write_fmt(self.0)
    }
}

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
        let Some((edits, nearest)) =
            names.clone().map(|name| (edits_between(word, name), name)).min_by_key(|pair| pair.0)
        else {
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

    #[test]
    fn columns_count_characters_and_not_the_byte_order_mark() {
        assert_eq!(line_and_column("\u{feff}a", 3), (1, 1));
        assert_eq!(line_and_column("a\r\n≈ b", 7), (2, 3));
    }
}
