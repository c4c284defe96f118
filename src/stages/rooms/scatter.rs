//! Scattered rooms: dropped in an ellipse, then pushed outward until none overlap.

use super::sizes::{RoomSizes, check_gap};
use crate::error::{Error, Result};
use crate::grid::{Point, Rect, Room, check_radii};
use crate::memory::{self, Grow};
use crate::rng::Rng;
use crate::stages::Canvas;
use crate::stages::sketch::{Sketch, Takes};
use alloc::vec::Vec;

/// The share of the area that a default count of rooms covers, walls included. Enough to push them into its corners.
/// Maps depend on it.
const COVERAGE: f64 = 0.95;

/// How to scatter rooms.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct ScatterOptions {
    /// Where rooms may be. The default, all zeros, is everything inside the map's outermost tiles.
    pub area: Rect,
    /// How many rooms to drop, up to 4096 or 16 times the default. The default, 0, is enough to fill the area.
    pub count: u32,
    /// The least wall between two rooms, from 1 to 4096 tiles. Default 1.
    pub gap: u32,
    /// A room's shortest side, in tiles; at least 1. Default 3.
    pub min_room: u32,
    /// A room's longest side, in tiles; at most 4096. Small sides are the likelier. Default 12.
    pub max_room: u32,
    /// Half the width of the ellipse around the area's centre, in tiles. The default, 0, suits the area.
    pub radius_x: f64,
    /// Half its height. The default, 0, suits the area.
    pub radius_y: f64,
    /// The share of the rooms, largest first, that are main rooms, from 0 to 1. Default 0.35.
    pub main_share: f64,
}

impl Default for ScatterOptions {
    fn default() -> Self {
        let area = Rect::default();
        Self { area, count: 0, gap: 1, min_room: 3, max_room: 12, radius_x: 0.0, radius_y: 0.0, main_share: 0.35 }
    }
}

impl ScatterOptions {
    fn count_to_fill(&self, area: Rect) -> usize {
        let footprint = f64::from(self.min_room + self.gap) + f64::from(self.max_room - self.min_room) / 3.0;
        (COVERAGE * area.area() as f64 / (footprint * footprint)) as usize + 1
    }

    fn check(&self) -> Result<RoomSizes> {
        check_gap(self.gap)?;
        check_radii(self.radius_x, self.radius_y)?;
        Error::MainShare.unless_share(self.main_share)?;
        RoomSizes::new(self.min_room, self.max_room)
    }
}

pub fn scatter_rooms(canvas: &mut Canvas, options: &ScatterOptions) -> Result<u32> {
    options.check()?;
    let enough = options.count_to_fill(canvas.map.work_area(options.area)?);
    Error::RoomCount.unless(options.count <= 4096 || options.count as usize / 16 <= enough)?;
    canvas.sketch(options.area, Takes::Rock, |sketch, rng| scatter(sketch, rng, options))
}

pub fn scatter(sketch: &mut Sketch, rng: &mut Rng, options: &ScatterOptions) -> Result<u32> {
    let sizes = options.check()?;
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
        let offset = room.centre() - inside.centre();
        let heading =
            if offset == Point::default() { Point::new(turn as i32 % 7 - 3, turn as i32 % 4 * 2 - 3) } else { offset };
        let (x, y) = (i64::from(heading.x), i64::from(heading.y));
        let length = x.abs().max(y.abs());
        let (side, across) = if x.abs() == length { (i64::from(x > 0), y) } else { (2 + i64::from(y > 0), x) };
        let crowd = &mut crowd[(side * (sectors + 1) + (across + length) * sectors / (2 * length)) as usize];
        let nearest = i64::from(offset.x.abs().max(offset.y.abs())).max(*crowd - 3 * stride);
        // Only huge rooms slide by more than a tile.
        for distance in (nearest..).step_by(1 + (room.width.min(room.height) + gap) as usize / 32) {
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
