//! Things: what stands on the tiles, such as keys, treasure and monsters.

use super::{BitGrid, Facing, Map, Point, Record, Rect};
use crate::error::Result;
use crate::memory::{self, Grow, known_or};
use crate::text::Text;
use alloc::vec::Vec;
use core::ops::Range;

/// Something that stands on a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thing<'a> {
    /// What it is, as the recipe named it.
    pub kind: &'a str,
    /// Counted from 1 in each level. A gate has its key's.
    pub id: u64,
    /// Its tile.
    pub at: Point,
}

/// What a piece of furniture has that other things do not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Furniture {
    /// How many columns it covers. The thing's own tile is its top left one.
    pub width: u32,
    /// How many rows it covers.
    pub height: u32,
    /// The side from which a player can walk up to it.
    pub facing: Facing,
    /// Whether it stops a walker, as a wall does.
    pub blocks: bool,
}

impl Furniture {
    /// The tiles that it covers, if its thing is at this one.
    pub fn tiles_from(self, at: Point) -> Rect {
        Rect::new(at.x, at.y, self.width, self.height)
    }
}

#[derive(Default)]
pub struct Things {
    kinds: Vec<Text>,
    placed: Vec<Placed>,
    /// Takes no memory until there is a thing.
    occupied: Option<BitGrid>,
    /// The tiles of furniture that blocks the way, once there is any.
    blocked: Option<BitGrid>,
    last_id: u64,
    /// Spares a level that has none from looking for it.
    has_furniture: bool,
}

struct Placed {
    kind: usize,
    id: u64,
    at: Point,
    /// The tile that it stands on. It is gone once that changes.
    tile: u32,
    props: Record,
    furniture: Option<Furniture>,
}

impl Placed {
    fn tiles(&self) -> Rect {
        self.furniture.map_or(Rect::tile(self.at), |furniture| furniture.tiles_from(self.at))
    }
}

impl Things {
    /// Returns its id. The point must be on the map.
    pub fn add(&mut self, map: &Map, kind: &str, props: Record, at: Point) -> Result<u64> {
        self.add_with_id(map, kind, props, at, self.next_id())?;
        self.last_id += 1;
        Ok(self.last_id)
    }

    /// As `add`. All its tiles must be on the map.
    pub fn add_furniture(&mut self, map: &Map, kind: &str, props: Record, at: Point, piece: Furniture) -> Result<u64> {
        if piece.blocks {
            let blocked = known_or(&mut self.blocked, || BitGrid::new(map.whole().width, map.whole().height))?;
            blocked.set_rect(piece.tiles_from(at));
        }
        let id = self.add(map, kind, props, at)?;
        if let (Some(placed), Some(occupied)) = (self.placed.last_mut(), &mut self.occupied) {
            placed.furniture = Some(piece);
            occupied.set_rect(placed.tiles());
        }
        self.has_furniture = true;
        Ok(id)
    }

    /// The id that the next thing will get.
    pub fn next_id(&self) -> u64 {
        self.last_id + 1
    }

    /// How many have one of these ids. The list is in their order.
    pub fn count_with_ids(&self, ids: &Range<u64>) -> usize {
        let before = |id: u64| self.placed.partition_point(|thing| thing.id < id);
        before(ids.end).saturating_sub(before(ids.start))
    }

    /// For a gate, which has its key's id.
    pub fn add_with_id(&mut self, map: &Map, kind: &str, props: Record, at: Point, id: u64) -> Result<()> {
        let kind = match self.kinds.iter().rposition(|known| **known == *kind) {
            Some(known) => known,
            None => self.kinds.try_push(Text::new(kind)?).map(|()| self.kinds.len() - 1)?,
        };
        let occupied = known_or(&mut self.occupied, || BitGrid::new(map.whole().width, map.whole().height))?;
        self.placed.try_push(Placed { kind, id, at, tile: map.tile(at), props, furniture: None })?;
        occupied.set(at);
        Ok(())
    }

    /// In the order that they were placed, each with its kind as C needs it.
    pub fn with_kinds(&self) -> impl ExactSizeIterator<Item = (Thing<'_>, &Text)> {
        self.placed
            .iter()
            .map(|&Placed { kind, id, at, .. }| (Thing { kind: &self.kinds[kind], id, at }, &self.kinds[kind]))
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = Thing<'_>> {
        self.with_kinds().map(|(thing, _)| thing)
    }

    /// Each one's properties, in the same order.
    pub fn props(&self) -> impl ExactSizeIterator<Item = &Record> {
        self.placed.iter().map(|thing| &thing.props)
    }

    /// For each one, in the same order, what it is as furniture.
    pub fn furniture(&self) -> impl ExactSizeIterator<Item = Option<Furniture>> {
        self.placed.iter().map(|thing| thing.furniture)
    }

    /// Each piece of furniture, with the tiles that it covers.
    pub fn pieces(&self) -> impl Iterator<Item = (Rect, Furniture)> {
        let placed = if self.has_furniture { &self.placed[..] } else { &[] };
        placed.iter().filter_map(|thing| Some((thing.tiles(), thing.furniture?)))
    }

    /// The tiles of each piece that blocks the way.
    pub fn blocked_tiles(&self) -> impl Iterator<Item = Rect> {
        self.pieces().filter(|(_, piece)| piece.blocks).map(|(tiles, _)| tiles)
    }

    /// Those that a walker can stand on.
    pub fn passable(&self) -> impl Iterator<Item = Thing<'_>> {
        let blocks = self.furniture().map(|piece| piece.is_some_and(|piece| piece.blocks));
        self.iter().zip(blocks).filter(|&(_, blocks)| !blocks).map(|(thing, _)| thing)
    }

    /// Clears the tiles that furniture blocks from a grid whose top left tile is at `origin`.
    pub fn remove_blocked_from(&self, grid: &mut BitGrid, origin: Point) {
        if let Some(blocked) = &self.blocked {
            grid.subtract(blocked, origin);
        }
    }

    /// A copy of the list alone, which cannot tell which tiles are taken.
    pub fn copy_of_list(&self) -> Result<Self> {
        let placed = self.placed.iter().map(|thing| Ok(Placed { props: thing.props.try_clone()?, ..*thing }));
        Ok(Self {
            kinds: memory::collect_results(self.kinds.iter().map(|kind| Text::new(kind)))?,
            placed: memory::collect_results(placed)?,
            has_furniture: self.has_furniture,
            ..Self::default()
        })
    }

    pub fn any_in(&self, rect: Rect) -> bool {
        self.occupied.as_ref().is_some_and(|occupied| occupied.any_in(rect))
    }

    /// Whether any is on a set tile of a grid that lies on the map, with its top left tile at `origin`.
    pub fn any_under(&self, tiles: &BitGrid, origin: Point) -> bool {
        let Some(occupied) = &self.occupied else { return false };
        tiles.rows().any(|y| {
            let mut words = (origin.x..).step_by(64).zip(tiles.row(y));
            words.any(|(x, word)| word & occupied.bits_from(x, origin.y + y) != 0)
        })
    }

    pub fn any_at(&self, point: Point) -> bool {
        self.occupied.as_ref().is_some_and(|occupied| occupied.get(point))
    }

    /// Clears their tiles from a grid whose top left tile is at `origin`.
    pub fn remove_from(&self, grid: &mut BitGrid, origin: Point) {
        if let Some(occupied) = &self.occupied {
            grid.subtract(occupied, origin);
        }
    }

    /// Sets their tiles in a grid that lies on the map, with its top left tile at `origin`.
    pub fn add_to(&self, grid: &mut BitGrid, origin: Point) -> Result<()> {
        if let Some(occupied) = &self.occupied {
            let things = grid.derive(|x, y| occupied.bits_from(origin.x + x, origin.y + y))?;
            grid.or(&things);
        }
        Ok(())
    }

    /// Lets things stay where one sort of plain floor has been laid over another.
    pub fn follow_floors(&mut self, map: &Map, is_plain_floor: impl Fn(u32) -> bool) {
        for thing in &mut self.placed {
            let now = map.tile(thing.at);
            if now != thing.tile && is_plain_floor(now) && is_plain_floor(thing.tile) {
                thing.tile = now;
            }
        }
    }

    pub fn forget_overwritten(&mut self, map: &Map, area: Rect) {
        if self.any_in(area) {
            self.remove(|thing| {
                let is_buried = |_| map.rows_of(thing.tiles()).flatten().any(|&tile| tile < map.threshold);
                map.tile(thing.at) != thing.tile || thing.furniture.is_some_and(is_buried)
            });
        }
    }

    /// `is_gone` is given the tiles that each one covers.
    pub fn remove_where(&mut self, is_gone: impl Fn(Rect) -> bool) {
        self.remove(|thing| is_gone(thing.tiles()));
    }

    fn remove(&mut self, is_gone: impl Fn(&Placed) -> bool) {
        self.placed.retain(|thing| {
            let goes = is_gone(thing);
            if goes {
                self.occupied.iter_mut().chain(&mut self.blocked).for_each(|grid| grid.clear_rect(thing.tiles()));
            }
            !goes
        });
    }
}
