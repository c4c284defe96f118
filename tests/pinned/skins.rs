//! Painting, and seeds from text. Both are the same on every platform, and players keep the text of a seed.

use super::{Lines, fold};
use drunkard::*;

fn painting() -> u64 {
    let skin = Skin::parse(include_str!("../common/every_paint.skin.toml")).unwrap();
    let (recipe, mut level) = (Recipe::built_in("forest").unwrap(), Drunkard::new(80, 50).unwrap());
    level.run(&recipe, 7).unwrap();
    let options = PaintOptions { origin: WorldPoint::new(-1 << 33, 77), seed: MAX_SEED, ..Default::default() };
    skin.for_recipe(&recipe).unwrap().paint(level.view(), &options).unwrap().iter().fold(0, |digest, layer| {
        let nudges = layer.nudges.iter().flat_map(|nudge| [nudge.x as u32, nudge.y as u32, nudge.opacity.into()]);
        let flips = layer.flips.iter().map(|&flips| flips.into());
        fold(digest, layer.pictures.iter().map(|&picture| picture as u32).chain(flips).chain(nudges))
    })
}

pub fn digests() -> Lines {
    let seeds = ["", "7", "-7", "9007199254740992", "Mordor", "mordor", "héllo wörld"];
    let seeds = seeds.map(|text| (format!("seed from {text:?}"), seed_from(text)));
    [("painting".into(), painting())].into_iter().chain(seeds).collect()
}
