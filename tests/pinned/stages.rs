//! Each option of each generator on its own; then its defaults around locks, and over earlier floor.

use super::Lines;
use super::sweep::{AREAS, coordinates, lock_a_wall_and_a_vault, sweep};
use drunkard::*;

fn pin<Options>(
    name: &str,
    variants: Vec<(String, Options)>,
    stage: impl Fn(&mut Drunkard, &Options) -> Result<Vec<u32>>,
) -> Lines {
    let digest_after = |prepare: fn(&mut Drunkard) -> Result<()>, options: &Options| {
        sweep(|map| prepare(map).and_then(|()| stage(map, options)))
    };
    let mut lines: Lines = variants
        .iter()
        .map(|(option, options)| (format!("{name} {option}"), digest_after(|_| Ok(()), options)))
        .collect();
    let defaults = &variants[0].1;
    lines.push((format!("{name} locks"), digest_after(lock_a_wall_and_a_vault, defaults)));
    lines.push((format!("{name} over floor"), digest_after(some_floor, defaults)));
    lines
}

fn some_floor(map: &mut Drunkard) -> Result<()> {
    map.carve_cave(&CaveOptions { open_share: 0.1, ..Default::default() }).map(drop)
}

fn one(count: u32) -> Vec<u32> {
    vec![count]
}

fn link(map: &mut Drunkard, options: &LinkOptions) -> Result<Vec<u32>> {
    map.link_rooms(options).map(|report| vec![report.links, report.groups])
}

pub fn digests() -> Lines {
    [caves(), rooms(), links()].concat()
}

fn caves() -> Lines {
    let cave = each_option!(CaveOptions::default();
        area: AREAS,
        open_share: [0.05, 0.8, 1.0],
        weight: [0.55, 1.0],
        brush: [Brush::Dot, Brush::Square, Brush::Round],
        symmetry: [Symmetry::LeftRight, Symmetry::TopBottom, Symmetry::Both],
    );
    let walker = each_option!(WalkerOptions::default();
        area: AREAS,
        start: [Point::new(2, 3)],
        turn_chance: [0.0, 1.0],
        longest_run: [1, 30],
        turn_spacing: [2, 5],
        steps: [1, 700],
        open_share: [0.05, 0.7],
    );
    let walker_rooms = each_option!(WalkerOptions { room_chance: 0.05, ..Default::default() };
        room_chance: [1.0], min_room: [1], max_room: [14],
    );
    let walk = |map: &mut Drunkard, options: &WalkerOptions| {
        let mut history = Vec::new();
        let report = map.carve_walker(options, |at| history.push(at))?;
        Ok([coordinates(history), vec![report.steps, report.opened, report.finished.into()]].concat())
    };
    let noise = each_option!(NoiseOptions::default(); area: AREAS, open_share: [0.001, 0.5, 1.0]);
    let smooth = each_option!(SmoothOptions::default();
        area: AREAS, birth: [0x1c0, 0x008], survival: [0x1f8, 0x00c], generations: [1, 30],
    );
    let maze = each_option!(MazeOptions::default(); area: AREAS, braid: [0.4, 1.0], prune: [0.4, 1.0]);
    [
        pin("carve_cave", cave, |map, options| map.carve_cave(options).map(one)),
        pin("carve_walker", walker, walk),
        pin("carve_walker rooms", walker_rooms, walk),
        pin("fill_noise", noise, |map, options| map.fill_noise(options).map(|()| Vec::new())),
        pin("smooth", smooth, |map, options| {
            map.fill_noise(&NoiseOptions::default())?;
            map.smooth(options).map(|()| Vec::new())
        }),
        pin("carve_maze", maze, |map, options| map.carve_maze(options).map(one)),
    ]
    .concat()
}

fn rooms() -> Lines {
    let place = each_option!(PlaceOptions::default();
        area: AREAS,
        count: [3, 500],
        gap: [1, 6],
        min_room: [1, 9],
        max_room: [4, 30],
        open_share: [0.1, 1.0],
        disc_share: [0.0, 1.0],
    );
    let scatter = each_option!(ScatterOptions::default();
        area: AREAS,
        count: [5, 300],
        gap: [3],
        min_room: [1, 8],
        max_room: [4, 70],
        radius_x: [0.5, 90.0],
        radius_y: [0.5, 90.0],
        main_share: [0.0, 1.0],
    );
    let huge = ScatterOptions { count: 6, min_room: 22, max_room: 34, main_share: 1.0, ..Default::default() };
    let bsp = each_option!(BspOptions::default();
        area: AREAS,
        min_room: [1, 9],
        max_room: [5, 30],
        fill: [0.0, 1.0],
        loop_share: [0.0, 1.0],
        gap: [1, 6],
        corridors: [false],
    );
    let added = each_option!(Room::rectangle(Rect::new(2, 3, 15, 10)); shape: [RoomShape::Disc]);
    [
        pin("place_rooms", place, |map, options| map.place_rooms(options).map(one)),
        pin("scatter_rooms", scatter, |map, options| map.scatter_rooms(options).map(one)),
        pin("scatter_rooms huge", each_option!(huge;), |map, options| map.scatter_rooms(options).map(one)),
        pin("carve_bsp", bsp, |map, options| map.carve_bsp(options).map(one)),
        pin("add_room", added, |map, &room| map.add_room(room).map(one)),
    ]
    .concat()
}

fn links() -> Lines {
    let links = each_option!(LinkOptions::default();
        area: AREAS, loop_share: [0.0, 1.0], corridors: [Corridors::LShaped],
    );
    let doors = each_option!(DoorOptions::default(); door_share: [0.0, 0.5]);
    let place = |map: &mut Drunkard, count: u32| map.place_rooms(&PlaceOptions { count, ..Default::default() });
    [
        pin("link_rooms placed", links.clone(), |map, options| place(map, 0).and_then(|_| link(map, options))),
        pin("link_rooms scattered", links.clone(), |map, options| {
            map.scatter_rooms(&ScatterOptions::default())?;
            link(map, options)
        }),
        pin("link_rooms twice", links, |map, options| {
            place(map, 5).and_then(|_| link(map, &LinkOptions::default()))?;
            place(map, 9).and_then(|_| link(map, options))
        }),
        pin("link_rooms locked since", each_option!(LinkOptions::default();), |map, options| {
            map.scatter_rooms(&ScatterOptions::default())?;
            (0..map.width() as i32 / 9).try_for_each(|ninth| map.lock(Rect::new(9 * ninth, 7, 1, 1)))?;
            link(map, options)
        }),
        pin("place_doors", doors, |map, options| {
            place(map, 0).and_then(|_| link(map, &LinkOptions::default()))?;
            map.place_doors(&DoorOptions { door_share: 0.7 })?;
            map.place_doors(options).map(one)
        }),
    ]
    .concat()
}
