//! A vault that has swaps: its art as symbols, from which each variant is made.

use super::pockets::{self, Verdict};
use super::set_piece::SetPiece;
use super::swaps::Swap;
use super::vault_art::Art;
use super::vault_spot::doorsteps;
use crate::error::Result;
use crate::grid::Point;
use crate::memory::{self, Grow};
use crate::mistake::{Checked, Place, Word, refuse};
use crate::rng::Rng;
use crate::stages::{LegendEntry, Setup, ThingSymbols, Written};
use alloc::vec::Vec;

/// So that a number has a bit for each.
const MOST_SYMBOLS: usize = 64;

#[derive(Clone, Debug, PartialEq)]
pub struct Variants {
    pub size: (u32, u32),
    /// Both have an entry for each tile of the art.
    pub points: Vec<Point>,
    pub art: Vec<char>,
    pub swaps: Vec<Swap>,
    /// Every symbol of the art and the swaps. One that is only there to be swapped has no meaning.
    pub symbols: Vec<(char, Option<Meaning>)>,
    pub threshold: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Meaning {
    pub tile: u32,
    /// Its place among the vault's things.
    thing: Option<usize>,
}

impl Variants {
    /// It refuses swaps that could ever make a vault which could not be used. `place` is where they are written.
    pub fn read(
        written: &Written,
        (swaps, place): (&[Swap], Place),
        (legend, things): (&[LegendEntry], &ThingSymbols),
        setup: Setup,
    ) -> Checked<Self> {
        let meaning_of = |symbol: char| {
            let thing = things.iter().position(|thing| thing.0 == symbol);
            let own_tile = legend.iter().find(|entry| entry.symbol == symbol as u32).map(|entry| entry.tile);
            let tile = thing.map(|_| setup.palette.floor).or(own_tile).or(setup.tile_with_symbol(symbol));
            tile.map(|tile| Meaning { tile, thing })
        };
        let is_known = |symbol| meaning_of(symbol).is_some() || swaps.iter().any(|swap| swap.takes(symbol));
        let art = Art::of_symbols(written, is_known, setup.palette)?;

        let mut symbols: Vec<(char, Option<Meaning>)> = Vec::new();
        let results = memory::collect_results(swaps.iter().map(Swap::results))?;
        for symbol in art.symbols().map(|(_, symbol)| symbol).chain(results.into_iter().flatten()) {
            if symbols.iter().all(|known| known.0 != symbol) {
                if symbols.len() == MOST_SYMBOLS {
                    refuse!(place, "a vault that has swaps may use only {MOST_SYMBOLS} symbols");
                }
                symbols.try_push((symbol, meaning_of(symbol)))?;
            }
        }
        let variants = Self {
            size: (art.width, art.height),
            points: memory::collect(art.symbols().map(|(at, _)| at))?,
            art: memory::collect(art.symbols().map(|(_, symbol)| symbol))?,
            swaps: memory::collect_results(swaps.iter().map(Swap::try_clone))?,
            symbols,
            threshold: setup.threshold,
        };
        variants.check_symbols(place)?;
        Ok(variants)
    }

    /// Follows which symbols there may be, from swap to swap.
    fn check_symbols(&self, place: Place) -> Checked<()> {
        let mut possible =
            memory::collect(self.symbols.iter().map(|symbol| symbol.0).filter(|symbol| self.art.contains(symbol)))?;
        let mut bytes = [0; 4];
        for (earlier, swap) in self.swaps.iter().enumerate() {
            if let Swap::Replace(swap) = swap {
                let from = Word(swap.from.encode_utf8(&mut bytes));
                if !possible.contains(&swap.from) {
                    refuse!(place, "a swap replaces {from}, but the art has none by then");
                }
                let is_as_drawn = self.swaps[..earlier]
                    .iter()
                    .all(|other| other.results().is_ok_and(|made| !made.contains(&swap.from)));
                let drawn = self.art.iter().filter(|&&symbol| symbol == swap.from).count();
                if let Some([least, _]) = swap.count.filter(|&[least, _]| is_as_drawn && least as usize > drawn) {
                    refuse!(place, "a swap replaces {least} of {from}, but the art has only {drawn}");
                }
            }
            possible.retain(|&symbol| !swap.takes(symbol));
            swap.results()?.into_iter().try_for_each(|symbol| possible.try_push(symbol))?;
        }
        if let Some(symbol) = possible.into_iter().find(|&symbol| self.meaning_of(symbol).is_none()) {
            let symbol = Word(symbol.encode_utf8(&mut bytes));
            refuse!(
                place,
                "the swaps can leave a {symbol}, which is no tile's or thing's symbol: add it to legend or things, or give a swap with a count a rest"
            );
        }
        Ok(())
    }

    /// `place` is that of the art.
    pub fn refuse_pockets(&self, place: Place) -> Checked<()> {
        match pockets::search(self)? {
            Verdict::AlwaysOpen => Ok(()),
            Verdict::CanBeSealed(Point { x, y }) => refuse!(
                place,
                "the swaps can seal off this vault's floor at row {}, column {} of its art: keep a way to it that is always open",
                y + 1,
                x + 1
            ),
            Verdict::TooManyToTell => refuse!(
                place,
                "this vault has too many variants to be sure that none seals off some floor: keep a way to all of it that no swap can close"
            ),
        }
    }

    fn meaning_of(&self, symbol: char) -> Option<Meaning> {
        self.symbols.iter().find(|known| known.0 == symbol)?.1
    }

    /// The tiles, things and openings of one variant. Its things are by their places in the vault's own list.
    pub fn draw(&self, rng: &mut Rng, body: u32) -> Result<SetPiece> {
        let mut symbols = memory::copied(&self.art)?;
        self.swaps.iter().try_for_each(|swap| swap.apply(&mut symbols, rng))?;
        let meanings =
            || self.points.iter().zip(&symbols).filter_map(|(&at, &symbol)| Some((at, self.meaning_of(symbol)?)));
        let tiles = memory::collect(meanings().map(|(at, meaning)| (at, meaning.tile)))?;
        let art = Art { tiles, width: self.size.0, height: self.size.1 };
        let mut piece = SetPiece {
            things: memory::collect(meanings().filter_map(|(at, meaning)| Some((at, meaning.thing?))))?,
            doorsteps: memory::collect(doorsteps(&art, self.threshold)?.into_iter().map(|(_, at)| at))?,
            ..SetPiece::of_tiles(art.tiles, self.size)
        };
        piece.drop_things_out_of_reach(body, self.threshold)?;
        Ok(piece)
    }
}
