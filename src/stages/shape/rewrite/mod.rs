//! `rewrite`: finding patterns of tiles, and replacing them.
//!
//! `rules` reads the patterns. The stage copies its area to a `sheet`, with a byte for each tile, and `matches` keeps a
//! list of where each rule fits there. After a change, only the patterns that cover the changed tiles are tried again.
//! Stored recipes depend on the order in which matches are listed and drawn.

mod alphabet;
mod guard;
mod matches;
mod rules;
mod run;
mod sheet;
mod sieve;
mod stencil;

use crate::error::Result;
use crate::grid::Rect;
use crate::stages::{Canvas, StageInfo, ThingSymbols, TileChoices, choice, options, stage};
use rules::Grammar;

pub const STAGE: StageInfo = stage!(
    "rewrite",
    "Finds patterns of tiles and replaces them, by rules that you draw. It never writes over stairs, gates, secret doors or the tiles under things. Once the level has stairs, it skips any match that would cut off floor or open a way round a gate.",
    |canvas, options: Rewriting| rewrite(canvas, options)
);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Apply {
    OneAtATime,
    AllAtOnce,
    InOrder,
}

choice!(Apply { OneAtATime: "one_at_a_time", AllAtOnce: "all_at_once", InOrder: "in_order" } else OptionValue);

options! {
    #[allow(dead_code, reason = "the symbols are used when the rules are read")]
    struct Rewriting<'a> {
        /// Says what other symbols of the rules stand for. In `from`, a list matches any of its tiles. In `to`, each
        /// tile is drawn from a list or a table of odds.
        #[option(default = &[])]
        legend: &'a TileChoices,
        /// Says which symbols of the rules stand for things. In `from`, such a symbol matches only a thing that this
        /// stage has placed.
        #[option(default = &[])]
        things: &'a ThingSymbols,
        /// What one step does. "one_at_a_time" replaces one match, picked at random from those of all the rules.
        /// "all_at_once" replaces every match that does not overlap another. "in_order" replaces one match of the first
        /// rule that has any.
        #[option(default = Apply::OneAtATime)]
        apply: Apply,
        /// What to find, and what to put in its place.
        #[option(default = &[])]
        rules: &'a [Grammar],
        /// The most steps. By default, it goes on until no rule matches.
        #[option(default = u32::MAX)]
        steps: u32,
        /// Where tiles may change. A pattern can look beyond it. By default, everything inside the map's outermost
        /// tiles.
        #[option(default = Rect::default())]
        area: Rect,
    }
}

fn rewrite(canvas: &mut Canvas, options: &Rewriting) -> Result<()> {
    let area = canvas.map.work_area(options.area)?;
    options.rules.iter().try_for_each(|grammar| run::run(canvas, grammar, area, options.apply, options.steps))
}
