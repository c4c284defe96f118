//! Builds a tree from `toml_parser`'s events. That checks the syntax; the rules about repeated keys are ours to apply.

use super::tree::{Entry, Made, Node, Table, Value};
use crate::error::Error;
use crate::memory::{self, Grow};
use crate::mistake::{Checked, Mistake, Place, Word, refuse};
use crate::text::Text;
use alloc::vec::Vec;
use core::fmt::{self, Display};
use core::num::IntErrorKind;
use toml_parser::decoder::{ScalarKind, StringBuilder};
use toml_parser::lexer::Token;
use toml_parser::parser::{self, Event, EventKind, EventReceiver, RecursionGuard, ValidateWhitespace};
use toml_parser::{ErrorSink, Expected, ParseError, Raw, Source};

pub const MOST_BYTES: usize = 1 << 20;
/// Of tables and lists. A group of stages takes two.
pub const DEEPEST: usize = 40;
/// Keys are found by reading the table, so this also bounds the time.
const MOST_KEYS: usize = 1024;

pub fn document(text: &str) -> Checked<Table> {
    let mut reader = Reader::new(text, Place::Text(0), parser::parse_document)?;
    let mut root = Table::default();
    let (mut table, mut depth) = (&mut root, 0);
    while let Some(event) = reader.peek() {
        if event.kind() == EventKind::SimpleKey {
            reader.entry(table, depth)?;
            continue;
        }
        reader.next += 1;
        let keys = reader.keys(0)?;
        // Each may be a list and a table in it.
        depth = 2 * keys.len();
        table = open_header(&mut root, keys, event.kind() == EventKind::ArrayTableOpen)?;
    }
    Ok(root)
}

pub fn value(text: &str, place: Place) -> Checked<Node> {
    Reader::new(text.trim(), place, parser::parse_value)?.value(0)
}

type Key = (Text, Place);

struct Reader<'a> {
    source: Source<'a>,
    start: Place,
    /// Only those that carry meaning.
    events: Vec<Event>,
    next: usize,
}

impl<'a> Reader<'a> {
    fn new(
        text: &'a str,
        start: Place,
        parse: fn(&[Token], &mut dyn EventReceiver, &mut dyn ErrorSink),
    ) -> Checked<Self> {
        use EventKind::*;
        let source = Source::new(text);
        let mut reader = Self { source, start, events: Vec::new(), next: 0 };
        let tokens = memory::collect(source.lex())?;
        let (mut stored, mut fault) = (Ok(()), None);
        let mut store = |event: Event| {
            if !matches!(event.kind(), Whitespace | Comment | Newline | KeySep | ValueSep) {
                stored = stored.and_then(|()| reader.events.try_push(event));
            }
        };
        let mut guarded = RecursionGuard::new(&mut store, DEEPEST as u32);
        parse(&tokens, &mut ValidateWhitespace::new(&mut guarded, source), &mut fault);
        stored?;
        reader.check(fault).map(|()| reader)
    }

    fn check(&self, fault: Option<ParseError>) -> Checked<()> {
        let Some(fault) = fault else { return Ok(()) };
        let span = fault.unexpected().or(fault.context()).unwrap_or_default();
        let word = self.source.get(span).map_or("", |raw| raw.as_str());
        refuse!(self.start.further(span.start()), "{}", Syntax(&fault, word))
    }

    fn peek(&self) -> Option<Event> {
        self.events.get(self.next).copied()
    }

    fn take_if(&mut self, kind: EventKind) -> Option<Event> {
        self.peek().filter(|event| event.kind() == kind).inspect(|_| self.next += 1)
    }

    fn place_of(&self, event: Event) -> Place {
        self.start.further(event.span().start())
    }

    fn decode<T>(
        &self,
        event: Event,
        decode: impl FnOnce(Raw<'a>, &mut Decoded, &mut Option<ParseError>) -> T,
    ) -> Checked<(Text, T)> {
        let (mut decoded, mut fault) = (Decoded(Ok(Text::default())), None);
        let outcome = decode(self.source.get(event).ok_or(Error::Recipe)?, &mut decoded, &mut fault);
        let text = decoded.0?;
        self.check(fault).map(|()| (text, outcome))
    }

    /// A dotted key, and the `=` or brackets after it.
    fn keys(&mut self, depth: usize) -> Checked<Vec<Key>> {
        let mut keys = Vec::new();
        while let Some(event) = self.take_if(EventKind::SimpleKey) {
            let place = self.place_of(event);
            check_depth(depth + keys.len(), place)?;
            let (key, ()) = self.decode(event, |raw, text, fault| raw.decode_key(text, fault))?;
            keys.try_push((key, place))?;
        }
        self.next += 1;
        Ok(keys)
    }

    fn entry(&mut self, mut table: &mut Table, depth: usize) -> Checked<()> {
        let mut keys = self.keys(depth)?;
        let node = self.value(depth + keys.len())?;
        let (key, place) = keys.pop().ok_or(Error::Recipe)?;
        for parent in keys {
            let Entry { key, node, .. } = find_or_add(table, parent, empty_table(Made::ByDottedKey))?;
            table = match &mut node.value {
                Value::Table(inner) if matches!(inner.made, Made::ByDottedKey | Made::InPassing) => inner,
                _ => return given_twice(key, place),
            };
        }
        match table.position(&key) {
            Some(_) => given_twice(&key, place),
            None => add(table, Entry { key, place, node }),
        }
    }

    fn value(&mut self, depth: usize) -> Checked<Node> {
        let Some(event) = self.peek() else { refuse!(self.start, "a value is missing") };
        self.next += 1;
        let place = self.place_of(event);
        check_depth(depth, place)?;
        let value = match event.kind() {
            EventKind::ArrayOpen => {
                let mut items = Vec::new();
                while self.take_if(EventKind::ArrayClose).is_none() {
                    items.try_push(self.value(depth + 1)?)?;
                }
                Value::List(items, Made::Inline)
            }
            EventKind::InlineTableOpen => {
                let mut table = Table { made: Made::Inline, ..Table::default() };
                while self.take_if(EventKind::InlineTableClose).is_none() {
                    self.entry(&mut table, depth)?;
                }
                Value::Table(table)
            }
            _ => self.scalar(event)?,
        };
        Ok(Node { place, value })
    }

    fn scalar(&self, event: Event) -> Checked<Value> {
        let (text, kind) = self.decode(event, |raw, text, fault| raw.decode_scalar(text, fault))?;
        let raw = self.source.get(event).map_or("", |raw| raw.as_str());
        let number = match kind {
            ScalarKind::String => {
                let start = start_in(raw, &text);
                return Ok(Value::Text(text, start));
            }
            ScalarKind::Boolean(flag) => return Ok(Value::Flag(flag)),
            ScalarKind::Integer(radix) => match i64::from_str_radix(&text, radix.value()) {
                Err(fault) if matches!(fault.kind(), IntErrorKind::PosOverflow | IntErrorKind::NegOverflow) => {
                    refuse!(self.place_of(event), "{} is too large a number", Word(raw))
                }
                whole => whole.ok().map(Value::Whole),
            },
            ScalarKind::Float => text.parse().ok().map(Value::Real),
            ScalarKind::DateTime => refuse!(self.place_of(event), "{} reads as a date: put text in quotes", Word(raw)),
        };
        let Some(number) = number else { refuse!(self.place_of(event), "{} is not a number", Word(raw)) };
        Ok(number)
    }
}

/// Where a string's text starts in its quoted form, unless escapes have changed it.
fn start_in(quoted: &str, text: &str) -> Option<usize> {
    let quotes = if quoted.starts_with("\"\"\"") || quoted.starts_with("'''") { 3 } else { 1 };
    quoted.get(..quoted.len().checked_sub(quotes)?)?.strip_suffix(text).map(str::len)
}

fn check_depth(depth: usize, place: Place) -> Checked<()> {
    if depth > DEEPEST {
        refuse!(place, "tables and lists may nest only {DEEPEST} deep");
    }
    Ok(())
}

/// The table that `[keys]`, or for a list `[[keys]]`, starts.
fn open_header(root: &mut Table, mut keys: Vec<Key>, is_list: bool) -> Checked<&mut Table> {
    let last = keys.pop().ok_or(Error::Recipe)?;
    let place = last.1;
    let mut table = root;
    for parent in keys {
        table = open_table(find_or_add(table, parent, empty_table(Made::InPassing))?, place)?;
    }
    let empty = if is_list { Value::List(Vec::new(), Made::ByHeader) } else { empty_table(Made::InPassing) };
    let entry = find_or_add(table, last, empty)?;
    match &mut entry.node.value {
        Value::List(items, Made::ByHeader) if is_list => {
            items.try_push(Node { place, value: empty_table(Made::ByHeader) })?
        }
        Value::Table(table) if !is_list && table.made == Made::InPassing => table.made = Made::ByHeader,
        _ => return given_twice(&entry.key, place),
    }
    open_table(entry, place)
}

/// An entry's table, or the last in its list, if more may be added to that.
fn open_table(entry: &mut Entry, place: Place) -> Checked<&mut Table> {
    let value = match &mut entry.node.value {
        Value::List(items, Made::ByHeader) => &mut items.last_mut().ok_or(Error::Recipe)?.value,
        value => value,
    };
    match value {
        Value::Table(table) if table.made != Made::Inline => Ok(table),
        _ => given_twice(&entry.key, place),
    }
}

pub fn empty_table(made: Made) -> Value {
    Value::Table(Table { made, ..Table::default() })
}

pub fn find_or_add(table: &mut Table, (key, place): Key, value: Value) -> Checked<&mut Entry> {
    let position = match table.position(&key) {
        Some(position) => position,
        None => add(table, Entry { key, place, node: Node { place, value } }).map(|()| table.entries.len() - 1)?,
    };
    Ok(&mut table.entries[position])
}

fn add(table: &mut Table, entry: Entry) -> Checked<()> {
    if table.entries.len() == MOST_KEYS {
        refuse!(entry.place, "a table may have only {MOST_KEYS} keys");
    }
    table.entries.try_push(entry).map_err(Mistake::from)
}

fn given_twice<T>(key: &str, place: Place) -> Checked<T> {
    let advice =
        if matches!(key, "stage" | "one_of") { "; to have several, head each with double brackets" } else { "" };
    refuse!(place, "{} is given twice{advice}", Word(key))
}

/// Remembers a failed allocation, which `toml_parser` would report as bad syntax.
struct Decoded(crate::error::Result<Text>);

impl<'a> StringBuilder<'a> for Decoded {
    fn clear(&mut self) {
        self.0.iter_mut().for_each(|text| *text = Text::default());
    }

    fn push_str(&mut self, more: &str) -> bool {
        if let Ok(text) = &mut self.0
            && let Err(error) = text.push(more)
        {
            self.0 = Err(error);
        }
        true
    }

    fn push_char(&mut self, symbol: char) -> bool {
        self.push_str(symbol.encode_utf8(&mut [0; 4]))
    }
}

/// A syntax error, with the word at fault.
struct Syntax<'a>(&'a ParseError, &'a str);

impl Display for Syntax<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(fault, word) = *self;
        if fault.description().contains("recur") {
            return write!(out, "tables and lists may nest only {DEEPEST} deep");
        }
        out.write_str(fault.description())?;
        if !word.trim().is_empty() {
            write!(out, ", at {}", Word(word))?;
        }
        for (place, expected) in fault.expected().unwrap_or_default().iter().enumerate() {
            out.write_str(if place == 0 { "; expected " } else { " or " })?;
            match expected {
                Expected::Literal("\n") => out.write_str("a new line"),
                Expected::Literal(literal) => write!(out, "`{literal}`"),
                Expected::Description(description) => out.write_str(description),
                _ => out.write_str("something else"),
            }?;
        }
        Ok(())
    }
}
