//! Skins, and painting with them. Each request starts with a skin's number.

use crate::message::{Reply, Request};
use crate::{Outcome, grids, guests};
use drunkard::{Error, Nudge, PaintOptions, PaintedLayer, Skin};

pub fn read_skin(request: &mut Request, _: &mut Reply) -> Outcome {
    guests::admit(request, Skin::parse)
}

pub fn skin_facts(request: &mut Request, reply: &mut Reply) -> Outcome {
    guests::with(request, |skin: &mut Skin, _| {
        let (width, height) = skin.tile_size();
        reply.number(width).number(height).number(skin.margin()).number(skin.is_isometric());
        Ok(())
    })
}

pub fn locate(request: &mut Request, reply: &mut Reply) -> Outcome {
    guests::with(request, |skin: &mut Skin, request| {
        let source = skin.locate(request.whole()).ok_or(Error::NoPicture)?;
        reply.text(source.image).rect(&source.rect);
        Ok(())
    })
}

pub fn thing_picture(request: &mut Request, reply: &mut Reply) -> Outcome {
    guests::with(request, |skin: &mut Skin, request| {
        reply.number_or_none(skin.thing_picture(request.text()));
        Ok(())
    })
}

pub fn paint(request: &mut Request, reply: &mut Reply) -> Outcome {
    guests::with(request, |skin: &mut Skin, request| {
        let view = grids::read_view(request)?;
        let kinds = request.list(|request| (request.text(), request.whole(), request.whole() != 0));
        let options = PaintOptions {
            beyond: grids::read_beyond(request),
            origin: request.world_point(),
            seed: request.number() as u64,
            changed: request.optional(Request::rect),
            ..Default::default()
        };
        reply.list(&skin.for_tiles(kinds)?.paint(view, &options)?, write_layer);
        Ok(())
    })
}

fn write_layer<'a>(reply: &'a mut Reply, layer: &PaintedLayer) -> &'a mut Reply {
    reply.text(&layer.name).number(layer.index_in_skin).number(layer.height_in_stack).rect(&layer.cells);
    reply.array(&layer.pictures).array(&layer.flips);
    reply.list((!layer.nudges.is_empty()).then_some(&layer.nudges[..]), write_nudges);
    reply.point(&layer.offset).number(layer.opacity).number(layer.is_on_corners).number(layer.has_near_misses)
}

fn write_nudges<'a>(reply: &'a mut Reply, nudges: &[Nudge]) -> &'a mut Reply {
    reply.array_from(nudges.iter().map(|nudge| nudge.x));
    reply.array_from(nudges.iter().map(|nudge| nudge.y));
    reply.array_from(nudges.iter().map(|nudge| nudge.opacity))
}
