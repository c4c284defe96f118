//! Plain values for C: a tree of them, or the same as JSON.

use super::utf8;
use crate::error::Result;
use crate::grid::Value;
use crate::memory::{self, Grow, known_or};
use crate::text::Text;
use alloc::vec::Vec;
use core::ffi::{CStr, c_char};
use core::{ptr, slice};

/// What a value is.
#[derive(Clone, Copy)]
#[repr(C)]
pub enum ValueType {
    /// True or false: its number is 1 or 0.
    Flag = 0,
    /// A whole number, which a double holds exactly.
    Whole = 1,
    /// Any other number.
    Real = 2,
    /// Text.
    Text = 3,
    /// Items in order.
    List = 4,
    /// Items that each have a key.
    Record = 5,
    /// Only for a setting: its text is read as drunkard_recipe_set reads one.
    Toml = 6,
}

/// By their numbers.
pub const VALUE_TYPES: [ValueType; 7] = {
    use ValueType::*;
    [Flag, Whole, Real, Text, List, Record, Toml]
};

/// A property, some part of a level, or a setting. One that the library gives lasts as long as what it was read from.
/// Later releases may give a record more items, so look for one by its key.
#[repr(C)]
pub struct RawValue {
    /// Its name in its record, in UTF-8; NULL if it is not in a record.
    pub key: *const c_char,
    /// Its text, in UTF-8; NULL if it is not text.
    pub text: *const c_char,
    /// The `count` items of a list or a record.
    pub items: *const RawValue,
    /// Its number; 0 if it is not a number or a flag.
    pub number: f64,
    /// The number of its items.
    pub count: u32,
    /// One of enum drunkard_value_type.
    pub value_type: u32,
}

/// The forms of one value that C has asked for so far. They borrow its text, so they must not outlive it.
#[derive(Default)]
pub struct Forms {
    /// The root comes first, and the items of each list or record lie side by side.
    tree: Vec<RawValue>,
    json: Option<Text>,
}

impl Forms {
    pub fn tree(&mut self, value: &Value) -> Result<*const RawValue> {
        if self.tree.is_empty() {
            self.tree = tree_of(value)?;
        }
        Ok(self.tree.as_ptr())
    }

    pub fn json(&mut self, value: &Value) -> Result<*const c_char> {
        known_or(&mut self.json, || Text::formatted(format_args!("{value}"))).map(|json| json.as_c())
    }
}

fn tree_of(root: &Value) -> Result<Vec<RawValue>> {
    // Breadth first, so that each value's items are together.
    let mut order = memory::collect([(ptr::null(), root)])?;
    let mut next = 0;
    while let Some(&(_, value)) = order.get(next) {
        next += 1;
        match value {
            Value::List(items) => items.iter().try_for_each(|item| order.try_push((ptr::null(), item)))?,
            Value::Record(record) => {
                record.fields().iter().try_for_each(|(key, item)| order.try_push((key.as_c(), item)))?
            }
            _ => {}
        }
    }
    let mut tree = memory::with_capacity::<RawValue>(order.len())?;
    let mut items = tree.as_ptr().wrapping_add(1);
    for (key, value) in order {
        let (value_type, number, text, count) = match value {
            Value::Flag(flag) => (ValueType::Flag, f64::from(*flag), ptr::null(), 0),
            Value::Whole(whole) => (ValueType::Whole, *whole as f64, ptr::null(), 0),
            Value::Real(real) => (ValueType::Real, *real, ptr::null(), 0),
            Value::Text(text) => (ValueType::Text, 0.0, text.as_c(), 0),
            Value::List(items) => (ValueType::List, 0.0, ptr::null(), items.len()),
            Value::Record(record) => (ValueType::Record, 0.0, ptr::null(), record.fields().len()),
        };
        let own_items = if count == 0 { ptr::null() } else { items };
        tree.push(RawValue { key, text, items: own_items, number, count: count as u32, value_type: value_type as u32 });
        items = items.wrapping_add(count);
    }
    Ok(tree)
}

/// The item of a record that has this key. It is NULL if there is none, or if `record` is NULL, so calls can be nested.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_value_get(record: Option<&RawValue>, key: *const c_char) -> *const RawValue {
    // SAFETY: the exports' contract covers the key, and the record is one of ours.
    unsafe {
        let (Some(record), Ok(key)) = (record.filter(|record| record.count > 0), utf8(key)) else { return ptr::null() };
        let has_the_key =
            |item: &&RawValue| !item.key.is_null() && CStr::from_ptr(item.key).to_bytes() == key.as_bytes();
        slice::from_raw_parts(record.items, record.count as usize)
            .iter()
            .find(has_the_key)
            .map_or(ptr::null(), ptr::from_ref)
    }
}
