//! What the designing stages and keys promise, one at a time. tests/levels checks whole built-in levels.

use super::{count_things, level, level_of, parsed};
use drunkard::{Drunkard, Neighbours, Point, Recipe, Survey, count_loops, distance_map};

const SEEDS: std::ops::Range<u64> = 0..20;

/// Rooms in a tree, with stairs, and then more stages.
fn rooms_then(stages: &str) -> Recipe {
    parsed(&format!("tileset = 'common'\nstage = [{{ use = 'accrete_rooms' }}, {{ use = 'add_stairs' }}, {stages}]"))
}

fn surveyed(recipe: &Recipe, seed: u64) -> (Drunkard<'static>, Survey) {
    let level = level_of(recipe, seed);
    let survey = level.survey(Some(recipe)).unwrap();
    (level, survey)
}

fn places(level: &Drunkard, kind: &str) -> Vec<Point> {
    level.things().filter(|thing| thing.kind == kind).map(|thing| thing.at).collect()
}

fn count_tiles(level: &Drunkard, recipe: &Recipe, name: &str) -> usize {
    level.tiles().iter().filter(|&&tile| Some(tile) == recipe.tile(name)).count()
}

#[test]
fn structures_open_their_share() {
    for (stage, seed) in
        ["carve_noise", "aggregate", "accrete_rooms"].into_iter().flat_map(|name| SEEDS.map(move |seed| (name, seed)))
    {
        let open = level(&format!("stage = [{{ use = '{stage}', open_share = 0.3 }}]"), seed)
            .tiles()
            .iter()
            .filter(|&&tile| tile != 0)
            .count();
        let share = open as f64 / (78.0 * 48.0);
        assert!((0.27..0.35).contains(&share), "{stage} {seed}: {share}");
    }
}

#[test]
fn loops_turn_a_tree_into_a_web() {
    for seed in SEEDS {
        assert_eq!(count_loops(level_of(&rooms_then(""), seed).view()), Ok(0));
        assert!(count_loops(level_of(&rooms_then("{ use = 'add_loops' }"), seed).view()).unwrap() >= 4);
    }
}

#[test]
fn doors_are_many_listed_and_useful() {
    let recipe = rooms_then("{ use = 'add_loops', detour = 6 }, { use = 'add_doors' }");
    for seed in SEEDS {
        let (level, survey) = surveyed(&recipe, seed);
        assert!(level.doors().len() >= 10);
        assert_eq!(level.doors().len(), count_tiles(&level, &recipe, "door"));
        assert_eq!(survey.flaws, Default::default());
    }
}

#[test]
fn later_digging_leaves_every_key_needed() {
    let lakes = "{ use = 'add_terrain', tile = 'water', count = 4 }";
    let recipe = rooms_then(&format!("{{ use = 'add_gates', count = 3 }}, {{ use = 'add_loops' }}, {lakes}"));
    for seed in SEEDS {
        let (level, survey) = surveyed(&recipe, seed);
        assert!(count_tiles(&level, &recipe, "water") > 0);
        assert_eq!((survey.keys_needed, survey.flaws.unsolvable), (3, 0), "seed {seed}");
        assert_eq!(level.stairs().unwrap().distance as usize + 1, survey.route.len());
    }
}

#[test]
fn things_keep_their_distances() {
    let recipe = rooms_then("{ use = 'add_things', kind = 'rat', count = 10, spacing = 7, from_start = 25 }");
    for seed in SEEDS {
        let level = level_of(&recipe, seed);
        let (rats, mut steps) = (places(&level, "rat"), vec![0; 80 * 50]);
        distance_map(level.view(), Neighbours::Four, &[level.stairs().unwrap().up], &mut steps).unwrap();
        assert_eq!(rats.len(), 10);
        for (place, rat) in rats.iter().enumerate() {
            assert!(steps[(rat.y * 80 + rat.x) as usize] >= 25);
            assert!(rats[..place].iter().all(|other| (other.x - rat.x).abs().max((other.y - rat.y).abs()) >= 7));
        }
    }
}

#[test]
fn things_behind_a_barrier_need_one() {
    for (spot, barrier) in [("behind_a_gate", "add_gates"), ("behind_a_secret", "add_secret_doors")] {
        let gold = format!("{{ use = 'add_things', kind = 'gold', count = 3, spot = '{spot}' }}");
        assert_eq!(count_things(&level_of(&rooms_then(&gold), 1), "gold"), 0);
        assert_eq!(count_things(&level_of(&rooms_then(&format!("{{ use = '{barrier}' }}, {gold}")), 1), "gold"), 3);
    }
}

#[test]
fn vaults_keep_their_limits_and_are_joined() {
    let text = r#"
        stage = [{ use = 'carve_cave', open_share = 0.15 }, { use = 'add_vaults', count = 5, vaults = [
            { art = "\n###\n#a.\n###", things = { a = 'rare' }, odds = 1000, most = 2 },
            { art = "\n###\n#b.\n###", things = { b = 'plain' }, odds = 0.001 },
        ] }]
        require = { connected = true, attempts = 1 }
    "#;
    for seed in SEEDS {
        let level = level(text, seed);
        assert_eq!((count_things(&level, "rare"), count_things(&level, "plain")), (2, 3));
    }
}

#[test]
fn up_holds_whichever_stage_placed_the_stairs() {
    for stages in ["{ use = 'generate' }", "{ use = 'carve_cave' }, { use = 'place_stairs' }", "{ use = 'carve_maze' }"]
    {
        let recipe =
            parsed(&format!("up = [1, 48]\nstage = [{stages}]\nrequire = {{ connected = true, attempts = 1 }}"));
        for seed in SEEDS {
            let level = level_of(&recipe, seed);
            assert_eq!(level.stairs().unwrap().up, Point::new(1, 48));
            assert_eq!(["stairs_up", "stairs_down"].map(|name| count_tiles(&level, &recipe, name)), [1, 1]);
        }
    }
}

#[test]
fn districts_run_a_stage_in_each_piece() {
    let text =
        "size = [200, 100]\nstage = [{ use = 'accrete_rooms', open_share = 0.001, blobs = 0, districts = [50, 50] }]";
    for seed in SEEDS {
        assert!((6..=14).contains(&level(text, seed).rooms().len()));
    }
    for (entry, advice) in [("use = 'connect'", "take an area"), ("use = 'tidy', area = [1, 1, 5, 5]", "in a group")] {
        let mistake = Recipe::parse(&format!("stage = [{{ {entry}, districts = [20, 20] }}]")).unwrap_err();
        assert!(mistake.to_string().contains(advice), "{mistake}");
    }
}

#[test]
fn a_shore_strands_no_floor() {
    let river = "{ use = 'add_terrain', tile = 'water', shape = 'river', shore = 'shallows' }";
    let stages = format!("stage = [{{ use = 'generate' }}, {river}]\nrequire = {{ connected = true, attempts = 1 }}");
    let recipe = parsed(&format!("tileset = 'common'\nsize = [60, 30]\n{stages}"));
    for seed in 0..2000 {
        let (level, survey) = surveyed(&recipe, seed);
        assert_eq!(level.stairs().unwrap().distance as usize + 1, survey.route.len());
    }
}

#[test]
fn gates_fit_a_large_body_on_a_released_style() {
    for first in ["generate", "carve_bsp"] {
        let stages = format!("stage = [{{ use = '{first}' }}, {{ use = 'add_gates' }}]");
        let recipe = parsed(&format!("body = 2\n{stages}\nrequire.keys_needed = 1"));
        SEEDS.for_each(|seed| assert_eq!(surveyed(&recipe, seed).1.flaws.unsolvable, 0));
    }
}

#[test]
fn stairs_stay_once_gates_depend_on_them() {
    let mut level = level_of(&rooms_then("{ use = 'add_gates', count = 3 }"), 1);
    let before = level.stairs();
    level.place_stairs(&Default::default()).unwrap();
    assert_eq!(level.stairs(), before);
}

#[test]
fn a_vaults_stairs_are_the_levels() {
    let recipe_with = |symbol: char| {
        let vault = format!("{{ use = 'add_vaults', vaults = [{{ art = '.{symbol}.' }}] }}");
        parsed(&format!("stage = [{vault}, {{ use = 'accrete_rooms' }}, {{ use = 'add_stairs' }}]"))
    };
    for recipe in ['<', '>'].map(recipe_with) {
        let level = level_of(&recipe, 1);
        assert_eq!(["stairs_up", "stairs_down"].map(|name| count_tiles(&level, &recipe, name)), [1, 1]);
    }
    let mut recipe = recipe_with('<');
    recipe.set("up", "[1, 1]").unwrap();
    assert!(
        Drunkard::new(80, 50)
            .unwrap()
            .run(&recipe, 1)
            .unwrap_err()
            .to_string()
            .contains("they are elsewhere and cannot be moved")
    );
}

#[test]
fn rivers_do_not_flood_a_large_map() {
    let rivers = "{ use = 'add_terrain', tile = 'water', shape = 'river', every = 4000 }";
    let water_share = |width: u32, height: u32| {
        let text =
            format!("size = [{width}, {height}]\ntileset = 'common'\nstage = [{{ use = 'add_room' }}, {rivers}]");
        let tiles = level(&text, 1).tiles().to_vec();
        tiles.iter().filter(|&&tile| tile == 1).count() as f64 / tiles.len() as f64
    };
    assert!(water_share(800, 500) < 1.25 * water_share(320, 200));
}

#[test]
fn a_way_down_that_is_gone_or_has_no_key_is_a_flaw() {
    let vault = "{ use = 'add_vaults', vaults = [{ art = \"####\\n#>.G\\n####\" }] }";
    let locked_in = parsed(&format!(
        "stage = [{vault}, {{ use = 'accrete_rooms' }}, {{ use = 'connect' }}, {{ use = 'add_stairs' }}]"
    ));
    assert_eq!(level_of(&locked_in, 1).survey(Some(&locked_in)).unwrap().flaws.unsolvable, 1);

    let dungeon = Recipe::built_in("dungeon").unwrap();
    let mut level = level_of(&dungeon, 1);
    let down = level.stairs().unwrap().down;
    level.mark(down, dungeon.tile("floor").unwrap());
    assert_eq!(level.survey(Some(&dungeon)).unwrap().flaws.unsolvable, 1);
    level.adopt_tiles();
    assert_eq!(level.survey(Some(&dungeon)).unwrap().flaws.unsolvable, 1);
}
