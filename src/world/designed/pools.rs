//! The shapes of lakes and chasms. Each is one piece with no holes, so that the way round it is one loop.

use super::noise::{Noise, STEP, set_where_positive};
use super::siting::{Site, pool_reach};
use crate::analysis::Regions;
use crate::error::Result;
use crate::grid::{BitGrid, Neighbours, Point, Rect, Room, RoomShape};
use crate::recipe::world::Shape;
use crate::rng::{Dice, Rng};
use crate::stages::shape::outline::Outline;

// Worlds depend on these.
/// The distance between a chasm's kinks, and how far they go to each side, in tiles.
const KINKS: (u32, f32) = (9, 3.5);
/// A chasm is about this many times as long as it is wide.
const SLIMNESS: f32 = 8.0;

/// Its tiles, on a grid whose centre is its middle.
pub fn shape_of(site: &Site, shape: Shape, body: u32, rng: &mut Rng) -> Result<BitGrid> {
    let reach = pool_reach(site.form) as i32;
    // Room for a creature to go round it.
    let side = (2 * (reach as u32 + body) + 1).next_multiple_of(STEP as u32);
    let mut tiles = BitGrid::new(side, side)?;
    let (whole, centre) = (tiles.whole(), tiles.whole().centre());
    if shape == Shape::Chasm {
        draw_chasm(&mut tiles, site);
    } else {
        rng.set_key(site.key);
        let lake = Outline::lake(centre, whole, site.form, rng);
        let (first, last) = (lake.bounds.corner(), lake.bounds.last());
        let nodes = Rect::spanning(
            Point::new(first.x & -STEP, first.y & -STEP),
            Point::new(last.x | (STEP - 1), last.y | (STEP - 1)),
        );
        set_where_positive(&mut tiles, whole.overlap(nodes), |at| lake.depth_at(at) as f32);
    }
    // It must cover its anchor, whatever the field does there.
    tiles.set(centre);
    tiles.clip(Rect::tile(centre).grown(reach - 1))?;

    let pieces = Regions::of(tiles, Neighbours::Eight)?;
    let label = pieces.label_at(centre);
    let tiles = if pieces.count == 1 { pieces.open } else { pieces.tiles_where(|other| other == label)? };
    let dry = tiles.derive(|x, y| !tiles.bits_from(x, y))?;
    let stances = Regions::of(dry.corners_of_squares(body)?, Neighbours::Four)?;
    if stances.count == 1 && body == 1 {
        return Ok(tiles);
    }
    let outside = stances.tiles_where(|label| label == 1)?.squares_from_corners(body)?;
    outside.derive(|x, y| !outside.bits_from(x, y))
}

/// A kinked line through the middle in any direction, which is widest there.
fn draw_chasm(tiles: &mut BitGrid, site: &Site) {
    let (mut dice, whole) = (Dice::new(!site.key), tiles.whole());
    let (sine, cosine) = libm::sincosf(dice.uniform() as f32 * core::f32::consts::PI);
    let half = (site.form as f32 * (0.3 + 0.3 * dice.uniform() as f32)) as i32;
    let kinks = Noise::new(site.key, KINKS.0);
    let middle = |step: i32| {
        let aside = (kinks.meander(0, step.into()) - kinks.meander(0, 0)) * KINKS.1;
        let (x, y) = (step as f32 * cosine - aside * sine, step as f32 * sine + aside * cosine);
        whole.centre() + Point::new(libm::roundf(x) as i32, libm::roundf(y) as i32)
    };
    for step in -half..half {
        let fullness = 1.0 - step.abs() as f32 / half as f32;
        let radius = 2.0 * half as f32 / SLIMNESS * fullness * (0.75 + 0.25 * kinks.meander(1, step.into()));
        let disc =
            Room { bounds: Rect::tile(middle(step)).grown(radius as i32), shape: RoomShape::Disc, is_minor: false };
        disc.for_each_part(|part| tiles.set_rect(whole.overlap(part)));
        tiles.set_rect(whole.overlap(Rect::spanning(middle(step), middle(step + 1))));
    }
}
