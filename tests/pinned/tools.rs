//! Each option of each tool on its own: which of several equally good answers it gives is part of a map.

use super::Lines;
use super::sweep::{AREAS, coordinates, lock_a_wall_and_a_vault, pockets, stairs_values, sweep};
use drunkard::*;

const OTHER_NEIGHBOURS: [Neighbours; 2] = [Neighbours::Hex, Neighbours::Eight];
const ALL_NEIGHBOURS: [Neighbours; 3] = [Neighbours::Four, Neighbours::Hex, Neighbours::Eight];

/// Runs a tool on a map of pockets; with its defaults, also among locks.
fn pin<Options>(
    name: &str,
    variants: Vec<(String, Options)>,
    tool: impl Fn(&mut Drunkard, &Options) -> Result<Vec<u32>>,
) -> Lines {
    let on_pockets = |map: &mut Drunkard, options: &Options| pockets(map).and_then(|()| tool(map, options));
    let mut lines: Lines = variants
        .iter()
        .map(|(option, options)| (format!("{name} {option}"), sweep(|map| on_pockets(map, options))))
        .collect();
    let among_locks = sweep(|map| {
        pockets(map)?;
        map.lock(Rect::new(map.width() as i32 / 2, 3, 4, map.height() - 6))?;
        tool(map, &variants[0].1)
    });
    lines.push((format!("{name} locks"), among_locks));
    lines
}

pub fn digests() -> Lines {
    [regions(), paths(), spots(), vaults(), walks()].concat()
}

fn regions() -> Lines {
    const WATER: u32 = 1;
    const WET: Palette = Palette { wall: 0, floor: 2, door: 3, stairs_up: 4, stairs_down: 5 };
    let by_neighbours = || ALL_NEIGHBOURS.map(|neighbours| (format!("{neighbours:?}"), neighbours)).to_vec();
    let connect = |map: &mut Drunkard, options: &ConnectOptions| {
        let report = map.connect(options)?;
        let counts = vec![report.regions_before, report.regions_after, report.tiles_dug];
        Ok([counts, coordinates([report.unjoined])].concat())
    };
    let dry = each_option!(ConnectOptions::default();
        neighbours: OTHER_NEIGHBOURS, costs: [&[TileCost { tile: 0, cost: 700 }][..]],
    );
    let wet = each_option!(ConnectOptions::default();
        crossing_tile: [Some(9)],
        costs: [&[TileCost { tile: WATER, cost: 0 }][..], &[TileCost { tile: WATER, cost: 2 }]],
    );
    [
        pin("connect", dry, connect),
        pin("connect over water", wet, |map, options| {
            for (index, tile) in map.tiles_mut().iter_mut().enumerate() {
                *tile = if index % 11 < 4 { WATER } else { *tile * WET.floor };
            }
            map.set_open_threshold(WET.floor);
            map.set_palette(WET);
            connect(map, options)
        }),
        pin("keep_largest_region", by_neighbours(), |map, &neighbours| Ok(vec![map.keep_largest_region(neighbours)?])),
        pin("fill_small_regions", by_neighbours(), |map, &neighbours| Ok(vec![map.fill_small_regions(neighbours, 9)?])),
        pin("labels and distances", by_neighbours(), |map, &neighbours| {
            let [mut labels, mut distances] = [(); 2].map(|()| map.tiles().to_vec());
            let sources = [(); 3].map(|()| map.random_point(Place::Opened));
            map.label_regions(neighbours, &mut labels)?;
            map.distance_map(neighbours, &sources, &mut distances)?;
            Ok([labels, distances].concat())
        }),
    ]
    .concat()
}

fn paths() -> Lines {
    const CHEAP_WALLS: &[TileCost] = &[TileCost { tile: 0, cost: 3 }];
    const DEAR_TILES: &[TileCost] = &[TileCost { tile: 0, cost: 900 }, TileCost { tile: 1, cost: 70 }];
    let routes = |map: &mut Drunkard, options: &PathOptions| {
        let mut values = Vec::new();
        for _ in 0..4 {
            let [from, to] = [(); 2].map(|()| map.random_point(Place::Opened));
            match map.cheapest_path(from, to, options) {
                Ok(route) => values.extend([coordinates(route.points), vec![route.cost as u32]].concat()),
                Err(error) => values.push(error as u32),
            }
        }
        Ok(values)
    };
    let mut lines = Vec::new();
    for neighbours in ALL_NEIGHBOURS {
        let options = PathOptions { neighbours, ..Default::default() };
        let name = format!("cheapest_path {neighbours:?}");
        lines.extend(pin(&name, each_option!(options; costs: [CHEAP_WALLS, DEAR_TILES]), routes));
        let on_open_floor = sweep(|map| {
            map.fill_noise(&NoiseOptions { open_share: 1.0, ..Default::default() })?;
            routes(map, &options)
        });
        lines.push((format!("{name} open floor"), on_open_floor));
    }
    let eight = PathOptions { neighbours: Neighbours::Eight, ..Default::default() };
    let exact = PathOptions { cut_corners: false, true_diagonals: true, ..eight };
    let quick = PathOptions { quick: true, ..Default::default() };
    lines.extend(pin("cheapest_path rules", each_option!(eight; cut_corners: [false], true_diagonals: [true]), routes));
    lines.extend(pin("cheapest_path exact", each_option!(exact; costs: [CHEAP_WALLS, DEAR_TILES]), routes));
    lines.extend(pin(
        "cheapest_path quick",
        each_option!(quick; neighbours: [Neighbours::Eight], costs: [CHEAP_WALLS, DEAR_TILES]),
        routes,
    ));
    lines
}

fn spots() -> Lines {
    let stairs = each_option!(StairsOptions::default(); neighbours: OTHER_NEIGHBOURS);
    let spawns = each_option!(SpawnOptions::default(); spacing: [0, 5, 13, 40]);
    let pick = |map: &mut Drunkard, options: &SpawnOptions| {
        let mut spawns = [Point::default(); 25];
        let found = map.pick_spawns(options, &mut spawns)?;
        Ok(coordinates(spawns[..found].to_vec()))
    };
    let on_locks = sweep(|map| {
        pockets(map)?;
        map.lock(Rect::new(0, 0, map.width() / 2, map.height()))?;
        let stairs = map.find_stairs(&StairsOptions { avoid_locked: false, ..Default::default() })?;
        Ok([stairs_values(stairs), pick(map, &SpawnOptions { avoid_locked: false, ..Default::default() })?].concat())
    });
    let on_own_tiles = sweep(|map| {
        pockets(map)?;
        map.tiles_mut().iter_mut().enumerate().for_each(|(index, tile)| *tile *= 7 + index as u32 % 2);
        Ok([pick(map, &SpawnOptions::default())?, stairs_values(map.place_stairs(&StairsOptions::default())?)].concat())
    });
    [
        pin("place_stairs", stairs, |map, options| {
            map.place_stairs(options)?;
            map.place_stairs(options).map(stairs_values)
        }),
        pin("pick_spawns", spawns, pick),
        vec![("spots on locks".into(), on_locks), ("spots on own tiles".into(), on_own_tiles)],
    ]
    .concat()
}

fn vaults() -> Lines {
    const OWN_FLOOR: &[LegendEntry] = &[LegendEntry::new('.', 9)];
    // Well clear of the outer wall, where a door could not be reached.
    let clear = Rect::new(2, 2, 17, 12);
    let variants = each_option!(VaultOptions { area: clear, ..Default::default() };
        placement: [Placement::InRock, Placement::AtPoint],
        area: [AREAS[0]],
        quarter_turns: [1, 2, 3],
        mirror: [true],
        lock: [true],
        legend: [OWN_FLOOR],
    );
    let stamp = |map: &mut Drunkard, art: &str, options: &VaultOptions| {
        let bounds = map.stamp_vault(art, options).map_err(|fault| fault.error)?;
        Ok(vec![bounds.x as u32, bounds.y as u32, map.count_locked(bounds)?])
    };
    let mut lines = pin("stamp_vault", variants, |map, options| stamp(map, "#+##\n#..#\n ###", options));
    let in_rock = VaultOptions { placement: Placement::InRock, ..Default::default() };
    let sealed = sweep(|map| pockets(map).and_then(|()| stamp(map, &"#######\n".repeat(5), &in_rock)));
    let after_a_stage = sweep(|map| {
        map.carve_cave(&CaveOptions { area: Rect::new(12, 2, 6, 5), ..Default::default() })?;
        lock_a_wall_and_a_vault(map)?;
        stamp(map, ".#.#.#", &VaultOptions { placement: Placement::AtPoint, at: Point::new(12, 4), ..in_rock })
    });
    lines.extend([("stamp_vault scarce rock".into(), sealed), ("stamp_vault after a stage".into(), after_a_stage)]);
    lines
}

fn walks() -> Lines {
    let mut lines = Vec::new();
    for (neighbours, weight) in ALL_NEIGHBOURS.into_iter().flat_map(|ways| [0.0, 0.6, 1.0].map(|each| (ways, each))) {
        let walked = sweep(|map| {
            map.start(Place::Anywhere);
            map.aim(Place::Anywhere);
            for step in 0..60 {
                map.step_to_target_among(neighbours, weight)?;
                map.step_random_among(neighbours);
                map.mark_here(step);
            }
            Ok(Vec::new())
        });
        lines.push((format!("steps {neighbours:?} {weight}"), walked));
    }
    let lines_and_trees = sweep(|map| {
        map.start(Place::Anywhere);
        map.aim(Place::Anywhere);
        map.four_way_line_path_to_target();
        while map.walk_path() {
            map.mark_here(1);
        }
        let mut points = (0..40).map(|_| map.rng().point_in_ellipse(9.0, 4.0)).collect::<Result<Vec<_>>>()?;
        // Whole numbers, for ties and duplicates.
        points[..20].iter_mut().for_each(|point| *point = Vec2 { x: point.x.trunc(), y: point.y.trunc() });
        Ok(spanning_tree(&points)?.iter().flat_map(|link| [link.from, link.to]).collect())
    });
    lines.push(("lines and spanning trees".into(), lines_and_trees));
    lines
}
