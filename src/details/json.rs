//! A value as JSON, for the languages that read that faster than they can call C. It is written by hand because the
//! library may use nothing that aborts when memory runs out.

use crate::grid::Value;
use crate::text::Quoted;
use core::fmt::{self, Display, Write};

/// It prints as JSON. A real number always has a decimal point or an exponent, and a whole one never does.
impl Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flag(flag) => flag.fmt(out),
            Self::Whole(whole) => whole.fmt(out),
            Self::Real(real) => write!(out, "{real:?}"),
            Self::Text(text) => Quoted(text).fmt(out),
            Self::List(items) => {
                out.write_char('[')?;
                for (place, item) in items.iter().enumerate() {
                    out.write_str(if place > 0 { "," } else { "" })?;
                    item.fmt(out)?;
                }
                out.write_char(']')
            }
            Self::Record(record) => {
                out.write_char('{')?;
                for (place, (key, value)) in record.iter().enumerate() {
                    out.write_str(if place > 0 { "," } else { "" })?;
                    Quoted(key).fmt(out)?;
                    out.write_char(':')?;
                    value.fmt(out)?;
                }
                out.write_char('}')
            }
        }
    }
}
