//! One file that stands in for art, as in `art = { file = "vault.xp" }`.

use crate::formats::art;
use crate::reading::{self, Blanks, Files, InputFormat, Legend, Meaning, Options, Unknown};
use anyhow::{Context, Result, anyhow, bail};
use drunkard_formats::kinds::{Description, Kind};
use std::path::Path;
use toml_edit::{Item, TableLike, Value};

pub struct ArtReader<'a> {
    /// The recipe's.
    pub tiles: Vec<Kind>,
    pub folder: &'a Path,
    pub files: &'a Files,
    pub warnings: &'a mut Vec<String>,
}

impl ArtReader<'_> {
    /// The symbols that a stage or a vault gives to tiles and things hold in its file too.
    pub fn options_from_stage(&self, stage: &dyn TableLike) -> Result<Options> {
        let mut legend = Legend::default();
        for (symbol, name) in own_symbols(stage) {
            // A thing is carried as a tile of its name.
            let is_thing = self.tiles.iter().all(|kind| kind.name != name);
            let tile = Description { walkable: is_thing.then_some(true), ..Description::named(name) };
            legend.add(&Legend::key_of_symbol(symbol), Meaning::Tile(tile))?;
        }
        Ok(Options { legend, tiles: Some(self.tiles.clone()), tiles_are_implied: true, ..Options::default() })
    }

    /// For one of the keys beside `file`.
    pub fn set_option(&self, options: &mut Options, key: &str, item: &Item) -> Result<()> {
        let text = || item.as_str().with_context(|| format!("{key} must be text in quotes"));
        let count = || {
            let count = item.as_integer().and_then(|number| u32::try_from(number).ok()).filter(|&count| count > 0);
            count.with_context(|| format!("{key} must be a whole number from 1"))
        };
        match key {
            "file" => {}
            "legend" => match (item.as_table_like(), item.as_str()) {
                (Some(table), _) => options.legend.add_table(table)?,
                (_, Some(file)) => options.legend.add_file(&self.folder.join(file), self.files)?,
                _ => bail!("legend must be a table, or a file's name in quotes"),
            },
            "space" => options.space = Some(text()?.into()),
            "layers" => options.layers = layer_names(item).context("layers must be a list of names or numbers")?,
            "block" => options.block = Some(count()?),
            "pick" => options.pick = Some(count()?),
            "header" => options.has_no_header = !item.as_bool().context("header must be true or false")?,
            "from" => {
                let format = InputFormat::named(text()?);
                options.format = Some(format.context("from must be txt, xp, tmx, json, png, map or csv")?);
            }
            _ => bail!("a file has no key {key:?}, only legend, space, layers, block, pick, header and from"),
        }
        Ok(())
    }

    /// The art, in the symbols of the recipe and the stage.
    pub fn read(&mut self, file: &str, options: &Options, stage: &dyn TableLike) -> Result<String> {
        // Not `-`, which would be stdin.
        let path = if file == "-" { self.folder.join("./-") } else { self.folder.join(file) };
        self.files.check_regular(&path).with_context(|| format!("cannot read {path:?}"))?;
        let drawing = reading::read(&path, options, Blanks::Kept, self.files).map_err(|error| {
            match error.downcast_ref::<Unknown>() {
                Some(unknown) => anyhow!("cannot read {path:?}: {}", unknown.for_recipe()),
                None => error,
            }
        })?;
        let map = drawing.map;
        self.warnings.extend(drawing.warnings.iter().map(|warning| format!("{path:?}: {warning}")));
        if !map.things.is_empty() {
            self.warnings.push(format!("{path:?}: its things are left out, since art holds only tiles"));
        }
        let symbol = |(kind, is_used): (&Kind, bool)| match is_used {
            true => self.symbol_for(&kind.name, stage).with_context(|| format!("{path:?}")),
            false => Ok(' '),
        };
        let symbols: Vec<_> = map.kinds.iter().zip(art::kinds_in_use(&map)).map(symbol).collect::<Result<_>>()?;
        Ok(art::spell(&map, &symbols))
    }

    fn symbol_for(&self, name: &str, stage: &dyn TableLike) -> Result<char> {
        if let Some(symbol) = own_symbols(stage).find(|own| own.1 == name).and_then(|own| own.0.parse().ok()) {
            return Ok(symbol);
        }
        match self.tiles.iter().find(|kind| kind.name == name) {
            None => bail!("it has the tile {name:?}, which the recipe lacks: add it to [tiles]"),
            Some(kind) if kind.symbol == ' ' => {
                bail!("it has the tile {name:?}, whose symbol is a space: give it one in the stage's legend")
            }
            Some(kind) => Ok(kind.symbol),
        }
    }
}

/// Each symbol, with the name of its tile or thing. The library checks them.
fn own_symbols(stage: &dyn TableLike) -> impl Iterator<Item = (&str, &str)> {
    let tables = ["things", "legend"].into_iter().filter_map(|key| stage.get(key)?.as_table_like());
    tables.flat_map(|table| table.iter()).filter_map(|(symbol, name)| Some((symbol, name.as_str()?)))
}

fn layer_names(item: &Item) -> Option<Vec<String>> {
    let name = |layer: &Value| layer.as_str().map(String::from).or(layer.as_integer().map(|number| number.to_string()));
    item.as_array()?.iter().map(name).collect()
}
