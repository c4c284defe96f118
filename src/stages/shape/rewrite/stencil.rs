//! A pattern as it lies on one sheet.

use super::alphabet::{FIXED, Letter, Letters};
use super::rules::{Cell, Outcome, Pattern};
use crate::error::Result;
use crate::grid::Rect;
use crate::memory;
use alloc::vec::Vec;

/// So many of a pattern's tiles are tested together, with no branch. Most patterns have no more.
const TESTED_TOGETHER: usize = 3;

/// Its cells are distances along the sheet from its corner.
pub struct Stencil {
    pub rule: usize,
    /// The list that its matches go to.
    pub pool: usize,
    /// In the order of their offsets.
    pub tests: Vec<Test>,
    first_tests: [Test; TESTED_TOGETHER],
    /// Whether it fits once it has passed those.
    is_simple: bool,
    pub writes: Vec<(usize, Outcome)>,
    /// The tiles that `to` names, even if only to say again what they are. Matches overlap if they share one.
    pub claims: Vec<usize>,
    /// It could fit where it would change nothing, which is then no match.
    pub may_be_idle: bool,
}

#[derive(Clone, Copy)]
pub struct Test {
    pub offset: usize,
    pub wanted: Letters,
}

impl Stencil {
    pub fn of(pattern: &Pattern, frame: Rect, pool: usize) -> Result<Self> {
        let offset_of = |cell: &Cell| frame.place_of(frame.corner() + cell.at);
        let tests = pattern.cells.iter().map(|cell| Test { offset: offset_of(cell), wanted: cell.wanted });
        let tests = memory::collect(tests)?;
        let named = pattern.cells.iter().filter(|cell| cell.outcome != Outcome::Stays);
        let may_stay = |cell: &Cell| matches!(cell.outcome, Outcome::Becomes(letter) if cell.wanted.has(letter));
        let may_be_idle = named.clone().all(may_stay);
        let writes = named.clone().filter(|cell| cell.can_change()).map(|cell| (offset_of(cell), cell.outcome));
        Ok(Self {
            rule: pattern.rule,
            pool,
            first_tests: core::array::from_fn(|place| tests[place % tests.len()]),
            is_simple: tests.len() <= TESTED_TOGETHER && !may_be_idle,
            tests,
            writes: memory::collect(writes)?,
            claims: memory::collect(named.map(offset_of))?,
            may_be_idle,
        })
    }

    #[inline(always)]
    pub fn fits(&self, corner: usize, letters: &[Letter]) -> bool {
        let bit_of = |test: &Test| test.wanted.0.wrapping_shr(letters[corner + test.offset].into());
        let passes_first = self.first_tests.iter().fold(1, |all, test| all & bit_of(test)) != 0;
        passes_first && (self.is_simple || self.passes_the_rest(&letters[corner..]))
    }

    fn passes_the_rest(&self, letters: &[Letter]) -> bool {
        let changes = |&(offset, outcome): &(usize, Outcome)| outcome != Outcome::Becomes(letters[offset] & !FIXED);
        self.tests.iter().skip(TESTED_TOGETHER).all(|test| test.wanted.has(letters[test.offset]))
            && (!self.may_be_idle || self.writes.iter().any(changes))
    }
}
