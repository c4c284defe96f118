//! Runs every stage of the table after stairs, gates and secret doors, so that a new stage is covered as soon as it has
//! its row. Each run must give a level that keeps its promises, or an error that names the stage.

use crate::case::level_of;
use crate::promises::broken;
use crate::random_stages::{Dice, random_stage};
use crate::sweeps::seeds;
use drunkard::{Error, Recipe, STAGES, StageInfo};

const SIZE: (usize, usize) = (60, 36);
/// Few, since many of these recipes can never succeed.
const ATTEMPTS: u32 = 3;
const STRUCTURES: [&str; 3] =
    ["use = 'accrete_rooms'", "use = 'accrete_rooms'\nopen_share = 0.2", "use = 'carve_cave'\nbrush = 'dot'"];
const BARRIERS: &str = "
[[stage]]
name = 'stairs'
use = 'add_stairs'
[[stage]]
name = 'gates'
use = 'add_gates'
count = 2
[[stage]]
name = 'secrets'
use = 'add_secret_doors'
count = 2
";

fn recipe_with(stage: &StageInfo, dice: &mut Dice) -> String {
    let (structure, later) = (dice.pick(&STRUCTURES), random_stage(stage, dice));
    let repair = dice.pick(&["", "[[stage]]\nname = 'repair'\nuse = 'connect'\n"]);
    format!(
        "tileset = 'common'\nrequire.attempts = {ATTEMPTS}\n[[stage]]\nname = 'first'\n{structure}{BARRIERS}{later}{repair}"
    )
}

#[test]
fn no_stage_spoils_what_came_before() {
    let (mut runs, mut levels) = (0, 0);
    for (place, stage) in STAGES.iter().enumerate() {
        let runs_before = runs;
        for seed in 0..2 * seeds() {
            let text = recipe_with(stage, &mut Dice(seed << 8 | place as u64));
            // Random options may disagree with each other.
            let Ok(recipe) = Recipe::parse(&text) else { continue };
            runs += 1;
            match level_of(&recipe, SIZE, seed) {
                Ok(level) => {
                    // A graph's own gate comes after those of the first two keys, and may be anywhere.
                    let must_bar = |id| !["arrange_rooms", "grow_rooms"].contains(&stage.name) || id <= 2;
                    assert_eq!(broken(&level.walled(), must_bar), None, "seed {seed}:\n{text}");
                    levels += 1;
                }
                Err(fault) if fault.error == Error::Unmet => {
                    let names = |name| fault.message().contains(&format!("\"{name}\""));
                    assert!(names(stage.name) || names("repair"), "seed {seed}: {fault}\n{text}");
                }
                // The stage cannot run with those options on this map.
                Err(fault) => assert!(fault.message().contains(stage.name), "seed {seed}: {fault}\n{text}"),
            }
        }
        assert!(runs > runs_before, "random_stage cannot write {}: teach it that stage's options", stage.name);
    }
    assert!(levels > runs / 2, "only {levels} of {runs} runs made a level");
}
