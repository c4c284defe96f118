//! Text whose allocation may fail, as all the library's must.

use crate::error::{Error, Result};
use alloc::string::String;
use core::ffi::c_char;
use core::fmt::{self, Write};
use core::ops::Deref;

/// Text, which derefs to `str`. It ends with a NUL, so that C can borrow it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text(String);

impl Text {
    pub(crate) const EMPTY: Self = Self(String::new());

    pub(crate) fn new(text: &str) -> Result<Self> {
        let mut new = Self::default();
        new.push(text).map(|()| new)
    }

    pub(crate) fn formatted(arguments: fmt::Arguments) -> Result<Self> {
        let mut new = Self::default();
        new.write_fmt(arguments).map(|()| new).map_err(|_| Error::OutOfMemory)
    }

    pub(crate) fn push(&mut self, more: &str) -> Result<()> {
        self.0.try_reserve(more.len() + 1).map_err(|_| Error::OutOfMemory)?;
        self.0.pop();
        self.0.push_str(more);
        self.0.push('\0');
        Ok(())
    }

    pub(crate) fn as_c(&self) -> *const c_char {
        if self.0.is_empty() { c"".as_ptr() } else { self.0.as_ptr().cast() }
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        self.0.strip_suffix('\0').unwrap_or_default()
    }
}

impl Write for Text {
    fn write_str(&mut self, more: &str) -> fmt::Result {
        self.push(more).map_err(|_| fmt::Error)
    }
}

/// It prints in quotes, with escapes that both JSON and TOML read.
pub struct Quoted<'a>(pub &'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rest = self.0;
        out.write_char('"')?;
        while let Some(place) = rest.bytes().position(|byte| matches!(byte, b'"' | b'\\') || byte.is_ascii_control()) {
            write!(out, "{}\\u{:04x}", &rest[..place], rest.as_bytes()[place])?;
            rest = &rest[place + 1..];
        }
        out.write_str(rest)?;
        out.write_char('"')
    }
}
