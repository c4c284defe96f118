//! Where on the map a graph may go.

use super::form::{Form, Port, ports_apart, square};
use super::graph::Graph;
use super::vector::Vector;
use crate::error::{Error, Result};
use crate::grid::{BitGrid, Point, Rect};
use crate::memory;
use crate::rng::Rng;
use crate::stages::Canvas;
use crate::stages::ground::Ground;

/// Spots to compare, when the area has something in it already. Maps depend on it.
const ANCHORS: u32 = 6;

/// The room over `up` has too little wall for its links. No other attempt would help, so the run ends.
pub const START_IS_CRAMPED: Error = Error::Recipe;

/// The rock that a graph may be dug in.
pub struct Rock {
    /// The box round it.
    pub area: Rect,
    /// What must keep a wall between itself and anything dug, from the top left of `window`; `None` if there is nothing.
    obstacles: Option<BitGrid>,
    window: Rect,
    /// How many tiles it has.
    pub tiles: usize,
}

impl Rock {
    pub fn of(canvas: &mut Canvas, area: Rect) -> Result<Self> {
        let Ground { window, rock, free, mut open, .. } = Ground::around(canvas, area, 1)?;
        let bounds = if rock.is_empty() { Rect::default() } else { rock.bounds() };
        let mut others = free;
        others.set_rect(bounds);
        others.and_not(&rock);
        open.or(&others);
        let obstacles = open.has_any(bounds.grown(1)).then_some(open);
        Ok(Self { area: bounds.moved(window.corner()), obstacles, window, tiles: rock.count() })
    }

    pub fn has_obstacles(&self) -> bool {
        self.obstacles.is_some()
    }

    /// A grid of some part of the plane, with the obstacles set.
    pub fn obstacles_in(&self, part: Rect) -> Result<BitGrid> {
        let mut grid = BitGrid::new(part.width, part.height)?;
        if let Some(obstacles) = &self.obstacles {
            let shift = self.window.corner() - part.corner();
            obstacles
                .for_each_run(|y, columns| grid.set_rect(grid.whole().overlap(Rect::run(y, columns).moved(shift))));
        }
        Ok(grid)
    }

    fn count_obstacles(&self, rect: Rect) -> usize {
        let own = self.window.overlap(rect).moved(Point::default() - self.window.corner());
        self.obstacles.as_ref().filter(|_| !own.is_empty()).map_or(0, |obstacles| obstacles.count_in(own))
    }

    /// Whether floor could be dug in all of a rectangle.
    pub fn can_hold(&self, rect: Rect) -> bool {
        self.area.encloses(rect) && self.count_obstacles(rect.grown(1)) == 0
    }
}

/// Where one try puts the graph.
pub struct Site {
    pub area: Rect,
    /// The middle of the pinned room, or else of them all.
    pub anchor: Vector,
    /// The room that holds the recipe's `up`, and so cannot move.
    pub pinned: Option<usize>,
    /// The edge of the area leaves that room no port to spare, so its corridors are apt to block each other.
    pub is_tight: bool,
}

impl Site {
    /// In the middle of the rock, or where least is in the way.
    pub fn free(rock: &Rock, forms: &[Form], rng: &mut Rng) -> Self {
        let mut bounds = rock.area;
        if rock.has_obstacles() {
            // Rooms fill about a third of the box round them.
            let side = (3 * forms.iter().map(|form| form.bounds.area() as u64).sum::<u64>()).isqrt() as u32;
            let (width, height) = (side.min(bounds.width), side.min(bounds.height));
            let corners = (0..ANCHORS).map(|_| rng.point_in(rock.area.corners_for(width, height)));
            let spots = corners.map(|corner| Rect::new(corner.x, corner.y, width, height));
            bounds = spots.min_by_key(|&spot| rock.count_obstacles(spot)).unwrap_or(bounds);
        }
        Self { area: rock.area, anchor: Vector::middle_of(bounds), pinned: None, is_tight: false }
    }

    /// Moves a room to where its up stairs can be on `up`, away from its walls if that can be.
    pub fn pinned(rock: &Rock, graph: &Graph, room: usize, form: &mut Form, up: Point, rng: &mut Rng) -> Result<Self> {
        let mut spots = match &graph.rooms[room].art {
            Some(art) => {
                let spots = if art.stairs[0].is_some() { art.stairs[0].as_slice() } else { &art.vacant };
                memory::collect(spots.iter().map(|&at| form.placing(art).place(at)))?
            }
            None => memory::collect(form.bounds.points())?,
        };
        rng.shuffle(&mut spots);
        spots.retain(|&spot| rock.can_hold(form.bounds.moved(up - spot)));
        Error::UpOutsideRoom.unless(!spots.is_empty())?;
        let walls_beside = |spot: Point| 9 - form.bounds.overlap(Rect::tile(spot).grown(1)).area();
        let mut ranked = memory::collect(spots.iter().enumerate().map(|(place, &spot)| (walls_beside(spot), place)))?;
        ranked.sort_unstable();
        let links = graph.darts[room].len();
        for (_, place) in ranked {
            let corner = up - spots[place];
            let leads_in = |port: &Port| rock.area.encloses(square(port.exit(corner, graph.body), graph.body));
            let usable = memory::collect(form.ports.iter().copied().filter(leads_in))?;
            let most_links = ports_apart(&usable, links + 1, graph.body)?.len();
            if most_links >= links {
                form.move_to(corner);
                let is_tight = most_links == links && usable.len() < form.ports.len();
                return Ok(Self {
                    area: rock.area,
                    anchor: Vector::middle_of(form.bounds),
                    pinned: Some(room),
                    is_tight,
                });
            }
        }
        Err(START_IS_CRAMPED)
    }
}
