//! Where stairs, landmarks, lakes and chasms are. Each kind has a grid of squares, and each square may hold one. One that
//! is in the way of another gives way by a fixed order, which needs no more than a look at its neighbours.

use super::RecipeWorld;
use super::fields::Fields;
use crate::grid::{Point, Rect};
use crate::recipe::world::{Biomes, LandmarkOptions, Part, TerrainOptions};
use crate::rng::{Dice, key_of, mix};
use crate::stages::Placing;
use crate::world::WorldPoint;

/// The open ground round a landmark is this much wider than the body.
const APRON: u32 = 1;
/// The part of its bounds, at each side and in hundredths, that a pool usually leaves dry.
const POOL_FRINGE: i32 = 22;
/// How often a landmark's length is checked for a river, in tiles.
const RIVER_PROBES: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// With its place in the recipe's list.
    Landmark(usize),
    /// A lake or a chasm, with its place in the world's terrain.
    Pool(usize),
}

/// One kind's grid.
#[derive(Clone, Copy)]
pub struct Grid<'a> {
    pub kind: Kind,
    pub part: &'a Part,
    key: u64,
    pub side: i64,
    spacing: u32,
    /// The farthest that one reaches from its middle, with the way round it.
    pub reach: u32,
    /// That a square has one, where they are commonest.
    odds: f64,
}

/// One landmark, lake or chasm.
#[derive(Clone, Copy)]
pub struct Site {
    pub at: WorldPoint,
    /// With the way round it, and from `at`.
    pub bounds: Rect,
    /// Its random numbers come from this.
    pub key: u64,
    /// A pool's size, or which way round a landmark is.
    pub form: u32,
    /// Of two of one kind that are too near, the lower stays.
    rank: u32,
    is_pool: bool,
}

impl Site {
    /// Pools seldom fill their bounds, so two may overlap a little. Neither then covers the other's anchor.
    fn is_in_the_way_of(&self, other: &Self) -> bool {
        let offset = other.at.seen_from(self.at);
        let (own, others) = (self.bounds, other.bounds.moved(offset));
        let usual = |bounds: Rect| bounds.grown(-(bounds.width as i32) * POOL_FRINGE / 100);
        match self.is_pool && other.is_pool {
            true => {
                !usual(own).overlap(usual(others)).is_empty()
                    || own.contains(offset)
                    || others.contains(Point::default())
            }
            false => !own.overlap(others).is_empty(),
        }
    }
}

impl<'a> Grid<'a> {
    /// `usual_every` is the option's default.
    pub fn new(kind: Kind, part: &'a Part, key: u64, reach: u32, spacing: u32, usual_every: u32) -> Self {
        let given = || part.tuning.numbers("every");
        let least = given().filter(|&every| every > 0.0).reduce(f64::min);
        let every = least.unwrap_or(if given().next().is_some() { f64::INFINITY } else { usual_every.into() });
        // With most squares empty, the grid does not show.
        let side = (libm::sqrt(every.min(u32::MAX.into())) as u32 / 2).max(spacing).max(2 * reach + 1);
        Self { kind, part, key, side: side.into(), spacing, reach, odds: f64::from(side) * f64::from(side) / every }
    }

    pub fn is_empty(&self) -> bool {
        self.odds == 0.0
    }
}

/// The squares of a grid that a rectangle touches, row by row. The rectangle is from `origin`.
pub fn squares_under(side: i64, origin: WorldPoint, rect: Rect) -> impl Iterator<Item = [i64; 2]> {
    let [first, last] = [rect.corner(), rect.last()].map(|at| origin.moved(at));
    let span = move |first: i64, last: i64| first.div_euclid(side)..=last.div_euclid(side);
    span(first.y, last.y).flat_map(move |row| span(first.x, last.x).map(move |column| [column, row]))
}

/// The stairs between one floor and the next. Each square has just one, whatever else the floors hold.
#[derive(Clone, Copy)]
pub struct Flight {
    key: u64,
    pub side: i64,
    /// Of the floor above. It keeps a floor's ways up and down on different tiles.
    parity: i64,
    pub tile: u32,
}

impl Flight {
    pub fn below(depth: u32, seed_key: u64, every: u32, tile: u32) -> Self {
        Self {
            key: mix(seed_key ^ key_of("stairs") ^ u64::from(depth)),
            side: every.isqrt().into(),
            parity: (depth % 2).into(),
            tile,
        }
    }

    pub fn stair(&self, [column, row]: [i64; 2]) -> WorldPoint {
        let mut dice = Dice::new(mix(self.key ^ column as u64) ^ row as u64);
        let [x, y] = [column, row].map(|square| square * self.side + i64::from(dice.below(self.side as u32 - 1)));
        WorldPoint::new(x + ((x + y + self.parity) & 1), y)
    }
}

/// The farthest that a lake or a chasm of this size reaches from its middle.
pub fn pool_reach(size: u32) -> u32 {
    size * 3 / 4 + 1
}

impl RecipeWorld<'_> {
    pub(super) fn apron(&self) -> u32 {
        self.body + APRON
    }

    /// The stairs in a rectangle from `origin`, each with its tile.
    pub(super) fn stairs_in(&self, origin: WorldPoint, rect: Rect) -> impl Iterator<Item = (Point, u32)> {
        let all = self.flights.iter().flatten().flat_map(move |flight| {
            squares_under(flight.side, origin, rect)
                .map(move |square| (flight.stair(square).seen_from(origin), flight.tile))
        });
        all.filter(move |&(at, _)| rect.contains(at))
    }
}

/// Answers questions of where things are. With the fields of the place in question it is quicker, but no different.
#[derive(Clone, Copy)]
pub struct Surveyor<'a, 'b> {
    pub world: &'b RecipeWorld<'a>,
    pub fields: Option<&'b Fields<'b>>,
}

impl Surveyor<'_, '_> {
    /// What a square would hold if nothing were in its way, unless its middle is not `wanted`, which is from `origin`.
    #[inline]
    fn candidate(self, grid: &Grid, [column, row]: [i64; 2], origin: WorldPoint, wanted: Rect) -> Option<Site> {
        let key = mix(mix(grid.key ^ column as u64) ^ row as u64);
        let mut dice = Dice::new(key);
        let roll = dice.uniform();
        let [x, y] = [column, row].map(|square| square * grid.side + i64::from(dice.below(grid.side as u32)));
        let at = WorldPoint::new(x, y);
        if roll < grid.odds && wanted.contains(at.seen_from(origin)) {
            self.size_up(grid, at, key, roll, dice)
        } else {
            None
        }
    }

    fn size_up(self, grid: &Grid, at: WorldPoint, key: u64, roll: f64, mut dice: Dice) -> Option<Site> {
        let (world, biomes) = (self.world, grid.part.biomes);
        let is_due = |every: u32| every > 0 && roll * f64::from(every) < (grid.side * grid.side) as f64;
        let rank = dice.bits();
        let Kind::Landmark(place) = grid.kind else {
            let is_at_home = world.is_roughly_in(biomes, at, self.fields);
            let options: TerrainOptions = is_at_home.then(|| grid.part.tuning.at(at.distance(), key))?;
            let bounds = Rect::tile(Point::default()).grown((pool_reach(options.size) + world.body) as i32);
            return is_due(options.every).then_some(Site { at, bounds, key, form: options.size, rank, is_pool: true });
        };
        let options: LandmarkOptions = grid.part.tuning.at(at.distance(), key);
        let turn = if options.turn { dice.below(Placing::TURNS) } else { 0 };
        let Rect { width, height, .. } = Placing::new(&world.plan.landmarks[place].piece.art, turn).bounds;
        let bounds = Rect::around(Point::default(), width, height).grown(world.apron() as i32);
        let is_at_home = || {
            biomes == Biomes::MAX
                || world.is_roughly_in(biomes, at, self.fields) && biomes >> world.exact_biome(at) & 1 != 0
        };
        (is_due(options.every) && is_at_home()).then_some(Site { at, bounds, key, form: turn, rank, is_pool: false })
    }

    /// Each with its square. Their middles are in a rectangle from `origin`.
    fn candidates_in(self, grid: &Grid, origin: WorldPoint, rect: Rect) -> impl Iterator<Item = ([i64; 2], Site)> {
        squares_under(grid.side, origin, rect)
            .filter_map(move |square| Some((square, self.candidate(grid, square, origin, rect)?)))
    }

    /// What a square holds. `place` is its grid's.
    pub fn site(self, place: usize, square: [i64; 2]) -> Option<Site> {
        let grid = &self.world.grids[place];
        let (corner, all) = (
            WorldPoint::new(square[0] * grid.side, square[1] * grid.side),
            Rect::new(0, 0, grid.side as u32, grid.side as u32),
        );
        self.candidate(grid, square, corner, all).filter(|site| self.is_clear(place, square, site))
    }

    /// The sites of one grid that touch `touched`, or whose middles are in `near`. Both are from `origin`.
    pub fn sites_by(self, place: usize, origin: WorldPoint, touched: Rect, near: Rect) -> impl Iterator<Item = Site> {
        let grid = &self.world.grids[place];
        self.candidates_in(grid, origin, near.joined(touched.grown(grid.reach as i32))).filter_map(
            move |(square, site)| {
                let at = site.at.seen_from(origin);
                let matters = near.contains(at) || !site.bounds.moved(at).overlap(touched).is_empty();
                (matters && self.is_clear(place, square, &site)).then_some(site)
            },
        )
    }

    fn is_clear(self, place: usize, square: [i64; 2], site: &Site) -> bool {
        let (world, own) = (self.world, &self.world.grids[place]);
        let has_earlier = |grid: &Grid| {
            let mut others = self.candidates_in(grid, site.at, site.bounds.grown(grid.reach as i32));
            others.any(|(_, other)| site.is_in_the_way_of(&other))
        };
        let has_rival = || {
            let zone = Rect::tile(Point::default()).grown(own.spacing as i32 - 1);
            let mut others = self.candidates_in(own, site.at, site.bounds.grown(own.reach.max(own.spacing) as i32));
            others.any(|(other_square, other)| {
                let is_too_near = || site.is_in_the_way_of(&other) || zone.contains(other.at.seen_from(site.at));
                (other.rank, other_square) < (site.rank, square) && is_too_near()
            })
        };
        let around = site.bounds.grown(world.body as i32);
        [around.corner(), around.last()].iter().all(|&corner| site.at.moved(corner).checked().is_ok())
            && !has_rival()
            && world.stairs_in(site.at, around).next().is_none()
            && !self.is_on_a_river(site)
            && !world.grids[..place].iter().any(has_earlier)
    }

    /// A pool may be fed by a river, so long as its anchor is dry. A landmark would dam one.
    fn is_on_a_river(self, site: &Site) -> bool {
        let Rect { width, height, .. } = site.bounds;
        let (length, breadth) = if site.is_pool { (0, 0) } else { (width.max(height) as i32, width.min(height)) };
        let along_middle = (0..=length / 2).step_by(RIVER_PROBES).flat_map(|step| [step, -step]).skip(1);
        let mut probes =
            along_middle.map(|step| if width > height { Point::new(step, 0) } else { Point::new(0, step) });
        probes.any(|probe| {
            self.world.rivers.iter().any(|rivers| self.is_by_a_river(rivers, site.at.moved(probe), breadth / 2))
        })
    }
}
