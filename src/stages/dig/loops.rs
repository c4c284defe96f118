//! Loops: a short tunnel wherever the way round is long.

use crate::analysis::is_nearby;
use crate::error::Result;
use crate::grid::{BitGrid, Neighbours, Point, Rect};
use crate::memory::Grow;
use crate::stages::ground::Ground;
use crate::stages::{AnyTile, Canvas, Manner, StageInfo, options, stage};
use alloc::vec::Vec;

pub const STAGE: StageInfo = stage!(
    "add_loops",
    "Digs a short cut through a wall where the way round is long. It can also bridge water or a chasm. It never opens a way round a gate or a secret door.",
    |canvas, options: Loops| add_loops(canvas, options)
)
.in_manner(Manner::COUNTS_FEATURES);

// Maps depend on these.
/// Tunnels within this many tiles of one that was tried would get the same answer.
const ALIKE: i32 = 3;
/// Short tunnels are tried first, but a longer one may get ahead by up to this many tiles.
const LENGTH_JITTER: u32 = 3;

options! {
    struct Loops {
        /// Where tunnels may be. By default, everything inside the map's outermost tiles.
        #[option(default = Rect::default())]
        area: Rect,
        /// Dig only where the way round is longer than this many moves. A lower value gives more loops, and smaller
        /// ones.
        #[option(default = 40, from = 4, to = 63)]
        detour: u32,
        /// The longest tunnel, in tiles.
        #[option(default = 5, from = 1, to = 64)]
        longest: u32,
        /// The most to dig. With 0, there is no limit.
        #[option(default = 0)]
        count: u32,
        /// The unwalkable tile to go through, such as water. By default, wall.
        #[option(default = AnyTile(None))]
        through: AnyTile,
        /// What a tunnel is made of, such as a bridge. By default, floor.
        #[option(default = None)]
        tile: Option<u32>,
    }
}

/// A straight tunnel between two places where a creature fits.
struct Tunnel {
    /// The tiles to dig.
    tiles: Rect,
    /// Along it, rightward or downward.
    way: Point,
    order: u64,
}

impl Tunnel {
    /// An open tile at each end.
    fn ends(&self) -> [Point; 2] {
        let length = (self.tiles.width as i32 * self.way.x, self.tiles.height as i32 * self.way.y);
        [self.tiles.corner() - self.way, self.tiles.corner() + Point::new(length.0, length.1)]
    }

    /// Its tiles, and the walls on both sides.
    fn with_walls(&self) -> Rect {
        let aside = Point::new(self.way.y, self.way.x);
        Rect::spanning(self.tiles.corner() - aside, self.tiles.last() + aside)
    }
}

fn add_loops(canvas: &mut Canvas, options: &Loops) -> Result<()> {
    let area = canvas.map.work_area(options.area)?;
    let mut ground = Ground::around(canvas, area, options.detour)?;
    let through = options.through.0.unwrap_or(canvas.map.palette.wall);
    let mut diggable = canvas.view().bits_where(ground.window, |tile| tile == through)?;
    diggable.and(&ground.free);
    diggable.and_not(&ground.open);
    diggable.and_not(&ground.fittings.grown(1)?);
    diggable.clip(ground.to_own(area))?;

    let mut tunnels = find_tunnels(canvas, &ground.open, &diggable, options.longest)?;
    tunnels.sort_unstable_by_key(|tunnel| tunnel.order);
    let wards = canvas.layout.has_wards.then(|| canvas.wards()).transpose()?;
    let ward_of = |at: Point| wards.as_ref().map(|wards| wards.node_at(at + ground.window.corner()));
    let whole = ground.open.whole();
    let mut tried = [BitGrid::new(whole.width, whole.height)?, BitGrid::new(whole.width, whole.height)?];
    canvas.stage.wanted = options.count as usize;
    let mut left = if options.count == 0 { u32::MAX } else { options.count };
    for tunnel in tunnels {
        let ([from, to], tried) = (tunnel.ends(), &mut tried[tunnel.way.y as usize]);
        if left == 0 || tried.get(from) || ground.open.any_in(tunnel.with_walls()) || ward_of(from) != ward_of(to) {
            continue;
        }
        tried.set_rect(whole.overlap(Rect::tile(from).grown(ALIKE)));
        if !is_nearby(&ground.open, from, to, options.detour, Neighbours::Four) {
            ground.open.set_rect(tunnel.tiles);
            canvas.fill(tunnel.tiles.moved(ground.window.corner()), options.tile.unwrap_or(canvas.map.palette.floor));
            left -= 1;
            canvas.stage.placed += 1;
        }
    }
    Ok(())
}

fn find_tunnels(canvas: &mut Canvas, open: &BitGrid, diggable: &BitGrid, longest: u32) -> Result<Vec<Tunnel>> {
    let body = canvas.design.body as i32;
    let (fits, mut tunnels) = (open.corners_of_squares(body as u32)?, Vec::new());
    for way in [Point::new(1, 0), Point::new(0, 1)] {
        let aside = Point::new(way.y, way.x);
        // Where a slice of a tunnel can be: as wide as a creature, with a wall on each side.
        let slices = open.derive(|x, y| {
            let beside = |grid: &BitGrid, steps: i32| grid.bits_at(x + aside.x * steps, y + aside.y * steps);
            (0..body).fold(!beside(open, -1) & !beside(open, body), |all, steps| all & beside(diggable, steps))
        })?;
        let starts = open.derive(|x, y| slices.bits_from(x, y) & fits.bits_at(x - way.x * body, y - way.y * body))?;
        for start in starts.points() {
            let ahead = |steps: u32| start + way.times(steps as i32);
            if let Some(length) = (1..=longest).find(|&steps| !slices.has(ahead(steps)))
                && fits.has(ahead(length))
            {
                let tiles = Rect::spanning(start, ahead(length - 1) + aside.times(body - 1));
                let rank =
                    u64::from(length + canvas.rng.below(LENGTH_JITTER + 1)) << 8 | u64::from(canvas.rng.below(256));
                tunnels.try_push(Tunnel { tiles, way, order: rank << 32 | tunnels.len() as u64 })?;
            }
        }
    }
    Ok(tunnels)
}
