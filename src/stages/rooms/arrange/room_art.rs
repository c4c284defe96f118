//! A room that is drawn as art: its floor, and the spots where doors may be.

use super::form::{Port, SIDES, all_ports, square};
use crate::analysis::Regions;
use crate::error::Result;
use crate::grid::{BitGrid, Neighbours, Palette, Point, Rect};
use crate::memory::{self, Grow};
use crate::stages::SetPiece;
use alloc::vec::Vec;

/// Its points count from the corner of the box round all but its walls and door spots, which are left as rock.
#[derive(Clone, Debug, PartialEq)]
pub struct RoomArt {
    pub piece: SetPiece,
    pub ports: Vec<Port>,
    /// Plain floor with nothing on it, which the recipe's `body` can reach.
    pub vacant: Vec<Point>,
    /// The way up and the way down, if it draws them.
    pub stairs: [Option<Point>; 2],
    /// The box of all that was drawn.
    pub drawn: Rect,
}

/// Why art cannot be a room.
#[derive(Clone, Copy)]
pub enum ArtFault {
    NoFloor,
    Split,
    TooNarrow,
    SpotsCross,
    StairsTwice,
}

/// A door tile with floor behind it, and nothing drawn in front.
struct Spot {
    at: Point,
    way: Point,
    /// From the spot to the edge of the art.
    way_out: Rect,
}

impl RoomArt {
    pub fn new(
        mut piece: SetPiece,
        palette: Palette,
        threshold: u32,
        body: u32,
    ) -> Result<core::result::Result<Self, ArtFault>> {
        let mut open = tiles_where(&piece, |tile| tile >= threshold)?;
        let spots = find_spots(&piece, &open, palette)?;
        spots.iter().for_each(|spot| open.clear(spot.at));
        piece.tiles.retain(|&(at, tile)| open.get(at) || tile < threshold && tile != palette.wall);
        match Regions::of(open.try_clone()?, Neighbours::Four)?.count {
            0 => return Ok(Err(ArtFault::NoFloor)),
            1 => {}
            _ => return Ok(Err(ArtFault::Split)),
        }
        let bounds = tiles_where(&piece, |_| true)?.bounds();
        if any_cross(&spots, bounds)? {
            return Ok(Err(ArtFault::SpotsCross));
        }

        let stances = open.corners_of_squares(body)?;
        let reach = stances.squares_from_corners(body)?;
        let is_stair = |tile: u32| tile == palette.stairs_up || tile == palette.stairs_down;
        let stairs = piece.tiles.iter().filter(|&&(_, tile)| is_stair(tile)).map(|&(at, _)| at);
        let reaches_all = stairs.chain(piece.things.iter().map(|thing| thing.0)).all(|at| reach.get(at));
        if !reaches_all || Regions::of(stances.try_clone()?, Neighbours::Four)?.count != 1 {
            return Ok(Err(ArtFault::TooNarrow));
        }
        let ports = find_ports(&spots, &stances, bounds, body)?;

        let mut vacant = tiles_where(&piece, |tile| tile == palette.floor)?;
        vacant.and(&reach);
        piece.things.iter().for_each(|thing| vacant.clear(thing.0));
        let vacant = memory::collect(vacant.points().map(|at| at - bounds.corner()))?;
        let points =
            piece.tiles.iter_mut().map(|tile| &mut tile.0).chain(piece.things.iter_mut().map(|thing| &mut thing.0));
        points.for_each(|at| *at = *at - bounds.corner());
        let drawn = Rect::new(-bounds.x, -bounds.y, piece.size.0, piece.size.1);
        piece.size = (bounds.width, bounds.height);

        let mut stairs = [None; 2];
        for &(at, tile) in piece.tiles.iter().filter(|&&(_, tile)| is_stair(tile)) {
            if stairs[usize::from(tile == palette.stairs_down)].replace(at).is_some() {
                return Ok(Err(ArtFault::StairsTwice));
            }
        }
        Ok(Ok(Self { piece, ports, vacant, stairs, drawn }))
    }

    pub fn try_clone(&self) -> Result<Self> {
        let (ports, vacant) = (memory::copied(&self.ports)?, memory::copied(&self.vacant)?);
        let piece = SetPiece {
            things: memory::copied(&self.piece.things)?,
            blueprints: memory::collect_results(self.piece.blueprints.iter().map(|thing| thing.try_clone()))?,
            ..SetPiece::of_tiles(memory::copied(&self.piece.tiles)?, self.piece.size)
        };
        Ok(Self { piece, ports, vacant, ..*self })
    }
}

fn tiles_where(piece: &SetPiece, is_wanted: impl Fn(u32) -> bool) -> Result<BitGrid> {
    let mut tiles = BitGrid::new(piece.size.0, piece.size.1)?;
    piece.tiles.iter().filter(|&&(_, tile)| is_wanted(tile)).for_each(|&(at, _)| tiles.set(at));
    Ok(tiles)
}

fn find_spots(piece: &SetPiece, open: &BitGrid, palette: Palette) -> Result<Vec<Spot>> {
    let (drawn, doors) = (tiles_where(piece, |_| true)?, tiles_where(piece, |tile| tile == palette.door)?);
    let mut floor = open.try_clone()?;
    floor.and_not(&doors);
    let beyond_the_art = piece.size.0.max(piece.size.1) as i32;
    let mut spots = Vec::new();
    for (at, way) in doors.points().flat_map(|at| SIDES.map(|way| (at, way))) {
        let way_out = Rect::spanning(at, drawn.whole().nearest(at + way.times(beyond_the_art)));
        let aside = Point::new(way.y.abs(), way.x.abs());
        let with_walls = Rect::spanning(way_out.corner() - aside, way_out.last() + aside);
        if floor.has(at - way) && drawn.count_in(way_out) == 1 && !floor.has_any(with_walls) {
            spots.try_push(Spot { at, way, way_out })?;
        }
    }
    Ok(spots)
}

/// Corridors are kept apart only outside a room's box, so those from two spots in a recess must not meet within it.
fn any_cross(spots: &[Spot], bounds: Rect) -> Result<bool> {
    let recessed = memory::collect(spots.iter().filter(|spot| bounds.contains(spot.at)))?;
    let touch =
        |a: &Spot, b: &Spot| a.way != b.way && !a.way_out.overlap(bounds).grown(1).overlap(b.way_out).is_empty();
    Ok(recessed.iter().any(|a| spots.iter().any(|b| touch(a, b))))
}

/// With no spots, a door may be wherever floor meets the edge of the box.
fn find_ports(spots: &[Spot], stances: &BitGrid, bounds: Rect, body: u32) -> Result<Vec<Port>> {
    let corner = bounds.corner();
    let usable = |port: Port| {
        let ahead = |spot: &&Spot| spot.way == port.way && spot.way_out.contains(port.gap(corner, body).corner());
        let recess = match spots.iter().find(ahead) {
            Some(spot) => Rect::spanning(spot.at, port.gap(corner, body).corner()).area() as u32 - 1,
            None if spots.is_empty() => 0,
            None => return None,
        };
        let port = Port { recess, ..port };
        let is_spot = |at: Point| spots.is_empty() || spots.iter().any(|spot| (spot.at, spot.way) == (at, port.way));
        let behind = square(corner + port.at - port.way.times(recess as i32), body);
        (port.doorway(corner, body).points().all(is_spot) && stances.has(behind.corner())).then_some(port)
    };
    memory::collect(all_ports([bounds.width, bounds.height], body).filter_map(usable))
}
