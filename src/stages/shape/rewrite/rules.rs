//! Reading the rules, and turning each one every way that it allows.

use super::Apply;
use super::alphabet::{Alphabet, Letter, Letters, Meaning};
use crate::error::Result;
use crate::grid::{Point, Rect};
use crate::memory::{self, Grow};
use crate::mistake::{Checked, refuse};
use crate::stages::{
    Art, ArtText, GivenTable, ListInfo, Listed, Odds, OptionType, Setup, ThingSymbols, TileChoices, Written, options,
};
use alloc::vec::Vec;

const WILDCARD: char = '*';
const LONGEST_SIDE: u32 = 32;
const MOST_RULES: usize = 100;
/// In all of a stage's patterns, once they are turned. Each change may have to try them all.
const MOST_PATTERN_TILES: usize = 8192;

options! {
    struct RuleTable<'a> {
        /// The pattern to find, as lines of symbols. `*` or a space matches any tile.
        #[option(default = ArtText(Written::NONE))]
        from: ArtText<'a>,
        /// What it becomes, of the same size. `*` leaves a tile as it is.
        #[option(default = ArtText(Written::NONE))]
        to: ArtText<'a>,
        /// How much likelier one of its matches is to be picked than one of another rule's.
        #[option(default = 1.0, from = 0, to = 1000000)]
        odds: f64,
        /// The share of its matches that are replaced. The rest are passed over for good.
        #[option(default = 1.0, from = 0, to = 1)]
        chance: f64,
        /// Also match it when turned by one, two or three quarters.
        #[option(default = true)]
        turn: bool,
        /// Also match it with left and right swapped. If you do not say, it follows `turn`.
        #[option(default = true)]
        mirror: bool,
        /// When the rules apply "in_order", replace all of this one's matches in one step.
        #[option(default = false)]
        all_at_once: bool,
        /// As the stage's `legend`, for this rule alone.
        #[option(default = &[])]
        legend: &'a TileChoices,
        /// As the stage's `things`, for this rule alone.
        #[option(default = &[])]
        things: &'a ThingSymbols,
    }
}

/// All the rules of one stage. They are kept together, since they share their letters.
#[derive(Clone, Debug, Default)]
pub struct Grammar {
    pub alphabet: Alphabet,
    pub rules: Vec<Rule>,
    pub patterns: Vec<Pattern>,
    /// For the tiles that a rule draws at random.
    pub draws: Vec<Odds<Letter>>,
    /// Of any pattern.
    pub longest_side: u32,
}

#[derive(Clone, Debug)]
pub struct Rule {
    pub odds: f64,
    pub chance: f64,
    pub is_all_at_once: bool,
}

/// A rule, turned one way.
#[derive(Clone, Debug, PartialEq)]
pub struct Pattern {
    pub rule: usize,
    /// Row by row, from its top left tile. One that any tile would match, and that stays as it is, may be left out.
    pub cells: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell {
    pub at: Point,
    pub wanted: Letters,
    pub outcome: Outcome,
}

impl Cell {
    pub fn can_change(&self) -> bool {
        match self.outcome {
            Outcome::Stays => false,
            Outcome::Becomes(letter) => self.wanted != Letters::fixed_or_not(1 << letter),
            Outcome::Drawn(_) => true,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Stays,
    Becomes(Letter),
    /// By these of the grammar's draws.
    Drawn(u32),
}

impl Listed for Grammar {
    const LIST: &'static ListInfo = &ListInfo {
        is_required: true,
        length: 1..=MOST_RULES,
        ..ListInfo::of::<Self, RuleTable>("rule", "A pattern, and what it becomes.", "{ from = \".#\", to = \"..\" }")
    };

    fn from_tables(tables: &[GivenTable], setup: Setup) -> Checked<Vec<Self>> {
        let mut grammar = Self::default();
        for table in tables {
            grammar.add_rule(table, setup)?;
            if grammar.patterns.iter().map(|pattern| pattern.cells.len()).sum::<usize>() > MOST_PATTERN_TILES {
                refuse!(
                    table.place,
                    "a stage's patterns may have only {MOST_PATTERN_TILES} tiles in all, counting each way that they are turned; use a second stage"
                );
            }
        }
        Ok(memory::collect([grammar])?)
    }
}

/// What a rule's symbols may stand for. The rule's own come before the stage's.
struct Symbols<'a> {
    legends: [&'a TileChoices; 2],
    things: [&'a ThingSymbols; 2],
    setup: Setup<'a>,
}

impl Symbols<'_> {
    /// The choices that a symbol stands for, with their odds. There are none for the wildcard, or an unknown symbol.
    fn meanings(&self, symbol: char) -> Result<Vec<(Meaning, f64)>> {
        for (legend, things) in self.legends.into_iter().zip(self.things) {
            if let Some((_, thing)) = things.iter().find(|entry| entry.0 == symbol) {
                return memory::collect([(Meaning::Thing(thing.try_clone()?), 1.0)]);
            }
            if let Some((_, tiles)) = legend.iter().find(|entry| entry.0 == symbol) {
                return memory::collect(tiles.0.iter().map(|&(tile, odds)| (Meaning::Tile(tile), odds)));
            }
        }
        let tile = self.setup.tile_with_symbol(symbol).filter(|_| symbol != WILDCARD);
        memory::collect(tile.map(|tile| (Meaning::Tile(tile), 1.0)))
    }

    fn read(&self, art: &Written) -> Checked<Art> {
        let is_known = |symbol| symbol == WILDCARD || self.meanings(symbol).is_ok_and(|choices| !choices.is_empty());
        let symbols = Art::of_symbols(art, is_known, self.setup.palette)?;
        if symbols.width.max(symbols.height) > LONGEST_SIDE {
            refuse!(art.place, "a pattern may be only {LONGEST_SIDE} tiles on a side");
        }
        Ok(symbols)
    }
}

impl Grammar {
    fn add_rule(&mut self, table: &GivenTable, setup: Setup) -> Checked<()> {
        let rule: RuleTable = table.options();
        let legend = setup.earlier.iter().find_map(|&value| OptionType::from_value(value)).unwrap_or_default();
        let things = setup.earlier.iter().find_map(|&value| OptionType::from_value(value)).unwrap_or_default();
        let apply = setup.earlier.iter().find_map(|&value| OptionType::from_value(value));
        if rule.all_at_once && apply != Some(Apply::InOrder) {
            refuse!(table.place, "a rule can have all_at_once only if its stage has apply = \"in_order\"");
        }
        let symbols = Symbols { legends: [rule.legend, legend], things: [rule.things, things], setup };
        let (from, to) = (symbols.read(rule.from.0)?, symbols.read(rule.to.0)?);
        if (from.width, from.height) != (to.width, to.height) {
            refuse!(
                rule.to.0.place,
                "from and to must be the same size, not {}x{} and {}x{}; fill the smaller out with *",
                from.width,
                from.height,
                to.width,
                to.height
            );
        }

        let mut cells = self.cells_of(&rule, [&from, &to], &symbols)?;
        if !cells.iter().any(Cell::can_change) {
            refuse!(rule.to.0.place, "this rule changes nothing, since its to is the same as its from");
        }
        self.longest_side = self.longest_side.max(from.width).max(from.height);
        let may_mirror = if table.place_of("mirror").is_some() { rule.mirror } else { rule.turn };
        // With no odds, it is switched off, as it may be at some depths.
        for _ in 0..if rule.odds > 0.0 { 1 + u32::from(may_mirror) } else { 0 } {
            for _ in 0..if rule.turn { 4 } else { 1 } {
                self.add_pattern(&cells)?;
                if rule.turn {
                    transform(&mut cells, |at, last| Point::new(last.y - at.y, at.x));
                }
            }
            transform(&mut cells, |at, last| Point::new(last.x - at.x, at.y));
        }
        Ok(self.rules.try_push(Rule { odds: rule.odds, chance: rule.chance, is_all_at_once: rule.all_at_once })?)
    }

    /// One for each tile of the pattern's box.
    fn cells_of(&mut self, rule: &RuleTable, [from, to]: [&Art; 2], symbols: &Symbols) -> Checked<Vec<Cell>> {
        let bounds = Rect::new(0, 0, from.width, from.height);
        let any_tile = |at| Cell { at, wanted: Letters::ANY_TILE, outcome: Outcome::Stays };
        let mut cells = memory::collect(bounds.points().map(any_tile))?;
        for (at, symbol) in from.symbols() {
            let letters = self.letters_of(symbol, symbols, rule.from.0)?;
            if !letters.0.is_empty() {
                cells[bounds.place_of(at)].wanted = Letters::fixed_or_not(bits_of(&letters));
            }
        }
        for (at, symbol) in to.symbols() {
            let mut letters = self.letters_of(symbol, symbols, rule.to.0)?;
            letters.0.retain(|&(_, odds)| odds > 0.0);
            let (cell, results) = (&mut cells[bounds.place_of(at)], bits_of(&letters));
            cell.outcome = match results.count_ones() {
                0 => continue,
                1 => Outcome::Becomes(results.trailing_zeros() as Letter),
                // A list that is on both sides only says what must be there.
                _ if from.symbols().any(|found| found == (at, symbol)) => continue,
                _ => Outcome::Drawn(self.place_of_draw(letters)?),
            };
            cell.wanted = cell.wanted.writable_with(results);
        }
        Ok(cells)
    }

    fn letters_of(&mut self, symbol: char, symbols: &Symbols, art: &Written) -> Checked<Odds<Letter>> {
        let mut letters = Vec::new();
        for (meaning, odds) in symbols.meanings(symbol)? {
            letters.try_push((self.alphabet.letter_for(meaning, art.place)?, odds))?;
        }
        Ok(Odds(letters))
    }

    fn place_of_draw(&mut self, letters: Odds<Letter>) -> Result<u32> {
        let place = self.draws.iter().position(|known| *known == letters).unwrap_or(self.draws.len());
        if place == self.draws.len() {
            self.draws.try_push(letters)?;
        }
        Ok(place as u32)
    }

    /// Those that some rule may write.
    pub fn written_letters(&self) -> Letters {
        let cells = self.patterns.iter().flat_map(|pattern| &pattern.cells);
        Letters::fixed_or_not(cells.fold(0, |letters, cell| letters | self.results_of(cell.outcome)))
    }

    /// A bit for each letter that it may write.
    pub fn results_of(&self, outcome: Outcome) -> u32 {
        match outcome {
            Outcome::Stays => 0,
            Outcome::Becomes(letter) => 1 << letter,
            Outcome::Drawn(draw) => bits_of(&self.draws[draw as usize]),
        }
    }

    /// A symmetric rule is the same when turned, and must not then be likelier than any other.
    fn add_pattern(&mut self, cells: &[Cell]) -> Result<()> {
        let last = last_of(cells);
        // The corners show whether all of the pattern is on the map.
        let is_a_corner = |at: Point| at == Point::default() || at == last;
        let matters =
            |cell: &&Cell| cell.wanted != Letters::ANY_TILE || cell.outcome != Outcome::Stays || is_a_corner(cell.at);
        let pattern =
            Pattern { rule: self.rules.len(), cells: memory::collect(cells.iter().filter(matters).copied())? };
        if self.patterns.contains(&pattern) { Ok(()) } else { self.patterns.try_push(pattern) }
    }
}

fn bits_of(letters: &Odds<Letter>) -> u32 {
    letters.choices().fold(0, |bits, letter| bits | 1 << letter)
}

/// The bottom right tile of a box's cells, which are row by row.
fn last_of(cells: &[Cell]) -> Point {
    cells.last().map_or(Point::default(), |cell| cell.at)
}

/// Moves each cell of a box, given its bottom right tile, and puts them row by row again.
fn transform(cells: &mut [Cell], moved: impl Fn(Point, Point) -> Point) {
    let last = last_of(cells);
    cells.iter_mut().for_each(|cell| cell.at = moved(cell.at, last));
    cells.sort_unstable_by_key(|cell| (cell.at.y, cell.at.x));
}
