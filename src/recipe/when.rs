//! `when`, which switches a step on for some values of the parameters.

use super::numbers::Params;
use super::tree::Node;
use crate::mistake::{Checked, Hint, Word, refuse};

const EXPECTED: &str = "a number, a range like [5, 9] or [5, inf], or a list of three or more of those";

/// Whether each parameter that it names has one of the values that it gives.
pub fn is_switched_on(node: &Node, params: &Params) -> Checked<bool> {
    let mut is_on = true;
    for entry in &node.table("when")?.entries {
        let Some(now) = params.get(&entry.key) else {
            let hint = Hint(&entry.key, params.iter().map(|param| param.0));
            refuse!(entry.place, "[params] has no {}; {hint}", Word(&entry.key));
        };
        let is_one_range =
            matches!(entry.node.as_list(), Some([low, high]) if low.as_number().and(high.as_number()).is_some());
        let choices = if is_one_range { core::slice::from_ref(&entry.node) } else { entry.node.one_or_many() };
        let mut is_met = false;
        for choice in choices {
            is_met |= holds(choice, &entry.key, now)?;
        }
        is_on &= is_met;
    }
    Ok(is_on)
}

fn holds(choice: &Node, key: &str, now: f64) -> Checked<bool> {
    let ends = match choice.as_list() {
        None => [choice.as_number(); 2],
        Some([low, high]) => [low.as_number(), high.as_number()],
        Some(_) => [None; 2],
    };
    match ends {
        [Some(low), Some(high)] if low <= high => Ok((low..=high).contains(&now)),
        [Some(low), Some(high)] if low > high => {
            refuse!(choice.place, "the range for {key} must go from low to high, not from {low} to {high}")
        }
        _ => choice.wrong(key, EXPECTED),
    }
}
