//! A rule's pattern of IntGrid values, as a pattern of named tiles.

use super::Style;
use super::values::EMPTY;
use crate::formats::skin::list;
use crate::reading::ldtk::model::{LayerDef, Rule, Uid};
use anyhow::{Result, ensure};
use std::collections::{BTreeMap, BTreeSet};
use toml_edit::{InlineTable, Table, Value, value};

/// In a pattern, this is any value but the empty one. A negative number means "not that".
const ANY_VALUE: u64 = 1_000_001;
/// In a pattern, a group of values is its uid plus one, times this.
const GROUP_STEP: u64 = 1000;

/// The names that a layer's patterns can use, each with its IntGrid value.
pub struct Palette<'a> {
    int_grid: &'a LayerDef,
    tiles: Vec<(String, u32)>,
}

impl<'a> Palette<'a> {
    pub fn new(style: &Style, int_grid: &'a LayerDef) -> Self {
        let values = &style.values;
        let mut tiles: Vec<_> =
            values.names.iter().map(|name| (name.clone(), values.of_name(int_grid.uid, name))).collect();
        // A rule may take a value that is no tile's to lie beyond the level, and that needs a name too.
        let rules =
            style.project.defs.layers.iter().flat_map(|layer| &layer.auto_rule_groups).flat_map(|group| &group.rules);
        for outside in rules.filter_map(|rule| rule.out_of_bounds_value).collect::<BTreeSet<_>>() {
            if tiles.iter().all(|(_, value)| *value != outside) {
                tiles.push((format!("value {outside}"), outside));
            }
        }
        Self { int_grid, tiles }
    }

    /// The tiles that a cell of a pattern allows.
    fn tiles_for(&self, code: i64) -> Value {
        let is_meant = |value: u32| match code.unsigned_abs() {
            ANY_VALUE => value == EMPTY,
            group @ GROUP_STEP.. => {
                let defined = self.int_grid.int_grid_values.iter().find(|defined| defined.value == value);
                defined.is_some_and(|defined| defined.group_uid == (group / GROUP_STEP) as Uid - 1)
            }
            number => number == u64::from(value),
        };
        let names = list(self.tiles.iter().filter(|(_, value)| is_meant(*value)).map(|(name, _)| name));
        // `is_meant` gives the opposite of any value, which is a shorter list.
        let is_negated = (code < 0) != (code.unsigned_abs() == ANY_VALUE);
        if is_negated { InlineTable::from_iter([("not", names)]).into() } else { names.into() }
    }

    pub fn set_pattern(&self, paint: &mut Table, rule: &Rule) -> Result<()> {
        const LONGEST_SIDE: usize = 9;
        let fits = (1..=LONGEST_SIDE).contains(&rule.size) && rule.pattern.len() == rule.size * rule.size;
        ensure!(fits, "a rule's pattern is not {0}x{0}, or is over {LONGEST_SIDE} on a side", rule.size);
        let codes: BTreeSet<_> = rule.pattern.iter().copied().filter(|&code| code != 0).collect();
        let symbols: BTreeMap<_, _> = codes.into_iter().zip(('a'..='z').chain('A'..='Z').chain('\u{100}'..)).collect();
        let row_of = |row: &[i64]| String::from_iter(row.iter().map(|code| symbols.get(code).unwrap_or(&'*')));
        paint["pattern"] = value(rule.pattern.chunks(rule.size).map(|row| row_of(row) + "\n").collect::<String>());
        let legend = symbols.iter().map(|(&code, symbol)| (symbol.to_string(), self.tiles_for(code)));
        paint["legend"] = value(InlineTable::from_iter(legend));

        // Where several tiles have the value, any will do, and wall needs no key.
        let names =
            || self.tiles.iter().filter(|(_, value)| Some(*value) == rule.out_of_bounds_value).map(|(name, _)| name);
        if names().all(|name| name != "wall") {
            paint["outside"] = names().next().map_or(value(false), value);
        }
        Ok(())
    }
}
