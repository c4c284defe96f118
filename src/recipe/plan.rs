//! A recipe as it is run: read from its tree, with every name resolved and every value checked.

use super::custom::CustomStage;
use super::keys::refuse_stray_keys;
use super::numbers::{Limits, Params};
use super::odds::{Tables, check_tables};
use super::require::Requirements;
use super::setting::{Scope, read_point};
use super::step_reader::StepReader;
use super::steps::Step;
use super::tiles::Tiles;
use super::tree::{Node, Table};
use super::world::{self, WorldPlan};
use crate::error::Error;
use crate::grid::{MAX_TILES, Point, Rect, checked_area};
use crate::memory::Grow;
use crate::mistake::{Checked, Mistake, Place, refuse};
use crate::stages::{ADD_STAIRS, Design, WIDEN};
use crate::text::Text;
use alloc::vec::Vec;

/// The newest version of the format. A recipe that names none is of version 1, for ever.
pub const RECIPE_VERSION: u32 = 1;
pub const KEYS: &[&str] =
    &["version", "size", "min_size", "body", "up", "tileset", "params", "tiles", "tables", "stage", "require"];
/// An outer wall, and something inside it.
const SMALLEST_SIDE: u32 = 3;
/// Any wider, and a doorway would be a hall.
const LARGEST_BODY: u32 = 4;
const DEFAULT_SIZE: (u32, u32) = (80, 50);

#[derive(Clone, Debug)]
pub struct Plan {
    pub size: (u32, u32),
    pub min_size: (u32, u32),
    pub design: Design,
    pub params: Params,
    pub tiles: Tiles,
    pub steps: Vec<Step>,
    pub requirements: Requirements,
    /// The first step that its `when` switches off.
    pub first_switched_off: Option<Place>,
    /// Why it cannot run, while two options disagree.
    pub conflict: Option<(Place, Text)>,
    /// A world has no steps.
    pub world: Option<WorldPlan>,
}

impl Plan {
    pub fn read(root: &Table, custom: &[CustomStage]) -> Checked<Self> {
        // First, since a newer recipe's other keys may well be unknown.
        root.get("version").map(check_version).transpose()?;
        if !world::is_world(root) {
            root.allow_only(KEYS.iter().copied(), &"a recipe")?;
            let up = root.get("up").map(|node| read_point(node, "up").map(|at| (at, node.place))).transpose()?;
            return Self::read_level(root, root, up, custom);
        }
        if let Some(node) = root.get("stage") {
            refuse!(node.place, "a recipe with biomes makes a world, and in a world only a landmark can have stages");
        }
        root.allow_only(world::KEYS.iter().copied(), &"a world recipe")?;
        let mut plan = Self::read_common(root, &Table::default(), None)?;
        plan.world = Some(WorldPlan::read(root, plan.scope(root)?, custom)?);
        Ok(plan)
    }

    /// All but the stages, the requirements and the world. `level` has the keys for sizes.
    fn read_common(root: &Table, level: &Table, up: Option<Point>) -> Checked<Self> {
        let size = level.get("size").map_or(Ok(DEFAULT_SIZE), |node| read_size(node, "size"))?;
        let min_size =
            level.get("min_size").map_or(Ok((SMALLEST_SIDE, SMALLEST_SIDE)), |node| read_size(node, "min_size"))?;
        let params = Params::read(root.table_or_empty("params")?)?;
        let tiles = Tiles::read(root.table_or_empty("tiles")?, root.get("tileset"))?;
        let design = Design {
            body: root.get("body").map_or(Ok(1.0), |node| Limits::whole(1, LARGEST_BODY).read(node, "body"))? as u32,
            up,
            secret_door: tiles.find("secret_door").map(|kind| kind.value),
            gate: tiles.find("gate").map(|kind| kind.value),
        };
        let requirements = Requirements::read(&Table::default(), &params)?;
        Ok(Self {
            size,
            min_size,
            design,
            params,
            tiles,
            steps: Vec::new(),
            requirements,
            conflict: None,
            first_switched_off: None,
            world: None,
        })
    }

    fn scope<'a>(&'a self, root: &'a Table) -> Checked<Scope<'a>> {
        let (body, has_up) = (self.design.body, self.design.up.is_some());
        let tables = Tables { own: Some(root.table_or_empty("tables")?), outer: None };
        let scope = Scope { params: &self.params, tiles: &self.tiles, tables, body, has_up };
        check_tables(scope).map(|()| scope)
    }

    /// A level whose stages are in `level`, which is the root or one of its landmarks.
    pub fn read_level(
        root: &Table,
        level: &Table,
        up: Option<(Point, Place)>,
        custom: &[CustomStage],
    ) -> Checked<Self> {
        let plan = Self::read_common(root, level, up.map(|up| up.0))?;
        let Some(stages) = level.get("stage") else {
            refuse!(Place::Text(0), "a recipe needs at least one [[stage]], with a line like use = \"carve_cave\"");
        };
        let scope = plan.scope(root)?;
        let mut reader = StepReader::new(custom);
        let mut steps = reader.read_all(stages, scope)?;
        refuse_stray_keys(&steps)?;
        // These two keys hold for any recipe, whichever stages it has.
        if let Some((_, place)) = up {
            steps.try_push(Step::implied(ADD_STAIRS, scope, place)?)?;
        }
        if let Some(body) = root.get("body").filter(|_| scope.body > 1) {
            steps.try_push(Step::implied(WIDEN, scope, body.place)?)?;
        }
        let conflict = match reader.conflict {
            Some(conflict) if conflict.message.is_empty() => return Err(conflict),
            conflict => conflict.map(|conflict| (conflict.place, conflict.message)),
        };
        let requirements = Requirements::read(level.table_or_empty("require")?, &plan.params)?;
        let min_size = (plan.min_size.0.max(reader.min_size.0), plan.min_size.1.max(reader.min_size.1));
        Ok(Self { min_size, steps, requirements, conflict, first_switched_off: reader.first_switched_off, ..plan })
    }

    /// Refuses a map that is too small, or that does not hold the up stairs.
    pub fn check_map(&self, map: Rect) -> Checked<()> {
        let (Rect { width, height, .. }, (least_width, least_height)) = (map, self.min_size);
        if width < least_width || height < least_height {
            return Err(Mistake::new(
                Error::RecipeSize,
                Place::Nowhere,
                format_args!("this recipe needs a map of at least {least_width}x{least_height}, not {width}x{height}"),
            ));
        }
        match self.design.up {
            Some(Point { x, y }) if !map.grown(-1).contains(Point { x, y }) => Err(Mistake::new(
                Error::OffMap,
                Place::Nowhere,
                format_args!(
                    "up is [{x}, {y}], but must be inside the outer wall: from [1, 1] to [{}, {}]",
                    width - 2,
                    height - 2
                ),
            )),
            _ => Ok(()),
        }
    }

    pub fn check_agreement(&self) -> Checked<()> {
        match &self.conflict {
            Some((place, message)) => refuse!(*place, "{}", &**message),
            None => Ok(()),
        }
    }
}

pub fn check_version(node: &Node) -> Checked<()> {
    let version = Limits::whole(1, u32::MAX).read(node, "version")?;
    if version > f64::from(RECIPE_VERSION) {
        refuse!(node.place, "version {version} needs a newer drunkard: this one reads up to version {RECIPE_VERSION}");
    }
    Ok(())
}

/// Whether a parameter may not have this name. Stored recipes may have one called `tables`, which then wins.
pub fn reserves(name: &str) -> bool {
    KEYS.contains(&name) && name != "tables"
}

pub fn read_size(node: &Node, key: &str) -> Checked<(u32, u32)> {
    let [width, height] = node.items(key, "[width, height]")?;
    let side = |node: &Node| Limits::whole(SMALLEST_SIDE, MAX_TILES).read(node, "each side of a size");
    let (width, height) = (side(width)? as u32, side(height)? as u32);
    if let Err(error) = checked_area(width, height) {
        refuse!(node.place, "{key} is {width}x{height}, but {error}");
    }
    Ok((width, height))
}
