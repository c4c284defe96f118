//! `imitate`, against a plain reading of its promises.

use super::{level_of, parsed};
use drunkard::{Drunkard, Error, Neighbours, Recipe, Rect, count_regions};
use std::collections::HashSet;

type Rows = Vec<Vec<char>>;

const ROOMS: &str = include_str!("../../benches/examples/rooms-with-doors.txt");
const CAVE: &str = include_str!("../../benches/examples/cave-open.txt");
const MAZE: &str = include_str!("../../benches/examples/maze-narrow.txt");
const WIDE_MAZE: &str = include_str!("../../benches/examples/maze-wide.txt");
const FOUR_CELLS: &str =
    "#########\n#...#...#\n#.......#\n#...#...#\n##.###.##\n#...#...#\n#.......#\n#...#...#\n#########";
const CHEQUERS: &str = ".#.#\n#.#.\n.#.#\n#.#.";
const WALKABLE: &str = ".+<>=\"";

fn recipe(before: &str, example: &str, options: &str) -> Recipe {
    parsed(&format!("tileset = 'common'\n{before}\n[[stage]]\nuse = 'imitate'\n{options}\nexample = {example:?}"))
}

fn rows_of(art: &str) -> Rows {
    art.lines().map(|line| line.chars().collect()).collect()
}

fn picture(level: &Drunkard, recipe: &Recipe) -> Rows {
    let rows = level.tiles().chunks(level.width() as usize);
    rows.map(|row| row.iter().map(|&tile| recipe.tiles()[tile as usize].symbol).collect()).collect()
}

fn window(rows: &Rows, x: i32, y: i32, side: i32) -> Rows {
    let tile = |x: i32, y: i32| *rows.get(y as usize).and_then(|row| row.get(x as usize)).unwrap_or(&'#');
    (y..y + side).map(|y| (x..x + side).map(|x| tile(x, y)).collect()).collect()
}

fn windows_of(example: &str, side: i32, turn: bool) -> HashSet<Rows> {
    let (mut rows, mut windows) = (rows_of(example), HashSet::new());
    for way in 0..if turn { 8 } else { 1 } {
        let around = Rect::new(-side, -side, rows[0].len() as u32 + side as u32, rows.len() as u32 + side as u32);
        windows.extend(around.points().map(|at| window(&rows, at.x, at.y, side)));
        rows = (0..rows[0].len()).map(|x| rows.iter().rev().map(|row| row[x]).collect()).collect();
        if way == 3 {
            rows.reverse();
        }
    }
    windows
}

fn open_share(rows: &Rows) -> f64 {
    rows.iter().flatten().filter(|&&tile| WALKABLE.contains(tile)).count() as f64 / (rows.len() * rows[0].len()) as f64
}

/// The corners of the result's windows that the example lacks.
fn broken(result: &Rows, known: &HashSet<Rows>, side: i32) -> Vec<(i32, i32)> {
    let corners = Rect::new(0, 0, result[0].len() as u32 + 1 - side as u32, result.len() as u32 + 1 - side as u32);
    corners.points().map(|at| (at.x, at.y)).filter(|&(x, y)| !known.contains(&window(result, x, y, side))).collect()
}

fn assert_promises(example: &str, side: i32, turn: bool, sizes: &[(u32, u32)]) {
    let recipe = recipe("", example, &format!("window = {side}\nturn = {turn}"));
    let known = windows_of(example, side, turn);
    let seeds = std::env::var("DRUNKARD_SEEDS").map_or(2, |seeds| seeds.parse().unwrap());
    for (seed, &(width, height)) in (0..seeds).flat_map(|seed| sizes.iter().map(move |size| (seed, size))) {
        let case = format!("seed {seed} at {width}x{height}, window {side}, turn {turn}, of\n{example}");
        let mut level = Drunkard::new(width, height).unwrap();
        level.run(&recipe, seed).unwrap_or_else(|error| panic!("{error}: {case}"));
        let result = picture(&level, &recipe);
        assert_eq!(broken(&result, &known, side), [], "{case}");
        assert_eq!(count_regions(level.view(), Neighbours::Four), Ok(1), "{case}");
        assert!((open_share(&result) - open_share(&rows_of(example))).abs() <= 0.1, "{case}");
        let inside = Rect::new(1, 1, width - 2, height - 2);
        let mut rim = Rect::new(0, 0, width, height).points().filter(|&at| !inside.contains(at));
        assert!(rim.all(|at| result[at.y as usize][at.x as usize] == '#'), "{case}");
        assert!(!result.iter().flatten().any(|tile| "<>".contains(*tile)), "{case}");
    }
}

#[test]
fn drawn_examples_give_one_walled_level_of_their_own_windows() {
    for example in [ROOMS, CAVE, MAZE, WIDE_MAZE, FOUR_CELLS] {
        assert_promises(example, 3, true, &[(80, 50), (41, 33), (120, 24)]);
    }
}

#[test]
fn so_do_levels_of_the_released_styles() {
    for style in ["cave", "walker", "scatter", "rooms", "bsp", "cellular", "maze", "mixed"] {
        let source = parsed(&format!("size = [37, 27]\nstage = [{{ use = 'generate', style = '{style}' }}]"));
        let rows = picture(&level_of(&source, 11), &source);
        let example: String = rows.iter().flat_map(|row| row.iter().chain(&['\n'])).collect();
        assert_promises(&example, 3, true, &[(64, 40)]);
    }
}

#[test]
fn other_windows_and_no_turning() {
    for (example, side, turn) in [(ROOMS, 2, true), (ROOMS, 4, true), (CAVE, 3, false), (MAZE, 3, false)] {
        assert_promises(example, side, turn, &[(60, 40)]);
    }
}

#[test]
fn any_tiles_will_do() {
    let wooded = CAVE.replace("##.", "#T.").replace(".....", ".\"\"\".");
    assert_promises(&wooded, 3, true, &[(60, 40)]);
    let recipe = recipe("", &wooded, "");
    let result = picture(&level_of(&recipe, 1), &recipe).concat();
    assert!(result.contains(&'T') && result.contains(&'"'));
}

#[test]
fn it_goes_round_a_locked_vault_and_joins_its_door() {
    let art = "#######\n#.~~~.#\n#.....#\n###+###";
    let vault = format!("[[stage]]\nuse = 'stamp_vault'\nlock = true\nat = [30, 20]\nart = {art:?}");
    for example in [ROOMS, CAVE, MAZE, WIDE_MAZE] {
        let recipe = recipe(&vault, example, "");
        for level in (0..5).map(|seed| level_of(&recipe, seed)) {
            let result = picture(&level, &recipe);
            assert_eq!(result[20..24].iter().map(|row| row[30..37].to_vec()).collect::<Rows>(), rows_of(art));
            assert_eq!(count_regions(level.view(), Neighbours::Four), Ok(1));
            let takes_in_vault = |&(x, y): &(i32, i32)| (28..37).contains(&x) && (18..24).contains(&y);
            assert!(broken(&result, &windows_of(example, 3, true), 3).iter().all(takes_in_vault));
        }
    }
}

#[test]
fn it_fills_only_its_area_and_joins_what_is_beside_that() {
    let cave = "[[stage]]\nuse = 'carve_cave'\nopen_share = 0.6";
    for seed in 0..8 {
        let alone = parsed(&format!("tileset = 'common'\n{cave}"));
        let recipe = recipe(cave, ROOMS, "area = [40, 1, 39, 48]");
        let level = level_of(&recipe, seed);
        let (before, after) = (picture(&level_of(&alone, seed), &alone), picture(&level, &recipe));
        assert!(before.iter().zip(&after).all(|(before, after)| before[..40] == after[..40]));
        assert!(broken(&after, &windows_of(ROOMS, 3, true), 3).iter().all(|&(x, _)| x < 40));
        assert_eq!(count_regions(level.view(), Neighbours::Four), Ok(1), "seed {seed}");
    }
}

#[test]
fn districts_are_one_region_after_connect() {
    let district = format!("{{ use = 'imitate', districts = [16, 16], example = {CAVE:?} }}");
    let recipe = parsed(&format!("size = [64, 40]\nstage = [{district}, {{ use = 'connect' }}]"));
    for level in (0..4).map(|seed| level_of(&recipe, seed)) {
        assert_eq!(count_regions(level.view(), Neighbours::Four), Ok(1));
    }
}

#[test]
fn it_goes_round_a_locked_graph_with_a_gate() {
    let graph = "[[stage]]\nuse = 'arrange_rooms'\narea = [1, 1, 30, 20]\n\
        rooms = [{ name = 'hall', size = [5, 5] }, { name = 'crypt', size = [5, 5], stairs = 'down' }]\n\
        links = [{ rooms = ['hall', 'crypt'], kind = 'gate', key = 'hall' }]\n";
    let over_it = Drunkard::new(80, 50).unwrap().run(&recipe(&format!("require.attempts = 2\n{graph}"), CAVE, ""), 1);
    assert!(over_it.unwrap_err().to_string().contains("a way round a gate"));

    let locked = format!("{graph}[[stage]]\nuse = 'lock'\narea = [1, 1, 30, 20]");
    let alone = level_of(&parsed(&format!("tileset = 'common'\n{graph}")), 1);
    let round_it = level_of(&recipe(&locked, CAVE, ""), 1);
    assert!(Rect::new(1, 1, 30, 20).points().all(|at| round_it.tile(at) == alone.tile(at)));
}

#[test]
fn it_keeps_stairs_and_things_that_are_there() {
    let recipe = recipe("[[stage]]\nuse = 'generate'\n[[stage]]\nuse = 'add_things'\ncount = 9", CAVE, "");
    let level = level_of(&recipe, 3);
    assert!(level.stairs().is_some_and(|stairs| stairs.distance > 0));
    assert_eq!(level.things().filter(|thing| level.view().is_walkable(thing.at)).count(), 9);
    assert_eq!(count_regions(level.view(), Neighbours::Four), Ok(1));
}

#[test]
fn an_example_that_cannot_work_says_why() {
    let tile = |place: u32| b"#.~T+="[drunkard::derive_seed(1, place) as usize % 6] as char;
    let noise: String = (0..41 * 40).map(|place| if place % 41 == 40 { '\n' } else { tile(place) }).collect();
    for (example, error) in
        [("###\n#~#", Error::ExampleSolid), (CHEQUERS, Error::ExampleApart), (&noise, Error::ExampleSize)]
    {
        let mut level = Drunkard::new(40, 30).unwrap();
        assert_eq!(level.run(&recipe("", example, ""), 1).unwrap_err().error, error);
        assert!(level.tiles().iter().all(|&tile| tile == 0));
    }
    let apart = level_of(&recipe("", CHEQUERS, "connected = false"), 1);
    assert!(count_regions(apart.view(), Neighbours::Four).unwrap() > 100);
}

#[test]
fn spaces_with_no_doorways_do_not_become_one_empty_room() {
    let row = "..........#...........\n";
    let example = format!("{}{}\n{}", row.repeat(5), "#".repeat(22), row.repeat(5));
    for seed in 0..4 {
        let outcome = Drunkard::new(60, 20).unwrap().run(&recipe("", &example, ""), seed);
        assert_eq!(outcome.unwrap_err().error, Error::ExampleApart);
    }
}

#[test]
fn an_example_that_takes_too_much_work_is_given_up_on() {
    let winding = recipe("", include_str!("../../benches/examples/cave-winding.txt"), "window = 4");
    assert_eq!(Drunkard::new(80, 50).unwrap().run(&winding, 1).unwrap_err().error, Error::ExampleWork);
}

#[test]
fn more_effort_finishes_what_the_limit_refused() {
    let mut open = recipe("", include_str!("../../benches/examples/rooms-with-doors.txt"), "window = 5");
    assert_eq!(Drunkard::new(80, 50).unwrap().run(&open, 3).unwrap_err().error, Error::ExampleWork);
    open.set("imitate.effort", "100").unwrap();
    assert_eq!(count_regions(level_of(&open, 3).view(), Neighbours::Four), Ok(1));
}

#[test]
fn rooms_that_it_draws_over_leave_the_lists() {
    // With stairs, a level whose halves end up apart would be drawn again, from other rooms.
    let rooms = "[[stage]]\nuse = 'generate'\nstyle = 'mixed'\nstairs = false";
    let right_half = Rect::new(40, 1, 39, 48);
    for seed in 0..4 {
        let all_over = level_of(&recipe(rooms, CAVE, ""), seed);
        assert_eq!((all_over.rooms().len(), all_over.links().len(), all_over.doors().len()), (0, 0, 0));

        let before = level_of(&parsed(&format!("tileset = 'common'\n{rooms}")), seed);
        let after = level_of(&recipe(rooms, CAVE, "area = [40, 1, 39, 48]"), seed);
        let spared = before.rooms().iter().filter(|room| !right_half.points().any(|at| room.contains(at)));
        assert_eq!(after.rooms(), Vec::from_iter(spared.copied()));
        let count = after.rooms().len() as u32;
        assert!(after.links().iter().all(|link| link.from.max(link.to) < count));
        assert!(after.doors().iter().all(|door| door.room < count));

        let locked = format!("{rooms}\n[[stage]]\nuse = 'lock'\narea = [1, 1, 40, 48]");
        let kept = level_of(&recipe(&locked, CAVE, "connected = false"), seed);
        assert!(after.rooms().iter().all(|room| kept.rooms().contains(room)));
    }
}
