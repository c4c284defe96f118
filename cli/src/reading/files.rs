//! The files that may be read, those that have been, and whether any has changed since.

use super::limits::MOST_BYTES;
use anyhow::{Result, ensure};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::SystemTime;

/// Any recipe, and little enough to read at every look.
const MOST_BYTES_COMPARED: u64 = 1 << 20;

#[derive(Default, PartialEq)]
pub struct Files {
    seen: Rc<RefCell<BTreeMap<PathBuf, Option<Look>>>>,
    /// Where a file that another names may be, with links followed. `None` for anywhere.
    allowed: Option<Vec<PathBuf>>,
}

#[derive(PartialEq)]
struct Look {
    modified: Option<SystemTime>,
    length: u64,
    /// Compared too, since some file systems keep times only to the second.
    content: Option<Vec<u8>>,
}

impl Files {
    /// For the files that a recipe names, and those that they name in turn. The recipe may be a stranger's, and what it
    /// reads shows in its levels and in messages.
    pub fn confined_to<'a>(&self, folders: impl Iterator<Item = &'a Path>) -> Self {
        Self { seen: Rc::clone(&self.seen), allowed: Some(folders.filter_map(real_name).collect()) }
    }

    /// Comes before reading, so that a save during the read is not missed. The file need not exist.
    pub fn note(&self, path: &Path) {
        self.seen.borrow_mut().entry(path.into()).or_insert_with(|| look_at(path));
    }

    pub fn paths(&self) -> Vec<PathBuf> {
        self.seen.borrow().keys().cloned().collect()
    }

    pub fn as_they_are_now(&self) -> Self {
        let seen = self.seen.borrow().keys().map(|path| (path.clone(), look_at(path))).collect();
        Self { seen: Rc::new(RefCell::new(seen)), allowed: self.allowed.clone() }
    }

    /// For a file that another one names. A FIFO or a terminal there would have the command wait for ever.
    pub fn check_regular(&self, path: &Path) -> Result<fs::Metadata> {
        self.check_allowed(path)?;
        let found = path.metadata()?;
        ensure!(found.is_file(), "it is not a regular file");
        Ok(found)
    }

    /// The names of what is in a folder, in order.
    pub fn list(&self, folder: &Path) -> Result<Vec<OsString>> {
        self.check_allowed(folder)?;
        Ok(names_in(folder)?)
    }

    fn check_allowed(&self, path: &Path) -> Result<()> {
        ensure!(
            self.allows(path),
            "it is outside the recipe's folder; if you trust the recipe, name the file's folder with --allow-read"
        );
        self.note(path);
        Ok(())
    }

    /// A missing file is judged by the nearest folder that is there, so that a recipe cannot learn which files exist.
    fn allows(&self, path: &Path) -> bool {
        let Some(allowed) = &self.allowed else { return true };
        let real = path.ancestors().find_map(real_name);
        real.is_some_and(|real| allowed.iter().any(|folder| real.starts_with(folder)))
    }

    pub fn read_text(&self, path: &Path) -> Result<String> {
        ensure!(self.check_regular(path)?.len() <= MOST_BYTES as u64, "it is over {} MiB", MOST_BYTES >> 20);
        Ok(super::as_text(&fs::read(path)?)?.into())
    }
}

/// An empty name is the current folder.
fn real_name(path: &Path) -> Option<PathBuf> {
    Path::new(".").join(path).canonicalize().ok()
}

fn names_in(folder: &Path) -> std::io::Result<Vec<OsString>> {
    let entries = fs::read_dir(Path::new(".").join(folder))?;
    let mut names = entries.map(|entry| Ok(entry?.file_name())).collect::<std::io::Result<Vec<_>>>()?;
    names.sort();
    Ok(names)
}

fn look_at(path: &Path) -> Option<Look> {
    if path.is_dir() {
        // A folder has changed if it holds other files.
        let names = names_in(path).ok()?.join("/".as_ref());
        return Some(Look { modified: None, length: 0, content: Some(names.into_encoded_bytes()) });
    }
    let found = path.metadata().ok().filter(fs::Metadata::is_file)?;
    let content = if found.len() <= MOST_BYTES_COMPARED { fs::read(path).ok() } else { None };
    Some(Look { modified: found.modified().ok(), length: found.len(), content })
}
