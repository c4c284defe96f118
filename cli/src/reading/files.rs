//! The files that have been read, and whether any has changed since.

use super::limits::MOST_BYTES;
use anyhow::{Result, ensure};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// Any recipe, and little enough to read at every look.
const MOST_BYTES_COMPARED: u64 = 1 << 20;

#[derive(Default, PartialEq)]
pub struct Files(RefCell<BTreeMap<PathBuf, Option<Look>>>);

#[derive(PartialEq)]
struct Look {
    modified: Option<SystemTime>,
    length: u64,
    /// Compared too, since some file systems keep times only to the second.
    content: Option<Vec<u8>>,
}

impl Files {
    /// Comes before reading, so that a save during the read is not missed. The file need not exist.
    pub fn note(&self, path: &Path) {
        self.0.borrow_mut().entry(path.into()).or_insert_with(|| look_at(path));
    }

    pub fn paths(&self) -> Vec<PathBuf> {
        self.0.borrow().keys().cloned().collect()
    }

    pub fn as_they_are_now(&self) -> Self {
        Self(RefCell::new(self.0.borrow().keys().map(|path| (path.clone(), look_at(path))).collect()))
    }

    /// For a file that another one names. A FIFO or a terminal there would have the command wait for ever.
    pub fn check_regular(&self, path: &Path) -> Result<fs::Metadata> {
        self.note(path);
        let found = path.metadata()?;
        ensure!(found.is_file(), "it is not a regular file");
        Ok(found)
    }

    pub fn read_text(&self, path: &Path) -> Result<String> {
        ensure!(self.check_regular(path)?.len() <= MOST_BYTES as u64, "it is over {} MiB", MOST_BYTES >> 20);
        Ok(super::as_text(&fs::read(path)?)?.into())
    }
}

fn look_at(path: &Path) -> Option<Look> {
    let found = path.metadata().ok().filter(fs::Metadata::is_file)?;
    let content = if found.len() <= MOST_BYTES_COMPARED { fs::read(path).ok() } else { None };
    Some(Look { modified: found.modified().ok(), length: found.len(), content })
}
