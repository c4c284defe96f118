//! Putting whole recipes in place of the files that steps name, as in `recipe = "rooms/shop.toml"`.

use super::places;
use super::tree::{LISTS, SETS, STEP_LISTS, file_of, name_of, recipe_of, steps_of, tables_in, tables_in_mut};
use anyhow::{Context, Result, bail};
use std::collections::HashSet;
use std::path::Path;
use toml_edit::{Item, Table, TableLike, Value, value};

/// A step's request for a file.
pub struct Include<'a> {
    pub file: &'a str,
    /// Where that name is written, in bytes.
    pub offset: usize,
    /// The step's name, after those of the steps that it is inside.
    pub step: String,
    /// Only its sets of furniture are wanted.
    pub is_for_sets: bool,
}

/// Walks a tree that knows its places, and a copy that can be changed, side by side.
pub struct Includer<'a> {
    /// What the places are in.
    pub text: Option<&'a str>,
    pub load: &'a mut dyn FnMut(Include) -> Result<Table>,
}

/// The names of one recipe's steps.
struct Names {
    /// What a setting puts before them.
    prefix: String,
    taken: HashSet<String>,
}

impl Includer<'_> {
    pub fn recipe(&mut self, written: &dyn TableLike, copy: &mut dyn TableLike, prefix: String) -> Result<()> {
        let is_named =
            |step: &&dyn TableLike| step.contains_key("name") || recipe_of(*step).and_then(file_of).is_none();
        let taken = steps_of(written).into_iter().filter(is_named).map(|step| name_of(step).into()).collect();
        self.lists(written, copy, &mut Names { prefix, taken })
    }

    fn lists(&mut self, written: &dyn TableLike, copy: &mut dyn TableLike, names: &mut Names) -> Result<()> {
        for key in LISTS {
            let is_step = STEP_LISTS.contains(&key);
            let entries = written.get(key).map(tables_in).unwrap_or_default();
            if !entries.iter().any(|&entry| is_step && runs_a_file(entry) || includes_a_file(entry)) {
                continue;
            }
            let copies = give_headers(copy, key).with_context(|| format!("{key} must be a list of tables"))?;
            for (written, copy) in entries.into_iter().zip(tables_in_mut(copies)) {
                self.lists(written, copy, names)?;
                if is_step && runs_a_file(written) {
                    self.step(written, copy, key == SETS, names)?;
                }
            }
        }
        Ok(())
    }

    fn step(
        &mut self,
        written: &dyn TableLike,
        copy: &mut dyn TableLike,
        is_for_sets: bool,
        names: &mut Names,
    ) -> Result<()> {
        let Some(recipe) = recipe_of(written) else { return Ok(()) };
        let Some(file) = file_of(recipe) else {
            let inner_copy = give_headers(copy, "recipe").and_then(Item::as_table_like_mut);
            let Some((inner, inner_copy)) = recipe.as_table_like().zip(inner_copy) else { return Ok(()) };
            return self.recipe(inner, inner_copy, format!("{}{}.", names.prefix, name_of(written)));
        };
        let (text, offset) = (self.text, file.span().map_or(0, |span| span.start));
        let mut include = || {
            let file = file.as_str().context("file must be a name in quotes")?;
            if let Some((key, _)) =
                recipe.as_table_like().and_then(|table| table.iter().find(|(key, _)| *key != "file"))
            {
                bail!("a recipe's file has no key {key:?}: put name and set beside recipe");
            }
            if !written.contains_key("name") && !is_for_sets {
                copy.insert("name", value(names.for_file(file)));
            }
            let step = format!("{}{}", names.prefix, name_of(copy));
            put_recipe(copy, (self.load)(Include { file, offset, step, is_for_sets })?);
            Ok(())
        };
        include().map_err(|error| places::at(text, offset, error))
    }
}

impl Names {
    /// The file's stem. The library refuses two steps of one name, so a second is `shop_2`.
    fn for_file(&mut self, file: &str) -> String {
        let stem = Path::new(file).file_stem().unwrap_or_default().to_string_lossy();
        let (mut name, mut number) = (stem.to_string(), 1);
        while !self.taken.insert(name.clone()) {
            number += 1;
            name = format!("{stem}_{number}");
        }
        name
    }
}

/// Whether a step's recipe is a file, or names one.
fn runs_a_file(step: &dyn TableLike) -> bool {
    recipe_of(step)
        .is_some_and(|recipe| file_of(recipe).is_some() || recipe.as_table_like().is_some_and(includes_a_file))
}

fn includes_a_file(owner: &dyn TableLike) -> bool {
    steps_of(owner).into_iter().any(runs_a_file)
}

/// Within braces, a whole recipe would be one long line, and would lose its comments.
fn give_headers<'a>(owner: &'a mut dyn TableLike, key: &str) -> Option<&'a mut Item> {
    if owner.get(key)?.is_array_of_tables() {
        return owner.get_mut(key);
    }
    let mut comments = take_comments(owner, key);
    let item = owner.get_mut(key)?;
    if let Some(list) = item.as_array() {
        let mut tables = Vec::new();
        for entry in list {
            comments.extend(comment_lines(entry.decor().prefix().and_then(|prefix| prefix.as_str())));
            let table = entry.as_inline_table()?.clone().into_table();
            tables.push(headed(table, &std::mem::take(&mut comments)));
        }
        *item = Item::ArrayOfTables(tables.into_iter().collect());
    } else {
        *item = Item::Table(headed(std::mem::take(item).into_table().ok()?, &comments));
    }
    Some(item)
}

fn put_recipe(step: &mut dyn TableLike, mut recipe: Table) {
    let comments = take_comments(step, "recipe");
    forget_positions(&mut recipe);
    if let Some(item) = step.get_mut("recipe") {
        *item = Item::Table(headed(recipe, &comments));
    }
}

/// The comments above a key and after its value. A key that is to be in a header can have none.
fn take_comments(owner: &mut dyn TableLike, key: &str) -> String {
    let above = owner.key(key).and_then(|key| key.leaf_decor().prefix()?.as_str());
    let after = owner.get(key).and_then(Item::as_value).map(Value::decor).and_then(|decor| decor.suffix()?.as_str());
    let header = owner.get(key).and_then(Item::as_table).and_then(|table| table.decor().prefix()?.as_str());
    let comments = [above, after, header].into_iter().flat_map(comment_lines).collect();
    if let Some(mut key) = owner.key_mut(key) {
        key.fmt();
    }
    comments
}

fn comment_lines(space: Option<&str>) -> impl Iterator<Item = String> {
    space.unwrap_or_default().lines().map(str::trim).filter(|line| !line.is_empty()).map(|line| format!("{line}\n"))
}

fn headed(mut table: Table, comments: &str) -> Table {
    table.set_dotted(false);
    table.set_implicit(false);
    table.decor_mut().set_prefix(format!("\n{comments}"));
    table
}

/// Tables are printed in order of their positions, which were counted in another file. One with none follows its parent.
fn forget_positions(table: &mut Table) {
    table.set_position(None);
    for (_, item) in table.iter_mut() {
        match item {
            Item::Table(inner) => forget_positions(inner),
            Item::ArrayOfTables(list) => list.iter_mut().for_each(forget_positions),
            _ => {}
        }
    }
}
