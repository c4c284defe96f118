//! Waiting for a file to be saved.
//!
//! It looks the name up afresh each time. Unlike the system's notices, that needs nothing more for an editor that
//! renames a new file into place, a link, or a folder shared with a container.

use crate::reading::Files;
use std::time::Duration;

/// Two of these pass before a redraw, which still feels immediate.
const BETWEEN_LOOKS: Duration = Duration::from_millis(60);

/// Returns once any of the files is not as it was when it was read.
pub fn wait_for_a_save(as_read: &Files) {
    let mut earlier = as_read.as_they_are_now();
    loop {
        std::thread::sleep(BETWEEN_LOOKS);
        let now = as_read.as_they_are_now();
        // In the middle of a save, a file may be missing, empty or half written.
        let has_settled = now == earlier;
        if has_settled && now != *as_read {
            return;
        }
        earlier = now;
    }
}
