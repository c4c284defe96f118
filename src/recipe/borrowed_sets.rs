//! Entries of a `furnish` stage's `sets` that name another recipe, as in `{ recipe = "rooms/library" }`. Each gives way
//! to that recipe's own sets, so that one file for each kind of room serves both as a step and as one choice among many.

use super::tree::{Entry, Node, Table, Value};
use crate::memory::Grow;
use crate::mistake::{Checked, refuse};
use crate::text::Text;
use alloc::vec::Vec;

/// Makes a recipe's node a table.
type Loader<'a> = &'a mut dyn FnMut(&mut Node) -> Checked<()>;

pub fn furnishes(step: &Table) -> bool {
    step.get("use").is_some_and(|stage| matches!(&stage.value, Value::Text(name, _) if **name == *"furnish"))
}

/// What is malformed is left for the plan to report.
pub fn splice_sets(stage: &mut Table, load: Loader) -> Checked<()> {
    let Some(Node { value: Value::List(sets, _), .. }) = stage.get_mut("sets") else { return Ok(()) };
    for mut entry in core::mem::take(sets) {
        match entry.as_table_mut().and_then(|table| Some((table.take("recipe")?, table))) {
            Some((mut lender, changes)) => borrow(&mut lender.node, changes, load, sets)?,
            None => sets.try_push(entry)?,
        }
    }
    Ok(())
}

/// `changes` has the keys that were written beside `recipe`. They replace those of each set.
fn borrow(lender: &mut Node, changes: &Table, load: Loader, sets: &mut Vec<Node>) -> Checked<()> {
    load(lender)?;
    let first = sets.len();
    if let Some(Value::List(stages, _)) = lender.as_table_mut().and_then(|recipe| value_of(recipe, "stage")) {
        for stage in stages.iter_mut().filter_map(Node::as_table_mut).filter(|stage| furnishes(stage)) {
            if let Some(Value::List(own, _)) = value_of(stage, "sets") {
                own.drain(..).try_for_each(|set| sets.try_push(set))?;
            }
        }
    }
    if sets.len() == first {
        refuse!(lender.place, "this recipe has no sets to lend: it needs a furnish stage that has `sets`");
    }
    for set in sets[first..].iter_mut().filter_map(Node::as_table_mut) {
        for Entry { key, place, node } in &changes.entries {
            set.take(key);
            set.entries.try_push(Entry { key: Text::new(key)?, place: *place, node: node.try_clone()? })?;
        }
    }
    Ok(())
}

fn value_of<'a>(table: &'a mut Table, key: &str) -> Option<&'a mut Value> {
    table.get_mut(key).map(|node| &mut node.value)
}
