//! Recipes that run other recipes, and `when`.

use super::{after_dungeon, count_things, level, level_of, parsed};
use drunkard::*;

fn contents(level: &Drunkard) -> (Vec<u32>, String) {
    (level.tiles().to_vec(), level.details().unwrap().things().unwrap().to_string())
}

#[test]
fn a_recipe_step_alone_gives_that_recipes_level() {
    for name in Recipe::built_in_names() {
        let mut plain = Recipe::built_in(name).unwrap();
        let mut outer = parsed(&format!("stage = [{{ recipe = '{name}' }}]"));
        for (seed, depth) in [(1, "1"), (2, "6")] {
            plain.set("depth", depth).unwrap();
            outer.set("depth", depth).unwrap();
            assert_eq!(contents(&level_of(&outer, seed)), contents(&level_of(&plain, seed)), "{name} {seed}");
        }
    }
}

#[test]
fn a_setting_reaches_the_inner_recipe_from_the_step_or_from_outside() {
    let mut plain = Recipe::built_in("dungeon").unwrap();
    plain.set("monsters.kind", "'imp'").unwrap();
    let expected = contents(&level_of(&plain, 1));
    assert_eq!(contents(&level("stage = [{ recipe = 'dungeon', set = { 'monsters.kind' = 'imp' } }]", 1)), expected);
    let mut outer = parsed("stage = [{ recipe = 'dungeon' }]");
    outer.set("dungeon.monsters.kind", "'imp'").unwrap();
    assert_eq!(contents(&level_of(&outer, 1)), expected);
}

#[test]
fn the_outer_recipe_has_its_own_size_and_names() {
    let text = "size = [50, 40]
        stage = [{ recipe = 'dungeon' }, { use = 'add_things', name = 'monsters', kind = 'imp', count = 3 }]";
    let level = level(text, 1);
    assert_eq!((level.width(), level.height(), count_things(&level, "imp")), (50, 40, 3));
    assert!(count_things(&level, "monster") > 0);
}

#[test]
fn tiles_and_requirements_come_with_a_recipe() {
    let inner = r#"{ tiles = { moss = { symbol = 'm' } }, require = { things = { rat = 9 } }, stage = [
        { use = 'carve_bsp' }, { use = 'add_terrain', tile = 'moss' }] }"#;
    let mut outer = parsed(&format!("stage = [{{ name = 'cellar', recipe = {inner} }}]"));
    assert_eq!(Drunkard::new(80, 50).unwrap().run(&outer, 1).unwrap_err().error, Error::Unmet);
    outer.set("require.things", "{ rat = 0 }").unwrap();
    assert!(level_of(&outer, 1).tiles().contains(&outer.tile("moss").unwrap()));
}

#[test]
fn when_switches_a_step_on() {
    for (when, depths) in [("5", &[5][..]), ("[2, 4]", &[2, 3, 4]), ("[5, inf]", &[5, 6]), ("[1, 3, 6]", &[1, 3, 6])] {
        let mut recipe =
            after_dungeon(&format!("{{ use = 'add_things', kind = 'lich', count = 1, when = {{ depth = {when} }} }}"));
        for depth in 1..=6 {
            recipe.set_number("depth", depth.into()).unwrap();
            assert_eq!(count_things(&level_of(&recipe, 1), "lich") == 1, depths.contains(&depth), "{when} at {depth}");
        }
    }
}

#[test]
fn a_steps_setting_replaces_a_table_as_one_from_outside_does() {
    for (key, value) in [("monsters.kind", "{ odds = { rat = 1, orc = 2 } }"), ("monsters.props", "{ hp = 2 }")] {
        let mut plain = Recipe::built_in("dungeon").unwrap();
        plain.set(key, value).unwrap();
        for key in [key.to_owned(), format!("'{key}'")] {
            let outer = format!("stage = [{{ recipe = 'dungeon', set = {{ {key} = {value} }} }}]");
            assert_eq!(contents(&level(&outer, 1)), contents(&level_of(&plain, 1)), "{outer}");
        }
    }
}

#[test]
fn an_outer_count_by_kind_leaves_the_inner_recipes_other_counts() {
    let text = "require = { attempts = 2, things = { bat = 0 } }
        stage = [{ recipe = { stage = [{ use = 'carve_bsp' }], require.things = { rat = 1, bat = 1 } } }]";
    let fault = Drunkard::new(80, 50).unwrap().run(&parsed(text), 1).unwrap_err();
    assert!(fault.message().contains("\"rat\" things"), "{fault}");
}

#[test]
fn a_depth_that_no_step_provides_for_is_refused() {
    let mut recipe = parsed("stage = [{ one_of = [{ recipe = 'forest', when = { depth = 1 } }] }]");
    recipe.set("depth", "6").unwrap();
    let fault = Drunkard::new(80, 50).unwrap().run(&recipe, 1).unwrap_err();
    assert!(fault.message().contains("no other step makes any floor"), "{fault}");
}
