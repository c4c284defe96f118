//! Making room for creatures of more than one tile.

use crate::error::{Error, Result};
use crate::grid::{BitGrid, Point, Rect};
use crate::memory;
use crate::stages::ground::{Ground, corners_covering};
use crate::stages::{Canvas, StageInfo, stage};

pub const STAGE: StageInfo = stage!(
    "widen",
    "Widens passages until a creature of the recipe's `body` can reach every chamber, both stairs and every thing. It runs by itself at the end of a recipe, but the result is neater if you also run it before doors, gates and terrain.",
    |canvas| widen(canvas)
);

pub fn widen(canvas: &mut Canvas) -> Result<()> {
    if canvas.design.body == 1 { Ok(()) } else { canvas.keeping_wards(dig_for_the_body) }
}

fn dig_for_the_body(canvas: &mut Canvas) -> Result<()> {
    let body = canvas.design.body;
    let mut ground = Ground::of(canvas)?;
    let stairs = canvas.layout.stairs.iter().flatten().map(|stair| stair.at);
    let things = canvas.things().zip(canvas.layout.things.furniture()).map(|(thing, furniture)| match furniture {
        Some(piece) => piece.facing.beyond(piece.tiles_from(thing.at)).corner(),
        None => thing.at,
    });
    let targets = memory::collect(stairs.chain(things))?;
    let reaches_all = |ground: &Ground, start: Option<Point>| {
        let reach = ground.reach(start, body)?;
        Ok::<_, Error>(targets.iter().all(|&at| reach.get(at)))
    };
    if !targets.is_empty() && reaches_all(&ground, canvas.start())? {
        return Ok(());
    }

    // Terrain gives way too, where nothing else will do. An ordinary door may lose a jamb, and then goes.
    let barriers = canvas.with_level_view(|level| level.barriers())?;
    let mut diggable = ground.free.try_clone()?;
    diggable.and_not(&ground.open);
    diggable.and_not(&barriers.grown(1)?);
    for &target in &targets {
        make_room_on(canvas, &mut ground, &diggable, target, body);
    }
    let mut rock = ground.rock.try_clone()?;
    rock.and(&diggable);
    ground.join(canvas, &rock, body)?;
    if !reaches_all(&ground, canvas.start())? {
        ground.join(canvas, &diggable, body)?;
    }
    remove_doors_without_jambs(canvas, &ground, &barriers)?;
    Error::TooNarrow.unless(reaches_all(&ground, canvas.start())?)
}

/// Opens the square over a tile that needs the least digging.
pub fn make_room_on(canvas: &mut Canvas, ground: &mut Ground, diggable: &BitGrid, tile: Point, body: u32) {
    let squares = corners_covering(tile, body).points().map(|corner| Rect::new(corner.x, corner.y, body, body));
    let possible = squares.filter(|square| square.points().all(|at| ground.open.has(at) || diggable.has(at)));
    let Some(square) = possible.max_by_key(|&square| ground.open.count_in(square)) else { return };
    for at in square.points() {
        if !ground.open.get(at) {
            ground.open.set(at);
            canvas.fill(Rect::tile(at), canvas.map.palette.floor);
        }
    }
}

fn remove_doors_without_jambs(canvas: &mut Canvas, ground: &Ground, barriers: &BitGrid) -> Result<()> {
    let mut doors = ground.doors.derive(|x, y| {
        let open = |dx: i32, dy: i32| ground.open.bits_at(x + dx, y + dy);
        ground.doors.bits_from(x, y) & (open(-1, 0) | open(1, 0)) & (open(0, -1) | open(0, 1))
    })?;
    doors.and(&ground.free);
    doors.and_not(barriers);
    ground.paint(canvas, &doors, canvas.map.palette.floor);
    // Other stages widen a level before they read its doors.
    canvas.update_lists()
}
