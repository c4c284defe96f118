//! Reading a choice between names: one name, a list of them, or a table of their odds.

use super::numbers::Limits;
use super::setting::Scope;
use super::tree::{Node, Table, Value};
use crate::memory::{self, Grow};
use crate::mistake::{Checked, Hint, Word, refuse};
use crate::stages::Odds;
use crate::text::Text;
use alloc::vec::Vec;

pub const HIGHEST_ODDS: f64 = 1e6;

/// The `[tables]` of a recipe, and of the recipes that run it.
#[derive(Clone, Copy, Default)]
pub struct Tables<'a> {
    pub own: Option<&'a Table>,
    pub outer: Option<&'a Tables<'a>>,
}

impl<'a> Tables<'a> {
    fn all(self) -> impl Iterator<Item = &'a Table> + Clone {
        core::iter::successors(Some(self), |tables| tables.outer.copied()).filter_map(|tables| tables.own)
    }

    /// An outer recipe's table replaces an inner one's of the same name.
    fn named_by(self, node: &Node) -> Checked<&'a Node> {
        let name = node.text("odds")?;
        let Some(table) = self.all().filter_map(|tables| tables.get(name)).last() else {
            let names = self.all().flat_map(|tables| &tables.entries).map(|entry| &*entry.key);
            refuse!(node.place, "[tables] has no {}; {}", Word(name), Hint(name, names));
        };
        Ok(table)
    }
}

/// Checks a recipe's own tables, so that a mistake in one does not wait until a stage uses it.
pub fn check_tables(scope: Scope) -> Checked<()> {
    let mut tables = scope.tables.own.iter().flat_map(|tables| &tables.entries);
    tables.try_for_each(|entry| weigh(&entry.node, scope, |name| name.name("a name").map(drop)).map(drop))
}

/// Whether a value is written as `{ odds = ... }`.
pub fn has_odds(node: &Node) -> bool {
    matches!(&node.value, Value::Table(table) if table.get("odds").is_some())
}

/// `read` checks each choice, and gives what it stands for.
pub fn read_odds<T>(node: &Node, key: &str, scope: Scope, read: impl Fn(&Node) -> Checked<T>) -> Checked<Odds<T>> {
    if let Value::Table(table) = &node.value
        && let Some(odds) = table.get("odds")
    {
        table.allow_only(["odds"].into_iter(), &format_args!("a table of odds for {key}"))?;
        let weights = if let Value::Text(..) = odds.value { scope.tables.named_by(odds)? } else { odds };
        let odds = weigh(weights, scope, read)?;
        if !odds.0.iter().any(|&(_, weight)| weight > 0.0) {
            refuse!(node.place, "{key} needs at least one name whose odds are above 0");
        }
        return Ok(odds);
    }
    let items = node.one_or_many();
    if items.is_empty() {
        refuse!(node.place, "the list for {key} is empty");
    }
    let mut choices = memory::with_capacity(items.len())?;
    for item in items {
        choices.push((read(item)?, 1.0));
    }
    Ok(Odds(choices))
}

/// As `read_odds`, for names of the recipe's own choosing. They may follow a parameter.
pub fn read_names(node: &Node, key: &str, scope: Scope) -> Checked<Odds<Text>> {
    let read = |node: &Node| read_odds(node, key, scope, |name| Ok(Text::new(name.name(key)?)?));
    Ok(scope.params.follow(node, key, read)?.before)
}

fn weigh<T>(weights: &Node, scope: Scope, read: impl Fn(&Node) -> Checked<T>) -> Checked<Odds<T>> {
    let Value::Table(table) = &weights.value else {
        return weights.wrong("odds", "a table like { rat = 5, orc = 1 }, or the name of one in [tables]");
    };
    let mut choices = Vec::new();
    for entry in table.sorted()? {
        let weight = scope.params.number_now(&entry.node, "each of the odds", Limits::real(0.0, HIGHEST_ODDS))?;
        let name = Node { place: entry.place, value: Value::Text(Text::new(&entry.key)?, None) };
        choices.try_push((read(&name)?, weight))?;
    }
    Ok(Odds(choices))
}
