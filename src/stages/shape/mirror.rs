//! Making an area symmetric, by copying one half of it over the other.

use crate::analysis::{GATE, KEY};
use crate::error::Result;
use crate::grid::{BitGrid, Facing, Furniture, OutlinedRoom, Palette, Point, Rect, Room, RoomLabel, Turn};
use crate::memory::{self, Grow};
use crate::stages::{Canvas, StageInfo, choice, options, stage};
use crate::text::Text;
use alloc::vec::Vec;

pub const STAGE: StageInfo = stage!(
    "mirror",
    "Copies one half of an area over the other, as in a mirror, with its rooms, vaults and things. Stairs, gates and keys are neither copied nor covered, and vaults in the other half stay. Use it before you furnish that half. Follow it with `connect`, in case the halves do not meet.",
    |canvas, options: Mirroring| mirror(canvas, options)
);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Copying {
    LeftToRight,
    TopToBottom,
    Both,
}

choice!(Copying { LeftToRight: "left_right", TopToBottom: "top_bottom", Both: "both" } else OptionValue);

options! {
    struct Mirroring {
        /// Which halves become alike. The left or the top one is copied, and with "both", the top left quarter.
        #[option(default = Copying::LeftToRight)]
        symmetry: Copying,
        /// What becomes symmetric. By default, everything inside the map's outermost tiles.
        #[option(default = Rect::default())]
        area: Rect,
    }
}

fn mirror(canvas: &mut Canvas, options: &Mirroring) -> Result<()> {
    let area = canvas.map.work_area(options.area)?;
    if options.symmetry != Copying::TopToBottom {
        Glass { area, looks: Facing::East }.reflect(canvas)?;
    }
    if options.symmetry != Copying::LeftToRight {
        Glass { area, looks: Facing::South }.reflect(canvas)?;
    }
    Ok(())
}

/// A mirror that stands across the middle of an area.
#[derive(Clone, Copy)]
struct Glass {
    area: Rect,
    /// Towards the half that is replaced.
    looks: Facing,
}

impl Glass {
    /// The half that is copied. It includes the middle line, where the area has one.
    fn source(self) -> Rect {
        let Rect { width, height, .. } = self.area;
        match self.looks {
            Facing::South => Rect { height: height.div_ceil(2), ..self.area },
            _ => Rect { width: width.div_ceil(2), ..self.area },
        }
    }

    fn image_of(self, at: Point) -> Point {
        let across = self.area.corner() + self.area.last() - at;
        if self.looks == Facing::South { Point::new(at.x, across.y) } else { Point::new(across.x, at.y) }
    }

    fn image_of_box(self, rect: Rect) -> Rect {
        Rect::spanning(self.image_of(rect.corner()), self.image_of(rect.last()))
    }

    /// Whether a box lies wholly in the half that is copied, and clear of its own image.
    fn copies_whole(self, rect: Rect) -> bool {
        self.source().encloses(rect) && self.source().overlap(self.image_of_box(rect)).is_empty()
    }

    fn reflect(self, canvas: &mut Canvas) -> Result<()> {
        let copied = self.copy_tiles(canvas)?;
        self.copy_listed_rooms(canvas)?;
        canvas.update_lists()?;
        self.copy_things(canvas, &copied)?;
        self.copy_outlined_rooms(canvas, &copied)
    }

    /// Gives the tiles that are now true copies, from the area's top left tile.
    fn copy_tiles(self, canvas: &mut Canvas) -> Result<BitGrid> {
        let Palette { floor, stairs_up, stairs_down, .. } = canvas.map.palette;
        let one_of_a_kind = [Some(stairs_up), Some(stairs_down), canvas.design.gate];
        let mut copied = BitGrid::new(self.area.width, self.area.height)?;
        let keys = canvas.things().filter(|thing| thing.kind == KEY && self.area.contains(thing.at));
        let mut has_a_key = copied.try_clone()?;
        keys.for_each(|key| has_a_key.set(key.at - self.area.corner()));
        for at in self.source().points() {
            let (image, tile) = (self.image_of(at), canvas.map.tile(at));
            let in_area = image - self.area.corner();
            let is_kept = canvas.map.locks.contains(image) || has_a_key.get(in_area);
            if image == at || is_kept || one_of_a_kind.contains(&Some(canvas.map.tile(image))) {
                continue;
            }
            let tile = match Some(tile) {
                // An open way in place of a gate would lead round it.
                gate if gate == canvas.design.gate => canvas.map.palette.wall,
                stairs if one_of_a_kind.contains(&stairs) => floor,
                _ => tile,
            };
            if canvas.map.tile(image) != tile {
                canvas.fill(Rect::tile(image), tile);
            }
            copied.set(in_area);
        }
        Ok(copied)
    }

    /// The rooms of the other half leave the list. One that the mirror cuts through becomes its near part and its image.
    fn copy_listed_rooms(self, canvas: &mut Canvas) -> Result<()> {
        let (mut gone, mut added) = (Vec::new(), Vec::new());
        for place in canvas.layout.rooms_in(self.area, canvas.map.whole())? {
            let room = canvas.layout.rooms[place as usize];
            let label = canvas.layout.room_label(place as usize);
            let near_part = self.source().overlap(room.bounds);
            if self.copies_whole(room.bounds) {
                let label = label.map(|label| self.image_of_label(label)).transpose()?;
                added.try_push((Room { bounds: self.image_of_box(room.bounds), ..room }, label))?;
            } else if !canvas.map.locks.contains(room.bounds.centre()) {
                gone.try_push(place)?;
                if !near_part.is_empty() {
                    let bounds = near_part.joined(self.image_of_box(near_part));
                    let label = label.map(RoomLabel::try_clone).transpose()?;
                    let label = label.map(|label| RoomLabel { wing: None, art_box: None, turn: None, ..label });
                    added.try_push((Room { bounds, ..room }, label))?;
                }
            }
        }
        canvas.layout.remove_rooms(&gone)?;
        added.into_iter().try_for_each(|(room, label)| match label {
            Some(label) => canvas.layout.add_labelled_room(room, label),
            None => canvas.layout.rooms.try_push(room),
        })
    }

    fn image_of_label(self, label: &RoomLabel) -> Result<RoomLabel> {
        // Swapping top and bottom is the same as swapping left and right, and then turning half way round.
        let half_turn = if self.looks == Facing::South { 2 } else { 0 };
        let mirrored =
            |turn: Turn| Turn { mirror: !turn.mirror, quarter_turns: (4 + half_turn - turn.quarter_turns) % 4 };
        let [wing, art_box] = [label.wing, label.art_box].map(|rect| rect.map(|rect| self.image_of_box(rect)));
        Ok(RoomLabel { wing, art_box, turn: label.turn.map(mirrored), required_by: Vec::new(), ..label.try_clone()? })
    }

    /// Vaults, which are locked as their originals are, and chambers that have tags.
    fn copy_outlined_rooms(self, canvas: &mut Canvas, copied: &BitGrid) -> Result<()> {
        for place in 0..canvas.layout.outlined_rooms.len() {
            let room = &canvas.layout.outlined_rooms[place];
            let (original, bounds) = (room.bounds, self.image_of_box(room.bounds));
            if !self.copies_whole(original) || !copied.has_all(bounds.moved(Point::default() - self.area.corner())) {
                continue;
            }
            let tiles = memory::collect(room.tiles.iter().map(|&at| self.image_of(at)))?;
            let label = self.image_of_label(&room.label)?;
            canvas.layout.outlined_rooms.try_push(OutlinedRoom { bounds, tiles, label })?;
            for at in original.points() {
                if canvas.map.locks.contains(at) {
                    canvas.map.lock(Rect::tile(self.image_of(at)))?;
                }
            }
        }
        Ok(())
    }

    fn copy_things(self, canvas: &mut Canvas, copied: &BitGrid) -> Result<()> {
        let is_copied = |tiles: Rect| copied.has_all(tiles.moved(Point::default() - self.area.corner()));
        canvas.layout.things.remove_where(is_copied);
        let (things, mut images) = (&canvas.layout.things, Vec::new());
        for ((thing, props), furniture) in things.iter().zip(things.props()).zip(things.furniture()) {
            let tiles = furniture.map_or(Rect::tile(thing.at), |piece| piece.tiles_from(thing.at));
            let image = self.image_of_box(tiles);
            if ![KEY, GATE].contains(&thing.kind)
                && self.copies_whole(tiles)
                && is_copied(image)
                && !things.any_in(image)
            {
                images.try_push((Text::new(thing.kind)?, props.try_clone()?, image.corner(), furniture))?;
            }
        }
        for (kind, props, at, furniture) in images {
            match furniture {
                Some(piece) => {
                    let is_turned_round = piece.facing.is_north_or_south() == self.looks.is_north_or_south();
                    let facing = if is_turned_round { piece.facing.opposite() } else { piece.facing };
                    canvas.add_furniture(&kind, props, at, Furniture { facing, ..piece })?;
                }
                None => canvas.layout.things.add(&canvas.map, &kind, props, at).map(drop)?,
            }
        }
        Ok(())
    }
}
