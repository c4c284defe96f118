//! A regular file that changes only once its new content is whole.

use super::links::folder_of;
use atomic_write_file::AtomicWriteFile;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::path::{Path, is_separator};

pub enum WholeFile {
    /// The draft takes the file's name, in one step.
    Renamed(AtomicWriteFile),
    /// The draft is copied into the file, because a new file could not take its place or would lose something.
    Copied { draft: File, file: File },
}

impl WholeFile {
    /// `name` is where any links in `path` lead.
    pub fn open(path: &Path, name: &Path) -> io::Result<Self> {
        // A rename asks only the folder, so this is what asks whether the file may be written.
        let file = match File::options().write(true).open(path) {
            Ok(file) => file,
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
            Err(_) if name.to_string_lossy().ends_with(is_separator) => return Err(ErrorKind::IsADirectory.into()),
            Err(_) => return AtomicWriteFile::open(name).map(Self::Renamed),
        };
        let draft = match AtomicWriteFile::open(name) {
            Ok(draft) if can_stand_in(draft.as_file(), &file)? => return Ok(Self::Renamed(draft)),
            Ok(_) => tempfile::tempfile_in(folder_of(name))?,
            // The folder takes no new files.
            Err(_) => tempfile::tempfile()?,
        };
        Ok(Self::Copied { draft, file })
    }

    pub fn draft(&mut self) -> &mut File {
        match self {
            Self::Renamed(draft) => draft.as_file_mut(),
            Self::Copied { draft, .. } => draft,
        }
    }

    pub fn commit(self) -> io::Result<()> {
        match self {
            Self::Renamed(draft) => draft.commit(),
            Self::Copied { draft, file } => overwrite(&file, &draft),
        }
    }
}

/// Whether `file` would keep its other names, its owner and its permissions if `draft` took its place.
#[cfg(unix)]
fn can_stand_in(draft: &File, file: &File) -> io::Result<bool> {
    use std::collections::BTreeMap;
    use std::os::unix::fs::MetadataExt;
    use xattr::FileExt;

    // Access lists are among these. Some file systems have none.
    let attributes = |file: &File| -> BTreeMap<_, _> {
        let names = file.list_xattr().into_iter().flatten();
        names.map(|name| (name.clone(), file.get_xattr(name).ok())).collect()
    };
    // A file on another device than its folder is mounted there, and cannot be renamed over.
    let standing = |found: &std::fs::Metadata| (found.uid(), found.gid(), found.mode(), found.dev());
    let (new, old) = (draft.metadata()?, file.metadata()?);
    Ok(old.nlink() == 1 && standing(&new) == standing(&old) && attributes(draft) == attributes(file))
}

#[cfg(not(unix))]
fn can_stand_in(_: &File, _: &File) -> io::Result<bool> {
    Ok(true)
}

/// Writes what lies past the old end first, so that a full disk is met while the old content can still be kept.
fn overwrite(file: &File, draft: &File) -> io::Result<()> {
    let (old_length, new_length) = (file.metadata()?.len(), draft.metadata()?.len());
    let shared_length = old_length.min(new_length);
    if let Err(error) = copy_part(draft, file, shared_length, new_length) {
        file.set_len(old_length)?;
        return Err(error);
    }
    copy_part(draft, file, 0, shared_length)?;
    file.set_len(new_length)?;
    file.sync_all()
}

fn copy_part(mut from: &File, mut to: &File, start: u64, end: u64) -> io::Result<()> {
    from.seek(SeekFrom::Start(start))?;
    to.seek(SeekFrom::Start(start))?;
    io::copy(&mut from.take(end - start), &mut to).map(drop)
}
