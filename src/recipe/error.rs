//! A mistake as users get it: one printable line, with its line and column.

use crate::error::Error;
use crate::mistake::{Mistake, Place, Word};
use crate::text::Text;
use core::fmt::{self, Display, Write};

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
    pub(crate) fn new(mistake: Mistake, text: &str, settings: &[(Text, Text)]) -> Self {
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

/// The bytes of a file as text. `what` is the kind of file, for the message.
pub fn text_of<'a>(bytes: &'a [u8], what: &str) -> Result<&'a str, RecipeError> {
    core::str::from_utf8(bytes).map_err(|fault| {
        let before = core::str::from_utf8(&bytes[..fault.valid_up_to()]).unwrap_or_default();
        let place = Place::Text(before.len());
        let mistake = Mistake::new(Error::Recipe, place, format_args!("this is not UTF-8: save the {what} as UTF-8"));
        RecipeError::new(mistake, before, &[])
    })
}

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_count_characters_and_not_the_byte_order_mark() {
        assert_eq!(line_and_column("\u{feff}a", 3), (1, 1));
        assert_eq!(line_and_column("a\r\n≈ b", 7), (2, 3));
    }
}
