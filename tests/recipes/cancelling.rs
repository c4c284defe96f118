use super::common::{blank, points};
use super::{level_of, parsed};
use drunkard::*;
use std::sync::atomic::{AtomicU32, Ordering};

/// Says to stop from its `last` answer on.
fn run_until_asked(level: &mut Drunkard, recipe: &Recipe, last: u32) -> Option<Error> {
    let asked = AtomicU32::new(0);
    let outcome = level.run_cancellable(recipe, 1, || asked.fetch_add(1, Ordering::Relaxed) + 1 >= last);
    assert!(asked.into_inner() <= last, "it went on after being told to stop");
    outcome.err().map(|fault| fault.error)
}

/// With tiles opened out of order, one closed again, and some marks that are not flushed.
fn carved_by_hand(side: u32) -> Drunkard<'static> {
    let mut map = blank(side, side, 5);
    for x in [9, 3, 7, 5] {
        map.mark(Point::new(x, 4), 1);
    }
    map.flush_marks();
    map.mark(Point::new(7, 4), 0);
    map.mark(Point::new(8, 8), 2);
    map.mark(Point::new(2, 8), 2);
    map
}

#[test]
fn a_cancelled_run_leaves_the_handle_as_it_was() {
    let endless = parsed(
        "stage = [{ use = 'accrete_rooms' }, { use = 'pick_spawns' }]\nrequire = { rooms = 99999, attempts = 1000 }",
    );
    for last in [1, 2, 3] {
        let (mut level, mut twin) = (carved_by_hand(64), carved_by_hand(64));
        assert_eq!(run_until_asked(&mut level, &endless, last), Some(Error::Cancelled));
        assert!(level.tiles() == twin.tiles() && level.rooms().is_empty() && level.things().len() == 0);
        assert!(points(&level).into_iter().all(|at| level.is_marked(at) == twin.is_marked(at)));
        let picks = |map: &mut Drunkard| {
            map.flush_marks();
            Vec::from_iter((0..20).map(|_| map.random_point(Place::Opened)))
        };
        assert_eq!(picks(&mut level), picks(&mut twin));
    }
}

#[test]
fn one_long_stage_is_stopped_in_the_middle() {
    let example = include_str!("../../benches/examples/cave-winding.txt");
    let imitate = format!("'imitate', window = 4, area = [1, 1, 78, 48], example = {example:?}");
    for (side, stage) in [
        (80, "'carve_walker', steps = 268435456"),
        (80, &imitate),
        (400, "'aggregate', spacing = 6"),
        (300, "'add_terrain', tile = 'water', shape = 'river', count = 1000"),
        (2000, "'carve_cells'"),
    ] {
        // The runner itself asks only twice: before the stage and after it.
        let recipe = parsed(&format!("tileset = 'common'\nstage = [{{ use = {stage} }}]"));
        assert_eq!(run_until_asked(&mut blank(side, side, 1), &recipe, 3), Some(Error::Cancelled), "{stage}");
    }
}

#[test]
fn asking_makes_no_difference_to_the_level() {
    let mut recipe = Recipe::built_in("caverns").unwrap();
    recipe.set("size", "[300, 300]").unwrap();
    let mut level = blank(300, 300, 1);
    assert_eq!(run_until_asked(&mut level, &recipe, u32::MAX), None);
    assert!(level.tiles() == level_of(&recipe, 1).tiles());
}
