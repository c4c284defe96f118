//! Numbers in a recipe: fixed, drawn from a range, or following a parameter.

use super::odds::has_odds;
use super::tree::{Node, Table, Value, check_name};
use crate::memory::{self, Grow};
use crate::mistake::{Checked, Hint, Word, refuse};
use crate::stages::draw_between;
use crate::text::Text;
use alloc::vec::Vec;
use core::fmt::{self, Display};

/// No number in a recipe is further from 0, so that sums and differences stay exact or at least finite.
const LARGEST: f64 = 1e15;

/// What a number may be.
#[derive(Clone, Copy)]
pub struct Limits {
    pub min: f64,
    pub max: f64,
    pub is_whole: bool,
}

impl Limits {
    pub const ANY: Self = Self::real(-LARGEST, LARGEST);

    pub const fn whole(min: u32, max: u32) -> Self {
        Self { min: min as f64, max: max as f64, is_whole: true }
    }

    pub const fn real(min: f64, max: f64) -> Self {
        Self { min, max, is_whole: false }
    }

    fn admits(self, number: f64) -> bool {
        (self.min.max(-LARGEST)..=self.max.min(LARGEST)).contains(&number)
            && (!self.is_whole || libm::trunc(number) == number)
    }

    /// A plain number.
    pub fn read(self, node: &Node, key: &str) -> Checked<f64> {
        node.as_number().filter(|&number| self.admits(number)).map_or_else(|| node.wrong(key, self), Ok)
    }

    fn rounded(self, number: f64) -> f64 {
        if self.is_whole { libm::round(number) } else { number }
    }
}

impl Display for Limits {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = if self.is_whole { "whole number" } else { "number" };
        write!(out, "a {kind} from {} to {}", self.min.max(-LARGEST), self.max.min(LARGEST))
    }
}

/// A number, or the range that one is drawn from.
#[derive(Clone, Copy, Debug)]
pub struct Amount {
    pub low: f64,
    pub high: f64,
    pub is_whole: bool,
    /// Written as a range, even if its ends are equal.
    pub is_range: bool,
}

impl Amount {
    pub const ONE: Self = Self { low: 1.0, high: 1.0, is_whole: true, is_range: false };
    pub const ZERO: Self = Self { low: 0.0, high: 0.0, ..Self::ONE };

    /// How far a number is from what this asks for, or at most 0 if it will do. A plain number is the least that will.
    pub fn shortfall(self, found: f64) -> f64 {
        let excess = if self.is_range { found - self.high } else { 0.0 };
        (self.low - found).max(excess)
    }

    pub fn draw(self, key: u64) -> f64 {
        if self.low == self.high {
            return self.low;
        }
        draw_between(self.low, self.high, self.is_whole, key)
    }
}

/// The values that a game sets for each floor.
#[derive(Clone, Debug, Default)]
pub struct Params(Vec<(Text, f64)>);

/// Where a parameter falls in a table that follows it: between two values, `share` of the way to the second.
pub struct Between<T> {
    pub before: T,
    pub after: Option<T>,
    pub share: f64,
}

impl Params {
    pub fn read(table: &Table) -> Checked<Self> {
        let mut params = Vec::new();
        for entry in &table.entries {
            check_name(&entry.key, entry.place)?;
            if entry.key.contains('.') || super::plan::reserves(&entry.key) {
                refuse!(
                    entry.place,
                    "a parameter cannot be named {}, since that would set something else",
                    Word(&entry.key)
                );
            }
            params.try_push((Text::new(&entry.key)?, Limits::ANY.read(&entry.node, &entry.key)?))?;
        }
        Ok(Self(params))
    }

    pub fn try_clone(&self) -> Checked<Self> {
        Ok(Self(memory::collect_results(self.iter().map(|(name, value)| Ok((Text::new(name)?, value))))?))
    }

    /// These, and one more.
    pub fn with(&self, name: &str, value: f64) -> Checked<Self> {
        let mut params = self.try_clone()?;
        params.0.try_push((Text::new(name)?, value))?;
        Ok(params)
    }

    /// Changes one that there is.
    pub fn set(&mut self, name: &str, value: f64) {
        self.0.iter_mut().filter(|(known, _)| **known == *name).for_each(|param| param.1 = value);
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, f64)> + Clone {
        self.0.iter().map(|(name, value)| (&**name, *value))
    }

    pub fn get(&self, name: &str) -> Option<f64> {
        self.iter().find(|&(known, _)| known == name).map(|(_, value)| value)
    }

    fn named_by(&self, node: &Node) -> Checked<f64> {
        let name = node.text("by")?;
        match self.get(name) {
            Some(value) => Ok(value),
            None if name == "distance" => refuse!(
                node.place,
                "[params] has no \"distance\"; in a world, only an option as a whole can follow that, as in \
                 kind = {{ by = \"distance\", 0 = \"rat\", 300 = {{ odds = \"far\" }} }}"
            ),
            None => {
                refuse!(node.place, "[params] has no {}; {}", Word(name), Hint(name, self.iter().map(|param| param.0)))
            }
        }
    }

    /// Reads a value, or one that follows a parameter, as in `{ by = "depth", 1 = 2, 10 = 8 }`. Every value in the
    /// table is checked, so that a mistake does not wait for the floor that reaches it.
    pub fn follow<T>(&self, node: &Node, key: &str, read: impl Fn(&Node) -> Checked<T>) -> Checked<Between<T>> {
        let (Value::Table(table), false) = (&node.value, has_odds(node)) else {
            return Ok(Between { before: read(node)?, after: None, share: 0.0 });
        };
        let Some(by) = table.get("by") else {
            refuse!(
                node.place,
                "a table for {key} must follow a parameter, as in {{ by = \"depth\", 1 = ..., 10 = ... }}, or for names give odds, as in {{ odds = {{ rat = 5, orc = 1 }} }}"
            );
        };
        let now = self.named_by(by)?;
        let (mut before, mut after) = (None::<(f64, T)>, None::<(f64, T)>);
        for entry in table.entries.iter().filter(|entry| *entry.key != *"by") {
            let Some(at) = entry.key.parse().ok().filter(|&at| Limits::ANY.admits(at)) else {
                refuse!(
                    entry.place,
                    "in a `by` table, each other key must be a value of the parameter, not {}",
                    Word(&entry.key)
                );
            };
            if matches!(entry.node.value, Value::Table(_)) && !has_odds(&entry.node) {
                refuse!(entry.place, "a key with a decimal point needs quotes, as in \"0.5\" = ...");
            }
            let nearest = if at <= now { &mut before } else { &mut after };
            let value = read(&entry.node)?;
            if nearest.as_ref().is_none_or(|(known, _)| (at - now).abs() < (known - now).abs()) {
                *nearest = Some((at, value));
            }
        }
        match (before, after) {
            (Some((from, before)), Some((to, after))) => {
                Ok(Between { before, after: Some(after), share: (now - from) / (to - from) })
            }
            (Some((_, only)), None) | (None, Some((_, only))) => Ok(Between { before: only, after: None, share: 0.0 }),
            (None, None) => refuse!(node.place, "{key} needs a value for at least one value of the parameter"),
        }
    }

    /// A number, a parameter's name, a range of those, or a table of any of them that follows a parameter.
    pub fn amount(&self, node: &Node, key: &str, limits: Limits) -> Checked<Amount> {
        let Between { before, after, share } = self.follow(node, key, |node| self.range(node, key, limits))?;
        let after = after.unwrap_or(before);
        let blend = |from: f64, to: f64| limits.rounded(from + (to - from) * share).clamp(from.min(to), from.max(to));
        let low = blend(before.low, after.low);
        Ok(Amount {
            low,
            high: blend(before.high, after.high).max(low),
            is_range: before.is_range || after.is_range,
            ..before
        })
    }

    /// As `amount`, where a range would mean nothing.
    pub fn number_now(&self, node: &Node, key: &str, limits: Limits) -> Checked<f64> {
        let amount = self.amount(node, key, limits)?;
        if amount.is_range { node.wrong(key, limits) } else { Ok(amount.low) }
    }

    fn range(&self, node: &Node, key: &str, limits: Limits) -> Checked<Amount> {
        let is_range = node.as_list().is_some();
        let [low, high] =
            if is_range { node.items(key, "a number, or a range like [2, 5]")?.each_ref() } else { [node; 2] };
        let (low, high) = (self.number(low, key, limits)?, self.number(high, key, limits)?);
        if low > high {
            refuse!(node.place, "the range for {key} must go from low to high, not from {low} to {high}");
        }
        Ok(Amount { low, high, is_whole: limits.is_whole, is_range })
    }

    fn number(&self, node: &Node, key: &str, limits: Limits) -> Checked<f64> {
        let (Value::Text(name, _), false) = (&node.value, self.0.is_empty()) else { return limits.read(node, key) };
        let Some(value) = self.get(name) else {
            let hint = Hint(name, self.iter().map(|param| param.0));
            refuse!(node.place, "{key} must be {limits} or a parameter, not {}; of [params], {hint}", Word(name));
        };
        if !limits.admits(limits.rounded(value)) {
            refuse!(node.place, "{key} must be {limits}, but {} is {value}", Word(name));
        }
        Ok(limits.rounded(value))
    }
}
