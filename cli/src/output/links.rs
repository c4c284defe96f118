//! Where a name leads.

use std::io;
use std::path::{Path, PathBuf};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

pub enum Target {
    /// A name that is not a link. There may be no such file yet.
    Name(PathBuf),
    /// An open file of this process, such as `/dev/stdout` or `/dev/fd/3`.
    OwnDescriptor(i32),
    /// An open file of another process.
    OtherDescriptor,
}

/// Unlike `canonicalize`, this follows a link to a file that is missing, and stops at an open file.
pub fn follow(path: &Path) -> io::Result<Target> {
    let mut path = path.to_owned();
    for _ in 0..=MOST_LINKS {
        if let Some(descriptor) = as_descriptor(&path) {
            return Ok(descriptor);
        }
        if !path.is_symlink() {
            return Ok(Target::Name(path));
        }
        path = folder_of(&path).join(path.read_link()?);
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

fn as_descriptor(path: &Path) -> Option<Target> {
    let number = path.file_name()?.to_str()?.parse().ok()?;
    // Only open descriptors are listed.
    path.symlink_metadata().ok()?;
    let folder = folder_of(path).canonicalize().ok()?;
    let is_folder = |name: &&str| Path::new(name).canonicalize().is_ok_and(|own| own == folder);
    if ["/dev/fd", "/proc/self/fd", "/proc/thread-self/fd"].iter().any(is_folder) {
        return Some(Target::OwnDescriptor(number));
    }
    (folder.starts_with("/proc") && folder.ends_with("fd")).then_some(Target::OtherDescriptor)
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Whether or not there is a file of that name yet.
pub fn lead_to_one_name(a: &Path, b: &Path) -> bool {
    let full_name = |path| {
        let Ok(Target::Name(name)) = follow(path) else { return None };
        Some(folder_of(&name).canonicalize().ok()?.join(name.file_name()?))
    };
    full_name(a).is_some_and(|name| Some(name) == full_name(b))
}
