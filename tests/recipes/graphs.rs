//! `arrange_rooms` makes exactly the graph that it is given.

use super::graph_tiles::ways_between_rooms;
use super::{count_things, level, level_of, parsed};
use drunkard::{Drunkard, Error, Link, Point, Recipe, Rect, derive_seed};
use std::collections::BTreeSet;

/// Rooms are numbered from 0, and each link has the lower first.
type Links = Vec<(usize, usize)>;

/// Numbers for making graphs.
struct Draws(u32);

impl Draws {
    fn below(&mut self, count: usize) -> usize {
        self.0 += 1;
        derive_seed(7, self.0) as usize % count
    }
}

fn grid(width: usize, height: usize) -> Links {
    let across = (0..width * height).filter(|room| (room + 1) % width != 0).map(|room| (room, room + 1));
    across.chain((width..width * height).map(|room| (room - width, room))).collect()
}

fn triangulated_grid(width: usize, height: usize, draws: &mut Draws) -> Links {
    let squares = (0..width * (height - 1)).filter(|room| (room + 1) % width != 0);
    let diagonals = squares.map(|room| [(room, room + width + 1), (room + 1, room + width)][draws.below(2)]);
    grid(width, height).into_iter().chain(diagonals).collect()
}

fn star(spokes: usize) -> Links {
    (1..=spokes).map(|room| (0, room)).collect()
}

fn wheel(spokes: usize) -> Links {
    star(spokes).into_iter().chain((1..spokes).map(|room| (room, room + 1))).chain([(1, spokes)]).collect()
}

/// Each new room goes in a triangle of earlier ones. No link can be added to it.
fn stacked_triangles(rooms: usize, draws: &mut Draws) -> Links {
    let (mut links, mut faces) = (vec![(0, 1), (1, 2), (0, 2)], vec![[0, 1, 2]]);
    for room in 3..rooms {
        let [a, b, c] = faces.swap_remove(draws.below(faces.len()));
        links.extend([(a, room), (b, room), (c, room)]);
        faces.extend([[a, b, room], [b, c, room], [a, c, room]]);
    }
    links
}

/// A random spanning tree of a graph, and about one in `one_in` of its other links, in a random order.
fn thinned(mut links: Links, one_in: usize, draws: &mut Draws) -> Links {
    let (mut groups, mut kept) = (Vec::from_iter(0..count_rooms(&links)), Vec::new());
    while !links.is_empty() {
        let (a, b) = links.swap_remove(draws.below(links.len()));
        let (first, second) = (groups[a], groups[b]);
        if first != second || draws.below(one_in) == 0 {
            groups.iter_mut().filter(|group| **group == first).for_each(|group| *group = second);
            kept.push((a, b));
        }
    }
    kept
}

fn count_rooms(links: &Links) -> usize {
    links.iter().map(|link| link.1 + 1).max().unwrap_or(1)
}

/// Rooms are large enough for their links, with any body up to `body`.
fn text_of(links: &Links, [width, height]: [u32; 2], body: usize) -> String {
    let room = |room: usize| {
        let degree = links.iter().filter(|link| link.0 == room || link.1 == room).count();
        let side = (degree * (body + 1) / 3 + body).max(4);
        format!("{{ name = 'r{room}', size = [[{}, {}], [{side}, {}]] }}", side + 1, side + 5, side + 3)
    };
    let rooms = Vec::from_iter((0..count_rooms(links)).map(room)).join(", ");
    let links = Vec::from_iter(links.iter().map(|(a, b)| format!("['r{a}', 'r{b}']"))).join(", ");
    format!(
        "size = [{width}, {height}]\nbody = {body}\n[[stage]]\nuse = 'arrange_rooms'\nrooms = [{rooms}]\nlinks = [{links}]\n"
    )
}

/// Returns the mean tiles in a link.
fn check_exact(level: &Drunkard, links: &Links, body: usize) -> f64 {
    let ways = ways_between_rooms(level, body as i32);
    assert_eq!(BTreeSet::from_iter(ways.keys()), BTreeSet::from_iter(links));
    let listed = links.iter().map(|&(from, to)| Link { from: from as u32, to: to as u32 });
    assert_eq!(level.links(), Vec::from_iter(listed));
    ways.values().map(Vec::len).sum::<usize>() as f64 / links.len().max(1) as f64
}

fn room_named(level: &Drunkard, name: &str) -> Rect {
    level.rooms()[(0..level.rooms().len()).find(|&room| level.room_name(room) == Some(name)).unwrap()].bounds
}

#[test]
fn families_are_exact_and_compact() {
    let draws = &mut Draws(0);
    let nested = (0..12).map(|room| if room % 3 == 2 { (room - 2, room) } else { (room, room + 1) });
    // Each with its map, and the most that a link's mean length may be.
    let families = [
        ("one room", vec![], [12, 10], 0.0),
        ("two rooms", star(1), [30, 12], 3.0),
        ("chain", grid(40, 1), [90, 60], 5.0),
        ("ring", [grid(20, 1), vec![(0, 19)]].concat(), [80, 50], 5.0),
        ("ladder", grid(12, 2), [100, 60], 6.0),
        ("5x5", grid(5, 5), [70, 60], 4.0),
        ("10x10", grid(10, 10), [130, 120], 4.0),
        ("K4", wheel(3), [40, 30], 9.0),
        ("wheel", wheel(8), [60, 50], 6.0),
        ("large wheel", wheel(20), [120, 100], 12.0),
        ("hub", star(24), [100, 80], 16.0),
        ("two hubs", (2..10).flat_map(|room| [(0, room), (1, room)]).collect(), [120, 120], 40.0),
        ("nested", nested.chain((0..9).map(|room| (room, room + 3))).collect(), [120, 120], 40.0),
        ("mesh", triangulated_grid(6, 6, draws), [120, 100], 7.0),
        ("stacked", stacked_triangles(20, draws), [160, 160], 40.0),
        ("200 rooms", thinned(triangulated_grid(20, 10, draws), 12, draws), [220, 160], 7.0),
    ];
    let mut too_long = Vec::new();
    for (name, links, size, longest) in families {
        let recipe = parsed(&text_of(&links, size, 1));
        // One seed in a hundred has far longer links than the rest, so the seeds are judged together.
        let lengths = [0, 1].map(|seed| check_exact(&level_of(&recipe, seed), &links, 1));
        let length = lengths.iter().sum::<f64>() / lengths.len() as f64;
        too_long.extend((length > longest).then_some((name, length)));
    }
    assert_eq!(too_long, []);
}

#[test]
fn random_planar_graphs_are_exact_for_any_body() {
    let draws = &mut Draws(0);
    for seed in 0..48 {
        let whole = match seed % 3 {
            0 => stacked_triangles(4 + draws.below(12), draws),
            _ => triangulated_grid(2 + draws.below(5), 2 + draws.below(4), draws),
        };
        let (links, body) = (thinned(whole, 1 + draws.below(6), draws), [1, 1, 1, 1, 2, 2, 3, 4][seed as usize % 8]);
        let level = level(&text_of(&links, [60 + 70 * body as u32; 2], body), seed);
        check_exact(&level, &links, body);
        assert_eq!(level.survey(None).unwrap().flaws.diagonal_gaps, 0, "seed {seed}");
    }
}

#[test]
fn one_link_too_many_is_refused_wherever_it_is() {
    let draws = &mut Draws(0);
    for _ in 0..30 {
        let mut links = stacked_triangles(5 + draws.below(20), draws);
        let rooms = count_rooms(&links);
        let missing = (0..rooms).flat_map(|b| (0..b).map(move |a| (a, b))).filter(|link| !links.contains(link));
        let missing = Vec::from_iter(missing);
        links.push(missing[draws.below(missing.len())]);
        // A room in each link hides it from a count of the links.
        let split = links.iter().zip(rooms..).flat_map(|(&(a, b), middle)| [(a, middle), (b, middle)]).collect();
        for links in [links, split] {
            let error = Recipe::parse(&text_of(&thinned(links, 1, draws), [80, 50], 1)).unwrap_err();
            assert!(error.message().contains("not planar"), "{error}");
        }
    }
}

#[test]
fn levels_differ_and_fill_their_box() {
    let links = thinned(triangulated_grid(5, 3, &mut Draws(0)), 6, &mut Draws(0));
    let recipe = parsed(&text_of(&links, [80, 50], 1));
    let levels = Vec::from_iter((0..30).map(|seed| level_of(&recipe, seed)));
    assert_eq!(BTreeSet::from_iter(levels.iter().map(Drunkard::tiles)).len(), levels.len());
    let filled = levels.iter().map(|level| {
        let open = Vec::from_iter(level.view().whole().points().filter(|&at| level.view().is_walkable(at)));
        let span = |along: fn(&Point) -> i32| {
            open.iter().map(along).max().unwrap() - open.iter().map(along).min().unwrap() + 1
        };
        open.len() as f64 / f64::from(span(|at| at.x) * span(|at| at.y))
    });
    let mean = filled.sum::<f64>() / levels.len() as f64;
    assert!(mean > 0.33, "{mean}");
}

const TEMPLE: &str = include_str!("../pinned/graph.toml");

#[test]
fn links_are_of_their_kinds_and_rooms_hold_what_they_should() {
    let mut recipe = parsed(TEMPLE);
    for (seed, body) in (0..20).zip([1, 2].into_iter().cycle()) {
        recipe.set_number("body", body.into()).unwrap();
        let level = level_of(&recipe, seed);
        let ways = ways_between_rooms(&level, body);
        assert_eq!(Vec::from_iter(ways.keys().copied()), [(0, 1), (0, 2), (1, 2), (1, 3), (2, 4), (3, 5)]);
        for (link, kind) in [((0, 1), "door"), ((1, 3), "gate"), ((2, 4), "secret_door"), ((0, 2), "floor")] {
            let tiles = ways[&link].iter().map(|&at| level.view().get(at)).filter(|&tile| tile != recipe.tile("floor"));
            assert_eq!(Vec::from_iter(tiles), vec![recipe.tile(kind); if kind == "floor" { 0 } else { body as usize }]);
        }
        assert_eq!(level.doors().len(), body as usize);

        let thing = |kind| level.things().find(|thing| thing.kind == kind).unwrap();
        let stairs = level.stairs().unwrap();
        let held =
            [("porch", stairs.up), ("crypt", stairs.down), ("cells", thing("key").at), ("shrine", thing("altar").at)];
        assert!(held.iter().all(|&(room, at)| room_named(&level, room).contains(at)), "seed {seed}");
        assert_eq!(thing("key").id, thing("gate").id);
        assert!((2..=4).contains(&count_things(&level, "rat")));
        let survey = level.survey(Some(&recipe)).unwrap();
        assert_eq!((survey.keys_needed, survey.flaws.unsolvable, survey.flaws.misplaced_things), (1, 0, 0));

        // The shrine's only door spots are in the middle of its sides.
        let shrine = room_named(&level, "shrine");
        let is_beside = |at: &&Point| Rect::new(shrine.x - 1, shrine.y - 1, 8, 8).contains(**at);
        for at in ways[&(1, 3)].iter().chain(&ways[&(3, 5)]).filter(is_beside) {
            assert!((2..4).contains(&(at.x - shrine.x)) || (2..4).contains(&(at.y - shrine.y)), "seed {seed}");
        }
    }
}

#[test]
fn a_door_spot_may_be_in_a_recess() {
    let art = "'''\n#######\n#.....#\n#.#+#.#\n#.# #.#\n#.# #.#\n### ###\n'''";
    let text = format!(
        "[[stage]]\nuse = 'arrange_rooms'\nturn = false\nlinks = [{{ rooms = ['arch', 'hall'], kind = 'door' }}]\n\
        rooms = [{{ name = 'arch', art = {art} }}, {{ name = 'hall', size = [5, 5] }}]"
    );
    for level in (0..5).map(|seed| level(&text, seed)) {
        let arch = room_named(&level, "arch");
        assert_eq!(level.doors()[0].at, Point::new(arch.x + 2, arch.y + 1));
        assert_eq!(ways_between_rooms(&level, 1).len(), 1);
    }
}

#[test]
fn the_up_stairs_are_where_the_recipe_says() {
    let links = [grid(3, 2), vec![(5, 6), (6, 7), (2, 8)]].concat();
    let mut recipe = parsed(&text_of(&links, [70, 40], 1));
    for (seed, (x, y)) in (0..).zip([(1, 1), (68, 38), (1, 20), (35, 1), (35, 20), (66, 3)]) {
        recipe.set("up", &format!("[{x}, {y}]")).unwrap();
        let level = level_of(&recipe, seed);
        check_exact(&level, &links, 1);
        assert_eq!(level.stairs().unwrap().up, Point::new(x, y));
        assert!(room_named(&level, "r0").contains(Point::new(x, y)));
    }
}

#[test]
fn it_keeps_to_its_area_and_off_locks_and_earlier_floor() {
    let links = grid(4, 3);
    let earlier = "[[stage]]\nuse = 'lock'\narea = [40, 20, 9, 9]\n\
        [[stage]]\nuse = 'stamp_vault'\nat = [60, 30]\nart = '.......'\n[[stage]]\nuse = 'arrange_rooms'\narea = [20, 5, 70, 50]";
    let recipe = parsed(&text_of(&links, [100, 60], 1).replace("[[stage]]\nuse = 'arrange_rooms'", earlier));
    for level in (0..10).map(|seed| level_of(&recipe, seed)) {
        check_exact(&level, &links, 1);
        let count_open = |rect: Rect| rect.points().filter(|&at| level.view().is_walkable(at)).count();
        assert_eq!(count_open(Rect::new(20, 5, 70, 50)), count_open(level.view().whole()));
        assert_eq!((count_open(Rect::new(40, 20, 9, 9)), count_open(Rect::new(59, 29, 9, 3))), (0, 7));
    }
}

#[test]
fn later_stages_furnish_it() {
    let links = [grid(8, 1), vec![(1, 8), (2, 8), (5, 9)]].concat();
    let later =
        ["'add_stairs'", "'add_gates'", "'add_doors'", "'add_things'\ncount = 5", "'add_terrain'\ntile = 'grass'"];
    let later = later.map(|stage| format!("[[stage]]\nuse = {stage}\n")).concat();
    let recipe =
        parsed(&format!("tileset = 'common'\n{}{later}[require]\nflawless = true", text_of(&links, [80, 50], 1)));
    for level in (0..10).map(|seed| level_of(&recipe, seed)) {
        check_exact(&level, &links, 1);
        assert_eq!(count_things(&level, "key"), 1);
        assert!(!level.doors().is_empty());
    }
}

#[test]
fn names_follow_their_rooms() {
    let mut level = level(&text_of(&grid(3, 1), [40, 30], 1), 1);
    let (first, last) = (room_named(&level, "r0"), room_named(&level, "r2"));
    first.points().for_each(|at| level.tiles_mut()[(at.y * 40 + at.x) as usize] = 0);
    level.adopt_tiles();
    assert_eq!([0, 1, 2].map(|room| level.room_name(room)), [Some("r1"), Some("r2"), None]);
    assert_eq!(room_named(&level, "r2"), last);
}

#[test]
fn what_cannot_fit_is_refused_at_once() {
    let fault =
        |size| Drunkard::new(size, size).unwrap().run(&parsed(&text_of(&grid(3, 3), [80, 50], 1)), 1).unwrap_err();
    assert_eq!(
        [6, 14, 19].map(|size| fault(size).error),
        [Error::RoomTooLarge, Error::RoomsTooMany, Error::NoArrangement]
    );
}

/// Its start, "a", has three links. `start` and `last` are further keys for "a", and for "d" behind the gate.
fn gated_graph(start: &str, last: &str, options: &str) -> String {
    format!(
        "{{ use = 'arrange_rooms', {options} rooms = [{{ name = 'a', {start} }}, {{ name = 'b', size = [7, 5] }}, \
        {{ name = 'c', size = [6, 6] }}, {{ {last} name = 'd', size = [5, 5] }}, {{ name = 'e', size = [4, 4] }}], \
        links = [['a', 'b'], ['b', 'c'], ['c', 'a'], {{ rooms = ['c', 'd'], kind = 'gate', key = 'b' }}, \
        {{ rooms = ['a', 'e'], kind = 'secret_door' }}] }}"
    )
}

fn recipe_of(keys: &str, stages: &[&str]) -> Recipe {
    parsed(&format!("size = [96, 40]\ntileset = 'common'\n{keys}\nstage = [{}]", stages.join(", ")))
}

fn refusal(recipe: &Recipe) -> String {
    Drunkard::new(96, 40).unwrap().run(recipe, 1).unwrap_err().to_string()
}

const START: &str = "size = [6, 6]";
const DOWN: &str = "stairs = 'down',";
const LEFT: &str = "area = [0, 0, 0.6, 1],";
const ROOMS_ON_THE_RIGHT: &str = "{ use = 'accrete_rooms', area = [0.6, 0, 0.4, 1] }";
const VAULT_WITH_UP: &str = r#"{ use = 'stamp_vault', at = [80, 20], art = "...\n.<.\n..." }"#;
const CONNECT: &str = "{ use = 'connect' }";
const ADD_STAIRS: &str = "{ use = 'add_stairs' }";
const ADD_GATES: &str = "{ use = 'add_gates' }";

#[test]
fn gates_can_be_opened_whatever_runs_before_and_after() {
    let in_districts = gated_graph(START, "", "districts = [48, 40],");
    let (plain, with_down) = (gated_graph(START, "", LEFT), gated_graph(START, DOWN, LEFT));
    let recipes = [
        recipe_of("", &[&in_districts, CONNECT, ADD_STAIRS]),
        recipe_of("", &[&in_districts, CONNECT, ADD_GATES]),
        recipe_of("", &[ROOMS_ON_THE_RIGHT, ADD_GATES, &plain, CONNECT]),
        recipe_of("", &[ROOMS_ON_THE_RIGHT, ADD_STAIRS, &with_down, CONNECT]),
        recipe_of("", &[VAULT_WITH_UP, &with_down, CONNECT, ADD_STAIRS]),
        recipe_of("", &[&with_down, ROOMS_ON_THE_RIGHT, CONNECT, ADD_STAIRS, ADD_GATES]),
        recipe_of("", &[&plain, ADD_STAIRS]),
        recipe_of("up = [90, 5]", &[&with_down]),
    ];
    for (case, recipe) in recipes.iter().enumerate() {
        for seed in 0..12 {
            let level = level_of(recipe, seed);
            let flaws = level.survey(Some(recipe)).unwrap().flaws;
            assert_eq!((flaws.unsolvable, flaws.needs_a_secret), (0, 0), "case {case}, seed {seed}");
            let count = |name| level.tiles().iter().filter(|&&tile| Some(tile) == recipe.tile(name)).count();
            assert_eq!(["stairs_up", "stairs_down"].map(count), [1, 1], "case {case}, seed {seed}");
        }
    }
}

#[test]
fn the_way_down_may_be_hidden_on_purpose() {
    let graph = gated_graph(START, "", "").replace("name = 'e',", &format!("name = 'e', {DOWN}"));
    let recipe = recipe_of("", &[&graph]);
    assert_eq!(level_of(&recipe, 1).survey(Some(&recipe)).unwrap().flaws.needs_a_secret, 1);
}

#[test]
fn a_second_stair_of_a_kind_is_refused() {
    let with_up = gated_graph("size = [6, 6], stairs = 'up'", "", LEFT);
    for stages in [
        &[&*gated_graph(START, DOWN, "districts = [48, 40],")][..],
        &[ROOMS_ON_THE_RIGHT, ADD_GATES, &with_up],
        &[VAULT_WITH_UP, &with_up],
    ] {
        let message = refusal(&recipe_of("require.attempts = 2", stages));
        assert!(message.contains("stairs that the level has already"), "{message}");
    }
}

#[test]
fn a_start_in_a_corner_grows_for_its_links_or_says_why_not() {
    for keys in ["body = 3\nup = [1, 1]", "body = 3\nup = [94, 38]"] {
        let message = refusal(&recipe_of(keys, &[&gated_graph(START, DOWN, "")]));
        assert!(message.contains("too little wall for its links"), "{message}");
        let recipe = recipe_of(keys, &[&gated_graph("size = [[4, 9], [4, 9]]", DOWN, "")]);
        for level in (0..4).map(|seed| level_of(&recipe, seed)) {
            assert!(room_named(&level, "a").contains(level.stairs().unwrap().up));
        }
    }
}

#[test]
fn a_corner_that_crowds_the_start_is_named_as_the_cause() {
    let names = ["a", "b", "c", "d", "e"];
    let rooms = names.map(|name| format!("{{ name = '{name}', size = [5, 4] }}")).join(", ");
    let links = names.map(|name| format!("['hub', '{name}']")).join(", ");
    let hub = format!("rooms = [{{ name = 'hub', size = [6, 5] }}, {rooms}]\nlinks = [{links}]");
    let text = format!("up = [1, 1]\n[[stage]]\nuse = 'arrange_rooms'\n{hub}");
    let recipe = parsed(&text);
    let faults: Vec<_> = (0..6).filter_map(|seed| Drunkard::new(80, 50).unwrap().run(&recipe, seed).err()).collect();
    assert!(!faults.is_empty() && faults.iter().all(|fault| fault.message().contains("move `up`")), "{faults:?}");
}

#[test]
fn rooms_and_links_can_be_replaced_together() {
    let rooms = |names: [&str; 2]| {
        format!("[{}]", names.map(|name| format!("{{ name = '{name}', size = [4, 4] }}")).join(", "))
    };
    let mut recipe =
        parsed(&format!("[[stage]]\nuse = 'arrange_rooms'\nrooms = {}\nlinks = [['a', 'b']]", rooms(["a", "b"])));
    let new_rooms = ("arrange_rooms.rooms", &*rooms(["x", "y"]));
    assert!(recipe.set_all(&[new_rooms, ("arrange_rooms.links", "[['x', 'z']]")]).is_err());
    assert_eq!(level_of(&recipe, 1).room_name(0), Some("a"));
    recipe.set_all(&[new_rooms, ("arrange_rooms.links", "[['x', 'y']]")]).unwrap();
    assert_eq!(level_of(&recipe, 1).room_name(0), Some("x"));
}
