//! Any stage of the table, with random options, as a recipe would write it.

use drunkard::{OptionKind, StageInfo};

/// Numbers are drawn up to this far above their least, or else are their most.
const MODEST: f64 = 14.0;
const VAULTS: &str = r######"[{ art = "#####\n#.x..\n#####", things = { x = "x" } }, { art = "~.~" }]"######;
/// With the links that they need.
const ROOMS: &str = "[{ name = 'a', size = [4, [2, 6]] }, { name = 'b', size = [5, 4], stairs = 'down' }]
    links = [{ rooms = ['a', 'b'], kind = 'gate', key = 'a' }]";
/// With a flow that uses them.
const ROLES: &str = "[{ name = 'a', size = [4, [3, 6]] }, { name = 'b', size = [5, 4], stairs = 'down' }]
    flows = [{ path = [{ role = 'a', count = [1, 2] }, { role = 'b', link = 'gate', key = 'a' }] }]";
const ITEMS: &str = "[
    { kind = 'bed', size = [1, 2], blocks = true, against = 'wall', pattern = 'rows', count = [0, 9] },
    { kind = 'table', size = [[1, 3], 1], blocks = true, spot = 'middle' },
    { kind = 'stool', beside = 'table', pattern = 'pairs', count = [0, 2] },
    { tile = 'water', size = [2, 2], spot = 'far_from_door', count = [0, 1] },
]";
/// One digs, one builds, and one places things.
const RULES: &str = r###"[
    { from = ".#.", to = "...", chance = 0.5 },
    { from = "#..", to = "#~.", chance = 0.2 },
    { from = "##\n#.", to = "**\n*x", things = { x = "x" } },
]"###;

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

pub fn random_stage(stage: &StageInfo, dice: &mut Dice) -> String {
    let mut text = format!("[[stage]]\nuse = '{}'\n", stage.name);
    for (option, _) in stage.options() {
        if !option.kind.is_required() && option.name != "items" && dice.below(3) != 0 {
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
                dice.pick(&["[0, 0, '50%', '100%']", "[0, 0, 3, 3]", "[1, 1, 1, 1]", "[0.3, 0.4, 0.7, 0.2]"]).into()
            }
            OptionKind::Tile | OptionKind::RequiredTile => dice.pick(&["'water'", "'lava'", "'grass'"]).into(),
            OptionKind::WalkableTile => dice.pick(&["'bridge'", "'floor'"]).into(),
            OptionKind::RequiredName => "'shop'".into(),
            OptionKind::Art => "'#.+'".into(),
            OptionKind::List(list) if list.table.name == "vault" => VAULTS.into(),
            OptionKind::List(list) if list.table.name == "room" => ROOMS.into(),
            OptionKind::List(list) if list.table.name == "role" => ROLES.into(),
            OptionKind::List(list) if list.table.name == "item" => ITEMS.into(),
            OptionKind::List(list) if list.table.name == "rule" => RULES.into(),
            _ => continue,
        };
        text += &format!("{} = {value}\n", option.name);
    }
    text
}
