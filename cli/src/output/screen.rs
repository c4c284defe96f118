//! Output to a terminal, which gets no codes from a recipe or a map.

use crate::terminal::escaping;

/// Holds back the end of what is written until it is known to split no character and no colour's code.
#[derive(Default)]
pub struct Screen {
    held: Vec<u8>,
    pub keeps_colours: bool,
}

impl Screen {
    /// Gives what can be shown now.
    pub fn add(&mut self, bytes: &[u8]) -> String {
        // JSON has no lines to wait for.
        let last = |wanted: u8| bytes.iter().rposition(|&byte| byte == wanted);
        let Some(end) = last(b'\n').or_else(|| last(b',')) else {
            self.held.extend(bytes);
            return String::new();
        };
        self.held.extend(&bytes[..=end]);
        let shown = self.take_all();
        self.held.extend(&bytes[end + 1..]);
        shown
    }

    pub fn take_all(&mut self) -> String {
        escaping::lines(&String::from_utf8_lossy(&std::mem::take(&mut self.held)), self.keeps_colours)
    }
}
