//! One buffered writer for whatever `-o` names.

use super::links::{self, Target};
use super::stream::Stream;
use super::whole_file::WholeFile;
use crate::terminal::{interrupts, progress};
use anyhow::Result;
use std::io::{self, BufWriter, IntoInnerError, Write};
use std::path::{Path, PathBuf};

/// What a pipe holds, and enough that system calls cost little.
const BUFFER_BYTES: usize = 1 << 16;

/// A regular file stays as it was unless `finish` is called.
pub struct Destination(BufWriter<Named>);

/// Puts the file's name in each error, since encoders pass errors on without knowing it.
struct Named {
    sink: Sink,
    path: Option<PathBuf>,
}

enum Sink {
    Stream(Stream),
    File(WholeFile),
}

fn is_special(path: &Path) -> bool {
    path.metadata().is_ok_and(|found| !found.is_file() && !found.is_dir())
}

/// Whether `Destination::open` would give a stream. Opening a FIFO to find out would wait for a reader.
pub fn is_stream(path: &Path) -> bool {
    is_special(path) || matches!(links::follow(path), Ok(Target::OwnDescriptor(_) | Target::OtherDescriptor))
}

fn naming(path: Option<&Path>, error: io::Error) -> io::Error {
    let Some(path) = path else { return error };
    io::Error::new(error.kind(), format!("cannot write {path:?}: {error}"))
}

impl Destination {
    pub fn stdout() -> Self {
        Self::new(Sink::Stream(Stream::stdout()), None)
    }

    pub fn open(path: &Path) -> Result<Self> {
        let sink = links::follow(path).and_then(|target| match target {
            Target::OwnDescriptor(number) => Stream::of_descriptor(number).map(Sink::Stream),
            Target::Name(name) if !is_special(path) => WholeFile::open(path, &name).map(Sink::File),
            Target::Name(_) | Target::OtherDescriptor => Stream::open(path).map(Sink::Stream),
        });
        Ok(Self::new(sink.map_err(|error| naming(Some(path), error))?, Some(path.into())))
    }

    fn new(sink: Sink, path: Option<PathBuf>) -> Self {
        Self(BufWriter::with_capacity(BUFFER_BYTES, Named { sink, path }))
    }

    pub fn is_stream(&self) -> bool {
        matches!(self.0.get_ref().sink, Sink::Stream(_))
    }

    pub fn is_terminal(&self) -> bool {
        matches!(self.0.get_ref().sink, Sink::Stream(ref stream) if stream.is_terminal())
    }

    fn stream(&mut self) -> Option<&mut Stream> {
        if let Sink::Stream(stream) = &mut self.0.get_mut().sink { Some(stream) } else { None }
    }

    /// Lets the codes for colours through, if it is a terminal that wants them. Gives whether it is.
    pub fn allow_colour(&mut self) -> bool {
        self.stream().is_some_and(Stream::allow_colour)
    }

    /// Does nothing unless it is a terminal. It must come before anything is written.
    pub fn clear_screen(&mut self) -> io::Result<()> {
        self.stream().map_or(Ok(()), Stream::clear_screen)
    }

    /// Says that a pipe does not lead to the screen, so that progress need not make way for what is written.
    pub fn expect_no_reader_on_screen(&mut self) {
        if let Some(stream) = self.stream() {
            stream.may_reach_screen = stream.is_terminal();
        }
    }

    /// Sends on what has been written, if progress may be shown under it.
    pub fn flush_to_screen(&mut self) -> io::Result<()> {
        let shares_screen = progress::is_started() && self.stream().is_some_and(|stream| stream.may_reach_screen);
        if shares_screen { self.flush() } else { Ok(()) }
    }

    pub fn finish(self) -> Result<()> {
        let Named { sink, path } = self.0.into_inner().map_err(IntoInnerError::into_error)?;
        let finished = match sink {
            Sink::Stream(mut stream) => stream.flush(),
            Sink::File(file) => {
                let _until_whole = interrupts::hold();
                file.commit()
            }
        };
        Ok(finished.map_err(|error| naming(path.as_deref(), error))?)
    }
}

impl Write for Destination {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.0.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

impl Named {
    fn writer(&mut self) -> &mut dyn Write {
        match &mut self.sink {
            Sink::Stream(stream) => stream,
            Sink::File(file) => file.draft(),
        }
    }
}

impl Write for Named {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.writer().write(bytes).map_err(|error| naming(self.path.as_deref(), error))?;
        progress::count_bytes(written);
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer().flush().map_err(|error| naming(self.path.as_deref(), error))
    }
}
