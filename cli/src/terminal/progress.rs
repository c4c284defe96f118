//! A line on stderr that says what the command is doing, once it has been silent for a second.
//!
//! The work only says what it is and counts what it has done. A thread draws the line, since one call to the library
//! may take minutes. indicatif's own bars fill the terminal's width, so the echo of Ctrl-C would wrap and strand them.

use super::interrupts::{self, Hold};
use crate::threads;
use console::Term;
use indicatif::{HumanBytes, HumanDuration};
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// Quicker work is over before anyone wonders about it.
const PATIENCE: Duration = Duration::from_secs(1);
/// Ctrl-C may wait this long for the line to be erased, which still feels immediate.
const BETWEEN_DRAWINGS: Duration = Duration::from_millis(100);
/// Short enough that the whole line fits in 80 columns.
const BAR_COLUMNS: usize = 20;
/// Left free for the `^C` that a terminal echoes, and for the cursor after it.
const SPARE_COLUMNS: usize = 3;
const TO_LINE_START: &str = "\r";
const ERASE_REST: &str = "\x1b[K";

static BOARD: Mutex<Board> = Mutex::new(Board { work: None, is_mid_line: false, shown: None });
/// Whether there is a thread to draw the line.
static IS_STARTED: AtomicBool = AtomicBool::new(false);
/// The same as `Board::shown`, for code that must take no lock.
static IS_SHOWN: AtomicBool = AtomicBool::new(false);
static MAPS_MADE: AtomicU64 = AtomicU64::new(0);
static BYTES_WRITTEN: AtomicU64 = AtomicU64::new(0);

#[derive(Clone, Copy)]
pub enum Task {
    Reading,
    Making,
    Surveying,
    /// This many maps, which `count_map` counts.
    Batch(u32),
    Writing,
}

struct Work {
    task: Task,
    task_began: Instant,
    /// When the first of the tasks in a row began.
    began: Instant,
    silent_since: Instant,
}

struct Board {
    work: Option<Work>,
    /// Output has left the cursor in the middle of a line, which drawing would erase.
    is_mid_line: bool,
    /// While the line is on the screen, Ctrl-C waits for it to be erased.
    shown: Option<Hold>,
}

/// The line stays off the screen while this lives, and for a second more.
pub struct Way(MutexGuard<'static, Board>);

/// Without a terminal, or where no thread can start, nothing is ever shown.
pub fn start() {
    let can_erase = io::stderr().is_terminal() && !console::is_dumb();
    if can_erase && threads::has_room_for(1) {
        IS_STARTED.store(thread::Builder::new().spawn(draw_for_ever).is_ok(), Relaxed);
    }
}

pub fn is_started() -> bool {
    IS_STARTED.load(Relaxed)
}

pub fn begin(task: Task) {
    let (mut board, now) = (board(), Instant::now());
    let (began, silent_since) = board.work.as_ref().map_or((now, now), |work| (work.began, work.silent_since));
    board.work = Some(Work { task, task_began: now, began, silent_since });
    MAPS_MADE.store(0, Relaxed);
    BYTES_WRITTEN.store(0, Relaxed);
}

/// For when the work is over, or the command waits for the user.
pub fn end() {
    make_way().0.work = None;
}

pub fn count_map() {
    MAPS_MADE.fetch_add(1, Relaxed);
}

pub fn count_bytes(bytes: usize) {
    BYTES_WRITTEN.fetch_add(bytes as u64, Relaxed);
}

pub fn make_way() -> Way {
    let mut board = board();
    board.erase();
    Way(board)
}

/// For a command that is ending for lack of memory: it allocates nothing, and waits for no other thread.
pub fn erase_for_good(stderr: &mut io::StderrLock) {
    if IS_SHOWN.load(Relaxed) {
        write_erasure(stderr);
    }
}

impl Way {
    pub fn note_output(&mut self, bytes: &[u8]) {
        if let Some(&last) = bytes.last() {
            self.0.is_mid_line = last != b'\n';
        }
    }
}

impl Drop for Way {
    fn drop(&mut self) {
        if let Some(work) = &mut self.0.work {
            work.silent_since = Instant::now();
        }
    }
}

fn board() -> MutexGuard<'static, Board> {
    BOARD.lock().unwrap_or_else(PoisonError::into_inner)
}

fn draw_for_ever() {
    loop {
        thread::sleep(BETWEEN_DRAWINGS);
        let mut board = board();
        if interrupts::is_one_waiting() { board.erase() } else { board.draw() }
    }
}

fn write_erasure(stderr: &mut io::StderrLock) {
    let _ = stderr.write_all(TO_LINE_START.as_bytes()).and_then(|()| stderr.write_all(ERASE_REST.as_bytes()));
}

impl Board {
    fn draw(&mut self) {
        let is_due = |work: &&Work| work.silent_since.elapsed() >= PATIENCE && !self.is_mid_line;
        let Some(work) = self.work.as_ref().filter(is_due) else { return };
        let mut line = work.describe();
        line.truncate(usize::from(Term::stderr().size().1).saturating_sub(SPARE_COLUMNS));
        self.shown.get_or_insert_with(interrupts::hold);
        IS_SHOWN.store(true, Relaxed);
        let _ = io::stderr().write_all(format!("{TO_LINE_START}{line}{ERASE_REST}").as_bytes());
    }

    fn erase(&mut self) {
        if let Some(hold) = self.shown.take() {
            write_erasure(&mut io::stderr().lock());
            IS_SHOWN.store(false, Relaxed);
            drop(hold);
        }
    }
}

impl Work {
    /// In ASCII, so that its bytes are its columns.
    fn describe(&self) -> String {
        let so_far = format!("{:.1} s", self.began.elapsed().as_secs_f64());
        match self.task {
            Task::Reading => format!("reading, {so_far}"),
            Task::Making => format!("making the map, {so_far}"),
            Task::Surveying => format!("inspecting the map, {so_far}"),
            Task::Writing => format!("writing, {}, {so_far}", HumanBytes(BYTES_WRITTEN.load(Relaxed))),
            Task::Batch(count) => {
                let made = MAPS_MADE.load(Relaxed);
                let share = made as f64 / f64::from(count);
                let bar = "#".repeat((share * BAR_COLUMNS as f64) as usize);
                // There is no estimate until a map is made.
                let left = Duration::try_from_secs_f64(self.task_began.elapsed().as_secs_f64() * (1.0 - share) / share);
                let left = left.map_or(String::new(), |left| format!(", {} left", HumanDuration(left)));
                format!("[{bar:-<BAR_COLUMNS$}] {made}/{count} maps, {so_far}{left}")
            }
        }
    }
}
