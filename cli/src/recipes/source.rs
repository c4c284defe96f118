//! Finding and reading the recipe that the user named.

use super::built_in;
use crate::reading::MOST_RECIPE_BYTES_READ;
use crate::{output, terminal};
use anyhow::{Context, Result, anyhow};
use drunkard::Recipe;
use drunkard_formats::kinds::is_printable;
use std::fmt::{self, Display};
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

#[derive(Clone, Copy)]
pub enum Source<'a> {
    BuiltIn(&'static str),
    Stdin,
    File(&'a Path),
}

impl<'a> Source<'a> {
    /// A built-in name comes first, so that it means the same in every folder.
    pub fn named(word: &'a Path) -> Self {
        match built_in::names().find(|&name| word.as_os_str() == name) {
            Some(name) => Self::BuiltIn(name),
            None => Self::of_path(word),
        }
    }

    pub fn of_path(word: &'a Path) -> Self {
        if word.as_os_str() == "-" { Self::Stdin } else { Self::File(word) }
    }

    /// What a map gives as its style. It has no folder, so that a map is the same wherever it is made.
    pub fn style(self) -> String {
        match self {
            Self::BuiltIn(name) => name.into(),
            Self::Stdin => "-".into(),
            Self::File(path) => {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                name.replace(|symbol| !is_printable(symbol), "\u{fffd}")
            }
        }
    }

    pub fn warn_of_hidden_file(self) {
        if let Self::BuiltIn(name) = self
            && Path::new(name).is_file()
        {
            let advice = format!("for the file of that name, say ./{name}");
            terminal::warn(&[format!("that was the built-in {name}; {advice}")]);
        }
    }

    pub fn read(self) -> Result<Vec<u8>> {
        let bytes = match self {
            Self::BuiltIn(name) => return Ok(Recipe::built_in(name)?.text().into()),
            Self::Stdin => read_bounded(io::stdin()),
            Self::File(path) => match File::open(path) {
                Err(error) if error.kind() == ErrorKind::NotFound => return Err(missing(path)),
                opened => opened.and_then(read_bounded),
            },
        };
        bytes.with_context(|| format!("cannot read {self}"))
    }

    /// Where it may read files unless the user allows more. A name such as `/dev/stdin` has no folder of its own.
    pub fn own_folder(self) -> Option<&'a Path> {
        let is_stream = matches!(self, Self::File(path) if output::is_stream(path));
        (!is_stream).then(|| self.folder())
    }

    /// Where the files that it names are looked for.
    pub fn folder(self) -> &'a Path {
        match self {
            Self::File(path) => path.parent().unwrap_or(path),
            _ => Path::new(""),
        }
    }
}

impl Display for Source<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn(name) => write!(out, "the built-in recipe {name}"),
            Self::Stdin => write!(out, "stdin"),
            Self::File(path) => write!(out, "{path:?}"),
        }
    }
}

fn read_bounded(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MOST_RECIPE_BYTES_READ as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn missing(path: &Path) -> anyhow::Error {
    let with_extension = path.with_extension("toml");
    if with_extension.is_file() {
        return anyhow!("there is no file {path:?}; did you mean {with_extension:?}?");
    }
    let is_bare_word = path.extension().is_none() && path.components().count() == 1;
    match Recipe::built_in(&path.to_string_lossy()) {
        Err(unknown) if is_bare_word => anyhow!("there is no file {path:?}, and {unknown}"),
        _ => anyhow!("there is no file {path:?}; `drunkard recipes` lists the recipes that are built in"),
    }
}
