//! Every way a call can fail. `build.rs` includes this file to write the C status codes.

use core::ffi::CStr;
use core::fmt;

/// The result of a call that can fail.
pub type Result<T> = core::result::Result<T, Error>;

macro_rules! errors {
    ($($code:literal $name:ident $message:literal)*) => {
        /// Why a call failed. The discriminant is the C status code, and never changes.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        #[repr(i32)]
        pub enum Error {
            $(#[doc = $message] $name = $code,)*
        }

        impl Error {
            pub(crate) const ALL: &[Self] = &[$(Self::$name),*];

            /// Names the argument at fault and what it may be.
            pub fn message(self) -> &'static CStr {
                match self {
                    $(Self::$name => const { c_string(concat!($message, "\0")) },)*
                }
            }
        }
    };
}

errors! {
    1 OutOfMemory "out of memory"
    2 NullHandle "the handle must not be NULL"
    3 NullArgument "a required pointer argument is NULL"
    4 BufferTooSmall "len is less than the buffer must hold"
    5 BufferOverlap "an output buffer must not overlap the tiles or an input"
    6 OptionsSize "options.size is wrong: fill the options with their _init function, passing sizeof options"
    7 Flag "a bool option must be 0 or 1"
    8 MapSize "width, height and width x height must each be at most 2^30"
    9 TileCount "tiles must hold width x height values"
    10 Generator "generator must be CMWC (0) or xorshift (1)"
    11 SeedWords "words must hold exactly 4096 values"
    12 Length "a length or count is larger than any array can be"

    100 WorldStyle "a world's style must be cave (0) or rooms (1)"
    101 ChunkSize "chunk_size must be from 8 to 4096"
    102 WorldRange "a position, and all of a chunk or rectangle, must be finite and within 2^40 tiles of the origin"
    103 WorldDensity "a world's density must be from 0 to 1"
    104 WorldTiles "a world's wall tile must differ from its floor and door tiles"
    105 ViewFacing "a view's facing must be finite"
    106 ViewAngle "a view's angle must be from 0 to 360 degrees"
    107 ViewDistance "a view's distances must be from 0 to 256 chunks"
    108 ChunkKey "a chunk has a key only while its x and y fit in 32 signed bits"
}

const fn c_string(text: &'static str) -> &'static CStr {
    match CStr::from_bytes_with_nul(text.as_bytes()) {
        Ok(text) => text,
        Err(_) => panic!("a message holds a NUL"),
    }
}

impl Error {
    /// Fails with this error unless `condition` holds.
    pub(crate) fn unless(self, condition: bool) -> Result<()> {
        if condition { Ok(()) } else { Err(self) }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.message().to_string_lossy())
    }
}

impl core::error::Error for Error {}
