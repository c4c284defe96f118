//! Fuzzes reading, changing and running recipes. See docs/maintainers/architecture.md for the command.
//!
//! The whole input is the recipe. A comment in it of the form `#set key=value` is then applied as a setting.
#![no_main]

mod effort;

use drunkard::{
    Drunkard, Error, Recipe, RecipeError, RecipeWorld, Rect, WORLD_LIMIT, WorldLayers, WorldPoint, WorldThings,
};

/// The smallest map that a recipe takes, a strip, and two on which most stages succeed: one wider than a 64-bit word.
const SIZES: [(u32, u32); 4] = [(3, 3), (30, 5), (32, 24), (66, 20)];
/// Enough to draw again once.
const ATTEMPTS: &str = "2";
const LOCKED: Rect = Rect { x: 1, y: 1, width: 2, height: 1 };
/// Gives the handle some of every list, and a threshold and palette of its own, for a failed run to keep.
const EARLIER_LEVEL: &str = r#"
    tiles.lava = { symbol = "~", walkable = false }
    stage = [{ use = "generate", style = "bsp" }, { use = "pick_spawns", count = 2 }]
"#;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let mut recipe = match Recipe::from_bytes(bytes) {
        Ok(recipe) => recipe,
        Err(error) => return check_message(&error, &text),
    };
    if let Some((key, value)) = setting_in(&text) {
        set(&mut recipe, key, value);
    }
    if recipe.is_world() {
        return draw_world(&recipe, bytes.len() as u64);
    }
    recipe.set("require.attempts", ATTEMPTS).expect("any recipe's attempts can be set");
    if !effort::is_slow(&text) {
        run(&recipe, SIZES[bytes.len() % SIZES.len()], bytes.len() as u64);
    }
});

fn setting_in(text: &str) -> Option<(&str, &str)> {
    text.lines().find_map(|line| line.strip_prefix("#set "))?.split_once('=')
}

fn set(recipe: &mut Recipe, key: &str, value: &str) {
    let before = recipe.clone();
    if let Err(error) = recipe.set(key, value) {
        check_message(&error, recipe.text());
        assert_eq!((recipe.size(), recipe.tiles()), (before.size(), before.tiles()));
        assert!(recipe.params().eq(before.params()));
    }
}

fn run(recipe: &Recipe, (width, height): (u32, u32), seed: u64) {
    let mut level = Drunkard::new(width, height).unwrap();
    // On the smallest maps this fails, and leaves them blank.
    let _ = level.run(&Recipe::parse(EARLIER_LEVEL).unwrap(), seed);
    level.lock(LOCKED).unwrap();
    let tiles_before = level.tiles().to_vec();
    let state_before = state_of(&level);

    match level.run(recipe, seed) {
        Ok(()) => check_level(&level, recipe, &tiles_before),
        Err(error) => {
            check_message(&error, recipe.text());
            assert_eq!(level.tiles(), tiles_before);
            assert_eq!(state_of(&level), state_before);
        }
    }
}

fn draw_world(recipe: &Recipe, seed: u64) {
    let (mut tiles, mut things) = ([u32::MAX; 40 * 20], WorldThings::default());
    let layers = WorldLayers { tiles: Some(&mut tiles), things: Some(&mut things), biomes: None };
    let corner = WorldPoint::new(seed.pow(3) as i64 % WORLD_LIMIT / 2, -7);
    RecipeWorld::new(recipe, seed).unwrap().write_rect(corner, 40, 20, layers).unwrap();
    assert!(tiles.iter().all(|&tile| recipe.tiles().iter().any(|kind| kind.value == tile)));
}

/// All that a handle shows, but for its tiles.
fn state_of(level: &Drunkard) -> String {
    let things: Vec<_> = level.things().collect();
    let lists = (level.rooms(), level.links(), level.doors(), level.stairs(), things);
    let settings = (level.palette(), level.count_opened(), level.seed(), level.count_locked(LOCKED));
    format!("{lists:?} {settings:?}")
}

/// Each tile is one of the recipe's, or is locked and as it was.
fn check_level(level: &Drunkard, recipe: &Recipe, tiles_before: &[u32]) {
    let first_locked = (LOCKED.y as u32 * level.width() + LOCKED.x as u32) as usize;
    let locked = first_locked..first_locked + LOCKED.width as usize;
    for (index, &tile) in level.tiles().iter().enumerate() {
        if locked.contains(&index) {
            assert_eq!(tile, tiles_before[index], "a locked tile changed");
        } else {
            assert!(recipe.tiles().iter().any(|kind| kind.value == tile), "the recipe has no tile {tile}");
        }
    }
}

/// A message is one line, and starts with its place if that is in the text.
fn check_message(error: &RecipeError, text: &str) {
    let message = error.message();
    assert_ne!(error.error, Error::OutOfMemory);
    assert!(!message.is_empty() && !message.contains(char::is_control), "{message:?}");
    assert_eq!(error.line == 0, error.column == 0, "{message}");
    if error.line > 0 {
        assert!(message.starts_with(&format!("line {}, column {}: ", error.line, error.column)), "{message}");
        let line = text.split('\n').nth(error.line as usize - 1).expect("the line is in the text");
        assert!(error.column as usize <= line.chars().count() + 1, "{message}");
    }
}
