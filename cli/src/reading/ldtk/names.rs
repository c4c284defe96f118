//! Our names for LDtk's identifiers, and its for ours.

use super::model::{IntGridValue, LayerDef, LayerType};
use drunkard_formats::kinds::{self, EXTENDED};

/// The hidden layer in which we keep what each tile is.
pub const OUR_LAYER: &str = "Drunkard_tiles";
/// Our own fields of an entity. They have the same names in a Tiled map.
pub const THING_ID: &str = "thing_id";
pub const THING_KIND: &str = "thing_kind";
pub const THING_FACING: &str = "thing_facing";
pub const THING_BLOCKS: &str = "thing_blocks";
pub const ROOM_NAME: &str = "room_name";
pub const ROOM_TAGS: &str = "room_tags";

/// LDtk allows only ASCII letters, digits after the start, and single underscores.
pub fn identifier_for(name: &str) -> String {
    let mut identifier =
        String::from(if name.starts_with(|first: char| first.is_ascii_alphabetic()) { "" } else { "_" });
    for letter in name.chars() {
        if letter.is_ascii_alphanumeric() {
            identifier.push(letter);
        } else if !identifier.ends_with('_') {
            identifier.push('_');
        }
    }
    identifier
}

/// In lower case, with an underscore between its words: `StairsUp` is `stairs_up`.
pub fn name_for(identifier: &str) -> String {
    let mut name = String::new();
    for (before, letter) in [' '].into_iter().chain(identifier.chars()).zip(identifier.chars()) {
        if before.is_ascii_lowercase() && letter.is_ascii_uppercase() {
            name.push('_');
        }
        name.push(letter.to_ascii_lowercase());
    }
    name
}

pub fn is_identifier_of(identifier: &str, name: &str) -> bool {
    let spelled = identifier_for(name);
    identifier.eq_ignore_ascii_case(&spelled) || name_for(identifier) == spelled
}

/// Designers often write `walls`, so the plural of one of our tiles is that tile.
pub fn tile_name(identifier: &str) -> String {
    let name = name_for(identifier);
    let is_ours = |name: &&str| kinds::all_usual().chain(EXTENDED.iter()).any(|kind| kind.name == *name);
    name.strip_suffix('s').filter(is_ours).unwrap_or(&name).into()
}

impl LayerDef {
    pub fn is_ours(&self) -> bool {
        self.kind == LayerType::IntGrid && self.identifier.eq_ignore_ascii_case(OUR_LAYER)
    }

    /// The tile that a value stands for by default. A new IntGrid layer has one value with no name, which is nearly
    /// always used for walls.
    pub fn tile_for(&self, value: &IntGridValue) -> Option<String> {
        let named = value.identifier.as_deref().filter(|identifier| !identifier.is_empty()).map(tile_name);
        named.or_else(|| (self.int_grid_values.len() == 1).then(|| "wall".into()))
    }
}
