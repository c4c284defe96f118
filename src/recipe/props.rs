//! Reading the properties of things and rooms, and the other keys that say what one of those is.

use super::numbers::Limits;
use super::odds::{has_odds, read_names, read_odds};
use super::setting::Scope;
use super::tree::{Node, Value, check_name};
use crate::analysis::{GATE, KEY};
use crate::grid;
use crate::memory::Grow;
use crate::mistake::{Checked, refuse};
use crate::stages::{Odds, PropRule, PropRules, ThingBlueprint};
use crate::text::Text;
use alloc::vec::Vec;

/// Each thing has its own copy, so this and the length of a text bound its memory.
const MOST_PROPS: usize = 64;
const LONGEST_TEXT: usize = 4096;

pub fn read_props(node: Option<&Node>, scope: Scope) -> Checked<PropRules> {
    let Some(node) = node else { return Ok(PropRules::default()) };
    let table = node.table("props")?;
    if table.entries.len() > MOST_PROPS {
        refuse!(node.place, "a thing or a room may have only {MOST_PROPS} properties");
    }
    let mut rules = Vec::new();
    for entry in table.sorted()? {
        check_name(&entry.key, entry.place)?;
        rules.try_push((Text::new(&entry.key)?, read_rule(&entry.node, &entry.key, scope)?))?;
    }
    Ok(PropRules(rules))
}

fn read_rule(node: &Node, key: &str, scope: Scope) -> Checked<PropRule> {
    if let Some(is_whole) = wholeness(node, scope, true) {
        let amount = scope.params.amount(node, key, Limits { is_whole, ..Limits::ANY })?;
        return Ok(PropRule::Range { low: amount.low, high: amount.high, is_whole });
    }
    let read = |node: &Node| {
        read_odds(node, key, scope, |choice| {
            let retyped = as_written(choice).filter(|_| has_odds(node));
            read_value(retyped.as_ref().unwrap_or(choice), key)
        })
    };
    Ok(PropRule::AnyOf(scope.params.follow(node, key, read)?.before))
}

/// For a number, a range, or a table of those that follows a parameter: whether all its numbers are whole.
fn wholeness(node: &Node, scope: Scope, may_follow: bool) -> Option<bool> {
    let of_number = |node: &Node| match &node.value {
        Value::Whole(_) => Some(true),
        Value::Real(_) => Some(false),
        Value::Text(name, _) => scope.params.get(name).map(|number| libm::trunc(number) == number),
        _ => None,
    };
    match &node.value {
        Value::List(ends, _) if ends.len() == 2 => Some(of_number(&ends[0])? & of_number(&ends[1])?),
        Value::Table(table) if may_follow && table.get("by").is_some() => {
            let mut stops = table.entries.iter().filter(|entry| *entry.key != *"by");
            stops.try_fold(true, |all_are_whole, stop| Some(all_are_whole & wholeness(&stop.node, scope, false)?))
        }
        _ => of_number(node),
    }
}

/// The choices in a table of odds are its keys, which TOML makes text even where they are written as numbers or flags.
fn as_written(key: &Node) -> Option<Node> {
    let Value::Text(text, _) = &key.value else { return None };
    let is_digits = text.bytes().all(|byte| byte.is_ascii_digit() || b"-.".contains(&byte));
    let number = || text.parse().map(Value::Whole).or(text.parse().map(Value::Real)).ok().filter(|_| is_digits);
    Some(Node { place: key.place, value: text.parse().map(Value::Flag).ok().or_else(number)? })
}

fn read_value(node: &Node, key: &str) -> Checked<grid::Value> {
    // XML cannot hold the other control characters, even escaped.
    let is_unwritable =
        |symbol: char| symbol.is_control() && !"\t\n".contains(symbol) || "\u{fffe}\u{ffff}".contains(symbol);
    match &node.value {
        Value::Flag(flag) => Ok(grid::Value::Flag(*flag)),
        Value::Whole(whole) => Limits::ANY.read(node, key).map(|_| grid::Value::Whole(*whole)),
        Value::Real(_) => Limits::ANY.read(node, key).map(grid::Value::Real),
        Value::Text(text, _) => {
            // A text of several lines is the same whichever line endings its file was saved with.
            let mut lines = Text::default();
            for (place, line) in text.split("\r\n").enumerate() {
                lines.push(if place > 0 { "\n" } else { "" })?;
                lines.push(line)?;
            }
            if lines.len() > LONGEST_TEXT || lines.contains(is_unwritable) {
                return node.wrong(key, format_args!("printable text of at most {LONGEST_TEXT} bytes"));
            }
            Ok(grid::Value::Text(lines))
        }
        _ => node.wrong(key, "a number, text, true or false, or a list of those to pick one from"),
    }
}

/// What a symbol of some art stands for: a kind of thing, or a table with its `kind` and `props`.
pub fn read_thing(node: &Node, scope: Scope) -> Checked<ThingBlueprint> {
    let (kind, props) = match &node.value {
        Value::Table(table) if table.get("odds").or(table.get("by")).is_none() => {
            table.allow_only(["kind", "props"].into_iter(), &"a thing")?;
            let Some(kind) = table.get("kind") else { refuse!(node.place, "a thing needs a kind") };
            (kind, table.get("props"))
        }
        _ => (node, None),
    };
    let kinds = read_names(kind, "a kind of thing", scope)?;
    if let Some(paired) = kinds.choices().find(|kind| [KEY, GATE].contains(&&***kind)) {
        refuse!(
            kind.place,
            "keys and gates come in pairs, so only add_gates places a {}; give this thing another kind",
            &**paired
        );
    }
    Ok(ThingBlueprint { kind: kinds, props: read_props(props, scope)? })
}

pub fn read_tags(node: &Node, scope: Scope) -> Checked<Vec<Odds<Text>>> {
    let mut tags = Vec::new();
    for tag in node.one_or_many() {
        tags.try_push(read_names(tag, "a tag", scope)?)?;
    }
    Ok(tags)
}
