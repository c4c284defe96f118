//! Finding the keys of a recipe that name art in a file, and putting that art in their place.

use super::art_file::{ArtReader, Owner};
use super::tree::{LISTS, after_name, file_of, name_of, recipe_of, tables_in, tables_in_mut};
use super::{art_things, places, pools, tiles};
use crate::reading::MOST_RECIPE_BYTES_READ;
use anyhow::{Context, Result, ensure};
use drunkard_formats::kinds::Kind;
use toml_edit::{Array, Item, Key, TableLike, Value};

const ART_KEYS: [&str; 4] = ["art", "example", "from", "to"];
/// The lists whose entries can have `things` beside their art.
const LISTS_WITH_THINGS: [&str; 4] = ["vaults", "rooms", "roles", "landmark"];

pub fn may_replace_art(set_key: &str) -> bool {
    ART_KEYS.contains(&last_part(set_key)) || last_part(set_key) == "vaults"
}

/// The settings' keys that reach into a step, without its name.
pub fn keys_within<'a>(set_keys: &[&'a str], step: &str) -> Vec<&'a str> {
    set_keys.iter().filter_map(|key| after_name(key, step)).collect()
}

/// `list` is the key that its table is under.
fn takes_a_folder(key: &str, list: &str) -> bool {
    last_part(key) == "vaults" || (key == "rooms" && list == "pools")
}

/// A key of a step's `set` may be a whole path in quotes.
fn last_part(key: &str) -> &str {
    key.rsplit('.').next().unwrap_or(key)
}

/// What holds throughout one recipe, but not in those that it runs.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub tiles: &'a [Kind],
    pub set_keys: &'a [&'a str],
}

/// Walks a tree that knows its places, and a copy that can be changed, side by side.
pub struct ArtInliner<'a> {
    pub reader: ArtReader<'a>,
    /// What the places are in.
    pub text: Option<&'a str>,
    pub bytes_read: &'a mut usize,
    pub has_changed: bool,
}

impl ArtInliner<'_> {
    pub fn recipe(&mut self, written: &dyn TableLike, copy: &mut dyn TableLike, scope: Scope) -> Result<()> {
        for key in LISTS {
            let Some((written, copy)) = written.get(key).zip(copy.get_mut(key)) else { continue };
            for (written, copy) in tables_in(written).into_iter().zip(tables_in_mut(copy)) {
                self.step(written, copy, key, scope)?;
            }
        }
        Ok(())
    }

    /// Or a landmark. `list` is the key of the list that it is in.
    fn step(&mut self, written: &dyn TableLike, copy: &mut dyn TableLike, list: &str, scope: Scope) -> Result<()> {
        let set_keys = &keys_within(scope.set_keys, name_of(copy));
        if let Some(recipe) = recipe_of(written) {
            // Its art, and any in its `set`, is in the symbols of the recipe that it runs.
            let Some(tiles) = &copy.get("recipe").and_then(tiles::for_art_within) else { return Ok(()) };
            let inner = recipe.as_table_like().filter(|_| file_of(recipe).is_none());
            if let Some((written, copy)) = inner.zip(copy.get_mut("recipe").and_then(Item::as_table_like_mut)) {
                self.recipe(written, copy, Scope { tiles, set_keys })?;
            }
            return self.key("set", written, copy, list, tiles);
        }
        for (key, _) in written.iter().filter(|(key, _)| !LISTS.contains(key)) {
            match stand_in(key, scope.tiles).filter(|_| set_keys.contains(&key)) {
                Some(stand_in) => self.replace(copy, key, stand_in),
                None => self.key(key, written, copy, list, scope.tiles)?,
            }
        }
        self.recipe(written, copy, scope)
    }

    /// One key of a table, and all below it. `list` is the key that the table is under.
    fn key(
        &mut self,
        key: &str,
        written: &dyn TableLike,
        copy: &mut dyn TableLike,
        list: &str,
        tiles: &[Kind],
    ) -> Result<()> {
        let Some((item, copied)) = written.get(key).zip(copy.get_mut(key)) else { return Ok(()) };
        let tables = match item.as_table_like() {
            Some(reference) if ART_KEYS.contains(&last_part(key)) && reference.contains_key("file") => {
                let owner = Owner { table: written, tiles, takes_things: LISTS_WITH_THINGS.contains(&list) };
                let (art, things) = self.art(reference, owner)?;
                self.replace(copy, key, art.into());
                art_things::add_to(copy, things);
                return Ok(());
            }
            Some(pool) if takes_a_folder(key, list) && pools::SOURCE_KEYS.iter().any(|key| pool.contains_key(key)) => {
                let vaults = self.pool(pool, tiles)?;
                self.replace(copy, key, vaults.into());
                return Ok(());
            }
            Some(table) => Vec::from_iter(copied.as_table_like_mut().map(|copy| (table, copy))),
            None => tables_in(item).into_iter().zip(tables_in_mut(copied)).collect(),
        };
        for (written, copy) in tables {
            written.iter().try_for_each(|(inner, _)| self.key(inner, written, copy, last_part(key), tiles))?;
        }
        Ok(())
    }

    fn replace(&mut self, table: &mut dyn TableLike, key: &str, mut value: Value) {
        let Some(item) = table.get_mut(key) else { return };
        let is_dotted = item.as_table_like().is_some_and(TableLike::is_dotted);
        let comments = item.as_value().filter(|_| !is_dotted).map(|value| value.decor().clone());
        let was_a_value = comments.is_some();
        *value.decor_mut() = comments.unwrap_or_default();
        *item = Item::Value(value);
        // A key that began a header or a dotted name has no room round it.
        if let (false, Some(mut key)) = (was_a_value, table.key_mut(key)) {
            key.fmt();
        }
        self.has_changed = true;
    }

    fn pool(&mut self, pool: &dyn TableLike, tiles: &[Kind]) -> Result<Array> {
        let count = |bytes: usize| {
            *self.bytes_read += bytes;
            ensure!(*self.bytes_read < MOST_RECIPE_BYTES_READ, "with these rooms, the recipe is over 1 MiB");
            Ok(())
        };
        let offset =
            pools::SOURCE_KEYS.iter().find_map(|key| pool.get(key)).and_then(Item::span).map_or(0, |span| span.start);
        pools::vaults_in(pool, tiles, &mut self.reader, count).map_err(|error| places::at(self.text, offset, error))
    }

    /// The art, and the new symbols that it has for things.
    fn art(&mut self, reference: &dyn TableLike, owner: Owner) -> Result<(String, art_things::Symbols)> {
        let text = self.text;
        let at_key = |key: &str, error: anyhow::Error| {
            let value_span = reference.get(key).filter(|_| key == "file").and_then(Item::span);
            match value_span.or_else(|| reference.key(key).and_then(Key::span)) {
                Some(span) => places::at(text, span.start, error),
                None => error,
            }
        };
        let mut options = owner.options()?;
        for (key, item) in reference.iter() {
            self.reader.set_option(&mut options, key, item).map_err(|error| at_key(key, error))?;
        }
        let mut read = || {
            let file = reference.get("file").and_then(Item::as_str).context("file must be a name in quotes")?;
            let (art, things) = self.reader.read(file, &options, owner)?;
            *self.bytes_read += art.len() + things.iter().map(|(_, thing)| thing.to_string().len()).sum::<usize>();
            ensure!(*self.bytes_read < MOST_RECIPE_BYTES_READ, "with {file:?} as art, the recipe is over 1 MiB");
            Ok((art, things))
        };
        read().map_err(|error| at_key("file", error))
    }
}

/// The library checks a recipe before it takes any settings, so a value that one replaces needs a harmless stand-in.
fn stand_in(key: &str, tiles: &[Kind]) -> Option<Value> {
    let floor = tiles.iter().find(|kind| kind.name == "floor" && !kind.symbol.is_whitespace())?.symbol;
    match key {
        "vaults" => Some(Array::new().into()),
        _ => ART_KEYS.contains(&key).then(|| floor.to_string().into()),
    }
}
