//! What a player has changed, and its text for a save file.

use crate::parsed;
use drunkard::*;

const SIDE: u32 = 150;
const CORNER: WorldPoint = WorldPoint::new(-70, -70);

fn rect_of(recipe: &Recipe, edits: &Edits, corner: WorldPoint) -> (Vec<u32>, WorldThings) {
    let (mut tiles, mut things) = (vec![0; (SIDE * SIDE) as usize], WorldThings::default());
    let layers = WorldLayers { tiles: Some(&mut tiles), biomes: None, things: Some(&mut things) };
    RecipeWorld::new(recipe, 7).unwrap().with_edits(edits).write_rect(corner, SIDE, SIDE, layers).unwrap();
    (tiles, things)
}

#[test]
fn changed_tiles_and_taken_things_come_back_from_a_save_on_their_own_floor() {
    let mut recipe = Recipe::built_in("underworld").unwrap();
    let (mut expected, things) = rect_of(&recipe, &Edits::default(), CORNER);
    let (mut edits, lava) = (Edits::default(), recipe.tile("lava").unwrap());
    for turn in 0..900 {
        // Some are just outside the rectangle.
        let [x, y] = [1, 2].map(|axis| i64::from(derive_seed(axis, turn) % (SIDE + 4)) - 2);
        edits.set_tile(&recipe, WorldPoint::new(CORNER.x + x, CORNER.y + y), lava + turn % 2).unwrap();
        if (0..SIDE.into()).contains(&x) && (0..SIDE.into()).contains(&y) {
            expected[(y * i64::from(SIDE) + x) as usize] = lava + turn % 2;
        }
    }
    things.iter().step_by(2).for_each(|thing| edits.take(thing.kind, thing.id).unwrap());

    let saved = format!("\u{feff}{}", edits.to_string().replace('\n', "\r\n\r\n"));
    let loaded = Edits::load(&saved).unwrap();
    assert_eq!(loaded.to_string(), edits.to_string());
    let (tiles, left) = rect_of(&recipe, &loaded, CORNER);
    assert!(tiles == expected && left.iter().len() > 0 && left.iter().eq(things.iter().skip(1).step_by(2)));
    recipe.set_number("depth", 2.0).unwrap();
    assert_eq!(rect_of(&recipe, &loaded, CORNER).0, rect_of(&recipe, &Edits::default(), CORNER).0);
}

#[test]
fn furniture_that_is_taken_no_longer_blocks() {
    let recipe = parsed(include_str!("../../common/furnished_world.toml"));
    let hall = RecipeWorld::new(&recipe, 7).unwrap().nearest("hall", CORNER).unwrap().unwrap().corner;
    let corner = WorldPoint::new(hall.x - 1, hall.y - 1);
    let (mut edits, (_, things)) = (Edits::default(), rect_of(&recipe, &Edits::default(), corner));
    let table = things.iter().find(|thing| thing.kind == "table").unwrap();
    edits.take(table.kind, table.id).unwrap();
    assert_eq!(rect_of(&recipe, &edits, corner).1.blocked_tiles().len(), things.blocked_tiles().len() - 6);
}

/// Users store this text, so it must load in every later release.
#[test]
fn the_text_of_a_save_never_changes() {
    let saved = "drunkard edits 1\ntile 1 -5 9 rubble\ntile 3 70 0 old wall\ntaken 9007199254740991 giant rat\nend\n";
    let edits = Edits::load(saved).unwrap();
    assert!(edits.to_string() == saved && edits.is_taken("giant rat", MAX_SEED) && !edits.is_taken("giant", MAX_SEED));
    for length in 0..saved.len() - 1 {
        assert_eq!(Edits::load(&saved[..length]).err(), Some(Error::EditsText));
    }
    assert_eq!(Edits::load(&saved.replace("edits 1", "edits 2")).err(), Some(Error::EditsText));
}

#[test]
fn an_edit_must_suit_its_world() {
    let (world, mut edits) = (Recipe::built_in("wilds").unwrap(), Edits::default());
    assert_eq!(edits.set_tile(&world, CORNER, 9999), Err(Error::EditedTile));
    assert_eq!(edits.set_tile(&world, WorldPoint::new(i64::MAX, 0), 0), Err(Error::WorldRange));
    assert_eq!(edits.set_tile(&Recipe::built_in("keep").unwrap(), CORNER, 0), Err(Error::NotAWorld));
    assert_eq!(edits.take("two\nlines", 1), Err(Error::ThingKind));
}

#[test]
fn a_saved_tile_keeps_its_name_when_the_recipe_gains_a_tile() {
    let with = |tiles: &str| Recipe::parse(&format!("tileset = 'common'\n{tiles}\n[[biome]]\nname = 'a'")).unwrap();
    let (before, after) = (with(""), with("tiles.ore = { symbol = 'o', walkable = false }"));
    assert_ne!(before.tile("floor"), after.tile("floor"));
    let tile_in = |recipe: &Recipe, edits: &Edits| {
        let (edits, mut tile) = (Edits::load(&edits.to_string()).unwrap(), [0]);
        let layers = WorldLayers { tiles: Some(&mut tile), ..Default::default() };
        RecipeWorld::new(recipe, 1).unwrap().with_edits(&edits).write_rect(CORNER, 1, 1, layers).map(|()| tile[0])
    };
    let mut edits = Edits::default();
    edits.set_tile(&before, CORNER, before.tile("floor").unwrap()).unwrap();
    assert_eq!(tile_in(&after, &edits).ok(), after.tile("floor"));
    edits.set_tile(&after, CORNER, after.tile("ore").unwrap()).unwrap();
    assert_eq!(tile_in(&before, &edits), Err(Error::EditedTile));
}
