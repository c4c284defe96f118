use super::common::points;
use super::{count_things, level, level_of, parsed};
use drunkard::*;
use std::collections::BTreeSet;

const HALL: &str = "[[stage]]\nuse = 'add_room'\n";

#[test]
fn every_stage_runs_with_its_defaults_and_at_each_limit() {
    for stage in STAGES {
        let required = match stage.name {
            "stamp_vault" => "art = '#.#'",
            "add_terrain" => "tile = 'water'",
            "tag_rooms" => "tag = 'shop'",
            "furnish" => "items = ['bed']",
            "rewrite" => "rules = [{ from = '.#', to = '..' }]",
            "add_vaults" => "vaults = [{ art = '#.#' }]",
            "imitate" => r#"example = "....#....\n.........\n....#....\n#.#####.#\n....#....\n.........\n....#....""#,
            "arrange_rooms" => "rooms = [{ name = 'cell', size = [2, 2] }]",
            "grow_rooms" => "roles = [{ name = 'cell', size = [2, 2] }]\nflows = [{ path = ['cell'] }]",
            _ => "",
        };
        // Those dig only in rock, so some must be left.
        let area = if ["arrange_rooms", "grow_rooms"].contains(&stage.name) { "area = [0, 0, 0.5, 1]" } else { "" };
        let text = format!(
            "size = [30, 20]\ntileset = 'common'\n[[stage]]\nuse = 'carve_bsp'\nname = 'first'\n{area}\n[[stage]]\nuse = '{}'\n{required}",
            stage.name
        );
        level(&text, 1);
        for (option, _) in stage.options() {
            assert!(option.help().ends_with('.'), "{}", option.name);
            let OptionKind::Number { min, max, .. } = option.kind else { continue };
            let key = format!("{}.{}", stage.name, option.name);
            let mut recipe = parsed(&text);
            for beyond in [min - 1.0, max * 2.0 + 1.0] {
                assert!(recipe.set_number(&key, beyond).unwrap_err().to_string().contains(" from "), "{key}");
            }
            recipe.set_number(&key, min).unwrap();
            let outcome = Drunkard::new(30, 20).unwrap().run(&recipe, 1);
            assert!(outcome.is_ok() || option.name == "max_room", "{key}: {outcome:?}");
        }
    }
}

#[test]
fn any_way_of_writing_it_gives_one_level() {
    let headers = "[tiles.water]\nsymbol = '~'\nwalkable = false\n\n[[stage]]\nuse = \"carve_cave\"\nopen_share = [0.3, 0.5]\n\n[[stage]]\nuse = 'stamp_vault'\nart = '''\n\t~~\n\t~.\n'''\n";
    let others = [
        format!("\u{feff}# A comment\n\n{headers}\n\n").replace('\n', "\r\n"),
        r#"tiles = { water = { walkable = false, symbol = "\u007e" } }
           stage = [{ open_share = [3e-1, 0.50], "use" = "carve_cave" }, { use = "stamp_vault", art = "~~\n~." },]"#
            .into(),
        format!("tiles.water.symbol = '~'\ntiles.water.walkable = false\n{}", &headers[headers.find("[[").unwrap()..]),
    ];
    for other in others {
        assert_eq!(level(&other, 7).tiles(), level(headers, 7).tiles(), "{other}");
    }
}

#[test]
fn seeds_are_unrelated_up_to_the_last() {
    let recipe = parsed("stage = [{ use = 'generate', style = 'cave' }]");
    let seeds = [0, 1, 2, 1 << 32, (1 << 32) + 1, MAX_SEED];
    let levels: BTreeSet<_> = seeds.iter().map(|&seed| level_of(&recipe, seed).tiles().to_vec()).collect();
    assert_eq!(levels.len(), seeds.len());
    assert_eq!(Drunkard::new(20, 20).unwrap().run(&recipe, MAX_SEED + 1).unwrap_err().error, Error::Seed);
}

#[test]
fn a_stage_keeps_its_numbers_when_others_come_and_go() {
    let cave = "{ use = 'carve_cave', area = [0.5, 0, 0.5, 1], open_share = [0.3, 0.5] }";
    let maze = "{ use = 'carve_maze', area = [2, 2, 30, 30], braid = [0, 1] }";
    let right_half = |stages: String| {
        let level = level(&format!("stage = [{stages}]"), 5);
        points(&level).into_iter().filter(|at| at.x >= 40).map(|at| level.tile(at)).collect::<Vec<_>>()
    };
    let alone = right_half(cave.into());
    for stages in [format!("{maze}, {cave}"), format!("{cave}, {maze}"), format!("{{ stage = [{maze}, {cave}] }}")] {
        assert_eq!(right_half(stages), alone);
    }
    assert_ne!(right_half(cave.replace("use", "name = 'other', use")), alone);
}

#[test]
fn ranges_lists_and_repeats_draw_every_value() {
    let recipe = parsed(&format!(
        "size = [12, 12]\n{HALL}[[stage]]\nuse = 'pick_spawns'\nkind = 'a'\ncount = [2, 5]\n[[stage]]\nuse = 'pick_spawns'\nkind = 'b'\nrepeat = [0, 2]"
    ));
    let drawn: BTreeSet<_> = (0..200)
        .map(|seed| level_of(&recipe, seed))
        .map(|level| ["a", "b"].map(|kind| count_things(&level, kind)))
        .collect();
    assert_eq!(drawn, (2..=5).flat_map(|a| (0..=2).map(move |b| [a, b])).collect());

    let recipe = parsed("stage = [{ use = 'add_room', shape = ['disc', 'rectangle'] }]");
    let discs = (0..200).filter(|&seed| level_of(&recipe, seed).rooms()[0].shape == RoomShape::Disc).count();
    assert!((75..125).contains(&discs));
}

#[test]
fn a_choice_follows_its_odds() {
    let recipe = parsed(&format!(
        "size = [8, 8]\n{HALL}[[stage]]\none_of = [
            {{ use = 'pick_spawns', kind = 'common', odds = 3 }},
            {{ use = 'pick_spawns', kind = 'never', odds = 0 }},
            {{ stage = [{{ use = 'pick_spawns', kind = 'rare' }}, {{ use = 'place_stairs' }}] }},
        ]"
    ));
    let levels: Vec<_> = (0..2000).map(|seed| level_of(&recipe, seed)).collect();
    assert!(
        levels
            .iter()
            .all(|level| level.things().len() == 1 && level.stairs().is_some() == (count_things(level, "rare") == 1))
    );
    assert!((1440..1560).contains(&levels.iter().map(|level| count_things(level, "common")).sum::<usize>()));
}

#[test]
fn shares_are_of_the_area_around() {
    let text = "size = [42, 22]\n[[stage]]\narea = [0.5, 0, 0.5, 1]\nstage = [
        { use = 'add_room', bounds = [0, 0.5, 0.5, 0.5] }, { use = 'add_room' }, { use = 'add_room', bounds = [2, 3, 4, 5] }]";
    let bounds: Vec<_> = level(text, 1).rooms().iter().map(|room| room.bounds).collect();
    assert_eq!(bounds, [Rect::new(21, 11, 10, 10), Rect::new(21, 1, 20, 20), Rect::new(2, 3, 4, 5)]);
}

#[test]
fn options_follow_parameters() {
    let mut recipe = parsed(&format!(
        "params.depth = 1\n{HALL}[[stage]]\nuse = 'pick_spawns'\ncount = {{ by = 'depth', 2 = 10, 12 = 30, 14 = 0 }}
        kind = {{ by = 'depth', 1 = 'rat', 7 = 'orc' }}\n[[stage]]\nuse = 'pick_spawns'\ncount = 'depth'"
    ));
    for (depth, rats, orcs) in [(0, 10, 0), (3, 12, 0), (6, 18, 0), (7, 0, 20), (13, 0, 15), (99, 0, 0)] {
        recipe.set("depth", &depth.to_string()).unwrap();
        let level = level_of(&recipe, 1);
        assert_eq!(["rat", "orc", "spawn"].map(|kind| count_things(&level, kind)), [rats, orcs, depth]);
    }
}

#[test]
fn setting_a_value_is_like_writing_it() {
    let written = "size = [60, 30]\ntiles.floor.value = 4\nrequire.rooms = 2\nstage = [{ use = 'generate', style = 'bsp', min_room = 14, max_room = 20 }]";
    let mut recipe = parsed("stage = [{ use = 'generate', max_room = 6 }]");
    recipe.set("generate.min_room", "14").unwrap();
    assert!(Drunkard::new(60, 30).unwrap().run(&recipe, 1).unwrap_err().to_string().contains("max_room can be 6"));
    let settings = [
        ("generate.max_room", "20"),
        ("size", "[60, 30]"),
        ("generate.style", "bsp"),
        ("tiles.floor.value", "4"),
        ("require.rooms", "2"),
    ];
    settings.into_iter().for_each(|(key, value)| recipe.set(key, value).unwrap());
    assert!(recipe.set("generate.style", "castle").is_err());
    (0..1000).for_each(|turn| recipe.set_number("generate.loop_share", f64::from(turn % 2) * 0.2).unwrap());
    assert_eq!(level_of(&recipe, 3).tiles(), level(written, 3).tiles());
}

#[test]
fn unwalkable_tiles_are_numbered_below_the_rest() {
    let values = |tiles: &str| {
        let recipe = parsed(&format!("[tiles]\n{tiles}\n{HALL}"));
        ["wall", "water", "floor", "stairs_down", "moss"].map(|name| recipe.tile(name))
    };
    let own = "moss = { symbol = ',' }\nwater = { symbol = '~', walkable = false }";
    assert_eq!(values(""), [Some(0), None, Some(1), Some(4), None]);
    assert_eq!(values(own), [0, 1, 2, 5, 8].map(Some));
    assert_eq!(values(&format!("{own}\nwall.value = 7\nfloor.value = 300")), [7, 0, 300, 303, 306].map(Some));
}

#[test]
fn requirements_hold() {
    let recipe = parsed(
        "require = { connected = true, loops = 2, open_share = [0.5, 0.6], stairs_distance = 90 }
        stage = [{ use = 'fill_noise' }, { use = 'smooth' }, { use = 'fill_small_regions' }, { use = 'place_stairs' }]",
    );
    for level in (0..30).map(|seed| level_of(&recipe, seed)) {
        assert!(level.count_regions(Neighbours::Four) == Ok(1) && count_loops(level.view()).unwrap() >= 2);
        assert!((0.5..=0.6).contains(&level.share_opened()) && level.stairs().unwrap().distance >= 90);
    }
}

#[test]
fn later_stages_leave_things_alone() {
    let text = "stage = [{ use = 'carve_bsp' }, { use = 'pick_spawns', count = 150 }, { use = 'place_doors' }, { use = 'smooth' },
        { use = 'stamp_vault', art = '###', repeat = 9 }, { use = 'place_stairs' }, { use = 'pick_spawns', count = 50 }]";
    for level in (0..30).map(|seed| level(text, seed)) {
        assert_eq!(level.things().map(|thing| thing.at).collect::<BTreeSet<_>>().len(), 200);
        assert!(level.things().zip(1..).all(|(thing, id)| level.tile(thing.at) == Some(1) && thing.id == id));
    }
}

#[test]
fn a_games_own_stage_is_checked_like_any_other() {
    let pond = CustomStage::new("pond", |canvas, call| {
        let water = call.tile("water")?;
        call.area().points().take(call.number("tiles")? as usize).try_for_each(|at| canvas.set_tile(at, water))
    })
    .with_count("tiles", 1..=9, 4);
    let text = "tiles.water = { symbol = '~', walkable = false }\nstage = [{ use = 'pond', area = [3, 3, 3, 3] }]";
    let mut recipe = Recipe::parse_with(text, &[pond]).unwrap();
    let water = |recipe: &Recipe| level_of(recipe, 1).tiles().iter().filter(|&&tile| tile == 1).count();
    assert_eq!(water(&recipe), 4);
    recipe.set("pond.tiles", "7").unwrap();
    assert_eq!(water(&recipe), 7);
    assert!(recipe.set("pond.tile", "7").unwrap_err().to_string().contains("did you mean \"tiles\""));
    assert!(recipe.set("pond.tiles", "10").unwrap_err().to_string().contains("from 1 to 9"));
}

#[test]
fn percentages_are_shares() {
    let cave = |area: &str| level(&format!("[[stage]]\nuse = 'carve_cave'\narea = {area}"), 1).tiles().to_vec();
    assert!(cave("['30%', 0, '62.5%', '100%']") == cave("[0.3, 0, 0.625, 1]"));
    assert!(cave("['30%', 0, '62.5%', '100%']") != cave("[0, 0, '100%', '100%']"));
}

#[test]
fn keys_of_your_own_are_allowed_where_they_meet_no_gates() {
    let (keys, gates) = ("{ use = 'add_things', kind = 'key' }", "{ use = 'add_gates' }");
    for stages in [keys.to_owned(), format!("{{ one_of = [{keys}, {gates}] }}")] {
        let recipe = parsed(&format!("stage = [{{ use = 'accrete_rooms' }}, {stages}]"));
        (0..8).for_each(|seed| assert_eq!(count_things(&level_of(&recipe, seed), "key"), 1));
    }
}
