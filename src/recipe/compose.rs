//! Steps that run another recipe. This prepares the tree for them: each gets its recipe as a table, with its `set` applied,
//! and the outer recipe gains what the whole level must share, such as tiles.
//!
//! It runs before the caller's settings, so that they can name the inner stages, and again after, since they may have
//! changed a step. Whatever the outer recipe has already stays as it is, so the second run repeats nothing.

use super::borrowed_sets::{furnishes, splice_sets};
use super::odds::has_odds;
use super::tilesets::Tileset;
use super::tree::{Entry, Made, Node, Table, Value};
use super::{built_in, patch, toml, world};
use crate::memory::Grow;
use crate::mistake::{Checked, Place, Word, refuse};
use crate::text::Text;
use alloc::vec::Vec;

/// Each is read whole, so this bounds the time and memory that a short text can ask for.
const MOST_RECIPES: u32 = 64;
/// The same, for the recipes that only lend their sets to `furnish`, which are short.
const MOST_LENDERS: u32 = 1000;
/// An outer recipe takes each of these from the first inner one that has it, unless it has its own.
const FOR_A_LEVEL: [&str; 3] = ["size", "body", "up"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pass {
    BeforeSettings,
    AfterSettings,
}

/// Whether a step's table runs another recipe.
pub fn runs_a_recipe(step: &Table) -> bool {
    step.get("use").is_none() && step.get("recipe").is_some()
}

pub fn compose(root: &mut Table, pass: Pass) -> Checked<()> {
    Composer { pass, recipes: 0, lenders: 0 }.recipe(root)
}

struct Composer {
    pass: Pass,
    /// So far.
    recipes: u32,
    lenders: u32,
}

impl Composer {
    fn recipe(&mut self, root: &mut Table) -> Checked<()> {
        let mut shared = Table::default();
        self.level(root, &mut shared)?;
        if let Some(Value::List(landmarks, _)) = root.get_mut("landmark").map(|node| &mut node.value) {
            landmarks.iter_mut().filter_map(Node::as_table_mut).try_for_each(|level| self.level(level, &mut shared))?;
        }
        // A world's body and its landmarks' sizes are its own.
        let is_world = world::is_world(root);
        shared.entries.retain(|entry| !(is_world && FOR_A_LEVEL.contains(&&*entry.key)));
        take_on(root, shared)
    }

    /// A recipe or a landmark. `shared` gathers what its inner recipes bring.
    fn level(&mut self, level: &mut Table, shared: &mut Table) -> Checked<()> {
        let mut attempts = None;
        let own_requirements = level.get("require").map(Node::try_clone).transpose()?;
        for_each_step(level, &mut |step| {
            if furnishes(step) {
                return splice_sets(step, &mut |lender| self.lender(lender, shared));
            }
            if !runs_a_recipe(step) {
                return Ok(());
            }
            let inner = self.step(step)?;
            share(inner, &FOR_A_LEVEL, shared)?;
            if let (None, Some(Value::Table(require))) = (&attempts, inner.get("require").map(|node| &node.value)) {
                attempts = require.get("attempts").map(Node::try_clone).transpose()?;
            }
            match &own_requirements {
                Some(Node { value: Value::Table(own), .. }) if self.pass == Pass::AfterSettings => waive(inner, own),
                _ => Ok(()),
            }
        })?;
        let has_attempts = level
            .get("require")
            .is_some_and(|require| require.as_table().is_none_or(|own| own.get("attempts").is_some()));
        attempts.filter(|_| !has_attempts).map_or(Ok(()), |attempts| patch::put(level, "require.attempts", attempts))
    }

    /// Gives the step's recipe, ready to be read.
    fn step<'a>(&mut self, step: &'a mut Table) -> Checked<&'a mut Table> {
        let settings = step.take("set");
        let node = step.get_mut("recipe").ok_or(crate::error::Error::Recipe)?;
        self.recipes += 1;
        if self.recipes > MOST_RECIPES {
            refuse!(node.place, "a recipe may run only {MOST_RECIPES} others");
        }
        let inner = table_of_recipe(node)?;
        self.recipe(inner)?;
        if let Some(mut settings) = settings {
            apply_all_but_params(inner, &mut settings.node)?;
            // What they changed may have to be shared too. Only what is new is counted.
            Self { recipes: 0, ..*self }.recipe(inner)?;
            step.entries.try_push(settings)?;
        }
        Ok(step.get_mut("recipe").and_then(Node::as_table_mut).ok_or(crate::error::Error::Recipe)?)
    }

    /// Makes a table of a recipe whose sets a `furnish` stage borrows.
    fn lender(&mut self, node: &mut Node, shared: &mut Table) -> Checked<()> {
        self.lenders += 1;
        if self.lenders > MOST_LENDERS {
            refuse!(node.place, "a recipe may take sets from only {MOST_LENDERS} others");
        }
        let lender = table_of_recipe(node)?;
        self.recipe(lender)?;
        // Its sets leave it, so the tables that they name must go with them.
        share(lender, &["tables"], shared)
    }
}

/// Puts a built-in recipe in place of its name.
fn table_of_recipe(node: &mut Node) -> Checked<&mut Table> {
    if let Value::Text(name, _) = &node.value {
        node.value = Value::Table(built_in_table(name, node.place)?);
    }
    let Some(recipe) = node.as_table() else {
        return node.wrong("recipe", "a built-in recipe's name, or a table that holds a whole recipe");
    };
    if recipe.get("file").is_some() {
        refuse!(node.place, "{ONLY_THE_COMMAND_READS_FILES}");
    }
    if world::is_world(recipe) {
        refuse!(node.place, "this recipe makes an endless world, so it cannot be a step of a level");
    }
    Ok(node.as_table_mut().ok_or(crate::error::Error::Recipe)?)
}

/// Gathers what the whole level must have of an inner recipe: its tiles and parameters, and some other keys.
fn share(inner: &Table, other_keys: &[&str], shared: &mut Table) -> Checked<()> {
    make_way_for_tileset(shared, inner);
    for key in ["tileset", "tiles", "params"].iter().chain(other_keys) {
        inner.get(key).map_or(Ok(()), |node| add_missing(shared, key, node))?;
    }
    Ok(())
}

/// The extended tileset has every tile of the common one, so a level whose parts use both takes that.
fn make_way_for_tileset(outer: &mut Table, inner: &Table) {
    let has = |table: &Table, tileset| Tileset::read(table.get("tileset")).is_ok_and(|own| own == tileset);
    if has(outer, Tileset::Common) && has(inner, Tileset::Extended) {
        outer.take("tileset");
    }
}

const ONLY_THE_COMMAND_READS_FILES: &str =
    "only the command reads files: `drunkard inline FILE` prints a recipe with all its parts in one text";

/// Every place in it is that of the step, since messages point into the user's text.
fn built_in_table(name: &str, place: Place) -> Checked<Table> {
    let Some(text) = built_in::find_any(name) else {
        if name.ends_with(".toml") {
            refuse!(place, "{ONLY_THE_COMMAND_READS_FILES}");
        }
        if name.contains(['/', '\\']) && !name.starts_with("rooms/") {
            refuse!(place, "no recipe {} is built in; the name of a recipe's file must end in .toml", Word(name));
        }
        refuse!(place, "no recipe {} is built in; {}", Word(name), built_in::hint_for(name));
    };
    let mut table = toml::document(text)?;
    table.move_to(place);
    table.title = Some(Text::new(name)?);
    Ok(table)
}

type Visitor<'a> = &'a mut dyn FnMut(&mut Table) -> Checked<()>;

/// It goes into groups and choices, but not into the recipes themselves. What is malformed is left for the plan to report.
fn for_each_step(owner: &mut Table, visit: Visitor) -> Checked<()> {
    for list in owner.entries.iter_mut().filter(|entry| matches!(&*entry.key, "stage" | "one_of")) {
        let Value::List(steps, _) = &mut list.node.value else { continue };
        for step in steps.iter_mut().filter_map(Node::as_table_mut) {
            visit(step)?;
            if !runs_a_recipe(step) {
                for_each_step(step, visit)?;
            }
        }
    }
    Ok(())
}

/// Moves a step's settings into its recipe. Those of parameters stay, since they hold for that step alone.
fn apply_all_but_params(inner: &mut Table, settings: &mut Node) -> Checked<()> {
    let Value::Table(table) = &mut settings.value else { return settings.wrong("set", "a table like { depth = 3 }") };
    let mut flat = Vec::new();
    for entry in core::mem::take(&mut table.entries) {
        flatten(entry, true, &mut flat)?;
    }
    for mut entry in flat {
        if let Some(name) = entry.key.strip_prefix("params.") {
            entry.key = Text::new(name)?;
        }
        if patch::has_param(inner, &entry.key) {
            table.entries.try_push(entry)?;
        } else {
            patch::apply_node(inner, &entry.key, entry.node)?;
        }
    }
    Ok(())
}

/// TOML makes nested tables of `monsters.count = 3`. This gives the dotted key back.
fn flatten(entry: Entry, is_outermost: bool, flat: &mut Vec<Entry>) -> Checked<()> {
    // A key in quotes, as in `"monsters.kind"`, is a whole path already.
    let may_go_on = is_outermost && !entry.key.contains('.');
    let is_a_path = |table: &Table| (may_go_on || table.made == Made::ByDottedKey) && table.get("by").is_none();
    let is_a_table_of_odds = has_odds(&entry.node) && !is_outermost;
    match entry.node.value {
        Value::Table(table) if is_a_path(&table) && !is_a_table_of_odds => {
            table.entries.into_iter().try_for_each(|part| {
                let key = Text::formatted(format_args!("{}.{}", &*entry.key, &*part.key))?;
                flatten(Entry { key, ..part }, false, flat)
            })
        }
        _ => Ok(flat.try_push(entry)?),
    }
}

/// Copies a value into a table that lacks its key. Where both have a table there, it does the same for each of its keys.
fn add_missing(table: &mut Table, key: &str, node: &Node) -> Checked<()> {
    match (table.get_mut(key), &node.value) {
        (None, _) => {
            Ok(table.entries.try_push(Entry { key: Text::new(key)?, place: node.place, node: node.try_clone()? })?)
        }
        (Some(Node { value: Value::Table(own), .. }), Value::Table(other)) => {
            other.entries.iter().try_for_each(|entry| add_missing(own, &entry.key, &entry.node))
        }
        _ => Ok(()),
    }
}

fn take_on(root: &mut Table, shared: Table) -> Checked<()> {
    make_way_for_tileset(root, &shared);
    shared.entries.iter().try_for_each(|entry| add_missing(root, &entry.key, &entry.node))?;
    // The inner recipes' tiles are numbered first, so that adding a walkable tile of one's own moves none of them.
    let (Some(inner), Some(all)) =
        (shared.get("tiles").and_then(Node::as_table), root.get_mut("tiles").and_then(Node::as_table_mut))
    else {
        return Ok(());
    };
    for (place, tile) in inner.entries.iter().enumerate() {
        if let Some(now) = all.position(&tile.key) {
            all.entries[place..=now].rotate_right(1);
        }
    }
    Ok(())
}

/// An outer recipe's requirement replaces an inner one's of the same name, at any depth.
fn waive(inner: &mut Table, outer: &Table) -> Checked<()> {
    if let Some(require) = inner.get_mut("require").and_then(Node::as_table_mut) {
        require.entries.retain_mut(|entry| match (&mut entry.node.value, outer.get(&entry.key)) {
            // Counts by kind or by tag are each a requirement of their own.
            (Value::Table(own), Some(Node { value: Value::Table(other), .. }))
                if own.get("by").or(other.get("by")).is_none() =>
            {
                own.entries.retain(|count| other.get(&count.key).is_none());
                true
            }
            (_, other) => other.is_none(),
        });
    }
    for_each_step(inner, &mut |step| {
        step.get_mut("recipe").and_then(Node::as_table_mut).map_or(Ok(()), |inner| waive(inner, outer))
    })
}
