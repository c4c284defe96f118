//! Setting a value from outside: it replaces the recipe's own in the tree, and is then checked like any other.

use super::plan::KEYS;
use super::toml::{self, empty_table, find_or_add};
use super::tree::{Made, Node, Table, Value};
use super::world;
use crate::error::Error;
use crate::memory::Grow;
use crate::mistake::{Checked, Hint, Place, Word, refuse};
use crate::text::Text;
use alloc::vec::Vec;

/// As in `tiles.water.colour`, with one to spare.
const MOST_PARTS: usize = 4;

/// Every world has a depth, whether it says so or not.
pub fn add_implied_params(root: &mut Table) -> Checked<()> {
    let params = root.get("params").map(|params| params.table("params")).transpose();
    if !world::is_world(root) || params?.is_some_and(|params| params.get(world::DEPTH).is_some()) {
        return Ok(());
    }
    put(root, "params.depth", Node { place: Place::Nowhere, value: Value::Whole(1) })
}

fn keys_of(root: &Table) -> &'static [&'static str] {
    if world::is_world(root) { world::KEYS } else { KEYS }
}

pub fn apply(root: &mut Table, key: &str, value: &str, place: Place) -> Checked<()> {
    apply_node(root, key, read_value(value, place)?)
}

pub fn has_param(root: &Table, name: &str) -> bool {
    root.get("params").and_then(Node::as_table).is_some_and(|params| params.get(name).is_some())
}

pub fn apply_node(root: &mut Table, key: &str, node: Node) -> Checked<()> {
    let place = node.place;
    let first = key.split('.').next().unwrap_or_default();
    if first == "stage" {
        refuse!(place, "set a stage's option by its name, as in carve_cave.open_share");
    }
    if world::is_world(root) && world::LISTS.iter().any(|list| list.0 == first) {
        refuse!(place, "set an option of one of those by its own name, as in caverns.weight");
    }
    // A stored recipe may have a parameter or a stage named `tables`.
    let is_a_table = first == "tables" && !has_param(root, key) && !has_stage(root, first)?;
    if is_a_table || keys_of(root).contains(&first) && !matches!(first, "params" | "tables") {
        return put(root, key, node);
    }
    if first == "params" || first == key {
        return put_param(root, key.strip_prefix("params.").unwrap_or(key), node);
    }
    put_option(root, key, node)
}

/// A shell strips quotes, and most languages' strings have none. So words that are not TOML count as text. What starts
/// like a number, a list or a table is more likely a slip, and is refused.
fn read_value(text: &str, place: Place) -> Checked<Node> {
    let is_words = text.starts_with(|symbol: char| symbol.is_alphabetic() || symbol == '#');
    match toml::value(text, place) {
        Err(mistake) if is_words && mistake.error == Error::Recipe => {
            Ok(Node { place, value: Value::Text(Text::new(text)?, None) })
        }
        read => read,
    }
}

/// `path` is dotted, and tables on the way are made as needed.
pub fn put(mut table: &mut Table, path: &str, node: Node) -> Checked<()> {
    let place = node.place;
    let mut parts = path.splitn(MOST_PARTS, '.').peekable();
    while let Some(part) = parts.next() {
        let entry = find_or_add(table, (Text::new(part)?, place), empty_table(Made::ByDottedKey))?;
        if parts.peek().is_none() {
            entry.node = node;
            break;
        }
        table = match &mut entry.node.value {
            Value::Table(inner) => inner,
            _ => refuse!(place, "{} is not a table", Word(part)),
        };
    }
    Ok(())
}

fn put_param(root: &mut Table, name: &str, node: Node) -> Checked<()> {
    let params = root.get("params").and_then(|params| params.table("params").ok());
    let names = params.into_iter().flat_map(|params| &params.entries).map(|entry| &*entry.key);
    if !names.clone().any(|known| known == name) {
        let hint =
            Hint(name, names.chain(keys_of(root).iter().copied().filter(|&key| matches!(key, "size" | "body" | "up"))));
        refuse!(node.place, "the recipe has no such parameter; {hint}");
    }
    put(root, &Text::formatted(format_args!("params.{name}"))?, node)
}

fn has_stage(root: &mut Table, name: &str) -> Checked<bool> {
    let mut is_found = false;
    let mut look = |other: &str, _: &mut Table| {
        is_found |= other == name;
        Ok(())
    };
    for_each_part(root, &mut look)?;
    for_each_stage(root, &mut look)?;
    Ok(is_found)
}

fn put_option(root: &mut Table, key: &str, node: Node) -> Checked<()> {
    let mut names = Vec::new();
    let (for_each_named, what): (fn(&mut Table, Visitor) -> Checked<()>, _) =
        if world::is_world(root) { (for_each_part, "part") } else { (for_each_stage, "stage") };
    for_each_named(root, &mut |name, _| Ok(names.try_push(Text::new(name)?)?))?;
    let option_after = |name: &str| key.strip_prefix(name).and_then(|rest| rest.strip_prefix('.'));
    let Some(name) = names.iter().filter(|name| option_after(name).is_some()).max_by_key(|name| name.len()) else {
        let name = key.split('.').next().unwrap_or_default();
        refuse!(
            node.place,
            "the recipe has no {what} {}; {}",
            Word(name),
            Hint(name, names.iter().map(|name| &**name))
        );
    };
    if names.iter().filter(|other| *other == name).count() > 1 {
        refuse!(node.place, "several {what}s are {}: give each its own name", Word(name));
    }
    let option = option_after(name).unwrap_or_default();
    if matches!(option.split('.').next(), Some("stage" | "one_of")) {
        refuse!(node.place, "set a stage in a group by its own name");
    }
    let mut node = Some(node);
    for_each_named(root, &mut |other, stage| match node.take_if(|_| other == &**name) {
        Some(node) => put(stage, option, node),
        None => Ok(()),
    })
}

type Visitor<'a> = &'a mut dyn FnMut(&str, &mut Table) -> Checked<()>;

/// Visits each entry of a world's lists, and each stage of its landmarks, with its name.
fn for_each_part(table: &mut Table, visit: Visitor) -> Checked<()> {
    for list in &mut table.entries {
        let Some((_, named_by)) = world::LISTS.iter().find(|known| *known.0 == *list.key) else { continue };
        let Value::List(items, _) = &mut list.node.value else { continue };
        for item in items {
            let Value::Table(part) = &mut item.value else { continue };
            if let Some(name) = part.get("name").or(part.get(named_by)).and_then(|name| name.text("name").ok()) {
                visit(&Text::new(name)?, part)?;
            }
            for_each_part(part, visit)?;
            for_each_stage(part, visit)?;
        }
    }
    Ok(())
}

/// Visits each stage and group, with its name. What is malformed is left for the plan to report.
fn for_each_stage(table: &mut Table, visit: Visitor) -> Checked<()> {
    for list in table.entries.iter_mut().filter(|entry| matches!(&*entry.key, "stage" | "one_of")) {
        let Value::List(items, _) = &mut list.node.value else { continue };
        for item in items {
            let Value::Table(stage) = &mut item.value else { continue };
            let given = stage.get("name").and_then(|name| name.text("name").ok());
            let name = Text::new(given.unwrap_or(stage.default_step_name()))?;
            visit(&name, stage)?;
            for_each_stage(stage, visit)?;
            if let Some(inner) = stage.get_mut("recipe").and_then(Node::as_table_mut) {
                let with_prefix = |own: &str| Text::formatted(format_args!("{}.{own}", &*name));
                for_each_stage(inner, &mut |own, stage| visit(&with_prefix(own)?, stage))?;
            }
        }
    }
    Ok(())
}
