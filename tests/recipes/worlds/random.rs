//! World recipes that nobody tuned: any options, and far more of everything than a game would want.

use crate::random_stages::Dice;

const ART: &str = r#""  #~#\n#####.##\n#.x...~#\n#..... .\n########""#;

fn terrain(dice: &mut Dice) -> String {
    let shape = dice.pick(&["lake", "lake", "chasm", "river", "river", "patches", "scatter"]);
    let tile = if shape == "patches" { "grass" } else { dice.pick(&["water", "lava", "tree", "wall", "moss"]) };
    let size = dice.pick(&["6", "[6, 20]", "30", "64"]);
    let every = dice.pick(&["1", "900", "6000", "{ by = 'distance', 0 = 0, 500 = 800 }"]);
    let share = dice.pick(&["0.03", "0.3", "1", "{ by = 'distance', 0 = 0, 900 = 0.5 }"]);
    let width = dice.pick(&["1", "12", "[1, 12]", "{ by = 'distance', 0 = 0, 300 = 9 }"]);
    let shore = dice.pick(&["", ", shore = 'sand'"]);
    let options = match shape {
        "river" => format!("width = {width}, apart = 200{shore}"),
        "patches" => format!("size = {size}, share = {share}"),
        "scatter" => format!("share = {share}"),
        _ => format!("size = {size}, every = {every}{shore}"),
    };
    format!("{{ shape = '{shape}', tile = '{tile}', {options} }}")
}

fn contents(dice: &mut Dice) -> String {
    let terrain: Vec<_> = (0..dice.below(4)).map(|_| terrain(dice)).collect();
    let spot = dice.pick(&["anywhere", "in_the_open", "by_a_wall"]);
    let (every, group) = (dice.pick(&[20, 300]), dice.pick(&[1, 9]));
    format!("terrain = [{}]\nthings = [{{ spot = '{spot}', every = {every}, group = {group} }}]\n", terrain.join(", "))
}

pub fn recipe(dice: &mut Dice, body: u32) -> String {
    let mut text = format!("tileset = 'common'\nbody = {body}\nparams.depth = 2\n");
    text += &format!("stairs.every = {}\n{}", dice.pick(&[256, 5000, 90000]), contents(dice));
    for biome in 0..1 + dice.below(4) {
        let structure = dice.pick(&["caves", "rooms", "ruins", "halls", "open"]);
        let openness = dice.pick(&["0", "0.5", "1", "{ by = 'distance', 0 = 1, 400 = 0 }"]);
        let (size, loop_share) = (dice.pick(&[32, 100, 400]), dice.pick(&[0.0, 0.0, 0.5]));
        text += &format!("[[biome]]\nname = 'b{biome}'\nstructure = '{structure}'\nopenness = {openness}\n");
        text += &format!("size = {size}\nloop_share = {loop_share}\n{}", contents(dice));
    }
    for landmark in 0..dice.below(4) {
        let made_of = match dice.below(4) {
            0 => format!("art = {ART}\nthings = {{ x = 'axe' }}"),
            1 => "art = '#'\nbiomes = 'b0'".into(),
            2 => "size = [96, 96]\nprize = 'hoard'\nstage = [{ use = 'fill_noise' }, { use = 'smooth' }, { use = 'pick_spawns' }]".into(),
            _ => "size = [96, 16]\nstage = [{ use = 'carve_maze' }]".into(),
        };
        text += &format!("[[landmark]]\nname = 'l{landmark}'\nevery = {}\n{made_of}\n", dice.pick(&[100, 30000]));
    }
    text
}
