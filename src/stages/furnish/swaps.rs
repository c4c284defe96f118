//! Swaps, which make a vault differ each time that it is placed. Each one exchanges some symbols of its art for others.

use crate::error::Result;
use crate::memory::{self, Grow};
use crate::mistake::{Checked, Word, refuse};
use crate::rng::Rng;
use crate::stages::{Between, Bounds, GivenTable, Label, ListInfo, Listed, Name, Odds, Setup, options};
use alloc::vec::Vec;

const MOST_SWAPS: usize = 32;
/// Each order of them may have to be checked.
const MOST_SHUFFLED: usize = 6;

options! {
    struct SwapTable<'a> {
        /// The symbol to replace. It needs no meaning of its own, if none is left when the swaps are done.
        #[option(default = Label(None))]
        from: Label<'a>,
        /// The symbol that it becomes, which may be a tile's or a thing's. With a list or odds, each picks its own.
        #[option(default = Name::One(""))]
        to: Name<'a>,
        /// Replace exactly this many of them, picked at random. By default, all of them.
        #[option(default = None)]
        count: Option<Bounds>,
        /// With a `count`, the symbol that the others become. By default, they stay as they are.
        #[option(default = Label(None))]
        rest: Label<'a>,
        /// Pick once from `to`, so that they all become the same.
        #[option(default = false)]
        together: bool,
        /// Two to six symbols, as in "abc", that change places with each other at random. Use it in place of `from`.
        #[option(default = Label(None))]
        shuffle: Label<'a>,
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Swap {
    Replace(Replacing),
    Shuffle(Vec<char>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Replacing {
    pub from: char,
    /// None has odds of 0.
    pub to: Odds<char>,
    pub count: Option<Between>,
    pub rest: char,
    pub is_together: bool,
}

impl Listed for Swap {
    const LIST: &'static ListInfo = &ListInfo {
        length: 0..=MOST_SWAPS,
        exactly_one_of: &["from", "shuffle"],
        ..ListInfo::of::<Self, SwapTable>(
            "swap",
            "A change to the art, made afresh each time.",
            "{ from = \"?\", to = [\".\", \"#\"] }",
        )
    };

    fn from_tables(tables: &[GivenTable], _: Setup) -> Checked<Vec<Self>> {
        let mut swaps = Vec::new();
        for table in tables {
            swaps.try_push(swap_of(table)?)?;
        }
        Ok(swaps)
    }
}

fn swap_of(table: &GivenTable) -> Checked<Swap> {
    let SwapTable { from, to, count, rest, together, shuffle } = table.options();
    if let Some(shuffle) = shuffle.0 {
        let symbols = memory::collect(shuffle.chars())?;
        let are_distinct = (0..symbols.len()).all(|place| !symbols[..place].contains(&symbols[place]));
        if !(2..=MOST_SHUFFLED).contains(&symbols.len()) || !are_distinct || symbols.contains(&' ') {
            refuse!(
                shuffle.place,
                "shuffle must be 2 to {MOST_SHUFFLED} different symbols, as in \"abc\", not {}",
                Word(shuffle)
            );
        }
        if let Some(place) = ["to", "count", "rest", "together"].into_iter().find_map(|key| table.place_of(key)) {
            refuse!(place, "a swap that shuffles takes no other key");
        }
        return Ok(Swap::Shuffle(symbols));
    }
    let symbol = |text: &str, key: &str| match text.parse() {
        Ok(symbol) if symbol != ' ' => Ok(symbol),
        _ => refuse!(
            table.place_of(key).unwrap_or(table.place),
            "{key} must be one symbol other than a space, not {}",
            Word(text)
        ),
    };
    let (Some(from), Name::Drawn(names)) = (from.0, to) else {
        refuse!(table.place, "a swap with from needs to as well")
    };
    if let Some(rest) = rest.0.filter(|_| count.is_none()) {
        refuse!(rest.place, "without a count, every symbol is replaced, so there is no rest");
    }
    let mut choices = Vec::new();
    for (name, odds) in names.0.iter().filter(|&&(_, odds)| odds > 0.0) {
        choices.try_push((symbol(name, "to")?, *odds))?;
    }
    let from = symbol(from, "from")?;
    let rest = rest.0.map_or(Ok(from), |rest| symbol(rest, "rest"))?;
    Ok(Swap::Replace(Replacing {
        from,
        to: Odds(choices),
        count: count.map(|count| count.between),
        rest,
        is_together: together,
    }))
}

impl Swap {
    pub fn try_clone(&self) -> Result<Self> {
        Ok(match self {
            Self::Replace(swap) => Self::Replace(Replacing { to: Odds(memory::copied(&swap.to.0)?), ..*swap }),
            Self::Shuffle(symbols) => Self::Shuffle(memory::copied(symbols)?),
        })
    }

    pub fn takes(&self, symbol: char) -> bool {
        match self {
            Self::Replace(swap) => swap.from == symbol,
            Self::Shuffle(symbols) => symbols.contains(&symbol),
        }
    }

    /// What a symbol that it takes may become.
    pub fn results(&self) -> Result<Vec<char>> {
        match self {
            Self::Replace(swap) => memory::collect(swap.to.choices().copied().chain(swap.count.map(|_| swap.rest))),
            Self::Shuffle(symbols) => memory::copied(symbols),
        }
    }

    pub fn apply(&self, art: &mut [char], rng: &mut Rng) -> Result<()> {
        match self {
            Self::Replace(swap) => swap.apply(art, rng),
            Self::Shuffle(symbols) => {
                let mut shuffled = memory::copied(symbols)?;
                (1..shuffled.len()).for_each(|place| shuffled.swap(place, rng.below(place as u32 + 1) as usize));
                for symbol in art {
                    *symbol = symbols.iter().position(|known| known == symbol).map_or(*symbol, |place| shuffled[place]);
                }
            }
        }
        Ok(())
    }
}

impl Replacing {
    fn apply(&self, art: &mut [char], rng: &mut Rng) {
        let mut left = art.iter().filter(|&&symbol| symbol == self.from).count() as u32;
        let mut wanted = self.count.map_or(left, |[least, most]| least + rng.below(most.saturating_add(1) - least));
        let for_all = u64::from(rng.bits());
        for symbol in art.iter_mut().filter(|symbol| **symbol == self.from) {
            // These odds pick just so many, and each set of them as often as any other.
            let is_picked = rng.below(left) < wanted;
            let key = if self.is_together { for_all } else { rng.bits().into() };
            *symbol = if is_picked { *self.to.draw(key) } else { self.rest };
            wanted -= u32::from(is_picked);
            left -= 1;
        }
    }
}
