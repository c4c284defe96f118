//! Each feature of a world recipe does what it says.

use super::{Region, with};
use crate::parsed;
use drunkard::{Drunkard, Error, Recipe, RecipeWorld, WORLD_LIMIT, WorldLayers, WorldPoint};
use std::collections::HashSet;

const ORIGIN: WorldPoint = WorldPoint::new(0, 0);

fn plain(before: &str, after: &str) -> Recipe {
    parsed(&format!(
        "tileset = 'common'\n{before}\n[[biome]]\nname = 'plain'\nstructure = 'open'\nopenness = 1\n{after}"
    ))
}

#[test]
fn any_large_window_of_the_underworld_has_three_biomes() {
    let recipe = Recipe::built_in("underworld").unwrap();
    for seed in 0..300 {
        let recipe = with(recipe.clone(), "depth", 1 + seed % 14);
        let (world, start) = (RecipeWorld::new(&recipe, seed).unwrap(), (seed as i64 - 150) * 99_999_989);
        let samples = (0..100).map(|place| WorldPoint::new(start + place % 10 * 100, place / 10 * 100 - start));
        assert!(samples.map(|at| world.biome_at(at).unwrap()).collect::<HashSet<_>>().len() >= 3, "seed {seed}");
    }
}

#[test]
fn biomes_follow_their_weights_and_sizes() {
    let recipe = parsed(
        "biome = [{ name = 'a', weight = 1 }, { name = 'b', weight = 3 }, { name = 'c', weight = 6 }, { name = 'd', weight = 0 }]",
    );
    let world = RecipeWorld::new(&recipe, 1).unwrap();
    let mut counts = [0.0; 4];
    (0..10_000).for_each(|place| {
        counts[world.biome_at(WorldPoint::new(place % 100 * 331, place / 100 * 337)).unwrap() as usize] += 1e-4
    });
    assert!(
        counts
            .iter()
            .zip([0.1, 0.3, 0.6, 0.0])
            .all(|(found, share): (&f64, f64)| (found - share).abs() <= 0.25 * share),
        "{counts:?}"
    );

    let borders = [60, 240].map(|size| {
        let recipe = with(with(with(recipe.clone(), "a.size", size), "b.size", size), "c.size", size);
        let world = RecipeWorld::new(&recipe, 1).unwrap();
        let line: Vec<_> = (0..4000).map(|step| world.biome_at(WorldPoint::new(step * 20, 7)).unwrap()).collect();
        80_000 / line.chunk_by(|a, b| a == b).count()
    });
    assert!((40..=120).contains(&borders[0]) && (160..=480).contains(&borders[1]), "{borders:?}");
}

#[test]
fn terrain_whose_shape_is_chosen_may_hold_the_options_of_each() {
    let is_wet = |recipe: &Recipe| !Region::around(recipe, 3, ORIGIN, 256).find(recipe, "water").is_empty();
    for shape in ["['lake', 'river']", "{ by = 'depth', 1 = 'lake', 2 = 'river' }"] {
        assert!(is_wet(&plain(
            &format!("terrain = [{{ tile = 'water', shape = {shape}, size = 40, apart = 200 }}]"),
            ""
        )));
    }
    let mut recipe = plain("terrain = [{ tile = 'water', size = 40 }]", "");
    recipe.set("water.shape", "scatter").unwrap();
    assert!(is_wet(&recipe));
}

#[test]
fn terrain_crosses_chunks_and_rivers_have_bridges() {
    for (shape, option) in [("lake", "size = 40"), ("chasm", "size = 40"), ("river", "apart = 200")] {
        let recipe = plain(&format!("terrain = [{{ tile = 'water', shape = '{shape}', {option} }}]"), "");
        let region = Region::around(&recipe, 3, ORIGIN, 512);
        let water: HashSet<_> = region.find(&recipe, "water").into_iter().collect();
        let crosses = |at: &WorldPoint| at.x % 64 == 0 && water.contains(&WorldPoint::new(at.x - 1, at.y));
        assert!(water.len() > 1000 && water.iter().any(crosses), "{shape}");
        assert!(shape != "river" || region.find(&recipe, "bridge").len() > 100);
    }
}

#[test]
fn terrain_and_things_keep_to_their_biome_and_their_share() {
    let own =
        "terrain = [{ tile = 'grass', shape = 'patches', share = 0.3 }]\nthings = [{ kind = 'hare', every = 500 }]";
    let recipe = plain("", &format!("{own}\n[[biome]]\nname = 'other'\nfloor = 'sand'"));
    let region = Region::around(&recipe, 5, ORIGIN, 900);
    let (grass, floor) = (region.find(&recipe, "grass"), region.find(&recipe, "floor"));
    let mut own_tiles = grass.iter().chain(&floor).chain(region.things.iter().map(|thing| &thing.2));
    assert!(own_tiles.all(|&at| region.biomes[region.place_of(at).unwrap()] == 0));
    assert!((0.24..0.36).contains(&(grass.len() as f64 / (grass.len() + floor.len()) as f64)));
    let expected = region.biomes.iter().filter(|&&biome| biome == 0).count() / 500;
    assert!(region.count_things("hare").abs_diff(expected) < expected / 8);
}

#[test]
fn options_follow_the_distance_and_the_depth() {
    let things = "things = [{ kind = { by = 'distance', 0 = 'rat', 5000 = 'troll' }, every = { by = 'distance', 100 = 0, 900 = 200 } },
        { kind = 'ghost', every = { by = 'depth', 1 = 4000, 5 = 400 } }]";
    let recipe = plain(things, "[[biome]]\nname = 'far'\nweight = { by = 'distance', 2000 = 0, 3000 = 9 }");
    let [home, near, far] = [0, 1200, 6000].map(|x| Region::around(&recipe, 1, WorldPoint::new(x, 0), 120));
    assert_eq!([home.count_things("rat"), near.count_things("troll"), far.count_things("rat")], [0; 3]);
    assert!(near.count_things("rat") > 50 && far.count_things("troll") > 30);
    assert!(!near.biomes.contains(&1) && far.biomes.contains(&1));
    let ghosts = |depth| Region::around(&with(recipe.clone(), "depth", depth), 1, ORIGIN, 400).count_things("ghost");
    assert!(ghosts(5) > 6 * ghosts(1));
}

#[test]
fn landmarks_are_whole_spaced_and_found_without_tiles() {
    let art = "art = '''\n^^^^^\n^.x..\n^^^^^'''\nthings = { x = 'idol' }";
    let recipe = plain("", &format!("[[landmark]]\nname = 'shrine'\nevery = 9000\nspacing = 70\n{art}"));
    for centre in [ORIGIN, WorldPoint::new(WORLD_LIMIT - 9000, -77_777_777)] {
        let (world, region) = (RecipeWorld::new(&recipe, 2).unwrap(), Region::around(&recipe, 2, centre, 900));
        let idols: Vec<_> = region.things.iter().map(|thing| thing.2).collect();
        assert!((30..100).contains(&idols.len()), "{}", idols.len());
        for (place, idol) in idols.iter().enumerate() {
            assert!(idols[..place].iter().all(|other| (idol.x - other.x).abs().max((idol.y - other.y).abs()) >= 70));
            let found = world.nearest("shrine", *idol).unwrap().unwrap();
            assert_eq!((found.at, found.width * found.height), (*idol, 15));
            assert_eq!(Region::of(&world, found.corner, found.width, found.height).find(&recipe, "lava").len(), 11);
        }
        for step in -20..20 {
            let from = WorldPoint::new(centre.x + 9 * step, centre.y - 7 * step);
            let distance = |at: &WorldPoint| (at.x - from.x).pow(2) + (at.y - from.y).pow(2);
            assert_eq!(
                world.nearest("shrine", from).unwrap().map(|found| distance(&found.at)),
                idols.iter().map(distance).min()
            );
        }
        assert_eq!(world.nearest("temple", centre), Err(Error::UnknownLandmark));
        assert_eq!(world.nearest("stairs_down", centre), Ok(None));
    }
    assert_eq!(RecipeWorld::new(&with(recipe, "shrine.every", 0), 2).unwrap().nearest("shrine", ORIGIN), Ok(None));
}

#[test]
fn a_keep_needs_its_keys_to_reach_its_prize() {
    let recipe = Recipe::built_in("underworld").unwrap();
    for seed in 0..8 {
        let world = RecipeWorld::new(&recipe, seed).unwrap();
        let keep = world.nearest("keep", ORIGIN).unwrap().unwrap();
        let corner = WorldPoint::new(keep.corner.x - 1, keep.corner.y - 1);
        let region = Region::of(&world, corner, keep.width + 2, keep.height + 2);
        let thing_at = |at: WorldPoint| region.things.iter().find(|thing| thing.2 == at);
        // Each round walks as far as the keys in hand allow.
        let (mut keys, mut rounds) = (HashSet::new(), 0);
        let has_hoard = loop {
            let (mut seen, mut next, held) = (HashSet::from([corner]), vec![corner], keys.clone());
            while let Some(at) = next.pop() {
                keys.extend(thing_at(at).filter(|thing| thing.0 == "key").map(|thing| thing.1));
                for to in [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(dx, dy)| WorldPoint::new(at.x + dx, at.y + dy)) {
                    let is_open =
                        region.place_of(to).is_some_and(|place| recipe.tiles()[region.tiles[place] as usize].walkable);
                    let is_locked = || thing_at(to).is_some_and(|thing| thing.0 == "gate" && !held.contains(&thing.1));
                    if is_open && !is_locked() && seen.insert(to) {
                        next.push(to);
                    }
                }
            }
            let has_hoard = region.things.iter().any(|thing| thing.0 == "hoard" && seen.contains(&thing.2));
            if has_hoard || keys == held {
                break has_hoard;
            }
            rounds += 1;
        };
        assert!(has_hoard && rounds >= 1 && keys.len() >= 3, "seed {seed}");
    }
}

#[test]
fn ids_differ_between_floors_and_far_places() {
    let recipe = plain("things = [{ every = 2 }]", "");
    let mut ids = HashSet::new();
    for depth in [1, 2, 129] {
        for x in [0, 1 << 22, 1 << 23, 1 << 33, -(1 << 33)] {
            let region = Region::around(&with(recipe.clone(), "depth", depth), 1, WorldPoint::new(x, x), 40);
            assert!(region.things.len() > 300 && region.things.iter().all(|thing| ids.insert(thing.1)));
        }
    }
}

#[test]
fn bad_calls_are_refused() {
    let (recipe, level) = (plain("", ""), Recipe::built_in("keep").unwrap());
    assert_eq!(RecipeWorld::new(&level, 1).err(), Some(Error::NotAWorld));
    assert_eq!(RecipeWorld::new(&recipe, 1 << 53).err(), Some(Error::Seed));
    assert_eq!(Drunkard::new(80, 50).unwrap().run(&recipe, 1).unwrap_err().error, Error::NotALevel);

    let (world, mut tiles) = (RecipeWorld::new(&recipe, 1).unwrap(), [9; 4]);
    let mut write = |x, width| {
        world.write_rect(WorldPoint::new(x, 0), width, 2, WorldLayers { tiles: Some(&mut tiles), ..Default::default() })
    };
    assert_eq!(
        [write(0, 3), write(WORLD_LIMIT - 1, 2), write(i64::MAX, 2)],
        [Error::BufferTooSmall, Error::WorldRange, Error::WorldRange].map(Err)
    );
    assert_eq!((write(5, 0), tiles), (Ok(()), [9; 4]));
}

#[test]
fn scatter_never_thins_as_its_share_rises() {
    let cover = |tile: &str, share: f64| {
        let recipe = plain(&format!("terrain = [{{ tile = '{tile}', shape = 'scatter', share = {share} }}]"), "");
        Region::around(&recipe, 3, ORIGIN, 256).find(&recipe, tile).len() as f64 / (256.0 * 256.0)
    };
    let trees = [0.02, 0.12, 0.5, 1.0].map(|share| cover("tree", share));
    assert!(trees.is_sorted() && trees[3] > 0.035, "{trees:?}");
    assert!((cover("moss", 0.5) / cover("moss", 1.0) - 0.5).abs() < 0.02);
}

#[test]
fn a_landmark_keeps_its_things_for_any_body() {
    for (name, landmark, kind) in [("underworld", "tomb", "guardian"), ("wilds", "village", "merchant")] {
        for body in 1..=4 {
            let recipe = with(Recipe::built_in(name).unwrap(), "body", body);
            let world = RecipeWorld::new(&recipe, 7).unwrap();
            let found = world.nearest(landmark, ORIGIN).unwrap().unwrap();
            let mut things = drunkard::WorldThings::default();
            let layers = WorldLayers { things: Some(&mut things), ..Default::default() };
            world.write_rect(found.corner, found.width, found.height, layers).unwrap();
            assert!(things.iter().any(|thing| thing.kind == kind), "{landmark}, body {body}");
        }
    }
}
