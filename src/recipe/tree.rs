//! A TOML document as a tree, with the place of each key and value.

use crate::memory;
use crate::mistake::{Checked, Hint, Place, Word, refuse};
use crate::text::Text;
use alloc::vec::Vec;
use core::fmt::{self, Display};

/// So that names fit messages, and files.
const LONGEST_NAME: usize = 64;

pub struct Node {
    pub place: Place,
    pub value: Value,
}

pub enum Value {
    /// With how many bytes after the node's place the text starts, if it stands there as it is.
    Text(Text, Option<usize>),
    Whole(i64),
    Real(f64),
    Flag(bool),
    List(Vec<Node>, Made),
    Table(Table),
}

/// How a table or list came to be, which decides whether TOML lets later lines add to it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Made {
    #[default]
    ByHeader,
    /// As the parent of a header's table.
    InPassing,
    ByDottedKey,
    Inline,
}

#[derive(Default)]
pub struct Table {
    pub entries: Vec<Entry>,
    pub made: Made,
    /// For a built-in recipe that is a step of another, its name.
    pub title: Option<Text>,
}

static EMPTY: Table = Table { entries: Vec::new(), made: Made::ByHeader, title: None };

pub struct Entry {
    pub key: Text,
    pub place: Place,
    pub node: Node,
}

impl Table {
    pub fn position(&self, key: &str) -> Option<usize> {
        self.entries.iter().position(|entry| *entry.key == *key)
    }

    pub fn get(&self, key: &str) -> Option<&Node> {
        self.position(key).map(|place| &self.entries[place].node)
    }

    pub fn get_mut(&mut self, key: &str) -> Option<&mut Node> {
        self.position(key).map(|place| &mut self.entries[place].node)
    }

    pub fn take(&mut self, key: &str) -> Option<Entry> {
        self.position(key).map(|place| self.entries.remove(place))
    }

    pub fn table_or_empty(&self, key: &str) -> Checked<&Self> {
        self.get(key).map_or(Ok(&EMPTY), |node| node.table(key))
    }

    /// What a step with this table is called, unless it has a `name`.
    pub fn default_step_name(&self) -> &str {
        match (self.get("use"), self.get("recipe")) {
            (Some(stage), _) => stage.text("use").unwrap_or("group"),
            (None, Some(recipe)) => recipe.as_table().and_then(|recipe| recipe.title.as_deref()).unwrap_or("recipe"),
            (None, None) => "group",
        }
    }

    /// Has every message about it point to one place.
    pub fn move_to(&mut self, place: Place) {
        for entry in &mut self.entries {
            entry.place = place;
            entry.node.move_to(place);
        }
    }

    /// Its entries in the order of their keys, since the order that they are written in plays no part in a level.
    pub fn sorted(&self) -> Checked<Vec<&Entry>> {
        let mut entries = memory::collect(&self.entries)?;
        entries.sort_unstable_by(|a, b| str::cmp(&a.key, &b.key));
        Ok(entries)
    }

    /// Refuses any other key. `owner` is what the table is.
    pub fn allow_only<'a>(&self, keys: impl Iterator<Item = &'a str> + Clone, owner: &dyn Display) -> Checked<()> {
        match self.entries.iter().find(|entry| !keys.clone().any(|key| *entry.key == *key)) {
            Some(Entry { key, place, .. }) => refuse!(*place, "{owner} has no key {}; {}", Word(key), Hint(key, keys)),
            None => Ok(()),
        }
    }
}

/// Each takes the key, for its message.
impl Node {
    pub fn wrong<T>(&self, key: &str, expected: impl Display) -> Checked<T> {
        refuse!(self.place, "{key} must be {expected}, not {}", self.value)
    }

    pub fn table(&self, key: &str) -> Checked<&Table> {
        match &self.value {
            Value::Table(table) => Ok(table),
            // Lua has one way to write both.
            Value::List(items, _) if items.is_empty() && matches!(self.place, Place::Setting(_)) => Ok(&EMPTY),
            _ => self.wrong(key, "a table"),
        }
    }

    pub fn text(&self, key: &str) -> Checked<&str> {
        if let Value::Text(text, _) = &self.value { Ok(text) } else { self.wrong(key, "text in quotes") }
    }

    pub fn flag(&self, key: &str) -> Checked<bool> {
        if let Value::Flag(flag) = self.value { Ok(flag) } else { self.wrong(key, "true or false") }
    }

    pub fn name(&self, key: &str) -> Checked<&str> {
        let name = self.text(key)?;
        check_name(name, self.place).map(|()| name)
    }

    pub fn as_number(&self) -> Option<f64> {
        match self.value {
            Value::Whole(whole) => Some(whole as f64),
            Value::Real(real) => Some(real),
            _ => None,
        }
    }

    pub fn as_table(&self) -> Option<&Table> {
        if let Value::Table(table) = &self.value { Some(table) } else { None }
    }

    pub fn as_table_mut(&mut self) -> Option<&mut Table> {
        if let Value::Table(table) = &mut self.value { Some(table) } else { None }
    }

    fn move_to(&mut self, place: Place) {
        self.place = place;
        match &mut self.value {
            Value::Text(_, start) => *start = None,
            Value::List(items, _) => items.iter_mut().for_each(|item| item.move_to(place)),
            Value::Table(table) => table.move_to(place),
            Value::Whole(_) | Value::Real(_) | Value::Flag(_) => {}
        }
    }

    pub fn try_clone(&self) -> crate::error::Result<Self> {
        let value = match &self.value {
            Value::Text(text, start) => Value::Text(Text::new(text)?, *start),
            Value::Whole(whole) => Value::Whole(*whole),
            Value::Real(real) => Value::Real(*real),
            Value::Flag(flag) => Value::Flag(*flag),
            Value::List(items, made) => Value::List(memory::collect_results(items.iter().map(Self::try_clone))?, *made),
            Value::Table(table) => {
                let copy = |entry: &Entry| {
                    Ok(Entry { key: Text::new(&entry.key)?, place: entry.place, node: entry.node.try_clone()? })
                };
                let entries = memory::collect_results(table.entries.iter().map(copy))?;
                Value::Table(Table { entries, made: table.made, title: None })
            }
        };
        Ok(Self { place: self.place, value })
    }

    pub fn as_list(&self) -> Option<&[Self]> {
        if let Value::List(items, _) = &self.value { Some(items) } else { None }
    }

    /// The items of a list, or else itself.
    pub fn one_or_many(&self) -> &[Self] {
        self.as_list().unwrap_or(core::slice::from_ref(self))
    }

    /// A list of just so many.
    pub fn items<const COUNT: usize>(&self, key: &str, expected: &str) -> Checked<&[Self; COUNT]> {
        self.as_list().and_then(|items| items.try_into().ok()).map_or_else(|| self.wrong(key, expected), Ok)
    }
}

pub fn check_name(name: &str, place: Place) -> Checked<()> {
    // XML cannot hold the last two, even escaped.
    let is_unprintable = |symbol: char| symbol.is_control() || matches!(symbol, '\u{fffe}' | '\u{ffff}');
    if name.is_empty() || name.chars().count() > LONGEST_NAME || name.contains(is_unprintable) {
        refuse!(place, "a name must be 1 to {LONGEST_NAME} printable characters, not {}", Word(name));
    }
    Ok(())
}

impl Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text, _) => Word(text).fmt(out),
            Self::Whole(whole) => whole.fmt(out),
            Self::Real(real) => write!(out, "{real:?}"),
            Self::Flag(flag) => flag.fmt(out),
            Self::List(items, _) => write!(out, "a list of {}", items.len()),
            Self::Table(_) => out.write_str("a table"),
        }
    }
}
