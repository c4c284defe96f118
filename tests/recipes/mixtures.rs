//! Stages in any order, with any options, on any map: a level or an error, and the promises that need no `[require]`.

use super::parsed;
use drunkard::{Drunkard, Neighbours, OptionKind, STAGES, StageInfo, count_regions};

const CASES: u64 = 3000;
/// Numbers are drawn up to this far above their least, or else are their most.
const MODEST: f64 = 14.0;
const VAULTS: &str = r######"[{ art = "#####\n#.x..\n#####", things = { x = "x" } }, { art = "~.~" }]"######;
/// With the links that they need.
const ROOMS: &str = "[{ name = 'a', size = [4, [2, 6]] }, { name = 'b', size = [5, 4], stairs = 'down' }]
    links = [{ rooms = ['a', 'b'], kind = 'gate', key = 'a' }]";

pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, count: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % count
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}

fn random_stage(stage: &StageInfo, dice: &mut Dice) -> String {
    let mut text = format!("[[stage]]\nuse = '{}'\n", stage.name);
    for (option, _) in stage.options() {
        if !option.kind.is_required() && dice.below(3) != 0 {
            continue;
        }
        let value = match option.kind {
            OptionKind::Number { max, .. } if max <= 1000.0 && dice.below(8) == 0 => max.to_string(),
            OptionKind::Number { min, max, is_whole } => {
                let number = min.max(0.0) + (max - min).min(MODEST) * dice.below(11) as f64 / 10.0;
                if is_whole { number.floor() } else { number }.to_string()
            }
            OptionKind::Flag => dice.pick(&["true", "false"]).into(),
            OptionKind::Choice(choices) => format!("'{}'", dice.pick(choices).0),
            OptionKind::Area => {
                dice.pick(&["[0, 0, 0.5, 1]", "[0, 0, 3, 3]", "[1, 1, 1, 1]", "[0.3, 0.4, 0.7, 0.2]"]).into()
            }
            OptionKind::Tile | OptionKind::RequiredTile => dice.pick(&["'water'", "'lava'", "'grass'"]).into(),
            OptionKind::WalkableTile => dice.pick(&["'bridge'", "'floor'"]).into(),
            OptionKind::Art => "'#.+'".into(),
            OptionKind::Vaults => VAULTS.into(),
            OptionKind::Rooms => ROOMS.into(),
            _ => continue,
        };
        text += &format!("{} = {value}\n", option.name);
    }
    text
}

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
