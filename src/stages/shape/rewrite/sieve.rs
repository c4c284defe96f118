//! Finding the patterns that fit round a tile which has just changed.
//!
//! Each way in which a pattern could cover that tile is a *lead*, and has a bit in a word. One look at a nearby tile
//! then rules out every lead that wanted something else there, with no branch.

use super::alphabet::{FIXED, Letter, Letters};
use super::stencil::Stencil;
use crate::error::Result;
use crate::grid::Ones;
use crate::memory::Grow;
use alloc::vec::Vec;

pub const LEADS_IN_A_SIEVE: usize = u32::BITS as usize;
/// Looks are taken in groups of so many, with no branch between them. One group covers the four sides of a tile.
const LOOKS_IN_A_GROUP: usize = 4;
/// Few leads are left after so many looks, and it is then quicker to try each of those by itself.
const MOST_LOOKS: usize = 3 * LOOKS_IN_A_GROUP;
const LETTERS: usize = 2 * FIXED as usize;

#[derive(Clone, Copy, Default)]
pub struct Lead {
    pub pattern: u32,
    /// Of the changed tile, from the pattern's corner.
    pub offset: u32,
    pub pool: u8,
    /// Whether it must fit if it survives the looks.
    pub is_sure: bool,
}

#[derive(Clone, Copy)]
struct Look {
    /// From the changed tile.
    offset: isize,
    /// For each letter that may be there, the leads that it does not rule out.
    survivors: [u32; LETTERS],
}

impl Look {
    const UNUSED: Self = Self { offset: 0, survivors: [u32::MAX; LETTERS] };
}

pub struct Sieve {
    leads: [Lead; LEADS_IN_A_SIEVE],
    /// A bit for each lead that is in use.
    all: u32,
    looks: Vec<[Look; LOOKS_IN_A_GROUP]>,
}

impl Sieve {
    /// Those for a tile that has become this letter. The order of their leads is part of a level.
    pub fn all_for(letter: Letter, stencils: &[Stencil]) -> Result<Vec<Self>> {
        let mut sieves: Vec<Self> = Vec::new();
        for (pattern, stencil) in (0..).zip(stencils) {
            for test in stencil.tests.iter().filter(|test| test.wanted.has(letter)) {
                if sieves.last().is_none_or(|sieve| sieve.all == u32::MAX) {
                    sieves.try_push(Self { leads: Default::default(), all: 0, looks: Vec::new() })?;
                }
                let last = sieves.len() - 1;
                sieves[last].add_lead(pattern, stencil, test.offset)?;
            }
        }
        Ok(sieves)
    }

    fn add_lead(&mut self, pattern: u32, stencil: &Stencil, offset: usize) -> Result<()> {
        let bit = self.all.trailing_ones();
        self.all |= 1 << bit;
        let mut is_sure = !stencil.may_be_idle;
        for test in stencil.tests.iter().filter(|test| test.offset != offset) {
            is_sure &= self.add_test(bit, test.offset as isize - offset as isize, test.wanted)?;
        }
        self.leads[bit as usize] = Lead { pattern, offset: offset as u32, pool: stencil.pool as u8, is_sure };
        Ok(())
    }

    /// False if there is no room for it.
    fn add_test(&mut self, bit: u32, offset: isize, wanted: Letters) -> Result<bool> {
        let looks = self.looks.as_flattened();
        let place = looks.iter().position(|look| [offset, Look::UNUSED.offset].contains(&look.offset));
        let place = place.unwrap_or(looks.len());
        if place == MOST_LOOKS {
            return Ok(false);
        }
        if place == looks.len() {
            self.looks.try_push([Look::UNUSED; LOOKS_IN_A_GROUP])?;
        }
        let look = &mut self.looks.as_flattened_mut()[place];
        look.offset = offset;
        for (letter, survivors) in (0..).zip(&mut look.survivors) {
            *survivors &= !(u32::from(!wanted.has(letter)) << bit);
        }
        Ok(true)
    }

    /// The bits of the leads that the tiles round this place do not rule out.
    #[inline(always)]
    pub fn survivors(&self, place: usize, letters: &[Letter]) -> Ones {
        let letter_at = |offset| usize::from(letters[place.wrapping_add_signed(offset)]) % LETTERS;
        let mut left = self.all;
        for group in &self.looks {
            group.iter().for_each(|look| left &= look.survivors[letter_at(look.offset)]);
        }
        Ones(left.into())
    }

    #[inline(always)]
    pub fn lead(&self, bit: u32) -> &Lead {
        &self.leads[bit as usize % LEADS_IN_A_SIEVE]
    }
}
