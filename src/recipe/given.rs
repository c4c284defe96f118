//! A setting's value as a program holds it. Every binding hands its own values over as these, and none writes TOML.

use crate::text::Quoted;
use alloc::vec::Vec;
use core::fmt::{self, Display, Write};

/// A value for [`Recipe::set_values`](super::Recipe::set_values). It prints as TOML, on one line.
#[derive(Clone, Debug, PartialEq)]
pub enum SettingValue<'a> {
    /// True or false.
    Flag(bool),
    /// A whole number.
    Whole(i64),
    /// A number with a decimal point, even if nothing follows it. In an area, that is a share of the map.
    Real(f64),
    /// Text, which is never read as anything else.
    Text(&'a str),
    /// Values in order.
    List(Vec<Self>),
    /// Values by name.
    Table(Vec<(&'a str, Self)>),
    /// A value that is written in TOML already, as [`Recipe::set`](super::Recipe::set) takes it.
    Toml(&'a str),
}

impl SettingValue<'_> {
    /// For a language that has only doubles. One that cannot be a whole number stays real, for its option to refuse.
    pub fn whole_if_exact(number: f64) -> Self {
        let whole = number as i64;
        if whole as f64 == number && whole != i64::MAX { Self::Whole(whole) } else { Self::Real(number) }
    }
}

impl Display for SettingValue<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let comma = |place: usize| if place > 0 { ", " } else { "" };
        match self {
            Self::Flag(flag) => flag.fmt(out),
            Self::Whole(whole) => whole.fmt(out),
            // Rust writes NaN, which TOML would not read as a number.
            Self::Real(real) if real.is_nan() => out.write_str("nan"),
            Self::Real(real) => write!(out, "{real:?}"),
            Self::Text(text) => Quoted(text).fmt(out),
            Self::Toml(toml) => out.write_str(toml),
            Self::List(items) => {
                out.write_char('[')?;
                items.iter().enumerate().try_for_each(|(place, item)| write!(out, "{}{item}", comma(place)))?;
                out.write_char(']')
            }
            Self::Table(entries) => {
                out.write_char('{')?;
                for (place, (key, value)) in entries.iter().enumerate() {
                    write!(out, "{}{} = {value}", comma(place), Quoted(key))?;
                }
                out.write_char('}')
            }
        }
    }
}
