//! Distances under a path's rules: Dijkstra's search, with a bucket for each whole tile of cost (Dial).
//!
//! No step costs less than a tile, so the tiles in one bucket cannot improve each other, and their order does not matter.

use super::buckets::{BATCH, BucketQueue};
use super::paths::{PathOptions, STRAIGHT, in_tiles, moves_on};
use crate::error::{Error, Result};
use crate::grid::{Point, TileView};

/// Above any cost. Its bits are those of a plain number, since a NaN's might change on being copied.
const UNSEEN: u64 = 1 << 62;

/// Writes the cost of a cheapest path from the nearest source to each tile, or infinity if there is none that costs at
/// most `limit`. A source that cannot be entered reaches nothing.
pub fn weighted_distance_map(
    view: TileView,
    options: &PathOptions,
    sources: &[Point],
    limit: f64,
    distances: &mut [f64],
) -> Result<()> {
    let whole = view.whole();
    let distances = distances.get_mut(..view.tiles().len()).ok_or(Error::BufferTooSmall)?;
    Error::OffMap.unless(sources.iter().all(|&source| whole.contains(source)))?;
    Error::DistanceLimit.unless(limit >= 0.0)?;
    let moves = moves_on(view, options)?;
    // A diagonal costs less than twice a straight step.
    let mut queue = BucketQueue::new(2 * moves.table.highest_listed().max(1))?;
    let nearest = (libm::round(limit * STRAIGHT as f64) as u64).min(UNSEEN - 1);
    let most = if in_tiles(nearest) > limit { nearest - 1 } else { nearest };

    // Until the end, each distance's bits hold an integer.
    distances.fill(f64::from_bits(UNSEEN));
    for &source in sources.iter().filter(|&&source| moves.cost_at(source) != 0) {
        distances[view.index(source)] = f64::from_bits(0);
        queue.push(0, view.index(source) as u32)?;
    }
    let mut batch = [0; BATCH];
    while let Some(places) = queue.pop_some(&mut batch) {
        for &place in places {
            let (at, cost) = (whole.point_at(place), distances[place as usize].to_bits());
            let bucket = cost / STRAIGHT;
            // Otherwise it was improved, and has had its turn.
            if bucket as u32 != queue.now() {
                continue;
            }
            for next in
                options.neighbours.steps(at.y).iter().map(|&step| at + step).filter(|&next| whole.contains(next))
            {
                let price = moves.step_cost(at, next);
                let (known, offered) = (&mut distances[view.index(next)], cost + price);
                if price != 0 && offered < known.to_bits() && offered <= most {
                    let is_queued = offered / STRAIGHT == known.to_bits() / STRAIGHT;
                    *known = f64::from_bits(offered);
                    queue.push_if(!is_queued, (offered / STRAIGHT - bucket) as u32, view.index(next) as u32)?;
                }
            }
        }
    }
    for distance in distances {
        *distance = if distance.to_bits() == UNSEEN { f64::INFINITY } else { in_tiles(distance.to_bits()) };
    }
    Ok(())
}
