//! An entry of a list of stages: one stage, a group, a choice or another recipe.

use super::{Definitions, ODDS, closed_table, described, sequence, table_of_options, with_default};
use crate::reference::jobs::{JOBS, Job, Older, help_with_advice};
use crate::reference::steps::{self, COUNT, Key, Test, WHERE_TESTS};
use crate::reference::values::{Values, list_of, name, reference_to, table_of, whole};
use drunkard::{MAX_TILES, OptionKind, Recipe, STAGES, StageInfo};
use serde_json::{Value, json};

/// The library's own limits, which it does not export. The tests check each against it.
const SMALLEST_DISTRICT: u32 = 16;
const REPEAT: OptionKind = OptionKind::Number { min: 0.0, max: 10_000.0, is_whole: true };

/// What an entry may have, whatever it does. Its `area` is described with its own keys, since a stage may have more to
/// say.
const COMMON_KEYS: [Key; 7] =
    [steps::NAME, steps::REPEAT, steps::DISTRICTS, steps::ODDS, steps::WHERE, steps::WHEN, steps::FLOOR];

/// Conditions, unlike a list of alternatives, let an editor name the key at fault.
pub fn entry(definitions: &mut Definitions) -> Value {
    let area = described(steps::AREA.help, definitions.option(OptionKind::Area));
    let mut conditions: Vec<_> = STAGES.iter().map(|each| stage(definitions, each, &area)).collect();
    for key in ["stage", "one_of", "recipe"] {
        let mut own_keys = json!({ key: {}, "area": area });
        if key == "recipe" {
            own_keys["set"] = described(steps::SET.help, json!({ "type": "object" }));
        }
        conditions.push(json!({ "if": { "required": [key] }, "then": closed_table(with_common_keys(own_keys)) }));
    }
    let alternatives = json!({ "type": "array", "minItems": 1, "items": reference_to("entry") });
    let district = list_of(2, whole(SMALLEST_DISTRICT, MAX_TILES));
    let names: Vec<_> = JOBS.iter().flat_map(Job::stages).map(|stage| stage.name).collect();
    json!({
        "type": "object",
        "properties": {
            "use": described("The stage to run.", json!({ "enum": names, "x-jobs": jobs() })),
            "stage": described("A group of stages, in order.", sequence()),
            "one_of": described("Steps, of which one is picked at random.", alternatives),
            "recipe": described(steps::RECIPE.help, other_recipe()),
            "name": described(steps::NAME.help, name()),
            "repeat": with_default(1, described(steps::REPEAT.help, definitions.option(REPEAT))),
            "districts": described(steps::DISTRICTS.help, district),
            "odds": with_default(1, described(steps::ODDS.help, definitions.option(ODDS))),
            "where": described(steps::WHERE.help, where_tests(definitions)),
            "floor": described(steps::FLOOR.help, definitions.option(OptionKind::WalkableTile)),
            "when": described(steps::WHEN.help, when()),
        },
        "oneOf": (["use", "stage", "one_of", "recipe"].map(|key| json!({ "required": [key] }))),
        "allOf": conditions,
    })
}

/// For editors that offer the stages in groups, as the playground does.
fn jobs() -> Value {
    let stage = |stage: &StageInfo| match Older::of(stage) {
        Some(older) => json!({ "name": stage.name, "instead": older.instead }),
        None => json!({ "name": stage.name }),
    };
    let job =
        |job: &Job| json!({ "name": job.title, "help": job.help, "stages": Value::from_iter(job.stages().map(stage)) });
    JOBS.iter().map(job).collect()
}

fn stage(definitions: &mut Definitions, stage: &StageInfo, area: &Value) -> Value {
    let mut properties = json!({ "use": { "description": help_with_advice(stage) }, "area": area });
    if stage.can_be_required() {
        properties["required"] = described(steps::REQUIRED.help, flag(definitions));
        properties["required"]["default"] = false.into();
    }
    let then =
        table_of_options(stage, with_common_keys(properties), &["use"], |option| definitions.option(option.kind));
    json!({ "if": { "properties": { "use": { "const": stage.name } }, "required": ["use"] }, "then": then })
}

fn with_common_keys(mut properties: Value) -> Value {
    COMMON_KEYS.into_iter().for_each(|key| properties[key.name] = json!({}));
    properties
}

pub fn other_recipe() -> Value {
    let built_in: Vec<_> = Recipe::built_in_names().chain(Recipe::built_in_room_names()).collect();
    let mut file = closed_table(json!({ "file": described("The recipe's file.", json!({ "type": "string" })) }));
    file["required"] = json!(["file"]);
    json!({ "anyOf": [{ "enum": built_in }, { "type": "string", "pattern": r"\.toml$" }, reference_to("level"), file] })
}

fn where_tests(definitions: &mut Definitions) -> Value {
    let mut properties = json!({});
    for (key, test) in WHERE_TESTS {
        let schema = match test {
            Test::AnyOf(kind) => {
                let Values { words, schema, .. } = Values::of(kind);
                let any = json!({ "anyOf": [schema, { "type": "array", "minItems": 1, "items": schema }] });
                definitions.following(&format!("any of {words}"), any)
            }
            Test::Count => definitions.option(COUNT),
            Test::Flag => flag(definitions),
        };
        properties[key.name] = described(key.help, schema);
    }
    closed_table(properties)
}

/// Unlike a stage's own flags, it cannot be a list to draw from.
fn flag(definitions: &mut Definitions) -> Value {
    definitions.following("one flag", json!({ "type": "boolean" }))
}

fn when() -> Value {
    let number = json!({ "type": "number" });
    let choices = json!({ "type": "array", "items": { "anyOf": [number, list_of(2, number.clone())] } });
    table_of(name(), json!({ "anyOf": [number, choices] }))
}
