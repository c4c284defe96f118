//! Roughly where each room goes: a drawing with lines for links, relaxed by forces that never let two of them cross.
//!
//! A link that presses on a room gets a bend there. Nested loops would otherwise need a huge drawing.

use super::drawing::Drawing;
use super::embedding::Embedding;
use super::form::Form;
use super::graph::Graph;
use super::mesh::Mesh;
use super::schnyder;
use super::site::Site;
use super::vector::Vector;
use crate::error::Result;
use crate::memory::{self, Grow};
use crate::rng::Rng;
use alloc::vec::Vec;

// Maps depend on all of these. A force is the share of a fault that one round would put right.
/// Rounds of relaxing: so many, and so many more for each room, since a push travels one link a round.
const ROUNDS: (usize, usize) = (20, 2);
/// Rounds between looks for links to bend, and the fewest that follow the last bend.
const BEND_ROUNDS: usize = 32;
/// The most bends, for each link.
const MOST_BENDS: usize = 8;
/// A link is bent if it takes this share of the space that something beside it needs.
const SQUEEZED: f64 = 0.3;
/// Along a link that has bends, in tiles a round. Any more, and links that run side by side crush each other.
const TENSION: f64 = 0.05;
/// Between rooms that overlap, and between a room and a link that runs through it.
const PUSH: f64 = 0.4;
/// Along a link that is too long. It is weaker, so that crowded rooms spread out.
const PULL: f64 = 0.1;
/// A link pulls no harder once it is too long by this share, or long ones would crush what lies between.
const LONGEST_STRETCH: f64 = 0.6;
/// Towards a link's nearer axis, since only level rooms can have a straight corridor.
const ALIGN: f64 = 0.08;
/// In from beyond the edge of the area.
const FENCE: f64 = 0.15;
/// Towards the middle, in tiles a round. It folds branches in. It is divided by the root of the number of rooms,
/// since each bears the weight of those outside it.
const GRAVITY: f64 = 0.25;
/// The share of its speed that a room keeps.
const MOMENTUM: f64 = 0.75;
/// The most that rooms are shaken each round, in tiles, while they find their places. It makes chains buckle.
const SHAKE: f64 = 0.5;
/// The most of the fenced space that rooms and their margins may fill. The fence moves out to keep to it.
const DENSEST: f64 = 0.8;
/// Far enough that the frame is never in the way.
const FRAME_RADIUS: f64 = 1e5;
/// Twice the area below which a triangle is too near to turning over.
const THINNEST: f64 = 1e-6;
/// The corners of an equilateral triangle.
const CORNERS: [Vector; 3] = [Vector::new(-0.866, -0.5), Vector::new(0.866, -0.5), Vector::new(0.0, 1.0)];

pub fn draft(graph: &Graph, embedding: &Embedding, forms: &[Form], site: &Site, rng: &mut Rng) -> Result<Drawing> {
    let mut draft = Draft::new(graph, embedding, forms, site)?;
    let (mut round, mut rounds) = (0, ROUNDS.0 + ROUNDS.1 * forms.len());
    let free_rounds = rounds / 2;
    while round < rounds {
        if round == free_rounds {
            draft.turn_to_fit(rng);
        }
        if round >= free_rounds && round % BEND_ROUNDS == 0 && draft.bend_links()? {
            rounds = rounds.max(round + BEND_ROUNDS + 1);
        }
        draft.flip_edges();
        draft.push_and_pull(round >= free_rounds);
        draft.clear_links();
        draft.gather(round >= free_rounds);
        if round < free_rounds {
            draft.shake(rng);
        }
        draft.advance();
        round += 1;
    }
    draft.centre_on_anchor();
    let mut bends = memory::with_capacity(graph.links.len())?;
    for link in 0..draft.links {
        bends.push(memory::collect(draft.mesh.bends(link).map(|bend| draft.places[bend]))?);
    }
    draft.places.truncate(forms.len());
    Ok(Drawing { middles: draft.places, bends })
}

/// How a link presses on the node beside it.
struct Squeeze {
    /// The move that would take the node clear.
    way_clear: Vector,
    /// What share of the space that it needs is taken.
    share: f64,
    /// How far along the link it is, from 0 to 1.
    along: f64,
}

struct Draft {
    mesh: Mesh,
    links: u32,
    /// The width of a corridor and its wall.
    lane: f64,
    /// These four have an entry for each node of the mesh.
    places: Vec<Vector>,
    speeds: Vec<Vector>,
    /// Half of each room's size, with the margin that its corridors need.
    reaches: Vec<Vector>,
    /// What share of a force moves each room. One with many links has many forces, and would overshoot.
    mobilities: Vec<f64>,
    /// The middle of the space to keep within, and half its size.
    fence: (Vector, Vector),
    /// The room that stays at the anchor.
    pinned: Option<usize>,
}

impl Draft {
    fn new(graph: &Graph, embedding: &Embedding, forms: &[Form], site: &Site) -> Result<Self> {
        let lane = f64::from(graph.body + 1);
        let mut reaches = memory::collect(forms.iter().zip(&graph.darts).map(|(form, darts)| {
            // Links beyond one to a side must fan out, in lanes of their own.
            let margin = 0.5 + lane * (1.0 + darts.len().saturating_sub(4) as f64 / 4.0);
            Vector::size_of(form.bounds) * 0.5 + Vector::new(margin, margin)
        }))?;
        let needed: f64 = reaches.iter().map(|reach| 4.0 * reach.x * reach.y).sum();
        let settled =
            |form: &Form| f64::from((form.bounds.width + graph.corridor) * (form.bounds.height + graph.corridor));
        let shrinkage = needed / forms.iter().map(settled).sum::<f64>();
        let scale = libm::sqrt(shrinkage.max(needed / DENSEST / site.area.area() as f64));
        let fence = ((Vector::middle_of(site.area) - site.anchor) * scale, Vector::size_of(site.area) * (scale / 2.0));

        (0..3).try_for_each(|_| reaches.try_push(Vector::default()))?;
        let mobility = |darts: &Vec<u32>| 4.0 / darts.len().max(4) as f64;
        let mesh = Mesh::new(graph, embedding)?;
        let radius = libm::sqrt(needed);
        let place =
            |weights: [f64; 3]| (CORNERS[0] * weights[0] + CORNERS[1] * weights[1] + CORNERS[2] * weights[2]) * radius;
        let frame = CORNERS.map(|corner| corner * FRAME_RADIUS);
        Ok(Self {
            places: memory::collect(schnyder::weights(&mesh)?.into_iter().map(place).chain(frame))?,
            mesh,
            links: graph.links.len() as u32,
            lane,
            speeds: memory::filled(forms.len() + 3, Vector::default())?,
            reaches,
            mobilities: memory::collect(graph.darts.iter().map(mobility).chain([0.0; 3]))?,
            fence,
            pinned: site.pinned,
        })
    }

    /// Twice the area of a triangle; negative if it is turned over.
    #[inline(always)]
    fn area(&self, a: usize, b: usize, c: usize) -> f64 {
        (self.places[b] - self.places[a]).cross(self.places[c] - self.places[a])
    }

    /// Keeps the added edges between the nearest rooms, by Delaunay's rule.
    fn flip_edges(&mut self) {
        for dart in (2 * (self.links + 3)..self.mesh.darts()).step_by(2) {
            let mesh = &self.mesh;
            if mesh.is_link(dart) {
                continue;
            }
            let (a, b, c, d) = (mesh.head(dart ^ 1), mesh.head(dart), mesh.apex(dart), mesh.apex(dart ^ 1));
            let [p, q, r] = [a, b, c].map(|node| self.places[node] - self.places[d]);
            let is_in_circle = p.dot(p) * q.cross(r) + q.dot(q) * r.cross(p) + r.dot(r) * p.cross(q) > 0.0;
            if is_in_circle && self.area(c, a, d) > THINNEST && self.area(d, b, c) > THINNEST {
                self.mesh.flip(dart);
            }
        }
    }

    #[inline(always)]
    fn apply(&mut self, room: usize, force: Vector) {
        self.speeds[room] += force * self.mobilities[room];
    }

    fn push_and_pull(&mut self, aligns: bool) {
        for edge in 0..self.mesh.darts() / 2 {
            let (a, b) = (self.mesh.head(2 * edge + 1), self.mesh.head(2 * edge));
            if self.mesh.is_frame(a) || self.mesh.is_frame(b) {
                continue;
            }
            let (offset, reach) = (self.places[b] - self.places[a], self.reaches[a] + self.reaches[b]);
            let is_link = self.mesh.is_link(2 * edge);
            if is_link && a.max(b) >= self.mesh.rooms {
                let force = offset * (TENSION / offset.length().max(self.lane));
                self.apply(a, force);
                self.apply(b, force * -1.0);
                continue;
            }
            let (across, down) = (offset.x.abs() / reach.x, offset.y.abs() / reach.y);
            // It is 1 where their margins touch.
            let distance = across.max(down).max(THINNEST);
            let strength = match distance < 1.0 {
                true => PUSH * (distance - 1.0),
                false if is_link => PULL * (distance - 1.0).min(LONGEST_STRETCH),
                false => continue,
            };
            let mut force = offset * (strength / distance);
            if is_link && aligns {
                let slant = if across > down { Vector::new(0.0, offset.y) } else { Vector::new(offset.x, 0.0) };
                force += slant * (ALIGN / distance.max(1.0));
            }
            self.apply(a, force);
            self.apply(b, force * -1.0);
        }
    }

    /// On the apex of a link's dart, if that is too near.
    #[inline(always)]
    fn squeeze(&self, dart: u32) -> Option<Squeeze> {
        let (start, apex) = (self.places[self.mesh.head(dart ^ 1)], self.mesh.apex(dart));
        let (link, offset) = (self.places[self.mesh.head(dart)] - start, self.places[apex] - start);
        // These are all multiplied by the link's length, which spares a square root.
        let normal = Vector::new(-link.y, link.x);
        let (needed, along, length_squared) = (normal.abs().dot(self.reaches[apex]), link.dot(offset), link.dot(link));
        let overlap = needed - normal.dot(offset);
        (overlap > 0.0 && needed > 0.0 && along > 0.0 && along < length_squared).then(|| Squeeze {
            way_clear: normal * (overlap / length_squared),
            share: overlap / needed,
            along: along / length_squared,
        })
    }

    /// Pushes each link and what is beside it apart.
    fn clear_links(&mut self) {
        for dart in 0..self.mesh.darts() {
            if self.mesh.is_link(dart)
                && let Some(Squeeze { way_clear, along, .. }) = self.squeeze(dart)
            {
                let force = way_clear * PUSH;
                self.apply(self.mesh.apex(dart), force);
                self.apply(self.mesh.head(dart ^ 1), force * (along - 1.0));
                self.apply(self.mesh.head(dart), force * -along);
            }
        }
    }

    /// Puts a bend in each link that presses hard on something, and is long enough for one. Returns whether any did.
    fn bend_links(&mut self) -> Result<bool> {
        /// In lanes, on each side of the bend.
        const SHORTEST_LEG: f64 = 3.0;
        let (before, most) = (self.places.len(), self.mesh.rooms + MOST_BENDS * self.links as usize);
        for dart in (0..self.mesh.darts()).step_by(2) {
            let is_squeezed = |dart| self.squeeze(dart).is_some_and(|squeeze| squeeze.share > SQUEEZED);
            let (start, end) = (self.places[self.mesh.head(dart ^ 1)], self.places[self.mesh.head(dart)]);
            let is_long = (end - start).length() > 2.0 * SHORTEST_LEG * self.lane;
            if self.mesh.is_link(dart)
                && self.places.len() < most
                && is_long
                && (is_squeezed(dart) || is_squeezed(dart ^ 1))
            {
                self.mesh.bend(dart)?;
                self.places.try_push((start + end) * 0.5)?;
                self.speeds.try_push(Vector::default())?;
                self.reaches.try_push(Vector::new(self.lane, self.lane))?;
                self.mobilities.try_push(1.0)?;
            }
        }
        Ok(self.places.len() > before)
    }

    fn middle(&self) -> Vector {
        let rooms = &self.places[..self.mesh.rooms];
        rooms.iter().fold(Vector::default(), |sum, &place| sum + place) * (1.0 / rooms.len() as f64)
    }

    /// The way back inside the fence for a room at some place.
    #[inline(always)]
    fn way_in(&self, room: usize, place: Vector) -> Vector {
        let (offset, slack) = (self.fence.0 - place, self.fence.1 - self.reaches[room]);
        let beyond = |offset: f64, slack: f64| (offset.abs() - slack.max(0.0)).max(0.0).copysign(offset);
        Vector::new(beyond(offset.x, slack.x), beyond(offset.y, slack.y))
    }

    fn gather(&mut self, is_fenced: bool) {
        let (middle, gravity) = (self.middle(), GRAVITY / libm::sqrt(self.mesh.rooms as f64));
        for room in 0..self.mesh.rooms {
            self.speeds[room] += (middle - self.places[room]).unit() * gravity;
            if is_fenced {
                let way_in = self.way_in(room, self.places[room]);
                let (length, most) = (way_in.x.abs() + way_in.y.abs(), self.reaches[room].x);
                self.speeds[room] += way_in * (FENCE * most / length.max(most));
            }
        }
        if let Some(room) = self.pinned.filter(|_| is_fenced) {
            self.speeds[room] = Vector::default();
        }
    }

    fn shake(&mut self, rng: &mut Rng) {
        for speed in &mut self.speeds[..self.mesh.rooms] {
            *speed += Vector::new(rng.uniform() - 0.5, rng.uniform() - 0.5) * (2.0 * SHAKE);
        }
    }

    /// Moves each node, but never so far as to turn a triangle over. One that is stopped slides along what stopped it.
    fn advance(&mut self) {
        /// The share of its area that a triangle may lose in one move.
        const MOST_LOST: f64 = 0.5;
        /// A node backs away from a side that is nearer than this, in tiles, or it would jam against it.
        const NEAREST: f64 = 0.05;
        for node in self.mesh.movable() {
            let (place, mut speed) = (self.places[node], self.speeds[node]);
            // The far side of each triangle, with twice its area.
            let sides = self.mesh.darts_from(node).map(|dart| {
                let start = self.places[self.mesh.head(dart)];
                let side = self.places[self.mesh.apex(dart)] - start;
                (side, side.cross(place - start))
            });
            let mut is_stopped = false;
            for (side, area) in sides.clone() {
                let excess = speed.cross(side) - MOST_LOST * (area - NEAREST * (side.x.abs() + side.y.abs()));
                if excess > 0.0 {
                    speed += Vector::new(-side.y, side.x) * (excess / side.dot(side).max(THINNEST));
                    is_stopped = true;
                }
            }
            for (side, area) in sides.take_while(|_| is_stopped) {
                let (lost, spare) = (speed.cross(side), MOST_LOST.midpoint(1.0) * (area - THINNEST).max(0.0));
                if lost > spare {
                    speed = speed * (spare / lost);
                }
            }
            self.places[node] += speed;
            self.speeds[node] = speed * MOMENTUM;
        }
    }

    fn centre_on_anchor(&mut self) {
        let anchor = self.pinned.map_or_else(|| self.middle(), |room| self.places[room]);
        self.places.iter_mut().for_each(|place| *place -= anchor);
    }

    /// Turns the drawing so that its links are most nearly level, and then by the quarters that best suit the fence.
    fn turn_to_fit(&mut self, rng: &mut Rng) {
        self.centre_on_anchor();
        // At four times their angles, links along either axis point the same way.
        let mut grain = Vector::default();
        for link in 0..self.links {
            let way = (self.places[self.mesh.head(2 * link)] - self.places[self.mesh.head(2 * link + 1)]).unit();
            let doubled = way.turned(way);
            grain += doubled.turned(doubled);
        }
        let Vector { x, y } = grain.half_angle().half_angle();
        let mut turns = [Vector::new(x, -y), Vector::new(y, x), Vector::new(-x, y), Vector::new(-y, -x)];
        rng.shuffle(&mut turns);
        let overflow = |turn: &Vector| {
            let rooms = 0..self.mesh.rooms;
            rooms.map(|room| self.way_in(room, self.places[room].turned(*turn)).length()).sum::<f64>() as u64
        };
        let turn = turns.into_iter().min_by_key(overflow).unwrap_or(turns[0]);
        self.places.iter_mut().chain(&mut self.speeds).for_each(|vector| *vector = vector.turned(turn));
    }
}
