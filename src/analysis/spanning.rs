//! Which points are neighbours, and their minimum spanning tree.

use super::DisjointSets;
use crate::error::{Error, Result};
use crate::grid::{Link, MAX_TILES, Vec2};
use crate::{memory, sys};
use alloc::vec::Vec;
use delaunator::{EMPTY, Point, next_halfedge, prev_halfedge};

/// Points are snapped to whole numbers below this, so that none is merely near another. Maps depend on it: it
/// decides which lengths tie.
const GRID: f64 = (1u64 << 42) as f64;
/// Well over what the triangulation allocates.
const BYTES_PER_POINT: usize = 512;

/// The Euclidean minimum spanning tree, shortest link first. Duplicate and collinear points are fine. Lengths are
/// compared to 12 digits of the points' extent.
///
/// It takes O(n log n), except that the triangulation is quadratic in the points of dense lines that cross.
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
    let mut links = memory::with_capacity(4 * points.len() + 12)?;
    sorted.dedup_by(|twin, first| {
        links.extend((twin.0 == first.0).then(|| (0, Link::between(first.1, twin.1))));
        twin.0 == first.0
    });

    // Far corners keep the triangles well shaped when the points are nearly in line, and hide no neighbours.
    let corners = [(-3.0, -3.0), (4.0, -3.0), (4.0, 4.0), (-3.0, 4.0)].map(|(x, y)| Point { x: x * GRID, y: y * GRID });
    let sites = memory::collect(sorted.iter().map(|&((x, y), _)| Point { x: x as f64, y: y as f64 }).chain(corners))?;
    let dot = |origin: usize, a: usize, b: usize| {
        let (origin, a, b) = (&sites[origin], &sites[a], &sites[b]);
        (a.x - origin.x) * (b.x - origin.x) + (a.y - origin.y) * (b.y - origin.y)
    };
    let link = |a: usize, b: usize| (dot(a, b, b).to_bits(), Link::between(sorted[a].1, sorted[b].1));
    let mut is_linked = memory::zeroed::<bool>(sites.len())?;
    sys::with_reserve(BYTES_PER_POINT.saturating_mul(sites.len()), || {
        let mesh = delaunator::triangulate(&sites);
        for (edge, &twin) in mesh.halfedges.iter().enumerate().filter(|&(edge, &twin)| edge < twin && twin != EMPTY) {
            let (a, b) = (mesh.triangles[edge], mesh.triangles[next_halfedge(edge)]);
            let is_acute = |edge: usize| dot(mesh.triangles[prev_halfedge(edge)], a, b) > 0.0;
            if a.max(b) < sorted.len() && is_acute(edge) && is_acute(twin) {
                (is_linked[a], is_linked[b]) = (true, true);
                links.push(link(a, b));
            }
        }
    })?;
    // Rounding can make the triangulation skip a point that is very near others.
    for lone in (0..sorted.len()).filter(|&site| !is_linked[site]) {
        let nearest = (0..sorted.len()).filter(|&other| other != lone).map(|other| link(lone, other)).min();
        nearest.into_iter().try_for_each(|nearest| memory::Grow::try_push(&mut links, nearest))?;
    }
    // It can also leave whole clusters of them apart.
    let mut groups = DisjointSets::new(points.len())?;
    let joins = links.iter().filter(|(_, link)| groups.join(link.from, link.to)).count();
    if joins + 1 < points.len() {
        let gap_across = |a: usize, b: usize| (sites[a].x - sites[b].x) * (sites[a].x - sites[b].x);
        join_clusters(&sorted, &mut groups, &mut links, link, gap_across)?;
    }
    links.sort_unstable();
    memory::collect(links.into_iter().map(|(_, link)| link))
}

/// A link after the bits of its squared length, which order as the length does.
type Measured = (u64, Link);

/// Boruvka's algorithm: each group but the largest takes its shortest link out, until one group is left. The sites are
/// sorted by x, so the look to each side ends where `gap_across`, the squared gap in x, is already too long.
fn join_clusters(
    sites: &[((u64, u64), u32)],
    groups: &mut DisjointSets,
    links: &mut Vec<Measured>,
    measured: impl Fn(usize, usize) -> Measured,
    gap_across: impl Fn(usize, usize) -> f64,
) -> Result<()> {
    loop {
        let group_of = memory::collect(sites.iter().map(|&(_, point)| groups.find(point)))?;
        let mut members = memory::collect(0..sites.len())?;
        members.sort_unstable_by_key(|&site| (group_of[site], site));
        let mut clusters = memory::collect(members.chunk_by(|&a, &b| group_of[a] == group_of[b]))?;
        clusters.sort_unstable_by_key(|cluster| (cluster.len(), cluster[0]));
        clusters.pop();
        if clusters.is_empty() {
            return Ok(());
        }
        for cluster in clusters {
            let mut shortest = (u64::MAX, Link::default());
            for &site in cluster {
                for others in [&mut (0..site).rev() as &mut dyn Iterator<Item = usize>, &mut (site + 1..sites.len())] {
                    for other in others.filter(|&other| group_of[other] != group_of[site]) {
                        if gap_across(site, other).to_bits() > shortest.0 {
                            break;
                        }
                        shortest = shortest.min(measured(site, other));
                    }
                }
            }
            if groups.join(shortest.1.from, shortest.1.to) {
                memory::Grow::try_push(links, shortest)?;
            }
        }
    }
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
