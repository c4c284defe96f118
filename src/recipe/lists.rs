//! Reading a list of tables that each have options of their own.

use super::options::{Settings, read_table, values_when_read};
use super::setting::Scope;
use super::tree::{Entry, Node, Table};
use crate::memory::{self, Grow};
use crate::mistake::{Checked, Place, refuse};
use crate::stages::{GivenTable, ListInfo, Setup, Stored};
use crate::text::Text;
use alloc::vec::Vec;

struct ReadTable {
    place: Place,
    settings: Settings,
    places: Vec<Option<Place>>,
}

/// `earlier` has the options that are declared before this one, and `place` is where their table is.
pub fn read_list(
    node: Option<&Node>,
    key: &str,
    list: &ListInfo,
    earlier: &Settings,
    place: Place,
    scope: Scope,
) -> Checked<Stored> {
    let mut tables = Vec::new();
    for item in node.map_or(Ok(&[][..]), |node| items_of(node, key, list))? {
        tables.try_push(read_item(item, list, scope)?)?;
    }
    let given = memory::collect_results(tables.iter().map(|table| {
        let values = values_when_read(&table.settings)?;
        Ok(GivenTable { place: table.place, keys: list.table.option_sets[0], values, places: &table.places })
    }))?;
    (list.make)(&given, Setup { earlier: &values_when_read(earlier)?, place, ..scope.setup() })
}

fn items_of<'a>(node: &'a Node, key: &str, list: &ListInfo) -> Checked<&'a [Node]> {
    let (least, most, example) = (list.length.start(), list.length.end(), list.example);
    match node.as_list() {
        Some(items) if list.length.contains(&items.len()) => Ok(items),
        Some(_) => node.wrong(key, format_args!("a list of {least} to {most} tables like {example}")),
        None if node.as_table().is_some_and(|table| table.get("folder").or(table.get("file")).is_some()) => {
            refuse!(
                node.place,
                "only the command reads folders and files, and only for vaults and pools: `drunkard inline FILE` prints a recipe with all its parts in one text"
            )
        }
        None => node.wrong(key, format_args!("a list, like [{example}]")),
    }
}

fn read_item(item: &Node, list: &ListInfo, scope: Scope) -> Checked<ReadTable> {
    let article = if list.table.name.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" };
    let owner = Text::formatted(format_args!("{article} {}", list.table.name))?;
    let mut written_out = Table::default();
    let table = match (item.as_table(), list.shorthand) {
        (None, Some(key)) => {
            written_out.entries.try_push(Entry { key: Text::new(key)?, place: item.place, node: item.try_clone()? })?;
            &written_out
        }
        _ => item.table(&owner)?,
    };
    let options = list.table.option_sets[0];
    table.allow_only(options.iter().map(|option| option.name), &&*owner)?;
    if let [others @ .., last] = list.exactly_one_of
        && list.exactly_one_of.iter().filter(|key| table.get(key).is_some()).count() != 1
    {
        let mut first_ones = Text::default();
        for (place, key) in others.iter().enumerate() {
            first_ones.push(if place == 0 { "" } else { ", " }).and_then(|()| first_ones.push(key))?;
        }
        refuse!(item.place, "{} needs exactly one of {} and {last}", &*owner, &*first_ones);
    }

    let settings = read_table(options.iter(), table, item.place, &owner, scope)?;
    for (option, (setting, _)) in options.iter().zip(&settings) {
        if let Some(node) = table.get(option.name).filter(|_| setting.is_drawn()) {
            refuse!(node.place, "{}'s {} must be one value, not a range or a list", &*owner, option.name);
        }
    }
    let places = memory::collect(options.iter().map(|option| table.get(option.name).map(|node| node.place)))?;
    Ok(ReadTable { place: item.place, settings, places })
}
