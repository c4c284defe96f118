//! Telling the user of the notes on the levels that were made.

use drunkard_formats::maps::Map;
use std::collections::BTreeMap;
use std::sync::Mutex;

/// Enough to show which stages fall short in a batch, and few enough to leave the rest of the screen in sight.
const MOST_SHOWN_OF_A_BATCH: usize = 10;

/// Levels are made on all cores, so they come in any order.
pub struct Notes {
    most_shown: usize,
    found: Mutex<Found>,
}

#[derive(Default)]
struct Found {
    /// The earliest, by their level's seed and their place among its notes.
    shown: BTreeMap<(u64, usize), String>,
    count: usize,
}

impl Notes {
    /// A single level has all of its notes shown.
    pub fn of_levels(count: u32) -> Self {
        Self { most_shown: if count == 1 { usize::MAX } else { MOST_SHOWN_OF_A_BATCH }, found: Mutex::default() }
    }

    pub fn add(&self, seed: u64, level: &Map) {
        for (place, note) in level.notes.iter().enumerate() {
            let mut found = self.found.lock().expect("nothing panics with the lock held");
            found.count += 1;
            found.shown.insert((seed, place), note.clone());
            if found.shown.len() > self.most_shown {
                found.shown.pop_last();
            }
        }
    }

    pub fn into_warnings(self) -> Vec<String> {
        let Found { shown, count } = self.found.into_inner().expect("nothing panics with the lock held");
        let mut warnings: Vec<_> = shown.into_iter().map(|((seed, _), note)| format!("seed {seed}: {note}")).collect();
        if count > warnings.len() {
            warnings.push(format!("notes that are not shown: {}; JSON lists them all", count - warnings.len()));
        }
        warnings
    }
}
