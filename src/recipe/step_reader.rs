//! Reading a recipe's list of steps.

use super::Recipe;
use super::aim::{self, Aim};
use super::area::Area;
use super::compose::runs_a_recipe;
use super::custom::CustomStage;
use super::inner::InnerRecipe;
use super::numbers::{Amount, Limits};
use super::odds::{HIGHEST_ODDS, read_odds};
use super::options::{find_conflict, read_settings};
use super::setting::Scope;
use super::steps::{Action, IfShort, Stage, Step};
use super::tree::{Entry, Node, Table};
use super::when::is_switched_on;
use crate::grid::MAX_TILES;
use crate::memory::Grow;
use crate::mistake::{Checked, Hint, Mistake, Place, Word, refuse};
use crate::rng::{key_of, mix};
use crate::stages::{Count, Odds, STAGES, StageInfo};
use crate::text::Text;
use alloc::vec::Vec;

const MOST_STEPS: usize = 1000;
/// In one attempt, with every repeat at its highest.
const MOST_RUNS: u32 = 10_000;
const DEEPEST_GROUP: u32 = 8;
/// What any entry may have. Each has exactly one of the first three, or else `recipe`.
const COMMON_KEYS: [&str; 10] =
    ["use", "stage", "one_of", "name", "repeat", "districts", "area", "where", "when", "floor"];
/// Any smaller, and a district could not hold a room and the rock round it.
pub const SMALLEST_DISTRICT: u32 = 16;

pub struct StepReader<'a> {
    custom: &'a [CustomStage],
    names: Vec<KnownName>,
    /// How many recipes have been met, counting the outermost.
    recipes: u32,
    /// The first pair of options that are each allowed but disagree. The next setting may put it right.
    pub conflict: Option<Mistake>,
    /// The largest `min_size` of the inner recipes.
    pub min_size: (u32, u32),
    pub first_switched_off: Option<Place>,
}

struct KnownName {
    key: u64,
    /// The recipe gave this name itself.
    is_given: bool,
    recipe: u32,
}

/// What lies round a list of steps.
#[derive(Clone, Copy)]
struct Context<'a> {
    scope: Scope<'a>,
    /// Of groups.
    depth: u32,
    /// The number of the recipe that they are written in, and what their names start with.
    recipe: u32,
    prefix: &'a str,
}

impl Step {
    /// A stage with its defaults, which the recipe asks for by some other key.
    pub fn implied(stage: &'static StageInfo, scope: Scope, place: Place) -> Checked<Self> {
        let settings = read_settings(&Stage::BuiltIn(stage), &Table::default(), place, scope)?;
        Ok(Self {
            name: Text::new(stage.name)?,
            own_name_start: 0,
            key: key_of(stage.name),
            place,
            repeat: Amount::ONE,
            odds: Amount::ONE,
            districts: None,
            aim: None,
            floor: None,
            if_short: IfShort::Nothing,
            action: Action::Stage(Stage::BuiltIn(stage), settings),
            is_implied: true,
        })
    }
}

impl<'a> StepReader<'a> {
    pub fn new(custom: &'a [CustomStage]) -> Self {
        Self { custom, names: Vec::new(), recipes: 1, conflict: None, min_size: (0, 0), first_switched_off: None }
    }

    pub fn read_all(&mut self, node: &Node, scope: Scope) -> Checked<Vec<Step>> {
        let steps = self.list(node, "stage", Context { scope, depth: 0, recipe: 1, prefix: "" })?;
        let mut runs = 0.0;
        for step in &steps {
            runs += most_runs(step);
            if runs > f64::from(MOST_RUNS) {
                refuse!(step.place, "with its repeats, a recipe may run only {MOST_RUNS} stages");
            }
        }
        Ok(steps)
    }

    fn list(&mut self, node: &Node, key: &str, context: Context) -> Checked<Vec<Step>> {
        let Some(items) = node.as_list() else {
            return node.wrong(key, format_args!("a list of tables, each headed in double brackets like [[{key}]]"));
        };
        if context.depth > DEEPEST_GROUP {
            refuse!(node.place, "groups may nest only {DEEPEST_GROUP} deep");
        }
        let mut steps = Vec::new();
        for item in items {
            steps.try_push(self.step(item, key == "one_of", context)?)?;
        }
        Ok(steps)
    }

    fn step(&mut self, node: &Node, is_alternative: bool, context: Context) -> Checked<Step> {
        let (table, scope) = (node.table("each stage")?, context.scope);
        let stage = table.get("use").map(|name| self.stage_named(name)).transpose()?;
        check_keys(table, stage.as_ref(), is_alternative)?;
        let own_name = table.get("name").map_or(Ok(table.default_step_name()), |name| name.name("name"))?;
        let key = self.key_for(own_name, table.get("name").map(|name| name.place), node.place, context.recipe)?;
        let name = Text::formatted(format_args!("{}{own_name}", context.prefix))?;

        // A stage's own option wins over a common key of the same name.
        let is_an_option = |key: &str| stage.iter().flat_map(Stage::options).any(|option| option.name == key);
        let common = |key: &str| table.get(key).filter(|_| !is_an_option(key));
        let is_on = common("when").map_or(Ok(true), |when| is_switched_on(when, scope.params))?;
        if !is_on {
            self.first_switched_off.get_or_insert(node.place);
        }
        let amount = |key: &str, limits: Limits| {
            let amount = table.get(key).map_or(Ok(Amount::ONE), |node| scope.params.amount(node, key, limits));
            amount.map(|amount| if is_on { amount } else { Amount::ZERO })
        };
        let repeat = amount("repeat", Limits::whole(0, MOST_RUNS))?;
        let odds = amount("odds", Limits::real(0.0, HIGHEST_ODDS))?;
        let read_area = |node: &Node| scope.params.follow(node, "area", |node| Area::read(node, "area"));
        let area = common("area").map(read_area).transpose()?.map(|area| area.before);
        let aim = Aim::read(common("where"), area.filter(|_| stage.is_some()), scope)?;
        let floor = common("floor").map(|node| read_floor(node, scope)).transpose()?;
        let if_short = stage.as_ref().map_or(Ok(IfShort::Nothing), |stage| read_if_short(stage, table, scope))?;

        let inside = Context { depth: context.depth + 1, ..context };
        let action = match (stage, table.get("stage"), table.get("one_of"), runs_a_recipe(table)) {
            (Some(stage), None, None, false) => self.stage_action(stage, table, node.place, scope)?,
            (None, Some(group), None, false) => Action::Group(self.list(group, "stage", inside)?, area, None),
            (None, None, Some(choice), false) => Action::OneOf(self.alternatives(choice, inside)?, area),
            (None, None, None, true) => self.recipe_action(table, &name, area, is_on, inside)?,
            _ => refuse!(
                node.place,
                "a stage needs exactly one of use, stage (for a group), one_of (for a choice) and recipe (for another recipe)"
            ),
        };
        let districts = table.get("districts").map(|node| read_districts(node, table, &action)).transpose()?;
        let (own_name_start, place) = (context.prefix.len(), node.place);
        Ok(Step {
            name,
            own_name_start,
            key,
            place,
            repeat,
            odds,
            districts,
            aim,
            floor,
            if_short,
            action,
            is_implied: false,
        })
    }

    fn stage_named(&self, node: &Node) -> Checked<Stage> {
        let name = node.text("use")?;
        // The game's own come first, so that a stage which a later release adds cannot displace one.
        if let Some(custom) = self.custom.iter().find(|stage| stage.name() == name) {
            return Ok(Stage::Custom(custom.clone()));
        }
        let Some(stage) = STAGES.iter().find(|stage| stage.name == name) else {
            if Recipe::built_in_names().chain(Recipe::built_in_world_names()).any(|recipe| recipe == name) {
                refuse!(node.place, "{} is a recipe, not a stage; to run it, write recipe in place of use", Word(name));
            }
            let names = STAGES.iter().map(|stage| stage.name).chain(self.custom.iter().map(CustomStage::name));
            refuse!(node.place, "there is no stage {}; {}", Word(name), Hint(name, names));
        };
        Ok(Stage::BuiltIn(stage))
    }

    /// Names need differ only within one recipe. But all namesakes count for the key, so that no two steps draw alike.
    fn key_for(&mut self, name: &str, given_at: Option<Place>, place: Place, recipe: u32) -> Checked<u64> {
        if self.names.len() == MOST_STEPS {
            refuse!(place, "a recipe may have only {MOST_STEPS} stages");
        }
        let (key, is_given) = (key_of(name), given_at.is_some());
        let mut earlier = self.names.iter().filter(|known| known.key == key);
        let namesakes = earlier.clone().count() as u64;
        if earlier.any(|known| known.recipe == recipe && (known.is_given || is_given)) {
            refuse!(given_at.unwrap_or(place), "two stages are named {}", Word(name));
        }
        self.names.try_push(KnownName { key, is_given, recipe })?;
        Ok(mix(key.wrapping_add(namesakes)))
    }

    fn alternatives(&mut self, node: &Node, context: Context) -> Checked<Vec<Step>> {
        let steps = self.list(node, "one_of", context)?;
        // A choice does nothing where `when` has switched off all that it could choose.
        let is_conditional =
            node.one_or_many().iter().filter_map(Node::as_table).any(|step| step.get("when").is_some());
        if !is_conditional && !steps.iter().any(|step| step.odds.low > 0.0) {
            refuse!(node.place, "one_of needs at least one stage whose odds are above 0");
        }
        Ok(steps)
    }

    fn stage_action(&mut self, stage: Stage, table: &Table, place: Place, scope: Scope) -> Checked<Action> {
        let settings = read_settings(&stage, table, place, scope)?;
        if let (Stage::BuiltIn(stage), None) = (&stage, &self.conflict) {
            self.conflict = find_conflict(stage, &settings, table)?;
        }
        Ok(Action::Stage(stage, settings))
    }

    fn recipe_action(
        &mut self,
        step: &Table,
        name: &str,
        area: Option<Area>,
        is_on: bool,
        outer: Context,
    ) -> Checked<Action> {
        let inner = InnerRecipe::read(step, outer.scope)?;
        if is_on {
            self.min_size = (self.min_size.0.max(inner.min_size.0), self.min_size.1.max(inner.min_size.1));
        }
        self.recipes += 1;
        let prefix = Text::formatted(format_args!("{name}."))?;
        let context = Context { scope: inner.scope(&outer.scope)?, recipe: self.recipes, prefix: &prefix, ..outer };
        Ok(Action::Group(self.list(inner.stages, "stage", context)?, area, Some(inner.requirements()?)))
    }
}

fn check_keys(table: &Table, stage: Option<&Stage>, is_alternative: bool) -> Checked<()> {
    let common = COMMON_KEYS.into_iter().chain(is_alternative.then_some("odds"));
    match stage {
        Some(stage) => {
            let own = stage.options().map(|option| option.name);
            let is_a_stray_test =
                |key: &str| aim::KEYS.contains(&key) && !own.clone().any(|option| option.starts_with(key));
            if let Some(Entry { key, place, .. }) = table.entries.iter().find(|entry| is_a_stray_test(&entry.key)) {
                let (name, key) = (table.default_step_name(), &**key);
                refuse!(*place, "{name} has no key \"{key}\"; to aim it, write where = {{ {key} = ... }}");
            }
            let required = (stage.manner().count != Count::None).then_some("required");
            let others = common.filter(|&key| !own.clone().any(|option| option == key));
            table.allow_only(own.clone().chain(required).chain(others), &table.default_step_name())
        }
        None if runs_a_recipe(table) => table.allow_only(common.chain(["recipe", "set"]), &"a step that runs a recipe"),
        None => table.allow_only(common.chain(["recipe"]), &"a step with no `use`"),
    }
}

/// With `every`, the count is a density, and falling short of that is nothing to remark on.
fn read_if_short(stage: &Stage, table: &Table, scope: Scope) -> Checked<IfShort> {
    if stage.manner().count == Count::None {
        return Ok(IfShort::Nothing);
    }
    let read_flag = |node| scope.params.follow(node, "required", |node| node.flag("required"));
    let is_required = table.get("required").map(read_flag).transpose()?.is_some_and(|flag| flag.before);
    let has_every = table.get("every").is_some_and(|every| every.as_number() != Some(0.0));
    let has_count = table.get("count").is_some() || stage.manner().count == Count::OfRooms;
    Ok(match (is_required, has_count && !has_every) {
        (true, _) => IfShort::DrawAgain,
        (false, true) => IfShort::LeaveANote,
        (false, false) => IfShort::Nothing,
    })
}

fn read_floor(node: &Node, scope: Scope) -> Checked<Odds<u32>> {
    let read_tile = |node: &Node| {
        let tile = scope.tiles.named(node.text("floor")?, node.place)?;
        let is_floor = tile.walkable && !scope.setup().is_a_door_or_stairs(tile.value);
        if is_floor {
            Ok(tile.value)
        } else {
            node.wrong("floor", "a walkable tile that is not a door, a gate or stairs")
        }
    };
    Ok(scope.params.follow(node, "floor", |node| read_odds(node, "floor", scope, read_tile))?.before)
}

fn read_districts(node: &Node, table: &Table, action: &Action) -> Checked<(u32, u32)> {
    if table.get("area").is_some() {
        refuse!(
            node.place,
            "a step cannot have both `districts` and `area`; put it in a group, and give the area to that group"
        );
    }
    if !action.takes_areas() {
        refuse!(node.place, "only stages that take an area can run in districts");
    }
    let [width, height] = node.items("districts", "[width, height]")?;
    let side = |node: &Node| Limits::whole(SMALLEST_DISTRICT, MAX_TILES).read(node, "each side of a district");
    Ok((side(width)? as u32, side(height)? as u32))
}

fn most_runs(step: &Step) -> f64 {
    let each = match &step.action {
        Action::Stage(..) => 1.0,
        Action::Group(steps, ..) => steps.iter().map(most_runs).sum(),
        Action::OneOf(steps, _) => steps.iter().map(most_runs).fold(0.0, f64::max),
    };
    // Even a step that does nothing takes time to repeat.
    (step.repeat.high * each.max(1.0)).max(1.0)
}
