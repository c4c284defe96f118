//! A list of tables that have options of their own, such as a set of vaults.

use super::steps::other_recipe;
use super::{Definitions, described, table_of_options};
use crate::reference::values::{Freedom, Values, name};
use drunkard::{ListInfo, OptionKind};
use serde_json::{Value, json};

pub fn list(definitions: &mut Definitions, list: &ListInfo) -> Value {
    let table = table_of_options(&list.table, json!({}), &[], |option| settled(definitions, option.kind));
    let mut item = described(list.table.help, table);
    if !list.exactly_one_of.is_empty() {
        item["oneOf"] = list.exactly_one_of.iter().map(|key| json!({ "required": [key] })).collect();
    }
    if let Some(key) = list.shorthand {
        item = json!({ "anyOf": [item["properties"][key], item] });
    }
    if list.takes_recipes {
        let help = "Another recipe, whose own tables are used here. Any other key replaces theirs.";
        item["properties"]["recipe"] = described(help, other_recipe());
    }
    let mut schema = json!({ "type": "array", "items": item, "minItems": list.length.start() });
    if *list.length.end() < usize::MAX {
        schema["maxItems"] = json!(list.length.end());
    }
    if ["vault", "pooled room"].contains(&list.table.name) {
        let source = |key: &str, help: &str| json!({ "type": "object", "properties": { key: described(help, json!({ "type": "string" })) }, "required": [key] });
        let folder = source("folder", "A folder with a file for each room. Only the command reads it.");
        let project = source("file", "An LDtk project with a level for each room. Only the command reads it.");
        schema = json!({ "anyOf": [schema, folder, project] });
    }
    schema
}

/// In such a table, a number or a choice may follow a parameter, but cannot be drawn from several.
fn settled(definitions: &mut Definitions, kind: OptionKind) -> Value {
    let Values { words, schema: plain, freedom } = Values::of(kind);
    let one = match (kind, freedom) {
        (OptionKind::Name | OptionKind::RequiredName, _) | (_, Freedom::Fixed | Freedom::Follows) => {
            return definitions.option(kind);
        }
        (_, Freedom::Ranged) => json!({ "anyOf": [plain, definitions.add("parameter", name())] }),
        (_, Freedom::Listed | Freedom::Weighted) => plain,
    };
    definitions.following(&format!("just {words}"), one)
}
