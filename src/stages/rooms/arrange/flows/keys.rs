//! Choosing the room for each gate's key, so that the player always reaches it first.

use crate::error::Result;
use crate::memory;
use crate::rng::Rng;
use crate::stages::rooms::arrange::graph::{LinkKind, PlannedLink, reach_with_keys};

/// Each gate's `key_room` comes as a role, and leaves as a room. If that cannot be done, it gives the role that is lacking.
pub fn hide_keys(roles: &[u32], start: usize, links: &mut [PlannedLink], rng: &mut Rng) -> Result<Option<u32>> {
    const NOT_YET: u32 = u32::MAX;
    let role_of = |(place, link): (usize, &PlannedLink)| match link.kind {
        LinkKind::Gate { key_room } => Some((place, key_room)),
        _ => None,
    };
    let mut waiting = memory::collect(links.iter().enumerate().filter_map(role_of))?;
    waiting.iter().for_each(|&(gate, _)| links[gate].kind = LinkKind::Gate { key_room: NOT_YET });
    let mut keys_held = memory::zeroed::<u32>(roles.len())?;

    while let Some(&(_, first_role)) = waiting.first() {
        let reach_by = |finds_secrets: bool| reach_with_keys(roles.len(), start, links, finds_secrets);
        let (in_plain_sight, is_reached) = (reach_by(false)?, reach_by(true)?);
        let holders = |role: u32| {
            let is_reached = &is_reached;
            (0..roles.len()).filter(move |&room| is_reached[room] && roles[room] == role)
        };
        let is_met = |gate: usize| links[gate].rooms.iter().any(|&room| is_reached[room as usize]);
        let Some(next) = waiting.iter().position(|&(gate, role)| is_met(gate) && holders(role).next().is_some()) else {
            return Ok(Some(waiting.iter().find(|&&(gate, _)| is_met(gate)).map_or(first_role, |&(_, role)| role)));
        };
        let (gate, role) = waiting.remove(next);
        // Best of all is a room that needs no secret door, that has no key yet, and from which the gate cannot be seen.
        let is_at_the_gate = |room: usize| links[gate].rooms.contains(&(room as u32));
        let ranked =
            holders(role).map(|room| (!in_plain_sight[room], keys_held[room], is_at_the_gate(room), rng.bits(), room));
        let holder = ranked.min().map_or(start, |(.., room)| room);
        keys_held[holder] += 1;
        links[gate].kind = LinkKind::Gate { key_room: holder as u32 };
    }
    Ok(None)
}
