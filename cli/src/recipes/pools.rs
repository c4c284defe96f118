//! A folder of files that stands in for a list of vaults, as in `vaults = { folder = "vaults" }`.

use super::art_file::{ArtReader, Owner};
use super::art_things;
use crate::reading::InputFormat;
use anyhow::{Context, Result, ensure};
use drunkard_formats::kinds::Kind;
use std::path::Path;
use toml_edit::{Array, DocumentMut, InlineTable, TableLike, Value};

/// The keys beside `folder` that say how to read each file. Any other goes to each vault.
const READING_KEYS: [&str; 5] = ["space", "layers", "block", "pick", "header"];

/// One vault for each file, in the order of their names. `count` is told the length of each, and may refuse it.
pub fn vaults_in(
    pool: &dyn TableLike,
    tiles: &[Kind],
    reader: &mut ArtReader,
    mut count: impl FnMut(usize) -> Result<()>,
) -> Result<Array> {
    let folder = pool.get("folder").and_then(|folder| folder.as_str()).context("folder must be a name in quotes")?;
    let path = reader.folder.join(folder);
    let shared_swaps = shared_keys(pool).get("swaps").map(ToString::to_string);
    let mut vaults = Array::new();
    for name in reader.files.list(&path).with_context(|| format!("cannot read {path:?}"))? {
        let file = Path::new(folder).join(&name);
        let (stem, extension) = (file.file_stem().unwrap_or_default(), file.extension().unwrap_or_default());
        let (stem, extension) = (stem.to_string_lossy(), extension.to_string_lossy());
        // Editors and file managers leave hidden files about.
        if stem.starts_with('.') {
            continue;
        }
        let mut vault = shared_keys(pool);
        vault.insert("name", stem.as_ref().into());
        if extension.eq_ignore_ascii_case("toml") {
            add_own_keys(&mut vault, &reader.folder.join(&file), reader)?;
        } else if InputFormat::named(&extension).is_some() {
            add_art(&mut vault, &file.to_string_lossy(), Owner { table: pool, tiles, takes_things: true }, reader)?;
        } else {
            reader
                .warnings
                .push(format!("{:?} is left out, since it is not a kind of file that holds a vault", path.join(name)));
            continue;
        }
        if vault.get("swaps").map(ToString::to_string) == shared_swaps {
            drop_idle_swaps(&mut vault);
        }
        count(vault.to_string().len())?;
        vaults.push(vault);
    }
    ensure!(!vaults.is_empty(), "{path:?} has no vaults in it");
    Ok(vaults)
}

fn shared_keys(pool: &dyn TableLike) -> InlineTable {
    let shared = pool.iter().filter(|(key, _)| *key != "folder" && !READING_KEYS.contains(key));
    shared.filter_map(|(key, item)| Some((key, item.clone().into_value().ok()?.decorated(" ", "")))).collect()
}

/// The library refuses a swap that has nothing to replace. One that a folder shares need not suit every file.
fn drop_idle_swaps(vault: &mut InlineTable) {
    let mut symbols = vault.get("art").and_then(|art| art.as_str()).unwrap_or_default().to_owned();
    let Some(swaps) = vault.get_mut("swaps").and_then(|swaps| swaps.as_array_mut()) else { return };
    swaps.retain(|swap| {
        let Some(swap) = swap.as_inline_table() else { return true };
        let is_idle = swap.get("from").and_then(|from| from.as_str()).is_some_and(|from| !symbols.contains(from));
        if !is_idle {
            ["to", "rest", "shuffle"]
                .into_iter()
                .filter_map(|key| swap.get(key))
                .for_each(|made| add_symbols(made, &mut symbols));
        }
        !is_idle
    });
}

/// Those of one symbol, a list of them, or a table of odds.
fn add_symbols(made: &Value, symbols: &mut String) {
    match made {
        Value::Array(list) => list.iter().for_each(|item| add_symbols(item, symbols)),
        Value::InlineTable(table) => {
            let odds = table.get("odds").and_then(Value::as_inline_table);
            symbols.extend(odds.into_iter().flat_map(InlineTable::iter).map(|(symbol, _)| symbol));
        }
        _ => symbols.extend(made.as_str()),
    }
}

fn add_art(vault: &mut InlineTable, file: &str, owner: Owner, reader: &mut ArtReader) -> Result<()> {
    let mut options = owner.options()?;
    for (key, item) in owner.table.iter().filter(|(key, _)| READING_KEYS.contains(key)) {
        reader.set_option(&mut options, key, item)?;
    }
    let (art, things) = reader.read(file, &options, owner)?;
    vault.insert("art", art.into());
    art_things::add_to(vault, things);
    Ok(())
}

/// A TOML file has the keys of one vault, which replace those that the folder's vaults share.
fn add_own_keys(vault: &mut InlineTable, path: &Path, reader: &ArtReader) -> Result<()> {
    let read = || Ok::<DocumentMut, anyhow::Error>(reader.files.read_text(path)?.parse()?);
    let own = read().with_context(|| format!("cannot read {path:?}"))?;
    for (key, value) in own.into_table().into_inline_table() {
        vault.insert(key, value.decorated(" ", ""));
    }
    Ok(())
}
