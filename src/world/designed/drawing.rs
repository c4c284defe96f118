//! Drawing one sheet: the order of its layers, and why they leave it joined.
//!
//! The structure is joined by its lattice. All that comes after is a stamp: something of bounded size with a way all round
//! it, which is tied to the structure from an anchor that no earlier stamp covers. A way that a stamp cuts goes round it
//! instead, on whichever side is nearer to the window in question, so it strays no farther than it did.

use super::biomes::BiomeMap;
use super::pools::shape_of;
use super::rivers::Layer;
use super::sheet::{Page, Sheet};
use super::siting::{Kind, Site, Surveyor};
use super::structure::{Space, TIE_REACH};
use super::things::Candidate;
use super::{RecipeWorld, WorldThings};
use crate::error::Result;
use crate::grid::{BitGrid, Facing, Furniture, Point, Rect};
use crate::memory::{self, Grow};
use crate::rng::Rng;
use crate::stages::{Name, Placing};
use alloc::vec::Vec;

/// The stamps that touch a sheet.
#[derive(Default)]
struct Stamps<'a> {
    /// Each with its tile.
    stairs: Vec<(Point, u32)>,
    /// Rivers, and then lakes and chasms.
    layers: Vec<Layer<'a>>,
    /// Each with its place in the recipe's list.
    landmarks: Vec<(usize, Site)>,
    /// Theirs, and those of others whose ties may touch it.
    anchors: Vec<Point>,
}

impl<'a> RecipeWorld<'a> {
    /// Returns the plain floor: where a thing or a player may be put.
    pub(super) fn draw(
        &self,
        sheet: Sheet,
        biomes: &BiomeMap,
        page: &mut Page,
        mut things: Option<&mut WorldThings>,
    ) -> Result<BitGrid> {
        let stamps = self.stamps(sheet, biomes)?;
        let around_stairs = stamps.stairs.iter().map(|&(at, _)| Rect::tile(at).grown(self.body as i32));
        let grounds = stamps.landmarks.iter().map(|(_, site)| site.bounds.moved(site.at.seen_from(sheet.origin)));
        let clearings = memory::collect(around_stairs.chain(grounds))?;
        let Space { mut open, doors } = self.space(sheet, biomes, &stamps.anchors, &clearings)?;

        // What the stamps take, with the ways round them.
        let mut taken = sheet.grid()?;
        clearings.iter().for_each(|&clearing| taken.set_rect(sheet.whole.overlap(clearing)));
        let mut beds = Vec::new();
        for layer in &stamps.layers {
            let bed = layer.tiles.grown(self.body)?;
            taken.or(&bed);
            beds.try_push(bed)?;
        }
        let mut cover = self.cover(sheet, biomes, &mut open)?;
        open.or(&taken);
        cover.iter_mut().filter(|(_, tile)| !self.is_walkable(*tile)).for_each(|(tiles, _)| tiles.and_not(&taken));

        let palette = self.tiles.palette;
        for (biome, tiles, _) in &biomes.present {
            let options = &self.biomes[*biome].options;
            page.paint(tiles, &open, options.floor.unwrap_or(palette.floor), options.wall.0.unwrap_or(palette.wall));
        }
        cover.iter().for_each(|(tiles, tile)| page.fill(tiles, *tile));
        let mut vacant = open.try_clone()?;
        vacant.and_not(&taken);
        // No large creature could pass a door.
        for &door in doors.iter().filter(|&&door| self.body == 1 && is_doorway(sheet, &open, &taken, door)) {
            page.put(door, palette.door);
            vacant.clear_rect(Rect::tile(door).grown(1));
        }
        self.lay_terrain(sheet, &stamps.layers, beds, page)?;
        for (place, site) in &stamps.landmarks {
            self.set_landmark(sheet, *place, site, page, things.as_deref_mut())?;
        }
        stamps.stairs.iter().for_each(|&(at, tile)| page.put(at, tile));
        if let Some(things) = things {
            self.add_things(sheet, biomes, &open, vacant.try_clone()?, things)?;
        }
        Ok(vacant)
    }

    fn stamps(&self, sheet: Sheet, biomes: &BiomeMap) -> Result<Stamps<'a>> {
        let mut stamps = Stamps {
            stairs: memory::collect(self.stairs_in(sheet.origin, sheet.live.grown(TIE_REACH)))?,
            ..Stamps::default()
        };
        let stairs = memory::collect(stamps.stairs.iter().map(|stair| stair.0))?;
        stamps.anchors = memory::copied(&stairs)?;
        let (surveyor, nearby) =
            (Surveyor { world: self, fields: Some(&biomes.fields) }, biomes.fields.winners_at_nodes());
        for entry in 0..self.rivers.len() {
            if let Some(layer) = surveyor.river_layer(entry, sheet, &stairs, &mut stamps.anchors)? {
                stamps.layers.try_push(layer)?;
            }
        }
        let mut rng = None;
        // Nothing grows from a pool, so only those by the core matter.
        let by_core = sheet.core.grown(2);
        for (place, grid) in self.grids.iter().enumerate() {
            let touched = match grid.kind {
                Kind::Pool(_) if grid.part.biomes & nearby == 0 => continue,
                Kind::Pool(_) => by_core,
                Kind::Landmark(_) => sheet.live,
            };
            for site in surveyor.sites_by(place, sheet.origin, touched, sheet.live.grown(TIE_REACH)) {
                let at = site.at.seen_from(sheet.origin);
                stamps.anchors.try_push(at)?;
                match grid.kind {
                    Kind::Landmark(landmark) => stamps.landmarks.try_push((landmark, site))?,
                    Kind::Pool(_) if site.bounds.moved(at).overlap(by_core).is_empty() => {}
                    Kind::Pool(terrain) => {
                        let rng = match &mut rng {
                            Some(rng) => rng,
                            none => none.insert(Rng::keyed()?),
                        };
                        stamps.layers.try_push(self.pool_layer(sheet, terrain, &site, rng)?)?;
                    }
                }
            }
        }
        Ok(stamps)
    }

    fn pool_layer(&self, sheet: Sheet, terrain: usize, site: &Site, rng: &mut Rng) -> Result<Layer<'a>> {
        let terrain = self.terrain[terrain];
        let shape = shape_of(site, terrain.options.shape, self.body, rng)?;
        let (mut tiles, corner) = (sheet.grid()?, site.at.seen_from(sheet.origin) - shape.whole().centre());
        shape.for_each_run(|y, columns| tiles.set_rect(sheet.whole.overlap(Rect::run(y, columns).moved(corner))));
        Ok(Layer { terrain, tiles, bridges: sheet.grid()? })
    }

    /// `beds` are each layer's tiles with the way round them. Where that way crosses earlier terrain, it is a bridge.
    fn lay_terrain(&self, sheet: Sheet, layers: &[Layer], beds: Vec<BitGrid>, page: &mut Page) -> Result<()> {
        let mut blocked = sheet.grid()?;
        let usual_bridge =
            self.tiles.find("bridge").filter(|kind| kind.walkable).map_or(self.tiles.palette.floor, |kind| kind.value);
        for (Layer { terrain, tiles, bridges }, bed) in layers.iter().zip(beds) {
            let (tile, is_walkable) = (terrain.options.tile.0, self.is_walkable(terrain.options.tile.0));
            if let Some(shore) = terrain.options.shore {
                page.fill(&bed, shore);
            }
            page.fill(tiles, tile);
            let mut crossings = blocked.try_clone()?;
            crossings.and(&bed);
            blocked.and_not(&bed);
            if !is_walkable {
                crossings.and_not(tiles);
                crossings.or(bridges);
                blocked.or(tiles);
                blocked.and_not(bridges);
            }
            page.fill(&crossings, terrain.options.bridge.unwrap_or(usual_bridge));
        }
        Ok(())
    }

    fn set_landmark(
        &self,
        sheet: Sheet,
        place: usize,
        site: &Site,
        page: &mut Page,
        things: Option<&mut WorldThings>,
    ) -> Result<()> {
        let grounds = site.bounds.moved(site.at.seen_from(sheet.origin));
        if grounds.overlap(sheet.wanted).is_empty() {
            return Ok(());
        }
        grounds
            .overlap(sheet.wanted)
            .points()
            .for_each(|at| page.open_up(at, self.tiles.threshold, self.tiles.palette.floor));
        let piece = self.plan.landmarks[place].make(site.key)?;
        let mut placing = Placing::new(&piece.art, site.form);
        placing.bounds = grounds.grown(-(self.apron() as i32));
        piece.art.tiles.iter().for_each(|&(at, tile)| page.put(placing.place(at), tile));
        let Some(things) = things else { return Ok(()) };
        piece.things().try_for_each(|(in_art, thing, furniture)| {
            let (at, furniture) = place_thing(placing, in_art, furniture);
            let key = piece.keys.iter().find(|(gate, _)| *gate == in_art);
            let known_by = key.map_or(at, |&(_, key)| placing.place(key));
            let (kind, props) = (Name::Drawn(&thing.kind), &thing.props);
            self.add_thing(sheet, Candidate { kind, props, at, known_by, furniture }, things)
        })
    }
}

/// Where a landmark's thing lands. Furniture turns with the landmark, so another of its corners may become its top left.
fn place_thing(placing: Placing, at: Point, furniture: Option<Furniture>) -> (Point, Option<Furniture>) {
    let Some(piece) = furniture else { return (placing.place(at), None) };
    let tiles = Rect::spanning(placing.place(at), placing.place(piece.tiles_from(at).last()));
    let forwards = placing.place(at + piece.facing.step()) - placing.place(at);
    let facing = Facing::ALL.into_iter().find(|facing| facing.step() == forwards).unwrap_or(piece.facing);
    (tiles.corner(), Some(Furniture { width: tiles.width, height: tiles.height, facing, ..piece }))
}

/// Whether a tile has wall on two opposite sides and floor on the others, and no stamp beside it.
fn is_doorway(sheet: Sheet, open: &BitGrid, taken: &BitGrid, at: Point) -> bool {
    sheet.core.grown(1).contains(at) && open.get(at) && !taken.any_in(Rect::tile(at).grown(1)) && {
        let [left, right, above, below] =
            [(-1, 0), (1, 0), (0, -1), (0, 1)].map(|(dx, dy)| open.get(at + Point::new(dx, dy)));
        left == right && above == below && left != above
    }
}
