//! Properties, odds and tables.

use super::{count_things, level, level_of, parsed, rooms_of};
use drunkard::*;

fn props_of_things(things: &Value) -> Vec<Record> {
    let Value::List(things) = things else { panic!("{things}") };
    let props = things.iter().map(|thing| match thing {
        Value::Record(thing) => thing.get("props"),
        _ => None,
    });
    Vec::from_iter(props.map(|props| match props {
        Some(Value::Record(props)) => props.clone(),
        other => panic!("{other:?}"),
    }))
}

fn with_things(options: &str) -> String {
    format!(
        "params.depth = 1\nstage = [{{ use = 'carve_bsp' }}, {{ use = 'add_things', count = 100, spacing = 1, {options} }}]"
    )
}

#[test]
fn each_thing_draws_its_own_values() {
    let props = "props = { hp = [1, 3], speed = [0.5, 1], mood = ['kind', 'surly'], boss = true, level = 'depth' }";
    let mut recipe = parsed(&with_things(props));
    recipe.set("depth", "7").unwrap();
    let all = props_of_things(&level_of(&recipe, 1).details().unwrap().things().unwrap());
    let values_of =
        |name| std::collections::BTreeSet::from_iter(all.iter().map(|props| props.get(name).unwrap().to_string()));
    assert_eq!(Vec::from_iter(values_of("hp")), ["1", "2", "3"]);
    assert_eq!(Vec::from_iter(values_of("mood")), ["\"kind\"", "\"surly\""]);
    assert_eq!(Vec::from_iter(values_of("boss")), ["true"]);
    assert_eq!(Vec::from_iter(values_of("level")), ["7"]);
    assert!(values_of("speed").len() > 90);
    assert!(values_of("speed").iter().all(|speed| (0.5..=1.0).contains(&speed.parse::<f64>().unwrap())));
}

#[test]
fn properties_and_odds_move_nothing() {
    let places = |options| Vec::from_iter(level(&with_things(options), 3).things().map(|thing| thing.at));
    assert_eq!(places("kind = 'rat'"), places("kind = { odds = { rat = 1, orc = 2 } }, props = { hp = [1, 9] }"));
}

#[test]
fn a_table_follows_its_parameter() {
    let table = "tables.monsters = { rat = 1, orc = { by = 'depth', 1 = 0, 9 = 3 } }\n";
    let mut recipe = parsed(&(table.to_owned() + &with_things("kind = { odds = 'monsters' }")));
    let orcs_in_ten_levels =
        |recipe: &Recipe| (0..10).map(|seed| count_things(&level_of(recipe, seed), "orc")).sum::<usize>();
    assert_eq!(orcs_in_ten_levels(&recipe), 0);
    recipe.set("depth", "9").unwrap();
    assert!((700..800).contains(&orcs_in_ten_levels(&recipe)));
}

#[test]
fn a_room_has_the_properties_that_came_with_its_tag() {
    let text = "stage = [{ use = 'carve_bsp' }, { use = 'tag_rooms', tag = 'shop', count = 2, props = { sells = 'a \"b\"' } }]";
    let rooms = rooms_of(&level(text, 1));
    assert_eq!(rooms.list.iter().filter(|room| room.has_tag("shop")).count(), 2);
    for room in &rooms.list {
        assert_eq!(room.props().get("sells").and_then(Value::as_text), room.has_tag("shop").then_some("a \"b\""));
    }
}

#[test]
fn a_gate_has_the_properties_of_its_key() {
    let text = "tileset = 'common'
        stage = [{ use = 'accrete_rooms' }, { use = 'add_gates', count = 2, required = true, props = { code = [1, 9999] } }]";
    let level = level(text, 1);
    let props = props_of_things(&level.details().unwrap().things().unwrap());
    let mut by_id = Vec::from_iter(level.things().map(|thing| thing.id).zip(props));
    by_id.sort_by_key(|(id, _)| *id);
    assert!(by_id[0] == by_id[1] && by_id[2] == by_id[3] && by_id[0].1 != by_id[2].1, "{by_id:?}");
}

#[test]
fn odds_can_give_numbers_and_flags() {
    let odds = "props.it = { odds = { 1 = 1, '-0.5' = 1, true = 1, nan = 1, '1-2' = 1 } }";
    let all = props_of_things(&level(&with_things(odds), 1).details().unwrap().things().unwrap());
    let values = std::collections::BTreeSet::from_iter(all.iter().map(|props| props.get("it").unwrap().to_string()));
    assert_eq!(Vec::from_iter(values), ["\"1-2\"", "\"nan\"", "-0.5", "1", "true"]);
}
