//! Naming one file from the folder of another.

use anyhow::{Context, Result};
use std::io;
use std::path::{Component, MAIN_SEPARATOR, Path, PathBuf};

/// The way from the folder of `written` to the folder of `read`. It is empty, or ends with a slash.
pub fn between_folders(written: &Path, read: &Path) -> Result<String> {
    let from = real_folder(written).with_context(|| format!("cannot write {written:?}"))?;
    let to = real_folder(read).with_context(|| format!("cannot read {read:?}"))?;
    as_text(&route(&from, &to).join(""))
}

/// With slashes, on every system.
pub fn as_text(path: &Path) -> Result<String> {
    let text = path.to_str().filter(|name| !name.contains(char::is_control));
    Ok(text.with_context(|| format!("the output cannot hold the name {path:?}"))?.replace(MAIN_SEPARATOR, "/"))
}

/// `folder` is from `between_folders`, and `name` is as the file that was read has it.
pub fn named_from(folder: &str, name: &str) -> String {
    // A colon follows a drive's letter, or a URL's scheme.
    let is_relative = !name.is_empty() && !name.starts_with('/') && !name.contains(':');
    if is_relative { format!("{folder}{name}") } else { name.into() }
}

fn real_folder(file: &Path) -> io::Result<PathBuf> {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(".".as_ref()).canonicalize()
}

/// Relative, so that a project can be moved, unless the folders are on different drives.
fn route(from: &Path, to: &Path) -> PathBuf {
    let shared = from.components().zip(to.components()).take_while(|(one, other)| one == other).count();
    let up = from.components().skip(shared).map(|_| Component::ParentDir);
    if shared == 0 { to.into() } else { up.chain(to.components().skip(shared)).collect() }
}
