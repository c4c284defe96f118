//! The two kinds of memory that a `Vec` cannot be: tiles that a C caller also writes to between calls, and lists
//! that share one allocation and are appended to without a branch.
#![allow(unsafe_code)]

use crate::error::{Error, Result};
use crate::memory;
use alloc::vec::Vec;
use core::marker::PhantomData;
use core::ops::{Deref, DerefMut};
use core::ptr::NonNull;
use core::slice;

/// The map's tiles, borrowed afresh by each call.
pub struct Tiles<'a> {
    start: NonNull<u32>,
    len: usize,
    /// A C caller's may be fresh from `malloc`. They can then be copied, but nothing may depend on their values.
    pub may_be_unwritten: bool,
    _owned: Vec<u32>,
    _borrowed: PhantomData<&'a mut [u32]>,
}

// SAFETY: it stands for a `&mut [u32]` or a `Vec<u32>`.
unsafe impl Send for Tiles<'_> {}
// SAFETY: as above.
unsafe impl Sync for Tiles<'_> {}

impl<'a> Tiles<'a> {
    pub fn owned(mut tiles: Vec<u32>) -> Self {
        let start = NonNull::new(tiles.as_mut_ptr()).unwrap_or(NonNull::dangling());
        Self { start, len: tiles.len(), may_be_unwritten: false, _owned: tiles, _borrowed: PhantomData }
    }

    pub fn borrowed(tiles: &'a mut [u32]) -> Self {
        let len = tiles.len();
        let start = NonNull::from(tiles).cast();
        Self { start, len, may_be_unwritten: false, _owned: Vec::new(), _borrowed: PhantomData }
    }

    /// # Safety
    /// Whenever the result is dereferenced, `start` points to `len` tiles that nothing else is using.
    pub unsafe fn shared(start: NonNull<u32>, len: usize) -> Self {
        Self { start, len, may_be_unwritten: true, _owned: Vec::new(), _borrowed: PhantomData }
    }
}

impl Deref for Tiles<'_> {
    type Target = [u32];

    #[inline(always)]
    fn deref(&self) -> &[u32] {
        // SAFETY: each constructor guarantees it.
        unsafe { slice::from_raw_parts(self.start.as_ptr(), self.len) }
    }
}

impl DerefMut for Tiles<'_> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [u32] {
        // SAFETY: each constructor guarantees it.
        unsafe { slice::from_raw_parts_mut(self.start.as_ptr(), self.len) }
    }
}

/// `N` lists of fixed capacity, untouched until used.
///
/// They share one allocation because glibc then keeps it for the next map. Separate ones go back to the kernel, and
/// every map pays for their page faults again.
pub struct Lists<const N: usize> {
    parts: [List; N],
    _block: Vec<u32>,
}

impl<const N: usize> Lists<N> {
    pub fn new(capacities: [usize; N]) -> Result<Self> {
        let total = capacities.into_iter().try_fold(0, usize::checked_add).ok_or(Error::OutOfMemory)?;
        let mut block = memory::with_capacity::<u32>(total)?;
        let mut next = block.as_mut_ptr();
        let parts = capacities.map(|capacity| {
            let start = next;
            next = next.wrapping_add(capacity);
            List { start, len: 0, capacity }
        });
        Ok(Self { parts, _block: block })
    }

    #[inline(always)]
    pub fn get(&self) -> &[List; N] {
        &self.parts
    }

    /// The lists point into this value's block, so they must not be swapped with another's.
    #[inline(always)]
    pub(super) fn get_mut(&mut self) -> &mut [List; N] {
        &mut self.parts
    }
}

/// The first `len` of `capacity` entries are initialised.
pub struct List {
    start: *mut u32,
    len: usize,
    capacity: usize,
}

// SAFETY: it is the only user of its part of the block.
unsafe impl Send for List {}
// SAFETY: as above.
unsafe impl Sync for List {}

impl List {
    #[inline(always)]
    pub fn has_room(&self, more: usize) -> bool {
        more <= self.capacity - self.len
    }

    pub fn capacity(&self) -> usize {
        self.capacity
    }

    /// Appends each value that `keep` accepts. Panics unless there is room for them all.
    #[inline(always)]
    pub fn extend_where(&mut self, values: impl ExactSizeIterator<Item = usize>, mut keep: impl FnMut(usize) -> bool) {
        let count = values.len();
        assert!(self.has_room(count));
        let mut len = self.len;
        for (_, value) in (0..count).zip(values) {
            // SAFETY: `len` grows by at most one in each of at most `count` turns, and there is room for `count`.
            unsafe { self.start.add(len).write(value as u32) };
            len += usize::from(keep(value));
        }
        self.len = len;
    }

    #[inline(always)]
    pub fn extend(&mut self, values: impl ExactSizeIterator<Item = usize>) {
        self.extend_where(values, |_| true);
    }

    /// Appends zeros until there are at least `len` entries.
    pub fn pad_to(&mut self, len: usize) {
        self.extend((self.len..len).map(|_| 0));
    }

    #[inline(always)]
    pub fn truncate(&mut self, len: usize) {
        self.len = self.len.min(len);
    }

    pub fn retain(&mut self, mut keep: impl FnMut(u32) -> bool) {
        let (entries, mut kept) = (&mut **self, 0);
        for i in 0..entries.len() {
            let value = entries[i];
            entries[kept] = value;
            kept += usize::from(keep(value));
        }
        self.truncate(kept);
    }
}

impl Deref for List {
    type Target = [u32];

    #[inline(always)]
    fn deref(&self) -> &[u32] {
        // SAFETY: the first `len` entries are initialised, and the block outlives the list.
        unsafe { slice::from_raw_parts(self.start, self.len) }
    }
}

impl DerefMut for List {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [u32] {
        // SAFETY: as in `deref`; no other list overlaps this one.
        unsafe { slice::from_raw_parts_mut(self.start, self.len) }
    }
}
