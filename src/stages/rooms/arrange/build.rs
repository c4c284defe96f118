//! Writing a finished board to the level: its tiles, its lists, and what its rooms hold.

use super::board::Board;
use super::graph::{Graph, LinkKind, PickedRoom, hides_the_way_down};
use crate::error::{Error, Result};
use crate::grid::{Door, Link, NO_ROOM, Neighbours, Palette, Point, Rect, Room, RoomLabel, Stair};
use crate::memory::{self, Grow};
use crate::stages::furnish::stairs::{movable_stairs, stair_tiles};
use crate::stages::{Canvas, PropRules};
use crate::text::Text;
use alloc::vec::Vec;

/// Which room gets the up stairs, and on what tile if that is fixed.
#[derive(Clone, Copy)]
pub struct WayUp {
    pub room: usize,
    pub at: Option<Point>,
}

/// Whether the map has stairs up (0) or down (1) that no stage may take back.
pub fn has_fixed_stairs(canvas: &Canvas, way: usize) -> bool {
    let tile = stair_tiles(canvas)[way];
    let on_the_map = canvas.map.tiles.iter().filter(|&&other| other == tile).count();
    on_the_map > usize::from(movable_stairs(canvas)[way].is_some())
}

/// Takes back each earlier stair that the graph has one for.
fn take_back_replaced_stairs(canvas: &mut Canvas, is_replaced: [bool; 2]) -> Result<()> {
    for (stair, is_replaced) in movable_stairs(canvas).into_iter().zip(is_replaced) {
        if let Some((at, covered)) = stair.filter(|_| is_replaced) {
            canvas.set_tile(at, covered)?;
        }
    }
    Ok(())
}

pub fn build(canvas: &mut Canvas, graph: &Graph, board: &Board, way_up: Option<WayUp>) -> Result<()> {
    take_back_replaced_stairs(canvas, [way_up.is_some(), graph.rooms.iter().any(|room| room.stairs[1])])?;
    let first_room = canvas.rooms().len() as u32;
    let mut builder = Builder { canvas, graph, board, first_room, way_up };
    (0..graph.rooms.len()).try_for_each(|room| builder.dig_room(room))?;
    builder.dig_links()?;
    (0..graph.rooms.len()).try_for_each(|room| builder.furnish(room))?;
    if graph.door_at_each_end {
        (0..graph.rooms.len()).try_for_each(|room| builder.lock_walls(room))?;
    }
    builder.make_promises()
}

struct Builder<'a, 'canvas, 'tiles> {
    canvas: &'a mut Canvas<'canvas, 'tiles>,
    graph: &'a Graph<'a>,
    board: &'a Board,
    /// The place of the graph's first room in the level's list.
    first_room: u32,
    way_up: Option<WayUp>,
}

impl Builder<'_, '_, '_> {
    fn bounds(&self, room: usize) -> Rect {
        self.board.forms[room].bounds.moved(self.board.origin)
    }

    /// Where a point of a room's art is on the map.
    fn on_map(&self, room: usize, at: Point) -> Point {
        let placed = self.graph.rooms[room].art.as_ref().map(|art| self.board.forms[room].placing(art).place(at));
        placed.unwrap_or(at) + self.board.origin
    }

    /// A link's doorway in its first or second room, and its tiles in the wall round that room's box.
    fn doorway(&self, link: usize, end: usize) -> (Rect, Rect) {
        let corner = self.bounds(self.graph.links[link].rooms[end] as usize).corner();
        let port = self.board.corridors[link].ports[end];
        (port.doorway(corner, self.board.body), port.gap(corner, self.board.body))
    }

    /// A room from a pool takes that room's name, as a vault does. So its own is also a tag, for later stages to aim at.
    fn label_for(&self, room: &PickedRoom, bounds: Rect) -> Result<RoomLabel> {
        let own_name = &room.planned.name;
        let name = room.pooled.and_then(|pooled| pooled.name.as_ref()).unwrap_or(own_name);
        let mut label = self.canvas.label_for(name, &room.planned.room, bounds)?;
        if (self.graph.tags_names || room.pooled.is_some()) && !label.has_tag(own_name) {
            label.tags.try_push(Text::new(own_name)?)?;
        }
        if let Some(pooled) = room.pooled {
            self.canvas.add_to_label(&mut label, &pooled.room, bounds)?;
        }
        Ok(label)
    }

    fn dig_room(&mut self, room: usize) -> Result<()> {
        let (picked, bounds) = (&self.graph.rooms[room], self.bounds(room));
        let mut label = self.label_for(picked, bounds)?;
        if let Some(art) = &picked.art {
            let [first, last] = [art.drawn.corner(), art.drawn.last()].map(|at| Rect::tile(self.on_map(room, at)));
            label.art_box = Some(first.joined(last));
            label.turn = Some(self.board.forms[room].placing(art).turn());
        }
        self.canvas.layout.add_labelled_room(Room::rectangle(bounds), label)?;
        let Some(art) = &picked.art else {
            self.canvas.fill(bounds, self.canvas.map.palette.floor);
            return Ok(());
        };
        for &(at, tile) in &art.piece.tiles {
            self.canvas.fill(Rect::tile(self.on_map(room, at)), tile);
        }
        art.piece.things().try_for_each(|(at, thing)| self.canvas.add_thing_of_art(thing, self.on_map(room, at)))
    }

    fn dig_links(&mut self) -> Result<()> {
        let (Palette { floor, door, .. }, design) = (self.canvas.map.palette, self.canvas.design);
        let mut doors = memory::copied(self.canvas.doors())?;
        for (link, planned) in self.graph.links.iter().enumerate() {
            let [room, other] = planned.rooms.map(|room| self.first_room + room);
            self.canvas.layout.links.try_push(Link::between(room, other))?;
            let ends = [0, 1].map(|end| self.doorway(link, end));
            let parts = self.board.corridors[link].parts.iter().map(|part| part.moved(self.board.origin));
            parts.chain(ends.map(|(doorway, gap)| doorway.joined(gap))).for_each(|part| self.canvas.fill(part, floor));

            let [near, far] = ends.map(|(doorway, _)| doorway);
            let kind = match planned.kind {
                LinkKind::Corridor if self.graph.door_at_each_end => LinkKind::Door,
                kind => kind,
            };
            let tile = match kind {
                LinkKind::Corridor => None,
                LinkKind::Door => Some(door),
                LinkKind::Gate { .. } => design.gate,
                LinkKind::SecretDoor => design.secret_door,
            };
            self.canvas.fill(near, tile.unwrap_or(floor));
            self.canvas.layout.has_wards |= kind.is_barrier();
            let near_door = (kind == LinkKind::Door).then_some((near, room, if near == far { other } else { NO_ROOM }));
            let far_door = (self.graph.door_at_each_end && near != far).then_some((far, other, NO_ROOM));
            for (doorway, room, other_room) in near_door.into_iter().chain(far_door) {
                self.canvas.fill(doorway, door);
                // Or `place_doors` and `widen` would take it away.
                self.canvas.map.lock(doorway)?;
                doorway.points().try_for_each(|at| doors.try_push(Door { at, room, other_room }))?;
            }
        }
        doors.sort_unstable_by_key(|door| (door.at.y, door.at.x));
        self.canvas.layout.set_doors(doors, door);
        Ok(())
    }

    /// A later stage would otherwise dig a way in that has no door.
    fn lock_walls(&mut self, room: usize) -> Result<()> {
        let walls = self.bounds(room).grown(1);
        let sides = [Rect { width: 1, ..walls }, Rect { height: 1, ..walls }];
        let far_sides = [Rect { x: walls.last().x, ..sides[0] }, Rect { y: walls.last().y, ..sides[1] }];
        let whole = self.canvas.map.whole();
        let mut on_the_map =
            sides.into_iter().chain(far_sides).map(|side| whole.overlap(side)).filter(|side| !side.is_empty());
        on_the_map.try_for_each(|side| self.canvas.map.lock(side))
    }

    fn furnish(&mut self, room: usize) -> Result<()> {
        let (graph, picked) = (self.graph, &self.graph.rooms[room]);
        let way_up = self.way_up.filter(|way_up| way_up.room == room);
        let opens = |link: &usize| graph.links[*link].kind == LinkKind::Gate { key_room: room as u32 };
        let gates = memory::collect((0..graph.links.len()).filter(opens))?;
        if way_up.is_none() && !picked.stairs[1] && gates.is_empty() && picked.planned.holds.is_empty() {
            return Ok(());
        }
        let fixed_up = way_up.and_then(|way_up| way_up.at);
        let mut spots = self.spots(room)?.into_iter().filter(|&at| Some(at) != fixed_up);
        let mut next_spot = || spots.next().ok_or(Error::NoFloor);

        let drawn = picked.art.as_ref().map_or([None; 2], |art| art.stairs.map(|at| Some(self.on_map(room, at?))));
        let Palette { stairs_up, stairs_down, .. } = self.canvas.map.palette;
        let stairs = [(way_up.is_some(), fixed_up.or(drawn[0]), stairs_up), (picked.stairs[1], drawn[1], stairs_down)];
        for (way, (is_here, fixed, tile)) in stairs.into_iter().enumerate() {
            if is_here {
                let at = fixed.map_or_else(&mut next_spot, Ok)?;
                self.canvas.fill(Rect::tile(at), tile);
                // With nothing under them, no later stage moves them.
                self.canvas.list_stair(way, Stair { at, tile, covered: None }, Neighbours::Four);
            }
        }
        for link in gates {
            self.canvas.add_gate_and_key(self.doorway(link, 0).0, next_spot()?, PropRules::NONE, false)?;
        }
        for (kind, [fewest, most]) in &picked.planned.holds {
            for _ in 0..fewest + self.canvas.rng.below(most - fewest + 1) {
                self.canvas.add_thing(kind, next_spot()?)?;
            }
        }
        Ok(())
    }

    fn make_promises(&mut self) -> Result<()> {
        let Graph { rooms, links, .. } = *self.graph;
        if links.iter().any(|link| link.kind.is_barrier()) {
            self.canvas.promises.add_graph_with_barriers(hides_the_way_down(rooms, links)?);
        }
        // What the designer put between the graph's own stairs is there on purpose.
        let has_the_way_down = rooms.iter().any(|room| room.stairs[1]);
        for (room, picked) in rooms.iter().enumerate() {
            let is_drawn_start = picked.art.is_some() && self.way_up.is_some_and(|way_up| way_up.room == room);
            if has_the_way_down {
                // Its links' doors are in the wall round it.
                self.canvas.intend_barriers_in(self.canvas.map.whole().overlap(self.bounds(room).grown(1)))?;
            } else if is_drawn_start {
                self.canvas.intend_barriers_in(self.bounds(room))?;
            }
        }
        Ok(())
    }

    /// A room's vacant floor in a random order, but for this: tiles in the open come first, and doorsteps last.
    fn spots(&mut self, room: usize) -> Result<Vec<Point>> {
        let tiles = match &self.graph.rooms[room].art {
            Some(art) => memory::collect(art.vacant.iter().map(|&at| self.on_map(room, at)))?,
            None => memory::collect(self.bounds(room).points())?,
        };
        let darts = self.graph.darts[room].iter().map(|&dart| dart as usize);
        let doorsteps = memory::collect(darts.map(|dart| self.doorway(dart / 2, dart % 2).0.grown(1)))?;
        let mut ranked = memory::collect(tiles.into_iter().map(|at| {
            let is_doorstep = doorsteps.iter().any(|doorstep| doorstep.contains(at));
            let is_by_a_wall = !Rect::tile(at).grown(1).points().all(|near| self.canvas.view().is_walkable(near));
            (is_doorstep, is_by_a_wall, self.canvas.rng.bits(), at)
        }))?;
        ranked.sort_unstable();
        memory::collect(ranked.into_iter().map(|(.., at)| at))
    }
}
