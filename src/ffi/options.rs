//! Reading options from C. The Rust options are the C ones, less the `size` that `build.rs` puts in front of them, so
//! each field is declared and documented once. Choices and flags are checked before they become Rust values.

use crate::{Error, Point, Rect, Result, Vec2};
use core::mem::MaybeUninit;

/// A type that C may have filled with any bytes.
pub trait FromC {
    /// Succeeds only if the bytes at `value` are a valid `Self`.
    unsafe fn check(_value: *const Self) -> Result<()> {
        Ok(())
    }
}

impl FromC for u32 {}
impl FromC for usize {}
impl FromC for f64 {}
impl FromC for Point {}
impl FromC for Vec2 {}
impl FromC for Rect {}
impl<T> FromC for *const T {}
impl<T> FromC for *mut T {}

impl FromC for bool {
    unsafe fn check(value: *const Self) -> Result<()> {
        // SAFETY: it is readable, and any byte is a u8.
        Error::Flag.unless(unsafe { value.cast::<u8>().read() } <= 1)
    }
}

/// An enum that C passes as `unsigned`.
pub trait Choice: Copy + 'static {
    fn from_c(value: u32) -> Result<Self>;
}

impl<T: Choice> FromC for T {
    unsafe fn check(value: *const Self) -> Result<()> {
        const { assert!(size_of::<T>() == size_of::<u32>()) };
        // SAFETY: it is readable and has the size of a u32.
        T::from_c(unsafe { value.cast::<u32>().read() }).map(drop)
    }
}

/// Implements `Choice`. It does not compile if a variant is left out.
macro_rules! choice {
    ($type:ident { $($variant:ident),* } else $error:ident) => {
        impl $crate::ffi::options::Choice for $type {
            fn from_c(value: u32) -> $crate::Result<Self> {
                let _ = |choice: Self| match choice { $(Self::$variant)|* => {} };
                [$(Self::$variant),*].into_iter().find(|&choice| choice as u32 == value).ok_or($crate::Error::$error)
            }
        }
    };
}

/// Implements `FromC` for a struct. It does not compile if a field is left out.
macro_rules! fields {
    ($type:ident { $($field:ident),* }) => {
        impl $crate::ffi::options::FromC for $type {
            unsafe fn check(value: *const Self) -> $crate::Result<()> {
                let _ = |Self { $($field: _),* }: Self| {};
                // SAFETY: the struct is readable, so each field is.
                $(unsafe { $crate::ffi::options::FromC::check(&raw const (*value).$field)? };)*
                Ok(())
            }
        }
    };
}

pub(super) use {choice, fields};

/// What an export's pointer to options really points to. The size has 64 bits so that the fields start at the same
/// offset everywhere.
#[repr(C)]
struct WithSize<T> {
    size: u64,
    fields: T,
}

/// How many bytes of fields a caller's struct has. One from an older header is shorter; the rest keep their defaults.
fn field_bytes<T>(size: u64) -> Result<usize> {
    let known = size_of::<u64>() as u64..=size_of::<WithSize<T>>() as u64;
    Error::OptionsSize.unless(known.contains(&size) && size.is_multiple_of(align_of::<WithSize<T>>() as u64))?;
    Ok((size as usize - size_of::<u64>()).min(size_of::<T>()))
}

/// The body of every `_init` export.
pub unsafe fn init<T: Default>(options: *mut T, size: usize) -> i32 {
    super::args::status(|| {
        Error::NullArgument.unless(!options.is_null())?;
        let (bytes, defaults) = (field_bytes::<T>(size as u64)?, T::default());
        // SAFETY: the caller's struct has `size` bytes.
        unsafe {
            options.cast::<u64>().write(size as u64);
            options.cast::<u64>().add(1).cast::<u8>().copy_from((&raw const defaults).cast(), bytes);
        }
        Ok(())
    })
}

/// The caller's options, or the defaults for NULL.
pub unsafe fn read<T: Default + FromC>(options: *const T) -> Result<T> {
    if options.is_null() {
        return Ok(T::default());
    }
    let mut fields = MaybeUninit::new(T::default());
    // SAFETY: the caller's struct has the size that it states, and is checked before it counts as a `T`.
    unsafe {
        let bytes = field_bytes::<T>(options.cast::<u64>().read())?;
        fields.as_mut_ptr().cast::<u8>().copy_from(options.cast::<u64>().add(1).cast(), bytes);
        T::check(fields.as_ptr())?;
        Ok(fields.assume_init())
    }
}
