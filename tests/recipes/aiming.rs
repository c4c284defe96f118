//! `where` and `tag_rooms`, checked on the finished level.

use super::{after_dungeon, level, level_of, parsed, rooms_of, spots};
use drunkard::*;
use std::collections::{HashMap, VecDeque};

const SEEDS: u64 = 25;
const ROOMS: &str = "{ use = 'accrete_rooms' }, { use = 'add_doors' }, { use = 'add_stairs' }";

fn steps_from(level: &Drunkard, start: Point) -> HashMap<(i32, i32), u32> {
    let mut steps = HashMap::from([((start.x, start.y), 0)]);
    let mut queue = VecDeque::from([(start.x, start.y)]);
    while let Some((x, y)) = queue.pop_front() {
        for next in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)] {
            let is_walkable = level.tiles()[(next.1 * level.width() as i32 + next.0) as usize] != 0;
            if is_walkable && !steps.contains_key(&next) {
                steps.insert(next, steps[&(x, y)] + 1);
                queue.push_back(next);
            }
        }
    }
    steps
}

fn tagged(rooms: &Rooms, tag: &str) -> Vec<u32> {
    (0..).zip(&rooms.list).filter(|(_, room)| room.has_tag(tag)).map(|(place, _)| place).collect()
}

#[test]
fn a_shop_has_one_way_in_its_keeper_and_no_monsters() {
    let recipe = after_dungeon(
        "{ use = 'tag_rooms', tag = 'shop', required = true, where = { ways_in = [1, 1], on_route = false, room_size = [20, 80] } },
         { use = 'add_things', name = 'keeper', kind = 'keeper', count = 1, where = { tag = 'shop' } },
         { use = 'add_things', name = 'rats', kind = 'rat', count = 30, where = { without_tag = 'shop' } }",
    );
    for seed in 0..SEEDS {
        let level = level_of(&recipe, seed);
        let rooms = rooms_of(&level);
        let [shop] = tagged(&rooms, "shop")[..] else { panic!("seed {seed}") };
        let room = &rooms.list[shop as usize];
        assert!(room.ways_in.len() == 1 && (20..=80).contains(&room.size), "seed {seed}");
        let stairs = level.stairs().unwrap();
        assert!([stairs.up, stairs.down].iter().all(|&at| rooms.room_at(at) != Some(shop)), "seed {seed}");
        assert_eq!(Vec::from_iter(spots(&level, "keeper").iter().map(|&at| rooms.room_at(at))), [Some(shop)]);
        assert_eq!(spots(&level, "rat").iter().filter(|&&at| rooms.room_at(at) != Some(shop)).count(), 30);
    }
}

#[test]
fn distances_are_in_steps() {
    let text = format!(
        "stage = [{ROOMS},
         {{ use = 'add_things', name = 'near', kind = 'near', count = 5, where = {{ from_start = [6, 12] }} }},
         {{ use = 'add_things', name = 'route', kind = 'route', count = 5, where = {{ from_route = [0, 0] }} }}]"
    );
    for seed in 0..SEEDS {
        let level = level(&text, seed);
        let stairs = level.stairs().unwrap();
        let (from_up, from_down) = (steps_from(&level, stairs.up), steps_from(&level, stairs.down));
        assert_eq!(level.things().count(), 10, "seed {seed}");
        assert!(spots(&level, "near").iter().all(|at| (6..=12).contains(&from_up[&(at.x, at.y)])), "seed {seed}");
        for at in spots(&level, "route") {
            let through = from_up[&(at.x, at.y)] + from_down[&(at.x, at.y)];
            assert_eq!(through, from_up[&(stairs.down.x, stairs.down.y)], "seed {seed}");
        }
    }
}

#[test]
fn no_straight_line_joins_the_stairs_to_what_is_out_of_sight() {
    let text = "stage = [{ use = 'carve_noise' }, { use = 'connect' },
        { use = 'add_things', kind = 'rat', count = 60, spacing = 1, where = { seen_from_start = false } }]";
    for seed in 0..SEEDS {
        let level = level(text, seed);
        let up = level.stairs().unwrap().up;
        assert_eq!(level.things().count(), 60);
        for rat in spots(&level, "rat") {
            let meets_wall = (0..1000).any(|thousandths| {
                let along =
                    |from: i32, to: i32| (from as f64 + (to - from) as f64 * thousandths as f64 / 1000.0).round();
                level.tiles()[along(up.y, rat.y) as usize * level.width() as usize + along(up.x, rat.x) as usize] == 0
            });
            assert!(meets_wall, "seed {seed}: {rat:?}");
        }
    }
}

#[test]
fn pick_takes_the_room_that_it_names() {
    for seed in 0..SEEDS {
        let with_pick =
            |pick| level(&format!("stage = [{ROOMS}, {{ use = 'tag_rooms', tag = 'it', pick = '{pick}' }}]"), seed);
        let size_of_pick = |pick| {
            let rooms = rooms_of(&with_pick(pick));
            rooms.list[tagged(&rooms, "it")[0] as usize].size
        };
        let sizes = Vec::from_iter(rooms_of(&with_pick("largest")).list.iter().map(|room| room.size));
        assert_eq!(Some(&size_of_pick("largest")), sizes.iter().max(), "seed {seed}");
        assert_eq!(Some(&size_of_pick("smallest")), sizes.iter().min(), "seed {seed}");

        let level = with_pick("last_before_exit");
        let rooms = rooms_of(&level);
        let exit = rooms.room_at(level.stairs().unwrap().down).unwrap();
        assert!(rooms.list[exit as usize].neighbours.contains(&tagged(&rooms, "it")[0]), "seed {seed}");
    }
}

#[test]
fn no_aimed_stage_changes_a_room_that_it_must_keep_out_of() {
    let before = format!(
        "tileset = 'common'\nrequire.attempts = 1\n[[stage]]\nname = 'first'
         stage = [{ROOMS}, {{ use = 'tag_rooms', tag = 'safe', pick = 'largest' }}]\n"
    )
    .replace("'accrete_rooms'", "'accrete_rooms', open_share = 0.25");
    let mut levels = 0;
    for (place, stage) in STAGES.iter().enumerate() {
        for seed in 0..6 {
            let later =
                super::random_stages::random_stage(stage, &mut super::random_stages::Dice(seed << 8 | place as u64));
            let text = format!("{before}{later}name = 'later'\nwhere = {{ without_tag = 'safe' }}");
            let Ok(recipe) = Recipe::parse(&text) else { continue };
            let mut after = Drunkard::new(80, 50).unwrap();
            if after.run(&recipe, seed).is_err() {
                continue;
            }
            let plain = level_of(&parsed(&before), seed);
            let rooms = rooms_of(&plain);
            let safe = tagged(&rooms, "safe")[0];
            for at in rooms.tiles_of(safe) {
                let index = (at.y * 80 + at.x) as usize;
                assert_eq!(after.tiles()[index], plain.tiles()[index], "seed {seed}, {at:?}:\n{text}");
            }
            assert!(after.things().all(|thing| thing.kind == "key" || rooms.room_at(thing.at) != Some(safe)), "{text}");
            levels += 1;
        }
    }
    assert!(levels > 3 * STAGES.len(), "{levels}");
}

#[test]
fn the_last_room_before_the_exit_is_never_the_first() {
    let recipe =
        parsed("stage = [{ recipe = 'forest' }, { use = 'tag_rooms', tag = 'boss', pick = 'last_before_exit' }]");
    let mut bosses = 0;
    for seed in 0..SEEDS {
        let level = level_of(&recipe, seed);
        let rooms = rooms_of(&level);
        let start = rooms.room_at(level.stairs().unwrap().up);
        assert!(tagged(&rooms, "boss").iter().all(|&boss| Some(boss) != start), "seed {seed}");
        bosses += tagged(&rooms, "boss").len() as u64;
    }
    assert!(bosses > SEEDS / 2);
}

#[test]
fn an_aimed_gate_shuts_a_room_of_any_size() {
    let text = "require.attempts = 1\nstage = [{ use = 'accrete_rooms', halls = 0 }, { use = 'add_stairs' },
        { use = 'tag_rooms', tag = 'cell', pick = 'smallest', where = { ways_in = [1, 1], on_route = false, room_size = [9, inf] } },
        { use = 'add_gates', where = { tag = 'cell' } },
        { use = 'add_things', kind = 'gem', where = { behind_a_gate = true } }]";
    let mut small_cells_shut = 0;
    for seed in 0..SEEDS {
        let level = level(text, seed);
        let rooms = rooms_of(&level);
        let cell = &rooms.list[tagged(&rooms, "cell")[0] as usize];
        let gems = spots(&level, "gem");
        let is_by_the_cell = |gate: &Point| cell.ways_in[0].at == *gate;
        assert_eq!(spots(&level, "gate").iter().filter(|gate| is_by_the_cell(gate)).count(), gems.len(), "seed {seed}");
        small_cells_shut += u64::from(cell.size < 15 && gems.len() == 1);
    }
    assert!(small_cells_shut > SEEDS / 4, "{small_cells_shut}");
}

#[test]
fn things_can_keep_out_from_behind_secret_doors() {
    let recipe = after_dungeon(
        "{ use = 'add_things', name = 'open', kind = 'open', count = 300, where = { behind_a_secret = false } },
         { use = 'add_things', name = 'hidden', kind = 'hidden', count = 3, where = { behind_a_secret = true } }",
    );
    let secret_door = recipe.tile("secret_door").unwrap();
    let threshold = recipe.tile("floor").unwrap();
    let mut hidden = 0;
    for seed in 0..SEEDS {
        let level = level_of(&recipe, seed);
        let mut tiles =
            Vec::from_iter(level.tiles().iter().map(|&tile| u32::from(tile >= threshold && tile != secret_door)));
        let in_plain_sight = steps_from(&Drunkard::over(&mut tiles, 80, 50).unwrap(), level.stairs().unwrap().up);
        let is_hidden = |at: &Point| !in_plain_sight.contains_key(&(at.x, at.y));
        assert!(!spots(&level, "open").iter().any(is_hidden) && spots(&level, "hidden").iter().all(is_hidden));
        hidden += spots(&level, "hidden").len();
    }
    assert!(hidden > 0);
}

#[test]
fn a_vault_can_be_aimed_at_by_its_name() {
    let recipe =
        after_dungeon("{ use = 'add_things', name = 'monks', kind = 'monk', where = { room_name = 'shrine' } }");
    let mut monks = 0;
    for seed in 0..SEEDS {
        let level = level_of(&recipe, seed);
        let rooms = rooms_of(&level);
        for at in spots(&level, "monk") {
            assert_eq!(rooms.list[rooms.room_at(at).unwrap() as usize].name(), Some("shrine"));
            monks += 1;
        }
    }
    assert!(monks > 0);
}

#[test]
fn stairs_that_a_test_has_used_do_not_give_way_to_drawn_ones() {
    let recipe = parsed(
        "require.attempts = 3\nstage = [{ use = 'carve_noise' }, { use = 'connect' },
         { use = 'add_things', where = { seen_from_start = false } },
         { use = 'add_vaults', on_floor = true, required = true, vaults = [{ art = '.<.' }] }]",
    );
    let fault = Drunkard::new(80, 50).unwrap().run(&recipe, 0).unwrap_err();
    assert!(fault.error == Error::Unmet && fault.message().contains("\"add_vaults\""), "{fault}");
}
