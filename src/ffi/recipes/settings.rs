//! Changing a recipe's values.

use super::values::{RawValue, VALUE_TYPES, ValueType};
use super::{RawRecipeError, explained, utf8};
use crate::error::{Error, Result};
use crate::ffi::args::input;
use crate::memory;
use crate::recipe::{DEEPEST, MOST_BYTES, Recipe, SettingValue};
use alloc::vec::Vec;
use core::ffi::c_char;

/// Replaces a value by one written in TOML. The key is a parameter ("depth"), a stage's option ("lakes.count"), or any
/// other of the recipe's ("size", "require.loops"). Two options that disagree are refused only by drunkard_run, so that
/// they can be set in either order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_recipe_set(
    recipe: Option<&mut Recipe>,
    key: *const c_char,
    value: *const c_char,
    error: *mut RawRecipeError,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    unsafe { explained(error, || recipe.ok_or(Error::NullArgument)?.set(utf8(key)?, utf8(value)?)) }
}

/// As drunkard_recipe_set, for a number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_recipe_set_number(
    recipe: Option<&mut Recipe>,
    key: *const c_char,
    number: f64,
    error: *mut RawRecipeError,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    unsafe { explained(error, || recipe.ok_or(Error::NullArgument)?.set_number(utf8(key)?, number)) }
}

/// As drunkard_recipe_set, for `count` values that need no TOML. Each has a key, and may be a list or a record of more.
/// They are checked together, as a graph's rooms and its links must be. If any is refused, none is set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_recipe_set_values(
    recipe: Option<&mut Recipe>,
    settings: *const RawValue,
    count: usize,
    error: *mut RawRecipeError,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    unsafe {
        explained(error, || {
            let recipe = recipe.ok_or(Error::NullArgument)?;
            let mut reader = Reader { bytes_left: MOST_BYTES };
            recipe.set_values(&reader.with_keys(settings, count, 0)?)
        })
    }
}

/// Copies a caller's values. A list may hold itself, or hold another many times over, so the work is bounded.
struct Reader {
    /// Of the longest recipe. No value takes less than a byte there, and no text less than its length.
    bytes_left: usize,
}

impl Reader {
    fn spend(&mut self, bytes: usize) -> Result<()> {
        self.bytes_left = self.bytes_left.checked_sub(bytes).ok_or(Error::SettingSize)?;
        Ok(())
    }

    unsafe fn text<'a>(&mut self, text: *const c_char) -> Result<&'a str> {
        // SAFETY: it is NULL or ends with a NUL.
        let text = unsafe { utf8(text) }?;
        self.spend(text.len()).map(|()| text)
    }

    unsafe fn items<'a>(&mut self, items: *const RawValue, count: usize, depth: usize) -> Result<&'a [RawValue]> {
        Error::SettingSize.unless(depth <= DEEPEST)?;
        self.spend(count)?;
        // SAFETY: it is NULL, or has that many items.
        unsafe { input(items, count) }
    }

    unsafe fn with_keys<'a>(
        &mut self,
        items: *const RawValue,
        count: usize,
        depth: usize,
    ) -> Result<Vec<(&'a str, SettingValue<'a>)>> {
        // SAFETY: the exports' contract covers every pointer in the values.
        unsafe {
            let items = self.items(items, count, depth)?;
            memory::collect_results(items.iter().map(|item| Ok((self.text(item.key)?, self.value(item, depth)?))))
        }
    }

    unsafe fn value<'a>(&mut self, raw: &RawValue, depth: usize) -> Result<SettingValue<'a>> {
        // SAFETY: the exports' contract covers every pointer in the value.
        unsafe {
            Ok(match VALUE_TYPES.get(raw.value_type as usize).ok_or(Error::ValueType)? {
                ValueType::Flag => SettingValue::Flag(raw.number != 0.0),
                ValueType::Whole => SettingValue::whole_if_exact(raw.number),
                ValueType::Real => SettingValue::Real(raw.number),
                ValueType::Text => SettingValue::Text(self.text(raw.text)?),
                ValueType::Toml => SettingValue::Toml(self.text(raw.text)?),
                ValueType::Record => SettingValue::Table(self.with_keys(raw.items, raw.count as usize, depth + 1)?),
                ValueType::List => {
                    let items = self.items(raw.items, raw.count as usize, depth + 1)?;
                    SettingValue::List(memory::collect_results(items.iter().map(|item| self.value(item, depth + 1)))?)
                }
            })
        }
    }
}
