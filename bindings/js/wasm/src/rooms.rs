//! A level's rooms, which JavaScript asks for some time after the level itself, and often never.
//!
//! The details of the last run are kept for that. Any other run is made again, which gives the same level.

use crate::Outcome;
use crate::message::{Reply, Request};
use crate::order::Order;
use drunkard::{Details, Error};
use std::cell::RefCell;

struct LastRun {
    order: Order,
    /// Whether `levels` has the level after each stage, or only the finished one.
    is_by_stage: bool,
    levels: Vec<Details>,
}

thread_local! {
    static LAST_RUN: RefCell<Option<LastRun>> = RefCell::default();
}

/// Frees the memory for the next run.
pub fn forget_last_run() {
    LAST_RUN.set(None);
}

pub fn keep_level(order: Order, level: Details) {
    LAST_RUN.set(Some(LastRun { order, is_by_stage: false, levels: vec![level] }));
}

pub fn keep_frames(order: Order, frames: Vec<Details>) {
    LAST_RUN.set(Some(LastRun { order, is_by_stage: true, levels: frames }));
}

/// The rooms, the doors and the room map of a run's finished level, or of one of its frames.
pub fn rooms(request: &mut Request, reply: &mut Reply) -> Outcome {
    let order = Order::read(request)?;
    let frame = request.optional(Request::whole);
    let is_wanted = |last: &LastRun| last.order == order && last.is_by_stage == frame.is_some();
    if !LAST_RUN.with_borrow(|last| last.as_ref().is_some_and(is_wanted)) {
        run_again(order, frame.is_some())?;
    }
    LAST_RUN.with_borrow(|last| {
        let levels = &last.as_ref().expect("the run has just been found or made").levels;
        let rooms = levels[frame.unwrap_or(0) as usize].rooms()?;
        reply.json(&rooms.describe_rooms()?).json(&rooms.describe_doors()?).array(&rooms.map);
        Ok(())
    })
}

fn run_again(order: Order, is_by_stage: bool) -> Outcome {
    forget_last_run();
    if is_by_stage {
        let mut frames = Vec::new();
        order.run_by_stage(|_, so_far| add_frame(&mut frames, so_far.details()?))?;
        keep_frames(order, frames);
    } else {
        let details = order.run()?.details()?;
        keep_level(order, details);
    }
    Ok(())
}

pub fn add_frame(frames: &mut Vec<Details>, frame: Details) -> Result<(), Error> {
    frames.try_reserve(1).map_err(|_| Error::OutOfMemory)?;
    frames.push(frame);
    Ok(())
}
