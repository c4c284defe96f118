//! The Delaunay triangulation, by Guibas and Stolfi's divide and conquer, with `robust`'s exact predicates.
//!
//! The crates that triangulate fast all sweep, which takes quadratic time on dense lines that cross. This takes
//! O(n log n) on any points.

use crate::error::{Error, Result};
use crate::memory::{self, Grow};
use alloc::vec::Vec;
use robust::{Coord, incircle, orient2d};

/// A plane graph has fewer than three edges for each site, and each edge has two darts.
const DARTS_PER_SITE: usize = 6;
/// The origin of a dart whose edge was removed.
const UNUSED: u32 = u32::MAX;

/// A point to triangulate. Neither coordinate may be negative, so that their bits order as they do.
#[derive(Clone, Copy)]
pub struct Site {
    pub at: Coord<f64>,
    pub label: u32,
}

/// One direction of an edge. Its twin, the other direction, differs in the lowest bit.
type Dart = u32;

#[derive(Clone, Copy)]
struct Spoke {
    origin: u32,
    /// The next darts out of the same site.
    anticlockwise: Dart,
    clockwise: Dart,
}

#[derive(Clone, Copy)]
enum Axis {
    X,
    Y,
}

impl Axis {
    /// The one that the sites spread farther along. Cutting across it keeps the seams short.
    fn longer(sites: &[Site]) -> Self {
        let (mut low, mut high) = (sites[0].at, sites[0].at);
        for Site { at, .. } in sites {
            low = Coord { x: low.x.min(at.x), y: low.y.min(at.y) };
            high = Coord { x: high.x.max(at.x), y: high.y.max(at.y) };
        }
        if high.x - low.x >= high.y - low.y { Self::X } else { Self::Y }
    }

    fn key(self, at: Coord<f64>) -> u128 {
        let (major, minor) = match self {
            Self::X => (at.x, at.y),
            Self::Y => (at.y, at.x),
        };
        u128::from(major.to_bits()) << 64 | u128::from(minor.to_bits())
    }
}

pub struct Triangulation {
    sites: Vec<Site>,
    spokes: Vec<Spoke>,
    /// A dart of each removed edge, to be used again.
    spare: Vec<Dart>,
}

impl Triangulation {
    /// No two sites may be at the same place.
    pub fn of(sites: Vec<Site>) -> Result<Self> {
        let count = sites.len();
        Error::OutOfMemory.unless(count <= Dart::MAX as usize / DARTS_PER_SITE)?;
        let spokes = memory::with_capacity(DARTS_PER_SITE * count)?;
        let mut mesh = Self { sites, spokes, spare: Vec::new() };
        if count > 1 {
            mesh.triangulate(0, count)?;
        }
        Ok(mesh)
    }

    /// Each edge's ends, and the third corners of the triangles beside it. Where it has no triangle on one side, it may
    /// be given another neighbour of its first end.
    pub fn edges(&self) -> impl Iterator<Item = ([Site; 2], impl Iterator<Item = Site>)> {
        let site = |dart: Dart| self.sites[self.spoke(dart).origin as usize];
        let darts = (0..self.spokes.len() as Dart).step_by(2);
        darts.filter(|&dart| self.spoke(dart).origin != UNUSED).map(move |dart| {
            let beside = [self.spoke(dart).anticlockwise, self.spoke(dart).clockwise];
            let corners = beside.into_iter().filter(move |&other| other != dart).map(move |other| site(twin(other)));
            ([site(dart), site(twin(dart))], corners)
        })
    }

    /// Triangulates two or more sites, and returns a dart that runs anticlockwise round their hull.
    fn triangulate(&mut self, start: usize, end: usize) -> Result<Dart> {
        let sites = &mut self.sites[start..end];
        let (axis, half) = (Axis::longer(sites), sites.len() / 2);
        sites.select_nth_unstable_by_key(half, |site| axis.key(site.at));
        match sites.len() {
            2 => self.add_edge(start as u32, start as u32 + 1),
            3 => self.join_three(start as u32),
            _ => {
                let left = self.triangulate(start, start + half)?;
                let right = self.triangulate(start + half, end)?;
                let base = self.add_lower_tangent(left, right, axis)?;
                self.stitch_upwards(base)?;
                Ok(twin(base))
            }
        }
    }

    /// The three are in order along an axis.
    fn join_three(&mut self, first_site: u32) -> Result<Dart> {
        let first = self.add_edge(first_site, first_site + 1)?;
        let second = self.add_edge(first_site + 1, first_site + 2)?;
        self.insert_after(twin(first), second);
        let turn = orient2d(self.tail(first), self.tail(second), self.head(second));
        if turn != 0.0 {
            self.connect(second, first)?;
        }
        Ok(if turn < 0.0 { twin(first) } else { first })
    }

    /// Joins two hulls by the edge that has both above it, and returns its dart from right to left.
    fn add_lower_tangent(&mut self, left_hull: Dart, right_hull: Dart, axis: Axis) -> Result<Dart> {
        let into_rightmost = self.hull(left_hull).max_by_key(|&dart| axis.key(self.head(dart)));
        let out_of_leftmost = self.hull(right_hull).min_by_key(|&dart| axis.key(self.tail(dart)));
        let mut left = twin(into_rightmost.unwrap_or(left_hull));
        let mut right = out_of_leftmost.unwrap_or(right_hull);
        loop {
            if self.is_on_the_right(self.tail(right), twin(left)) {
                left = self.next_in_left_face(left);
            } else if self.is_on_the_right(self.tail(left), right) {
                right = self.next_in_hull(right);
            } else {
                return self.connect(twin(right), left);
            }
        }
    }

    /// Fills the gap between two halves with triangles, each standing on the last.
    fn stitch_upwards(&mut self, mut base: Dart) -> Result<()> {
        loop {
            let left = self.candidate(base, twin(base), |spoke| spoke.anticlockwise)?;
            let right = self.candidate(base, base, |spoke| spoke.clockwise)?;
            base = match (left, right) {
                (None, None) => return Ok(()),
                (Some(left), None) => self.connect(twin(base), twin(left))?,
                (Some(left), Some(right)) if !self.is_in_circle(base, left, right) => {
                    self.connect(twin(base), twin(left))?
                }
                (_, Some(right)) => self.connect(right, twin(base))?,
            };
        }
    }

    /// The dart from one `end` of the base to a possible apex. Removes the edges that such a triangle rules out.
    #[inline(always)]
    fn candidate(&mut self, base: Dart, end: Dart, turn: impl Fn(Spoke) -> Dart) -> Result<Option<Dart>> {
        let mut candidate = turn(self.spoke(end));
        if !self.is_on_the_right(self.head(candidate), base) {
            return Ok(None);
        }
        loop {
            let next = turn(self.spoke(candidate));
            if next == end || !self.is_in_circle(base, candidate, next) {
                return Ok(Some(candidate));
            }
            self.remove_edge(candidate)?;
            candidate = next;
        }
    }

    #[inline(always)]
    fn is_on_the_right(&self, point: Coord<f64>, dart: Dart) -> bool {
        orient2d(point, self.head(dart), self.tail(dart)) > 0.0
    }

    /// Whether the head of `other` is inside the circle through the base and the head of `apex`, which is above it.
    #[inline(always)]
    fn is_in_circle(&self, base: Dart, apex: Dart, other: Dart) -> bool {
        incircle(self.head(base), self.tail(base), self.head(apex), self.head(other)) > 0.0
    }

    fn hull(&self, first: Dart) -> impl Iterator<Item = Dart> {
        core::iter::successors(Some(first), move |&dart| Some(self.next_in_hull(dart)).filter(|&next| next != first))
    }

    fn next_in_hull(&self, dart: Dart) -> Dart {
        self.spoke(twin(dart)).anticlockwise
    }

    fn next_in_left_face(&self, dart: Dart) -> Dart {
        self.spoke(twin(dart)).clockwise
    }

    fn spoke(&self, dart: Dart) -> Spoke {
        self.spokes[dart as usize]
    }

    fn tail(&self, dart: Dart) -> Coord<f64> {
        self.sites[self.spoke(dart).origin as usize].at
    }

    fn head(&self, dart: Dart) -> Coord<f64> {
        self.tail(twin(dart))
    }

    /// Adds an edge from the head of `before` to the tail of `after`, across the face on their left.
    #[inline(always)]
    fn connect(&mut self, before: Dart, after: Dart) -> Result<Dart> {
        let dart = self.add_edge(self.spoke(twin(before)).origin, self.spoke(after).origin)?;
        self.insert_after(self.next_in_left_face(before), dart);
        self.insert_after(after, twin(dart));
        Ok(dart)
    }

    /// Adds an edge that is not yet among the others at either end.
    #[inline(always)]
    fn add_edge(&mut self, from: u32, to: u32) -> Result<Dart> {
        let alone = |origin, dart| Spoke { origin, anticlockwise: dart, clockwise: dart };
        let pair = |dart| [alone(from, dart), alone(to, twin(dart))];
        if let Some(dart) = self.spare.pop() {
            self.spokes[dart as usize..][..2].copy_from_slice(&pair(dart));
            return Ok(dart);
        }
        let dart = self.spokes.len() as Dart;
        self.spokes.make_room(2)?;
        self.spokes.extend(pair(dart));
        Ok(dart)
    }

    /// Puts a new dart next anticlockwise from another out of the same site.
    #[inline(always)]
    fn insert_after(&mut self, before: Dart, dart: Dart) {
        let after = self.spoke(before).anticlockwise;
        self.make_adjacent(before, dart);
        self.make_adjacent(dart, after);
    }

    #[inline(always)]
    fn remove_edge(&mut self, dart: Dart) -> Result<()> {
        for side in [dart, twin(dart)] {
            self.make_adjacent(self.spoke(side).clockwise, self.spoke(side).anticlockwise);
            self.spokes[side as usize].origin = UNUSED;
        }
        self.spare.try_push(dart.min(twin(dart)))
    }

    fn make_adjacent(&mut self, before: Dart, after: Dart) {
        self.spokes[before as usize].anticlockwise = after;
        self.spokes[after as usize].clockwise = before;
    }
}

fn twin(dart: Dart) -> Dart {
    dart ^ 1
}
