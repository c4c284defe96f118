//! `grow_rooms`, pools of rooms, and doors at each end of a link.

use super::graph_tiles::ways_between_rooms;
use super::{count_things, level_of, parsed, rooms_of};
use drunkard::{Drunkard, Flaws, Point, Recipe, Rooms};
use std::collections::{BTreeMap, BTreeSet};

const ROLES: &str = "
    { name = 'start', size = [5, 4], stairs = 'up' },
    { name = 'fight', size = [[6, 9], [5, 7]], holds = { monster = [1, 3] } },
    { name = 'shop', size = [5, 5] },
    { name = 'treasure', size = [4, 4] },
    { name = 'boss', size = [10, 8], stairs = 'down' },";
/// It has every sort of branch and link.
const RICH_FLOW: &str = "{ path = ['start', { role = 'fight', count = [3, 5] }, { role = 'boss', link = 'gate', key = 'treasure' }], branches = [
    { path = [{ role = 'fight', count = [0, 2] }, { role = 'treasure', link = 'door' }], count = [1, 2] },
    { path = [{ role = 'fight', count = [1, 2] }], from = 'fight', back_to = ['fight', 'start'] },
    { path = [{ role = 'shop', link = 'secret_door' }], chance = 0.5 },
    { back_to = 'fight', back_link = 'secret_door', chance = 0.3 },
] }";
const CROSS: &str = r###"art = "##+##\n#...#\n+...+\n#...#\n##+##""###;
const CELL: &str = r###"art = "##+##\n#...#\n#...#\n#####""###;

fn text_with(flows: &str, more: &str) -> String {
    format!("size = [70, 50]\n[[stage]]\nuse = 'grow_rooms'\nroles = [{ROLES}]\nflows = [{flows}]\n{more}")
}

fn names(level: &Drunkard) -> Vec<String> {
    (0..level.rooms().len()).map(|room| level.room_name(room).unwrap().to_string()).collect()
}

fn count(level: &Drunkard, name: &str) -> usize {
    names(level).iter().filter(|other| *other == name).count()
}

/// As the tiles have them, once they are known to be those that the level lists.
fn links(level: &Drunkard, body: i32) -> BTreeMap<(usize, usize), Vec<Point>> {
    let ways = ways_between_rooms(level, body);
    let listed = level.links().iter().map(|link| (link.from.min(link.to) as usize, link.from.max(link.to) as usize));
    assert_eq!(BTreeSet::from_iter(ways.keys().copied()), listed.collect());
    ways
}

fn tagged(rooms: &Rooms, tag: &str) -> usize {
    rooms.list.iter().filter(|room| room.tags().any(|other| other == tag)).count()
}

/// The rooms that can be reached from the first, without crossing these tiles.
fn reached_without(level: &Drunkard, recipe: &Recipe, tiles: &[&str]) -> BTreeSet<usize> {
    let is_shut = |at: &Point| tiles.iter().any(|name| recipe.tile(name) == level.view().get(*at));
    let open =
        Vec::from_iter(links(level, 1).into_iter().filter(|(_, way)| !way.iter().any(is_shut)).map(|(ends, _)| ends));
    let mut reached = BTreeSet::from([0]);
    while let Some(&(one, other)) = open.iter().find(|(one, other)| reached.contains(one) != reached.contains(other)) {
        reached.extend([one, other]);
    }
    reached
}

#[test]
fn each_seed_has_a_graph_of_its_own_that_keeps_the_rules() {
    let recipe = parsed(&text_with(RICH_FLOW, "never_beside = [['shop', 'start'], ['treasure', 'start']]"));
    let (mut graphs, mut shops) = (BTreeSet::new(), 0);
    for seed in 0..60 {
        let level = level_of(&recipe, seed);
        let (names, ends) = (names(&level), Vec::from_iter(links(&level, 1).into_keys()));
        assert!((4..=11).contains(&count(&level, "fight")) && (1..=2).contains(&count(&level, "treasure")));
        assert_eq!((count(&level, "start"), count(&level, "boss"), count_things(&level, "key")), (1, 1, 1));
        assert_eq!(tagged(&rooms_of(&level), "fight"), count(&level, "fight"));
        assert!((names.len()..=names.len() + 1).contains(&ends.len()), "one or two loops");
        for (room, name) in
            names.iter().enumerate().filter(|(_, name)| ["boss", "treasure", "shop"].contains(&name.as_str()))
        {
            let own = Vec::from_iter(ends.iter().filter(|(one, other)| room == *one || room == *other));
            assert!(own.len() == 1 && (name == "boss" || own[0].0 != 0), "seed {seed}: {name} has {own:?}");
        }

        let key = level.things().find(|thing| thing.kind == "key").unwrap().at;
        let holder = level.rooms().iter().position(|room| room.bounds.contains(key)).unwrap();
        assert!(
            names[holder] == "treasure" && reached_without(&level, &recipe, &["gate", "secret_door"]).contains(&holder)
        );
        assert!(reached_without(&level, &recipe, &["gate"]).iter().all(|&room| names[room] != "boss"));
        shops += count(&level, "shop");
        graphs.insert((names, ends));
    }
    assert!(graphs.len() >= 58 && (18..=42).contains(&shops), "{} graphs, {shops} shops", graphs.len());
}

#[test]
fn flows_are_chosen_by_odds_that_may_follow_the_depth() {
    let flows = "{ path = ['start', 'shop', 'boss'], odds = 3 }, { path = ['start', 'treasure', 'boss'], odds = { by = 'depth', 1 = 0, 2 = 1 } }";
    let mut recipe = parsed(&format!("params.depth = 1\n{}", text_with(flows, "")));
    let treasures = |recipe: &Recipe| (0..80).map(|seed| count(&level_of(recipe, seed), "treasure")).sum::<usize>();
    assert_eq!(treasures(&recipe), 0);
    recipe.set("depth", "2").unwrap();
    assert!((10..=30).contains(&treasures(&recipe)));
}

#[test]
fn a_key_may_lie_behind_a_gate_that_is_written_later() {
    let flow = "{ path = ['start', 'fight', { role = 'boss', link = 'gate', key = 'treasure' }], branches = [
        { path = [{ role = 'treasure', link = 'gate', key = 'shop' }] }, { path = ['shop'], from = 'start' }] }";
    let recipe = parsed(&text_with(flow, "[require]\nattempts = 1"));
    (0..10).for_each(|seed| assert_eq!(count_things(&level_of(&recipe, seed), "key"), 2));
}

#[test]
fn every_way_into_every_room_can_have_a_door() {
    for (body, corridor) in [(1, 1), (1, 3), (2, 3)] {
        let text = text_with(RICH_FLOW, &format!("door_at_each_end = true\ncorridor = {corridor}"));
        let recipe = parsed(&format!("body = {body}\n{text}"));
        let doors = ["door", "gate", "secret_door"].map(|name| recipe.tile(name));
        for seed in 0..25 {
            let level = level_of(&recipe, seed);
            let is_by_a_room = |at: &&Point| {
                let mut beside = [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(x, y)| **at + Point::new(x, y)).into_iter();
                beside.any(|near| level.rooms().iter().any(|room| room.bounds.contains(near)))
            };
            let ways = links(&level, body);
            assert!(ways.values().flatten().filter(is_by_a_room).all(|&at| doors.contains(&level.view().get(at))));
            let Flaws { double_doors, bypassed_doors, .. } = level.survey(Some(&recipe)).unwrap().flaws;
            assert_eq!((double_doors, bypassed_doors), (0, 0), "seed {seed}");
        }
    }
}

/// A hub with three rooms round it, which all come from the pool.
fn hub_from(pool: &str) -> String {
    let rooms = ["hub", "a", "b", "c"]
        .map(|name| format!("{{ name = '{name}', pool = 'all', props.from = 'graph' }}"))
        .join(", ");
    let graph = format!("rooms = [{rooms}]\nlinks = [['hub', 'a'], ['hub', 'b'], ['hub', 'c']]");
    format!(
        "params.depth = 1\n[[stage]]\nuse = 'arrange_rooms'\npools = [{{ name = 'all', rooms = [{pool}] }}]\n{graph}"
    )
}

#[test]
fn a_pool_gives_rooms_with_enough_doors_and_repeats_none_until_it_must() {
    let cells = ["x", "y", "z"]
        .map(|name| format!("{{ name = '{name}', {CELL}, tags = 'cell', props.from = 'pool' }}"))
        .join(", ");
    let cross = format!("{{ name = 'cross', {CROSS} }}");
    let (enough, too_few) = (
        parsed(&hub_from(&format!("{cells}, {cross}"))),
        parsed(&hub_from(&format!("{{ name = 'x', {CELL} }}, {cross}"))),
    );
    let mut orders = BTreeSet::new();
    for seed in 0..40 {
        let level = level_of(&enough, seed);
        let (names, rooms) = (names(&level), rooms_of(&level));
        assert!(names[0] == "cross" && BTreeSet::from_iter(&names).len() == 4 && links(&level, 1).len() == 3);
        assert_eq!(Vec::from_iter(rooms.list[1].tags()), ["a", "cell"]);
        assert!(rooms.list[1].props().get("from").unwrap().to_string().contains("pool"));
        assert_eq!(count(&level_of(&too_few, seed), "x"), 2);
        orders.insert(names);
    }
    assert_eq!(orders.len(), 6);
}

#[test]
fn a_pooled_room_may_wait_for_its_depth() {
    let pool =
        format!("{{ name = 'usual', {CROSS} }}, {{ name = 'deep', {CROSS}, odds = {{ by = 'depth', 4 = 0, 5 = 1 }} }}");
    let mut recipe = parsed(&hub_from(&pool));
    assert_eq!(count(&level_of(&recipe, 1), "deep"), 0);
    recipe.set("depth", "5").unwrap();
    assert_eq!(count(&level_of(&recipe, 1), "deep"), 2);
}

#[test]
fn a_pooled_room_that_is_too_large_for_the_map_is_passed_over() {
    let recipe = parsed(&format!(
        "size = [40, 30]\n{}",
        hub_from(&format!("{{ size = [60, 60] }}, {}", format!("{{ {CROSS} }},").repeat(12)))
    ));
    (0..20).for_each(|seed| assert_eq!(links(&level_of(&recipe, seed), 1).len(), 3));
}

#[test]
fn a_branch_leaves_only_from_a_room_that_has_a_door_to_spare() {
    let roles = format!("{{ name = 'cross', pool = 'crosses' }}, {{ name = 'cell', {CELL} }}");
    let stage = |cells: u32| {
        let flow = format!(
            "{{ path = ['cell', {{ role = 'cross', count = 2 }}, 'cell'], branches = [{{ path = ['cell'], count = {cells} }}] }}"
        );
        format!(
            "[[stage]]\nuse = 'grow_rooms'\npools = [{{ name = 'crosses', rooms = [{{ {CROSS} }}] }}]\nroles = [{roles}]\nflows = [{flow}]"
        )
    };
    (0..20).for_each(|seed| assert_eq!(links(&level_of(&parsed(&stage(4)), seed), 1).len(), 7));
    assert!(Recipe::parse(&stage(5)).err().unwrap().message().contains("no room to leave from"));
}

#[test]
fn a_flow_that_cannot_work_is_refused_when_it_is_read() {
    let loop_past_a_gate = "{ path = ['start', 'shop', { role = 'fight', link = 'gate', key = 'shop' }], branches = [{ from = 'start', back_to = 'fight' }] }";
    for (flows, more, message) in [
        ("{ path = ['start', 'figth'] }", "", "there is no role \"figth\"; did you mean \"fight\"?"),
        ("{ path = [{ role = 'fight', count = [0, 3] }] }", "", "at least one room that is always there"),
        ("{ path = ['start', { role = 'boss', count = [1, 2] }] }", "", "several rooms that have the down stairs"),
        ("{ path = ['start', 'shop', 'boss'] }", "never_beside = [['boss', 'shop']]", "puts \"shop\" beside \"boss\""),
        ("{ path = ['start', { role = 'boss', link = 'gate' }] }", "", "a gate needs `key`"),
        (
            "{ path = ['start', { role = 'boss', link = 'gate', key = 'shop' }, 'shop'] }",
            "",
            "no \"shop\" can be reached before it",
        ),
        ("{ path = ['start', 'boss'], branches = [{ from = 'shop', path = ['fight'] }] }", "", "no room to leave from"),
        (loop_past_a_gate, "", "no room to come back to"),
        ("{ path = ['start'], branches = [{ count = 2 }] }", "", "a branch needs a `path`"),
        ("{ path = ['start', { role = 'fight', count = 500 }] }", "", "may make 501 rooms"),
        ("{ path = [{ role = 'start', link = 'secret_door' }] }", "", "nothing leads to the first room"),
        ("{ path = ['start'], odds = 0 }", "", "every flow has odds of 0"),
    ] {
        let error = Recipe::parse(&text_with(flows, more)).err().unwrap();
        assert!(error.message().contains(message) && error.line > 0, "{error}");
    }
    let error = Recipe::parse(&hub_from(&format!("{{ {CELL} }}"))).err().unwrap();
    assert!(error.message().contains("\"hub\" needs 3 links"), "{error}");
}

#[test]
fn a_branch_leaves_from_a_secret_room_only_if_it_must() {
    let with_branch = |from: &str| {
        let secret = "{ path = [{ role = 'shop', link = 'secret_door' }, 'fight', 'shop'] }";
        let flow = format!(
            "{{ path = ['start', 'fight', 'boss'], branches = [{secret}, {{ path = ['treasure'], {from} }}] }}"
        );
        parsed(&text_with(&flow, ""))
    };
    for (from, is_hidden) in [("count = 1", false), ("from = 'fight'", false), ("from = 'shop'", true)] {
        let recipe = with_branch(from);
        for seed in 0..15 {
            let in_plain_sight = reached_without(&level_of(&recipe, seed), &recipe, &["secret_door"]);
            assert_eq!(in_plain_sight.len(), if is_hidden { 3 } else { 4 }, "{from}");
        }
    }
}

#[test]
fn later_stages_dig_no_way_into_a_room_that_can_be_sealed() {
    let later = "door_at_each_end = true\n[[stage]]\nuse = 'carve_cave'\n[[stage]]\nuse = 'add_loops'\n[[stage]]\nuse = 'connect'";
    let recipe = parsed(&text_with("{ path = ['start', { role = 'fight', count = 3 }, 'boss'] }", later));
    for seed in 0..15 {
        let level = level_of(&recipe, seed);
        let ways_in = Vec::from_iter(rooms_of(&level).list.into_iter().take(5).flat_map(|room| room.ways_in));
        assert!(
            ways_in.len() == 8 && ways_in.iter().all(|way| level.view().get(way.at) == recipe.tile("door")),
            "seed {seed}"
        );
    }
}

#[test]
fn a_pool_that_allows_repeats_keeps_a_rare_room_rare() {
    let text = hub_from(&format!("{{ {CROSS} }}, {{ name = 'rare', {CROSS}, odds = 0.05 }}"));
    let recipe = parsed(&text.replace("name = 'all',", "name = 'all', no_repeats = false,"));
    assert!((2..=20).contains(&(0..50).map(|seed| count(&level_of(&recipe, seed), "rare")).sum::<usize>()));
}
