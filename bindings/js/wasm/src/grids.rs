//! Questions about any tiles: autotiles, collision, paths and distances.

use crate::Outcome;
use crate::message::{Reply, Request};
use drunkard::{Autotile, Beyond, Error, Neighbours, PathOptions, SceneOptions, Solids, TileCost, TileView};

/// In the order of `BEYONDS` in `../src/grids.ts`.
const BEYONDS: [Beyond; 4] = [Beyond::Solid, Beyond::Open, Beyond::Nearest, Beyond::Margin];

pub fn read_view<'a>(request: &mut Request<'a>) -> Result<TileView<'a>, Error> {
    TileView::new(request.array(), request.whole(), request.whole(), request.whole())
}

pub fn read_beyond(request: &mut Request) -> Beyond {
    BEYONDS[request.whole() as usize]
}

fn read_solids(request: &mut Request) -> Result<Solids, Error> {
    let view = read_view(request)?;
    let solid = request.optional(Request::array);
    Solids::new(view, &SceneOptions { solid, beyond: read_beyond(request) })
}

fn read_set(request: &mut Request) -> Autotile {
    Autotile::ALL[request.whole() as usize]
}

fn read_neighbours(request: &mut Request) -> Neighbours {
    match request.whole() {
        6 => Neighbours::Hex,
        8 => Neighbours::Eight,
        _ => Neighbours::Four,
    }
}

pub fn autotile(request: &mut Request, reply: &mut Reply) -> Outcome {
    let solids = read_solids(request)?;
    let set = read_set(request);
    let (width, height) = solids.autotile_size(set);
    let indices = reply.number(width).number(height).blank_array(width as usize * height as usize)?;
    Ok(solids.write_autotile(set, indices)?)
}

pub fn autotile_masks(request: &mut Request, reply: &mut Reply) -> Outcome {
    reply.array(read_set(request).masks());
    Ok(())
}

pub fn wall_rects(request: &mut Request, reply: &mut Reply) -> Outcome {
    reply.list(&read_solids(request)?.wall_rects()?, Reply::rect);
    Ok(())
}

pub fn wall_outlines(request: &mut Request, reply: &mut Reply) -> Outcome {
    let found = read_solids(request)?.outlines()?;
    reply.list(&found.outlines, |reply, outline| {
        reply.number(outline.is_hole).list(found.points_of(outline), Reply::point)
    });
    Ok(())
}

/// `costs` is where their list is kept.
fn read_options<'a>(request: &mut Request, costs: &'a mut Vec<TileCost>) -> PathOptions<'a> {
    let neighbours = read_neighbours(request);
    *costs = request.list(|request| TileCost { tile: request.whole(), cost: request.whole() });
    let [cut_corners, true_diagonals, quick] = [(); 3].map(|()| request.whole() != 0);
    PathOptions { neighbours, costs, cut_corners, true_diagonals, quick }
}

pub fn cheapest_path(request: &mut Request, reply: &mut Reply) -> Outcome {
    let view = read_view(request)?;
    let (from, to) = (request.point(), request.point());
    let route = match drunkard::cheapest_path(view, from, to, &read_options(request, &mut Vec::new())) {
        Err(Error::NoPath) => None,
        found => Some(found?),
    };
    reply.list(route, |reply, route| reply.list(&route.points, Reply::point).number(route.exact_cost()));
    Ok(())
}

pub fn distance_map(request: &mut Request, reply: &mut Reply) -> Outcome {
    let view = read_view(request)?;
    let sources = request.list(Request::point);
    let neighbours = read_neighbours(request);
    Ok(drunkard::distance_map(view, neighbours, &sources, reply.blank_array(view.tiles().len())?)?)
}

pub fn weighted_distance_map(request: &mut Request, reply: &mut Reply) -> Outcome {
    let view = read_view(request)?;
    let sources = request.list(Request::point);
    let mut costs = Vec::new();
    let options = read_options(request, &mut costs);
    let distances = reply.blank_array(view.tiles().len())?;
    Ok(drunkard::weighted_distance_map(view, &options, &sources, request.number(), distances)?)
}
