//! Jump point search (Harabor and Grastien), for maps on which every walkable tile costs the same.
//!
//! Of all the equally short paths, it follows only those that take their sweeping steps first: diagonals, or with four
//! neighbours, steps up and down. From each tile of a sweep it looks along straight lines, and queues only a tile where
//! a wall ends, since nowhere else can such a path turn.

use super::frontier::{Frontier, Node};
use super::moves::{Metric, PathOptions, is_diagonal};
use crate::error::Result;
use crate::grid::{Neighbours, Point, TileView};
use alloc::vec::Vec;

// These trade time, and decide between equally short paths.
/// A look goes this far at most, so that a short path on open ground does not cost the map's width.
const LONGEST_LOOK: i32 = 256;
/// A sweep goes on, without its turn in the queue, until it has lost this many steps.
const SWEEP_SLACK: u64 = 1;
/// The pruning needs a diagonal to be dearer than a straight step. This much dearer never adds up to a step.
const NEARLY_EVEN: Metric = Metric { straight: 1 << 30, diagonal: (1 << 30) + 1 };

#[derive(Clone, Copy, PartialEq)]
enum Gait {
    FourWay,
    RoundCorners,
    AcrossCorners,
}

/// Both ends are on the map, and the goal is walkable. Hexes are not supported.
pub fn jump_path(view: TileView, from: Point, to: Point, options: &PathOptions) -> Result<Vec<Point>> {
    let eight_way = if options.true_diagonals { Metric::of(options) } else { NEARLY_EVEN };
    // Spelled out, so that each gets a search with its own rules folded in.
    match (options.neighbours, options.cut_corners) {
        (Neighbours::Eight, true) => Jumper { view, gait: Gait::AcrossCorners }.path(from, to, eight_way),
        (Neighbours::Eight, false) => Jumper { view, gait: Gait::RoundCorners }.path(from, to, eight_way),
        _ => Jumper { view, gait: Gait::FourWay }.path(from, to, Metric { straight: 1, diagonal: 2 }),
    }
}

#[derive(Clone, Copy)]
struct Jumper<'a> {
    view: TileView<'a>,
    gait: Gait,
}

fn halves(step: Point) -> [Point; 2] {
    [Point::new(step.x, 0), Point::new(0, step.y)]
}

fn sides(step: Point) -> [Point; 2] {
    [Point::new(step.y, step.x), Point::new(-step.y, -step.x)]
}

impl Jumper<'_> {
    #[inline(always)]
    fn path(self, from: Point, to: Point, metric: Metric) -> Result<Vec<Point>> {
        let (tiles, threshold) = (self.view.tiles(), self.view.threshold);
        let joining = if self.gait == Gait::AcrossCorners { Neighbours::Eight } else { Neighbours::Four };
        let mut frontier = Frontier::new(self.view.whole(), metric, from, to)?;
        frontier.search(
            joining,
            |step| u32::from(tiles[step.to] >= threshold),
            #[inline(always)]
            |frontier, node| self.expand(frontier, node),
        )?;
        frontier.trace(|from, to| metric.step(to - from))
    }

    #[inline(always)]
    fn is_open(self, at: Point) -> bool {
        self.view.is_walkable(at)
    }

    #[inline(always)]
    fn can_step(self, from: Point, step: Point) -> bool {
        let minds_corners = self.gait == Gait::RoundCorners && is_diagonal(step);
        self.is_open(from + step) && (!minds_corners || halves(step).iter().all(|&half| self.is_open(from + half)))
    }

    #[inline(always)]
    fn is_sweep(self, step: Point) -> bool {
        if self.gait == Gait::FourWay { step.y != 0 } else { is_diagonal(step) }
    }

    #[inline(always)]
    fn expand(self, frontier: &mut Frontier, node: Node) -> Result<()> {
        if node.step == Point::default() {
            let neighbours = if self.gait == Gait::FourWay { Neighbours::Four } else { Neighbours::Eight };
            for &step in neighbours.steps(0) {
                self.turn(frontier, node, step)?;
            }
            return Ok(());
        }
        if self.is_sweep(node.step) {
            return self.sweep(frontier, node);
        }
        // The same step, but the compiler then knows that a four-way one is across.
        let node = if self.gait == Gait::FourWay { Node { step: Point::new(node.step.x, 0), ..node } } else { node };
        self.look(frontier, node, node.step)?;
        for side in sides(node.step) {
            match self.gait {
                Gait::AcrossCorners if !self.is_open(node.at + side) => self.turn(frontier, node, node.step + side)?,
                Gait::AcrossCorners => {}
                _ if self.is_open(node.at - node.step + side) => {}
                Gait::FourWay => self.turn(frontier, node, side)?,
                Gait::RoundCorners => {
                    self.look(frontier, node, side)?;
                    self.turn(frontier, node, node.step + side)?;
                }
            }
        }
        Ok(())
    }

    /// Queues the first tile in a new direction.
    #[inline(always)]
    fn turn(self, frontier: &mut Frontier, node: Node, step: Point) -> Result<()> {
        if !self.can_step(node.at, step) {
            return Ok(());
        }
        frontier.offer(Node { at: node.at + step, cost: node.cost + frontier.metric.step(step), step })
    }

    #[inline(always)]
    fn sweep(self, frontier: &mut Frontier, mut node: Node) -> Result<()> {
        let step = node.step;
        let latest = frontier.estimate(node) + SWEEP_SLACK * frontier.metric.straight;
        loop {
            // Spelled out, so that each look is compiled for its own axis.
            if self.gait == Gait::FourWay {
                self.look(frontier, node, Point::new(-1, 0))?;
                self.look(frontier, node, Point::new(1, 0))?;
            } else {
                let [across, down] = halves(step);
                self.look(frontier, node, across)?;
                self.look(frontier, node, down)?;
            }
            if self.gait == Gait::AcrossCorners {
                for way in halves(step).into_iter().filter(|&way| !self.is_open(node.at - way)) {
                    self.turn(frontier, node, step - way.times(2))?;
                }
            }
            if !self.can_step(node.at, step) {
                return Ok(());
            }
            node = Node { at: node.at + step, cost: node.cost + frontier.metric.step(step), step };
            if !frontier.improve(node)? {
                return Ok(());
            }
            if node.at == frontier.goal || frontier.estimate(node) > latest {
                return frontier.push(node);
            }
        }
    }

    /// Queues the first tile along a straight line at which a path may have to turn, or the goal.
    #[inline(always)]
    fn look(self, frontier: &mut Frontier, node: Node, step: Point) -> Result<()> {
        // Most looks from a corridor end here.
        if !self.is_open(node.at + step) {
            return Ok(());
        }
        let to_goal = frontier.goal - node.at;
        let ahead = to_goal.x * step.x + to_goal.y * step.y;
        let is_in_line = ahead > 0 && to_goal == step.times(ahead);
        let Some(steps) = self.steps_to_a_turn(node.at, step, if is_in_line { ahead } else { LONGEST_LOOK }) else {
            return Ok(());
        };
        let cost = node.cost + steps as u64 * frontier.metric.straight;
        frontier.offer(Node { at: node.at + step.times(steps), cost, step })
    }

    /// At most `most`. `None` if the line meets a wall or the map's edge first.
    #[inline(always)]
    fn steps_to_a_turn(self, from: Point, step: Point, most: i32) -> Option<i32> {
        let (tiles, threshold, whole) = (self.view.tiles(), self.view.threshold, self.view.whole());
        let last = whole.last();
        let to_edge = |at: i32, step: i32, last: i32| if step < 0 { at } else { last - at };
        let room = if step.y == 0 { to_edge(from.x, step.x, last.x) } else { to_edge(from.y, step.y, last.y) };
        let offset = |step: Point| step.y as isize * whole.width as isize + step.x as isize;
        // A side that is off the map reads the line itself, which is open all along and so shows no end of a wall.
        let offset_of_side = |side: Point| if whole.contains(from + side) { offset(side) } else { 0 };
        let beside = [offset_of_side(sides(step)[0]), offset_of_side(sides(step)[1])];
        let is_open = |place: usize, by: isize| tiles[place.wrapping_add_signed(by)] >= threshold;
        let open_sides =
            |place: usize| u32::from(is_open(place, beside[0])) | u32::from(is_open(place, beside[1])) << 1;

        let mut place = self.view.index(from);
        let mut before = open_sides(place);
        for steps in 1..room + 1 {
            place = place.wrapping_add_signed(offset(step));
            let now = open_sides(place);
            let has_wall_ended = now & !before != 0;
            // Across a corner, the turn is made a tile earlier, even if this one is a wall.
            if self.gait == Gait::AcrossCorners && has_wall_ended && steps > 1 {
                return Some(steps - 1);
            }
            if !is_open(place, 0) {
                return None;
            }
            if steps == most || self.gait != Gait::AcrossCorners && has_wall_ended {
                return Some(steps);
            }
            before = now;
        }
        None
    }
}
