//! Joining regions.

use crate::common::*;
use drunkard::*;
use pathfinding::prelude::dijkstra_all;
use proptest::prelude::*;

const FLOOR_ABOVE_WATER: u32 = 9;

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn joins_all_that_can_be_joined((width, tiles) in any_tiles(), neighbours in any_neighbours(), fence in 0..30u32) {
        let mut map = map_of(width, &tiles);
        let (w, h) = (map.width() as i32, map.height() as i32);
        let _ = map.lock(Rect::new(fence as i32, 0, 1, (h as u32).saturating_sub(fence % 3)));
        let diggable = |map: &Drunkard, p: Point| p.x > 0 && p.y > 0 && p.x < w - 1 && p.y < h - 1 && !map.is_locked(p);
        let before = map.count_regions(neighbours)?;
        let report = map.connect(&ConnectOptions { neighbours, ..Default::default() })?;

        let changed: Vec<_> = points(&map).into_iter().zip(&tiles).filter(|&(p, &was)| map.tile(p) != Some(was)).collect();
        prop_assert!(changed.iter().all(|&(point, &was)| was == WALL && diggable(&map, point)));
        prop_assert_eq!((report.regions_before, report.tiles_dug as usize), (before, changed.len()));
        prop_assert_eq!(report.regions_after, map.count_regions(neighbours)?);
        prop_assert_eq!(map.tile(report.unjoined) == Some(FLOOR), report.regions_after > 1);
        assert_adopted(&map, 1);

        let all_dug: Vec<_> = points(&map).into_iter().zip(&tiles).map(|(p, &tile)| tile | u32::from(diggable(&map, p))).collect();
        let mut labels = vec![0; tiles.len()];
        map_of(width, &all_dug).label_regions(Neighbours::Four, &mut labels)?;
        let groups: std::collections::HashSet<_> = labels.iter().zip(&tiles).filter(|pair| *pair.1 == FLOOR).map(|pair| pair.0).collect();
        prop_assert!(report.regions_after as usize <= groups.len());
    }

    #[test]
    fn a_tunnel_is_the_cheapest(seed: u32, scale in prop::sample::select(vec![1, 2000])) {
        let mut map = blank(14, 11, seed);
        let tiles: Vec<_> = (0..14 * 11).map(|_| map.rng().below(6)).collect();
        map.tiles_mut().copy_from_slice(&tiles);
        map.set_open_threshold(FLOOR_ABOVE_WATER);
        map.set_palette(Palette { floor: FLOOR_ABOVE_WATER, ..Default::default() });
        let (a, b) = (Point::new(1 + seed as i32 % 2 + 1, 2), Point::new(11, 8));
        [a, b].into_iter().for_each(|point| map.mark(point, FLOOR_ABOVE_WATER));
        let cost_at = |p: Point| if p == b { 1 } else { tiles[(p.y * 14 + p.x) as usize] * scale };
        let inside = |p: &Point| Rect::new(1, 1, 12, 9).contains(*p) && cost_at(*p) > 0;
        let cheapest = dijkstra_all(&a, |&at| around(at, Neighbours::Four).into_iter().filter(inside).map(|p| (p, cost_at(p))));

        let costs: Vec<_> = (0..6).map(|tile| TileCost { tile, cost: tile * scale }).collect();
        let report = map.connect(&ConnectOptions { costs: &costs, ..Default::default() })?;
        let spent = points(&map).into_iter().filter(|&p| p != a && map.is_opened(p)).map(cost_at).sum::<u32>();
        prop_assert_eq!((report.regions_after == 1).then_some(spent), cheapest.get(&b).map(|found| found.1));
    }
}

#[test]
fn joins_half_a_million_regions() {
    let tiles: Vec<_> = (0..1001 * 1001).map(|index| index % 2).collect();
    let report = map_of(1001, &tiles).connect(&ConnectOptions::default()).unwrap();
    assert_eq!((report.regions_before, report.regions_after), (501_000, 1));
}
