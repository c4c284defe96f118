//! What follows when a stage places fewer than its `count`.

use super::{after_dungeon, count_things, level, level_of, parsed, rooms_of};
use drunkard::*;

fn notes(level: &Drunkard) -> String {
    level.details().unwrap().notes().unwrap().to_string()
}

fn crowd(options: &str) -> String {
    format!(
        "size = [20, 12]\nstage = [{{ use = 'carve_bsp' }}, {{ use = 'add_things', name = 'rats', kind = 'rat', {options} }}]"
    )
}

#[test]
fn a_written_count_that_falls_short_leaves_a_note() {
    let short = level(&crowd("count = 500"), 1);
    let placed = count_things(&short, "rat");
    assert_eq!(
        notes(&short),
        format!(r#"["\u0022rats\u0022 placed {placed} of 500: it found no place for the rest"]"#)
    );
    for options in ["count = 2", "count = 500, every = 1", "every = 1"] {
        assert_eq!(notes(&level(&crowd(options), 1)), "[]", "{options}");
    }
}

#[test]
fn a_required_count_that_cannot_be_met_fails_by_name() {
    let fault = Drunkard::new(20, 12).unwrap().run(&parsed(&crowd("count = 500, required = true")), 1).unwrap_err();
    assert!(fault.error == Error::Unmet && fault.message().contains("\"rats\""), "{fault}");
}

#[test]
fn a_level_is_drawn_again_if_a_stage_placed_nothing() {
    let text = "stage = [{ use = 'accrete_rooms' },
        { use = 'add_things', kind = 'relic', count = 1, where = { room_size = [60, 75], ways_in = [1, 1] } }]";
    let misses = |recipe: &Recipe| (0..60).filter(|&seed| count_things(&level_of(recipe, seed), "relic") == 0).count();
    let mut recipe = parsed(text);
    let with_more_attempts = misses(&recipe);
    recipe.set("require.attempts", "1").unwrap();
    let with_one_attempt = misses(&recipe);
    assert!(
        with_one_attempt > 10 && with_more_attempts < with_one_attempt / 4,
        "{with_one_attempt} {with_more_attempts}"
    );
}

#[test]
fn the_first_attempt_stands_if_none_does_better() {
    let dungeon = level_of(&Recipe::built_in("dungeon").unwrap(), 5);
    for (aim, cause) in [
        ("room_size = 3000", "it found no place"),
        ("tag = 'shop'", r"no room has the tag \u0022shop"),
        ("room_name = 'inn'", "the level has no room of that name"),
        ("behind_a_gate = true", "the level has no gate"),
        ("tile = 'lava'", "the level has no such tile"),
    ] {
        let shop = "{ use = 'tag_rooms', tag = 'shop', when = { depth = 99 } }";
        let recipe = after_dungeon(&format!("{shop}, {{ use = 'add_things', count = 1, where = {{ {aim} }} }}"));
        let level = level_of(&recipe, 5);
        assert_eq!(level.tiles(), dungeon.tiles());
        assert!(notes(&level).contains(cause), "{}", notes(&level));
    }
}

#[test]
fn require_counts_things_by_kind_and_rooms_by_tag() {
    let text = "require = { things = { rat = [4, 4] }, rooms = { shrine = 2 } }
        stage = [{ use = 'carve_bsp' }, { use = 'tag_rooms', tag = ['shrine', 'armoury'], count = 3 },
            { use = 'add_things', kind = ['rat', 'bat'], count = 8 }]";
    for seed in 0..10 {
        let level = level(text, seed);
        assert_eq!(count_things(&level, "rat"), 4);
        assert!(rooms_of(&level).list.iter().filter(|room| room.has_tag("shrine")).count() >= 2);
    }
}

#[test]
fn what_is_required_is_still_there_when_the_level_is_finished() {
    let with_last = |last: &str| {
        parsed(&format!(
            "stage = [{{ use = 'carve_noise', open_share = 0.3 }},
             {{ use = 'tag_rooms', tag = 'shop', required = true }}, {{ use = '{last}' }}]"
        ))
    };
    for seed in 0..40 {
        let rooms = rooms_of(&level_of(&with_last("keep_largest_region"), seed));
        assert!(rooms.list.iter().any(|room| room.has_tag("shop") && room.size > 0), "seed {seed}");
    }
    let things = "stage = [{ use = 'carve_bsp' }, { use = 'add_things', required = true }, { use = 'generate' }]";
    for recipe in [with_last("generate"), parsed(things)] {
        let fault = Drunkard::new(80, 50).unwrap().run(&recipe, 1).unwrap_err();
        assert!(fault.message().contains("a later stage removed what it placed"), "{fault}");
    }
}
