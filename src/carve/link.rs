//! Linking rooms: which pairs get a corridor.

use super::canvas::Canvas;
use super::digger::Digger;
use crate::analysis::{DisjointSets, neighbour_links};
use crate::grid::Layout;
use crate::memory::{self, Grow};
use crate::{Drunkard, Error, Link, Point, Rect, Result, Rng, Room, Vec2};
use alloc::vec::Vec;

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

/// How to link rooms.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct LinkOptions {
    /// Where corridors may go; only rooms inside it are linked. The default, all zeros, is everything inside the map's
    /// outermost tiles.
    pub area: Rect,
    /// The odds of also linking two neighbours that are joined already, from 0 to 1. Default 0.2.
    pub loop_share: f64,
    /// How each corridor finds its way. Default A*.
    pub corridors: Corridors,
}

impl Default for LinkOptions {
    fn default() -> Self {
        Self { area: Rect::default(), loop_share: 0.2, corridors: Corridors::AStar }
    }
}

/// What linking rooms did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct LinkReport {
    /// The links added.
    pub links: u32,
    /// The groups that the rooms now form. More than 1 if some could not be reached.
    pub groups: u32,
}

impl Drunkard<'_> {
    /// Digs corridors along the spanning tree of the rooms' centres, and some loops. Earlier links count, so rooms can
    /// be added and linked in stages. [`place_doors`](Self::place_doors) adds the doors.
    pub fn link_rooms(&mut self, options: &LinkOptions) -> Result<LinkReport> {
        Error::LoopShare.unless_share(options.loop_share)?;
        let area = self.map.work_area(options.area)?;
        self.layout.links.make_room(4 * self.layout.rooms.len())?;
        let known = core::mem::take(&mut self.layout);
        let linked = self.draw(options.area, |canvas, rng| link(canvas, rng, options, &known));
        let revived = core::mem::replace(&mut self.layout, known);
        let (links, groups) = linked?;
        self.layout.spare_rooms.retain(|spare| !area.encloses(spare.bounds));
        self.layout.links.extend_from_slice(&links);
        self.layout.append(revived, Point::default())?;
        Ok(LinkReport { links: links.len() as u32, groups })
    }
}

/// Links the rooms of `known`, which is in the map's coordinates, and adds the spare ones that corridors cross to the
/// canvas. Returns the new links and the number of groups.
pub fn link(canvas: &mut Canvas, rng: &mut Rng, options: &LinkOptions, known: &Layout) -> Result<(Vec<Link>, u32)> {
    let (inside, shift) = (canvas.inside(), Point::default() - canvas.origin);
    let on_canvas = |room: &Room| Some(room.moved(shift)).filter(|room| inside.encloses(room.bounds));
    let centres = (0u32..).zip(&known.rooms).filter(|(_, room)| !room.is_minor);
    let centres = memory::collect(centres.filter_map(|(index, room)| Some((index, on_canvas(room)?.bounds.centre()))))?;
    let points = memory::collect(centres.iter().map(|(_, at)| Vec2 { x: at.x.into(), y: at.y.into() }))?;

    let mut sets = DisjointSets::new(known.rooms.len())?;
    let mut earlier = memory::collect(known.links.iter().copied())?;
    earlier.sort_unstable();
    earlier.iter().for_each(|link| _ = sets.join(link.from, link.to));
    // Spare rooms that were carved over, or locked, since they were scattered are no longer rooms.
    let spares = known.spare_rooms.iter().filter_map(on_canvas);
    let spares =
        memory::collect(spares.filter(|room| !canvas.open.any_in(room.bounds) && canvas.is_all_free(room.bounds)))?;
    let rooms = known.rooms.iter().filter_map(on_canvas).chain(spares.iter().copied());
    let mut digger = (options.corridors == Corridors::AStar).then(|| Digger::new(canvas, rooms)).transpose()?;

    let mut links = Vec::new();
    for pair in neighbour_links(&points)? {
        let ((a, from), (b, to)) = (centres[pair.from as usize], centres[pair.to as usize]);
        let link = Link::between(a, b);
        if sets.find(a) != sets.find(b) || rng.chance(options.loop_share) && earlier.binary_search(&link).is_err() {
            let is_dug = match &mut digger {
                Some(digger) => digger.dig(canvas, from, to)?,
                None => dig_l_shape(canvas, rng, from, to),
            };
            if is_dug {
                sets.join(a, b);
                links.try_push(link)?;
            }
        }
    }
    for room in spares {
        if canvas.open.any_in(room.bounds) {
            canvas.add_room(room)?;
        }
    }
    let mut roots = memory::collect(centres.iter().map(|&(index, _)| sets.find(index)))?;
    roots.sort_unstable();
    roots.dedup();
    Ok((links, roots.len() as u32))
}

fn dig_l_shape(canvas: &mut Canvas, rng: &mut Rng, from: Point, to: Point) -> bool {
    let mut bends = [Point::new(to.x, from.y), Point::new(from.x, to.y)];
    bends.rotate_left(rng.below(2) as usize);
    let is_clear = |leg: &Rect| leg.points().all(|point| canvas.is_passable(point));
    let mut shapes = bends.into_iter().map(|bend| [Rect::spanning(from, bend), Rect::spanning(bend, to)]);
    shapes.find(|legs| legs.iter().all(is_clear)).map(|legs| legs.map(|leg| canvas.dig(leg))).is_some()
}
