//! Waiting for a file to be saved.
//!
//! It looks the name up afresh each time. Unlike the system's notices, that needs nothing more for an editor that
//! renames a new file into place, a link, or a folder shared with a container.

use super::source::Source;
use std::path::Path;
use std::time::{Duration, SystemTime};

/// Two of these pass before a redraw, which still feels immediate.
const BETWEEN_LOOKS: Duration = Duration::from_millis(60);

#[derive(Clone, PartialEq)]
struct Look {
    modified: Option<SystemTime>,
    /// Compared too, since some file systems keep times only to the second.
    content: Result<Vec<u8>, String>,
}

pub struct Saves<'a> {
    path: &'a Path,
    last_given: Option<Look>,
}

impl<'a> Saves<'a> {
    pub fn of(path: &'a Path) -> Self {
        Self { path, last_given: None }
    }

    /// The file's content, or why it cannot be read: at first as it is, and then each time that it has been saved.
    pub fn wait(&mut self) -> Result<Vec<u8>, String> {
        let mut earlier = self.look();
        loop {
            std::thread::sleep(BETWEEN_LOOKS);
            let now = self.look();
            // In the middle of a save, the file may be missing, empty or half written.
            let has_settled = now == earlier;
            if has_settled && self.last_given.as_ref() != Some(&now) {
                self.last_given = Some(now);
                return earlier.content;
            }
            earlier = now;
        }
    }

    fn look(&self) -> Look {
        Look {
            modified: self.path.metadata().and_then(|found| found.modified()).ok(),
            content: Source::File(self.path).read().map_err(|error| format!("{error:#}")),
        }
    }
}
