//! Finding out whether any variant of a vault has floor that cannot be reached from outside.
//!
//! Each tile has the set of symbols that it may be. If all possible floor can be reached over tiles that are sure to be
//! floor, no variant has a pocket. That settles most vaults at once. It is too strict where one swap ties tiles together,
//! as when exactly one of two doorways opens, so each outcome of such a swap is then tried in turn.

use super::set_piece::SetPiece;
use super::swaps::{Replacing, Swap};
use super::variants::Variants;
use crate::error::Result;
use crate::grid::{FOUR_WAYS, Point};
use crate::memory;
use alloc::vec::Vec;

/// These keep a recipe quick to read. One variant of a vault of the usual size is about a hundred tiles.
const MOST_VARIANTS: usize = 2000;
const MOST_TILES_IN_ALL: usize = 500_000;
/// Each is a call within a call.
const DEEPEST: u32 = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    AlwaysOpen,
    /// With a tile of the pocket.
    CanBeSealed(Point),
    TooManyToTell,
}

/// Some of the vault's symbols, with a bit for each.
type Symbols = u64;

pub fn search(vault: &Variants) -> Result<Verdict> {
    let tries_left = (MOST_TILES_IN_ALL / vault.art.len()).clamp(1, MOST_VARIANTS);
    let mut search = Search { vault, tries_left };
    search.from(&memory::collect(vault.art.iter().map(|&symbol| search.bit(symbol)))?, &vault.swaps, 0)
}

struct Search<'a> {
    vault: &'a Variants,
    tries_left: usize,
}

impl Search<'_> {
    fn bit(&self, symbol: char) -> Symbols {
        self.vault.symbols.iter().position(|known| known.0 == symbol).map_or(0, |place| 1 << place)
    }

    fn bits_where(&self, test: impl Fn(char, Option<bool>) -> bool) -> Symbols {
        let is_walkable = |tile: u32| tile >= self.vault.threshold;
        let passes = self
            .vault
            .symbols
            .iter()
            .map(|&(symbol, meaning)| test(symbol, meaning.map(|meaning| is_walkable(meaning.tile))));
        (0..).zip(passes).fold(0, |bits, (place, passes)| bits | Symbols::from(passes) << place)
    }

    /// What each tile may be after some swaps, as if each tile were drawn by itself.
    fn loosely_after(&self, tiles: &[Symbols], swaps: &[Swap]) -> Result<Vec<Symbols>> {
        let mut tiles = memory::copied(tiles)?;
        for swap in swaps {
            let (taken, results) = (self.bits_where(|symbol, _| swap.takes(symbol)), swap.results()?);
            let results = self.bits_where(|symbol, _| results.contains(&symbol));
            tiles.iter_mut().for_each(|tile| *tile = replaced(*tile, taken, results));
        }
        Ok(tiles)
    }

    /// A tile that may be floor, and that no sure way leads to.
    fn doubtful_tile(&self, tiles: &[Symbols], walkable: Symbols) -> Result<Option<Point>> {
        let with_points = || self.vault.points.iter().copied().zip(tiles);
        let sure_floor = memory::collect(with_points().map(|(at, tile)| (at, u32::from(tile & !walkable == 0))))?;
        let can_reach = SetPiece::of_tiles(sure_floor, self.vault.size).reach(1, 1)?;
        let mut possible_floor = with_points().filter(|&(_, tile)| tile & walkable != 0).map(|(at, _)| at);
        Ok(possible_floor.find(|&at| !FOUR_WAYS.into_iter().any(|way| can_reach(at + way))))
    }

    fn from(&mut self, tiles: &[Symbols], swaps: &[Swap], depth: u32) -> Result<Verdict> {
        if self.tries_left == 0 || depth == DEEPEST {
            return Ok(Verdict::TooManyToTell);
        }
        self.tries_left -= 1;
        let walkable = self.bits_where(|_, is_walkable| is_walkable == Some(true));
        let finished = self.loosely_after(tiles, swaps)?;
        let Some(doubtful) = self.doubtful_tile(&finished, walkable)? else { return Ok(Verdict::AlwaysOpen) };
        let Some((swap, later)) = swaps.split_first() else { return Ok(Verdict::CanBeSealed(doubtful)) };

        // A swap that only moves treasure about, say, makes no difference.
        let taken = self.bits_where(|symbol, _| swap.takes(symbol));
        let is_unsettled = |(tile, finished): (&Symbols, &Symbols)| {
            tile & taken != 0 && finished & walkable != 0 && finished & !walkable != 0
        };
        let feeds_another = swap.results()?.into_iter().any(|symbol| later.iter().any(|other| other.takes(symbol)));
        let matters = feeds_another || tiles.iter().zip(&finished).any(is_unsettled);
        match swap {
            Swap::Shuffle(symbols) if matters => self.each_order(tiles, symbols, later, depth),
            Swap::Replace(swap) if matters && (swap.count.is_some() || swap.is_together) => {
                self.each_replacing(tiles, swap, swaps, depth)
            }
            _ => self.from(&self.loosely_after(tiles, &swaps[..1])?, later, depth + 1),
        }
    }

    fn each_order(&mut self, tiles: &[Symbols], symbols: &[char], later: &[Swap], depth: u32) -> Result<Verdict> {
        let bits = memory::collect(symbols.iter().map(|&symbol| self.bit(symbol)))?;
        let all: Symbols = bits.iter().sum();
        first_fault(0..(1..=bits.len()).product::<usize>(), |mut order| {
            let mut shuffled = memory::copied(&bits)?;
            for place in 1..bits.len() {
                shuffled.swap(place, order % (place + 1));
                order /= place + 1;
            }
            let moved = |tile: Symbols| {
                bits.iter().zip(&shuffled).filter(|&(old, _)| tile & old != 0).map(|(_, new)| new).sum::<Symbols>()
            };
            self.from(&memory::collect(tiles.iter().map(|&tile| tile & !all | moved(tile)))?, later, depth + 1)
        })
    }

    /// `swaps` starts with this one.
    fn each_replacing(&mut self, tiles: &[Symbols], swap: &Replacing, swaps: &[Swap], depth: u32) -> Result<Verdict> {
        let (from, rest) = (self.bit(swap.from), self.bit(swap.rest));
        // To count them, it must be known which tiles have the symbol.
        if let Some(unsure) =
            tiles.iter().position(|&tile| tile & from != 0 && tile != from).filter(|_| swap.count.is_some())
        {
            return first_fault([from, tiles[unsure] & !from], |symbols| {
                let mut tiles = memory::copied(tiles)?;
                tiles[unsure] = symbols;
                self.from(&tiles, swaps, depth + 1)
            });
        }
        let places = memory::collect((0..tiles.len()).filter(|&place| tiles[place] & from != 0))?;
        let [least, most] = swap.count.unwrap_or([u32::MAX; 2]).map(|count| places.len().min(count as usize));
        let any_result = self.bits_where(|symbol, _| swap.to.choices().any(|&to| to == symbol));
        let results = match swap.is_together {
            true => memory::collect(swap.to.choices().map(|&symbol| self.bit(symbol)))?,
            false => memory::collect([any_result])?,
        };
        first_fault(
            results.into_iter().flat_map(|result| (least..=most).map(move |count| (result, count))),
            |(result, count)| {
                let mut picked = memory::collect(0..count)?;
                loop {
                    let mut swapped = memory::collect(tiles.iter().map(|&tile| replaced(tile, from, rest)))?;
                    picked
                        .iter()
                        .map(|&pick| places[pick])
                        .for_each(|place| swapped[place] = replaced(tiles[place], from, result));
                    let verdict = self.from(&swapped, &swaps[1..], depth + 1)?;
                    if verdict != Verdict::AlwaysOpen || !next_choice(&mut picked, places.len()) {
                        return Ok(verdict);
                    }
                }
            },
        )
    }
}

fn replaced(tile: Symbols, taken: Symbols, results: Symbols) -> Symbols {
    if tile & taken == 0 { tile } else { tile & !taken | results }
}

fn first_fault<T>(cases: impl IntoIterator<Item = T>, judge: impl FnMut(T) -> Result<Verdict>) -> Result<Verdict> {
    cases.into_iter().map(judge).find(|verdict| *verdict != Ok(Verdict::AlwaysOpen)).unwrap_or(Ok(Verdict::AlwaysOpen))
}

/// Moves on to the next way of picking so many of the numbers below `total`, in order. False after the last.
fn next_choice(picked: &mut [usize], total: usize) -> bool {
    let count = picked.len();
    let Some(place) = (0..count).rev().find(|&place| picked[place] < total - count + place) else { return false };
    let first = picked[place] + 1;
    (first..).zip(&mut picked[place..]).for_each(|(number, pick)| *pick = number);
    true
}
