//! From a place in the text that the library read, back to one that the user wrote.

use super::tree::{file_of, recipe_of};
use anyhow::{Error, Result, anyhow};
use drunkard::RecipeError;
use std::path::PathBuf;
use toml_edit::{Document, Item, Key, Table, TableLike, Value};

pub enum Places {
    AsWritten,
    /// The user wrote none of it.
    Unseen,
    Moved {
        written: String,
        read: String,
        anchors: Vec<Anchor>,
        included: Vec<Included>,
    },
}

/// A recipe from another file.
pub struct Included {
    /// Where its name is written, in bytes.
    pub offset: usize,
    pub path: PathBuf,
    /// With its own files in place.
    pub text: String,
    pub places: Places,
}

/// Where one key, value or table starts in each text, in bytes.
pub struct Anchor {
    read: usize,
    written: usize,
    /// The index of the included recipe that `written` counts in, if it is not the outer one.
    included: Option<usize>,
    likeness: Likeness,
}

/// How what follows an anchor compares in the two texts.
#[derive(Clone)]
enum Likeness {
    Same,
    /// A table's header may have grown, or have been a brace.
    StartOnly,
    /// It was not written there, but came from this file.
    FromFile(String),
}

impl Places {
    /// `read` is `written` with art and recipes in place of files, and so has the same tree down to those.
    pub fn between(written: &Document<&str>, read: &Document<&str>, included: Vec<Included>) -> Result<Self> {
        let parsed = included.iter().map(|recipe| Ok((recipe.offset, Document::parse(recipe.text.as_str())?)));
        let documents: Vec<_> = parsed.collect::<Result<_>>()?;
        let mut pairing = Pairing { documents: &documents, included: None, anchors: Vec::new() };
        pairing.tables(written.as_table(), read.as_table(), None);
        let mut anchors = pairing.anchors;
        anchors.sort_by_key(|anchor| anchor.read);
        Ok(Self::Moved { written: written.raw().into(), read: read.raw().into(), anchors, included })
    }

    pub fn explain(&self, mistake: &RecipeError) -> Error {
        let prefix = format!("line {}, column {}: ", mistake.line, mistake.column);
        match (self, mistake.message().strip_prefix(&prefix)) {
            (Self::AsWritten, _) | (_, None) => anyhow!("{mistake}"),
            (Self::Unseen, Some(message)) => anyhow!("{message}"),
            (_, Some(message)) => anyhow!("{}: {message}", self.locate(mistake.line as usize, mistake.column as usize)),
        }
    }

    /// Names the place that the user wrote, after the place of each step that leads to its file.
    fn locate(&self, line: usize, column: usize) -> String {
        let Self::Moved { written, read, anchors, included } = self else { return spell((line, column)) };
        let offset = offset_of(read, line, column);
        let Some(anchor) = anchors[..anchors.partition_point(|anchor| anchor.read <= offset)].last() else {
            return spell((line, column));
        };
        let included = anchor.included.map(|index| &included[index]);
        let start = line_and_column(included.map_or(written, |recipe| &recipe.text), anchor.written);
        // Counted in lines and columns, since the two texts may end their lines differently.
        let (anchor_line, anchor_column) = line_and_column(read, anchor.read);
        let found = match &anchor.likeness {
            Likeness::FromFile(file) => return format!("{}: {file:?}", spell(start)),
            Likeness::StartOnly => start,
            Likeness::Same if line == anchor_line => (start.0, start.1 + column - anchor_column),
            Likeness::Same => (start.0 + line - anchor_line, column),
        };
        let Some(Included { offset, path, places, .. }) = included else { return spell(found) };
        format!("{}: {path:?}: {}", spell(line_and_column(written, *offset)), places.locate(found.0, found.1))
    }
}

/// Puts a place before an error. A setting has no text, and so no places.
pub fn at(text: Option<&str>, offset: usize, error: Error) -> Error {
    match text {
        Some(text) => error.context(spell(line_and_column(text, offset))),
        None => error,
    }
}

/// As the library names a place.
fn spell((line, column): (usize, usize)) -> String {
    format!("line {line}, column {column}")
}

fn line_and_column(text: &str, offset: usize) -> (usize, usize) {
    let before = text.get(..offset).unwrap_or(text);
    let on_its_line = before.rsplit('\n').next().unwrap_or_default();
    (before.matches('\n').count() + 1, on_its_line.chars().count() + 1)
}

fn offset_of(text: &str, line: usize, column: usize) -> usize {
    let start: usize = text.split_inclusive('\n').take(line - 1).map(str::len).sum();
    start + text[start..].chars().take(column - 1).map(char::len_utf8).sum::<usize>()
}

type Span = Option<std::ops::Range<usize>>;

/// Walks both trees side by side.
struct Pairing<'a> {
    /// Each included recipe, with where its name is written.
    documents: &'a [(usize, Document<&'a str>)],
    /// The index of the one that the walk is in.
    included: Option<usize>,
    anchors: Vec<Anchor>,
}

impl Pairing<'_> {
    fn pair(&mut self, written: Span, read: Span, likeness: Likeness) {
        if let (Some(written), Some(read)) = (written, read) {
            self.anchors.push(Anchor { read: read.start, written: written.start, included: self.included, likeness });
        }
    }

    fn pair_headers(&mut self, written: &Item, read: &Table) {
        let length = |span: Span| span.map(|span| span.len());
        let is_same = written.is_table() && length(written.span()) == length(read.span());
        self.pair(written.span(), read.span(), if is_same { Likeness::Same } else { Likeness::StartOnly });
    }

    fn pair_with_file(&mut self, file: &Item, read: Span) {
        self.pair(file.span(), read, Likeness::FromFile(file.as_str().unwrap_or_default().into()));
    }

    /// `file` is what brought the keys that only `read` has, such as a step's name or a vault's things.
    fn tables(&mut self, written: &dyn TableLike, read: &dyn TableLike, file: Option<&Item>) {
        let recipe_file = recipe_of(written).and_then(file_of);
        let file = recipe_file.or_else(|| written.get("art")?.get("file")).or(file);
        for (name, new) in read.iter() {
            let new_key = read.key(name).and_then(Key::span);
            let Some((old_key, old)) = written.get_key_value(name) else {
                file.into_iter().for_each(|file| self.pair_with_file(file, new_key.clone()));
                continue;
            };
            match (recipe_file.filter(|_| name == "recipe"), new.as_table_like()) {
                (Some(file), Some(recipe)) => {
                    self.pair_with_file(file, new.span());
                    self.included_recipe(file, recipe);
                }
                _ => {
                    self.pair(old_key.span(), new_key, Likeness::Same);
                    self.items(old, new, file);
                }
            }
        }
    }

    fn pair_with_pool(&mut self, folder: &Item, vault: &Value) {
        let name = vault.as_inline_table().and_then(|vault| vault.get("name")?.as_str());
        let file = format!("{}/{}", folder.as_str().unwrap_or_default(), name.unwrap_or_default());
        self.pair(folder.span(), vault.span(), Likeness::FromFile(file));
    }

    fn included_recipe(&mut self, file: &Item, read: &dyn TableLike) {
        let (documents, offset) = (self.documents, file.span().map(|span| span.start));
        // An included recipe has no files left, so the walk is never in one already.
        self.included = documents.iter().position(|document| Some(document.0) == offset);
        if let Some(index) = self.included {
            self.tables(documents[index].1.as_table(), read, None);
        }
        self.included = None;
    }

    fn items(&mut self, written: &Item, read: &Item, file: Option<&Item>) {
        if let Some(art_file) = written.get("file").filter(|_| read.is_str()) {
            return self.pair_with_file(art_file, read.span());
        }
        if let Some((folder, vaults)) = written.get("folder").or(written.get("file")).zip(read.as_array()) {
            return vaults.iter().for_each(|vault| self.pair_with_pool(folder, vault));
        }
        match (written, read) {
            (Item::Value(written), Item::Value(read)) => self.values(written, read, file),
            (_, Item::Table(new)) => {
                self.pair_headers(written, new);
                written.as_table_like().into_iter().for_each(|old| self.tables(old, new, file));
            }
            (_, Item::ArrayOfTables(list)) => {
                for (index, new) in list.iter().enumerate() {
                    let Some(old) = written.get(index) else { continue };
                    self.pair_headers(old, new);
                    old.as_table_like().into_iter().for_each(|old| self.tables(old, new, None));
                }
            }
            _ => {}
        }
    }

    fn values(&mut self, written: &Value, read: &Value, file: Option<&Item>) {
        self.pair(written.span(), read.span(), Likeness::Same);
        match (written, read) {
            (Value::InlineTable(written), Value::InlineTable(read)) => self.tables(written, read, file),
            (Value::Array(written), Value::Array(read)) => {
                written.iter().zip(read).for_each(|(written, read)| self.values(written, read, None));
            }
            _ => {}
        }
    }
}
