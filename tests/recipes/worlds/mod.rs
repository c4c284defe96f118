//! Worlds from recipes: their promises as properties, and each feature.

mod edits;
mod features;
mod furniture;
mod landmarks;
mod promises;
mod random;

use drunkard::{Point, Recipe, RecipeWorld, WorldLayers, WorldPoint, WorldThings};

/// A rectangle of a world, with all its layers.
struct Region {
    corner: WorldPoint,
    width: u32,
    height: u32,
    tiles: Vec<u32>,
    biomes: Vec<u32>,
    things: Vec<(String, u64, WorldPoint)>,
}

impl Region {
    fn of(world: &RecipeWorld, corner: WorldPoint, width: u32, height: u32) -> Self {
        let [mut tiles, mut biomes] = [(); 2].map(|()| vec![u32::MAX; (width * height) as usize]);
        let mut things = WorldThings::default();
        let layers = WorldLayers { tiles: Some(&mut tiles), biomes: Some(&mut biomes), things: Some(&mut things) };
        world.write_rect(corner, width, height, layers).unwrap();
        let things = things.iter().map(|thing| (thing.kind.to_owned(), thing.id, thing.at)).collect();
        Self { corner, width, height, tiles, biomes, things }
    }

    fn around(recipe: &Recipe, seed: u64, centre: WorldPoint, side: u32) -> Self {
        let corner = WorldPoint::new(centre.x - i64::from(side / 2), centre.y - i64::from(side / 2));
        Self::of(&RecipeWorld::new(recipe, seed).unwrap(), corner, side, side)
    }

    fn to_world(&self, at: Point) -> WorldPoint {
        WorldPoint::new(self.corner.x + i64::from(at.x), self.corner.y + i64::from(at.y))
    }

    fn place_of(&self, at: WorldPoint) -> Option<usize> {
        let (x, y) = (at.x - self.corner.x, at.y - self.corner.y);
        ((0..self.width.into()).contains(&x) && (0..self.height.into()).contains(&y))
            .then(|| (y * i64::from(self.width) + x) as usize)
    }

    fn find(&self, recipe: &Recipe, tile: &str) -> Vec<WorldPoint> {
        let (tile, width) = (recipe.tile(tile).unwrap(), self.width as i32);
        let places = (0..).zip(&self.tiles).filter(|&(_, &other)| other == tile);
        places.map(|(place, _)| self.to_world(Point::new(place % width, place / width))).collect()
    }

    fn count_things(&self, kind: &str) -> usize {
        self.things.iter().filter(|thing| thing.0 == kind).count()
    }
}

fn with(mut recipe: Recipe, key: &str, value: impl ToString) -> Recipe {
    recipe.set(key, &value.to_string()).unwrap();
    recipe
}
