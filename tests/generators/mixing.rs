//! Random level calls on one handle, as a game would mix them.

use crate::common::*;
use drunkard::*;
use proptest::prelude::*;
use std::collections::BTreeSet;

const WATER: u32 = 1;
const GOLD: u32 = 9;
const PALETTE: Palette = Palette { wall: 0, floor: 2, door: 3, stairs_up: 4, stairs_down: 5 };
const LEGEND: [LegendEntry; 2] = [LegendEntry::new('~', WATER), LegendEntry::new('$', GOLD)];
const ARTS: [&str; 6] = [
    "#######\n#.....#\n#.$$$.#\n#.....#\n###+###",
    "~~~~\n~~~~\n ~~",
    "+.....+",
    ".<.",
    ">",
    "#####\n#####\n#####\n#####\n#####",
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Generate(Style),
    Cave,
    Walker,
    Noise,
    Smooth,
    Maze,
    Place,
    Scatter,
    Bsp,
    AddRoom,
    Link,
    Doors,
    Stairs,
    Spawns,
    Connect,
    FillSmall,
    Stamp(Placement),
    Lock,
}

#[derive(Clone, Copy, Debug)]
struct Call {
    kind: Kind,
    area: Rect,
    /// Chooses among the values of the options that the call uses.
    variant: u32,
}

fn any_call() -> impl Strategy<Value = Call> {
    use Kind::*;
    let stages = vec![Cave, Walker, Noise, Smooth, Maze, Place, Scatter, Bsp, AddRoom, Link, Link];
    let tools = vec![Doors, Doors, Stairs, Stairs, Spawns, Connect, FillSmall, Lock];
    let kind = prop_oneof![
        1 => prop::sample::select(&Style::ALL).prop_map(Generate),
        6 => prop::sample::select(stages),
        5 => prop::sample::select(tools),
        3 => prop::sample::select(&[Placement::Anywhere, Placement::InRock, Placement::AtPoint]).prop_map(Stamp),
    ];
    let part =
        (1..40i32, 1..15i32, 1..24u32, 1..14u32).prop_map(|(x, y, width, height)| Rect::new(x, y, width, height));
    let area = prop_oneof![1 => Just(Rect::default()), 2 => part];
    (kind, area, 0..60u32).prop_map(|(kind, area, variant)| Call { kind, area, variant })
}

/// With `meddle`, each option that the call does not use has another value.
fn make(map: &mut Drunkard, Call { kind, area, variant }: Call, meddle: bool) -> Result<Vec<Point>> {
    let unused = |default: f64| if meddle { 0.9 } else { default };
    let is_odd = variant % 2 == 1;
    match kind {
        Kind::Generate(style) => map.generate(style, &style_options(style, meddle))?,
        Kind::Cave => _ = map.carve_cave(&CaveOptions { area, ..Default::default() })?,
        Kind::Walker => {
            let (open_share, max_room) = (unused(0.35), if meddle { 9 } else { 6 });
            map.carve_walker(&WalkerOptions { area, steps: 90, open_share, max_room, ..Default::default() }, |_| {})?;
        }
        Kind::Noise => map.fill_noise(&NoiseOptions { area, open_share: if is_odd { 0.0 } else { 0.5 } })?,
        Kind::Smooth => map.smooth(&SmoothOptions { area, ..Default::default() })?,
        Kind::Maze => _ = map.carve_maze(&MazeOptions { area, ..Default::default() })?,
        Kind::Place => {
            map.place_rooms(&PlaceOptions {
                area,
                count: 1 + variant,
                open_share: unused(0.28),
                ..Default::default()
            })?;
        }
        Kind::Scatter => {
            map.scatter_rooms(&ScatterOptions { area, min_room: 1, max_room: 2 + variant % 9, ..Default::default() })?;
        }
        Kind::Bsp => {
            let loop_share = if is_odd { 0.2 } else { unused(0.2) };
            map.carve_bsp(&BspOptions { area, corridors: is_odd, loop_share, ..Default::default() })?;
        }
        Kind::AddRoom => _ = map.add_room(Room::rectangle(area))?,
        Kind::Link => {
            let corridors = if variant % 4 == 0 { Corridors::LShaped } else { Corridors::AStar };
            map.link_rooms(&LinkOptions { area, corridors, ..Default::default() })?;
        }
        Kind::Doors => _ = map.place_doors(&DoorOptions::default())?,
        Kind::Stairs => _ = map.place_stairs(&StairsOptions { avoid_locked: !meddle, ..Default::default() })?,
        Kind::Spawns => {
            let mut spawns = [Point::default(); 40];
            let found = map.pick_spawns(&SpawnOptions::default(), &mut spawns)?;
            return Ok(spawns[..found].to_vec());
        }
        Kind::Connect => {
            let crossing_tile = meddle.then_some(GOLD);
            map.connect(&ConnectOptions {
                costs: &[TileCost { tile: WATER, cost: 0 }],
                crossing_tile,
                ..Default::default()
            })?;
        }
        Kind::FillSmall => _ = map.fill_small_regions(Neighbours::Four, variant * variant)?,
        Kind::Stamp(placement) => {
            let is_named = placement == Placement::AtPoint;
            let at = if is_named || meddle { Point::new(area.x, area.y) } else { Point::default() };
            let area = if is_named && !meddle { Rect::default() } else { area };
            let (quarter_turns, lock) = (variant / 6 % 4, variant >= 40);
            let options = VaultOptions { legend: &LEGEND, placement, at, area, quarter_turns, mirror: false, lock };
            let spot = map.stamp_vault(ARTS[variant as usize % 6], &options).map_err(|fault| fault.error)?;
            return Ok(if is_named { spot.points().collect() } else { Vec::new() });
        }
        Kind::Lock if is_odd => map.lock(Rect { height: area.height.min(2), ..area })?,
        Kind::Lock => map.unlock(area)?,
    }
    Ok(Vec::new())
}

fn style_options(style: Style, meddle: bool) -> GenerateOptions {
    use Style::*;
    let mut options = GenerateOptions::default();
    let is_unused = |users: &[Style]| meddle && !users.contains(&style);
    if is_unused(&[Cave, Walker, Rooms, Cellular, Mixed]) {
        options.open_share = 0.9;
    }
    if is_unused(&[Scatter, Rooms, Bsp, Maze, Mixed]) {
        options.loop_share = 0.9;
    }
    if is_unused(&[Cave, Mixed]) {
        (options.weight, options.brush) = (0.9, Brush::Dot);
    }
    if is_unused(&[Cave]) {
        options.symmetry = Symmetry::Both;
    }
    if is_unused(&[Walker]) {
        (options.turn_chance, options.longest_run) = (0.9, 2);
    }
    if is_unused(&[Walker, Scatter, Rooms, Bsp, Mixed]) {
        (options.min_room, options.max_room) = (2, 5);
    }
    if is_unused(&[Cellular]) {
        options.generations = 5;
    }
    options.doors = !is_unused(&[Scatter, Rooms, Bsp, Mixed]);
    options
}

/// With some floor, or the map would count as the caller's own tiles.
fn new_handle(width: u32, height: u32, seed: u32) -> Drunkard<'static> {
    let mut map = blank(width, height, seed);
    map.set_open_threshold(PALETTE.floor);
    map.set_palette(PALETTE);
    map.mark(Point::new(0, 0), PALETTE.floor);
    map.lock(Rect::new(0, 0, 1, 1)).unwrap();
    map
}

/// The doors or stairs that a call places afresh.
fn own_work(map: &Drunkard, kind: Kind, written_stairs: &[Point]) -> Vec<Point> {
    match kind {
        Kind::Doors => map.doors().iter().map(|door| door.at).collect(),
        Kind::Stairs => written_stairs.to_vec(),
        _ => Vec::new(),
    }
}

fn assert_lists_are_true(map: &Drunkard) {
    let rooms = map.rooms();
    for room in rooms {
        let mut floor = room.bounds.points().filter(|&point| room.contains(point));
        assert!(floor.any(|point| map.tile(point) >= Some(PALETTE.floor)), "{room:?}");
    }
    assert!(map.links().iter().all(|link| link.from < link.to && (link.to as usize) < rooms.len()));
    assert_eq!(map.links().iter().collect::<BTreeSet<_>>().len(), map.links().len(), "a link is listed twice");
    for door in map.doors() {
        assert_eq!(map.tile(door.at), Some(PALETTE.door));
        for room in [door.room].into_iter().chain(Some(door.other_room).filter(|&room| room != NO_ROOM)) {
            assert!(around(door.at, Neighbours::Four).into_iter().any(|near| rooms[room as usize].contains(near)));
        }
    }
    if let Some(stairs) = map.stairs() {
        assert_eq!((map.tile(stairs.up), map.tile(stairs.down)), (Some(PALETTE.stairs_up), Some(PALETTE.stairs_down)));
    }
}

/// The rooms that each link joins, which renumbering must not change.
fn linked_rooms(map: &Drunkard) -> Vec<[Rect; 2]> {
    map.links().iter().map(|link| [link.from, link.to].map(|room| map.rooms()[room as usize].bounds)).collect()
}

proptest! {
    #![proptest_config(seeded(700))]

    #[test]
    fn no_call_undoes_another(seed: u32, height in 29..40u32, calls in prop::collection::vec(any_call(), 1..25)) {
        let [mut map, mut twin] = [(); 2].map(|()| new_handle(70, height, seed));
        let mut written_stairs = Vec::new();
        for call in calls {
            let (before, links_before) = (map.tiles().to_vec(), linked_rooms(&map));
            let was_locked: Vec<_> = points(&map).into_iter().map(|point| map.is_locked(point)).collect();
            let mut named = own_work(&map, call.kind, &written_stairs);
            let outcome = make(&mut map, call, false);
            match call.kind {
                Kind::Spawns => prop_assert!(outcome.iter().flatten().all(|&at| map.tile(at) == Some(PALETTE.floor))),
                Kind::AddRoom => named.extend(call.area.points()),
                _ => named.extend(outcome.iter().flatten()),
            }
            let takes_everything = matches!(call.kind, Kind::Generate(_) | Kind::FillSmall);
            for ((point, was), was_locked) in points(&map).into_iter().zip(before).zip(was_locked) {
                let is_plain = was == PALETTE.wall || was == PALETTE.floor;
                let may_change = outcome.is_ok() && !was_locked && (is_plain || takes_everything || named.contains(&point));
                prop_assert!(may_change || map.tile(point) == Some(was), "{call:?} took {was} at {point:?}");
            }
            if let (Kind::Stairs | Kind::Generate(_), Some(stairs)) = (call.kind, map.stairs()) {
                written_stairs = vec![stairs.up, stairs.down];
            }

            assert_lists_are_true(&map);
            if matches!(call.kind, Kind::Noise | Kind::Smooth | Kind::FillSmall | Kind::Stamp(_)) {
                prop_assert!(linked_rooms(&map).iter().all(|link| links_before.contains(link)));
            }

            prop_assert_eq!(make(&mut twin, call, true), outcome);
            prop_assert!(twin.tiles() == map.tiles(), "an unused option changed {call:?}");
            prop_assert_eq!((twin.rooms(), twin.links(), twin.doors(), twin.stairs()), (map.rooms(), map.links(), map.doors(), map.stairs()));
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    /// The map is large enough that a stage in a small area leaves the opened list for later. The twin never does.
    #[test]
    fn classic_calls_cannot_tell_that_adopting_was_put_off(
        seed: u32, calls in prop::collection::vec((any_call(), 0..14), 1..14),
    ) {
        let [mut map, mut twin] = [(); 2].map(|()| new_handle(130, 90, seed));
        for (call, classic_call) in calls {
            prop_assert_eq!(make(&mut map, call, false), make(&mut twin, call, false));
            twin.set_open_threshold(GOLD);
            twin.set_open_threshold(PALETTE.floor);
            let answers = [&mut map, &mut twin].map(|map| {
                map.start_at(call.area.centre());
                match classic_call {
                    0 => map.mark_plus(PALETTE.floor),
                    1 => map.mark_rect(2, 1, PALETTE.wall),
                    2 => map.mark_circle(2, GOLD),
                    3 => map.flush_marks(),
                    4 => map.aim(Place::Opened),
                    5 => map.start(Place::Opened),
                    _ => {}
                }
                let shapes = [map.is_opened_on_rect(1, 0), map.is_opened_on_circle(1)];
                let tiles: Vec<_> = call.area.points().map(|point| (map.is_opened(point), map.is_marked(point))).collect();
                (map.position(), map.target(), map.count_opened(), shapes, tiles)
            });
            prop_assert_eq!(&answers[0], &answers[1]);
        }
        for _ in 0..20 {
            prop_assert_eq!(map.random_point(Place::Opened), twin.random_point(Place::Opened));
        }
    }
}

#[test]
fn rooms_are_joined_again_after_others_have_left_the_list() {
    let mut map = blank(300, 200, 5);
    map.generate(Style::Rooms, &GenerateOptions { loop_share: 0.0, doors: false, stairs: false, ..Default::default() })
        .unwrap();
    let no_loops = |area: Rect| LinkOptions { area, loop_share: 0.0, ..Default::default() };
    for turn in 0..30 {
        let area = Rect::new(5 + 9 * turn, 5 + 37 * (turn % 5), 24, 24);
        map.fill_noise(&NoiseOptions { area, open_share: 0.0 }).unwrap();
        map.place_rooms(&PlaceOptions { area, ..Default::default() }).unwrap();
        map.link_rooms(&no_loops(area)).unwrap();
    }
    assert_eq!(map.link_rooms(&no_loops(Rect::default())).unwrap().groups, 1);
    let mut labels = map.tiles().to_vec();
    map.label_regions(Neighbours::Four, &mut labels).unwrap();
    let region_of = |room: &Room| {
        let floor = [room.bounds.centre()].into_iter().chain(room.bounds.points()).filter(|&at| room.contains(at));
        floor.map(|at| labels[(at.y * 300 + at.x) as usize]).find(|&label| label > 0)
    };
    assert_eq!(map.rooms().iter().map(region_of).collect::<BTreeSet<_>>().len(), 1);
}
