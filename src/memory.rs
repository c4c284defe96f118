//! Allocation that reports failure. The standard collections abort instead, which would take the game down.

use crate::error::{Error, Result};
use alloc::vec::Vec;
use bytemuck::Zeroable;

/// Large ones cost nothing until their pages are touched.
pub fn zeroed<T: Zeroable>(len: usize) -> Result<Vec<T>> {
    bytemuck::try_zeroed_vec(len).map_err(|()| Error::OutOfMemory)
}

/// As `zeroed`, for memory that will mostly be read and then written, which faults a fresh page twice. Writing it first
/// halves that. Huge ones are left alone, since most of them may never be used.
pub fn zeroed_for_writing(len: usize) -> Result<Vec<u8>> {
    if len > 1 << 22 {
        return zeroed(len);
    }
    let mut bytes = with_capacity(len)?;
    // Hidden, or the compiler turns this back into calloc.
    bytes.resize(len, core::hint::black_box(0));
    Ok(bytes)
}

pub fn with_capacity<T>(capacity: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity).map_err(|_| Error::OutOfMemory)?;
    Ok(items)
}

pub fn filled<T: Copy>(len: usize, item: T) -> Result<Vec<T>> {
    let mut items = with_capacity(len)?;
    items.resize(len, item);
    Ok(items)
}

pub fn copied<T: Copy>(items: &[T]) -> Result<Vec<T>> {
    let mut copy = with_capacity(items.len())?;
    copy.extend_from_slice(items);
    Ok(copy)
}

pub fn collect<T>(items: impl IntoIterator<Item = T>) -> Result<Vec<T>> {
    let items = items.into_iter();
    let mut collected = with_capacity(items.size_hint().0)?;
    for item in items {
        collected.try_push(item)?;
    }
    Ok(collected)
}

/// As `collect`, for items that may each fail.
pub fn collect_results<T>(items: impl IntoIterator<Item = Result<T>>) -> Result<Vec<T>> {
    let mut items = items.into_iter();
    let mut collected = with_capacity(items.size_hint().0)?;
    items.try_for_each(|item| collected.try_push(item?))?;
    Ok(collected)
}

/// Makes a buffer at least `len` long, for code that writes an item before it knows whether to keep it.
#[inline(always)]
pub fn lengthen<T: Copy + Default>(buffer: &mut Vec<T>, len: usize) -> Result<()> {
    if buffer.len() < len {
        buffer.make_room(len - buffer.len())?;
        buffer.resize(buffer.capacity(), T::default());
    }
    Ok(())
}

/// What a slot holds, which is made first if it is empty.
#[inline]
pub fn known_or<T>(slot: &mut Option<T>, make: impl FnOnce() -> Result<T>) -> Result<&mut T> {
    match slot {
        Some(known) => Ok(known),
        none => Ok(none.insert(make()?)),
    }
}

pub trait Grow<T> {
    fn make_room(&mut self, more: usize) -> Result<()>;
    fn try_push(&mut self, item: T) -> Result<()>;
}

impl<T> Grow<T> for Vec<T> {
    #[inline(always)]
    fn make_room(&mut self, more: usize) -> Result<()> {
        if self.capacity() - self.len() < more { grow(self, more) } else { Ok(()) }
    }

    #[inline(always)]
    fn try_push(&mut self, item: T) -> Result<()> {
        self.make_room(1)?;
        self.push(item);
        Ok(())
    }
}

/// Doubles small lists, but grows big ones by a quarter to keep scratch within its stated limit.
#[cold]
fn grow<T>(items: &mut Vec<T>, more: usize) -> Result<()> {
    let step = items.len().clamp(16, 4096).max(items.len() / 4);
    items.try_reserve_exact(more.max(step)).map_err(|_| Error::OutOfMemory)
}
