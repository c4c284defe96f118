//! Linking rooms: which pairs get a corridor.

use super::digger::Digger;
use super::network::{Network, open_tile_of};
use super::stragglers::join_stragglers;
use crate::analysis::{DisjointSets, Regions, neighbour_links};
use crate::error::Result;
use crate::grid::{Link, Neighbours, Point, Rect, Room, Vec2};
use crate::memory::{self, Grow};
use crate::rng::Rng;
use crate::stages::sketch::{Sketch, Takes};
use crate::stages::{Canvas, Options, StageInfo, choice, options, stage};
use alloc::vec::Vec;

pub const STAGE: StageInfo = stage!(
    "link_rooms",
    "Digs corridors between neighbouring rooms until all are joined, and then a few more to make loops.",
    |canvas, options: LinkOptions| link_rooms(canvas, options)
);

// Around locks, each link across a long wall would search much of the map. Maps depend on these limits to that.
/// A link may always search a square of this many times its length on each side, after adding the margin to that.
const LINK_REACH: usize = 4;
const LINK_MARGIN: usize = 16;
/// Beyond that, links share half as many tiles as the area has, and this many more, so a small map never runs out.
const SPARE_DETOURS: usize = 1 << 19;

/// How a corridor finds its way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub enum Corridors {
    /// By A*: it merges with other corridors, goes round locks, and crosses a room's wall only straight through.
    #[default]
    AStar = 0,
    /// Two straight legs from centre to centre, through whatever is not locked.
    LShaped = 1,
}

options! {
    /// How to link rooms.
    #[derive(Clone, Copy, Debug, PartialEq)]
    #[repr(C)]
    pub struct LinkOptions {
        /// Where corridors may go; only rooms inside it are linked. By default, everything inside the map's outermost
        /// tiles.
        #[option(default = Rect::default())]
        pub area: Rect,
        /// The chance of also linking two neighbours that are joined already.
        #[option(default = 0.2, from = 0, to = 1, refusal = LoopShare)]
        pub loop_share: f64,
        /// How each corridor finds its way.
        #[option(default = Corridors::AStar)]
        pub corridors: Corridors,
    }
}

choice!(Corridors { AStar: "a_star", LShaped: "l_shaped" } else Corridors);

/// What linking rooms did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct LinkReport {
    /// The links added.
    pub links: u32,
    /// The groups that the rooms now form. More than 1 if locks or content keep some apart.
    pub groups: u32,
}

pub fn link_rooms(canvas: &mut Canvas, options: &LinkOptions) -> Result<LinkReport> {
    options.check()?;
    canvas.map.check_palette(&[])?;
    let (area, whole) = (canvas.map.work_area(options.area)?, canvas.map.whole());
    canvas.check_lists_in(area)?;
    let (rooms, spares) = (canvas.layout.rooms_in(area, whole)?, canvas.layout.spares_in(area, whole)?);
    let network = Network::of(canvas.layout, &rooms, &spares, area.grown(1).corner())?;
    let (links, groups) = canvas.sketch(options.area, Takes::Rock, |sketch, rng| {
        let remains = remains_of_walled_rooms(sketch, &network)?;
        let mut linked = link(sketch, rng, options, &network)?;
        join_remains(sketch, rng, &remains)?;
        if options.corridors == Corridors::AStar && linked.count_groups(&network)? > 1 {
            join_stragglers(sketch, &network, &mut linked)?;
        }
        revive_spares(sketch, &linked.spares)?;
        let groups = linked.count_groups(&network)?;
        // A cut corridor that was dug again is listed already.
        linked.links.retain(|link| network.links.binary_search(link).is_err());
        Ok((linked.links, groups))
    })?;
    canvas.layout.drop_spares(&spares);
    canvas.layout.links.make_room(links.len())?;
    let on_map = |link: &Link| Link::between(rooms[link.from as usize], rooms[link.to as usize]);
    canvas.layout.links.extend(links.iter().map(on_map));
    Ok(LinkReport { links: links.len() as u32, groups })
}

pub struct Linked {
    /// The new links.
    pub links: Vec<Link>,
    pub groups: DisjointSets,
    /// The spare rooms that were still rock before the corridors were dug.
    pub spares: Vec<Room>,
}

impl Linked {
    pub fn are_apart(&mut self, link: Link) -> bool {
        self.groups.find(link.from) != self.groups.find(link.to)
    }

    pub fn add(&mut self, link: Link) -> Result<()> {
        self.groups.join(link.from, link.to);
        self.links.try_push(link)
    }

    fn count_groups(&mut self, network: &Network) -> Result<u32> {
        let mut groups = memory::collect(network.main_rooms().map(|(room, _)| self.groups.find(room)))?;
        groups.sort_unstable();
        groups.dedup();
        Ok(groups.len() as u32)
    }
}

/// The pairs of neighbours among some rooms, shortest first. Each room is given with a tile, and so is each pair.
pub fn neighbours_among(sites: &[(u32, Point)]) -> Result<impl Iterator<Item = (Link, Point, Point)>> {
    let points = memory::collect(sites.iter().map(|(_, at)| Vec2 { x: at.x.into(), y: at.y.into() }))?;
    Ok(neighbour_links(&points)?.into_iter().map(|pair| {
        let ((a, from), (b, to)) = (sites[pair.from as usize], sites[pair.to as usize]);
        (Link::between(a, b), from, to)
    }))
}

pub fn link(sketch: &mut Sketch, rng: &mut Rng, options: &LinkOptions, network: &Network) -> Result<Linked> {
    // Spare rooms that were carved over, or locked, since they were scattered are no longer rooms.
    let is_rock = |room: &Room| !sketch.open.any_in(room.bounds) && sketch.is_all_free(room.bounds);
    let spares = memory::collect(network.spares.iter().copied().filter(is_rock))?;
    let mut linked = Linked { links: Vec::new(), groups: network.joined_rooms(sketch)?, spares };

    let rooms = network.rooms.iter().chain(&linked.spares).copied();
    let mut digger = (options.corridors == Corridors::AStar).then(|| Digger::new(sketch, rooms)).transpose()?;
    let inside = sketch.inside();
    let mut spare_detours = if sketch.is_all_free(inside) { usize::MAX } else { inside.area() / 2 + SPARE_DETOURS };

    let mut put_off = Vec::new();
    let centres = memory::collect(network.main_rooms().map(|(place, room)| (place, room.bounds.centre())))?;
    for (link, from, to) in neighbours_among(&centres)? {
        let is_needed = linked.are_apart(link);
        if !(is_needed || rng.chance(options.loop_share) && network.links.binary_search(&link).is_err()) {
            continue;
        }
        sketch.cancel.check((Neighbours::Four.distance(from, to) as usize + LINK_MARGIN).saturating_pow(2))?;
        let is_dug = match &mut digger {
            None => dig_l_shape(sketch, rng, from, to),
            Some(digger) => {
                let side = (Neighbours::Four.distance(from, to) as usize + LINK_MARGIN).saturating_mul(LINK_REACH);
                let mut budget = side.saturating_mul(side).saturating_add(spare_detours);
                let is_dug = digger.dig(sketch, from, to, &mut budget)?;
                spare_detours = spare_detours.min(budget);
                if is_needed && !is_dug && budget == 0 {
                    put_off.try_push((link, from, to))?;
                }
                is_dug
            }
        };
        if is_dug {
            linked.add(link)?;
        }
    }
    // By now each side of a wall is joined in itself, so one long way round will do.
    for (link, from, to) in put_off {
        if let Some(digger) = &mut digger
            && linked.are_apart(link)
            && digger.dig(sketch, from, to, &mut { usize::MAX })?
        {
            linked.add(link)?;
        }
    }
    Ok(linked)
}

/// For each room whose centre has been walled up, that centre and a tile of the floor that is left.
fn remains_of_walled_rooms(sketch: &Sketch, network: &Network) -> Result<Vec<[Point; 2]>> {
    let walled = network.main_rooms().filter(|(_, room)| !sketch.open.get(room.bounds.centre()));
    memory::collect(walled.filter_map(|(_, room)| Some([room.bounds.centre(), open_tile_of(room, sketch)?])))
}

/// Corridors end at a room's centre, and so may have missed what is left of it.
fn join_remains(sketch: &mut Sketch, rng: &mut Rng, remains: &[[Point; 2]]) -> Result<()> {
    if remains.is_empty() {
        return Ok(());
    }
    let (labels, whole) = (Regions::of(sketch.open.try_clone()?, Neighbours::Four)?.labels()?, sketch.open.whole());
    for &[centre, floor] in remains {
        let [at_centre, at_floor] = [centre, floor].map(|tile| labels[whole.place_of(tile)]);
        if at_centre != 0 && at_centre != at_floor {
            dig_l_shape(sketch, rng, centre, floor);
        }
    }
    Ok(())
}

/// Carves and lists the spare rooms that corridors have crossed.
pub fn revive_spares(sketch: &mut Sketch, spares: &[Room]) -> Result<()> {
    for &room in spares {
        if sketch.open.any_in(room.bounds) {
            sketch.add_room(room)?;
        }
    }
    Ok(())
}

fn dig_l_shape(sketch: &mut Sketch, rng: &mut Rng, from: Point, to: Point) -> bool {
    let mut bends = [Point::new(to.x, from.y), Point::new(from.x, to.y)];
    bends.rotate_left(rng.below(2) as usize);
    let is_clear = |leg: &Rect| leg.points().all(|point| sketch.is_passable(point));
    let mut shapes = bends.into_iter().map(|bend| [Rect::spanning(from, bend), Rect::spanning(bend, to)]);
    shapes.find(|legs| legs.iter().all(is_clear)).map(|legs| legs.map(|leg| sketch.dig(leg))).is_some()
}
