//! Which points are neighbours, and their minimum spanning tree.

use super::DisjointSets;
use super::delaunay::{Site, Triangulation};
use crate::error::{Error, Result};
use crate::grid::{Link, MAX_TILES, Vec2};
use crate::memory::{self, Grow};
use alloc::vec::Vec;
use robust::Coord;

/// Points are snapped to whole numbers below this, so that none is merely near another. Maps depend on it: it
/// decides which lengths tie.
const GRID: f64 = (1u64 << 42) as f64;

/// The Euclidean minimum spanning tree, shortest link first. Duplicate and collinear points are fine. Lengths are
/// compared to 12 digits of the points' extent.
///
/// It takes O(n log n).
pub fn spanning_tree(points: &[Vec2]) -> Result<Vec<Link>> {
    let (mut links, mut sets) = (neighbour_links(points)?, DisjointSets::new(points.len())?);
    links.retain(|link| sets.join(link.from, link.to));
    Ok(links)
}

/// The pairs with no other point on or in the circle that they span, shortest first: the Gabriel graph. It holds every
/// minimum spanning tree, has no long slivers, and does not depend on how the triangulation broke ties.
pub fn neighbour_links(points: &[Vec2]) -> Result<Vec<Link>> {
    Error::Length.unless(points.len() <= MAX_TILES as usize)?;
    Error::Coordinates.unless(points.iter().all(|point| point.x.is_finite() && point.y.is_finite()))?;
    let mut sorted = memory::collect(snapped(points).zip(0u32..))?;
    sorted.sort_unstable();
    // Each link follows the bits of its squared length, which order as the length does. A plane graph has fewer than
    // three for each point.
    let mut links = memory::with_capacity(points.len().saturating_mul(3))?;
    sorted.dedup_by(|twin, first| {
        links.extend((twin.0 == first.0).then(|| (0, Link::between(first.1, twin.1))));
        twin.0 == first.0
    });

    let sites = sorted.into_iter().map(|((x, y), label)| Site { at: Coord { x: x as f64, y: y as f64 }, label });
    for ([a, b], mut corners) in Triangulation::of(memory::collect(sites)?)?.edges() {
        if corners.all(|corner| dot(corner, a, b) > 0.0) {
            links.try_push((dot(a, b, b).to_bits(), Link::between(a.label, b.label)))?;
        }
    }
    links.sort_unstable();
    memory::collect(links.into_iter().map(|(_, link)| link))
}

/// The dot product of the ways from `origin` to two sites: positive if the angle between them is acute.
fn dot(origin: Site, a: Site, b: Site) -> f64 {
    let (origin, a, b) = (origin.at, a.at, b.at);
    (a.x - origin.x) * (b.x - origin.x) + (a.y - origin.y) * (b.y - origin.y)
}

/// Scales by a power of two, which keeps whole-number coordinates exact.
fn snapped(points: &[Vec2]) -> impl Iterator<Item = (u64, u64)> {
    // Quarters, so that no difference overflows.
    let quarters = points.iter().map(|point| (point.x / 4.0, point.y / 4.0));
    let lower = |a: f64, b: f64| if b < a { b } else { a };
    let (left, top) = quarters.clone().fold((f64::MAX, f64::MAX), |low, (x, y)| (lower(low.0, x), lower(low.1, y)));
    let offsets = quarters.map(move |(x, y)| (x - left, y - top));
    let exponent = offsets.clone().flat_map(|(x, y)| [x, y]).map(|offset| offset.to_bits() >> 52 & 0x7ff).max();
    let extent = f64::from_bits((exponent.unwrap_or(0) + 1) << 52);
    offsets.map(move |(x, y)| ((x / extent * GRID) as u64, (y / extent * GRID) as u64))
}
