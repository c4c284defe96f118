//! Recipes whose later stages may undo their earlier ones, and those whose designers mean what only looks like that.

use crate::case::level_of;
use crate::level::{Level, Tile};
use crate::promises::{Broken, broken, steps_to_nearest};
use crate::sweeps::seeds;
use drunkard::{CustomStage, Error, Recipe};

const ROOMS: &str = "{ use = 'accrete_rooms' }";
const GATES: &str = "{ use = 'add_gates', count = 2 }";
const BLOCK: &str = r"'''
###########
#.........#
#.........#
#..........
#.........#
#.........#
###########'''";

fn recipe(stages: &str) -> Recipe {
    Recipe::parse(&format!("tileset = 'common'\nstage = [{stages}]")).unwrap_or_else(|fault| panic!("{fault}"))
}

/// Every seed must give one.
fn levels(recipe: Recipe) -> impl Iterator<Item = Level> {
    (0..4 * seeds()).map(move |seed| {
        let level = level_of(&recipe, (80, 50), seed);
        level.unwrap_or_else(|fault| panic!("seed {seed}: {fault}\n{}", recipe.text())).walled()
    })
}

fn refusal(recipe: &Recipe) -> String {
    let fault = level_of(recipe, (80, 50), 1).err().expect("a refusal");
    assert_eq!(fault.error, Error::Unmet);
    fault.message().split_once("no level could be made: ").unwrap().1.to_owned()
}

fn count_things(level: &Level, kind: &str) -> usize {
    level.things.iter().filter(|thing| thing.kind == kind).count()
}

#[test]
fn an_attempt_that_a_later_stage_spoils_is_drawn_again() {
    let vault = format!("use = 'stamp_vault', art = {BLOCK}");
    for stages in [
        format!("{ROOMS}, {GATES}, {{ use = 'roughen_edges' }}, {{ use = 'connect' }}"),
        format!("{ROOMS}, {GATES}, {{ use = 'add_room', bounds = [30, 18, 16, 12] }}"),
        format!("{ROOMS}, {{ use = 'add_secret_doors', count = 3 }}, {{ {vault} }}, {{ use = 'connect' }}"),
        format!("{ROOMS}, {GATES}, {{ {vault}, at = [4, 4] }}"),
    ] {
        levels(recipe(&stages)).for_each(|level| assert_eq!(broken(&level, |_| true), None, "{stages}"));
    }
}

#[test]
fn gates_bar_a_walker_who_takes_diagonal_steps_even_in_one_attempt() {
    let mut cave = recipe("{ use = 'carve_cave', brush = 'dot' }, { use = 'add_gates', count = 6 }");
    cave.set("require.attempts", "1").unwrap();
    let made: Vec<_> = (0..4 * seeds()).filter_map(|seed| level_of(&cave, (80, 50), seed).ok()).collect();
    assert!(made.len() as u64 > 3 * seeds(), "only {} levels", made.len());
    assert!(made.iter().map(|level| count_things(level, "key")).sum::<usize>() > made.len());
    made.iter().for_each(|level| assert_eq!(broken(level, |_| true), None));
}

#[test]
fn a_vaults_stairs_replace_those_of_an_earlier_stairs_stage() {
    let vault = r"{ use = 'add_vaults', vaults = [{ art = '''
#####
#>z..
#####''', things = { z = 'doormat' } }] }";
    for stairs in ["add_stairs", "place_stairs", "add_secret_doors"] {
        let rooms = "{ use = 'place_rooms', count = 6 }, { use = 'link_rooms' }";
        for level in levels(recipe(&format!("{rooms}, {{ use = '{stairs}' }}, {vault}"))) {
            assert_eq!(broken(&level, |_| true), None);
            let doormat = level.things.iter().find(|thing| thing.kind == "doormat").unwrap().at;
            assert!(level.four(doormat).contains(&level.all(Tile::Down)[0]));
        }
    }
}

#[test]
fn things_keep_their_distance_from_stairs_that_come_or_move_later() {
    let rats = "{ use = 'add_things', kind = 'rat', count = 40, from_start = 15 }";
    for stages in [
        format!("{ROOMS}, {rats}, {{ use = 'add_stairs' }}"),
        format!("{ROOMS}, {{ use = 'add_stairs' }}, {rats}, {{ use = 'place_stairs' }}"),
        format!("{ROOMS}, {{ use = 'add_stairs' }}, {rats}, {{ use = 'add_loops', detour = 8 }}"),
    ] {
        for level in levels(recipe(&stages)) {
            assert!(count_things(&level, "rat") == 40 && steps_to_nearest(&level, "rat") >= Some(15), "{stages}");
        }
    }
}

#[test]
fn a_cave_grows_from_the_floor_even_across_a_river() {
    let river = "{ use = 'add_terrain', tile = 'water', shape = 'river' }";
    for level in levels(recipe(&format!(
        "{{ use = 'place_rooms' }}, {{ use = 'link_rooms' }}, {river}, {{ use = 'carve_cave' }}"
    ))) {
        let floor = level.regions(Level::four, |at| level.walkable(at));
        assert_eq!(floor.len(), 1);
        assert!(floor[0].len() > 78 * 48 * 38 / 100, "only {} tiles are open", floor[0].len());
    }
}

#[test]
fn stairs_keep_to_this_side_of_secret_doors_that_were_there() {
    let across =
        format!("{{ use = 'stamp_vault', at = [40, 1], art = '''{}S\n{}''' }}", "#\n".repeat(20), "#\n".repeat(27));
    let mut halves = recipe(&format!("{{ use = 'add_room' }}, {across}, {{ use = 'add_stairs' }}"));
    halves.set("require.attempts", "1").unwrap();
    levels(halves).for_each(|level| assert_eq!(broken(&level, |_| true), None));
}

#[test]
fn the_refusal_names_the_stage_at_fault_and_where_it_belongs() {
    let gates = "{ name = 'locks', use = 'add_gates', count = 2 }";
    for (stages, expected) in [
        (
            format!(
                "{ROOMS}, {gates}, {{ use = 'add_doors' }}, {{ name = 'hall', use = 'add_room' }}, {{ use = 'pick_spawns' }}"
            ),
            r#"in 100 of 100 attempts, there was a way round a gate after "hall" ran; move it before "locks""#,
        ),
        (
            format!("{ROOMS}, {{ use = 'add_stairs' }}, {{ use = 'fill_small_regions', min_size = 9999 }}"),
            r#"in 100 of 100 attempts, the up or the down stairs were gone after "fill_small_regions" ran; move it before "add_stairs""#,
        ),
        (
            "{ use = 'place_rooms' }, { use = 'add_stairs' }".into(),
            r#""add_stairs" failed in 100 of 100 attempts: the rooms are not joined; add link_rooms or connect before it"#,
        ),
    ] {
        assert_eq!(refusal(&recipe(&stages)), expected);
    }
}

#[test]
fn a_games_own_stage_is_checked_too() {
    let flood = CustomStage::new("flood", |canvas, call| {
        let (water, down) = (call.tile("water")?, canvas.stairs().ok_or(Error::NoFloor)?.down);
        let mut ring = call.area().points().filter(|at| (at.x - down.x).abs().max((at.y - down.y).abs()) == 1);
        ring.try_for_each(|at| canvas.set_tile(at, water))
    });
    let text = format!("tileset = 'common'\nstage = [{ROOMS}, {{ use = 'add_stairs' }}, {{ use = 'flood' }}]");
    let message = refusal(&Recipe::parse_with(&text, &[flood]).unwrap());
    assert!(
        message.contains("the way down was cut off") && message.contains(r#""flood" ran; move it before "add_stairs""#)
    );
}

#[test]
fn stairs_that_were_placed_by_diagonal_steps_may_need_them() {
    let slope = "{ use = 'stamp_vault', at = [5, 5], art = '''\n..####\n##.###\n###...''' }";
    let stages = format!("{slope}, {{ use = 'place_stairs', neighbours = 8 }}");
    levels(recipe(&stages)).for_each(|level| assert_eq!(broken(&level, |_| true), Some(Broken::NoWayDown)));
}

#[test]
fn what_a_designer_drew_stays() {
    let graph = |links: &str| {
        format!(
            "{{ use = 'arrange_rooms', links = [{links}], rooms = [{{ name = 'a', size = [6, 6], stairs = 'up' }}, \
            {{ name = 'b', size = [6, 6] }}, {{ name = 'c', size = [6, 6], stairs = 'down' }}] }}"
        )
    };
    let vault = |art: &str| format!("{{ use = 'add_vaults', vaults = [{{ art = '''\n####\n{art}\n####''' }}] }}");
    let finished = format!("{ROOMS}, {{ use = 'connect' }}, {{ use = 'add_stairs' }}");
    for (stages, oddity) in [
        (graph("['a', 'b'], ['b', 'c'], { rooms = ['a', 'c'], kind = 'gate', key = 'a' }"), Broken::UselessGate),
        (graph("['a', 'b'], { rooms = ['b', 'c'], kind = 'secret_door' }"), Broken::NoWayDown),
        (format!("{}, {finished}", vault("#>.S")), Broken::NoWayDown),
        (format!("{}, {finished}", vault("#>.G")), Broken::NoWayDown),
        (format!("{}, {finished}", vault("#>>.")), Broken::StairCount),
        ("{ use = 'stamp_vault', art = '<.#.>' }".into(), Broken::NoWayDown),
    ] {
        levels(recipe(&stages))
            .take(5)
            .for_each(|level| assert_eq!(broken(&level, |_| true), Some(oddity), "{stages}"));
    }
}

#[test]
fn drawn_stairs_that_were_joined_stay_joined() {
    let stages = "{ use = 'stamp_vault', at = [5, 5], art = '<...>' }, { name = 'plug', use = 'stamp_vault', at = [7, 5], art = '#' }";
    assert!(
        refusal(&recipe(stages))
            .ends_with(r#"after "plug" ran; move it before "stamp_vault", or follow it with connect"#)
    );
}
