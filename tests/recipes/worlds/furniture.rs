//! A landmark's furniture keeps its size, its facing and its hold on the way, however the landmark is turned.

use crate::parsed;
use drunkard::{
    Facing, Furniture, Neighbours, Point, Recipe, RecipeWorld, Rect, TileView, WalkingTiles, WorldLayers, WorldPoint,
    WorldThings, label_regions,
};
use std::collections::BTreeSet;

/// Enough for a hall, either way round, and a way round it.
const SIDE: u32 = 32;

struct Hall {
    corner: WorldPoint,
    tiles: Vec<u32>,
    things: WorldThings,
}

impl Hall {
    fn nearest(world: &RecipeWorld) -> Self {
        let found = world.nearest("hall", WorldPoint::new(0, 0)).unwrap().unwrap();
        Self::at(world, WorldPoint::new(found.corner.x - 1, found.corner.y - 1), SIDE)
    }

    fn at(world: &RecipeWorld, corner: WorldPoint, side: u32) -> Self {
        let (mut tiles, mut things) = (vec![0; (side * side) as usize], WorldThings::default());
        let layers = WorldLayers { tiles: Some(&mut tiles), biomes: None, things: Some(&mut things) };
        world.write_rect(corner, side, side, layers).unwrap();
        Self { corner, tiles, things }
    }

    fn pieces(&self) -> impl Iterator<Item = (&str, Rect, Furniture)> {
        self.things.iter().zip(self.things.furniture()).map(|(thing, piece)| {
            let at = Point::new((thing.at.x - self.corner.x) as i32, (thing.at.y - self.corner.y) as i32);
            (thing.kind, piece.unwrap().tiles_from(at), piece.unwrap())
        })
    }

    fn blocking(&self) -> impl Iterator<Item = Rect> {
        self.pieces().filter(|(.., piece)| piece.blocks).map(|(_, tiles, _)| tiles)
    }
}

fn recipe() -> Recipe {
    parsed(include_str!("../../common/furnished_world.toml"))
}

#[test]
fn pieces_turn_with_their_landmark() {
    let (recipe, mut facings) = (recipe(), BTreeSet::new());
    for seed in 0..60 {
        let hall = Hall::nearest(&RecipeWorld::new(&recipe, seed).unwrap());
        let view = TileView::new(&hall.tiles, SIDE, SIDE, recipe.tile("floor").unwrap()).unwrap();
        let walking = WalkingTiles::new(view, hall.blocking(), 0).unwrap();
        let mut regions = vec![0; hall.tiles.len()];
        label_regions(walking.view(), Neighbours::Four, &mut regions).unwrap();
        let is_reached = |at: Point| regions[(at.y * SIDE as i32 + at.x) as usize] == regions[0];

        for (kind, tiles, piece) in hall.pieces() {
            let beyond = |step: Point| tiles.points().map(move |at| at + step).filter(|&at| !tiles.contains(at));
            let (front, back) = (piece.facing.step(), Point::default() - piece.facing.step());
            let is_upright = matches!(piece.facing, Facing::North | Facing::South);
            let size = if is_upright { (piece.width, piece.height) } else { (piece.height, piece.width) };
            let expected = match kind {
                "table" => ((3, 2), true),
                "bed" => ((1, 2), true),
                _ => ((2, 1), false),
            };
            assert_eq!((size, piece.blocks), expected, "seed {seed}");
            assert!(tiles.points().all(|at| view.get(at) == recipe.tile("planks")), "seed {seed}");
            assert!(beyond(front).all(is_reached), "seed {seed}");
            assert!(kind == "table" || beyond(back).all(|at| !view.is_walkable(at)), "seed {seed}");
            facings.insert(piece.facing.name());
        }
    }
    assert_eq!(facings.len(), 4);
}

#[test]
fn a_piece_blocks_every_rectangle_that_it_reaches_but_is_listed_in_one() {
    const PART: u32 = 4;
    let recipe = recipe();
    let world = RecipeWorld::new(&recipe, 7).unwrap();
    let hall = Hall::nearest(&world);
    let expected: BTreeSet<_> = hall.blocking().flat_map(Rect::points).collect();
    let (mut blocked, mut listed) = (BTreeSet::new(), 0);
    for part in Rect::new(0, 0, SIDE / PART, SIDE / PART).points() {
        let start = Point::new(part.x * PART as i32, part.y * PART as i32);
        let corner = WorldPoint::new(hall.corner.x + i64::from(start.x), hall.corner.y + i64::from(start.y));
        let things = Hall::at(&world, corner, PART).things;
        assert!(things.blocked_tiles().is_sorted());
        let tile = |place: &u32| start + Point::new((place % PART) as i32, (place / PART) as i32);
        blocked.extend(things.blocked_tiles().iter().map(tile));
        listed += things.iter().len();
    }
    assert!(!expected.is_empty());
    assert_eq!((blocked, listed), (expected, hall.things.iter().len()));
}
