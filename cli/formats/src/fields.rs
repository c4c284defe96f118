//! What is known of a room, a door or a thing, beyond where it is.
//!
//! No format lists these fields, so one that the library adds reaches every file.

use serde::{Deserialize, Deserializer};
use serde_json::Value;
use std::borrow::Cow;

/// Values by name, in alphabetical order.
pub type Members = serde_json::Map<String, Value>;

/// The field that holds a user's own properties.
pub const PROPS: &str = "props";

/// They are kept as the text of a JSON object. A large map has a million of them, and trees take ten times the memory.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Fields(Cow<'static, str>);

impl Fields {
    pub const OF_PLAIN_THING: Self = Self(Cow::Borrowed(r#"{"props":{}}"#));
    pub const OF_DOOR_WITH_NO_ROOM: Self = Self(Cow::Borrowed(r#"{"rooms":[]}"#));

    pub fn members(&self) -> Members {
        serde_json::from_str(&self.0).expect("the text was written from members")
    }

    /// The members as JSON, without the braces round them.
    pub fn json_members(&self) -> &str {
        &self.0[1..self.0.len() - 1]
    }

    /// Adds each of `defaults` that it lacks.
    pub fn or(&self, defaults: &Self) -> Self {
        let mut members = defaults.members();
        members.extend(self.members());
        members.into()
    }
}

impl From<Members> for Fields {
    fn from(members: Members) -> Self {
        let mut text = serde_json::to_string(&members).expect("the keys are text");
        text.shrink_to_fit();
        Self(text.into())
    }
}

impl<'de> Deserialize<'de> for Fields {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Members::deserialize(deserializer).map(Self::from)
    }
}
