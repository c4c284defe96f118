//! Stages in any order, with any options, on any map: a level or an error, and the promises that need no `[require]`.

use super::parsed;
use super::random_stages::{Dice, random_stage};
use drunkard::{Drunkard, Neighbours, STAGES, count_regions};

const CASES: u64 = 3000;

#[test]
fn no_mix_of_stages_panics() {
    let mut levels = 0;
    for case in 0..CASES {
        let dice = &mut Dice(case);
        let [width, height] = [70, 40].map(|most| 3 + dice.below(most));
        let mut text = format!("tileset = 'common'\nrequire.attempts = 2\nbody = {}\n", dice.pick(&[1, 1, 2, 3, 4]));
        let up = (dice.below(4) == 0).then(|| [width, height].map(|side| 1 + dice.below(side - 2) as i32));
        text.extend(up.map(|up| format!("up = {up:?}\n")));
        text += dice.pick(&["", "[[stage]]\nuse = 'accrete_rooms'\n", "[[stage]]\nuse = 'carve_noise'\n"]);
        for _ in 0..1 + dice.below(6) {
            text += &random_stage(&STAGES[dice.below(STAGES.len())], dice);
        }
        let Ok(recipe) = drunkard::Recipe::parse(&text) else { continue };
        let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
            let mut level = Drunkard::new(width as u32, height as u32).unwrap();
            level.run(&recipe, case).ok()?;
            level.survey(Some(&recipe)).unwrap();
            assert!(up.is_none() || up == level.stairs().map(|stairs| [stairs.up.x, stairs.up.y]));
            Some(())
        }));
        levels += outcome.unwrap_or_else(|_| panic!("seed {case} at {width}x{height}:\n{text}")).iter().count() as u64;
    }
    assert!(levels > CASES / 3, "only {levels} made a level");
}

#[test]
fn no_finishing_stage_cuts_a_level_apart() {
    let finishing = ["add_terrain", "tidy", "add_loops", "add_doors", "add_stairs", "add_gates", "add_things", "widen"];
    for case in 0..CASES / 3 {
        let dice = &mut Dice(case);
        let first = dice.pick(&["accrete_rooms", "carve_noise", "carve_cells", "aggregate", "carve_maze", "generate"]);
        let mut text = format!("tileset = 'common'\n[[stage]]\nuse = '{first}'\n[[stage]]\nuse = 'connect'\n");
        for _ in 0..4 {
            let name = dice.pick(&finishing);
            text += &random_stage(STAGES.iter().find(|stage| stage.name == name).unwrap(), dice);
        }
        let mut level = Drunkard::new(60, 30).unwrap();
        if level.run(&parsed(&text), case).is_ok() {
            assert_eq!(count_regions(level.view(), Neighbours::Four), Ok(1), "seed {case}:\n{text}");
        }
    }
}
