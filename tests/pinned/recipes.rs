//! The built-in recipes, the language, and each stage as a recipe runs it.

use super::sweep::{coordinates, sweep};
use super::{Lines, fold};
use drunkard::*;

/// Stages are added to this list once they are released.
const STAGES: [&str; 21] = [
    "generate",
    "carve_cave",
    "carve_walker",
    "carve_maze",
    "fill_noise",
    "connect",
    "place_rooms",
    "scatter_rooms",
    "carve_bsp",
    "add_room",
    "link_rooms",
    "clear_rooms",
    "smooth",
    "keep_largest_region",
    "fill_small_regions",
    "lock",
    "unlock",
    "place_doors",
    "place_stairs",
    "stamp_vault",
    "pick_spawns",
];

fn digest(recipe: &Recipe) -> u64 {
    sweep(|map| {
        // All 53 bits.
        let seed = u64::from(map.seed()) << 21 | u64::from(map.width());
        map.run(recipe, seed).map_err(|fault| fault.error)?;
        let things = map.things().map(|thing| (thing.at, fold(thing.id, thing.kind.bytes().map(u32::from)) as u32));
        Ok(things.flat_map(|(at, kind)| [coordinates([at]), vec![kind]].concat()).collect())
    })
}

pub fn digests() -> Lines {
    let mut lines = Vec::new();
    for name in Recipe::built_in_names() {
        lines.push((format!("recipe {name}"), digest(&Recipe::built_in(name).unwrap())));
    }
    let mut language = Recipe::parse(include_str!("language.toml")).unwrap();
    for depth in [1.0, 2.5, 3.0, 7.0, 12.0] {
        language.set_number("depth", depth).unwrap();
        lines.push((format!("recipe language depth {depth}"), digest(&language)));
    }
    for stage in STAGES {
        let art = if stage == "stamp_vault" { ", art = '#.S'" } else { "" };
        let rooms = "{ name = 'first', use = 'carve_bsp', max_room = 6, min_room = 2, area = [0, 0, 0.5, 1] }";
        let text = format!(
            "stage = [{rooms}, {{ use = 'place_rooms', name = 'more', count = 2 }}, {{ use = '{stage}'{art} }}, {{ name = 'last', use = 'carve_walker', steps = 9 }}]"
        );
        lines.push((format!("recipe stage {stage}"), digest(&Recipe::parse(&text).unwrap())));
    }
    lines
}
