//! Output that is read as it is written: stdout, another open file, a FIFO or a device.

use super::screen::Screen;
use crate::terminal::progress;
use anstream::stream::RawStream;
use anstream::{AutoStream, ColorChoice};
use std::fs::File;
use std::io::{self, Write};

/// Moves to the top left of a terminal, and erases it.
const CLEAR_SCREEN: &str = "\x1b[H\x1b[2J";

pub struct Stream {
    writer: Box<dyn Write>,
    /// Only for a terminal.
    screen: Option<Screen>,
    wants_colour: bool,
    /// It is a terminal, or a pipe to what may be `head` or `less`. Progress makes way for what is written there.
    pub may_reach_screen: bool,
}

impl Stream {
    fn new(writer: impl RawStream + 'static, is_pipe: bool) -> Self {
        let is_terminal = writer.is_terminal();
        Self {
            screen: is_terminal.then(Screen::default),
            wants_colour: AutoStream::choice(&writer) != ColorChoice::Never,
            may_reach_screen: is_terminal || is_pipe,
            writer: Box::new(writer),
        }
    }

    pub fn stdout() -> Self {
        Self::new(io::stdout().lock(), is_pipe(std::fs::metadata("/dev/stdout")))
    }

    fn of_file(file: File) -> Self {
        let is_pipe = is_pipe(file.metadata());
        Self::new(file, is_pipe)
    }

    /// Shares the position of a descriptor that is open. Opening its name would write over what others put there.
    #[cfg(unix)]
    #[allow(unsafe_code)]
    pub fn of_descriptor(number: i32) -> io::Result<Self> {
        // SAFETY: the caller found it open, and no other thread is closing files.
        let descriptor = unsafe { std::os::fd::BorrowedFd::borrow_raw(number) };
        Ok(Self::of_file(File::from(descriptor.try_clone_to_owned()?)))
    }

    #[cfg(not(unix))]
    pub fn of_descriptor(_: i32) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn open(path: &std::path::Path) -> io::Result<Self> {
        File::options().append(true).open(path).map(Self::of_file)
    }

    pub fn is_terminal(&self) -> bool {
        self.screen.is_some()
    }

    pub fn allow_colour(&mut self) -> bool {
        let Some(screen) = &mut self.screen else { return false };
        screen.keeps_colours = self.wants_colour;
        self.wants_colour
    }

    pub fn clear_screen(&mut self) -> io::Result<()> {
        if self.is_terminal() { self.send(CLEAR_SCREEN.as_bytes()) } else { Ok(()) }
    }

    fn send(&mut self, bytes: &[u8]) -> io::Result<()> {
        let way = (self.may_reach_screen && !bytes.is_empty()).then(progress::make_way);
        let outcome = self.writer.write_all(bytes).and_then(|()| self.writer.flush());
        if let Some(mut way) = way {
            way.note_output(bytes);
        }
        unless_closed(outcome)
    }
}

/// Some shells make their pipes of sockets.
#[cfg(unix)]
fn is_pipe(found: io::Result<std::fs::Metadata>) -> bool {
    use std::os::unix::fs::FileTypeExt;
    found.map_or(true, |found| found.file_type().is_fifo() || found.file_type().is_socket())
}

/// There is no telling, and the worse mistake is to draw over the output.
#[cfg(not(unix))]
fn is_pipe(_: io::Result<std::fs::Metadata>) -> bool {
    true
}

/// Exits quietly when the reader goes away. Encoders would report that as their own failure.
fn unless_closed<T>(outcome: io::Result<T>) -> io::Result<T> {
    outcome.inspect_err(|error| {
        if error.kind() == io::ErrorKind::BrokenPipe {
            progress::end();
            std::process::exit(0);
        }
    })
}

impl Write for Stream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self.screen.as_mut().map(|screen| screen.add(bytes)) {
            Some(shown) => self.send(shown.as_bytes())?,
            None => self.send(bytes)?,
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        let held = self.screen.as_mut().map(Screen::take_all).unwrap_or_default();
        self.send(held.as_bytes())
    }
}
