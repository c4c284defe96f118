//! From a place in the text that the library read, back to one that the user wrote.

use anyhow::{Error, anyhow};
use drunkard::RecipeError;
use toml_edit::{Document, Item, TableLike, Value};

pub enum Places {
    AsWritten,
    /// The user wrote none of it.
    Unseen,
    Moved {
        written: String,
        read: String,
        anchors: Vec<Anchor>,
    },
}

/// Where one key or value starts in each text, in bytes.
pub struct Anchor {
    read: usize,
    written: usize,
    /// If it is art that was not written there, its file.
    file: Option<String>,
}

impl Places {
    /// `read` is `written` with art in place of files, and so has the same tree down to those.
    pub fn between(written: &Document<&str>, read: &Document<&str>) -> Self {
        let mut anchors = Vec::new();
        pair_tables(written.as_table(), read.as_table(), &mut anchors);
        anchors.sort_by_key(|anchor| anchor.read);
        Self::Moved { written: written.raw().into(), read: read.raw().into(), anchors }
    }

    pub fn explain(&self, mistake: &RecipeError) -> Error {
        let prefix = format!("line {}, column {}: ", mistake.line, mistake.column);
        match (self, mistake.message().strip_prefix(&prefix)) {
            (Self::AsWritten, _) | (_, None) => anyhow!("{mistake}"),
            (Self::Unseen, Some(message)) => anyhow!("{message}"),
            (Self::Moved { written, read, anchors }, Some(message)) => {
                let offset = offset_of(read, mistake.line as usize, mistake.column as usize);
                match anchors[..anchors.partition_point(|anchor| anchor.read <= offset)].last() {
                    None => anyhow!("{mistake}"),
                    Some(Anchor { written: start, file: Some(file), .. }) => {
                        anyhow!("{}: {file:?}: {message}", name(written, *start))
                    }
                    Some(anchor) => {
                        // Counted in lines and columns, since the two texts may end their lines differently.
                        let (anchor_line, anchor_column) = line_and_column(read, anchor.read);
                        let (line, column) = line_and_column(written, anchor.written);
                        let lines_down = mistake.line as usize - anchor_line;
                        let found = mistake.column as usize;
                        let column = if lines_down == 0 { column + found - anchor_column } else { found };
                        anyhow!("line {}, column {column}: {message}", line + lines_down)
                    }
                }
            }
        }
    }
}

/// As the library names a place.
pub fn name(text: &str, offset: usize) -> String {
    let (line, column) = line_and_column(text, offset);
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

fn pair(written: Span, read: Span, file: Option<&str>, anchors: &mut Vec<Anchor>) {
    if let (Some(written), Some(read)) = (written, read) {
        anchors.push(Anchor { read: read.start, written: written.start, file: file.map(String::from) });
    }
}

fn pair_tables(written: &dyn TableLike, read: &dyn TableLike, anchors: &mut Vec<Anchor>) {
    for (name, new) in read.iter() {
        let Some((old_key, old)) = written.get_key_value(name) else { continue };
        pair(old_key.span(), read.key(name).and_then(|key| key.span()), None, anchors);
        match old.get("file").filter(|_| new.is_str()) {
            Some(file) => pair(file.span(), new.span(), file.as_str(), anchors),
            None => pair_items(old, new, anchors),
        }
    }
}

fn pair_items(written: &Item, read: &Item, anchors: &mut Vec<Anchor>) {
    match (written, read) {
        (Item::Value(written), Item::Value(read)) => pair_values(written, read, anchors),
        (Item::Table(written), Item::Table(read)) => {
            pair(written.span(), read.span(), None, anchors);
            pair_tables(written, read, anchors);
        }
        (Item::ArrayOfTables(written), Item::ArrayOfTables(read)) => {
            for (written, read) in written.iter().zip(read) {
                pair(written.span(), read.span(), None, anchors);
                pair_tables(written, read, anchors);
            }
        }
        _ => {}
    }
}

fn pair_values(written: &Value, read: &Value, anchors: &mut Vec<Anchor>) {
    pair(written.span(), read.span(), None, anchors);
    match (written, read) {
        (Value::InlineTable(written), Value::InlineTable(read)) => pair_tables(written, read, anchors),
        (Value::Array(written), Value::Array(read)) => {
            written.iter().zip(read).for_each(|(written, read)| pair_values(written, read, anchors));
        }
        _ => {}
    }
}
