//! Making one text of a recipe and the files that it names. The library reads no files.

use super::art_file::ArtReader;
use super::art_keys::{self, ArtInliner, Scope};
use super::includes::{Include, Includer};
use super::places::{Included, Places};
use super::tiles;
use crate::reading::{Files, MOST_RECIPE_BYTES_READ};
use anyhow::{Context, Result, anyhow, ensure};
use drunkard::Recipe;
use drunkard_formats::kinds::Kind;
use std::path::{Path, PathBuf};
use toml_edit::{Array, Document, DocumentMut, InlineTable, Table, Value};

/// The library's own limit on recipes inside recipes, which it does not export. It also bounds the recursion here.
const DEEPEST_FILE: usize = 8;
/// The library's own limit too. It stops a few short files that each name the next many times.
const MOST_FILES: usize = 64;
/// The same, for files that only lend their sets of furniture.
const MOST_FILES_OF_SETS: usize = 1000;

/// A quick look, which spares most recipes a second parser.
pub fn may_name_a_file(toml: &str) -> bool {
    toml.contains("file") || toml.contains(".toml") || toml.contains("folder")
}

/// Where a text's files are.
#[derive(Clone, Copy)]
pub struct Folder<'a> {
    pub path: &'a Path,
    pub files: &'a Files,
}

#[derive(Default)]
pub struct Inliner {
    pub warnings: Vec<String>,
    /// The real names of the recipes that are being read, outermost first.
    open: Vec<PathBuf>,
    files_read: usize,
    files_of_sets_read: usize,
    /// Of recipes and art.
    bytes_read: usize,
}

impl Inliner {
    /// `path` is the outermost recipe's file, if it has one.
    pub fn new(path: Option<&Path>) -> Self {
        let real_name = path.and_then(|path| path.canonicalize().ok());
        Self { open: vec![real_name.unwrap_or_default()], ..Self::default() }
    }

    /// The new text. `None` if there is nothing to change, or a mistake that the library will name.
    ///
    /// `set_keys` are those of the settings that will follow. Art that they replace is not read.
    pub fn recipe(&mut self, text: &str, folder: Folder, set_keys: &[&str]) -> Result<Option<(String, Places)>> {
        let text = text.trim_start_matches('\u{feff}');
        if !may_name_a_file(text) && !set_keys.iter().any(|key| art_keys::may_replace_art(key)) {
            return Ok(None);
        }
        let Ok(written) = Document::parse(text) else { return Ok(None) };
        let mut document = written.clone().into_mut();
        let mut included = Vec::new();
        let load = &mut |include: Include| {
            let (recipe, origin) = self.include(&include, folder, folder.files, set_keys)?;
            included.push(origin);
            Ok(recipe)
        };
        Includer { text: Some(text), load }.recipe(written.as_table(), document.as_table_mut(), String::new())?;

        let tiles = tiles::for_art(document.as_table());
        let mut art = self.art_inliner(Some(text), folder);
        if let Some(tiles) = &tiles {
            art.recipe(written.as_table(), document.as_table_mut(), Scope { tiles, set_keys })?;
        }
        if !art.has_changed && included.is_empty() {
            return Ok(None);
        }
        let inlined = document.to_string();
        ensure!(inlined.len() < MOST_RECIPE_BYTES_READ, "with the files that it names, the recipe is over 1 MiB");
        let places = Places::between(&written, &Document::parse(inlined.as_str())?, included)?;
        Ok(Some((inlined, places)))
    }

    /// The same for a value of `--set`, whose files are named from the current folder like any on a command line.
    ///
    /// A recipe that it names may read only its own folder, and those that are `allowed`.
    pub fn setting(
        &mut self,
        (key, value): (&str, &str),
        tiles: &[Kind],
        files: &Files,
        allowed: &[PathBuf],
    ) -> Result<Option<String>> {
        let option = key.rsplit('.').next().unwrap_or(key);
        // A shell strips the quotes from a file's name.
        let bare_name = (option == "recipe" && value.ends_with(".toml")).then(|| Value::from(value));
        let Some(value) = value.parse().ok().or(bare_name) else { return Ok(None) };
        let step = InlineTable::from_iter([(option, value)]);
        let written = Table::from_iter([("stage", Array::from_iter([step]))]);
        let mut copy = written.clone();

        let folder = Folder { path: Path::new(""), files };
        let mut has_included = false;
        let load = &mut |include: Include| {
            has_included = true;
            let confined =
                files.confined_to(allowed.iter().map(PathBuf::as_path).chain(Path::new(include.file).parent()));
            Ok(self.include(&include, folder, &confined, &[])?.0)
        };
        Includer { text: None, load }.recipe(&written, &mut copy, String::new())?;
        let mut art = self.art_inliner(None, folder);
        art.recipe(&written, &mut copy, Scope { tiles, set_keys: &[] })?;
        if !art.has_changed && !has_included {
            return Ok(None);
        }
        let inlined = copy["stage"][0][option].clone().into_value();
        Ok(inlined.ok().map(|value| value.decorated("", "").to_string()))
    }

    fn art_inliner<'a>(&'a mut self, text: Option<&'a str>, folder: Folder<'a>) -> ArtInliner<'a> {
        let reader = ArtReader { folder: folder.path, files: folder.files, warnings: &mut self.warnings };
        ArtInliner { reader, text, bytes_read: &mut self.bytes_read, has_changed: false }
    }

    /// Reads a step's recipe, with its own files in place. `own_files` says which of those it may read.
    fn include(
        &mut self,
        include: &Include,
        folder: Folder,
        own_files: &Files,
        set_keys: &[&str],
    ) -> Result<(Table, Included)> {
        let path = folder.path.join(include.file);
        let text = folder.files.read_text(&path).with_context(|| format!("cannot read {path:?}"))?;
        let real_name = path.canonicalize()?;
        ensure!(!self.open.contains(&real_name), "{path:?} runs itself, so it would never end");
        ensure!(self.open.len() <= DEEPEST_FILE, "recipes may be only {DEEPEST_FILE} deep inside each other");
        *(if include.is_for_sets { &mut self.files_of_sets_read } else { &mut self.files_read }) += 1;
        ensure!(self.files_read <= MOST_FILES, "a recipe may run only {MOST_FILES} others");
        ensure!(
            self.files_of_sets_read <= MOST_FILES_OF_SETS,
            "a recipe may take sets from only {MOST_FILES_OF_SETS} others"
        );
        self.bytes_read += text.len();
        ensure!(self.bytes_read < MOST_RECIPE_BYTES_READ, "with {path:?}, the recipe is over 1 MiB");

        let own_folder = Folder { path: path.parent().unwrap_or(&path), files: own_files };
        self.open.push(real_name);
        let inlined = self.recipe(&text, own_folder, &art_keys::keys_within(set_keys, &include.step));
        self.open.pop();
        let (text, places) = inlined.with_context(|| format!("{path:?}"))?.unwrap_or((text, Places::AsWritten));
        let recipe = parse(&text).with_context(|| format!("{path:?}"))?;
        Ok((recipe.into_table(), Included { offset: include.offset, path, text, places }))
    }
}

/// The library has the better words for a mistake.
fn parse(text: &str) -> Result<DocumentMut> {
    text.parse().map_err(|error: toml_edit::TomlError| match Recipe::parse(text) {
        Err(mistake) => anyhow!("{mistake}"),
        Ok(_) => anyhow!("{}", error.message()),
    })
}
