//! The rooms that one call links, and how they are joined already.

use crate::analysis::{DisjointSets, Regions};
use crate::error::Result;
use crate::grid::{Layout, Link, Neighbours, Point, Rect, Room};
use crate::memory::{self, Grow};
use crate::stages::sketch::Sketch;
use alloc::vec::Vec;

/// The rooms on a sketch, in its coordinates and with their own numbering, and how they are joined already.
pub struct Network {
    pub rooms: Vec<Room>,
    pub spares: Vec<Room>,
    /// Sorted.
    pub links: Vec<Link>,
    /// Each room's group by the links so far, which may pass through rooms that are not on the sketch. Empty if there
    /// are no links.
    groups: Vec<u32>,
}

impl Network {
    pub fn of_unlinked(layout: &Layout) -> Result<Self> {
        let (rooms, spares) = (memory::copied(&layout.rooms)?, memory::copied(&layout.spare_rooms)?);
        Ok(Self { rooms, spares, links: Vec::new(), groups: Vec::new() })
    }

    /// `rooms` and `spares` are places in the layout's lists, in order.
    pub fn of(layout: &mut Layout, rooms: &[u32], spares: &[u32], origin: Point) -> Result<Self> {
        let on_sketch = |list: &[Room], places: &[u32]| {
            memory::collect(places.iter().map(|&place| list[place as usize].moved(Point::default() - origin)))
        };
        let mut network = Self {
            rooms: on_sketch(&layout.rooms, rooms)?,
            spares: on_sketch(&layout.spare_rooms, spares)?,
            links: Vec::new(),
            groups: Vec::new(),
        };
        let (links, index) = layout.indexed_links()?;
        for (to, &room) in (0..).zip(rooms) {
            for from in index.links_to(room).filter_map(|link| rooms.binary_search(&links[link as usize].from).ok()) {
                network.links.try_push(Link::between(from as u32, to))?;
            }
        }
        network.links.sort_unstable();
        if !links.is_empty() {
            network.groups = memory::collect(rooms.iter().map(|&room| index.group(room)))?;
        }
        Ok(network)
    }

    /// The rooms that links join, and whose corridors have not been cut since. A way that leaves the sketch is trusted.
    pub fn joined_rooms(&self, sketch: &Sketch) -> Result<DisjointSets> {
        const OUTSIDE: u32 = 0;
        let mut joined = DisjointSets::new(self.rooms.len())?;
        if self.groups.is_empty() {
            return Ok(joined);
        }
        let (regions, whole) = (Regions::of(sketch.open.try_clone()?, Neighbours::Four)?, sketch.open.whole());
        let mut leads_outside = memory::zeroed::<bool>(regions.count as usize + 1)?;
        regions.for_each_run(|y, columns, label| {
            leads_outside[label as usize] |= !sketch.inside().encloses(Rect::run(y, columns));
        });
        let labels = regions.labels()?;
        let region_of = |room: &Room| {
            let label = open_tile_of(room, sketch).map_or(OUTSIDE, |tile| labels[whole.place_of(tile)]);
            if leads_outside[label as usize] { OUTSIDE } else { label }
        };
        let mut by_group = memory::collect(self.groups.iter().copied().zip(self.rooms.iter().map(region_of)).zip(0..))?;
        by_group.sort_unstable();
        for pair in by_group.windows(2).filter(|pair| pair[0].0 == pair[1].0) {
            joined.join(pair[0].1, pair[1].1);
        }
        Ok(joined)
    }

    /// The rooms that get links, with their places.
    pub fn main_rooms(&self) -> impl Iterator<Item = (u32, &Room)> {
        (0..).zip(&self.rooms).filter(|(_, room)| !room.is_minor)
    }
}

/// Its centre, unless that has been walled up.
pub fn open_tile_of(room: &Room, sketch: &Sketch) -> Option<Point> {
    let mut tiles = [room.bounds.centre()].into_iter().chain(room.bounds.points());
    tiles.find(|&point| room.contains(point) && sketch.open.get(point))
}
