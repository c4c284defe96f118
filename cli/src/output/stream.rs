//! Output that is read as it is written: stdout, another open file, a FIFO or a device.

use anstream::stream::RawStream;
use anstream::{AutoStream, ColorChoice};
use std::fs::File;
use std::io::{self, Write};

pub struct Stream {
    writer: Box<dyn Write>,
    pub is_terminal: bool,
    pub has_colour: bool,
}

impl Stream {
    pub fn new(writer: impl RawStream + 'static) -> Self {
        let is_terminal = writer.is_terminal();
        let has_colour = is_terminal && AutoStream::choice(&writer) != ColorChoice::Never;
        Self { writer: Box::new(writer), is_terminal, has_colour }
    }

    /// Shares the position of a descriptor that is open. Opening its name would write over what others put there.
    #[cfg(unix)]
    #[allow(unsafe_code)]
    pub fn of_descriptor(number: i32) -> io::Result<Self> {
        // SAFETY: the caller found it open, and no other thread is closing files.
        let descriptor = unsafe { std::os::fd::BorrowedFd::borrow_raw(number) };
        Ok(Self::new(File::from(descriptor.try_clone_to_owned()?)))
    }

    #[cfg(not(unix))]
    pub fn of_descriptor(_: i32) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn open(path: &std::path::Path) -> io::Result<Self> {
        File::options().append(true).open(path).map(Self::new)
    }
}

/// Exits quietly when the reader goes away. Encoders would report that as their own failure.
fn unless_closed<T>(outcome: io::Result<T>) -> io::Result<T> {
    outcome.inspect_err(|error| {
        if error.kind() == io::ErrorKind::BrokenPipe {
            std::process::exit(0);
        }
    })
}

impl Write for Stream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        unless_closed(self.writer.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        unless_closed(self.writer.flush())
    }
}
