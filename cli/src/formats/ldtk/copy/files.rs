//! The other files that a project names.

use super::ProjectCopy;
use crate::formats::routes;
use crate::reading::Files;
use anyhow::{Context, Result};
use serde_json::Value;

/// The keys that name a file from the project's folder.
const PATH_KEYS: [&str; 5] = ["relPath", "__tilesetRelPath", "bgRelPath", "externalRelPath", "backupRelPath"];

impl ProjectCopy<'_> {
    /// Saving the copy in LDtk must not write over the first project's files.
    pub(super) fn bring_in_levels(&mut self, files: &Files) -> Result<()> {
        let project = &self.style.path;
        for place in self.old_levels() {
            let level = self.old_level(&place)?;
            let Some(name) = level["externalRelPath"].as_str().filter(|_| level["layerInstances"].is_null()) else {
                continue;
            };
            let file = project.with_file_name(name);
            let read = || anyhow::Ok(serde_json::from_str::<serde_json::Map<String, Value>>(&files.read_text(&file)?)?);
            let mut whole = read().with_context(|| format!("its level {file:?}"))?;
            whole.remove("__header__");
            *level = whole.into();
            level["externalRelPath"] = Value::Null;
            self.warnings
                .insert("the copy holds all its levels in one file; LDtk's settings can split it again".into());
        }
        self.root["externalLevels"] = false.into();
        Ok(())
    }
}

/// `folder` leads from the copy's folder to the first project's.
pub fn move_paths(value: &mut Value, folder: &str) {
    fn move_all(value: &mut Value, folder: &str) {
        match value {
            Value::String(name) => *name = routes::named_from(folder, name),
            Value::Array(items) => items.iter_mut().for_each(|item| move_all(item, folder)),
            Value::Object(for_editor) => {
                for_editor.get_mut("params").into_iter().for_each(|names| move_all(names, folder))
            }
            _ => {}
        }
    }
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| move_paths(item, folder)),
        Value::Object(members) => {
            let is_path_field =
                members.get("__type").is_some_and(|kind| kind == "FilePath" || kind == "Array<FilePath>");
            for (key, member) in members {
                let holds_paths =
                    PATH_KEYS.contains(&&**key) || (is_path_field && ["__value", "realEditorValues"].contains(&&**key));
                if holds_paths { move_all(member, folder) } else { move_paths(member, folder) }
            }
        }
        _ => {}
    }
}
