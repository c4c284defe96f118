//! A whole level as a landmark. Its up stairs become its entrance, so its gates and keys work as they were designed to.

use super::DEPTH;
use super::landmarks::LONGEST_SIDE;
use crate::analysis::{GATE, KEY};
use crate::error::{Error, Result};
use crate::grid::{Furniture, Layout, Map, Point, Record, Tiles};
use crate::memory::{self, Grow};
use crate::mistake::{Checked, Hint, Place, Word, refuse};
use crate::recipe::custom::CustomStage;
use crate::recipe::plan::{Plan, read_size};
use crate::recipe::run::{MAX_SEED, run};
use crate::recipe::setting::Scope;
use crate::recipe::tree::{Node, Table};
use crate::recipe::{Recipe, built_in};
use crate::stages::{Cancel, SetPiece, ThingBlueprint};
use crate::text::Text;
use alloc::vec::Vec;

/// About a screen, and enough for every built-in level.
const DEFAULT_SIZE: (u32, u32) = (72, 30);

/// A landmark as it is set into the world.
#[derive(Clone, Debug)]
pub struct Piece {
    pub art: SetPiece,
    /// Each gate's tile, and its key's.
    pub keys: Vec<(Point, Point)>,
    /// What each of the art's blueprints is as furniture. Those beyond the end are not furniture.
    pub furniture: Vec<Option<Furniture>>,
}

impl Piece {
    pub fn things(&self) -> impl Iterator<Item = (Point, &ThingBlueprint, Option<Furniture>)> {
        let furniture = |blueprint: usize| self.furniture.get(blueprint).copied().flatten();
        self.art.things.iter().map(move |&(at, blueprint)| (at, &self.art.blueprints[blueprint], furniture(blueprint)))
    }
}

#[derive(Clone, Debug)]
pub struct Level {
    plan: Plan,
    size: (u32, u32),
    /// The world's value for each of the level's tiles, in the order of those.
    values: Vec<u32>,
    /// The world's wall, floor and open threshold.
    wall: u32,
    floor: u32,
    threshold: u32,
    /// The kind of thing that takes the place of its down stairs.
    prize: Option<Text>,
}

impl Level {
    pub fn read(node: &Node, root: &Table, depth: u32, scope: Scope, custom: &[CustomStage]) -> Checked<Self> {
        let table = node.table("a landmark")?;
        let size = table.get("size").map_or(Ok(DEFAULT_SIZE), |node| read_size(node, "size"))?;
        if let Some(given) = table.get("size").filter(|_| size.0.max(size.1) > LONGEST_SIDE) {
            refuse!(given.place, "a landmark may be only {LONGEST_SIDE} tiles on a side");
        }
        let entrance = Point::new(size.0 as i32 / 2, size.1 as i32 - 2);
        let plan = match table.get("recipe") {
            Some(name) => read_built_in(name, entrance, depth, scope.body)?,
            None => Plan::read_level(root, table, Some((entrance, node.place)), custom)?,
        };
        let mut values = Vec::new();
        for kind in &plan.tiles.kinds {
            let name = if matches!(kind.name(), "stairs_up" | "stairs_down") { "floor" } else { kind.name() };
            let own = scope.tiles.named(name, node.place)?;
            if own.walkable != kind.walkable {
                refuse!(node.place, "this level needs the tile {} to have walkable = {}", Word(name), kind.walkable);
            }
            values.try_push(own.value)?;
        }
        let prize = table.get("prize").map(|prize| prize.name("prize")).transpose()?;
        if let Some(kind @ (KEY | GATE)) = prize {
            refuse!(
                node.place,
                "keys and gates come in pairs, so a {kind} cannot be a prize; give the prize another kind"
            );
        }
        let (palette, threshold) = (scope.tiles.palette, scope.tiles.threshold);
        let prize = prize.map(Text::new).transpose()?;
        Ok(Self { plan, size, values, wall: palette.wall, floor: palette.floor, threshold, prize })
    }

    /// Makes one, so that a level which cannot work is refused with its recipe.
    pub fn trial(&self, place: Place) -> Checked<Piece> {
        match self.run(0) {
            Err(mistake) if !mistake.message.is_empty() => refuse!(place, "this landmark: {}", &*mistake.message),
            made => made,
        }
    }

    /// `None` if chance defeats it.
    pub fn make(&self, key: u64) -> Result<Option<Piece>> {
        match self.run(key & MAX_SEED) {
            Err(mistake) if mistake.error == Error::OutOfMemory => Err(mistake.error),
            made => Ok(made.ok()),
        }
    }

    fn run(&self, seed: u64) -> Checked<Piece> {
        let (width, height) = self.size;
        let mut tiles = memory::zeroed((width * height) as usize)?;
        let (mut map, mut layout) = (Map::new(Tiles::borrowed(&mut tiles), width, height)?, Layout::default());
        run(&self.plan, &mut map, &mut layout, seed, None, Cancel::never())?;
        Ok(self.to_piece(&map, &layout)?)
    }

    fn to_piece(&self, map: &Map, layout: &Layout) -> Result<Piece> {
        let (whole, body) = (map.whole(), self.plan.design.body);
        let in_world = |at: Point| {
            // Wide enough for whichever square of the body covers the up stairs.
            let is_entrance = at.y == whole.last().y && at.x.abs_diff(whole.width as i32 / 2) < body;
            let kind = self.plan.tiles.kinds.binary_search_by_key(&map.tile(at), |kind| kind.value);
            if is_entrance { self.floor } else { kind.map_or(self.wall, |place| self.values[place]) }
        };
        let mut tiles = memory::with_capacity(whole.area())?;
        tiles.extend(whole.points().map(|at| (at, in_world(at))));
        let mut art = SetPiece::of_tiles(tiles, self.size);
        for (thing, props) in layout.things.iter().zip(layout.things.props()) {
            art.add_thing(thing.at, ThingBlueprint::fixed(thing.kind, props)?)?;
        }
        if let (Some(prize), Some(down)) = (&self.prize, layout.stairs[1]) {
            art.add_thing(down.at, ThingBlueprint::fixed(prize, &Record::default())?)?;
        }

        // A level need not be joined up, but a world must be.
        let can_reach = art.reach(1, self.threshold)?;
        let sealed = art.tiles.iter_mut().filter(|(at, tile)| *tile >= self.threshold && !can_reach(*at));
        sealed.for_each(|(_, tile)| *tile = self.wall);
        art.drop_things_out_of_reach(body, self.threshold)?;

        let of_kind = |kind: &'static str| layout.things.iter().filter(move |thing| thing.kind == kind);
        let keys = of_kind(GATE).filter_map(|gate| Some((gate.at, of_kind(KEY).find(|key| key.id == gate.id)?.at)));
        Ok(Piece { art, keys: memory::collect(keys)?, furniture: memory::collect(layout.things.furniture())? })
    }
}

fn read_built_in(node: &Node, entrance: Point, depth: u32, body: u32) -> Checked<Plan> {
    let name = node.text("recipe")?;
    let Some(text) = built_in::find(built_in::BUILT_IN, name) else {
        let hint = Hint(name, Recipe::built_in_names());
        refuse!(
            node.place,
            "no level {} is built in (for a level of your own, give a `stage` list); {hint}",
            Word(name)
        );
    };
    let settings = [
        (Text::new(DEPTH)?, Text::formatted(format_args!("{depth}"))?),
        (Text::new("body")?, Text::formatted(format_args!("{body}"))?),
        (Text::new("up")?, Text::formatted(format_args!("[{}, {}]", entrance.x, entrance.y))?),
    ];
    crate::recipe::read(text, &settings, &[])
}
