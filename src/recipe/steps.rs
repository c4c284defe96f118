//! Reading a recipe's list of stages: single ones, groups, and choices between them.

use super::Recipe;
use super::area::Area;
use super::custom::CustomStage;
use super::links::read_links;
use super::mistake::{Checked, Hint, Mistake, Place, Word, refuse};
use super::numbers::{Amount, Limits};
use super::odds::HIGHEST_ODDS;
use super::setting::{Scope, Setting, read_art};
use super::tree::{Node, Table};
use crate::error::Error;
use crate::grid::{MAX_TILES, Rect};
use crate::memory::{self, Grow};
use crate::rng::{key_of, mix};
use crate::stages::{OptionInfo, OptionKind, OptionValue, STAGES, StageInfo};
use crate::text::Text;
use alloc::vec::Vec;

const MOST_STEPS: usize = 1000;
/// In one attempt, with every repeat at its highest.
const MOST_RUNS: u32 = 10_000;
const DEEPEST_GROUP: u32 = 8;
/// The most options that any stage may have, so that their values fit on the stack.
pub const MOST_OPTIONS: usize = 24;
/// What any entry may have. Each has exactly one of the first three.
const COMMON_KEYS: [&str; 6] = ["use", "stage", "one_of", "name", "repeat", "districts"];
/// Any smaller, and a district could not hold a room and the rock round it.
pub const SMALLEST_DISTRICT: u32 = 16;

#[derive(Clone, Debug)]
pub struct Step {
    pub name: Text,
    /// From its name, and how many before it had that name. Its random numbers come from this.
    pub key: u64,
    pub place: Place,
    pub repeat: Amount,
    /// Against the others in a choice.
    pub odds: Amount,
    /// It runs once in each piece of its area, cut to about this width and height.
    pub districts: Option<(u32, u32)>,
    pub action: Action,
    /// The recipe has no entry for it.
    is_implied: bool,
}

impl Step {
    /// A stage with its defaults, which the recipe asks for by some other key.
    pub fn implied(stage: &'static StageInfo, scope: Scope, place: Place) -> Checked<Self> {
        let action = StepReader::new(scope, &[]).stage_action(Stage::BuiltIn(stage), &Table::default(), place)?;
        let (name, key) = (Text::new(stage.name)?, key_of(stage.name));
        Ok(Self { name, key, place, repeat: Amount::ONE, odds: Amount::ONE, districts: None, action, is_implied: true })
    }

    /// Whether a message can advise moving it before a step that has run already.
    pub fn can_move_before(&self, earlier: &Self) -> bool {
        !self.is_implied && self.key != earlier.key
    }
}

#[derive(Clone, Debug)]
pub enum Action {
    /// With a setting for each of its options, and the key of that one's draws.
    Stage(Stage, Vec<(Setting, u64)>),
    Group(Vec<Step>, Option<Area>),
    OneOf(Vec<Step>, Option<Area>),
}

impl Action {
    fn takes_areas(&self) -> bool {
        match self {
            Self::Stage(stage, _) => stage.options().any(|option| option.kind == OptionKind::Area),
            Self::Group(steps, _) | Self::OneOf(steps, _) => steps.iter().all(|step| step.action.takes_areas()),
        }
    }
}

#[derive(Clone, Debug)]
pub enum Stage {
    BuiltIn(&'static StageInfo),
    Custom(CustomStage),
}

impl Stage {
    pub fn options(&self) -> impl Iterator<Item = &OptionInfo> + Clone {
        let (built_in, custom) = match self {
            Self::BuiltIn(stage) => (stage.option_sets, &[][..]),
            Self::Custom(stage) => (&[][..], stage.options()),
        };
        built_in.iter().copied().flatten().chain(custom)
    }
}

pub struct StepReader<'a> {
    scope: Scope<'a>,
    custom: &'a [CustomStage],
    /// The key of each name so far, and whether the recipe gave that name itself.
    names: Vec<(u64, bool)>,
    /// The first pair of options that are each allowed but disagree. The next setting may put it right.
    pub conflict: Option<Mistake>,
}

impl<'a> StepReader<'a> {
    pub fn new(scope: Scope<'a>, custom: &'a [CustomStage]) -> Self {
        Self { scope, custom, names: Vec::new(), conflict: None }
    }

    pub fn read_all(&mut self, node: &Node) -> Checked<Vec<Step>> {
        let steps = self.list(node, "stage", 0)?;
        let mut runs = 0.0;
        for step in &steps {
            runs += most_runs(step);
            if runs > f64::from(MOST_RUNS) {
                refuse!(step.place, "with its repeats, a recipe may run only {MOST_RUNS} stages");
            }
        }
        Ok(steps)
    }

    fn list(&mut self, node: &Node, key: &str, depth: u32) -> Checked<Vec<Step>> {
        let Some(items) = node.as_list() else {
            return node.wrong(key, format_args!("a list of tables, each headed in double brackets like [[{key}]]"));
        };
        if depth > DEEPEST_GROUP {
            refuse!(node.place, "groups may nest only {DEEPEST_GROUP} deep");
        }
        let mut steps = Vec::new();
        for item in items {
            steps.try_push(self.step(item, key == "one_of", depth)?)?;
        }
        Ok(steps)
    }

    fn step(&mut self, node: &Node, is_alternative: bool, depth: u32) -> Checked<Step> {
        let table = node.table("each stage")?;
        let common = COMMON_KEYS.into_iter().chain(is_alternative.then_some("odds"));
        let stage = table.get("use").map(|name| self.stage_named(name)).transpose()?;
        let default_name = match (&stage, table.get("use")) {
            (Some(stage), Some(name)) => {
                let name = name.text("use")?;
                table.allow_only(stage.options().map(|option| option.name).chain(common), &name)?;
                name
            }
            _ => table.allow_only(common.chain(["area"]), &"a stage with no use").map(|()| "group")?,
        };
        let given_name = table.get("name").map(|name| name.name("name")).transpose()?;
        let name = given_name.unwrap_or(default_name);
        let key = self.key_for(name, table.get("name").map(|name| name.place), node.place)?;

        let amount = |key: &str, limits: Limits| {
            table.get(key).map_or(Ok(Amount::ONE), |node| self.scope.params.amount(node, key, limits))
        };
        let repeat = amount("repeat", Limits::whole(0, MOST_RUNS))?;
        let odds = amount("odds", Limits::real(0.0, HIGHEST_ODDS))?;
        let action = match (stage, table.get("stage"), table.get("one_of")) {
            (Some(stage), None, None) => self.stage_action(stage, table, node.place)?,
            (None, Some(group), None) => Action::Group(self.list(group, "stage", depth + 1)?, self.area_of(table)?),
            (None, None, Some(choice)) => Action::OneOf(self.alternatives(choice, depth + 1)?, self.area_of(table)?),
            _ => refuse!(node.place, "a stage needs exactly one of use, stage (for a group) and one_of (for a choice)"),
        };
        let districts = table.get("districts").map(|node| read_districts(node, table, &action)).transpose()?;
        Ok(Step { name: Text::new(name)?, key, place: node.place, repeat, odds, districts, action, is_implied: false })
    }

    fn stage_named(&self, node: &Node) -> Checked<Stage> {
        let name = node.text("use")?;
        // The game's own come first, so that a stage which a later release adds cannot displace one.
        if let Some(custom) = self.custom.iter().find(|stage| stage.name() == name) {
            return Ok(Stage::Custom(custom.clone()));
        }
        let Some(stage) = STAGES.iter().find(|stage| stage.name == name) else {
            if Recipe::built_in_names().chain(Recipe::built_in_world_names()).any(|recipe| recipe == name) {
                refuse!(
                    node.place,
                    "{} is a recipe, not a stage; `drunkard recipes {name}` prints its stages for you to copy",
                    Word(name)
                );
            }
            let names = STAGES.iter().map(|stage| stage.name).chain(self.custom.iter().map(CustomStage::name));
            refuse!(node.place, "there is no stage {}; {}", Word(name), Hint(name, names));
        };
        Ok(Stage::BuiltIn(stage))
    }

    fn key_for(&mut self, name: &str, given_at: Option<Place>, place: Place) -> Checked<u64> {
        if self.names.len() == MOST_STEPS {
            refuse!(place, "a recipe may have only {MOST_STEPS} stages");
        }
        let key = key_of(name);
        let mut earlier = self.names.iter().filter(|known| known.0 == key);
        let namesakes = earlier.clone().count() as u64;
        if earlier.any(|&(_, was_given)| was_given || given_at.is_some()) {
            refuse!(given_at.unwrap_or(place), "two stages are named {}", Word(name));
        }
        self.names.try_push((key, given_at.is_some()))?;
        Ok(mix(key.wrapping_add(namesakes)))
    }

    fn area_of(&self, table: &Table) -> Checked<Option<Area>> {
        let read = |node: &Node| self.scope.params.follow(node, "area", |node| Area::read(node, "area"));
        Ok(table.get("area").map(read).transpose()?.map(|area| area.before))
    }

    fn alternatives(&mut self, node: &Node, depth: u32) -> Checked<Vec<Step>> {
        let steps = self.list(node, "one_of", depth)?;
        if !steps.iter().any(|step| step.odds.low > 0.0) {
            refuse!(node.place, "one_of needs at least one stage whose odds are above 0");
        }
        Ok(steps)
    }

    fn stage_action(&mut self, stage: Stage, table: &Table, place: Place) -> Checked<Action> {
        let mut settings = Vec::new();
        for option in stage.options() {
            let node = table.get(option.name);
            let setting = match (option.kind, settings.last()) {
                (OptionKind::Links, Some((Setting::Rooms(rooms), _))) => {
                    let room_nodes = table.get("rooms").and_then(Node::as_list).unwrap_or_default();
                    Setting::Links(read_links(node, rooms, room_nodes, self.scope)?)
                }
                _ => Setting::read(node, option.name, option.kind, self.scope)?,
            };
            settings.try_push((setting, key_of(option.name)))?;
        }
        if settings.len() > MOST_OPTIONS {
            refuse!(place, "a stage may have only {MOST_OPTIONS} options");
        }
        let legend = settings.iter().find_map(|(setting, _)| match setting {
            Setting::Legend(legend) => Some(&legend[..]),
            _ => None,
        });
        for option in stage.options().filter(|option| option.kind.is_required()) {
            let Some(node) = table.get(option.name) else { refuse!(place, "this stage needs {}", option.name) };
            if option.kind == OptionKind::Art {
                read_art(node, legend.unwrap_or_default(), self.scope.tiles)?;
            }
        }
        if let (Stage::BuiltIn(stage), None) = (&stage, &self.conflict) {
            self.conflict = find_conflict(stage, &settings, table)?;
        }
        Ok(Action::Stage(stage, settings))
    }
}

fn read_districts(node: &Node, table: &Table, action: &Action) -> Checked<(u32, u32)> {
    if table.get("area").is_some() {
        refuse!(
            node.place,
            "districts cut up the area around a stage, so give the area to a group that holds this one"
        );
    }
    if !action.takes_areas() {
        refuse!(node.place, "only stages that take an area can run in districts");
    }
    let [width, height] = node.items("districts", "[width, height]")?;
    let side = |node: &Node| Limits::whole(SMALLEST_DISTRICT, MAX_TILES).read(node, "each side of a district");
    Ok((side(width)? as u32, side(height)? as u32))
}

/// Options are tied to each other only in pairs, so trying the ends of each pair of ranges covers every draw.
fn find_conflict(stage: &StageInfo, settings: &[(Setting, u64)], table: &Table) -> Checked<Option<Mistake>> {
    let lowest = memory::collect(settings.iter().map(|(setting, _)| match setting {
        Setting::Amount(amount) => OptionValue::Number(amount.low),
        _ => OptionValue::Unset,
    }))?;
    let highs = settings.iter().enumerate().filter_map(|(place, (setting, _))| match setting {
        Setting::Amount(amount) if amount.high > amount.low => Some((place, OptionValue::Number(amount.high))),
        _ => None,
    });
    let raised = [None].into_iter().chain(highs.map(Some));
    for pair in raised.clone().flat_map(|first| raised.clone().map(move |second| [first, second])) {
        let mut values = memory::copied(&lowest)?;
        pair.into_iter().flatten().for_each(|(place, high)| values[place] = high);
        if let Err(error) = (stage.check)(&values) {
            return Ok(Some(describe_conflict(stage, error, &values, table)?));
        }
    }
    Ok(None)
}

/// Names the options that share the refusal, with their values, at the last one that the recipe gives.
fn describe_conflict(stage: &StageInfo, error: Error, values: &[OptionValue], table: &Table) -> Checked<Mistake> {
    let mut place = table.get("use").map_or(Place::Nowhere, |node| node.place);
    let mut found = Text::default();
    for ((option, default), value) in stage.options().zip(values).filter(|((option, _), _)| option.refusal == error) {
        if let OptionValue::Number(number) = if *value == OptionValue::Unset { default } else { *value } {
            let joint = if found.is_empty() { "" } else { " and " };
            found.push(&Text::formatted(format_args!("{joint}{} can be {number}", option.name))?)?;
        }
        place = table.get(option.name).map_or(place, |node| node.place);
    }
    Ok(Mistake::new(Error::Recipe, place, format_args!("{}, but {error}", &*found)))
}

fn most_runs(step: &Step) -> f64 {
    let each = match &step.action {
        Action::Stage(..) => 1.0,
        Action::Group(steps, _) => steps.iter().map(most_runs).sum(),
        Action::OneOf(steps, _) => steps.iter().map(most_runs).fold(0.0, f64::max),
    };
    // Even a step that does nothing takes time to repeat.
    (step.repeat.high * each.max(1.0)).max(1.0)
}

/// A value for each setting, for one run of a stage.
pub fn values_of(settings: &[(Setting, u64)], key: u64, around: Rect) -> [OptionValue<'_>; MOST_OPTIONS] {
    let mut values = [OptionValue::Unset; MOST_OPTIONS];
    for (value, (setting, option_key)) in values.iter_mut().zip(settings) {
        *value = setting.value(|| key ^ option_key, around);
    }
    values
}
