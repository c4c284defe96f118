//! Memory set aside for one thread, which the allocator falls back on when `malloc` fails.

use alloc::vec::Vec;
use core::ptr::null_mut;
use core::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use core::sync::atomic::{AtomicPtr, AtomicUsize};

/// Without std there is no thread-local storage, so a thread claims a slot by writing its id there.
struct Slot {
    thread: AtomicUsize,
    reserve: AtomicPtr<Reserve>,
}

struct Reserve {
    /// Its length is how much has been taken.
    words: Vec<u64>,
}

static SLOTS: [Slot; 64] = [const { Slot { thread: AtomicUsize::new(0), reserve: AtomicPtr::new(null_mut()) } }; 64];
/// How many reserves have been drawn on: nearly always none, and then freeing need not look at the slots.
static DRAWN_ON: AtomicUsize = AtomicUsize::new(0);

pub fn lend(words: Vec<u64>, work: impl FnOnce()) {
    let mut reserve = Reserve { words };
    let claim = |slot: &&Slot| slot.thread.compare_exchange(0, thread_id(), Acquire, Relaxed).is_ok();
    let Some(slot) = SLOTS.iter().cycle().find(claim) else { return };
    slot.reserve.store(&raw mut reserve, Relaxed);
    work();
    slot.thread.store(0, Release);
    if !reserve.words.is_empty() {
        DRAWN_ON.fetch_sub(1, Relaxed);
    }
}

fn with_own<R>(action: impl FnOnce(&mut Reserve) -> R) -> Option<R> {
    let thread = thread_id();
    let slot = SLOTS.iter().find(|slot| slot.thread.load(Relaxed) == thread)?;
    // SAFETY: this thread claimed the slot, so it is inside `lend`, whose reserve nothing else is using.
    Some(action(unsafe { &mut *slot.reserve.load(Relaxed) }))
}

/// Zeroed memory from this thread's reserve, or null.
#[cold]
pub fn take(bytes: usize) -> *mut u8 {
    let taken = with_own(|Reserve { words }| {
        let (start, more) = (words.len(), bytes.div_ceil(8));
        let spare = words.spare_capacity_mut().get_mut(..more)?;
        spare.fill(core::mem::MaybeUninit::new(0));
        DRAWN_ON.fetch_add(usize::from(start == 0), Relaxed);
        // SAFETY: those words were just initialised.
        unsafe { words.set_len(start + more) };
        Some(words.as_mut_ptr().wrapping_add(start).cast())
    });
    taken.flatten().unwrap_or(null_mut())
}

#[inline(always)]
pub fn owns(block: *mut u8) -> bool {
    let holds = |Reserve { words }: &mut Reserve| block.addr().wrapping_sub(words.as_ptr().addr()) < 8 * words.len();
    DRAWN_ON.load(Relaxed) > 0 && super::rarely(|| with_own(holds) == Some(true))
}

/// Never 0.
#[cfg(unix)]
fn thread_id() -> usize {
    // SAFETY: pthread_self has no preconditions.
    !(unsafe { libc::pthread_self() } as usize)
}

#[cfg(windows)]
fn thread_id() -> usize {
    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn GetCurrentThreadId() -> u32;
    }
    GetCurrentThreadId() as usize
}
