//! The built-in recipes, the language, and each stage as a recipe runs it.

use super::sweep::{coordinates, sweep};
use super::{Lines, fold};
use drunkard::*;

/// These need no options, and work on the standard tiles.
const STAGES: [&str; 21] = [
    "generate",
    "carve_cave",
    "carve_walker",
    "carve_maze",
    "fill_noise",
    "connect",
    "place_rooms",
    "scatter_rooms",
    "carve_bsp",
    "add_room",
    "link_rooms",
    "clear_rooms",
    "smooth",
    "keep_largest_region",
    "fill_small_regions",
    "lock",
    "unlock",
    "place_doors",
    "place_stairs",
    "stamp_vault",
    "pick_spawns",
];

/// These work on a level with stairs, and the common tiles. Each has its required options, and some that change its way.
const DESIGNING_STAGES: [&str; 24] = [
    "'carve_noise'",
    "'carve_noise', tunnels = true",
    "'carve_cells'",
    "'carve_cells', cracks = true, cell_share = 0.3",
    "'aggregate'",
    "'accrete_rooms'",
    "'add_loops'",
    "'tidy', specks = 4",
    "'roughen_edges'",
    "'widen'",
    "'add_terrain', tile = 'water', shore = 'sand'",
    "'add_terrain', tile = 'lava', shape = 'river', bridge = 'bridge'",
    "'add_terrain', tile = 'grass', every = 300",
    "'add_stairs'",
    "'add_gates', count = 2",
    "'add_gates', on_route = false",
    "'add_secret_doors'",
    "'add_doors'",
    "'add_doors', in_caves = true",
    "'add_vaults', count = 3, vaults = [{ art = '#.~' }, { art = '#+#', odds = 2, most = 1 }]",
    "'add_vaults', on_floor = true, vaults = [{ art = 'Tx', things = { x = 'axe' } }]",
    "'add_things', count = 5, group = 3, spacing = 4, from_start = 6, farther = 0.5",
    "'add_things', count = 5, spot = ['in_the_open', 'by_a_wall', 'dead_end']",
    "'add_things', districts = [20, 20]",
];

/// Each paragraph is a recipe, whose first line is a comment with the name of its pin.
const WHOLE_RECIPES: &str = include_str!("recipes.txt");

/// Examples to imitate, each with some options.
const EXAMPLES: [(&str, &str); 3] = [
    (include_str!("../../benches/examples/rooms.txt"), "area = [0, 0, 0.7, 1]"),
    (include_str!("../../benches/examples/maze-narrow.txt"), "area = [1, 1, 19, 14]"),
    (
        include_str!("../../benches/examples/cave-open.txt"),
        "window = [2, 3], turn = [true, false], area = [0, 0, 0.5, 1]",
    ),
];

fn digest(recipe: &Recipe) -> u64 {
    sweep(|map| {
        // All 53 bits.
        let seed = u64::from(map.seed()) << 21 | u64::from(map.width());
        map.run(recipe, seed).map_err(|fault| fault.error)?;
        let things = map.things().map(|thing| (thing.at, fold(thing.id, thing.kind.bytes().map(u32::from)) as u32));
        Ok(things.flat_map(|(at, kind)| [coordinates([at]), vec![kind]].concat()).collect())
    })
}

/// Stages aim at rooms, and games read them, so they are pinned with the tags and properties that were drawn.
fn details_digest(recipe: &Recipe) -> u64 {
    let mut map = Drunkard::new(80, 50).unwrap();
    (0..8).fold(0, |digest, seed| {
        if map.run(recipe, seed).is_err() {
            return digest;
        }
        let details = map.details().unwrap();
        let rooms = details.rooms().unwrap();
        let mut text = String::new();
        for room in &rooms.list {
            let ways_in = Vec::from_iter(room.ways_in.iter().map(|way| (way.at.x, way.at.y, way.width)));
            let tags = Vec::from_iter(room.tags());
            text += &format!("{ways_in:?} {:?} {tags:?} {}", room.neighbours, Value::Record(room.props().clone()));
        }
        let Value::List(things) = details.things().unwrap() else { panic!("things are a list") };
        for thing in things {
            let Value::Record(thing) = thing else { panic!("a thing is a record") };
            text += &thing.get("props").unwrap().to_string();
        }
        fold(digest, rooms.map.iter().copied().chain(text.bytes().map(u32::from)))
    })
}

/// Each room is linked to the three before it, so links bend, and crowd each other.
fn nested_loops() -> u64 {
    let rooms = Vec::from_iter((0..9).map(|room| format!("{{ name = '{room}', size = [6, 5] }}"))).join(", ");
    let pairs =
        (0..9).flat_map(|room: u32| (room.saturating_sub(3)..room).map(move |other| format!("['{other}', '{room}']")));
    let links = Vec::from_iter(pairs).join(", ");
    let recipe =
        Recipe::parse(&format!("[[stage]]\nuse = 'arrange_rooms'\nrooms = [{rooms}]\nlinks = [{links}]")).unwrap();
    let mut map = Drunkard::new(100, 100).unwrap();
    (0..3).fold(0, |digest, seed| {
        map.run(&recipe, seed).unwrap();
        fold(digest, map.tiles().iter().copied())
    })
}

fn crowded_rivers() -> u64 {
    let rivers = "{ use = 'add_terrain', tile = 'water', shape = 'river', every = 4000 }";
    let recipe = Recipe::parse(&format!("tileset = 'common'\nstage = [{{ use = 'carve_bsp' }}, {rivers}]")).unwrap();
    let mut map = Drunkard::new(450, 300).unwrap();
    map.run(&recipe, 1).unwrap();
    fold(0, map.tiles().iter().copied())
}

pub fn digests() -> Lines {
    let mut lines = Vec::new();
    for name in Recipe::built_in_names() {
        let mut recipe = Recipe::built_in(name).unwrap();
        lines.push((format!("recipe {name}"), digest(&recipe)));
        lines.push((format!("details of {name}"), details_digest(&recipe)));
        for (key, value) in [("depth", "9"), ("body", "2"), ("up", "[1, 7]")] {
            recipe.set(key, value).unwrap();
        }
        lines.push((format!("recipe {name} with settings"), digest(&recipe)));
    }
    for (place, stage) in DESIGNING_STAGES.iter().enumerate() {
        let first =
            "{ name = 'first', use = 'accrete_rooms', open_share = 0.3 }, { name = 'stairs', use = 'add_stairs' }";
        let text = format!("tileset = 'common'\nrequire.attempts = 2\nstage = [{first}, {{ use = {stage} }}]");
        let mut recipe = Recipe::parse(&text).unwrap();
        let name = stage.split('\'').nth(1).unwrap();
        for body in ["1", "3"] {
            recipe.set("body", body).unwrap();
            lines.push((format!("recipe stage {name}#{place} body {body}"), digest(&recipe)));
        }
    }
    for (place, (example, options)) in EXAMPLES.iter().enumerate() {
        let text = format!("stage = [{{ use = 'imitate', {options}, example = {example:?} }}]");
        lines.push((format!("recipe stage imitate#{place}"), digest(&Recipe::parse(&text).unwrap())));
    }
    let mut graph = Recipe::parse(include_str!("graph.toml")).unwrap();
    lines.push(("recipe stage arrange_rooms".into(), digest(&graph)));
    for (key, value) in [("body", "2"), ("up", "[1, 7]")] {
        graph.set(key, value).unwrap();
    }
    lines.push(("recipe stage arrange_rooms with settings".into(), digest(&graph)));
    lines.push(("recipe stage arrange_rooms with nested loops".into(), nested_loops()));
    let mut language = Recipe::parse(include_str!("language.toml")).unwrap();
    for depth in [1.0, 2.5, 3.0, 7.0, 12.0] {
        language.set_number("depth", depth).unwrap();
        lines.push((format!("recipe language depth {depth}"), digest(&language)));
    }
    for stage in STAGES {
        let art = if stage == "stamp_vault" { ", art = '#.S'" } else { "" };
        let rooms = "{ name = 'first', use = 'carve_bsp', max_room = 6, min_room = 2, area = [0, 0, 0.5, 1] }";
        let text = format!(
            "stage = [{rooms}, {{ use = 'place_rooms', name = 'more', count = 2 }}, {{ use = '{stage}'{art} }}, {{ name = 'last', use = 'carve_walker', steps = 9 }}]"
        );
        lines.push((format!("recipe stage {stage}"), digest(&Recipe::parse(&text).unwrap())));
    }
    for text in WHOLE_RECIPES.split("\n\n") {
        let name = text.lines().next().unwrap().strip_prefix("# ").unwrap();
        let recipe = Recipe::parse(text).unwrap();
        lines.push((format!("recipe {name}"), digest(&recipe)));
        lines.push((format!("details of {name}"), details_digest(&recipe)));
    }
    lines.push(("rivers on a large map".into(), crowded_rivers()));
    lines
}
