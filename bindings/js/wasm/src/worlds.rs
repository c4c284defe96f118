//! Questions about an endless world. Each request starts with its recipe and its seed.

use crate::message::{Reply, Request};
use crate::{Outcome, recipes};
use drunkard::{Edits, Error, RecipeWorld, Vec2, ViewOptions, WorldLayers, WorldThings};

fn with_world(request: &mut Request, ask: impl FnOnce(RecipeWorld, &mut Request) -> Result<(), Error>) -> Outcome {
    let recipe = recipes::read(request)?;
    let world = RecipeWorld::new(&recipe, request.number() as u64)?;
    Ok(ask(world, request)?)
}

pub fn chunk_size(request: &mut Request, reply: &mut Reply) -> Outcome {
    with_world(request, |world, _| {
        reply.number(world.chunk_size());
        Ok(())
    })
}

pub fn rect(request: &mut Request, reply: &mut Reply) -> Outcome {
    rect_with(&Edits::default(), request, reply)
}

/// The tiles and then the biomes, as one array. Then the blocked tiles and the things.
pub fn rect_with(edits: &Edits, request: &mut Request, reply: &mut Reply) -> Outcome {
    with_world(request, |world, request| {
        let corner = request.world_point();
        let (width, height) = (request.whole(), request.whole());
        let area = width as usize * height as usize;
        let (tiles, biomes) = reply.blank_array(2 * area)?.split_at_mut(area);
        let mut things = WorldThings::default();
        let layers = WorldLayers { tiles: Some(tiles), biomes: Some(biomes), things: Some(&mut things) };
        world.with_edits(edits).write_rect(corner, width, height, layers)?;
        reply.array(things.blocked_tiles()).json(&things.describe()?);
        Ok(())
    })
}

pub fn biome_at(request: &mut Request, reply: &mut Reply) -> Outcome {
    with_world(request, |world, request| {
        reply.number(world.biome_at(request.world_point())?);
        Ok(())
    })
}

pub fn spawn_near(request: &mut Request, reply: &mut Reply) -> Outcome {
    with_world(request, |world, request| {
        reply.world_point(world.spawn_near(request.world_point())?);
        Ok(())
    })
}

pub fn nearest(request: &mut Request, reply: &mut Reply) -> Outcome {
    with_world(request, |world, request| {
        reply.list(world.nearest(request.text(), request.world_point())?, |reply, found| {
            reply.world_point(found.at).world_point(found.corner).number(found.width).number(found.height)
        });
        Ok(())
    })
}

pub fn chunks_in_view(request: &mut Request, reply: &mut Reply) -> Outcome {
    let vector = |request: &mut Request| Vec2 { x: request.number(), y: request.number() };
    let chunk_size = request.whole();
    let usual = ViewOptions::default();
    let view = ViewOptions {
        position: vector(request),
        facing: request.optional(vector).unwrap_or(usual.facing),
        angle: request.optional(Request::number).unwrap_or(usual.angle),
        distance: request.optional(Request::number).unwrap_or(usual.distance),
        around: request.optional(Request::number).unwrap_or(usual.around),
    };
    reply.list(view.chunks(chunk_size)?, |reply, chunk| reply.number(chunk.x).number(chunk.y));
    Ok(())
}
