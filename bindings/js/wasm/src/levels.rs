//! Making and surveying levels.

use crate::message::{Reply, Request};
use crate::order::Order;
use crate::{Outcome, grids, rooms};
use drunkard::{Door, LevelView, Link, NO_ROOM, Room, RoomShape, Stairs, Survey, Thing, UNREACHABLE};

/// A finished level and one that is being made have these same methods, and no trait in common.
macro_rules! write_level {
    ($reply:expr, $level:expr, $details:expr) => {{
        let (reply, level): (&mut Reply, _) = ($reply, $level);
        reply.array(level.view().tiles()).array(&Vec::from_iter(level.walking_tiles()?.blocked()));
        reply.list(level.rooms().iter().enumerate(), |reply, (place, room)| {
            write_room(reply, room, level.room_name(place))
        });
        reply.list(level.links(), write_link).list(level.doors(), write_door).list(level.stairs(), write_stairs);
        reply.json(&$details.things()?).json(&$details.notes()?);
    }};
}

pub fn run(request: &mut Request, reply: &mut Reply) -> Outcome {
    rooms::forget_last_run();
    let order = Order::read(request)?;
    let level = order.run()?;
    let details = level.details()?;
    write_level!(reply, &level, details);
    rooms::keep_level(order, details);
    Ok(())
}

/// Each stage's name and level, up to so many. Then an empty name, and how many stages ran.
pub fn run_stages(request: &mut Request, reply: &mut Reply) -> Outcome {
    rooms::forget_last_run();
    let order = Order::read(request)?;
    let most_frames = request.whole();
    let mut stages_run = 0;
    let mut frames = Vec::new();
    order.run_by_stage(|stage, so_far| {
        stages_run += 1;
        if stages_run <= most_frames {
            let details = so_far.details()?;
            write_level!(reply.text(stage), so_far, details);
            rooms::add_frame(&mut frames, details)?;
        }
        Ok(())
    })?;
    reply.text("").number(stages_run);
    // JavaScript refuses a run with more frames than that, so it will never ask for their rooms.
    if stages_run <= most_frames {
        rooms::keep_frames(order, frames);
    }
    Ok(())
}

fn write_room<'a>(reply: &'a mut Reply, room: &Room, name: Option<&str>) -> &'a mut Reply {
    reply.text(name.unwrap_or_default()).rect(&room.bounds).number(room.shape == RoomShape::Disc).number(room.is_minor)
}

fn write_link<'a>(reply: &'a mut Reply, link: &Link) -> &'a mut Reply {
    reply.number(link.from).number(link.to)
}

fn write_door<'a>(reply: &'a mut Reply, door: &Door) -> &'a mut Reply {
    let rooms = [door.room, door.other_room].into_iter().filter(|&room| room != NO_ROOM);
    reply.point(&door.at).list(rooms, Reply::number)
}

fn write_stairs(reply: &mut Reply, stairs: Stairs) -> &mut Reply {
    reply.point(&stairs.up).point(&stairs.down).number(stairs.distance)
}

pub fn survey(request: &mut Request, reply: &mut Reply) -> Outcome {
    let survey = Survey::of(&LevelView {
        view: grids::read_view(request)?,
        door: request.optional(Request::whole),
        secret_door: request.optional(Request::whole),
        gate: request.optional(Request::whole),
        up: request.optional(Request::point),
        down: request.optional(Request::point),
        things: &request.list(|request| Thing {
            kind: request.text(),
            id: request.number() as u64,
            at: request.point(),
        }),
    })?;
    reply.list(survey.figures(), |reply, (name, value)| reply.text(name).number_or_none(value));
    reply.list(Survey::figure_meanings(), |reply, (name, meaning)| reply.text(name).text(meaning));
    reply.list(survey.flaws.counts(), |reply, (name, count)| reply.text(name).number(count));
    reply.list(&survey.zones, |reply, zone| {
        reply.rect(&zone.bounds).point(&zone.centre).number(zone.size);
        reply.number_or_none((zone.distance != UNREACHABLE).then_some(zone.distance));
        reply.number(zone.is_chamber).number(zone.is_dead_end)
    });
    reply.array(&survey.zone_map).list(&survey.links, write_link);
    reply.list(&survey.chokepoints, |reply, chokepoint| reply.point(&chokepoint.at).number(chokepoint.behind));
    reply.list(&survey.dead_ends, Reply::point).list(&survey.route, Reply::point);
    Ok(())
}
