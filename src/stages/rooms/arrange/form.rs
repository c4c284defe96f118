//! The form that a room takes in one level: the box round its floor, and the ports where links may leave it.

use super::graph::PickedRoom;
use super::room_art::RoomArt;
use crate::error::Result;
use crate::grid::{Point, Rect};
use crate::memory::{self, Grow};
use crate::rng::Rng;
use crate::stages::furnish::set_piece::Placing;
use alloc::vec::Vec;

/// Anticlockwise, as a map is shown, which is how links go round a room in the mesh.
pub const SIDES: [Point; 4] = [Point::new(-1, 0), Point::new(0, 1), Point::new(1, 0), Point::new(0, -1)];

/// A place where a link may leave a room. A *stance* is the top left tile of a square as wide as the recipe's `body`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Port {
    /// The last stance inside the room's box, from its corner.
    pub at: Point,
    /// Out of the room.
    pub way: Point,
    /// How many tiles behind the wall round the box the doorway is. Only art has such recesses.
    pub recess: u32,
}

/// The tiles of a stance.
#[inline(always)]
pub fn square(stance: Point, body: u32) -> Rect {
    Rect::new(stance.x, stance.y, body, body)
}

impl Port {
    /// The first stance that has a wall between it and the room.
    #[inline(always)]
    pub fn exit(self, corner: Point, body: u32) -> Point {
        corner + self.at + self.way.times(body as i32 + 1)
    }

    /// Its tiles in the wall round the box.
    #[inline(always)]
    pub fn gap(self, corner: Point, body: u32) -> Rect {
        let ahead = |steps: u32| square(corner + self.at + self.way.times(steps as i32), body);
        ahead(1).overlap(ahead(body))
    }

    /// Where its door would be.
    pub fn doorway(self, corner: Point, body: u32) -> Rect {
        self.gap(corner, body).moved(self.way.times(-(self.recess as i32)))
    }

    fn turned(self, placing: Placing, body: u32) -> Self {
        let stance = square(self.at, body);
        let at = Rect::spanning(placing.place(stance.corner()), placing.place(stance.last())).corner();
        Self { at, way: placing.place(self.way) - placing.place(Point::default()), ..self }
    }

    /// Sorts ports anticlockwise.
    fn rank(&self) -> (Option<usize>, i32) {
        (SIDES.iter().position(|&side| side == self.way), self.at.x * self.way.y - self.at.y * self.way.x)
    }
}

/// Every port of a box, anticlockwise.
pub fn all_ports([width, height]: [u32; 2], body: u32) -> impl Iterator<Item = Port> {
    let (right, bottom) = ((width - body) as i32, (height - body) as i32);
    let firsts = [Point::new(0, 0), Point::new(0, bottom), Point::new(right, bottom), Point::new(right, 0)];
    SIDES.into_iter().zip(firsts).flat_map(move |(way, first)| {
        let (along, last) = (Point::new(way.y, -way.x), if way.x == 0 { right } else { bottom });
        (0..=last).map(move |step| Port { at: first + along.times(step), way, recess: 0 })
    })
}

/// Some of a room's ports that can all be used at once: at least `wanted`, or as many as there can be.
pub fn ports_apart(ports: &[Port], wanted: usize, body: u32) -> Result<Vec<Port>> {
    let gap = |port: &Port| port.gap(Point::default(), body);
    let mut best = Vec::new();
    // The largest set has the first port, or one of those that it rules out.
    for start in 0..ports.len().min(body as usize + 2) {
        let mut apart = memory::with_capacity::<Port>(ports.len())?;
        for port in ports[start..].iter().chain(&ports[..start]) {
            let touches = |other: &Port| !gap(other).grown(1).overlap(gap(port)).is_empty();
            if !apart.last().is_some_and(touches) && !apart.first().is_some_and(touches) {
                apart.push(*port);
            }
        }
        if apart.len() > best.len() {
            best = apart;
        }
        if best.len() >= wanted {
            break;
        }
    }
    Ok(best)
}

pub struct Form {
    pub bounds: Rect,
    /// Anticlockwise.
    pub ports: Vec<Port>,
    /// Which way round its art is. A plain room has none.
    pub turn: Option<u32>,
}

impl Form {
    pub fn plain(size: [u32; 2], body: u32) -> Result<Self> {
        let mut ports = memory::with_capacity(2 * (size[0] + size[1]) as usize)?;
        all_ports(size, body).try_for_each(|port| ports.try_push(port))?;
        Ok(Self { bounds: Rect::new(0, 0, size[0], size[1]), ports, turn: None })
    }

    pub fn of_art(art: &RoomArt, turn: u32, body: u32) -> Result<Self> {
        let placing = Placing::new(&art.piece, turn);
        let mut ports = memory::collect(art.ports.iter().map(|port| port.turned(placing, body)))?;
        ports.sort_unstable_by_key(Port::rank);
        Ok(Self { bounds: placing.bounds, ports, turn: Some(turn) })
    }

    /// A plain room with ports enough for its links. Its size comes from the lowest `share` of its ranges, if that will do.
    pub fn draw(room: &PickedRoom, links: usize, share: f64, body: u32, rng: &mut Rng) -> Result<Self> {
        let mut size = [0, 1].map(|axis| {
            let span = f64::from(room.most[axis] - room.least[axis]) * share;
            room.least[axis] + rng.below(span as u32 + 1)
        });
        loop {
            let form = Self::plain(size, body)?;
            let can_grow = (0..2).filter(|&axis| size[axis] < room.most[axis]);
            match can_grow.min_by_key(|&axis| size[axis]) {
                Some(axis) if form.most_links(links, body)? < links => size[axis] += 1,
                _ => return Ok(form),
            }
        }
    }

    /// How many links it can have. The count may stop once it has reached `wanted`.
    pub fn most_links(&self, wanted: usize, body: u32) -> Result<usize> {
        Ok(ports_apart(&self.ports, wanted, body)?.len())
    }

    pub fn move_to(&mut self, corner: Point) {
        (self.bounds.x, self.bounds.y) = (corner.x, corner.y);
    }

    /// Where each point of its art lands.
    pub fn placing(&self, art: &RoomArt) -> Placing {
        let mut placing = Placing::new(&art.piece, self.turn.unwrap_or(0));
        placing.bounds = self.bounds;
        placing
    }

    /// Whether a port is at the very end of its wall, where a door looks like a mistake.
    #[inline(always)]
    pub fn is_in_a_corner(&self, port: Port, body: u32) -> bool {
        let (along, side) =
            if port.way.x == 0 { (port.at.x, self.bounds.width) } else { (port.at.y, self.bounds.height) };
        self.turn.is_none() && (along == 0 || along as u32 == side - body)
    }
}
