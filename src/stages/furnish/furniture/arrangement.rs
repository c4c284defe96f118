//! Placing one set in one room: all of it, or none.

use super::floor_plan::FloorPlan;
use super::items::{Against, Item, Items, Pattern, Spot};
use super::piece::{Piece, Shape};
use super::room::Room;
use super::spots::{Choice, Wish};
use super::{rows, spots};
use crate::error::Result;
use crate::memory::Grow;
use crate::rng::Rng;
use crate::stages::Between;
use alloc::vec::Vec;

/// One serves for every room in turn, to save allocating.
#[derive(Default)]
pub struct Arrangement {
    /// Each with its item's place in the set.
    placed: Vec<(usize, Piece)>,
    /// Where the present item's pieces could go.
    choices: Vec<Choice>,
    /// For each piece so far, the last round in which the present item put a piece beside it or facing it.
    served_in: Vec<u32>,
}

impl Arrangement {
    /// Tells whether the set fitted. If it did not, the plan is as it was.
    pub fn try_set(&mut self, items: &[Item], room: &mut Room, plan: &mut FloorPlan, rng: &mut Rng) -> Result<bool> {
        self.placed.clear();
        for (place, item) in items.iter().enumerate() {
            if [item.beside, item.faces].into_iter().any(|items| !items.is_empty() && self.first_of(items).is_none()) {
                continue;
            }
            let wanted = count_to_try_for(item, room, rng);
            if wanted > 0 && self.place_item((place, item), wanted, room, plan, rng)? < item.fewest {
                plan.take_back_to(0);
                return Ok(false);
            }
        }
        plan.settle();
        Ok(true)
    }

    /// Of the last set that fitted, in the order that they were placed.
    pub fn pieces<'a>(&'a self, items: &'a [Item]) -> impl Iterator<Item = (&'a Item, Piece)> {
        self.placed.iter().map(|&(item, piece)| (&items[item], piece))
    }

    /// Gives how many pieces or pairs it placed.
    fn place_item(
        &mut self,
        (place, item): (usize, &Item),
        wanted: u32,
        room: &mut Room,
        plan: &mut FloorPlan,
        rng: &mut Rng,
    ) -> Result<u32> {
        let is_by_steps = matches!(item.spot, Spot::FarFromDoor | Spot::NearDoor);
        let most_steps = if is_by_steps { room.count_steps()? } else { 0 };
        let shape = Shape { width: draw(item.width, rng), depth: draw(item.depth, rng) };
        let wish = Wish { item, shape, room, most_steps, faced: self.first_of(item.faces) };
        self.choices.clear();
        match item.pattern {
            Pattern::Rows => rows::list(&wish, plan, rng, &mut self.choices)?,
            _ => spots::list(&wish, &self.placed, plan, rng, &mut self.choices)?,
        }
        self.served_in.clear();
        self.served_in.make_room(self.placed.len())?;
        self.served_in.resize(self.placed.len(), 0);

        // Each round gives an earlier piece only one new neighbour, so that chairs spread over all the tables.
        let (mut done, mut taken, mut round) = (0, 0, 0);
        while done < wanted && !self.choices.is_empty() {
            round += 1;
            let mut put_off = 0;
            for next in 0..self.choices.len() {
                if done == wanted {
                    break;
                }
                let choice = spots::take(&mut self.choices[next..], taken, &wish, rng);
                taken += 1;
                if choice.partner.is_some_and(|partner| self.served_in[partner as usize] == round) {
                    self.choices[put_off] = choice;
                    put_off += 1;
                } else if self.place_choice(place, choice, &wish, plan)? {
                    choice.partner.into_iter().for_each(|partner| self.served_in[partner as usize] = round);
                    done += 1;
                }
            }
            self.choices.truncate(put_off);
        }
        Ok(done)
    }

    fn first_of(&self, items: Items) -> Option<Piece> {
        self.placed.iter().find(|&&(item, _)| items.has(item)).map(|&(_, piece)| piece)
    }

    fn place_choice(&mut self, item: usize, choice: Choice, wish: &Wish, plan: &mut FloorPlan) -> Result<bool> {
        let before = plan.progress();
        if !place_piece(choice.piece, wish, plan)? {
            return Ok(false);
        }
        if wish.item.pattern != Pattern::Pairs {
            return self.placed.try_push((item, choice.piece)).map(|()| true);
        }
        let twin = match choice.partner.map(|partner| self.placed[partner as usize].1) {
            Some(partner) => choice.piece.mirrored(partner.tiles, partner.facing),
            None => {
                // A set's first piece, such as a throne, gives the room its line of symmetry.
                let first = self.placed.first().filter(|&&(first_item, _)| first_item != item);
                let line = first.map_or(wish.room.lengthwise(), |(_, piece)| piece.facing);
                choice.piece.mirrored(wish.room.bounds, line)
            }
        };
        // A pair must not stand back to back as one lump, nor take away the way round each other.
        let is_apart = twin.tiles.grown(1).overlap(choice.piece.tiles).is_empty();
        if !is_apart || !place_piece(twin, wish, plan)? {
            plan.take_back_to(before);
            return Ok(false);
        }
        self.placed.try_push((item, choice.piece))?;
        self.placed.try_push((item, twin)).map(|()| true)
    }
}

fn place_piece(piece: Piece, wish: &Wish, plan: &mut FloorPlan) -> Result<bool> {
    let Wish { item, room, .. } = *wish;
    if !room.has_all(piece.tiles) || !plan.has_room_for(item, piece.tiles) {
        return Ok(false);
    }
    let is_backed = || plan.is_wall(piece.back());
    let stands_as_wished = match item.against {
        Against::Anything => true,
        Against::Wall => is_backed(),
        Against::Corner => is_backed() && piece.sides().into_iter().any(|side| plan.is_wall(side)),
        // Only the gap says how near the pieces of a row may be to each other.
        Against::Nothing if item.pattern == Pattern::Rows => !plan.walls.has_any(piece.tiles.grown(1)),
        Against::Nothing => plan.is_open(piece.tiles.grown(1)),
    };
    Ok(stands_as_wished && plan.place(item, piece)?)
}

fn count_to_try_for(item: &Item, room: &Room, rng: &mut Rng) -> u32 {
    let count = if item.pattern == Pattern::Rows { item.count[1] } else { draw(item.count, rng) };
    // What is left over of the room gives the odds of one more.
    let extra =
        (item.every > 0).then(|| (room.tiles.len() as u64 + u64::from(rng.below(item.every))) / u64::from(item.every));
    count.saturating_add(extra.unwrap_or(0) as u32)
}

pub fn draw([least, most]: Between, rng: &mut Rng) -> u32 {
    if least == most { least } else { least + rng.below(most - least + 1) }
}
