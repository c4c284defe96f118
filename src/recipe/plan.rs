//! A recipe as it is run: read from its tree, with every name resolved and every value checked.

use super::custom::CustomStage;
use super::mistake::{Checked, Place, refuse};
use super::numbers::{Limits, Params};
use super::require::Requirements;
use super::setting::Scope;
use super::steps::{Step, StepReader};
use super::tiles::Tiles;
use super::tree::{Node, Table};
use crate::grid::{MAX_TILES, checked_area};
use crate::text::Text;
use alloc::vec::Vec;

/// The newest version of the format. A recipe that names none is of version 1, for ever.
pub const RECIPE_VERSION: u32 = 1;
pub const KEYS: &[&str] = &["version", "size", "params", "tiles", "stage", "require"];
/// An outer wall, and something inside it.
pub const SMALLEST_SIDE: u32 = 3;
const DEFAULT_SIZE: (u32, u32) = (80, 50);

#[derive(Clone, Debug)]
pub struct Plan {
    pub size: (u32, u32),
    pub params: Params,
    pub tiles: Tiles,
    pub steps: Vec<Step>,
    pub requirements: Requirements,
    /// Why it cannot run, while two options disagree.
    pub conflict: Option<(Place, Text)>,
}

impl Plan {
    pub fn read(root: &Table, custom: &[CustomStage]) -> Checked<Self> {
        // First, since a newer recipe's other keys may well be unknown.
        root.get("version").map(check_version).transpose()?;
        root.allow_only(KEYS.iter().copied(), &"a recipe")?;
        let empty = Table::default();
        let table = |key: &str| root.get(key).map_or(Ok(&empty), |node| node.table(key));

        let size = root.get("size").map_or(Ok(DEFAULT_SIZE), read_size)?;
        let params = Params::read(table("params")?)?;
        let tiles = Tiles::read(table("tiles")?)?;
        let Some(stages) = root.get("stage") else {
            refuse!(Place::Text(0), "a recipe needs at least one [[stage]], with a line like use = \"carve_cave\"");
        };
        let mut reader = StepReader::new(Scope { params: &params, tiles: &tiles }, custom);
        let steps = reader.read_all(stages)?;
        let conflict = match reader.conflict {
            Some(conflict) if conflict.message.is_empty() => return Err(conflict),
            conflict => conflict.map(|conflict| (conflict.place, conflict.message)),
        };
        let requirements = Requirements::read(table("require")?, &params)?;
        Ok(Self { size, params, tiles, steps, requirements, conflict })
    }

    pub fn check_agreement(&self) -> Checked<()> {
        match &self.conflict {
            Some((place, message)) => refuse!(*place, "{}", &**message),
            None => Ok(()),
        }
    }
}

fn check_version(node: &Node) -> Checked<()> {
    let version = Limits::whole(1, u32::MAX).read(node, "version")?;
    if version > f64::from(RECIPE_VERSION) {
        refuse!(node.place, "version {version} needs a newer drunkard: this one reads up to version {RECIPE_VERSION}");
    }
    Ok(())
}

fn read_size(node: &Node) -> Checked<(u32, u32)> {
    let [width, height] = node.items("size", "[width, height]")?;
    let side = |node: &Node| Limits::whole(SMALLEST_SIDE, MAX_TILES).read(node, "each side of size");
    let (width, height) = (side(width)? as u32, side(height)? as u32);
    if let Err(error) = checked_area(width, height) {
        refuse!(node.place, "size is {width}x{height}, but {error}");
    }
    Ok((width, height))
}
