//! Finding a terrain's closest pictures to what a cell should show.

use super::Picture;
use crate::error::Result;
use crate::memory::{self, Grow};
use alloc::vec::Vec;
use core::ops::Range;

/// So many bits of a hash pick the slot that remembers an answer. Few maps need more than a few dozen.
const SLOT_BITS: u32 = 9;
/// Large and odd, with no pattern in its bits.
const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;
const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// The terrains that a picture shows, or that a cell should.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Look {
    /// A byte for each side and corner, clockwise from the top.
    pub around: u64,
    /// 0 if it is not known.
    pub middle: u8,
}

impl Look {
    /// The top bit of the byte of each place that has another terrain.
    fn places_without(self, terrain: u8) -> u64 {
        nonzero_bytes(self.around ^ (EACH_BYTE * u64::from(terrain)))
    }

    fn has_around(self, terrain: u8) -> bool {
        self.places_without(terrain) != nonzero_bytes(u64::MAX)
    }

    /// Whether its own terrain reaches none of its neighbours.
    fn is_alone(self) -> bool {
        self.middle != 0 && !self.has_around(self.middle)
    }

    /// How badly a picture that looks like this would serve. What matters most comes first.
    fn faults(self, wanted: Self) -> [u32; 4] {
        let own = wanted.middle;
        let shows_own = if self.middle == 0 { self.has_around(own) } else { self.middle == own };
        let wrong_in_own = (self.places_without(own) ^ wanted.places_without(own)).count_ones();
        [
            u32::from(own != 0 && !shows_own),
            u32::from(self.is_alone() != wanted.is_alone()),
            nonzero_bytes(self.around ^ wanted.around).count_ones(),
            if own == 0 { 0 } else { wrong_in_own },
        ]
    }
}

fn nonzero_bytes(bytes: u64) -> u64 {
    const LOW_BITS: u64 = 0x7f * EACH_BYTE;
    (((bytes & LOW_BITS) + LOW_BITS) | bytes) & !LOW_BITS
}

#[derive(Clone, Default)]
struct Answer {
    wanted: Look,
    /// In `places`. It is empty in a slot that has not been used.
    places: Range<usize>,
    total_odds: f64,
}

pub struct Closest<'a> {
    /// Of the pictures, of which there is at least one.
    pub places: &'a [u32],
    pub total_odds: f64,
}

pub struct Chooser<'a> {
    pictures: &'a [Picture],
    answers: Vec<Answer>,
    places: Vec<u32>,
    /// Whether some cell's closest picture was not right.
    pub has_missed: bool,
}

impl<'a> Chooser<'a> {
    /// There must be some pictures.
    pub fn new(pictures: &'a [Picture]) -> Result<Self> {
        let answers = memory::collect((0..1 << SLOT_BITS).map(|_| Answer::default()))?;
        Ok(Self { pictures, answers, places: Vec::new(), has_missed: false })
    }

    #[inline(always)]
    pub fn closest_to(&mut self, wanted: Look) -> Result<Closest<'_>> {
        let hash = (wanted.around ^ u64::from(wanted.middle) << 4).wrapping_mul(SPREAD);
        let slot = (hash >> (u64::BITS - SLOT_BITS)) as usize;
        if self.answers[slot].wanted != wanted || self.answers[slot].places.is_empty() {
            self.answers[slot] = self.search(wanted)?;
        }
        let answer = &self.answers[slot];
        Ok(Closest { places: &self.places[answer.places.clone()], total_odds: answer.total_odds })
    }

    /// A flipped picture is used only if no other is as close.
    #[inline(never)]
    fn search(&mut self, wanted: Look) -> Result<Answer> {
        if self.places.len() > self.pictures.len() << SLOT_BITS {
            // Most of them belong to answers that have lost their slots.
            self.answers.fill(Answer::default());
            self.places.clear();
        }
        let first = self.places.len();
        let mut least = ([u32::MAX; 4], true);
        for (place, picture) in (0..).zip(self.pictures) {
            let faults = (picture.look.faults(wanted), picture.flips != 0);
            if faults < least {
                least = faults;
                self.places.truncate(first);
            }
            if faults == least {
                self.places.try_push(place)?;
            }
        }
        // A picture of a lone tile is right whatever ground it shows round it.
        let is_right = least.0 == [0; 4] || (least.0[..2] == [0, 0] && wanted.is_alone());
        self.has_missed |= !is_right;
        let total_odds = self.places[first..].iter().map(|&place| self.pictures[place as usize].odds).sum();
        Ok(Answer { wanted, places: first..self.places.len(), total_odds })
    }
}
