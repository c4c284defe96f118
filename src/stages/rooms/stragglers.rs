//! Joining the rooms that tidy corridors could not reach: those packed so tightly that no wall can take a doorway, and
//! those whose neighbours are locked in.

use super::link::{Linked, neighbours_among};
use super::network::{Network, open_tile_of};
use crate::analysis::{Outcome, Quest, Regions, Search, Step};
use crate::error::Result;
use crate::grid::{Neighbours, Point, Rect};
use crate::memory;
use crate::stages::sketch::Sketch;

// Maps depend on these. Rock costs more, so that the corridor follows what is open.
const OPEN_COST: u8 = 1;
const ROCK_COST: u8 = 4;

/// Digs through any free tile. Afterwards, rooms are apart only if no corridor at all could join them.
pub fn join_stragglers(sketch: &mut Sketch, network: &Network, linked: &mut Linked) -> Result<()> {
    let (whole, inside) = (sketch.open.whole(), sketch.inside());
    let mut costs = memory::zeroed::<u8>(whole.area())?;
    let mut passable = sketch.free.try_clone()?;
    for point in inside.points().filter(|&point| sketch.is_passable(point)) {
        passable.set(point);
        costs[whole.place_of(point)] = if sketch.open.get(point) { OPEN_COST } else { ROCK_COST };
    }
    let regions = Regions::of(passable, Neighbours::Four)?.labels()?;
    let region_of = |&(_, at): &(u32, Point)| regions[whole.place_of(at)];

    let sites = network.main_rooms().filter_map(|(place, room)| Some((place, open_tile_of(room, sketch)?)));
    let mut sites = memory::collect(sites)?;
    sites.sort_unstable_by_key(|site| (region_of(site), site.0));
    let mut search = Search::over(whole, ROCK_COST.into(), OPEN_COST.into())?;
    for sites in sites.chunk_by(|a, b| region_of(a) == region_of(b)) {
        for (link, start, goal) in neighbours_among(sites)? {
            if !linked.are_apart(link) {
                continue;
            }
            let quest = Quest { start, goal, trust: usize::MAX, limit: usize::MAX };
            if let Outcome::Found = search.run(Neighbours::Four, quest, |step: Step| costs[step.to].into())? {
                for point in search.trace(Neighbours::Four, start, goal) {
                    sketch.dig(Rect::tile(point));
                    costs[whole.place_of(point)] = OPEN_COST;
                }
                linked.add(link)?;
            }
        }
    }
    Ok(())
}
