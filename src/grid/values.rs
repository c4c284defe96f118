//! Plain data, as every language has it. Properties are made of these, and so is all that bindings read of a level.

use crate::error::Result;
use crate::memory::{self, Grow};
use crate::text::Text;
use alloc::vec::Vec;
use core::ffi::{CStr, c_char};

/// A property, or some part of a level. A property is never a list or a record.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// True or false.
    Flag(bool),
    /// A whole number, of less than 2^53 either way.
    Whole(i64),
    /// Any other number. It is finite.
    Real(f64),
    /// Text.
    Text(Text),
    /// Values in order.
    List(Vec<Value>),
    /// Values by name.
    Record(Record),
}

impl Value {
    /// A whole number or a real one.
    pub fn as_number(&self) -> Option<f64> {
        match *self {
            Self::Whole(whole) => Some(whole as f64),
            Self::Real(real) => Some(real),
            _ => None,
        }
    }

    /// Its text, if it is text.
    pub fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// Its truth, if it is a flag.
    pub fn as_flag(&self) -> Option<bool> {
        if let Self::Flag(flag) = *self { Some(flag) } else { None }
    }

    pub(crate) fn text(text: &str) -> Result<Self> {
        Text::new(text).map(Self::Text)
    }

    pub(crate) fn list(items: impl IntoIterator<Item = Result<Self>>) -> Result<Self> {
        let mut items = items.into_iter();
        // A level may have a million small lists, so each takes no more than it can need.
        let (least, most) = items.size_hint();
        let mut list = memory::with_capacity(most.unwrap_or(least))?;
        items.try_for_each(|item| list.try_push(item?))?;
        Ok(Self::List(list))
    }

    pub(crate) fn try_clone(&self) -> Result<Self> {
        match self {
            Self::Text(text) => Self::text(text),
            Self::List(items) => Self::list(items.iter().map(Self::try_clone)),
            Self::Record(record) => record.try_clone().map(Self::Record),
            Self::Flag(_) | Self::Whole(_) | Self::Real(_) => Ok(self.clone()),
        }
    }
}

/// Values by name, in a fixed order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record {
    fields: Vec<(Key, Value)>,
}

/// The library's own keys take no memory.
#[derive(Clone, Debug, PartialEq)]
pub enum Key {
    Fixed(&'static CStr),
    Own(Text),
}

impl Key {
    fn as_str(&self) -> &str {
        match self {
            Self::Fixed(key) => key.to_str().unwrap_or_default(),
            Self::Own(key) => key,
        }
    }

    pub fn as_c(&self) -> *const c_char {
        match self {
            Self::Fixed(key) => key.as_ptr(),
            Self::Own(key) => key.as_c(),
        }
    }
}

impl Record {
    /// The value of that name, if it has one.
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.iter().find(|&(key, _)| key == name).map(|(_, value)| value)
    }

    /// Each name, with its value.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &Value)> + Clone {
        self.fields.iter().map(|(key, value)| (key.as_str(), value))
    }

    /// Whether it has no values.
    pub fn is_empty(&self) -> bool {
        self.fields.is_empty()
    }

    pub(crate) fn fields(&self) -> &[(Key, Value)] {
        &self.fields
    }

    pub(crate) fn of<const COUNT: usize>(fields: [(&'static CStr, Value); COUNT]) -> Result<Self> {
        Ok(Self { fields: memory::collect(fields.map(|(key, value)| (Key::Fixed(key), value)))? })
    }

    pub(crate) fn add(&mut self, key: &'static CStr, value: Value) -> Result<()> {
        self.fields.try_push((Key::Fixed(key), value))
    }

    /// Adds a value, or replaces the one of that name.
    pub(crate) fn set(&mut self, name: &str, value: Value) -> Result<()> {
        self.fields.retain(|(key, _)| key.as_str() != name);
        self.fields.try_push((Key::Own(Text::new(name)?), value))
    }

    pub(crate) fn try_clone(&self) -> Result<Self> {
        let copies = self.iter().map(|(key, value)| Ok((Key::Own(Text::new(key)?), value.try_clone()?)));
        Ok(Self { fields: memory::collect_results(copies)? })
    }
}
