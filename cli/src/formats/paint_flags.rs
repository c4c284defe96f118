//! What the user said should draw each kind of tile or thing.

use crate::reading::Files;
use anyhow::{Context, Result};
use drunkard_formats::maps::Map;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use toml_edit::{DocumentMut, Value};

/// After a tile's name, this names the picture for it when the tile below is of another kind.
pub const FRONT: &str = "_front";

#[derive(Default)]
pub struct PaintFlags {
    /// Each kind with its paint. These override the file's.
    pub flags: Vec<(String, String)>,
    pub file: Option<PathBuf>,
}

impl PaintFlags {
    /// What `parse` makes of each kind's paint.
    pub fn read<T>(&self, files: &Files, parse: impl Fn(&str) -> Result<T>) -> Result<BTreeMap<String, T>> {
        let mut entries = match &self.file {
            Some(path) => read_file(path, files).with_context(|| format!("the paint file {path:?}"))?,
            None => BTreeMap::new(),
        };
        entries.extend(self.flags.iter().cloned());
        let parsed = |(kind, text): (String, String)| {
            let paint = parse(&text).with_context(|| format!("cannot paint {kind:?} with {text:?}"))?;
            Ok((kind, paint))
        };
        entries.into_iter().map(parsed).collect()
    }

    /// A file may serve many recipes, but a flag that matches nothing is a slip.
    pub fn warnings_for(&self, map: &Map) -> Vec<String> {
        let is_missing = |name: &&String| {
            let tile = name.strip_suffix(FRONT).unwrap_or(name);
            map.kind_named(tile).or(map.kind_named(name)).is_none()
                && map.things.iter().all(|thing| thing.kind != **name)
        };
        let missing = self.flags.iter().map(|(name, _)| name).filter(is_missing);
        missing.map(|name| format!("--paint names {name:?}, but a map has no such tile or thing")).collect()
    }
}

fn read_file(path: &Path, files: &Files) -> Result<BTreeMap<String, String>> {
    let text = files.read_text(path)?;
    let table = text.parse::<DocumentMut>().map_err(|error| {
        let before = &text.as_bytes()[..error.span().map_or(0, |span| span.start)];
        anyhow::anyhow!("line {}: {}", before.split(|&byte| byte == b'\n').count(), error.message().replace('\n', "; "))
    })?;
    let entry = |(kind, item): (&str, &toml_edit::Item)| {
        let text = item.as_value().and_then(as_flag);
        Ok((kind.into(), text.with_context(|| format!("{kind:?} must be an id, a list of ids or a string"))?))
    };
    table.iter().map(entry).collect()
}

/// As `--paint` would have it.
fn as_flag(value: &Value) -> Option<String> {
    let id = |value: &Value| value.as_integer().map(|id| id.to_string());
    match value {
        Value::String(text) => Some(text.value().clone()),
        Value::Array(ids) => Some(ids.iter().map(id).collect::<Option<Vec<_>>>()?.join(",")),
        _ => id(value),
    }
}
