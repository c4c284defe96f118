//! Placed rooms: rectangles and discs at random spots where they fit.

use super::sizes::RoomSizes;
use crate::error::{Error, Result};
use crate::grid::{Rect, Room, RoomShape};
use crate::rng::Rng;
use crate::stages::sketch::{Sketch, Takes};
use crate::stages::{Canvas, Manner, Options, StageInfo, options, stage};

pub const STAGE: StageInfo = stage!(
    "place_rooms",
    "Digs rectangular and round rooms wherever they fit. Follow it with `link_rooms`.",
    |canvas, options: PlaceOptions| {
        canvas.stage.wanted = options.count as usize;
        place_rooms(canvas, options).map(|placed| canvas.stage.placed = placed as usize)
    }
)
.in_manner(Manner::COUNTS_FEATURES);

/// The area counts as full after this many misses in a row. Maps depend on it.
const PATIENCE: u32 = 300;

options! {
    /// How to place rooms.
    #[derive(Clone, Copy, Debug, PartialEq)]
    #[repr(C)]
    pub struct PlaceOptions {
        /// Where rooms may be. By default, everything inside the map's outermost tiles.
        #[option(default = Rect::default())]
        pub area: Rect,
        /// How many rooms to place. With 0, it places them until `open_share` is reached.
        #[option(default = 0)]
        pub count: u32,
        /// The least wall between a room's box and any other floor. 3 leaves room for a corridor.
        #[option(default = 3, from = 1, to = 4096, refusal = Gap)]
        pub gap: u32,
        /// A room's shortest side, in tiles.
        #[option(default = 4, from = 1, to = 4096, refusal = RoomSize)]
        pub min_room: u32,
        /// A room's longest side, in tiles.
        #[option(default = 11, from = 1, to = 4096, refusal = RoomSize)]
        pub max_room: u32,
        /// The share of the area that the new rooms take.
        #[option(default = 0.28, from = 0, to = 1, refusal = OpenShare)]
        pub open_share: f64,
        /// The chance of trying a round room. Those under five tiles across stay square.
        #[option(default = 0.25, from = 0, to = 1, refusal = DiscShare)]
        pub disc_share: f64,
    }

    fn check_together(&self) -> Result<()> {
        Error::RoomSize.unless(self.min_room <= self.max_room)
    }
}

pub fn place_rooms(canvas: &mut Canvas, options: &PlaceOptions) -> Result<u32> {
    options.check()?;
    canvas.sketch(options.area, Takes::Rock, |sketch, rng| place(sketch, rng, options))
}

pub fn place(sketch: &mut Sketch, rng: &mut Rng, options: &PlaceOptions) -> Result<u32> {
    let (sizes, inside, whole) =
        (RoomSizes { min: options.min_room, max: options.max_room }, sketch.inside(), sketch.open.whole());
    let (most_rooms, most_tiles) = match options.count {
        0 => (u32::MAX, sketch.tiles_in(options.open_share)),
        count => (count, usize::MAX),
    };
    let (widths, heights) = (sizes.within(inside.width), sizes.within(inside.height));
    let mut taken = sketch.open.try_clone()?;
    let (mut placed, mut tiles, mut misses) = (0, 0, 0);
    while placed < most_rooms && tiles < most_tiles && misses < PATIENCE && sizes.min <= inside.width.min(inside.height)
    {
        let (mut width, mut height, mut shape) = (widths.pick(rng), heights.pick(rng), RoomShape::Rectangle);
        let diameter = width.max(height).min(widths.max).min(heights.max);
        if rng.chance(options.disc_share) && diameter >= 5 {
            (width, height, shape) = (diameter, diameter, RoomShape::Disc);
        }
        let corner = rng.point_in(inside.corners_for(width, height));
        let bounds = Rect::new(corner.x, corner.y, width, height);
        let is_taken = taken.get(bounds.centre()) || taken.any_in(whole.overlap(bounds.grown(options.gap as i32)));
        if is_taken || !sketch.is_all_free(bounds) {
            misses += 1;
            continue;
        }
        let room = Room { bounds, shape, is_minor: false };
        room.for_each_part(|part| tiles += part.area());
        taken.set_rect(bounds);
        sketch.add_room(room)?;
        (placed, misses) = (placed + 1, 0);
    }
    Ok(placed)
}
