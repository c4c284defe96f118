//! Skins and edits, which are too long to spell out in each request. `../src/guest.ts` is the other side.
//!
//! JavaScript owns them, and gives each a number. The last few are kept here, and it sends the others again.

use crate::Outcome;
use crate::message::{Reply, Request};
use drunkard::Error;
use std::any::Any;
use std::cell::RefCell;

/// A game has a skin or two, and edits for each save file that it has open.
const MOST_KEPT: usize = 16;

struct Guest {
    number: u64,
    value: Box<dyn Any>,
}

thread_local! {
    /// The one used last is first.
    static KEPT: RefCell<Vec<Guest>> = RefCell::default();
}

/// The request has its number, and then the text that `read` takes.
pub fn admit<T: Any>(request: &mut Request, read: impl FnOnce(&str) -> Outcome<T>) -> Outcome {
    let guest = Guest { number: request.number() as u64, value: Box::new(read(request.text())?) };
    KEPT.with_borrow_mut(|kept| {
        kept.truncate(MOST_KEPT - 1);
        kept.insert(0, guest);
    });
    Ok(())
}

fn bring_forward(kept: &mut [Guest], number: u64) -> Option<&mut Guest> {
    let place = kept.iter().position(|guest| guest.number == number)?;
    kept[..=place].rotate_right(1);
    kept.first_mut()
}

pub fn has_guest(request: &mut Request, reply: &mut Reply) -> Outcome {
    reply.number(KEPT.with_borrow_mut(|kept| bring_forward(kept, request.number() as u64).is_some()));
    Ok(())
}

/// The request starts with its number.
pub fn with<T: Any>(request: &mut Request, ask: impl FnOnce(&mut T, &mut Request) -> Outcome) -> Outcome {
    KEPT.with_borrow_mut(|kept| {
        let found = bring_forward(kept, request.number() as u64).and_then(|guest| guest.value.downcast_mut());
        // JavaScript has just sent it. It is gone only if it was so large that the instance was then replaced.
        ask(found.ok_or(Error::OutOfMemory)?, request)
    })
}
