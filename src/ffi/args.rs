//! Turning C's pointers into checked Rust values, and results back into C's.

use super::Handle;
use crate::error::{Error, Result};
use crate::sys::try_box;
use alloc::boxed::Box;
use core::alloc::Layout;
use core::borrow::Borrow;
use core::ffi::{CStr, c_char};
use core::{ptr, slice};

/// Runs the body of an export and gives its status code.
#[inline(always)]
pub fn status(call: impl FnOnce() -> Result<()>) -> i32 {
    call().map_or_else(|error| error as i32, |()| 0)
}

/// As `status`, for an export that needs a handle.
#[inline(always)]
pub fn with_handle<T>(handle: Option<T>, call: impl FnOnce(T) -> Result<()>) -> i32 {
    status(|| call(handle.ok_or(Error::NullHandle)?))
}

/// As `with_handle`, for an export with one optional output.
#[inline(always)]
pub unsafe fn with_output<H: Borrow<Handle>, T>(
    handle: Option<H>,
    output: *mut T,
    call: impl FnOnce(H) -> Result<T>,
) -> i32 {
    with_handle(handle, |drunk| {
        check_output(output, drunk.borrow())?;
        // SAFETY: the output is NULL or writable.
        call(drunk).map(|value| unsafe { put(output, value) })
    })
}

/// Writes an optional output.
#[inline(always)]
pub unsafe fn put<T>(output: *mut T, value: T) {
    if !output.is_null() {
        // SAFETY: it is not NULL, so it is writable.
        unsafe { output.write(value) }
    }
}

/// Writes NULL, and then something new that the caller must destroy, if it can be made.
pub unsafe fn hand_over<T, E: From<Error>>(
    output: *mut *mut T,
    make: impl FnOnce() -> core::result::Result<T, E>,
) -> core::result::Result<(), E> {
    Error::NullArgument.unless(!output.is_null())?;
    // SAFETY: it is not NULL, so it is writable.
    unsafe {
        output.write(ptr::null_mut());
        output.write(Box::into_raw(try_box(make()?).ok_or(Error::OutOfMemory)?));
    }
    Ok(())
}

fn check_span<T>(start: *const T, len: usize) -> Result<()> {
    Error::NullArgument.unless(!start.is_null())?;
    Error::Length.unless(Layout::array::<T>(len).is_ok())
}

/// The caller's array, which may be NULL if it is empty.
pub unsafe fn input<'a, T>(start: *const T, len: usize) -> Result<&'a [T]> {
    if len == 0 {
        return Ok(&[]);
    }
    // SAFETY: it is not NULL, so it holds `len` items.
    check_span(start, len).map(|()| unsafe { slice::from_raw_parts(start, len) })
}

pub unsafe fn text<'a>(start: *const c_char) -> Result<&'a CStr> {
    // SAFETY: it is not NULL, so it ends with a NUL.
    check_span(start, 0).map(|()| unsafe { CStr::from_ptr(start) })
}

/// The first `needed` items of the caller's buffer of `len`.
pub unsafe fn output<'a, T>(start: *mut T, len: usize, needed: usize) -> Result<&'a mut [T]> {
    Error::BufferTooSmall.unless(len >= needed)?;
    if needed == 0 {
        return Ok(&mut []);
    }
    // SAFETY: it is not NULL, so it has room for `len` items.
    check_span(start, needed).map(|()| unsafe { slice::from_raw_parts_mut(start, needed) })
}

/// Refuses a buffer of `len` items that shares memory with something that the call reads.
pub fn check_apart<T, U>(buffer: *const T, len: usize, read: &[U]) -> Result<()> {
    let end = buffer.addr().saturating_add(len.saturating_mul(size_of::<T>()));
    let read = read.as_ptr_range();
    Error::BufferOverlap.unless(end.min(read.end.addr()) <= buffer.addr().max(read.start.addr()))
}

/// Refuses a single output that is among the handle's tiles.
pub fn check_output<T>(output: *const T, drunk: &Handle) -> Result<()> {
    check_apart(output, usize::from(!output.is_null()), drunk.tiles())
}

/// Gives a list to the caller: its length always, and its items unless `buffer` is NULL and `len` is 0. Neither may
/// land on what the call `read`.
pub unsafe fn put_list<T: Copy, U>(
    items: &[T],
    buffer: *mut T,
    len: usize,
    count: *mut usize,
    read: &[U],
) -> Result<()> {
    check_apart(buffer, if buffer.is_null() { 0 } else { len.min(items.len().max(1)) }, read)?;
    check_apart(count, usize::from(!count.is_null()), read)?;
    // SAFETY: each output is NULL or writable.
    unsafe {
        put(count, items.len());
        if !buffer.is_null() || len > 0 {
            output(buffer, len, items.len())?.copy_from_slice(items);
        }
    }
    Ok(())
}
