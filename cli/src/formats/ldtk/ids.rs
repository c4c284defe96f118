//! New numbers, ids and identifiers for a project.

use crate::reading::ldtk::model::Uid;
use crate::reading::ldtk::names::identifier_for;
use serde_json::Value;
use std::hash::Hasher;

pub struct Ids {
    pub next_uid: Uid,
    /// A hash of the project's text. The same command then gives the same file, and a copy that is added to again
    /// repeats no id.
    key: u64,
    issued: u64,
    style: String,
}

impl Ids {
    pub fn new(project: &Value, text: &str) -> Self {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(text.as_bytes());
        let next_uid = project["nextUid"].as_i64().unwrap_or(0).clamp(0, i32::MAX.into());
        Self {
            next_uid,
            key: hasher.finish(),
            issued: 0,
            style: project["identifierStyle"].as_str().unwrap_or_default().into(),
        }
    }

    pub fn uid(&mut self) -> Uid {
        self.next_uid += 1;
        self.next_uid - 1
    }

    /// A UUID of version 8, which leaves its bits to the program that makes it.
    pub fn iid(&mut self) -> String {
        self.issued += 1;
        let key = format!("{:016x}", self.key);
        format!("{}-{}-8{}-8{}00-{:012x}", &key[..8], &key[8..12], &key[12..15], &key[15..], self.issued)
    }

    /// For a layer, an entity or a level, in the project's style. LDtk would rename any other.
    pub fn identifier(&self, name: &str) -> String {
        let mut identifier = identifier_for(name);
        match &*self.style {
            "Uppercase" => identifier.make_ascii_uppercase(),
            "Lowercase" => identifier.make_ascii_lowercase(),
            "Free" => {}
            _ => {
                let first_letter = usize::from(identifier.starts_with('_'));
                identifier.get_mut(first_letter..=first_letter).map(str::make_ascii_uppercase);
            }
        }
        identifier
    }
}
