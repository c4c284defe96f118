//! `rewrite`, checked on small maps and on finished levels.

use super::random_stages::Dice;
use super::{after_art, count_things, level_of, parsed, picture, spots};
use drunkard::*;
use std::collections::HashSet;

fn rewritten(art: &[&str], options: &str, seed: u64) -> Vec<String> {
    let recipe = after_art(art, &format!("{{ use = 'rewrite', {options} }}"));
    picture(&recipe, &level_of(&recipe, seed))
}

fn count_in(rows: &[String], symbol: char) -> usize {
    rows.concat().matches(symbol).count()
}

#[test]
fn rules_are_turned_and_mirrored_unless_they_say_not() {
    let art = [".....", ".....", "..~..", ".....", "....."];
    let rule =
        |keys: &str| rewritten(&art, &format!(r#"rules = [{{ from = "~**\n**.", to = "***\n**,", {keys} }}]"#), 1);
    assert_eq!(rule("odds = 1"), [".,.,.", ",...,", "..~..", ",...,", ".,.,."]);
    assert_eq!(rule("mirror = false"), ["...,.", ",....", "..~..", "....,", ".,..."]);
    assert_eq!(rule("turn = false"), [".....", ".....", "..~..", "....,", "....."]);
    assert_eq!(rule("turn = false, mirror = true"), [".....", ".....", "..~..", ",...,", "....."]);
}

#[test]
fn each_way_of_applying_takes_its_own_steps() {
    let art = ["....~....", "....^...."];
    let rules = "rules = [{ from = '~.', to = '*~' }, { from = '^.', to = '*^' }]";
    let all_at_once = rewritten(&art, &format!("{rules}, apply = 'all_at_once', steps = 1"), 1);
    assert_eq!(all_at_once, ["...~~~...", "...^^^..."]);
    for seed in 0..10 {
        assert_eq!(count_in(&rewritten(&art, &format!("{rules}, steps = 5"), seed), '.'), 11);
        assert_eq!(rewritten(&art, &format!("{rules}, apply = 'in_order'"), seed), ["~~~~~~~~~", "~~~~^~~~~"]);
    }
}

#[test]
fn matches_that_overlap_are_not_both_replaced() {
    let ways = (0..30)
        .map(|seed| rewritten(&["..."], "apply = 'all_at_once', rules = [{ from = '..', to = '~~' }]", seed).concat());
    assert_eq!(HashSet::from_iter(ways), HashSet::from(["~~.".to_string(), ".~~".to_string()]));
}

#[test]
fn a_legend_gives_sets_of_tiles_and_may_take_the_star() {
    let rules = "legend = { W = ['water', 'lava'] }, rules = [{ from = 'W.', to = 'W_' }]";
    assert_eq!(rewritten(&["~..^..T."], rules, 1), ["~__^_.T."]);
    assert_eq!(rewritten(&["~.T."], "rules = [{ from = '*.', to = '*_', legend = { '*' = 'tree' } }]", 1), ["~_T_"]);
    // Writing what is there already is no change, so this ends.
    assert_eq!(rewritten(&["~.T."], "rules = [{ from = '*', to = '_' }]", 1), ["____"]);
}

#[test]
fn odds_and_chances_hold() {
    let row = ".".repeat(100);
    let art = [&*row; 40];
    let share = |options: &str| count_in(&rewritten(&art, options, 5), '_') as f64 / 4000.0;
    for (options, expected) in [
        ("rules = [{ from = '.', to = '_', odds = 3 }, { from = '.', to = ',' }]", 0.75),
        ("apply = 'all_at_once', rules = [{ from = '.', to = '_', odds = 3 }, { from = '.', to = ',' }]", 0.75),
        ("rules = [{ from = '.', to = '_', chance = 0.2 }]", 0.2),
        ("legend.r.odds = { sand = 1, floor = 9 }, rules = [{ from = '.', to = 'r' }]", 0.1),
    ] {
        assert!((share(options) - expected).abs() < 0.03, "{options}: {}", share(options));
    }
}

#[test]
fn things_stand_on_what_was_there_and_later_matches_see_them() {
    let rules = "things.m = { kind = 'rat', props.hp = 3 }, rules = [{ from = '_~', to = 'm*' }, { from = 'T', to = 'm' }, { from = 'm.', to = '*,' }]";
    let recipe = after_art(&["~_...T"], &format!("{{ use = 'rewrite', {rules} }}"));
    let level = level_of(&recipe, 1);
    assert_eq!(picture(&recipe, &level), ["~_,.,."]);
    assert_eq!(spots(&level, "rat"), [Point::new(2, 1), Point::new(6, 1)]);
    assert!(level.thing_props().all(|props| props.get("hp") == Some(&Value::Whole(3))));
}

#[test]
fn a_pattern_sees_beyond_the_area_but_changes_nothing_there() {
    assert_eq!(rewritten(&["~....."], "area = [2, 1, 3, 1], rules = [{ from = '~.', to = '~~' }]", 1), ["~~~~.."]);
    assert_eq!(rewritten(&["._._"], "where.tile = 'sand', rules = [{ from = '*', to = ',' }]", 1), [".,.,"]);
}

#[test]
fn one_rule_makes_a_perfect_maze() {
    let start = format!("_{}", "#".repeat(76));
    let rock = "#".repeat(77);
    let mut art = [&*rock; 49];
    art[0] = &start;
    let maze = rewritten(&art, "rules = [{ from = '_##', to = '_._' }]", 1);
    assert_eq!((count_in(&maze, '_'), count_in(&maze, '.')), (39 * 25, 39 * 25 - 1));
}

/// Keeping a list of matches must miss none that a search of the whole map would find.
#[test]
fn no_match_is_left_when_random_rules_end() {
    // Each rule moves its first tile on through these, and no tile back, so all of them end.
    const TILES: [char; 4] = ['.', '_', ',', '`'];
    for case in 0..300 {
        let dice = &mut Dice(case);
        let art = Vec::from_iter((0..7).map(|_| String::from_iter((0..9).map(|_| dice.pick(&TILES[..2])))));
        let rules = Vec::from_iter((0..1 + dice.below(4)).map(|_| {
            let (width, height, first) = (1 + dice.below(3), 1 + dice.below(2), dice.below(3));
            let cell = |place| if place == 0 { TILES[first] } else { dice.pick(&['*', '.', '_', ',']) };
            (width, Vec::from_iter((0..width * height).map(cell)), TILES[first + 1])
        }));
        let as_art = |cells: &[char], width| Vec::from_iter(cells.chunks(width).map(String::from_iter)).join("\n");
        let written = rules.iter().map(|(width, from, result)| {
            let to = [&[*result][..], &vec!['*'; from.len() - 1]].concat();
            format!("{{ from = {:?}, to = {:?}, turn = false }}", as_art(from, *width), as_art(&to, *width))
        });
        let apply = dice.pick(&["one_at_a_time", "all_at_once", "in_order"]);
        let options = format!("apply = '{apply}', rules = [{}]", Vec::from_iter(written).join(", "));
        let rows = rewritten(&Vec::from_iter(art.iter().map(String::as_str)), &options, case);
        let tile = |x: usize, y: usize| rows.get(y).and_then(|row| row.chars().nth(x));
        for (width, from, _) in &rules {
            let fits_at = |x, y| {
                (0..).zip(from).all(|(place, &wanted): (usize, _)| {
                    tile(x + place % width, y + place / width).is_some_and(|found| wanted == '*' || wanted == found)
                })
            };
            assert!(!(0..7).any(|y| (0..9).any(|x| fits_at(x, y))), "{options}\n{rows:#?}");
        }
    }
}

#[test]
fn once_there_are_stairs_no_rule_spoils_the_level() {
    let gated = "{ use = 'accrete_rooms' }, { use = 'add_stairs' }, { use = 'add_gates', count = 2 }, { use = 'add_secret_doors' }";
    let before = parsed(&format!("tileset = 'common'\nstage = [{gated}]"));
    for rules in [
        "{ from = '.', to = '~' }",
        "{ from = '#', to = '.' }",
        "{ from = '.#', to = '#.', chance = 0.3 }",
        "{ from = '***', to = '~_~', chance = 0.1 }",
    ] {
        let recipe = parsed(&format!(
            "tileset = 'common'\nstage = [{gated}, {{ use = 'rewrite', steps = 3000, rules = [{rules}] }}]"
        ));
        for seed in 0..8 {
            let (bare, level) = (level_of(&before, seed), level_of(&recipe, seed));
            // It is the same attempt, so the runner has not had to throw a spoilt one away.
            assert!(level.things().eq(bare.things()) && level.tiles() != bare.tiles(), "{rules}, seed {seed}");
            let [survey, as_it_was] =
                [(&level, &recipe), (&bare, &before)].map(|(level, recipe)| level.survey(Some(recipe)).unwrap());
            assert_eq!(
                (survey.flaws.unsolvable, survey.keys_needed),
                (0, as_it_was.keys_needed),
                "{rules}, seed {seed}"
            );
            assert_eq!(
                (level.count_regions(Neighbours::Four), count_things(&level, "key")),
                (Ok(1), count_things(&bare, "key"))
            );
        }
    }
}

#[test]
fn rules_that_never_finish_are_stopped_but_can_be_given_steps() {
    let rules = "rules = [{ from = '.', to = '_' }, { from = '_', to = '.' }]";
    let recipe = after_art(&["...."], &format!("{{ use = 'rewrite', {rules} }}"));
    let refusal = Drunkard::new(6, 3).unwrap().run(&recipe, 1).unwrap_err();
    assert!(refusal.error == Error::EndlessRules && refusal.message().contains("give it `steps`"), "{refusal}");
    assert_eq!(count_in(&rewritten(&["...."], &format!("{rules}, steps = 399"), 1), '_') % 2, 1);
}

#[test]
fn plain_floor_matches_a_steps_floor_unless_the_rules_name_that() {
    let with_rules = |rules: &str| {
        let dig = "{ use = 'rewrite', name = 'dig', floor = 'sand', rules = [{ from = 'T', to = '.' }] }";
        let recipe = after_art(&["T.~"], &format!("{dig}, {{ use = 'rewrite', rules = [{rules}] }}"));
        picture(&recipe, &level_of(&recipe, 1))
    };
    assert_eq!(with_rules("{ from = '.', to = ',' }"), [",,~"]);
    assert_eq!(with_rules("{ from = '.', to = ',' }, { from = '_~', to = '~~' }"), ["_,~"]);
}

#[test]
fn furniture_is_never_all_that_closes_a_way_round_a_gate() {
    let stages =
        "{ use = 'accrete_rooms' }, { use = 'add_gates', count = 2, required = true }, { recipe = 'rooms/delve' },
        { use = 'rewrite', steps = 100, rules = [{ from = '.#', to = '..' }] }";
    let recipe = parsed(&format!("size = [40, 24]\nstage = [{stages}]"));
    for seed in 0..30 {
        let level = level_of(&recipe, seed);
        let is_open = |&tile: &u32| tile >= recipe.tile("floor").unwrap() && Some(tile) != recipe.tile("gate");
        let tiles = Vec::from_iter(level.tiles().iter().map(|tile| u32::from(is_open(tile))));
        let regions = count_regions(TileView::new(&tiles, 40, 24, 1).unwrap(), Neighbours::Eight).unwrap();
        assert!(regions >= 3, "seed {seed}");
    }
}
