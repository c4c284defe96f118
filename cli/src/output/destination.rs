//! One buffered writer for whatever `-o` names.

use super::links::{self, Target};
use super::stream::Stream;
use super::whole_file::WholeFile;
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
        Self::new(Sink::Stream(Stream::new(io::stdout().lock())), None)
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
        matches!(self.0.get_ref().sink, Sink::Stream(Stream { is_terminal: true, .. }))
    }

    pub fn has_colour(&self) -> bool {
        matches!(self.0.get_ref().sink, Sink::Stream(Stream { has_colour: true, .. }))
    }

    pub fn finish(self) -> Result<()> {
        let Named { sink, path } = self.0.into_inner().map_err(IntoInnerError::into_error)?;
        let finished = match sink {
            Sink::Stream(mut stream) => stream.flush(),
            Sink::File(file) => file.commit(),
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
        self.writer().write(bytes).map_err(|error| naming(self.path.as_deref(), error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer().flush().map_err(|error| naming(self.path.as_deref(), error))
    }
}
