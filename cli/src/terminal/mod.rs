//! All that the command says to the person who runs it. Nothing else writes to stderr, but for running out of memory.

pub mod escaping;
pub mod interrupts;
pub mod progress;

use std::io::{self, Write};

/// One line on stderr. It may quote any file, since nothing in it reaches the terminal as a code.
pub fn say(line: &str) {
    let line = escaping::line(line) + "\n";
    let _way = progress::make_way();
    let _ = io::stderr().write_all(line.as_bytes());
}

pub fn error(error: &anyhow::Error) {
    say(&format!("error: {error:#}"));
}

/// These come last, so that an error stays the only line.
pub fn warn(warnings: &[String]) {
    warnings.iter().for_each(|warning| say(&format!("warning: {warning}")));
}
