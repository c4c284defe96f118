//! Scattered rooms: dropped in an ellipse, then pushed outward until none overlap.

use super::sizes::RoomSizes;
use crate::error::{Error, Result};
use crate::grid::{Point, Rect, Room};
use crate::memory::{self, Grow};
use crate::rng::Rng;
use crate::stages::sketch::{Sketch, Takes};
use crate::stages::{Canvas, Options, StageInfo, options, stage};
use alloc::vec::Vec;

pub const STAGE: StageInfo = stage!(
    "scatter_rooms",
    "Heaps rooms in the middle of the area, pushes them apart, and digs the larger ones. Follow it with `link_rooms`, which also digs any small ones that its corridors cross.",
    |canvas, options: ScatterOptions| scatter_rooms(canvas, options)
);

// Maps depend on each of these.
/// The share of the area that a default count of rooms covers, walls included. Enough to push them into its corners.
const COVERAGE: f64 = 0.95;
/// A room starts to slide this many room lengths inside the crowd's edge, where there may still be a hole for it.
const BACK_FROM_CROWD: i64 = 3;
/// A room slides one more tile at a time for each this many of its side, so only huge ones skip any.
const TILES_PER_SLIDE: usize = 32;

options! {
    /// How to scatter rooms.
    #[derive(Clone, Copy, Debug, PartialEq)]
    #[repr(C)]
    pub struct ScatterOptions {
        /// Where rooms may be. By default, everything inside the map's outermost tiles.
        #[option(default = Rect::default())]
        pub area: Rect,
        /// How many rooms to drop, up to 4096 or 16 times what fills the area. With 0, enough to fill it.
        #[option(default = 0)]
        pub count: u32,
        /// The least wall between two rooms.
        #[option(default = 1, from = 1, to = 4096, refusal = Gap)]
        pub gap: u32,
        /// A room's shortest side, in tiles.
        #[option(default = 3, from = 1, to = 4096, refusal = RoomSize)]
        pub min_room: u32,
        /// A room's longest side, in tiles. Small sides are the likelier.
        #[option(default = 12, from = 1, to = 4096, refusal = RoomSize)]
        pub max_room: u32,
        /// Half the width of the ellipse around the area's centre, in tiles. With 0, it suits the area.
        #[option(default = 0.0, from = 0, refusal = Radius)]
        pub radius_x: f64,
        /// Half its height. With 0, it suits the area.
        #[option(default = 0.0, from = 0, refusal = Radius)]
        pub radius_y: f64,
        /// The share of the rooms, largest first, that are main rooms.
        #[option(default = 0.35, from = 0, to = 1, refusal = MainShare)]
        pub main_share: f64,
    }

    fn check_together(&self) -> Result<()> {
        Error::RoomSize.unless(self.min_room <= self.max_room)
    }
}

impl ScatterOptions {
    fn count_to_fill(&self, area: Rect) -> usize {
        let footprint = f64::from(self.min_room + self.gap) + f64::from(self.max_room - self.min_room) / 3.0;
        (COVERAGE * area.area() as f64 / (footprint * footprint)) as usize + 1
    }
}

pub fn scatter_rooms(canvas: &mut Canvas, options: &ScatterOptions) -> Result<u32> {
    options.check()?;
    let enough = options.count_to_fill(canvas.map.work_area(options.area)?);
    Error::RoomCount.unless(options.count <= 4096 || options.count as usize / 16 <= enough)?;
    canvas.sketch(options.area, Takes::Rock, |sketch, rng| scatter(sketch, rng, options))
}

pub fn scatter(sketch: &mut Sketch, rng: &mut Rng, options: &ScatterOptions) -> Result<u32> {
    let sizes = RoomSizes { min: options.min_room, max: options.max_room };
    let dropped = drop_rooms(sketch.inside(), rng, options, sizes)?;
    let settled = push_apart(sketch, &dropped, options.gap, sizes)?;

    let mut by_size = memory::collect(settled.iter().enumerate().map(|(index, room)| (room.area(), index)))?;
    let mains = ((settled.len() as f64 * options.main_share + 0.5) as usize).max(1).min(settled.len());
    if mains > 0 {
        let smallest_main = *by_size.select_nth_unstable(settled.len() - mains).1;
        for (index, &bounds) in settled.iter().enumerate() {
            match (bounds.area(), index) >= smallest_main {
                true => sketch.add_room(Room::rectangle(bounds))?,
                false => sketch.layout.spare_rooms.try_push(Room { is_minor: true, ..Room::rectangle(bounds) })?,
            }
        }
    }
    Ok(mains as u32)
}

/// Overlapping rooms, nearest the centre first.
fn drop_rooms(inside: Rect, rng: &mut Rng, options: &ScatterOptions, sizes: RoomSizes) -> Result<Vec<Rect>> {
    let count = if options.count == 0 { options.count_to_fill(inside) } else { options.count as usize };
    let radius = |given: f64, side: u32| if given > 0.0 { given } else { f64::from(side) * 0.5 };
    let mut rooms = memory::with_capacity(count)?;
    for _ in 0..count {
        let at =
            rng.point_in_ellipse(radius(options.radius_x, inside.width), radius(options.radius_y, inside.height))?;
        let mut side = |limit: u32| sizes.within(limit).pick(rng).min(sizes.within(limit).pick(rng));
        let (width, height, centre) =
            (side(inside.width), side(inside.height), inside.centre() + Point::new(at.x as i32, at.y as i32));
        if inside.contains(centre) && width <= inside.width && height <= inside.height {
            rooms.push(Rect::around(centre, width, height));
        }
    }
    rooms.sort_unstable_by_key(|room| {
        let Point { x, y } = room.centre() - inside.centre();
        (i64::from(x).pow(2) + i64::from(y).pow(2), x, y, room.width, room.height)
    });
    Ok(rooms)
}

/// Slides each room away from the centre until it is clear of those before it.
fn push_apart(sketch: &Sketch, dropped: &[Rect], gap: u32, sizes: RoomSizes) -> Result<Vec<Rect>> {
    let (inside, whole, mut taken) = (sketch.inside(), sketch.open.whole(), sketch.open.try_clone()?);
    // How far out the crowd reaches in each direction. Starting near there keeps the sliding linear in the count.
    let (stride, longest) = ((sizes.max + gap) as i64, i64::from(inside.width.max(inside.height)));
    let sectors = (longest / stride).min(dropped.len() as i64) + 1;
    let mut crowd = memory::zeroed::<i64>(4 * (sectors as usize + 1))?;
    let mut settled = memory::with_capacity(dropped.len())?;
    for (turn, room) in dropped.iter().enumerate() {
        sketch.cancel.check(room.area())?;
        let offset = room.centre() - inside.centre();
        let heading = if offset == Point::default() { heading_from_centre(turn) } else { offset };
        let (x, y) = (i64::from(heading.x), i64::from(heading.y));
        let length = x.abs().max(y.abs());
        let (side, across) = if x.abs() == length { (i64::from(x > 0), y) } else { (2 + i64::from(y > 0), x) };
        let crowd = &mut crowd[(side * (sectors + 1) + (across + length) * sectors / (2 * length)) as usize];
        let nearest = i64::from(offset.x.abs().max(offset.y.abs())).max(*crowd - BACK_FROM_CROWD * stride);
        for distance in (nearest..).step_by(1 + (room.width.min(room.height) + gap) as usize / TILES_PER_SLIDE) {
            *crowd = distance.max(*crowd);
            let centre = inside.centre() + Point::new((x * distance / length) as i32, (y * distance / length) as i32);
            if !inside.contains(centre) {
                break;
            }
            let corners = inside.corners_for(room.width, room.height);
            let corner = corners.nearest(Rect::around(centre, room.width, room.height).corner());
            let spot = Rect { x: corner.x, y: corner.y, ..*room };
            if !taken.get(centre) && !taken.any_in(whole.overlap(spot.grown(gap as i32))) && sketch.is_all_free(spot) {
                taken.set_rect(spot);
                settled.push(spot);
                break;
            }
        }
    }
    Ok(settled)
}

/// A room on the very centre has no direction of its own, so such rooms take turns among 28. Seven columns and four
/// rows share no factor, so all come up, and the rows are odd, so none is (0, 0).
fn heading_from_centre(turn: usize) -> Point {
    const COLUMNS: [i32; 7] = [-3, -2, -1, 0, 1, 2, 3];
    const ROWS: [i32; 4] = [-3, -1, 1, 3];
    Point::new(COLUMNS[turn % COLUMNS.len()], ROWS[turn % ROWS.len()])
}
