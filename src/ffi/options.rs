//! Reading options from C. The Rust options are the C ones, less the `size` that `bindings/c` puts in front of them, so
//! each field is declared and documented once. Choices and flags are checked before they become Rust values.

use crate::error::{Error, Result};
use crate::grid::{Point, Rect, Vec2};
use crate::stages::{Choice, OptionInfo, OptionKind};
use crate::world::WorldPoint;
use core::mem::MaybeUninit;
use core::ops::Range;

/// A type that C may have filled with any bytes.
pub trait FromC {
    /// Succeeds only if the bytes at `value` are a valid `Self`.
    unsafe fn check(_value: *const Self) -> Result<()> {
        Ok(())
    }
}

impl FromC for u32 {}
impl FromC for u64 {}
impl FromC for usize {}
impl FromC for f64 {}
impl FromC for Point {}
impl FromC for WorldPoint {}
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

impl<T: Choice> FromC for T {
    unsafe fn check(value: *const Self) -> Result<()> {
        const { assert!(size_of::<T>() == size_of::<u32>()) };
        // SAFETY: it is readable and has the size of a u32.
        T::from_number(unsafe { value.cast::<u32>().read() }).map(drop)
    }
}

/// Where a field lies in its struct, in bytes.
pub type Field = Range<usize>;

/// A struct of options, and the layouts that it has been released with.
pub trait Released: Default + FromC {
    /// In order.
    const FIELDS: &[Field];
    /// How many fields each release had, oldest first.
    const RELEASES: &[usize];
}

/// Implements `Released`, for a struct of `options!` or else from a list of its fields. It does not compile if a field
/// is left out, or if a new one could be mistaken for padding.
macro_rules! released {
    ($type:ident with $($count:literal),+ fields) => {
        impl $crate::ffi::options::FromC for $type {
            unsafe fn check(value: *const Self) -> $crate::error::Result<()> {
                // SAFETY: the struct is readable.
                unsafe { $crate::ffi::options::check_declared(value.cast(), <Self as $crate::stages::Options>::OPTIONS) }
            }
        }

        released!(@layout $type, [$($count),+], {
            const OPTIONS: &[$crate::stages::OptionInfo] = <$type as $crate::stages::Options>::OPTIONS;
            $crate::ffi::options::fields_of::<{ OPTIONS.len() }>(OPTIONS)
        });
    };
    ($type:ident { $($field:ident),* } with $($count:literal),+ fields) => {
        impl $crate::ffi::options::FromC for $type {
            unsafe fn check(value: *const Self) -> $crate::error::Result<()> {
                let _ = |Self { $($field: _),* }: Self| {};
                // SAFETY: the struct is readable, so each field is.
                $(unsafe { $crate::ffi::options::FromC::check(&raw const (*value).$field)? };)*
                Ok(())
            }
        }

        released!(@layout $type, [$($count),+], {
            [$($crate::ffi::options::field_at(core::mem::offset_of!($type, $field), |all: &$type| &all.$field)),*]
        });
    };
    (@layout $type:ident, $releases:expr, $fields:block) => {
        impl $crate::ffi::options::Released for $type {
            const FIELDS: &[$crate::ffi::options::Field] = &$fields;
            const RELEASES: &[usize] = &$releases;
        }

        const _: () = {
            use $crate::ffi::options::{Released, sizes_tell_releases_apart};
            assert!(
                sizes_tell_releases_apart($type::FIELDS, $type::RELEASES),
                "a new field needs a new count in released!, and must make the struct larger"
            );
        };
    };
}

pub(super) use released;

/// Checks the flags and choices of a struct that has these options.
pub unsafe fn check_declared(fields: *const u8, options: &[OptionInfo]) -> Result<()> {
    // SAFETY: each option lies in the struct, and a choice has the size of a u32.
    options.iter().try_for_each(|option| unsafe {
        let field = fields.add(option.bytes.start);
        match option.kind {
            OptionKind::Flag => bool::check(field.cast()),
            OptionKind::Choice(names) => {
                option.refusal.unless(names.iter().any(|&(_, number)| number == field.cast::<u32>().read()))
            }
            _ => Ok(()),
        }
    })
}

pub const fn fields_of<const COUNT: usize>(options: &[OptionInfo]) -> [Field; COUNT] {
    let (mut fields, mut place) = ([const { 0..0 }; COUNT], 0);
    while place < COUNT {
        fields[place] = options[place].bytes.start..options[place].bytes.end;
        place += 1;
    }
    fields
}

pub const fn field_at<T, F>(offset: usize, _field: fn(&T) -> &F) -> Field {
    offset..offset + size_of::<F>()
}

/// What an export's pointer to options really points to starts with its size. That has 64 bits so that the fields start
/// at the same offset everywhere, and no field is aligned more strictly.
type Size = u64;

/// The bytes from the first field to the end of the padding after the first `count`.
const fn padded(fields: &[Field], count: usize) -> usize {
    fields[count - 1].end.next_multiple_of(align_of::<Size>())
}

/// A caller's `size` is all that says which fields it has. So they must be in order, the last release must have them
/// all, and each release must be larger than the one before, padding included.
pub const fn sizes_tell_releases_apart(fields: &[Field], releases: &[usize]) -> bool {
    let mut is_sound = releases[releases.len() - 1] == fields.len();
    let (mut field, mut release) = (1, 0);
    while is_sound && field < fields.len() {
        let is_first_of_a_release = field == releases[release];
        is_sound = fields[field].start >= fields[field - 1].end;
        if is_first_of_a_release {
            release += 1;
            is_sound &= padded(fields, releases[release]) > padded(fields, field);
        }
        field += 1;
    }
    is_sound
}

/// How many bytes of fields a caller's struct has. One from an older header is shorter; the rest keep their defaults.
fn field_bytes<T: Released>(size: Size) -> Result<usize> {
    let has_that_size = |&&count: &&usize| (size_of::<Size>() + padded(T::FIELDS, count)) as Size == size;
    let count = T::RELEASES.iter().find(has_that_size).ok_or(Error::OptionsSize)?;
    Ok(T::FIELDS[count - 1].end)
}

/// The body of every `_init` export.
pub unsafe fn init<T: Released>(options: *mut T, size: usize) -> i32 {
    super::args::status(|| {
        Error::NullArgument.unless(!options.is_null())?;
        let (bytes, defaults) = (field_bytes::<T>(size as Size)?, T::default());
        // SAFETY: the caller's struct has `size` bytes.
        unsafe {
            options.cast::<Size>().write(size as Size);
            options.cast::<Size>().add(1).cast::<u8>().copy_from((&raw const defaults).cast(), bytes);
        }
        Ok(())
    })
}

/// The caller's options, or the defaults for NULL.
pub unsafe fn read<T: Released>(options: *const T) -> Result<T> {
    if options.is_null() {
        return Ok(T::default());
    }
    let mut fields = MaybeUninit::new(T::default());
    // SAFETY: the caller's struct has the size that it states, and is checked before it counts as a `T`.
    unsafe {
        let bytes = field_bytes::<T>(options.cast::<Size>().read())?;
        fields.as_mut_ptr().cast::<u8>().copy_from(options.cast::<Size>().add(1).cast(), bytes);
        T::check(fields.as_ptr())?;
        Ok(fields.assume_init())
    }
}

#[cfg(test)]
mod tests {
    use super::sizes_tell_releases_apart;

    #[test]
    fn a_release_may_not_fit_in_the_last_ones_padding() {
        let with = |added, releases: &[usize]| sizes_tell_releases_apart(&[0..4, 4..5, added], releases);
        assert!(with(8..9, &[2, 3]));
        assert!(!with(5..6, &[2, 3]), "in the padding");
        assert!(!with(8..9, &[2]), "in no release");
        assert!(sizes_tell_releases_apart(&[0..4, 4..8, 8..9], &[1, 3]), "partly in the padding, as on 32-bit ARM");
        assert!(!sizes_tell_releases_apart(&[0..4, 8..16, 4..8], &[2, 3]), "between two fields");
    }
}
