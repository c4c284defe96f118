//! What a game keeps in its save file: a seed, and what the player has changed in a world.

use crate::message::{Reply, Request};
use crate::{Outcome, guests, recipes, worlds};
use drunkard::Edits;

pub fn seed_from(request: &mut Request, reply: &mut Reply) -> Outcome {
    reply.number(drunkard::seed_from(request.text()) as f64);
    Ok(())
}

pub fn no_edits(_: &mut Request, reply: &mut Reply) -> Outcome {
    reply.printed(&Edits::default());
    Ok(())
}

pub fn load_edits(request: &mut Request, _: &mut Reply) -> Outcome {
    guests::admit(request, |text| Ok(Edits::load(text)?))
}

pub fn save_edits(request: &mut Request, reply: &mut Reply) -> Outcome {
    guests::with(request, |edits: &mut Edits, _| {
        reply.printed(edits);
        Ok(())
    })
}

pub fn set_tile(request: &mut Request, _: &mut Reply) -> Outcome {
    guests::with(request, |edits: &mut Edits, request| {
        let recipe = recipes::read(request)?;
        Ok(edits.set_tile(&recipe, request.world_point(), request.whole())?)
    })
}

pub fn take(request: &mut Request, _: &mut Reply) -> Outcome {
    guests::with(request, |edits: &mut Edits, request| Ok(edits.take(request.text(), request.number() as u64)?))
}

pub fn is_taken(request: &mut Request, reply: &mut Reply) -> Outcome {
    guests::with(request, |edits: &mut Edits, request| {
        reply.number(edits.is_taken(request.text(), request.number() as u64));
        Ok(())
    })
}

pub fn edited_rect(request: &mut Request, reply: &mut Reply) -> Outcome {
    guests::with(request, |edits: &mut Edits, request| worlds::rect_with(edits, request, reply))
}
