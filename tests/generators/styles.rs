//! What `generate` promises for every style.
//!
//! `DRUNKARD_SWEEP=10000 cargo test --release --test generators styles::` sweeps widely.

use crate::common::*;
use drunkard::*;
use proptest::prelude::*;

fn level(style: Style, width: u32, height: u32, seed: u32, options: &GenerateOptions) -> Drunkard<'static> {
    let mut map = blank(width, height, seed);
    map.tiles_mut().fill(7);
    map.generate(style, options).unwrap();
    map
}

fn assert_sound(map: &Drunkard) {
    let (width, height) = (map.width(), map.height());
    let has_floor = |part: Rect| part.points().any(|point| map.tile(point) != Some(WALL));
    let count = |value: u32| map.tiles().iter().filter(|&&tile| tile == value).count();
    assert!(![0, width as i32 - 1].into_iter().any(|x| has_floor(Rect::new(x, 0, 1, height))), "side wall");
    assert!(![0, height as i32 - 1].into_iter().any(|y| has_floor(Rect::new(0, y, width, 1))), "end wall");
    assert_eq!((map.count_regions(Neighbours::Four), count(3), count(4)), (Ok(1), 1, 1));
    assert_eq!((0..5).map(count).sum::<usize>(), map.tiles().len());
    assert_eq!(map.count_opened() as usize, map.tiles().len() - count(WALL));
    assert_doors_are_sound(map);
    for third in 0..3 {
        assert!(width < 48 || has_floor(Rect::new((third * width).div_ceil(3) as i32, 0, width / 3, height)));
        assert!(height < 48 || has_floor(Rect::new(0, (third * height).div_ceil(3) as i32, width, height / 3)));
    }
    let mut floors = map.rooms().iter().flat_map(|room| room.bounds.points().filter(|&point| room.contains(point)));
    assert!(floors.all(|point| map.tile(point) != Some(WALL)));
}

fn sweep(seeds: u32, size: impl Fn(u32) -> (u32, u32)) {
    for (style, seed) in Style::ALL.into_iter().flat_map(|style| (0..seeds).map(move |seed| (style, seed))) {
        let (width, height) = size(seed);
        let checked = std::panic::catch_unwind(|| {
            let map = level(style, width, height, seed, &GenerateOptions::default());
            assert_sound(&map);
            assert!(width.min(height) < 48 || (0.2..=0.65).contains(&map.share_opened()), "{}", map.share_opened());
        });
        assert!(checked.is_ok(), "{style:?} {width}x{height} seed {seed}");
    }
}

fn seeds() -> u32 {
    std::env::var("DRUNKARD_SWEEP").map_or(400, |seeds| seeds.parse().unwrap())
}

#[test]
fn sound_at_common_sizes() {
    [(80, 50), (16, 16), (48, 48)].into_iter().for_each(|size| sweep(seeds(), |_| size));
}

#[test]
fn sound_at_any_size() {
    sweep(seeds(), |seed| (8 + derive_seed(1, seed) % 130, 8 + derive_seed(2, seed) % 130));
}

#[test]
fn sound_when_long_and_thin() {
    sweep(seeds() / 50, |seed| [(16, 4096), (4096, 16), (48, 4096), (4096, 48)][seed as usize % 4]);
}

#[test]
fn sound_when_huge() {
    sweep(1 + seeds() / 5000, |seed| [(1024, 1024), (4096, 4096)][seed.min(1) as usize]);
}

#[test]
fn mixed_is_about_half_rooms() {
    for seed in 0..50 {
        let map = level(Style::Mixed, 80, 50, seed, &GenerateOptions::default());
        let in_rooms = points(&map).into_iter().filter(|&point| map.rooms().iter().any(|room| room.contains(point)));
        assert!(
            (0.35..0.6).contains(&(in_rooms.count() as f64 / f64::from(map.count_opened()))) && !map.doors().is_empty()
        );
    }
}

#[test]
fn a_floor_does_not_depend_on_play() {
    for style in Style::ALL {
        let mut played = blank(60, 40, 0);
        for floor in 1..=7 {
            (0..100).for_each(|_| _ = played.rng().bits());
            played.mark_all(FLOOR);
            played.set_seed(derive_seed(99, floor));
            played.generate(style, &GenerateOptions::default()).unwrap();
        }
        let alone = level(style, 60, 40, derive_seed(99, 7), &GenerateOptions::default());
        assert_eq!((played.tiles(), played.rooms(), played.doors()), (alone.tiles(), alone.rooms(), alone.doors()));
        assert_adopted(&played, 1);
    }
}

#[test]
fn a_locked_vault_survives_and_is_joined() {
    for (style, seed) in Style::ALL.into_iter().flat_map(|style| (0..30).map(move |seed| (style, seed))) {
        let mut map = blank(60, 40, seed);
        let options = VaultOptions { area: Rect::new(3, 3, 54, 34), lock: true, ..Default::default() };
        let vault = map.stamp_vault("#####\n#...#\n#...+\n#...#\n#####", &options).unwrap();
        let tiles = |map: &Drunkard| vault.points().map(|point| map.tile(point)).collect::<Vec<_>>();
        let before = tiles(&map);
        map.generate(style, &GenerateOptions::default()).unwrap();
        assert_eq!((tiles(&map), map.count_regions(Neighbours::Four)), (before, Ok(1)), "{style:?} {seed}");
        assert!(map.share_opened() > 0.12, "{style:?} {seed}");
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn sound_with_any_options(
        style in prop::sample::select(&Style::ALL), (width, height) in (8..90u32, 8..70u32), seed: u32,
        open_share in prop_oneof![0.0..1.0, Just(1.0), Just(1e-9)], (loop_share, turn_chance) in (0.0..1.0, 0.0..1.0),
        weight in 0.55..1.0, (min_room, more) in prop_oneof![(1..14u32, 0..60u32), Just((1, 0))], (longest_run, generations) in (1..20u32, 0..9u32),
        brush in prop::sample::select(&[Brush::Dot, Brush::Plus, Brush::Square, Brush::Round]),
        symmetry in prop::sample::select(&[Symmetry::None, Symmetry::Both]),
    ) {
        let options = GenerateOptions {
            open_share, loop_share, weight, turn_chance, longest_run, min_room, max_room: min_room + more, generations,
            brush, symmetry, doors: true, stairs: true,
        };
        assert_sound(&level(style, width, height, seed, &options));
    }
}

#[test]
fn what_the_docs_say_is_frozen() {
    let default = GenerateOptions::default();
    for style in Style::ALL {
        assert_eq!(level(style, 80, 50, 0, &default).tiles(), level(style, 80, 50, 1, &default).tiles());
    }
    assert!(level(Style::Rooms, 300, 300, 7, &GenerateOptions { open_share: 1.0, ..default }).share_opened() < 0.33);
    let loops = |height: u32| {
        let map = level(Style::Bsp, 200, height, 7, &GenerateOptions { loop_share: 1.0, ..default });
        map.links().len() + 1 - map.rooms().len()
    };
    assert!(loops(33) == 0 && loops(34) > 0);
    assert!(level(Style::Walker, 80, 50, 7, &default).rooms().is_empty());
}
